"""Edits of a mapping as a table. A line is a row or a column."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits.change import Change
from designer.model.forms import Axis
from designer.model.schema import UNSET
from designer.text import KeyPath, Refused, as_map, to_text


def columns_of(rows: dict[str, Any]) -> list[str]:
    """The keys of all rows, in order of first appearance."""
    return list(dict.fromkeys(key for values in rows.values() for key in as_map(values)))


def add_line(blueprint: Blueprint, table: str, axis: Axis, name: str) -> Blueprint:
    """Adds a row or a column of unset values."""
    if axis == "column" and not blueprint.mappings.get(table):
        raise Refused(tr("Add a row first."))
    _check_free(blueprint, table, axis, name)
    rows, change = as_map(blueprint.mappings.get(table)), Change(blueprint)
    if axis == "row":
        change.set(("mappings", table, name), dict.fromkeys(columns_of(rows), UNSET))
    else:
        for row in rows:
            change.set(("mappings", table, row, name), UNSET)
    return change.done()


def rename_line(blueprint: Blueprint, table: str, axis: Axis, old: str, new: str) -> Blueprint:
    """Renames a row or a column, also in every `get_in_map` that has the name as a literal."""
    if new == old:
        return blueprint
    _check_free(blueprint, table, axis, new)
    change = Change(blueprint)
    for path in _cells(blueprint, table, axis, old):
        change.rename(path, new)
    for use in blueprint.usages("map", table):
        argument = (*use.path[:-1], 1 if axis == "row" else 2)
        if to_text(change.get(argument)) == old:
            change.set(argument, new)
    return change.done()


def delete_line(blueprint: Blueprint, table: str, axis: Axis, name: str) -> Blueprint:
    """Deletes a row or a column."""
    change = Change(blueprint)
    for path in _cells(blueprint, table, axis, name):
        change.remove(path)
    return change.done()


def _check_free(blueprint: Blueprint, table: str, axis: Axis, name: str) -> None:
    if _cells(blueprint, table, axis, name):
        raise Refused(tr("The name {name} is taken.", name=name))


def _cells(blueprint: Blueprint, table: str, axis: Axis, name: str) -> list[KeyPath]:
    """The paths of the keys that make up a row or a column."""
    rows = as_map(blueprint.mappings.get(table))
    if axis == "row":
        return [("mappings", table, name)] if name in rows else []
    return [("mappings", table, row, name) for row, values in rows.items() if name in as_map(values)]
