"""The incremental parser for block YAML. A chunk runs from the line of its key to the line of the next key."""

import re
from bisect import bisect_left, bisect_right
from functools import cache
from itertools import pairwise

from designer.text.errors import LimitError, ReadError
from designer.text.lines import skip
from designer.text.splices import common_prefix_length, common_suffix_length
from designer.text.yaml.builder import build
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
from designer.text.yaml.incremental.lazy import SPECIAL_CHARACTERS
from designer.text.yaml.incremental.line_parser import LineParser
from designer.text.yaml.tree import BLOCK, MERGE_KEY, Collection

# Blank lines and comments. The YAML parser does not see these, so they exclude the characters that matter to it.
_BLANK_LINES = rf"(?:[ ]*(?:#[^\r\n{SPECIAL_CHARACTERS}]*)?(?:\r\n?|\n))*+"
_PREAMBLE = re.compile(rf"\ufeff?{_BLANK_LINES}(?:---(?=\s){_BLANK_LINES})?")
# A key whose value starts on a later line, up to the start of that line.
_HEADER = re.compile(rf"(?P<indent> *)(?P<key>[\w.-]{{1,200}}):(?=\s){_BLANK_LINES}(?<=[\r\n])")
_KEY_LINE = re.compile(r"( *)[\w\"'][^\s:]*:\s")
_KEY_START = re.compile(r"( *)[\w\"']")
_DOCUMENT_MARKER = re.compile(r"[\r\n\x85\u2028\u2029](?:---|\.\.\.)")


def parse_block(text: str, previous: ChunkedMap | None) -> ParseResult:
    """Parse a block-style map. Raises NotSplittable for any other text, an alias to another chunk, or an error."""
    start = skip(_PREAMBLE, text, 0)
    parser = _BlockParser(text)
    chunked = parser.parse_map(start, len(text), 0, previous)
    return ParseResult(join_chunks(chunked, start, BLOCK), chunked, parser.parsed_spans)


@cache
def _chunk_boundary(column: int, newline: str) -> re.Pattern[str]:
    return re.compile(rf"{newline}(?= {{{column}}}[\w\"'])")


def _newline_of(text: str) -> str:
    """The last character of the text's line breaks."""
    return "\n" if "\n" in text else "\r"


class _BlockParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = _newline_of(text)
        self.line_parser = LineParser(self.newline)
        self.parsed_spans: list[Span] = []

    def parse_map(self, start: int, end: int, depth: int, old: ChunkedMap | None) -> ChunkedMap:
        """Split the map between `start` and `end`, and parse the chunks that `old` does not have."""
        text = self.text[start:end]
        first_key = _KEY_START.match(text)
        if not first_key:
            raise NotSplittable
        column = len(first_key[1])
        if old is None or old.column != column or _newline_of(old.text) != self.newline:
            old = ChunkedMap("", [0], [], column)

        # Only the text between the first and the last change is split again: the old chunks from `low` to `high`.
        prefix = common_prefix_length(old.text, text)
        suffix = common_suffix_length(old.text, text, min(len(old.text), len(text)) - prefix)
        lookahead = column + 1  # how much of a line decides whether it starts a chunk
        low = max(0, bisect_right(old.starts, prefix - lookahead) - 1)
        high = bisect_left(old.starts, len(old.text) - suffix + 1)
        changed_end = len(text) - suffix
        boundary = _chunk_boundary(column, self.newline)
        boundaries = boundary.finditer(text, max(0, prefix - lookahead), changed_end + lookahead)
        new_starts = [match.end() for match in boundaries if match.end() <= changed_end]
        growth = len(text) - len(old.text)
        starts = old.starts[: low + 1] + new_starts + [old_start + growth for old_start in old.starts[high:]]

        old_spans = pairwise([*old.starts, len(old.text)][low : high + 1])
        by_text = {old.text[a:b]: chunk for (a, b), chunk in zip(old_spans, old.chunks[low:high], strict=False)}
        nested_by_key = {chunk.key[0]: chunk.nested for chunk in by_text.values() if chunk.nested}
        chunks = [
            by_text.get(text[a:b]) or self._parse_chunk(start + a, start + b, depth, nested_by_key)
            for a, b in pairwise([*starts, len(text)][low : low + len(new_starts) + 2])
        ]
        return ChunkedMap(text, starts, old.chunks[:low] + chunks + old.chunks[high:], column)

    def _parse_chunk(self, start: int, end: int, depth: int, old_nested: dict[str, ChunkedMap]) -> Chunk:
        if header := _HEADER.match(self.text, start, end):
            key = header["key"], header.start("key") - start, header.end("key") - start
            column = len(header["indent"])
            body = header.end()
            if end - start > LARGE_CHUNK and depth < MAX_SPLIT_DEPTH and self._is_nested_map(body, end, column):
                nested = self.parse_map(body, end, depth + 1, old_nested.get(header["key"]))
                return Chunk(key, *join_chunks(nested, body - start, BLOCK), nested)
            if parsed := self.line_parser.parse(self.text[start:end], body - start, column):
                self.parsed_spans.append((start, end))
                node, value_count = parsed
                return Chunk(key, node, value_count, has_aliases=False, repeated_keys=())
        return self._build_chunk(start, end, depth)

    def _is_nested_map(self, start: int, end: int, parent_column: int) -> bool:
        line = _KEY_LINE.match(self.text, start, end)
        return line is not None and len(line[1]) > parent_column

    def _build_chunk(self, start: int, end: int, depth: int) -> Chunk:
        """Parse a chunk with the full YAML parser."""
        text = self.text[start:end]
        if ("---" in text or "..." in text) and _DOCUMENT_MARKER.search(text):
            raise NotSplittable
        try:
            root, value_count, has_aliases, repeated_keys = build(text, depth)
        except LimitError as error:
            raise LimitError(error.cause, self.text, start + error.offset) from None
        except ReadError:
            raise NotSplittable from None
        if not isinstance(root, Collection) or len(root.keys) != 1 or root.keys[0][0] == MERGE_KEY:
            raise NotSplittable
        self.parsed_spans.append((start, end))
        repeated_inside = tuple(path[1:] for path in repeated_keys)
        return Chunk(root.keys[0], root.children[0], value_count - 1, has_aliases, repeated_inside)
