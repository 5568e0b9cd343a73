"""Replaces the literal secrets in a blueprint with sensitive variables."""

from typing import Any

from designer.i18n import tr, translatable
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.functions import BASE64_ENCODE
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.blueprint.secrets import Secrets
from designer.languages.aos.to_terraform.hcl.tree import Call, Symbol, Template, Value
from designer.languages.aos.to_terraform.variables import Variables, VariableSpec
from designer.model.secrets import Span, decode_base64
from designer.text import KeyPath, dig, is_scalar, to_text

_NOTE = translatable(
    "The secret at {place} is not copied, because RFS stores templates in plain text. Set the variable {variable}."
)


class RedactedText(Template):
    """A literal string with variables in place of its secrets."""


class SecretVariables:
    """Generates the variables for secrets. A secret that occurs inside several strings gets only one."""

    def __init__(self, blueprint: Blueprint, secrets: Secrets, variables: Variables) -> None:
        self._secrets = secrets
        self._variables = variables
        self._embedded: dict[str, Symbol] = {}  # by the secret's text
        self._path_of_secret: dict[str, KeyPath] = {}  # for secrets that are a whole value; the first path wins
        for path in sorted(secrets.paths, key=str, reverse=True):
            value = dig(blueprint.data, path)
            if is_scalar(value):
                self._path_of_secret[to_text(value)] = path

    def redact(self, literal: Any, path: KeyPath, is_secret: bool) -> Value:
        """A variable if all of `literal` is a secret, or else `literal` with a variable for each secret in it."""
        if is_secret or self._secrets.is_alias(literal):
            return self._for_whole_value(path)
        if not is_scalar(literal):
            return self._for_whole_value(path) if self._secrets.contains_secret(literal) else literal
        text = to_text(literal)
        spans = self._secrets.spans_in(text, path)
        if not spans:
            return literal
        script = decode_base64(text)
        if script and (script_spans := self._secrets.spans_in(script)):
            return Call("base64encode", (self._redact_spans(script, script_spans, path),), "string")
        return self._redact_spans(text, spans, path)

    def _redact_spans(self, text: str, spans: list[Span], path: KeyPath) -> Value:
        parts: list[Value] = []
        position = 0
        line = 1
        for number, (start, end) in enumerate(spans, 1):
            line += text.count("\n", position, start)
            parts += [text[position:start], self._for_embedded(text[start:end], path, number, line)]
            line += text.count("\n", start, end)
            position = end
        parts.append(text[position:])
        parts = [part for part in parts if part != ""]
        return RedactedText(tuple(parts)) if len(parts) > 1 else parts[0]

    def _for_whole_value(self, path: KeyPath) -> Symbol:
        description = tr("The secret at {place} of the blueprint.", place=label_of(path))
        return self._variables.generate(path, VariableSpec(description, _NOTE, sensitive=True))

    def _for_embedded(self, secret: str, path: KeyPath, number: int, line: int) -> Symbol:
        if secret in self._path_of_secret:
            return self._for_whole_value(self._path_of_secret[secret])
        if secret not in self._embedded:
            path = tuple(step for step in path if step != BASE64_ENCODE)
            description = tr("The secret in line {line} of {place} in the blueprint.", line=line, place=label_of(path))
            spec = VariableSpec(description, _NOTE, sensitive=True, suffix=f"secret_{number}")
            self._embedded[secret] = self._variables.generate(path, spec)
        return self._embedded[secret]
