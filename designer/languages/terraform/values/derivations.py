"""Records how an unknown value is computed, so that two versions of a template can be compared without knowing it."""

from collections.abc import Iterable
from dataclasses import replace

from designer.languages.terraform.values.values import Derivation, Sensitive, Unknown, Value

SAME = "same"  # the operation whose result is its one operand
INDEX = "[]"  # also an attribute
TRY = "try"  # of a value that is not known, and of the fallbacks that remain
EACH = "each.value"  # of a collection whose keys are not known


def derived(result: Value, operation: object, operands: Iterable[Value]) -> Value:
    """The result of an operation. If it is unknown, and nothing says yet what it is, it says how it is computed."""
    if type(result) is Sensitive and type(result.value) is Unknown:
        return replace(result, value=derived(result.value, operation, operands))
    if type(result) is not Unknown or result.source or result.parts or result.derivation:
        return result
    return replace(result, derivation=Derivation(operation, tuple(operands)))
