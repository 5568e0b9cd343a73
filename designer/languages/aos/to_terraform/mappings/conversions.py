"""The conversions that a rule can apply to a value. Each may raise Untranslatable."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce

from designer.i18n import tr
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import (
    Attribute,
    Call,
    Expression,
    For,
    Index,
    Operation,
    Symbol,
    Untranslatable,
    Value,
    kind_of,
)
from designer.languages.aos.to_terraform.mappings.records import PROVIDER, Conversion, ResourceAttribute, Scalar
from designer.model.values import convert_scalar
from designer.rules.addresses import network_of
from designer.text import is_scalar, to_text

_ITEM = Symbol("item", "string")
_BUILT_IN_NAMESPACES = ("default", "kube-system", "kube-public", "kube-node-lease")
# The AOS defaults for a health check, in seconds.
_DEFAULT_DELAY = 5
_DEFAULT_TIMEOUT = 10


def look_up(value: Value, table: Mapping[str, Scalar]) -> Value:
    """The provider's equivalent of an AOS value, from a rule's `values`."""
    if isinstance(value, list):
        return [op.map_if_set(item, lambda branch: look_up(branch, table)) for item in value]
    if kind_of(value) == "list":
        raise Untranslatable(tr("Write out the items of this list, because the provider uses different values."))
    if isinstance(value, Expression):
        return Index((dict(table), value), kind_of(next(iter(table.values()))))
    if to_text(value) not in table:
        raise Untranslatable(tr("The provider supports only these values here: {values}.", values=", ".join(table)))
    return table[to_text(value)]


def other_attribute(value: Value, attribute: ResourceAttribute) -> Value:
    """`attribute` of the resource that `value` refers to, or None if `value` refers to no resource of that type."""
    if isinstance(value, list):
        items = [other_attribute(item, attribute) for item in value]
        return None if None in items else items
    if isinstance(value, Attribute) and value.address.startswith(f"{PROVIDER}_{attribute.resource}."):
        return replace(value, name=attribute.name)
    return None


def _on_string(for_literal: Callable[[str], Value], for_expression: Conversion) -> Conversion:
    """A string conversion that runs at export time for a literal, and in Terraform for an expression."""

    def convert(value: Value) -> Value:
        text = op.as_string(value)
        return for_literal(text) if isinstance(text, str) else for_expression(text)

    return convert


def _on_items(conversion: Conversion) -> Conversion:
    def convert(items: Value) -> Value:
        if isinstance(items, list):
            return [op.map_if_set(item, conversion) for item in items]
        return For((_ITEM, items, conversion(_ITEM)))

    return convert


def _chain(*conversions: Conversion) -> Conversion:
    return lambda value: reduce(op.map_if_set, conversions, value)


def _prefix(prefix: str) -> Conversion:
    return lambda text: op.concatenate([prefix, text])


def _substitute(pattern: str, replacement: str) -> Conversion:
    """A regex substitution. `pattern` must mean the same in Python and RE2. `replacement` may contain $1."""
    return _on_string(
        lambda text: re.sub(pattern, replacement.replace("$", "\\"), text),
        lambda text: _replace_call(text, f"/{pattern}/", replacement),
    )


def _replace_call(text: Value, old: str, new: str) -> Value:
    return Call("replace", (text, old, new), "string")


def _hour_window(hour: Value) -> Value:
    """The one-hour window that starts at `hour`: `03` becomes `03:00-04:00`."""
    start = convert_scalar(hour, "integer")
    if start is not None:
        return f"{start:02}:00-{(start + 1) % 24:02}:00"
    end = Operation("%", (Operation("+", (hour, 1), "number"), 24), "number")
    return Call("format", ("%02d:00-%02d:00", hour, end), "string")


def _pairs_to_map(value: Value) -> Value:
    """A list of `{key, value}` entries as a map of strings. A plain map is accepted too."""
    if isinstance(value, Expression) or (isinstance(value, dict) and "key" not in value):
        return _string_map(value)
    entries = op.as_list(value)
    if not all(map(_is_pair, entries)):
        raise Untranslatable(tr("The provider accepts only a key and a value in each entry."))
    return {op.as_string(entry["key"]): op.as_string(entry.get("value")) for entry in entries} or None


def _is_pair(entry: Value) -> bool:
    if not isinstance(entry, dict):
        return False
    keys = {key for key, value in entry.items() if value is not None}
    return keys in ({"key"}, {"key", "value"})


def _string_map(value: Value) -> Value:
    if is_scalar(value) or isinstance(value, list):
        raise Untranslatable(tr("The value must be a map."))
    if not isinstance(value, dict):
        return value
    return {key: op.as_string(item) for key, item in value.items()} or None


def _new_namespaces(names: Value) -> Value:
    """`names` without the namespaces that every cluster already has."""
    if isinstance(names, list):
        return [name for name in names if name not in _BUILT_IN_NAMESPACES]
    is_built_in = Call("contains", (list(_BUILT_IN_NAMESPACES), _ITEM), "bool")
    return Call("compact", (For((_ITEM, op.as_list(names), op.conditional(is_built_in, "", _ITEM))),), "list")


def _network(cidr: Value) -> Value:
    """A CIDR block without its host bits."""
    return Call("cidrsubnet", (cidr, 0, 0), "string")


def _not_empty(text: Value) -> Value:
    """Make the plan fail on an empty string, which the provider treats as not set."""
    return Call("coalesce", (text,), "string") if isinstance(text, Expression) else text


def _timeout_for(delay: Value) -> Value:
    """The AOS default timeout, lowered if necessary to stay below `delay`."""
    if isinstance(delay, Expression):
        return Call("min", (_DEFAULT_TIMEOUT, Operation("+", (delay, -1), "number")), "number")
    return min(_DEFAULT_TIMEOUT, delay - 1)


def _delay_for(timeout: Value) -> Value:
    """The AOS default delay, raised if necessary to stay above `timeout`."""
    if isinstance(timeout, Expression):
        return Call("max", (_DEFAULT_DELAY, Operation("+", (timeout, 1), "number")), "number")
    return max(_DEFAULT_DELAY, timeout + 1)


CONVERSIONS: dict[str, Conversion] = {
    "base64": lambda text: Call("base64encode", (text,), "string"),
    "bucket_events": _on_items(_prefix("s3:")),
    "cidr": _on_string(network_of, lambda text: _network(_replace_call(text, "/^([0-9.]+)$/", "$1/32"))),
    "comma_list": _on_string(
        lambda text: text.replace(",", " ").split(),
        lambda text: Call("split", (",", _replace_call(text, " ", "")), "list"),
    ),
    "delay_for": _delay_for,
    "directories": _on_items(_substitute("([^/])$", "$1/")),
    "hour_window": _hour_window,
    "json": lambda value: Call("jsonencode", (value,), "string"),
    "list": op.as_list,
    "lower": _on_string(str.lower, lambda text: Call("lower", (text,), "string")),
    "major_version": _substitute(r"^([5-9]\.[0-9]+|[0-9]{2})\..*", "$1"),
    "network": _on_string(network_of, _network),
    "new_namespaces": _new_namespaces,
    "node_name": _chain(_substitute("_+$", ""), _substitute("_", "-")),
    "not_empty": _not_empty,
    "not_null": op.not_null,
    "pairs_to_map": _pairs_to_map,
    "port_range": _substitute(":", "-"),
    "semicolons_to_commas": _on_string(lambda text: text.replace(";", ","), lambda text: _replace_call(text, ";", ",")),
    "single_item": op.single_item,
    "string_map": _string_map,
    "timeout_for": _timeout_for,
    "urls": _on_items(_chain(_prefix("http://"), _substitute("^http://([A-Za-z]+://)", "$1"))),
}
