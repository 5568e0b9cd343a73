"""Incremental parsing: a map is parsed entry by entry, so that after an edit only the changed entries are parsed.

The result is always what `builder.build` gives for the whole text. Where that cannot be guaranteed, and for every
syntax error, the caller parses the whole text instead.
"""

from designer.text.yaml.incremental.block_parser import parse_block
from designer.text.yaml.incremental.chunks import ChunkedMap, NotSplittable, ParseResult, Span
from designer.text.yaml.incremental.json_parser import parse_json, starts_as_json

__all__ = ["ChunkedMap", "ParseResult", "Span", "parse_incrementally"]


def parse_incrementally(text: str, previous: ChunkedMap | None) -> ParseResult | None:
    """Parse `text`, reusing the unchanged chunks of `previous`. None if the text must be parsed whole."""
    try:
        return parse_json(text, previous) if starts_as_json(text) else parse_block(text, previous)
    except NotSplittable:
        return None
