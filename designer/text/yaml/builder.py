"""Builds the syntax tree from parser events. ruamel's own composer crashes on deep nesting and hides repeated keys."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent

from designer.i18n import tr
from designer.text.errors import ReadError
from designer.text.limits import MAX_DEPTH, MAX_VALUES, too_deep
from designer.text.lines import line_end, skip
from designer.text.values import KeyPath, resolve
from designer.text.yaml.error_messages import syntax_error, tags_not_supported, unlocated_error
from designer.text.yaml.limits import too_many_values
from designer.text.yaml.parser import needs_placeholders, parse_events, parse_events_with_placeholders
from designer.text.yaml.tree import BLOCK, FLOW, MERGE_KEY, PAIR, Alias, Collection, Node, NodeStyle

_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_COLON = re.compile(r"[ \t]*:")


class Tree(NamedTuple):
    """A syntax tree, with its size, and whether it has aliases or repeated keys."""

    root: Node
    value_count: int  # with aliases expanded
    has_aliases: bool = False
    repeated_keys: tuple[KeyPath, ...] = ()  # keys that occur more than once in their map


class _Anchor(NamedTuple):
    node: Node
    nested_values: int
    height: int  # levels of nesting


def build(text: str, depth: int = 0, start: int = 0) -> Tree:
    """Parse `text` from `start`, as a value that is nested `depth` levels deep. Raises ReadError."""
    part = text[start:]
    try:
        try:
            return _Builder(text, depth, start, parse_events(part)).build()
        except MarkedYAMLError as error:
            if not needs_placeholders(error, part):
                raise
            return _Builder(text, depth, start, parse_events_with_placeholders(part)).build()
    except MarkedYAMLError as error:
        raise syntax_error(error, text, start) from None
    except (YAMLError, UnicodeError):
        raise unlocated_error(text) from None


class _Builder:
    def __init__(self, text: str, depth: int, offset: int, stream: Iterator[Any]) -> None:
        self.text = text
        self.base_depth = depth
        self.offset = offset  # where the parser's position 0 is in `text`
        self.next_event = stream.__next__
        self.anchors: dict[str, _Anchor] = {}
        self.value_count = 0
        self.max_depth = 0
        self.has_aliases = False
        self.repeated_keys: list[KeyPath] = []
        self.path: list[str | int] = []

    def build(self) -> Tree:
        root = Node(len(self.text), len(self.text), None, "")
        while type(event := self.next_event()) is not events.StreamEndEvent:
            if type(event) is not events.DocumentStartEvent:
                continue
            document = self._node(self.next_event())
            if document.data is None:
                continue
            if root.data is not None:
                cause = tr("The file contains several YAML documents, and AOS accepts only one. Split the file.")
                raise self._error(cause, event)
            root = document
        return Tree(root, self.value_count, self.has_aliases, tuple(self.repeated_keys))

    def _node(self, event: Any) -> Node:
        self.value_count += 1
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event)
        if event.ctag is not None and event.tag not in _STANDARD_TAGS:
            raise self._error(tags_not_supported(), event)
        if event.anchor is not None:
            return self._anchored_node(event)
        return self._scalar(event) if kind is ScalarEvent else self._collection(event)

    def _anchored_node(self, event: Any) -> Node:
        """Build a node and record its size, which counts toward the limits again at each alias."""
        self.anchors.pop(event.anchor, None)
        count_before = self.value_count
        max_depth_before = self.max_depth
        self.max_depth = len(self.path)
        node = self._scalar(event) if type(event) is ScalarEvent else self._collection(event)
        self.anchors[event.anchor] = _Anchor(node, self.value_count - count_before, self.max_depth - len(self.path))
        self.max_depth = max(max_depth_before, self.max_depth)
        return node

    def _scalar(self, event: Any) -> Node:
        start = event.start_mark.index + self.offset
        end = event.end_mark.index + self.offset
        data = event.value
        style: NodeStyle = event.style or ""
        if not style:
            if event.ctag is None or not event.tag.endswith(":str"):
                data = resolve(data)
        elif style == '"':
            data = self._join_surrogates(event)
        elif style != "'":
            end = self._block_scalar_end(start, end)
        return Node(start, end, data, style, event.anchor)

    def _join_surrogates(self, event: Any) -> str:
        """A double-quoted scalar's value. JSON escapes an emoji as two surrogates, which the parser leaves apart."""
        if event.value.isascii():
            return str(event.value)
        try:
            return str(event.value.encode("utf-16", "surrogatepass").decode("utf-16"))
        except UnicodeDecodeError:
            cause = tr("This string has a \\u escape that is only half of a surrogate pair. Complete or remove it.")
            raise self._error(cause, event) from None

    def _block_scalar_end(self, start: int, end: int) -> int:
        """The end of a block scalar. The parser includes trailing blank lines, which count only after `|+`."""
        written = self.text[start:end]
        header = written[: line_end(written, 0)].partition("#")[0]
        if "+" in header:
            return start + len(written.rstrip(" ").removesuffix("\n").removesuffix("\r"))
        return line_end(self.text, start + len(written.rstrip(" \r\n")))

    def _collection(self, opening: Any) -> Node:
        if len(self.path) >= self.max_depth:
            self._check_depth(len(self.path) + 1, opening)
        is_map = type(opening) is MappingStartEvent
        start = opening.start_mark.index + self.offset
        node = Collection(start, {} if is_map else [], FLOW if opening.flow_style else BLOCK, opening.anchor)
        self.path.append(0)
        closing = self._fill_map(node) if is_map else self._fill_list(node)
        self.path.pop()
        if node.style == BLOCK:  # its closing event lies beyond the next entry's comments
            node.end = node.children[-1].end
        elif closing.start_mark.index == closing.end_mark.index:  # the map in `[key: value]` has no braces
            node.end = node.children[-1].end
            node.style = PAIR
        else:
            node.end = closing.end_mark.index + self.offset
        return node

    def _fill_list(self, node: Collection) -> Any:
        """Add the items to `node`, and return the closing event."""
        while type(event := self.next_event()) is not events.SequenceEndEvent:
            self.path[-1] = len(node.data)
            child = self._node(event)
            node.children.append(child)
            node.data.append(child.data)
            if self.value_count > MAX_VALUES:
                raise too_many_values(self.text, child.start)
        return event

    def _fill_map(self, node: Collection) -> Any:
        """Add the entries to `node`, and return the closing event."""
        while type(event := self.next_event()) is ScalarEvent:
            name = self._join_surrogates(event) if event.style == '"' else event.value
            self.path[-1] = name
            key_end = event.end_mark.index + self.offset
            child = self._node(self.next_event())
            if child.start == child.end:  # an empty value is placed right after its colon
                child.start = child.end = skip(_COLON, self.text, key_end)
            if name in node.data:
                self.repeated_keys.append(tuple(self.path))
            node.data[name] = child.data
            node.keys.append((name, event.start_mark.index + self.offset, key_end))
            node.children.append(child)
        if type(event) is not MappingEndEvent:
            raise self._error(tr("A key must be text. If this is a value, put it in quotes."), event)
        if MERGE_KEY in node.data:
            self._apply_merge_keys(node)
        if self.value_count > MAX_VALUES:
            raise too_many_values(self.text, node.start)
        return event

    def _apply_merge_keys(self, node: Collection) -> None:
        del node.data[MERGE_KEY]
        for (name, start, _), child in zip(node.keys, node.children, strict=True):
            if name != MERGE_KEY:
                continue
            bases = child.data if isinstance(child.data, list) else [child.data]
            for base in bases:
                if not isinstance(base, dict):
                    raise ReadError(tr("The merge key << takes a map, or a list of maps."), self.text, start)
                node.data |= {key: value for key, value in base.items() if key not in node.data}

    def _alias(self, event: Any) -> Node:
        anchor = self.anchors.get(event.anchor)
        if anchor is None:
            cause = tr("This alias has no complete anchor before it. If the value is text, put it in quotes.")
            raise self._error(cause, event)
        self.value_count += anchor.nested_values
        self.has_aliases = True
        self._check_depth(len(self.path) + anchor.height, event)
        return Alias(event.start_mark.index + self.offset, event.end_mark.index + self.offset, anchor.node)

    def _check_depth(self, depth: int, event: Any) -> None:
        if depth > self.max_depth:
            self.max_depth = depth
            if self.base_depth + depth > MAX_DEPTH:
                raise too_deep(self.text, event.start_mark.index + self.offset)

    def _error(self, cause: str, event: Any) -> ReadError:
        return ReadError(cause, self.text, event.start_mark.index + self.offset)
