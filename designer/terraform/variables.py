"""The template's variables: the blueprint's inputs, and values that the export has to ask for."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.blueprint import FUNCTIONS, Blueprint, Reference, is_pseudo_input
from designer.blueprint.secrets import Secrets
from designer.plan.values import converted
from designer.syntax import Path, as_map, is_scalar, scalar_text, spell, truth_of
from designer.terraform.hcl import Block, Symbol, Value, kind_of
from designer.terraform.names import Names
from designer.terraform.operations import Lost
from designer.terraform.report import Report, place_of
from designer.terraform.validation import validations
from designer.wording import tr, translatable

_KINDS = {"integer": "number", "float": "number", "boolean": "bool", "dict": ""}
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
        self._blueprint, self._secrets, self._report = blueprint, secrets, report
        self._names = Names(for_variables=True)
        names = self._names.for_all(blueprint.inputs)
        self._inputs = {name: Symbol(f"var.{names[name]}", self._kind_of_input(name)) for name in blueprint.inputs}
        self._asked: dict[Path, _Asked] = {}
        self.sensitive = {self._inputs[name].name for name in secrets.inputs}

    def of_input(self, name: str) -> Symbol:
        """Raises Lost."""
        if name in self._inputs:
            return self._inputs[name]
        if not is_pseudo_input(name):
            raise Lost(tr("The input {name} is not declared.", name=name))
        word = name.partition(".")[2]
        note = translatable("RFS has no pseudo inputs, so the variable {variable} stands for {place}.")
        return self.ask((word,), Question(tr(_PSEUDO_INPUTS[word]), note))

    def for_secret(self, path: Path) -> Symbol:
        note = translatable(
            "The secret at {place} is not copied, because RFS stores templates in clear. "
            "Give it as the variable {variable}."
        )
        description = tr("The secret at {place} of the blueprint.", place=place_of(path))
        return self.ask(path, Question(description, note, secret=True))

    def ask(self, path: Path, question: Question) -> Symbol:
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
        """Every input, and those of the other variables that are `used`."""
        group = ""
        for name, symbol in self._inputs.items():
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
        elif default not in (None, "") and (is_secret or self._secrets.is_alias(default)):
            note = tr(
                "The default of the input {name} is not copied, because it is a secret and RFS stores templates "
                "in clear. Give the variable a value.",
                name=name,
            )
            self._report.note(note)
            default = None
        elif default is not None and (default := _as_kind(default, symbol.kind)) is None:
            self._report.omit((*path, "default"), tr("The default does not have the input's type."))
        if truth_of(declaration.get("immutable")):
            self._report.note(tr("Terraform cannot keep the input {name} from being changed later.", name=name))
        block = _variable(symbol, scalar_text(declaration.get("description")), default, is_secret)
        block.blocks += validations(symbol, declaration, path, is_secret, self._report)
        return block

    def _kind_of_input(self, name: str) -> str:
        """An untyped input takes the type of what it feeds, or else of its default."""
        declaration = as_map(self._blueprint.inputs[name])
        default = declaration.get("default")
        if isinstance(default, dict | list):
            return "list" if _as_kind(default, "list") is not None else ""
        if declared := scalar_text(declaration.get("type")):
            return kind_for(declared)
        fed = {self._kind_fed_by(use) for use in self._blueprint.usages("input", name)} - {None}
        kind = fed.pop() if len(fed) == 1 else None
        if kind is not None and (default is None or (kind and _as_kind(default, kind) is not None)):
            return kind
        return "string" if default is None else kind_of(plain(default))

    def _kind_fed_by(self, use: Reference) -> str | None:
        """None where the use does not tell."""
        if use.site != use.holder:
            *_, above, step = use.site
            function, index = (above, step) if isinstance(step, int) else (step, 0)
            role = FUNCTIONS[str(function)].role(index) if function in FUNCTIONS else ""
            return {"condition": "bool", "index": "number", "list": "list"}.get(role)
        element = self._blueprint.element_at(use.site)
        spec = element.type.property_at(use.site[3:]) if element and element.type else None
        if spec is None:
            return None
        return "list" if spec.list and isinstance(use.site[-1], str) else kind_for(spec.type)


def kind_for(aos_type: str) -> str:
    return _KINDS.get(aos_type, "string")


def plain(written: Any) -> Value:
    """A number that Terraform would spell otherwise, such as the version 8.0, becomes text."""
    if isinstance(written, dict):
        return {key: plain(item) for key, item in written.items()}
    if isinstance(written, list):
        return list(map(plain, written))
    if isinstance(written, float) and (written % 1 == 0 or spell(written) != repr(float(written))):
        return spell(written)
    return written


def _as_kind(default: Any, kind: str) -> Value:
    """None if it is not of that kind."""
    if kind == "list":
        return list(map(spell, default)) if isinstance(default, list) and all(map(is_scalar, default)) else None
    return converted(default, {"number": "float", "bool": "boolean"}.get(kind, kind)) if kind else plain(default)


def _variable(symbol: Symbol, description: str, default: Value, is_secret: bool) -> Block:
    arguments = {
        "description": description or None,
        "type": Symbol(_TYPES.get(symbol.kind, symbol.kind)),
        "default": default,
        "sensitive": is_secret or None,
    }
    given = {name: value for name, value in arguments.items() if value is not None}
    return Block("variable", (symbol.name.removeprefix("var."),), given)
