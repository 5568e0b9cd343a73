"""The incremental parser for strict JSON, in any layout. A chunk runs from its key to the end of its value."""

import json
import re
from bisect import bisect_right
from typing import Any

from designer.text.errors import ReadError
from designer.text.limits import MAX_VALUES
from designer.text.splices import common_length
from designer.text.values import resolve
from designer.text.yaml.builder import Tree, build
from designer.text.yaml.incremental.chunks import (
    LARGE_CHUNK,
    MAX_SPLIT_DEPTH,
    Chunk,
    ChunkedMap,
    NotSplittable,
    ParseResult,
    Span,
    join_chunks,
)
from designer.text.yaml.incremental.lazy import MAX_LAZY_DEPTH, SPECIAL_CHARACTERS, LazyCollection
from designer.text.yaml.parser import PLACEHOLDER
from designer.text.yaml.tree import FLOW, MERGE_KEY, Node

_SPACE = r"[ \t\r\n]*+"
_PREAMBLE = re.compile(r"\ufeff?[ \r\n]*+(?=\{)")
_END_OF_TEXT = re.compile(r"[ \r\n]*+\Z")
_MAP_START = re.compile(rf'\{{{_SPACE}(?=")')
_KEY = re.compile(rf'("(?:[^"\\{SPECIAL_CHARACTERS}]++|\\.)*+")[ \t]*+(:){_SPACE}')
_AFTER_VALUE = re.compile(rf"{_SPACE}(?:(?P<closed>\}})|,{_SPACE})")

# JSON is parsed as YAML, which differs from the json module in these cases. The builder decides them.
_SPECIAL_CHARACTER = re.compile(f"[{SPECIAL_CHARACTERS}]")
_SPECIAL_ESCAPE = re.compile(r"\\u(?:[dD][89a-fA-F]|[fF][dD][dD])")  # a surrogate, or a placeholder of `parser`
_SPACE_BEFORE_COLON = re.compile(r":(?<=[ \t\r\n]:)")  # a colon must be on the line of its key, and near it
_MAX_KEY_LENGTH = 1000  # as written; YAML's limit is 1,024
_MAX_DECODED_KEY_LENGTH = _MAX_KEY_LENGTH // len(r"\u0000")
_PLAIN_DECODER = json.JSONDecoder()


class _TooDeep(Exception):
    pass


def starts_as_json(text: str) -> bool:
    return _PREAMBLE.match(text) is not None


def parse_json(text: str, previous: ChunkedMap | None) -> ParseResult:
    """Parse a JSON object. Raises NotSplittable for anything else, including every error."""
    start = text.index("{")
    parser = _JsonParser(text)
    chunked = parser.parse_map(start, 0, previous)
    tree = _join(chunked, start)
    if not _END_OF_TEXT.match(text, tree.root.end) or tree.value_count > MAX_VALUES:
        raise NotSplittable
    return ParseResult(tree, chunked, parser.parsed_spans)


class _JsonParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.parsed_spans: list[Span] = []
        self.decoder = json.JSONDecoder(
            object_pairs_hook=self._make_map, parse_int=resolve, parse_float=resolve, parse_constant=resolve
        )
        self.has_special_keys = False  # whether the last decoded value has a repeated, merge or very long key

    def parse_map(self, start: int, depth: int, old: ChunkedMap | None) -> ChunkedMap:
        """Split the object whose brace is at `start`, and parse the chunks that `old` does not have."""
        if old is None or old.column is not None:
            old = ChunkedMap("", [], [])
        old_indexes = {chunk.key[0]: index for index, chunk in enumerate(old.chunks)}
        starts: list[int] = []
        chunks: list[Chunk] = []
        separator = self._expect(_MAP_START, start)
        while separator.lastgroup != "closed":
            position = separator.end()
            name, key = self._parse_key(position)
            index = old_indexes.get(name)
            if index is not None and (count := self._count_unchanged(old, index, position)):
                shift = position - start - old.starts[index]
                starts += [old_start + shift for old_start in old.starts[index : index + count]]
                chunks += old.chunks[index : index + count]
            else:
                starts.append(position - start)
                chunks.append(self._parse_chunk(name, key, depth, None if index is None else old.chunks[index].nested))
            separator = self._expect(_AFTER_VALUE, start + starts[-1] + chunks[-1].node.end)
        return ChunkedMap(self.text[start : separator.end()], starts, chunks)

    def _count_unchanged(self, old: ChunkedMap, first: int, position: int) -> int:
        """How many chunks of `old`, from the index `first` on, the text repeats at `position`."""

        def end_of(index: int) -> int:
            return position + old.starts[index] + old.chunks[index].node.end - old.starts[first]

        unchanged_end = position + common_length(old.text, old.starts[first], self.text, position)
        last = bisect_right(range(len(old.chunks)), unchanged_end, lo=first, key=end_of)
        if last > first and not _AFTER_VALUE.match(self.text, end_of(last - 1)):  # a number that got more digits
            last -= 1
        return last - first

    def _parse_key(self, position: int) -> tuple[str, re.Match[str]]:
        key = self._expect(_KEY, position)
        name = self._parse_value(position, position, 0).root.data
        if name == MERGE_KEY or key.end(2) - position > _MAX_KEY_LENGTH:
            raise NotSplittable
        return name, key

    def _parse_chunk(self, name: str, key: re.Match[str], depth: int, old_nested: ChunkedMap | None) -> Chunk:
        start, value_start = key.span()
        chunk_key = name, 0, key.end(1) - start
        if self._should_split(value_start, depth, old_nested):
            nested = self.parse_map(value_start, depth + 1, old_nested)
            return Chunk(chunk_key, *_join(nested, value_start - start), nested)
        tree = self._parse_value(start, value_start, depth + 1)
        self.parsed_spans.append((start, start + tree.root.end))
        return Chunk(chunk_key, *tree)

    def _should_split(self, start: int, depth: int, old_nested: ChunkedMap | None) -> bool:
        """Whether the value at `start` is a top-level section or a large object."""
        if depth >= MAX_SPLIT_DEPTH or not _MAP_START.match(self.text, start):
            return False
        if depth == 0 or old_nested is not None:
            return True
        try:  # the end of an object is unknown until it is decoded, so see whether it ends within the limit
            _PLAIN_DECODER.raw_decode(self.text[start : start + LARGE_CHUNK])
        except (ValueError, RecursionError):
            return True
        return False

    def _parse_value(self, origin: int, start: int, depth: int) -> Tree:
        """The tree of the value at `start`, with offsets relative to `origin`."""
        self.has_special_keys = False
        try:
            data, end = self.decoder.raw_decode(self.text, start)
        except (ValueError, RecursionError):
            raise NotSplittable from None
        text = self.text[origin:end]
        start -= origin
        if not isinstance(data, dict | list):
            if text[start] == '"' and _has_special_characters(text):
                return _build_value(text, start, depth)
            return Tree(Node(start, len(text), data, '"' if text[start] == '"' else ""), 1)
        if self.has_special_keys or _has_special_characters(text) or _SPACE_BEFORE_COLON.search(text, start):
            return _build_value(text, start, depth)
        try:
            value_count = _count_values(data, 1)
        except _TooDeep:
            return _build_value(text, start, depth)
        return Tree(LazyCollection(start, len(text), data, FLOW, text, start), value_count)

    def _make_map(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(pairs)
        if len(data) < len(pairs) or MERGE_KEY in data or (pairs and max(map(len, data)) > _MAX_DECODED_KEY_LENGTH):
            self.has_special_keys = True
        return data

    def _expect(self, pattern: re.Pattern[str], position: int) -> re.Match[str]:
        match = pattern.match(self.text, position)
        if not match:
            raise NotSplittable
        return match


def _join(chunked: ChunkedMap, offset: int) -> Tree:
    """The syntax tree of an object whose opening brace is at `offset`."""
    tree = join_chunks(chunked, offset, FLOW)
    tree.root.start = offset
    tree.root.end = offset + len(chunked.text)
    return tree


def _has_special_characters(text: str) -> bool:
    if "\\u" in text and _SPECIAL_ESCAPE.search(text):
        return True
    # In ASCII text, the json module has already refused every special character but one.
    return "\x7f" in text if text.isascii() else _SPECIAL_CHARACTER.search(text) is not None


def _build_value(text: str, start: int, depth: int) -> Tree:
    """Parse a value with the full YAML parser."""
    if PLACEHOLDER.search(text):  # these change how the whole text is parsed
        raise NotSplittable
    try:
        return build(text, depth, start)
    except ReadError:
        raise NotSplittable from None


def _count_values(collection: dict[str, Any] | list[Any], depth: int) -> int:
    """How many values a map or list holds at any depth, including itself."""
    if depth > MAX_LAZY_DEPTH:
        raise _TooDeep
    count = 1
    values = collection.values() if isinstance(collection, dict) else collection
    for value in values:
        count += _count_values(value, depth + 1) if isinstance(value, (dict, list)) else 1
    return count
