"""A fast parser for the common subset of block YAML, in which every key and every value fits on one line.

It gives data without positions, about six times as fast as the builder. It declines whatever it is not sure of: block
and multi-line scalars, anchors, tags, escapes, quoted keys, tabs, repeated keys and every syntax error.
"""

import re
from typing import Any, NamedTuple

from designer.text.errors import ReadError
from designer.text.limits import MAX_DEPTH
from designer.text.values import resolve
from designer.text.yaml.builder import build
from designer.text.yaml.incremental.lazy import MAX_LAZY_DEPTH, SPECIAL_CHARACTERS, LazyCollection
from designer.text.yaml.tree import BLOCK

_UNSUPPORTED_CHARACTER = re.compile(rf"[\t\r{SPECIAL_CHARACTERS}]")
_LINE = re.compile(
    r"""(?P<indent>[ ]*+) (?P<dash>-[ ]++)?+
        (?: (?P<key>\w[\w./-]{0,199}+) : (?![^ ]) )?+
        (?: [ ]*+ (?P<value>
              (?P<plain> (?: [^-?:,\[\]{}\#&*!|>'"%@` ] | -\w ) (?: [^ :]++ | :(?=[^ ]) | [ ]++(?=[^\#]) )*+ )
            | ' (?P<single> (?: [^']++ | '' )*+ ) '
            | " (?P<double> [^"\\]*+ ) "
            | (?P<flow> [\[{] [^\#&*!<]* [\]}] )
        ) )?
        [ ]*+ (?: (?<![^ ]) \# .* )?""",
    re.VERBOSE,
)
_NO_VALUE = object()


class _Line(NamedTuple):
    """A line that holds `key:`, `key: value`, `- value`, `- key:` or `- key: value`."""

    indent: int
    is_item: bool
    key_column: int
    key: str | None
    value: Any
    flow_values: int | None  # how many values are inside the brackets; None unless the value is in brackets
    end: int  # of the value, or of the colon if there is none


class _Unsupported(Exception):
    pass


class LineParser:
    """Parses the chunks of one text. Most lines of a template recur, so each distinct line is parsed once."""

    def __init__(self, newline: str) -> None:
        self._newline = newline
        self._cache: dict[str, _Line | None] = {}

    def parse(self, text: str, start: int, parent_column: int) -> tuple[LazyCollection, int] | None:
        """The map or list that fills `text` from the line at `start`, and its count of values. None if declined.

        It is the value of a key in `parent_column`.
        """
        rows = text[start:].split(self._newline)
        cache = self._cache
        try:
            lines = [cache[row] if row in cache else cache.setdefault(row, _parse_line(row)) for row in rows]
            first = lines[0]
            if first is None or first.indent < parent_column or (first.indent == parent_column and not first.is_item):
                return None
            data, value_count = _assemble(lines, first)
        except _Unsupported:
            return None
        end = line_start = len(text) + 1
        for row, line in zip(reversed(rows), reversed(lines), strict=True):
            line_start -= len(row) + 1
            if line:
                end = line_start + line.end
                break
        return LazyCollection(start + first.indent, end, data, BLOCK, text, start), value_count


def _parse_line(row: str) -> _Line | None:
    """The parts of a line, or None if it is blank or a comment."""
    row = row.removesuffix("\r")
    match = _LINE.fullmatch(row)
    if not match or _UNSUPPORTED_CHARACTER.search(row):
        raise _Unsupported
    indent, dash, key, written, plain, single, double, flow = match.groups()
    if key is None and dash is None and written is None:
        return None
    if key is None and (dash is None or written is None):
        raise _Unsupported
    flow_values = None
    if plain is not None:
        value = resolve(plain)
    elif single is not None:
        value = single.replace("''", "'")
    elif double is not None:
        value = double
    elif flow is not None:
        value, flow_values = _parse_flow(flow)
    else:
        value = _NO_VALUE
    end = match.end("key") + 1 if written is None else match.end("value")
    return _Line(len(indent), dash is not None, match.start("key"), key, value, flow_values, end)


def _parse_flow(written: str) -> tuple[Any, int]:
    """The data of a map or list in brackets, and how many values are inside it."""
    try:
        tree = build(written, depth=MAX_DEPTH - MAX_LAZY_DEPTH)
    except ReadError:
        raise _Unsupported from None
    if tree.repeated_keys or tree.root.end != len(written):
        raise _Unsupported
    return tree.root.data, tree.value_count - 1


def _assemble(lines: list[_Line | None], first: _Line) -> tuple[Any, int]:
    """The data that `lines` describe, and its count of values."""
    root: Any = [] if first.is_item else {}
    current = root  # the innermost open collection
    in_list = first.is_item
    column = first.indent  # of the keys or dashes of `current`
    outer: list[tuple[Any, bool, int]] = []  # those three, for each enclosing collection
    open_key = None  # the previous line's key, if that line had no value
    value_count = 1
    for indent, is_item, key_column, key, value, flow_values, _ in filter(None, lines):
        # A list may start in the column of its key.
        if open_key is not None and (indent > column or (is_item and indent == column)):
            if len(outer) > MAX_LAZY_DEPTH:
                raise _Unsupported
            outer.append((current, in_list, column))
            nested: Any = [] if is_item else {}
            current[open_key] = nested
            current, in_list, column = nested, is_item, indent
        while indent != column or is_item != in_list:
            if indent > column or not outer or (indent == column and is_item):
                raise _Unsupported
            current, in_list, column = outer.pop()
        open_key = None
        value_count += 1
        if flow_values is not None:
            value = _copy(value)  # the cached line is shared
            value_count += flow_values
        elif value is _NO_VALUE:
            value, open_key = None, key
        if key is None:
            current.append(value)
        elif is_item:
            outer.append((current, in_list, column))
            item = {key: value}
            current.append(item)
            current, in_list, column = item, False, key_column
            value_count += 1
        elif key in current:
            raise _Unsupported
        else:
            current[key] = value
    return root, value_count


def _copy(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _copy(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_copy(item) for item in data]
    return data
