"""A mapping seen as a table. An `axis` is `row` or `column`."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits.change import Change
from designer.model.schema import UNSET
from designer.text import KeyPath, Refused, as_map, to_text


def columns_of(rows: dict[str, Any]) -> list[str]:
    return list(dict.fromkeys(key for values in rows.values() for key in as_map(values)))


def add_line(blueprint: Blueprint, table: str, axis: str, name: str) -> Blueprint:
    rows, change = _rows_without(blueprint, table, axis, name), Change(blueprint)
    if axis == "row":
        change.set(("mappings", table, name), dict.fromkeys(columns_of(rows), UNSET))
    for row in rows if axis == "column" else ():
        change.set(("mappings", table, row, name), UNSET)
    return change.done()


def rename_line(blueprint: Blueprint, table: str, axis: str, old: str, new: str) -> Blueprint:
    """Every `get_in_map` that spells the name out follows."""
    if new == old:
        return blueprint
    _rows_without(blueprint, table, axis, new)
    change = Change(blueprint)
    for path in _cells(blueprint, table, axis, old):
        change.rename(path, new)
    for use in blueprint.usages("map", table):
        argument = (*use.path[:-1], 1 if axis == "row" else 2)
        if to_text(change.get(argument)) == old:
            change.set(argument, new)
    return change.done()


def delete_line(blueprint: Blueprint, table: str, axis: str, name: str) -> Blueprint:
    change = Change(blueprint)
    for path in _cells(blueprint, table, axis, name):
        change.remove(path)
    return change.done()


def _rows_without(blueprint: Blueprint, table: str, axis: str, name: str) -> dict[str, Any]:
    if _cells(blueprint, table, axis, name):
        raise Refused(tr("The name {name} is taken.", name=name))
    return as_map(blueprint.mappings.get(table))


def _cells(blueprint: Blueprint, table: str, axis: str, name: str) -> list[KeyPath]:
    rows = as_map(blueprint.mappings.get(table))
    if axis == "row":
        return [("mappings", table, name)] if name in rows else []
    return [("mappings", table, row, name) for row, values in rows.items() if name in as_map(values)]
