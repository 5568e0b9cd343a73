"""AOS's loose equality, written with Terraform's strict `==`."""

from designer.i18n import tr
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import (
    Call,
    Conditional,
    Expression,
    Index,
    Operation,
    Untranslatable,
    Value,
    kind_of,
)
from designer.model.values import convert_scalar, loosely_equal
from designer.text import BOOLEAN_WORDS, is_scalar, to_bool


def equals(a: Value, b: Value) -> Value:
    """The condition that `a` equals `b` as in the preview, where 10 equals '10' and true equals 'Yes'.

    Raises Untranslatable.
    """
    if not isinstance(a, Expression):
        return equals(b, a) if isinstance(b, Expression) else loosely_equal(a, b)
    if b is None or "list" in (a.kind, kind_of(b)):
        return Operation("==", (a, b))
    if a.kind == "mixed":
        return _mixed_equals(a, b)
    if isinstance(b, Expression) and b.kind == "mixed":
        return _mixed_equals(b, a)
    if "any" in (a.kind, kind_of(b)):
        return Operation("==", (op.as_string(a), op.as_string(b)))
    if a.kind == "string":
        return _string_equals(a, b)
    if is_scalar(b):
        b = convert_scalar(b, "float" if a.kind == "number" else "boolean")
        if isinstance(b, bool):
            return a if b else op.negate(a)
    if kind_of(b) == "string":
        return _string_equals(b, a)
    if a.kind != kind_of(b):
        return False
    return Operation("==", (a, b))


def try_number(text: Value) -> Value:
    """`text` as a number if it is numeric, and otherwise unchanged."""
    return Call("try", (Call("tonumber", (text,), "number"), text))


def _string_equals(text: Value, other: Value) -> Value:
    if kind_of(other) == "string":
        return Operation("==", (text, other))
    if kind_of(other) == "bool":
        true_words = [word for word, truth in BOOLEAN_WORDS.items() if truth]
        false_words = [word for word, truth in BOOLEAN_WORDS.items() if not truth]
        words = op.conditional(other, true_words, false_words)
        return Call("contains", (words, Call("lower", (text,), "string")), "bool")
    return Operation("==", (try_number(text), convert_scalar(other, "float") if is_scalar(other) else other))


def _mixed_equals(mixed: Expression, other: Value) -> Value:
    """Compare each possible value of `mixed` separately, because its type decides how it compares."""
    if isinstance(other, str) and to_bool(other) is None and convert_scalar(other, "float") is None:
        return equals(op.as_string(mixed), other)
    if isinstance(mixed, Conditional):
        return op.map_branches(mixed, lambda branch: equals(branch, other))

    def compare_items(items: Value) -> Value:
        if not isinstance(items, list):
            raise Untranslatable(
                tr("Terraform cannot compare a value whose type varies. Put all of its values in quotes.")
            )
        return [equals(item, other) for item in items]

    if isinstance(mixed, Index):
        collection, key = mixed.operands
        return Index((op.map_branches(collection, compare_items), key), "bool")
    return compare_items(mixed)
