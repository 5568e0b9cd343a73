"""Evaluates a rule's `when` and `unless` as a Terraform condition."""

import re
from collections.abc import Callable
from typing import assert_never

from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.equality import equals
from designer.languages.aos.to_terraform.hcl.tree import Call, Expression, Value
from designer.languages.aos.to_terraform.mappings.records import Equals, IsSet, Matches, Predicate, Selector
from designer.languages.aos.to_terraform.properties import Properties, PropertyValue
from designer.text import to_text

ReadProperty = Callable[[str, PropertyValue], Value]  # takes a path and the scope that it starts at


def selector_condition(selector: Selector, scope: PropertyValue, properties: Properties, read: ReadProperty) -> Value:
    """The condition that all of `when` is true, and not all of `unless`."""

    def all_true(predicates: tuple[Predicate, ...]) -> Value:
        return op.all_of(_evaluate(predicate, scope, properties, read) for predicate in predicates)

    excluded = all_true(selector.unless) if selector.unless else False
    return op.all_of([all_true(selector.when), op.negate(excluded)])


def _evaluate(predicate: Predicate, scope: PropertyValue, properties: Properties, read: ReadProperty) -> Value:
    match predicate:
        case IsSet(path):
            return op.is_set(properties.find(scope, path, with_default=False).value)
        case Equals(path, expected):
            return op.map_branches(read(path, scope), lambda value: value is not None and equals(value, expected))
        case Matches(path, pattern):
            return op.map_branches(read(path, scope), lambda value: value is not None and _matches(value, pattern))
        case _:
            assert_never(predicate)


def _matches(text: Value, pattern: str) -> Value:
    if isinstance(text, Expression):
        return Call("can", (Call("regex", (pattern, text)),), "bool")
    return bool(re.search(pattern, to_text(text)))
