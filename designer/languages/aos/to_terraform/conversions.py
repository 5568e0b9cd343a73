"""The changes of form that a mapping can ask for with `via`. Each may raise Lost."""

import re
from collections.abc import Callable
from functools import reduce

from designer.i18n import tr
from designer.languages.aos.checks.formats import network_of
from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.hcl import Call, Expression, For, Index, Operation, Symbol, Value, kind_of
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.model.values import converted
from designer.text import is_scalar, to_text

_ITEM = Symbol("item", "string")
_BUILT_IN_NAMESPACES = ("default", "kube-system", "kube-public", "kube-node-lease")
_DEFAULT_DELAY, _DEFAULT_TIMEOUT = 5, 10  # of a health check


def looked_up(value: Value, table: dict[str, Value]) -> Value:
    if isinstance(value, list):
        return [op.if_present(item, lambda case: looked_up(case, table)) for item in value]
    if kind_of(value) == "list":
        raise Untranslatable(
            tr("The items of this list must be written out, because the provider spells them otherwise.")
        )
    if isinstance(value, Expression):
        return Index((table, value), kind_of(next(iter(table.values()))))
    if to_text(value) not in table:
        raise Untranslatable(tr("The provider supports only these values here: {values}.", values=", ".join(table)))
    return table[to_text(value)]


def _on_text(known: Callable[[str], Value], unknown: Callable[[Value], Value]) -> Callable[[Value], Value]:
    return lambda value: known(text) if isinstance(text := op.as_text(value), str) else unknown(text)


def _replaced(text: Value, old: str, new: str) -> Value:
    return Call("replace", (text, old, new), "string")


def _hour_window(hour: Value) -> Value:
    """`03` is `03:00-04:00`."""
    if (known := converted(hour, "integer")) is not None:
        return f"{known:02}:00-{(known + 1) % 24:02}:00"
    following = Operation("%", (Operation("+", (hour, 1), "number"), 24), "number")
    return Call("format", ("%02d:00-%02d:00", hour, following), "string")


def _pairs(value: Value) -> Value:
    """A list of `{key, value}` as a map. A plain map stays."""
    if isinstance(value, Expression) or (isinstance(value, dict) and "key" not in value):
        return _texts(value)
    entries = op.as_list(value)
    if not all(isinstance(entry, dict) and {"key"} <= _given(entry) <= {"key", "value"} for entry in entries):
        raise Untranslatable(tr("The provider takes a key and a value for each entry, and nothing else."))
    return {op.as_text(entry["key"]): op.as_text(entry.get("value")) for entry in entries} or None


def _given(entry: dict[str, Value]) -> set[str]:
    return {key for key, value in entry.items() if value is not None}


def _texts(value: Value) -> Value:
    if is_scalar(value) or isinstance(value, list):
        raise Untranslatable(tr("The value is not a map."))
    return {key: op.as_text(item) for key, item in value.items()} or None if isinstance(value, dict) else value


def _new_namespaces(names: Value) -> Value:
    """Without those that every cluster has already."""
    if isinstance(names, list):
        return [name for name in names if name not in _BUILT_IN_NAMESPACES]
    is_built_in = Call("contains", (list(_BUILT_IN_NAMESPACES), _ITEM), "bool")
    return Call("compact", (For((_ITEM, op.as_list(names), op.choice(is_built_in, "", _ITEM))),), "list")


def _network(block: Value) -> Value:
    """A CIDR block without its host bits."""
    return Call("cidrsubnet", (block, 0, 0), "string")


def _substitution(pattern: str, replacement: str) -> Callable[[Value], Value]:
    """The pattern must mean the same to Python and to RE2. The replacement may hold $1."""
    return _on_text(
        lambda text: re.sub(pattern, replacement.replace("$", "\\"), text),
        lambda text: _replaced(text, f"/{pattern}/", replacement),
    )


def _on_items(change: Callable[[Value], Value]) -> Callable[[Value], Value]:
    def convert(items: Value) -> Value:
        if isinstance(items, list):
            return [op.if_present(item, change) for item in items]
        return For((_ITEM, items, change(_ITEM)))

    return convert


def _prefix(start: str) -> Callable[[Value], Value]:
    return lambda text: op.joined([start, text])


def _chain(*steps: Callable[[Value], Value]) -> Callable[[Value], Value]:
    return lambda value: reduce(op.if_present, steps, value)


def _not_empty(text: Value) -> Value:
    """Makes the plan fail on an empty text, which the provider would take for none."""
    return Call("coalesce", (text,), "string") if isinstance(text, Expression) else text


def _timeout_for(delay: Value) -> Value:
    """The default timeout of AOS, lowered to fit below `delay`."""
    if isinstance(delay, Expression):
        return Call("min", (_DEFAULT_TIMEOUT, Operation("+", (delay, -1), "number")), "number")
    return min(_DEFAULT_TIMEOUT, delay - 1)


def _delay_for(timeout: Value) -> Value:
    """The default delay of AOS, raised to fit above `timeout`."""
    if isinstance(timeout, Expression):
        return Call("max", (_DEFAULT_DELAY, Operation("+", (timeout, 1), "number")), "number")
    return max(_DEFAULT_DELAY, timeout + 1)


CONVERSIONS: dict[str, Callable[[Value], Value]] = {
    "base64": lambda text: Call("base64encode", (text,), "string"),
    "bucket_events": _on_items(_prefix("s3:")),
    "certain": op.as_certain,
    "cidr": _on_text(network_of, lambda text: _network(_replaced(text, "/^([0-9.]+)$/", "$1/32"))),
    "comma_list": _on_text(
        lambda text: text.replace(",", " ").split(), lambda text: Call("split", (",", _replaced(text, " ", "")), "list")
    ),
    "commas": _on_text(lambda text: text.replace(";", ","), lambda text: _replaced(text, ";", ",")),
    "delay_for": _delay_for,
    "directories": _on_items(_substitution("([^/])$", "$1/")),
    "hour_window": _hour_window,
    "json": lambda value: Call("jsonencode", (value,), "string"),
    "list": op.as_list,
    "lower": _on_text(str.lower, lambda text: Call("lower", (text,), "string")),
    "major_version": _substitution(r"^([5-9]\.[0-9]+|[0-9]{2})\..*", "$1"),
    "network": _on_text(network_of, _network),
    "new_namespaces": _new_namespaces,
    "node_name": _chain(_substitution("_+$", ""), _substitution("_", "-")),
    "not_empty": _not_empty,
    "one": op.as_one,
    "pairs": _pairs,
    "port_range": _substitution(":", "-"),
    "texts": _texts,
    "timeout_for": _timeout_for,
    "urls": _on_items(_chain(_prefix("http://"), _substitution("^http://([A-Za-z]+://)", "$1"))),
}
