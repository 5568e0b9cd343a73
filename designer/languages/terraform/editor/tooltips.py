"""The tooltips of the text editor."""

from functools import cached_property

from designer.languages.terraform.config import names
from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.config.configuration import Configuration, Item
from designer.languages.terraform.config.flow import Flow
from designer.languages.terraform.config.locations import Locations, without_range
from designer.languages.terraform.config.references import dotted, reference_of
from designer.languages.terraform.forms.help import argument_help, type_help, variable_flags
from designer.languages.terraform.forms.secrets import Secrets
from designer.text import KeyPath


class Tooltips:
    """The help for the types, arguments and variables of one configuration. It shows no value from the files."""

    def __init__(self, configuration: Configuration, locations: Locations) -> None:
        self._configuration, self._locations = configuration, locations

    def lines_at(self, path: KeyPath) -> list[str]:
        item = self._configuration.item_at(path)
        if item is None:
            return []
        steps = without_range(path)[1:]
        definition = names.definition_at(self._configuration, self._locations, path)
        if definition and len(definition) == 1 and steps != ("source",):
            target = self._configuration.item_at(definition)
            lines = self._declaration_lines(target) + self._attribute_lines(target, path) if target else []
            if lines:
                return lines
        while steps and isinstance(steps[-1], int):
            steps = steps[:-1]
        return _argument_lines(item, steps)

    def _declaration_lines(self, item: Item) -> list[str]:
        declaration = item.declaration
        if declaration.type:
            return type_help(declaration.type)
        if declaration.kind not in ("variable", "output"):
            return []
        lines = [declaration.address, self._secrets.mask(text_of(declaration.block, "description"))]
        if declaration.kind == "variable":
            lines.append(variable_flags(declaration))
        return list(filter(None, lines))

    def _attribute_lines(self, target: Item, path: KeyPath) -> list[str]:
        """The help for the attribute of a resource that a reference reads."""
        traversal = self._locations.traversal_at(path)
        reference = traversal and reference_of(traversal)
        if not reference or not target.declaration.type:
            return []
        steps = tuple(step for step in reference.steps if isinstance(step, str))
        return _argument_lines(target, steps)

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(self._configuration, Flow(self._configuration))


def _argument_lines(item: Item, steps: KeyPath) -> list[str]:
    """An argument's name and its help, or nothing if it has no help."""
    lines = argument_help(item.declaration, steps) if steps else []
    return [dotted(steps), *lines] if lines else []
