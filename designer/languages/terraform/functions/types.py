"""Functions that change a value's type or its marks."""

from dataclasses import replace
from functools import partial

from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import ANYTHING, Family
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    NUMBER,
    STRING,
    Sensitive,
    Type,
    Unknown,
    Value,
    convert,
    list_of,
    map_of,
    set_of,
    summary_of,
    unmarked,
)

FAMILY = Family()


def _to(target: Type, context: CallContext, value: Value) -> Value:
    converted = convert(value, target)
    if converted is not value:
        context.spend(summary_of(value).size)
    if type(converted) is Unknown:  # Terraform does not yet take the type of its elements into account
        return replace(converted, type=target)
    return converted


for _target in (STRING, NUMBER, BOOL, list_of(ANY), set_of(ANY), map_of(ANY)):
    FAMILY.define(f"to{_target.kind}", _target, takes_context=True, v=ANYTHING)(partial(_to, _target))


@FAMILY.define("sensitive", ANY, value=ANYTHING)
def _sensitive(value: Value) -> Sensitive:
    return Sensitive(unmarked(value))


@FAMILY.define("nonsensitive", ANY, value=ANYTHING)
def _nonsensitive(value: Value) -> Value:
    """Terraform's rules for sensitive values stop applying, but we still never show it."""
    return Sensitive(value.value, is_declared=False, is_released=True) if type(value) is Sensitive else value


@FAMILY.define("issensitive", BOOL, value=ANYTHING)
def _issensitive(value: Value) -> Value:
    if type(unmarked(value)) is Unknown:
        return Unknown(BOOL, is_not_null=True)
    return type(value) is Sensitive and value.is_declared


@FAMILY.define("ephemeralasnull", ANY, value=ANYTHING)
def _ephemeralasnull(value: Value) -> Value:
    return value
