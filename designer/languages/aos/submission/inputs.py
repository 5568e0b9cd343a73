"""Translates between a blueprint's inputs and the variables of its export."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, is_pseudo_input
from designer.languages.aos.evaluation.input_kinds import STRUCTURES, Kind, convert_default, kind_of_input
from designer.languages.aos.evaluation.inputs import parse_inputs
from designer.languages.aos.to_terraform.hcl.expression_writer import write_expression
from designer.languages.aos.to_terraform.hcl.tree import Block
from designer.model.forms import InputInfo
from designer.model.regions import REGION_INPUTS
from designer.text import as_map, to_text

_REGION = "Region"


class Inputs:
    """The user's texts, as the blueprint and as its export take them. Raises InputError."""

    def __init__(self, blueprint: Blueprint, blocks: list[Block], texts: Mapping[str, str], region: str | None) -> None:
        declared = {block.address: block for block in blocks if block.type == "variable"}
        self._names = {name: str(each.origin[1]) for name, each in declared.items() if each.origin[:1] == ("inputs",)}
        self._generated = declared.keys() - self._names.keys()
        self._pseudo = {str(each.stands_for[0]): name for name, each in declared.items() if len(each.stands_for) == 1}
        self.variables = {name: text for name, text in texts.items() if name in self._generated}  # for the export
        own = {name: text for name, text in texts.items() if name not in self._generated}
        for short_name, variable in self._pseudo.items():
            if variable in texts:
                own[f"{blueprint.prefix}.{short_name}"] = texts[variable]
        self.region = next((own[name] for name in REGION_INPUTS if name in own), region)
        self.values = parse_inputs(blueprint, own, self.region)  # for the blueprint
        for name in filter(is_pseudo_input, self.values):
            if variable := self._pseudo.get(name.partition(".")[2], ""):
                self.variables[variable] = self.values[name]
        for variable, name in self._names.items():
            default = as_map(blueprint.inputs[name]).get("default")
            if name in own:
                self.variables[variable] = _text(self.values[name], own[name], kind_of_input(blueprint, name))
            elif default is not None and "default" not in declared[variable].arguments:  # it is hidden
                self.variables[variable] = _text(default, to_text(default), kind_of_input(blueprint, name))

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


def _text(value: Any, typed: str, kind: Kind) -> str:
    """A value as Terraform reads it for a variable's type. One that has another type is left for it to refuse."""
    if kind == "string":
        return to_text(value) if isinstance(value, bool) else typed
    converted = convert_default(value, kind)
    if converted is None:
        return typed
    return write_expression(converted) if kind in STRUCTURES else to_text(converted)
