"""Builds the syntax tree from parser events. ruamel's own composer crashes on deep nesting and hides repeated keys."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from _ruamel_yaml import CParser
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError

from designer.syntax.errors import LimitError, ReadError
from designer.syntax.lines import line_end, skip
from designer.syntax.tree import ALIAS, BLOCK, FLOW, MERGE_KEY, PAIR, Alias, Collection, Node
from designer.syntax.values import Path, resolve
from designer.wording import tr

MAX_DEPTH = 100
MAX_VALUES = 1_000_000
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
# The C parser refuses `{url: http://x}` and JSON's surrogate pairs, which the slow parser reads.
_ONLY_SLOW_PARSER_READS = ("found unexpected ':'", "found invalid Unicode character escape code")
_COLON = re.compile(r"[ \t]*:")


class Tree(NamedTuple):
    root: Node
    values: int
    has_aliases: bool
    repeated: tuple[Path, ...]  # keys that stand more than once in their map


def build(text: str, depth: int = 0, start: int = 0) -> Tree:
    """Reads `text` from `start`, as a value that lies `depth` levels deep."""
    try:
        try:
            return _Builder(text, depth, start).build(iter(CParser(text[start:]).get_event, None))
        except MarkedYAMLError as error:
            if error.problem not in _ONLY_SLOW_PARSER_READS:
                raise
            return _Builder(text, depth, start).build(YAML(typ="safe", pure=True).parse(text[start:]))
    except MarkedYAMLError as error:
        raise _explain(error, text, start) from None


def refuse_too_many_values(text: str) -> None:
    """Counting events takes a third of the time of building the tree."""
    if text.count(",") + text.count("\n") < MAX_VALUES:
        return
    kinds: Counter[type] = Counter()
    stream = map(type, iter(CParser(text).get_event, None))
    most_keys = text.count(":")
    try:
        while batch := list(islice(stream, 5000)):
            kinds.update(batch)
            opened = kinds[events.MappingStartEvent] + kinds[events.SequenceStartEvent]
            closed = kinds[events.MappingEndEvent] + kinds[events.SequenceEndEvent]
            if opened - closed > MAX_DEPTH:
                return
            if kinds[events.ScalarEvent] + opened - most_keys > MAX_VALUES:
                raise too_many_values(text, 0)
    except MarkedYAMLError:
        return  # the real reading reports it


def too_many_values(text: str, offset: int) -> LimitError:
    return LimitError(
        tr("The file holds more than a million values, aliases expanded, which is the limit."), text, offset
    )


def _explain(error: MarkedYAMLError, text: str, start: int) -> ReadError:
    problem, context = error.problem or "", error.context or ""
    at = start + (error.problem_mark.index if error.problem_mark else 0)
    opened = start + error.context_mark.index if error.context_mark else at
    if "alias" in context or "anchor" in context:
        cause, at = tr("A value that starts with * or & must be in quotes."), opened
    elif "simple key" in context:
        cause, at = tr("This line needs a key, followed by a colon and a space."), opened
    elif "quoted scalar" in context and "escape" in problem:
        cause = tr("This backslash starts no known escape. Double it, or use single quotes.")
    elif "quoted scalar" in context:
        cause, at = tr("This quote is never closed."), opened
    elif "flow" in context:
        opening = ReadError("", text, opened)
        cause = tr("A comma or a closing bracket is missing, in the brackets opened on line {line}.", line=opening.line)
    elif "mapping values" in problem:
        cause = tr("A colon is not expected here. Check the indentation, or put the text in quotes.")
    elif "block mapping" in context or "block collection" in context:
        cause = tr("This does not line up with the entries above it. Check the indentation and the quotes.")
    else:
        cause = tr("This is not valid YAML or JSON: {problem}.", problem=problem)
    return ReadError(cause, text, at)


class _Builder:
    def __init__(self, text: str, depth: int, start: int) -> None:
        self.text, self.depth, self.start = text, depth, start
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # the node, its count of values, and its height
        self.values = 0
        self.deepest = 0
        self.has_aliases = False
        self.repeated: list[Path] = []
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
        if kind is events.AliasEvent:
            return self._alias(event)
        if event.ctag is not None and event.tag not in _STANDARD_TAGS:
            raise self._error(tr("AOS has no YAML tags. Remove the tag, or put the value in quotes."), event)
        read = self._scalar if kind is events.ScalarEvent else self._collection
        if event.anchor is None:
            return read(event)
        self.anchors.pop(event.anchor, None)
        values, deepest, self.deepest = self.values, self.deepest, len(self.path)
        node = read(event)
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
        self._reach(len(self.path) + 1, opening)
        is_map = type(opening) is events.MappingStartEvent
        start = opening.start_mark.index + self.start
        node = Collection(start, {} if is_map else [], FLOW if opening.flow_style else BLOCK, opening.anchor)
        self.path.append(0)
        closing = self._map(node) if is_map else self._list(node)
        self.path.pop()
        if node.style == FLOW and closing.start_mark.index == closing.end_mark.index:
            node.style = PAIR  # `[key: value]`
        # A block's closing mark lies beyond the next entry's comments.
        node.end = closing.end_mark.index + self.start if node.style == FLOW else node.children[-1].end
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
        data = node.data
        while type(event := self.next()) is not events.MappingEndEvent:
            if type(event) is not events.ScalarEvent:
                raise self._error(tr("A key must be text. If this is a value, put it in quotes."), event)
            name = self.path[-1] = self._whole_characters(event) if event.style == '"' else event.value
            key_end = event.end_mark.index + self.start
            child = self._node(self.next())
            if child.start == child.end:  # the two parsers place an empty value differently
                child.start = child.end = skip(_COLON, self.text, key_end)
            if name in data:
                self.repeated.append(tuple(self.path))
            data[name] = child.data
            node.keys.append((name, event.start_mark.index + self.start, key_end))
            node.children.append(child)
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
                cause = tr("The file is nested more than {limit} levels deep, which is the limit.", limit=MAX_DEPTH)
                raise LimitError(cause, self.text, event.start_mark.index + self.start)

    def _error(self, cause: str, event: Any) -> ReadError:
        return ReadError(cause, self.text, event.start_mark.index + self.start)
