"""Adds and removes the items of JSON objects and arrays."""

import json
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from designer.languages.terraform import syntax
from designer.languages.terraform.syntax.json_values import JsonParser, decoded
from designer.languages.terraform.writing.style import Style, indent_at
from designer.text import Splice
from designer.text.lines import line_prefix


class Member(NamedTuple):
    """An item of an array, or a key of an object with its value."""

    key: str | None
    start: int
    key_end: int
    value: syntax.Expression


def value_at(text: str, offset: int) -> syntax.Expression:
    """The tree of the value that starts at an offset, with offsets in `text`."""
    return JsonParser(text, offset, "literal").value(0)


def members_of(text: str, node: syntax.Expression) -> list[Member]:
    if isinstance(node, syntax.ObjectConstructor):
        return [Member(decoded(text[key.start : key.end]), key.start, key.end, value) for key, value in node.items]
    return [Member(None, item.start, item.start, item) for item in syntax.children_of(node)]


def dumped(value: Any, style: Style, indent: str | None) -> str:
    """JSON text for a line that has `indent`. Without one, it stays on that line."""
    if indent is None or (isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)):
        return json.dumps(value, ensure_ascii=False)
    return json.dumps(value, ensure_ascii=False, indent=style.indent).replace("\n", style.newline + indent)


def insertion(text: str, node: syntax.Expression, items: Sequence[tuple[str | None, Any]], style: Style) -> Splice:
    """Adds items at the end of an object or an array. Those of an array have no key."""
    members, outer = members_of(text, node), indent_at(text, node.start)
    indent: str | None = None
    if members and not line_prefix(text, members[-1].start).strip():
        indent = indent_at(text, members[-1].start)
    elif not members and style.indent and isinstance(node, syntax.ObjectConstructor):
        indent = outer + style.indent
    space = " " if indent is None else style.newline + indent
    keys = ["" if key is None else json.dumps(key, ensure_ascii=False) + ": " for key, _ in items]
    new = f",{space}".join(key + dumped(value, style, indent) for key, (_, value) in zip(keys, items, strict=True))
    if members:
        return Splice(members[-1].value.end, members[-1].value.end, f",{space}{new}")
    return Splice(node.start + 1, node.end - 1, new if indent is None else space + new + style.newline + outer)


def another_block(text: str, node: syntax.Expression, bodies: Sequence[Any], style: Style) -> list[Splice]:
    """Adds blocks to a property's value, which becomes an array if it is not one yet."""
    if isinstance(node, syntax.TupleConstructor):
        return [insertion(text, node, [(None, body) for body in bodies], style)]
    indent = indent_at(text, node.start) if "\n" in text[node.start : node.end] else None
    new = ", ".join(dumped(body, style, indent) for body in bodies)
    if isinstance(node, syntax.ObjectConstructor):
        return [Splice(node.start, node.start, "["), Splice(node.end, node.end, f", {new}]")]
    return [Splice(node.start, node.end, f"[{new}]")]


def removals(node: syntax.Expression, members: Sequence[Member], indexes: Collection[int]) -> list[Splice]:
    """Removes some members, with their commas."""
    if len(indexes) == len(members):
        return [Splice(node.start + 1, node.end - 1, "")] if members else []
    splices = []
    for is_removed, group in groupby(range(len(members)), indexes.__contains__):
        run = list(group)
        if is_removed and run[-1] + 1 < len(members):
            splices.append(Splice(members[run[0]].start, members[run[-1] + 1].start, ""))
        elif is_removed:
            splices.append(Splice(members[run[0] - 1].value.end, members[run[-1]].value.end, ""))
    return splices


def pruned(text: str, node: syntax.Expression, starts: Collection[int]) -> list[Splice]:
    """Removes the members at any depth that start at some offsets, and those that this leaves empty."""
    return _pruned(text, node, starts, is_top=True) or []


def _pruned(text: str, node: syntax.Expression, starts: Collection[int], is_top: bool = False) -> list[Splice] | None:
    """None if the node itself must go."""
    members, gone = members_of(text, node), set()
    splices: list[Splice] = []
    for index, member in enumerate(members):
        inner = None if member.start in starts else _pruned(text, member.value, starts)
        if inner is None:
            gone.add(index)
        else:
            splices += inner
    if gone and len(gone) == len(members) and not is_top:
        return None
    return splices + removals(node, members, gone)
