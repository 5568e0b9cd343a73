"""The values of the root's variables, as they are sent."""

from collections.abc import Collection, Iterator

from designer.i18n import tr
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.secrets import with_named_secrets
from designer.languages.terraform.values import (
    Dictionary,
    Marks,
    Null,
    Sensitive,
    Sequence,
    Value,
    is_number,
    number_text,
)
from designer.languages.terraform.writing.source import key_source, quoted
from designer.model.secrets import find_secrets


class Values:
    """The values that an evaluation has for the variables in `assigned`. Any other keeps its default."""

    def __init__(self, evaluation: Evaluation, assigned: Collection[str]) -> None:
        self.missing: list[str] = []
        self.sensitive: list[str] = []
        self.secrets: list[str] = []  # their texts
        self._undeclared: list[str] = []  # the secrets that lack `sensitive = true`
        lines = []
        for declaration in evaluation.configuration.root.module.of_kind("variable"):
            name, value = declaration.name, evaluation.root.values[declaration.address]
            if name not in assigned:
                if "default" not in declaration.block.attributes:
                    self.missing.append(name)
                continue
            lines.append(f"{name} = {_source(Marks().take_all(value))}\n")
            if secrets := list(_secrets_in(with_named_secrets(value), is_secret=False)):
                self.sensitive.append(name)
                self.secrets += secrets
                if not evaluation.analysis.variable(declaration).is_sensitive:
                    self._undeclared.append(name)
        self.text = "".join(lines)

    @property
    def notes(self) -> Iterator[str]:
        if self._undeclared:
            message = tr("RFS's events may show these secrets, because they are not declared sensitive: {names}.")
            yield message.format(names=", ".join(self._undeclared))


def _source(value: Value) -> str:
    """A value on one line, as a .tfvars file has it."""
    if type(value) is str:
        return quoted(value)
    if type(value) is bool:
        return "true" if value else "false"
    if type(value) is Null:
        return "null"
    if isinstance(value, Dictionary):
        return "{" + ", ".join(f"{key_source(key)} = {_source(part)}" for key, part in value.items()) + "}"
    if isinstance(value, Sequence):
        return "[" + ", ".join(map(_source, value)) + "]"
    return number_text(value)


def _secrets_in(value: Value, is_secret: bool) -> Iterator[str]:
    """The texts that are marked, and the secrets inside the others. An empty text or null gives nothing away."""
    if type(value) is Sensitive:
        yield from _secrets_in(value.value, is_secret=True)
    elif isinstance(value, Sequence | Dictionary):
        for part in value.values() if isinstance(value, Dictionary) else value:
            yield from _secrets_in(part, is_secret)
    elif type(value) is str:
        yield from (value[start:end] for start, end in find_secrets(value))
        if is_secret and value:
            yield value
    elif is_secret and is_number(value):
        yield number_text(value)
    elif is_secret and type(value) is bool:
        yield ""  # it counts, but the word cannot be hidden
