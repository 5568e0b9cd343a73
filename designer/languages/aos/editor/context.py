"""The cursor's place in a blueprint, found from indentation and brackets because text being typed seldom parses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.text import KeyPath

_LINE = re.compile(r"""( *)((?:- +)*)(?:["']?([^\s"'{}\[\],#:][^"'{}\[\],#:]*)["']?:(?:\s+|$))?(.*)""")
_FLOW_TOKEN = re.compile(r"""[{}\[\],]|:(?=\s|$)|(?<=")\s*:|(?:[^{}\[\],:]|:(?=\S))+""")
_LAST_WORD = re.compile(r"[\w.-]*$")
_COMMENT = re.compile(r"(?<!\S)#")


class CursorContext(NamedTuple):
    """What is being typed at the cursor."""

    path: KeyPath  # of the value being typed, or of the map that the key being typed is in
    may_be_key: bool
    may_be_value: bool
    prefix: str  # the part of the word before the cursor
    siblings: list[str]  # the earlier items of the list, or the other keys of the map


class _Line(NamedTuple):
    """The parts of a line in block style."""

    indent: int
    dashes: str
    key: str
    value: str


@dataclass
class _Bracket:
    """An open bracket in flow style."""

    is_list: bool
    entries: list[str] = field(default_factory=list)  # its items or its keys so far
    is_after_colon: bool = False


def context_of(before: str, above: Iterable[str], below: Iterable[str] = ()) -> CursorContext | None:
    """The context, or None in a comment. `before` is the line up to the cursor. `above` has the nearest line first."""
    if _COMMENT.search(before):
        return None
    line = _split(before)
    path, siblings = _block_path(line.indent, bool(line.dashes), above)
    if line.key:
        path, siblings = (*path, line.key), []
    elif not line.dashes:
        siblings += _keys_below(line.indent, below)
    prefix = _LAST_WORD.findall(before)[0]
    if line.value.lstrip().startswith(("{", "[")):
        return _flow_context(path, line.value, prefix)
    return CursorContext(path, not line.key, bool(line.key or line.dashes), prefix, siblings)


def _split(text: str) -> _Line:
    indent, dashes, key, value = _LINE.findall(text)[0]
    return _Line(len(indent), dashes, key, value)


def _is_deeper(text: str, column: int) -> bool:
    """Whether the line is blank or starts past `column`. Most lines of a large file do, and need no parsing."""
    return not text[: column + 1].strip(" ") or text.isspace()


def _block_path(column: int, is_item: bool, above: Iterable[str]) -> tuple[KeyPath, list[str]]:
    """The path and the siblings of a line. It walks up through the parent lines, and counts each list's items."""
    steps: list[str | int] = [0] if is_item else []
    siblings: list[str] = []
    is_innermost = True
    for text in above:
        if _is_deeper(text, column) or text.lstrip().startswith("#"):
            continue
        line = _split(text)
        key_column = line.indent + len(line.dashes)
        if is_item and line.dashes and line.indent == column:  # an earlier item of the same list
            steps[0] = int(steps[0]) + 1
            if is_innermost:
                siblings.insert(0, "" if line.key else line.value.strip("\"' "))
        elif line.indent < column or is_item:  # a parent
            if is_innermost and not is_item and key_column == column:  # the first key of the same item
                siblings.append(line.key)
            if line.key and (key_column < column or (is_item and key_column == column)):
                steps.insert(0, line.key)
            if line.dashes:
                steps.insert(0, 0)
            column = line.indent
            is_item = bool(line.dashes)
            is_innermost = False
        elif is_innermost:
            siblings.append(line.key)
        if column == 0 and not is_item and not is_innermost:
            break
    return tuple(steps), siblings


def _keys_below(column: int, below: Iterable[str]) -> list[str]:
    keys = []
    for text in below:
        if _is_deeper(text, column):
            continue
        line = _split(text)
        if line.indent < column:
            break
        keys.append(line.key)
    return keys


def _flow_context(path: KeyPath, text: str, prefix: str) -> CursorContext:
    brackets = _open_brackets(text)
    if not brackets:
        return CursorContext(path, False, True, prefix, [])
    for bracket in brackets:
        if bracket.is_list:
            path = (*path, len(bracket.entries))
        elif bracket.is_after_colon:
            path = (*path, bracket.entries[-1])
    innermost = brackets[-1]
    is_key = not innermost.is_list and not innermost.is_after_colon
    return CursorContext(path, is_key, not is_key, prefix, innermost.entries)


def _open_brackets(text: str) -> list[_Bracket]:
    brackets: list[_Bracket] = []
    word = ""
    for token in map(str.strip, _FLOW_TOKEN.findall(text)):
        if token in ("{", "["):
            brackets.append(_Bracket(is_list=token == "["))
        elif brackets and token in ("}", "]"):
            brackets.pop()
        elif brackets and token in (",", ":"):
            if token == ":" or brackets[-1].is_list:
                brackets[-1].entries.append(word)
            brackets[-1].is_after_colon = token == ":"
        word = "" if token in "{}[],:" else token.strip("\"'")
    return brackets
