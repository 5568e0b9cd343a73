"""Expression builders. Each folds the parts that are known at export time."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from designer.i18n import tr
from designer.languages.aos.to_terraform.hcl.tree import (
    Attribute,
    Call,
    Conditional,
    Expression,
    Index,
    Instances,
    Operation,
    Operator,
    Symbol,
    Template,
    Untranslatable,
    Value,
    common_kind,
    kind_of,
)
from designer.text import to_bool, to_text

COUNT_INDEX = Symbol("count.index", "number")
BOOLEANS = Symbol("local.booleans")  # a lookup table, because Terraform's tobool accepts only "true" and "false"


def conditional(condition: Value, if_true: Value, if_false: Value) -> Value:
    if isinstance(condition, bool):
        return if_true if condition else if_false
    if if_true is if_false or (if_true == [] and if_false == []):
        return if_true
    if if_true is True and if_false is False:
        return condition
    if if_false is False and kind_of(if_true) == "bool":
        return all_of([condition, if_true])
    kind = common_kind(branch for branch in (if_true, if_false) if branch is not None)
    return Conditional((condition, if_true, if_false), kind)


def same_condition(a: Value, b: Value) -> bool:
    """Whether two conditions are structurally equal."""
    if isinstance(a, Operation) and isinstance(b, Operation):
        if a.operator != b.operator or len(a.operands) != len(b.operands):
            return False
        return all(map(same_condition, a.operands, b.operands))
    return bool(a == b)


def assuming(condition: Value, value: Value) -> Value:
    """`value` without the outer conditionals that `condition` already decides."""
    assumptions = [condition]
    if isinstance(condition, Operation) and condition.operator == "&&":
        assumptions += condition.operands
    while isinstance(value, Conditional) and any(same_condition(value.operands[0], each) for each in assumptions):
        value = value.operands[1]
    return value


def map_branches(value: Value, function: Callable[[Value], Value]) -> Value:
    """Apply `function` to each branch of nested conditionals, or to `value` if it is not a conditional."""
    if isinstance(value, Conditional):
        condition, if_true, if_false = value.operands
        return conditional(condition, map_branches(if_true, function), map_branches(if_false, function))
    return function(value)


def map_if_set(value: Value, function: Callable[[Value], Value]) -> Value:
    """Apply `function` to each branch that is not None."""
    return map_branches(value, lambda branch: None if branch is None else function(branch))


def or_else(value: Value, fallback: Callable[[], Value]) -> Value:
    """Replace each branch that is None with the result of `fallback`."""
    return map_branches(value, lambda branch: fallback() if branch is None else branch)


def is_set(value: Value) -> Value:
    """The condition that `value` is neither None nor an empty collection."""
    return map_branches(value, lambda branch: branch not in (None, [], {}))


def negate(condition: Value) -> Value:
    if isinstance(condition, bool):
        return not condition
    if isinstance(condition, Operation) and condition.operator == "==":
        return replace(condition, operator="!=")
    return Operation("!", (condition,))


def all_of(conditions: Iterable[Value]) -> Value:
    return _combine("&&", list(conditions), short_circuit=False)


def any_of(conditions: Iterable[Value]) -> Value:
    return _combine("||", list(conditions), short_circuit=True)


def _combine(operator: Operator, conditions: list[Value], short_circuit: bool) -> Value:
    if any(condition is short_circuit for condition in conditions):
        return short_circuit
    unknown = tuple(dict.fromkeys(condition for condition in conditions if not isinstance(condition, bool)))
    if not unknown:
        return not short_circuit
    return unknown[0] if len(unknown) == 1 else Operation(operator, unknown)


def as_bool(value: Value) -> Value:
    """Convert to a bool, accepting the same words as AOS. Raises Untranslatable."""
    if isinstance(value, Conditional):
        return map_branches(value, as_bool)
    if isinstance(value, Expression):
        return value if value.kind == "bool" else Index((BOOLEANS, Call("lower", (value,), "string")), "bool")
    truth = to_bool(value)
    if truth is None:
        raise Untranslatable(tr("The value must be true or false."))
    return truth


def as_string(value: Value) -> Value:
    """Convert to a string. Raises Untranslatable."""
    return concatenate([value])


def concatenate(values: Iterable[Value]) -> Value:
    """Join `values` into one string. Raises Untranslatable."""
    parts = [part for value in values for part in _template_parts(value)]
    merged: list[Value] = []
    for is_literal, group in groupby(parts, lambda part: isinstance(part, str)):
        if not is_literal:
            merged += group
        elif literal := "".join(group):
            merged.append(literal)
    if not merged:
        return ""
    if len(merged) > 1:
        return Template(tuple(merged))
    return merged[0] if kind_of(merged[0]) == "string" else Call("tostring", (merged[0],), "string")


def _template_parts(value: Value) -> tuple[Value, ...]:
    if isinstance(value, list) and len(value) == 1:
        return _template_parts(value[0])
    if isinstance(value, dict | list):
        raise Untranslatable(tr("Expected text, but found a list or a map."))
    if isinstance(value, Template):
        return value.operands
    if isinstance(value, Conditional):
        return (map_branches(value, as_string),)
    if kind_of(value) == "list" or _is_optional(value):  # a template cannot interpolate a list or null
        return (Call("join", (",", as_list(value)), "string"),)
    return (value if isinstance(value, Expression) else to_text(value),)


def as_list(value: Value) -> Value:
    """Convert to a list: a single value becomes a list of one item, and None an empty list."""
    if isinstance(value, Conditional):
        return map_branches(value, as_list)
    if _is_optional(value):
        return replace(value, instances=Instances.ALL)
    if value is None:
        return []
    return value if kind_of(value) == "list" else [value]


def flatten(values: Iterable[Value]) -> Value:
    """Join lists and single values into one list."""
    lists: list[Value] = []
    for is_literal, group in groupby(map(as_list, values), lambda items: isinstance(items, list)):
        if not is_literal:
            lists += group
        elif literal := [item for items in group for item in items]:
            lists.append(literal)
    if not lists:
        return []
    return lists[0] if len(lists) == 1 else Call("concat", tuple(lists), "list")


def single_item(value: Value) -> Value:
    """The only item of a list.

    A longer list raises Untranslatable, or fails the plan if its length is unknown at export time.
    """
    if isinstance(value, list):
        if len(value) > 1:
            raise Untranslatable(tr("The provider accepts only one value here."))
        return value[0] if value else None
    if isinstance(value, Attribute) and value.instances is Instances.ALL:
        return replace(value, instances=Instances.OPTIONAL)
    return Call("one", (value,), "string") if kind_of(value) == "list" else value


def not_null(value: Value) -> Value:
    """Make the plan fail if a missing resource gives null, which a firewall rule takes as "any address"."""
    return Call("coalesce", (value,), value.kind) if _is_optional(value) else value


def length_of(items: Value) -> Value:
    if isinstance(items, list):
        return len(items)
    return Call("length", (Symbol(items.address) if isinstance(items, Attribute) else items,), "number")


def current_item(items: Value) -> Value:
    """The item at `count.index`."""
    if isinstance(items, Attribute):
        return replace(items, instances=Instances.CURRENT)
    return Index((items, COUNT_INDEX), "string")


def _is_optional(value: Value) -> bool:
    return isinstance(value, Attribute) and value.instances is Instances.OPTIONAL
