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
        items = self._configuration.items
        item = items.get(str(path[0])) if path else None
        if item is None:
            return []
        steps = without_range(path)[1:]
        definition = names.definition_at(self._configuration, self._locations, path)
        if definition and len(definition) == 1 and steps != ("source",):
            target = items.get(str(definition[0]))
            if lines := target and self._declaration_lines(target) + self._attribute_lines(target, path):
                return lines
        while steps and isinstance(steps[-1], int):
            steps = steps[:-1]
        lines = argument_help(item.declaration, steps) if steps else []
        return lines and [dotted(steps), *lines]

    def _declaration_lines(self, item: Item) -> list[str]:
        declaration = item.declaration
        if declaration.type:
            return type_help(declaration.type)
        if declaration.kind not in ("variable", "output"):
            return []
        lines = [declaration.address, self._secrets.prose(text_of(declaration.block, "description"))]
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
        lines = argument_help(target.declaration, steps) if steps else []
        return lines and [dotted(steps), *lines]

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(self._configuration, Flow(self._configuration))
