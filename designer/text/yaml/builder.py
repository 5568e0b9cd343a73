"""Builds the syntax tree from parser events. ruamel's own composer crashes on deep nesting and hides repeated keys."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent

from designer.i18n import tr
from designer.text.errors import ReadError
from designer.text.lines import line_end, skip
from designer.text.values import KeyPath, resolve
from designer.text.yaml.error_messages import explain, no_tags, unreadable
from designer.text.yaml.limits import MAX_DEPTH, MAX_VALUES, too_deep, too_many_values
from designer.text.yaml.parser import events_of, helped_events_of, needs_help
from designer.text.yaml.tree import ALIAS, BLOCK, FLOW, MERGE_KEY, PAIR, Alias, Collection, Node

_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_COLON = re.compile(r"[ \t]*:")


class Tree(NamedTuple):
    root: Node
    values: int
    has_aliases: bool
    repeated: tuple[KeyPath, ...]  # keys that stand more than once in their map


def build(text: str, depth: int = 0, start: int = 0) -> Tree:
    """Reads `text` from `start`, as a value that lies `depth` levels deep."""
    part = text[start:]
    try:
        try:
            return _Builder(text, depth, start).build(events_of(part))
        except MarkedYAMLError as error:
            if not needs_help(error, part):
                raise
            return _Builder(text, depth, start).build(helped_events_of(part))
    except MarkedYAMLError as error:
        raise explain(error, text, start) from None
    except (YAMLError, UnicodeError):
        raise unreadable(text) from None


class _Builder:
    def __init__(self, text: str, depth: int, start: int) -> None:
        self.text, self.depth, self.start = text, depth, start
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # the node, its count of values, and its height
        self.values = 0
        self.deepest = 0
        self.has_aliases = False
        self.repeated: list[KeyPath] = []
        self.path: list[str | int] = []

    def build(self, stream: Iterable[Any]) -> Tree:
        self.next = iter(stream).__next__
        root = Node(len(self.text), len(self.text), None, "")
        while type(event := self.next()) is not events.StreamEndEvent:
            if type(event) is events.DocumentStartEvent:
                document = self._node(self.next())
                if document.data is not None and root.data is not None:
                    raise self._error(
                        tr("The file holds several YAML documents. AOS takes one: split the file."), event
                    )
                root = root if document.data is None else document
        return Tree(root, self.values, self.has_aliases, tuple(self.repeated))

    def _node(self, event: Any) -> Node:
        self.values += 1
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event)
        if event.ctag is not None and event.tag not in _STANDARD_TAGS:
            raise self._error(no_tags(), event)
        if event.anchor is None:
            return self._scalar(event) if kind is ScalarEvent else self._collection(event)
        self.anchors.pop(event.anchor, None)
        values, deepest, self.deepest = self.values, self.deepest, len(self.path)
        node = self._scalar(event) if kind is ScalarEvent else self._collection(event)
        self.anchors[event.anchor] = node, self.values - values, self.deepest - len(self.path)
        self.deepest = max(deepest, self.deepest)
        return node

    def _scalar(self, event: Any) -> Node:
        start, end = event.start_mark.index + self.start, event.end_mark.index + self.start
        data, style = event.value, event.style or ""
        if not style:
            data = data if event.ctag is not None and event.tag.endswith(":str") else resolve(data)
        elif style == '"':
            data = self._whole_characters(event)
        elif style != "'":
            end = self._block_scalar_end(start, end)
        return Node(start, end, data, style, event.anchor)

    def _whole_characters(self, event: Any) -> str:
        """JSON escapes an emoji as two halves, which the parser leaves apart."""
        if event.value.isascii():
            return str(event.value)
        try:
            return str(event.value.encode("utf-16", "surrogatepass").decode("utf-16"))
        except UnicodeDecodeError:
            raise self._error(tr("This text has a \\u escape that is half a character."), event) from None

    def _block_scalar_end(self, start: int, end: int) -> int:
        """The parser's mark includes the blank lines that follow, which are content only after `|+`."""
        written = self.text[start:end]
        if "+" in written[: line_end(written, 0)].partition("#")[0]:
            return start + len(written.rstrip(" ").removesuffix("\n").removesuffix("\r"))
        return line_end(self.text, start + len(written.rstrip(" \r\n")))

    def _collection(self, opening: Any) -> Node:
        if len(self.path) >= self.deepest:
            self._reach(len(self.path) + 1, opening)
        is_map = type(opening) is MappingStartEvent
        start = opening.start_mark.index + self.start
        node = Collection(start, {} if is_map else [], FLOW if opening.flow_style else BLOCK, opening.anchor)
        self.path.append(0)
        closing = self._map(node) if is_map else self._list(node)
        self.path.pop()
        if node.style == FLOW and closing.start_mark.index != (end := closing.end_mark.index):
            node.end = end + self.start
        else:  # a block's closing mark lies beyond the next entry's comments
            node.end = node.children[-1].end
            node.style = PAIR if node.style == FLOW else BLOCK  # `[key: value]`
        return node

    def _list(self, node: Collection) -> Any:
        while type(event := self.next()) is not events.SequenceEndEvent:
            self.path[-1] = len(node.data)
            child = self._node(event)
            node.children.append(child)
            node.data.append(child.data)
            if self.values > MAX_VALUES:
                raise too_many_values(self.text, child.start)
        return event

    def _map(self, node: Collection) -> Any:
        data, path, shift, following = node.data, self.path, self.start, self.next
        while type(event := following()) is ScalarEvent:
            name = path[-1] = self._whole_characters(event) if event.style == '"' else event.value
            key_end = event.end_mark.index + shift
            child = self._node(following())
            if child.start == child.end:  # an empty value stands right after its colon
                child.start = child.end = skip(_COLON, self.text, key_end)
            if name in data:
                self.repeated.append(tuple(path))
            data[name] = child.data
            node.keys.append((name, event.start_mark.index + shift, key_end))
            node.children.append(child)
        if type(event) is not MappingEndEvent:
            raise self._error(tr("A key must be text. If this is a value, put it in quotes."), event)
        if MERGE_KEY in data:
            self._merge(node)
        if self.values > MAX_VALUES:
            raise too_many_values(self.text, node.start)
        return event

    def _merge(self, node: Collection) -> None:
        del node.data[MERGE_KEY]
        for (name, start, _), child in zip(node.keys, node.children, strict=True):
            if name == MERGE_KEY:
                for base in child.data if isinstance(child.data, list) else [child.data]:
                    if not isinstance(base, dict):
                        raise ReadError(tr("The merge key << takes a map, or a list of maps."), self.text, start)
                    node.data |= {key: value for key, value in base.items() if key not in node.data}

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            cause = tr("No finished anchor above has this alias's name. If the value is text, put it in quotes.")
            raise self._error(cause, event)
        target, values, height = self.anchors[event.anchor]
        self.values += values
        self.has_aliases = True
        self._reach(len(self.path) + height, event)
        alias = Alias(event.start_mark.index + self.start, event.end_mark.index + self.start, target.data, ALIAS)
        alias.target = target
        return alias

    def _reach(self, level: int, event: Any) -> None:
        if level > self.deepest:
            self.deepest = level
            if self.depth + level > MAX_DEPTH:
                raise too_deep(self.text, event.start_mark.index + self.start)

    def _error(self, cause: str, event: Any) -> ReadError:
        return ReadError(cause, self.text, event.start_mark.index + self.start)
