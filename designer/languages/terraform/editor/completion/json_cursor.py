"""Finds a cursor's place in JSON that may not parse."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from designer.languages.terraform.editor.completion.cursor import Cursor, word_before
from designer.languages.terraform.editor.completion.native_cursor import expression_cursor
from designer.languages.terraform.editor.completion.scope import Scope

_NEARBY = 500  # lines on each side of the cursor that are read in full
_TOKEN = re.compile(r'"((?:[^"\\]++|\\.?)*+)("?)|[{}\[\]:,]')


@dataclass
class _Container:
    """An object or an array that is open."""

    is_object: bool
    keys: set[str] = field(default_factory=set)
    key: str = ""  # the last one
    is_at_value: bool = False


def json_cursor(file: Scope, lines: Sequence[str], line: int, column: int) -> Cursor | None:
    """The cursor in a file, or None where nothing can be suggested."""
    before = lines[line][:column]
    tokens = list(_TOKEN.finditer(before))
    is_quoted = bool(tokens) and tokens[-1][2] == ""
    word = tokens[-1][1] if is_quoted else word_before(before)
    opened: list[_Container] = []
    _read(opened, [*_lines_above(lines, line), before[: len(before) - len(word) - is_quoted]])
    objects = [each for each in opened if each.is_object]
    if not objects:
        return None
    is_key = opened[-1].is_object and not opened[-1].is_at_value
    is_first = opened[-1].is_object
    keys = [each.key for each in (objects[:-1] if is_key else objects)]
    _read(opened, lines[line + 1 : line + _NEARBY])
    scope, keys = _scope_of(file, keys, objects)
    cursor = Cursor(scope, "name", word, keys[0] if keys else "", is_quoted, is_json=True, is_first=is_first)
    if is_key and not keys:
        return cursor
    if keys and scope.label_count(keys[0]) is not None:
        return cursor._replace(place="label") if is_key and len(keys) == 1 else None
    return None if is_key or not keys else _value_cursor(cursor, is_nested=len(keys) > 1)


def _value_cursor(cursor: Cursor, is_nested: bool) -> Cursor | None:
    role = cursor.scope.role(cursor.name)
    if cursor.is_quoted and role != "constant":
        code = cursor.word.replace('\\"', '"')
        inner = expression_cursor(cursor.scope, cursor.name, f'"{code}' if role == "expression" else code)
        if inner is None:
            return None
        if inner.place == "expression":
            return inner._replace(word=word_before(cursor.word), is_json=True)
    return None if is_nested else cursor._replace(place="string")


def _lines_above(lines: Sequence[str], line: int) -> list[str]:
    """The lines above the cursor. Of the distant ones, only those that the indentation shows to be still open."""
    keys = (index for index in reversed(range(line - _NEARBY)) if lines[index].lstrip().startswith('"'))
    first = next(keys, 0)
    indent = lines[first][: len(lines[first]) - len(lines[first].lstrip())]
    if not indent:
        return list(lines[:line])
    outer = []
    for text in reversed(lines[:first]):
        if not text.startswith(indent) and text.strip():
            outer.append(text)
            indent = text[: len(text) - len(text.lstrip())]
    return [*reversed(outer), *lines[first:line]]


def _read(opened: list[_Container], lines: Iterable[str]) -> None:
    for text in lines:
        for match in _TOKEN.finditer(text):
            token = match[0]
            if token in "{[":
                opened.append(_Container(is_object=token == "{"))
            elif not opened:
                continue
            elif token in "}]":
                opened.pop()
            elif token == ":":
                opened[-1].keys.add(opened[-1].key)
                opened[-1].is_at_value = True
            elif token == ",":
                opened[-1].is_at_value = False
            elif not opened[-1].is_at_value or text.startswith(":", match.end()):  # a comma may be missing
                opened[-1].key = match[1]


def _scope_of(file: Scope, keys: list[str], objects: list[_Container]) -> tuple[Scope, list[str]]:
    """The innermost block that the keys lead to, and the keys within it."""
    scope, depth = replace(file, names=objects[0].keys), 0
    while depth < len(keys) and (count := scope.label_count(keys[depth])) is not None:
        inner = depth + count + 1
        if inner >= len(objects):
            break
        scope, depth = scope.enter(keys[depth], keys[depth + 1 : inner], objects[inner].keys), inner
    return scope, keys[depth:]
