"""Translates between a blueprint's inputs and the variables of its export."""

from collections.abc import Iterable, Iterator, Mapping

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, is_pseudo_input
from designer.languages.aos.evaluation.inputs import parse_inputs
from designer.languages.aos.to_terraform.hcl.tree import Block
from designer.languages.aos.to_terraform.input_kinds import convert_default, kind_of_input
from designer.model.forms import InputInfo
from designer.model.regions import REGION_INPUTS
from designer.text import to_text

_REGION = "Region"


class Inputs:
    """The user's texts, as the blueprint and as its export take them. Raises InputError."""

    def __init__(self, blueprint: Blueprint, blocks: list[Block], texts: Mapping[str, str], region: str | None) -> None:
        variables = [block for block in blocks if block.type == "variable"]
        self._blueprint = blueprint
        self._names = {each.address: str(each.origin[1]) for each in variables if each.origin[:1] == ("inputs",)}
        self._generated = {each.address for each in variables} - self._names.keys()
        self._pseudo = {str(each.stands_for[0]): each.address for each in variables if len(each.stands_for) == 1}
        self.own = {name: text for name, text in texts.items() if name not in self._generated}  # of the blueprint
        self.variables = {name: text for name, text in texts.items() if name in self._generated}
        for short_name, variable in self._pseudo.items():
            if variable in self.variables:
                self.own[f"{blueprint.prefix}.{short_name}"] = self.variables[variable]
        values = parse_inputs(blueprint, self.own, region)
        self.region = next((self.own[name] for name in REGION_INPUTS if name in self.own), region)
        for name in filter(is_pseudo_input, self.own):
            if variable := self._pseudo.get(name.partition(".")[2], ""):
                self.variables[variable] = self.own[name]
        if self.region and _REGION in self._pseudo:
            self.variables[self._pseudo[_REGION]] = self.region
        for variable, name in self._names.items():
            if name in values:
                self.variables[variable] = self._text(name, values[name])

    def name_of(self, variable: str) -> str:
        """The name by which the user gives a variable."""
        return self._names.get(variable, variable)

    def asked(self, variables: Iterable[str]) -> list[str]:
        """The names of some variables, but for the one that the stack's region is given to."""
        return [self.name_of(variable) for variable in variables if variable != self._pseudo.get(_REGION)]

    def added(self, infos: Iterable[InputInfo]) -> Iterator[InputInfo]:
        """Of the export's variables, those that stand for no input."""
        for info in infos:
            if info.name in self._generated and info.name != self._pseudo.get(_REGION):
                yield info._replace(group=tr("Needed by RFS"))

    def _text(self, name: str, value: object) -> str:
        """A value as Terraform reads it for the variable's type. One that has another type is left for it to refuse."""
        kind = kind_of_input(self._blueprint, name)
        converted = convert_default(value, kind) if kind in ("bool", "number") else None
        if converted is not None:
            return to_text(converted)
        return to_text(value) if isinstance(value, bool) else self.own[name]
