"""The evaluator, which walks an expression with some names bound."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from designer.languages.terraform import syntax
from designer.languages.terraform.evaluation import operators
from designer.languages.terraform.evaluation.context import Context
from designer.languages.terraform.values import (
    STRING,
    EvaluationError,
    Unknown,
    Value,
)

Resolve = Callable[[syntax.Traversal], Value]
Handler = Callable[["Evaluator", Any], Value]
HANDLERS: dict[type, Handler] = {}  # by the class of a node; `expressions` fills it, as the handlers call back here
_STEPS_PER_ERROR, _STEPS_PER_CALL = 5, 5


class Evaluator:
    """Evaluates with some names bound, such as `count` and loop variables. `resolve` looks up any other name.

    Raises EvaluationError or LimitExceeded.
    """

    __slots__ = ("bindings", "context", "resolve")

    def __init__(self, context: Context, resolve: Resolve, bindings: Mapping[str, Value]) -> None:
        self.context, self.resolve, self.bindings = context, resolve, bindings

    def bind(self, bindings: Mapping[str, Value]) -> "Evaluator":
        return Evaluator(self.context, self.resolve, {**self.bindings, **bindings})

    def evaluate(self, node: syntax.Expression) -> Value:
        try:
            return HANDLERS[type(node)](self, node)
        except EvaluationError as error:
            if error.span is None:
                error.span = node.start, node.end
            raise

    def attempt(self, node: syntax.Expression) -> Value | EvaluationError:
        """The value of an expression, or else its first error, which is not reported."""
        try:
            return Evaluator(self.context, self.resolve, self.bindings).evaluate(node)
        except EvaluationError as error:
            return error

    def recover(self, node: syntax.Expression) -> operators.Recovered:
        """Evaluates past errors, because even a branch that fails gives its type to a conditional."""
        errors: list[EvaluationError] = []
        value = _Recovering(self.context, self.resolve, self.bindings, errors).evaluate(node)
        return operators.Recovered(value, errors[0] if errors else None)

    def fail(self, error: EvaluationError) -> None:
        """Reports an error that an expression could go on from."""
        raise error


class _Recovering(Evaluator):
    """Collects errors in a list, and takes what failed as unknown."""

    __slots__ = ("errors",)

    def __init__(
        self, context: Context, resolve: Resolve, bindings: Mapping[str, Value], errors: list[EvaluationError]
    ) -> None:
        super().__init__(context, resolve, bindings)
        self.errors = errors

    def bind(self, bindings: Mapping[str, Value]) -> Evaluator:
        return _Recovering(self.context, self.resolve, {**self.bindings, **bindings}, self.errors)

    def evaluate(self, node: syntax.Expression) -> Value:
        before = len(self.errors)
        try:
            value = super().evaluate(node)
            if len(self.errors) == before or not isinstance(node, syntax.Call):
                return value
        except EvaluationError as error:
            self.fail(error)
        if isinstance(node, syntax.Binary | syntax.Unary):
            return Unknown(operators.result_type(node.operator))
        return Unknown(STRING) if isinstance(node, syntax.Template | syntax.TemplateFor) else operators.FAILED

    def fail(self, error: EvaluationError) -> None:
        self.context.spend(_STEPS_PER_ERROR)
        self.errors.append(error.with_traceback(None))


@lru_cache(maxsize=4096)
def steps_of(node: syntax.Expression) -> int:
    """The work of evaluating an expression once, apart from what grows with its values."""
    return sum(_STEPS_PER_CALL if type(each) is syntax.Call else 1 for each in syntax.all_nodes(node))
