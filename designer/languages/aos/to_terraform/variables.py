"""The template's variables: the blueprint's inputs, and values that the export has to ask for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from designer.i18n import tr, translatable
from designer.languages.aos.blueprint import Blueprint, is_pseudo_input
from designer.languages.aos.blueprint.secrets import Secrets
from designer.languages.aos.to_terraform.hcl import Block, Symbol, Value
from designer.languages.aos.to_terraform.input_kinds import as_kind, kind_of_input
from designer.languages.aos.to_terraform.names import Names
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.languages.aos.to_terraform.report import Report, place_of
from designer.languages.aos.to_terraform.validation import validations
from designer.text import KeyPath, as_map, scalar_text, truth_of

_TYPES = {"list": "list(string)", "": "any"}
_PSEUDO_INPUTS = {
    "Region": translatable("The region of the stack, such as cn-north-4."),
    "ProjectId": translatable("The id of the project that holds the stack."),
    "DomainId": translatable("The id of the account."),
    "UserId": translatable("The id of the user who creates the stack."),
    "StackName": translatable("The name of the stack."),
}


class Question(NamedTuple):
    """A value that the blueprint does not give, or must not give away."""

    description: str
    note: str = ""  # for the report; it may hold {place} and {variable}
    kind: str = "string"
    default: Value = None
    secret: bool = False
    suffix: str = ""  # tells apart the variables of one place


class _Asked(NamedTuple):
    symbol: Symbol
    block: Block
    note: str


class Variables:
    def __init__(self, blueprint: Blueprint, secrets: Secrets, report: Report) -> None:
        self._blueprint, self._report = blueprint, report
        self._names = Names(for_variables=True)
        names = self._names.for_all(blueprint.inputs)
        self._inputs = {name: Symbol(f"var.{names[name]}", kind_of_input(blueprint, name)) for name in blueprint.inputs}
        self._asked: dict[KeyPath, _Asked] = {}
        self.sensitive = {
            self._inputs[name].name
            for name, declaration in blueprint.inputs.items()
            if name in secrets.inputs or secrets.holds_any(as_map(declaration).get("default"))
        }

    def of_input(self, name: str) -> Symbol:
        """Raises Lost."""
        if name in self._inputs:
            return self._inputs[name]
        if not is_pseudo_input(name):
            raise Untranslatable(tr("The input {name} is not declared.", name=name))
        word = name.partition(".")[2]
        note = translatable("RFS has no pseudo inputs, so the variable {variable} stands for {place}.")
        return self.ask((word,), Question(tr(_PSEUDO_INPUTS[word]), note))

    def starts_empty(self, name: str) -> bool:
        return as_map(self._blueprint.inputs.get(name)).get("default") == ""

    def ask(self, path: KeyPath, question: Question) -> Symbol:
        """The variable for a place of the blueprint."""
        key = (*path, question.suffix)
        if key not in self._asked:
            place = place_of(path)
            name = self._names.new(re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", f"{place}.{question.suffix}").lower())
            symbol = Symbol(f"var.{name}", question.kind)
            block = _variable(symbol, question.description, question.default, question.secret)
            self._asked[key] = _Asked(symbol, block, question.note and tr(question.note, place=place, variable=name))
            self.sensitive.update([symbol.name] if question.secret else [])
        return self._asked[key].symbol

    def blocks(self, used: set[str]) -> Iterator[Block]:
        """The variables that are `used`. Terraform would ask for the value of any other too."""
        group = ""
        for name, symbol in self._inputs.items():
            if symbol.name not in used:
                self._report.note(tr("Nothing in the export reads the input {name}, so it has no variable.", name=name))
                continue
            block = self._input_block(name, symbol)
            label = scalar_text(as_map(self._blueprint.inputs[name]).get("label"))
            block.comment, group = "" if label == group else label.replace("##", " / "), label
            yield block
        for symbol, block, note in self._asked.values():
            if symbol.name in used:
                if note:
                    self._report.note(note)
                yield block

    def _input_block(self, name: str, symbol: Symbol) -> Block:
        path, declaration = ("inputs", name), as_map(self._blueprint.inputs[name])
        is_secret, default = symbol.name in self.sensitive, declaration.get("default")
        if self._report.has_error(*path):
            default = None
        elif default not in (None, "") and is_secret:
            note = tr(
                "The default of the input {name} is not copied, because it is a secret and RFS stores templates "
                "in clear. Give the variable a value.",
                name=name,
            )
            self._report.note(note)
            default = None
        elif default is not None and (default := as_kind(default, symbol.kind)) is None:
            self._report.omit((*path, "default"), tr("The default does not have the input's type."))
        if truth_of(declaration.get("immutable")):
            self._report.note(tr("Terraform cannot keep the input {name} from being changed later.", name=name))
        block = _variable(symbol, scalar_text(declaration.get("description")), default, is_secret)
        block.blocks += validations(symbol, declaration, path, is_secret, self._report)
        return block


def _variable(symbol: Symbol, description: str, default: Value, is_secret: bool) -> Block:
    arguments = {
        "description": description or None,
        "type": Symbol(_TYPES.get(symbol.kind, symbol.kind)),
        "default": default,
        "sensitive": is_secret or None,
    }
    given = {name: value for name, value in arguments.items() if value is not None}
    return Block("variable", (symbol.name.removeprefix("var."),), given)
