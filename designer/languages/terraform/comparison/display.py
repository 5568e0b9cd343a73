"""Shows the values of two versions, with the secrets of both masked, and unknown values as expressions."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from designer.languages.terraform import syntax
from designer.languages.terraform.comparison.references import is_empty, origin_of, simplified
from designer.languages.terraform.evaluation.display import Display
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.values import (
    EACH,
    INDEX,
    TRY,
    Derivation,
    Dictionary,
    Sensitive,
    Sequence,
    Unknown,
    Value,
    summary_of,
)
from designer.model.plan import Placeholder
from designer.model.secrets import MASK

_MAX_PARTS = 200  # of one expression
_ELIDED = "…"


class ExpressionDisplay(Display):
    """Shows the values of one evaluation. With `has_lookups`, a data source is shown with its arguments."""

    def __init__(self, evaluation: Evaluation, masks: Iterable[Callable[[str], str]], has_lookups: bool) -> None:
        super().__init__((), (), ())
        self._evaluation, self._masks, self._has_lookups = evaluation, list(masks), has_lookups
        self._parts_left = _MAX_PARTS

    def text(self, text: str) -> str:
        for mask in self._masks:
            text = mask(text)
        return text

    def data(self, value: Value) -> Any:
        if type(value) is not Unknown:
            return super().data(value)
        self._parts_left = _MAX_PARTS
        return Placeholder(self.text(self._as_text(value)))

    def _as_text(self, value: Value) -> str:
        """A text as it is, with each unknown part in angle brackets. Of Base64, it is the encoded text."""
        if type(value) is Sensitive:
            return MASK if value.outline is None else self._as_text(value.outline)
        if type(value) is Unknown and value.parts:
            return "".join(map(self._as_text, value.parts))
        if type(value) is Unknown and value.derivation and value.derivation.operation == "base64encode":
            return self._as_text(value.derivation.operands[0])
        return value if type(value) is str else f"<{self._expression(value)}>"

    def _expression(self, value: Value) -> str:
        self._parts_left -= 1
        if self._parts_left < 0:
            return _ELIDED
        if type(value) is Sensitive:
            return MASK
        if isinstance(value, Dictionary):
            entries = (f"{self.text(key)} = {self._expression(part)}" for key, part in value.items())
            return "{" + self._listed(entries) + "}"
        if isinstance(value, Sequence) and summary_of(value).has_unknown:
            return f"[{self._listed(map(self._expression, value))}]"
        if type(value) is not Unknown:
            return json.dumps(super().data(value), ensure_ascii=False)
        if value.parts:
            return f'"{self.text(self._as_text(value))}"'
        if value.derivation and value.derivation.operation == TRY and all(map(is_empty, value.derivation.operands[1:])):
            return self._expression(value.derivation.operands[0])
        if value.derivation and type(simpler := simplified(value)) is Unknown and not simpler.derivation:
            value = value if _holds_secret(value.derivation) else simpler
        if value.derivation:
            return self._derived(value.derivation)
        return self._reference(value.source) or ", ".join(value.operands) or "?"

    def _derived(self, derivation: Derivation) -> str:
        operation, operands = derivation.operation, map(self._expression, derivation.operands)
        if isinstance(operation, syntax.Expression):
            name = "for" if isinstance(operation, syntax.For | syntax.TemplateFor) else "error"
            return f"{name}({self._listed(operands)})"
        if operation == EACH:
            return EACH
        match operation, len(derivation.operands):
            case "?", 3:
                return "({} ? {} : {})".format(*operands)
            case "same", 1:
                return next(operands)
            case _ if operation == INDEX:
                return "{}[{}]".format(*operands)
            case str(symbol), 2 if not symbol[0].isalpha():
                return "(" + f" {symbol} ".join(operands) + ")"
        return f"{operation}({self._listed(operands)})"

    def _reference(self, source: str) -> str:
        instance, rest = origin_of(source, self._evaluation)
        if instance and self._has_lookups and instance.type.key.startswith("data."):
            return f"{instance.address} {self._expression(instance.arguments)}{rest}"
        return source

    def _listed(self, texts: Iterable[str]) -> str:
        listed = []
        for text in texts:
            listed.append(text)
            if self._parts_left < 0:
                break
        return ", ".join(listed)


def _holds_secret(derivation: Derivation) -> bool:
    return any(summary_of(operand).has_sensitive for operand in derivation.operands)
