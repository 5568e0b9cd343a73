"""Converts a translated value to the type that a property or a function takes."""

from designer.i18n import tr
from designer.languages.aos.evaluation.input_kinds import kind_of_type
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import (
    Attribute,
    Call,
    Expression,
    Untranslatable,
    Value,
    kind_of,
    possible_values,
    walk,
)
from designer.model.schema import Property
from designer.model.values import convert_scalar


def coerce(value: Value, schema: Property) -> Value:
    """`value` converted to the type that a property's `schema` gives. Raises Untranslatable."""
    if value is None or isinstance(value, Untranslatable) or schema.type == "dict":
        return value
    if schema.datatype:
        if not isinstance(value, dict | list):
            raise Untranslatable(tr("Write out the keys of this structure. The only function allowed here is cond_if."))
        return value
    if isinstance(value, dict):
        raise Untranslatable(tr("Expected a single value, but found a map."))
    if schema.list and isinstance(value, list):
        return op.flatten(value)
    if schema.list and isinstance(value, Expression):
        return value
    return _coerce_scalar(op.single_item(value), schema)


def _coerce_scalar(value: Value, schema: Property) -> Value:
    if value is None:
        return None
    kind = kind_of_type(schema.type)
    if isinstance(value, Expression):
        if kind == "bool":
            return op.as_bool(value)
        return value if kind == value.kind else Call(f"to{kind}", (value,), kind)
    result = convert_scalar(value, "string" if kind == "string" else schema.type)
    if result is None:
        raise Untranslatable(tr("The value has the wrong type for this property."))
    return result


def check_argument_shape(argument: Value, expects_list: bool) -> None:
    """Reject a list where a function takes a single value, and the reverse. An attribute can serve as either."""
    for branch in possible_values(argument):
        kind = kind_of(branch)
        if kind == "any" or expects_list == (kind == "list"):
            continue
        if any(isinstance(node, Attribute) for node in walk(branch)):
            continue
        if expects_list:
            raise Untranslatable(tr("Expected a list, but found a single value."))
        raise Untranslatable(tr("Expected text, but found a list or a map."))
