"""A mapping as a `Table`."""

from collections.abc import Callable

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits import tables
from designer.languages.aos.hints.typed_values import typed_value
from designer.model.findings import Edit
from designer.model.forms import Action, Axis, Cell, NamePrompt, ParsedText
from designer.text import as_map, dig, to_text


class MappingTable:
    """Adapts one entry of `mappings` to the `Table` protocol."""

    def __init__(self, blueprint: Blueprint, name: str) -> None:
        self._name, self._rows = name, as_map(blueprint.mappings.get(name))

    def names(self, axis: Axis) -> list[str]:
        return list(self._rows) if axis == "row" else tables.columns_of(self._rows)

    def cell(self, row: str, column: str) -> Cell:
        return Cell(("mappings", self._name, row, column), to_text(dig(self._rows, (row, column))))

    def parse(self, text: str) -> ParsedText:
        return ParsedText("value", typed_value(text)) if text else ParsedText("removal")

    def add(self, axis: Axis) -> Action:
        title = tr("Add a row") if axis == "row" else tr("Add a column")
        return Action(title, self._edit(tables.add_line, axis), prompt=NamePrompt(title))

    def rename(self, axis: Axis, name: str) -> Action:
        return Action(tr("Rename"), self._edit(tables.rename_line, axis, name), prompt=NamePrompt(tr("Rename"), name))

    def delete(self, axis: Axis, name: str) -> Action:
        return Action(tr("Delete"), self._edit(tables.delete_line, axis, name))

    def _edit(self, function: Callable[..., Blueprint], *arguments: str) -> Edit:
        return Edit(tr("Change {name}", name=self._name), function, (self._name, *arguments))
