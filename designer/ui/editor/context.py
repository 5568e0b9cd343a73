"""Where the cursor is, judged from indentation and brackets alone, because text being typed seldom parses."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from designer.text import KeyPath

_LINE = re.compile(r"""( *)((?:- +)*)(?:["']?([^\s"'{}\[\],#:][^"'{}\[\],#:]*)["']?:(?:\s+|$))?(.*)""")
_FLOW_TOKEN = re.compile(r"""[{}\[\],]|:(?=\s|$)|(?<=")\s*:|(?:[^{}\[\],:]|:(?=\S))+""")
_WORD = re.compile(r"[\w.-]*$")


class Context(NamedTuple):
    path: KeyPath  # of the value being typed, or of the map in which a key is; every list index is that of the item
    may_be_key: bool
    may_be_value: bool
    typed: str
    earlier: list[str]  # the items before this one in its list, or the keys beside this one


def context_of(before: str, above: Iterable[str], below: Iterable[str] = ()) -> Context | None:
    """`before` is the line up to the cursor, and `above` the lines over it, nearest first. None in a comment."""
    if re.search(r"(?<!\S)#", before):
        return None
    margin, dashes, key, rest = _parts(before)
    path, earlier = _block_path(margin, bool(dashes), above)
    if not dashes:
        earlier += _keys_beside(margin, below)
    typed = _WORD.findall(before)[0]
    if key:
        path, earlier = (*path, key), []
    if rest.lstrip()[:1] in ("{", "["):
        return _flow_context(path, rest, typed)
    return Context(path, not key, bool(key or dashes), typed, earlier)


def _parts(line: str) -> tuple[int, str, str, str]:
    margin, dashes, key, rest = _LINE.findall(line)[0]
    return len(margin), dashes, key, rest


def _is_deeper(line: str, column: int) -> bool:
    """Whether the line is blank or starts past `column`. Most lines of a large file are, and need no parsing."""
    return not line[: column + 1].strip(" ") or line.isspace()


def _block_path(column: int, is_item: bool, above: Iterable[str]) -> tuple[KeyPath, list[str]]:
    """Climbs through the lines that hold this one, counting the items of each list on the way."""
    steps: list[str | int] = [0] if is_item else []
    earlier: list[str] = []
    is_innermost = True
    for line in above:
        if _is_deeper(line, column) or line.lstrip().startswith("#"):
            continue
        margin, dashes, key, rest = _parts(line)
        inner = margin + len(dashes)
        if is_item and dashes and margin == column:
            steps[0] = int(steps[0]) + 1
            earlier[:0] = ["" if key else rest.strip("\"' ")] * is_innermost
        elif margin < column or is_item:
            holds = key and (inner < column or (is_item and inner == column))
            earlier += [key] * (is_innermost and not is_item and inner == column)
            steps[:0] = [*[0] * bool(dashes), *[key] * bool(holds)]
            column, is_item, is_innermost = margin, bool(dashes), False
        elif is_innermost:
            earlier.append(key)
        if column == 0 and not is_item and not is_innermost:
            break
    return tuple(steps), earlier


def _keys_beside(column: int, below: Iterable[str]) -> list[str]:
    keys = []
    for line in below:
        if _is_deeper(line, column):
            continue
        margin, _, key, _ = _parts(line)
        if margin < column:
            break
        keys.append(key)
    return keys


def _flow_context(path: KeyPath, text: str, typed: str) -> Context:
    levels: list[tuple[str, list[str]]] = []  # each open bracket, with its keys or its items so far
    has_key: list[bool] = []
    word = ""
    for token in map(str.strip, _FLOW_TOKEN.findall(text)):
        if token in ("{", "["):
            levels.append((token, []))
            has_key.append(False)
        elif levels and token in ("}", "]"):
            del levels[-1], has_key[-1]
        elif levels and token in (",", ":"):
            levels[-1][1].extend([word] * (token == ":" or levels[-1][0] == "["))
            has_key[-1] = token == ":"
        word = token.strip("\"'") if token not in "{}[],:" else ""
    for (bracket, seen), keyed in zip(levels, has_key, strict=True):
        path = (*path, len(seen)) if bracket == "[" else (*path, *seen[-1:] * keyed)
    bracket, seen = levels[-1] if levels else ("", [])
    is_key = bracket == "{" and not has_key[-1]
    return Context(path, is_key, not is_key, typed, seen)
