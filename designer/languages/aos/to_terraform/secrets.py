"""Replaces the secrets that are written in a blueprint with sensitive variables."""

from typing import Any

from designer.i18n import tr, translatable
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.to_terraform.hcl import Call, Symbol, Template, Value
from designer.languages.aos.to_terraform.report import place_of
from designer.languages.aos.to_terraform.variables import Question, Variables
from designer.model.secrets import Span, decoded_base64
from designer.text import KeyPath, dig, is_scalar, to_text

_NOTE = translatable(
    "The secret at {place} is not copied, because RFS stores templates in clear. Give it as the variable {variable}."
)


class Redacted(Template):
    """A literal text, with variables in place of its secrets."""


class SecretValues:
    def __init__(self, blueprint: Blueprint, variables: Variables) -> None:
        self._secrets, self._variables = secrets_of(blueprint), variables
        self._symbols: dict[str, Symbol] = {}  # a secret that recurs inside texts is asked for once
        written = ((path, dig(blueprint.data, path)) for path in sorted(self._secrets.paths, key=str, reverse=True))
        self._places = {to_text(value): path for path, value in written if is_scalar(value)}

    def withheld(self, written: Any, path: KeyPath, is_secret: bool) -> Value:
        """The literal `written`, with a variable for the whole if it `is_secret`, or else for each secret in it."""
        if is_secret or self._secrets.is_alias(written):
            return self._for_place(path)
        if not is_scalar(written):
            return self._for_place(path) if self._secrets.holds_any(written) else written
        text = to_text(written)
        spans = self._secrets.spans_in(text, path)
        if not spans:
            return written
        if (script := decoded_base64(text)) and (inner := self._secrets.spans_in(script)):
            return Call("base64encode", (self._redacted(script, inner, path),), "string")
        return self._redacted(text, spans, path)

    def _for_place(self, path: KeyPath) -> Symbol:
        description = tr("The secret at {place} of the blueprint.", place=place_of(path))
        return self._variables.ask(path, Question(description, _NOTE, secret=True))

    def _redacted(self, text: str, spans: list[Span], path: KeyPath) -> Value:
        parts: list[Value] = []
        position, line = 0, 1
        for number, (start, end) in enumerate(spans, 1):
            line += text.count("\n", position, start)
            parts += text[position:start], self._for_part(text[start:end], path, number, line)
            line += text.count("\n", start, end)
            position = end
        parts = [part for part in (*parts, text[position:]) if part != ""]
        return Redacted(tuple(parts)) if len(parts) > 1 else parts[0]

    def _for_part(self, secret: str, path: KeyPath, number: int, line: int) -> Symbol:
        if secret in self._places:
            return self._for_place(self._places[secret])
        if secret not in self._symbols:
            place = tuple(step for step in path if step != "base64_encode")
            description = tr("The secret in line {line} of {place} in the blueprint.", line=line, place=place_of(place))
            question = Question(description, _NOTE, secret=True, suffix=f"secret_{number}")
            self._symbols[secret] = self._variables.ask(place, question)
        return self._symbols[secret]
