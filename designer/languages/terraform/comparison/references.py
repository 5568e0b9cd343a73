"""Reads an unknown value: which instance it is an attribute of, or which other value it plainly is."""

from contextlib import suppress

from designer.languages.terraform.comparison.addresses import ANY_KEY, TOKEN
from designer.languages.terraform.evaluation.access import get_index
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.values import (
    INDEX,
    SAME,
    EvaluationError,
    Sequence,
    Set,
    Unknown,
    Value,
    unmarked,
)

_CONVERSIONS = {SAME, "sensitive", "nonsensitive", "tobool", "tolist", "tomap", "tonumber", "tostring"}


def origin_of(source: str, evaluation: Evaluation) -> tuple[Instance | None, str]:
    """The instance that a reference starts with, and the rest of the reference."""
    for token in TOKEN.finditer(source):
        start = source[: token.end()]
        if instance := evaluation.instances.get(start) or evaluation.instances.get(start + ANY_KEY):
            return instance, source[token.end() :]
    return None, source


def simplified(value: Value) -> Value:
    """A value without its mark, and without the conversions and the `try` that have only hidden what is known."""
    value = unmarked(value)
    if type(value) is not Unknown or value.derivation is None:
        return value
    operation, operands = value.derivation.operation, value.derivation.operands
    if operation in _CONVERSIONS:
        return simplified(operands[0])
    if operation in (INDEX, "element") and type(operands[1]) in (str, int):
        collection, key = simplified(operands[0]), operands[1]
        if operation == "element" and isinstance(collection, Sequence) and collection and type(key) is int:
            key %= len(collection)
        if type(collection) is not Set:
            with suppress(EvaluationError):
                part = unmarked(get_index(collection, key))
                return part if type(collection) is Unknown else simplified(part)
    return value
