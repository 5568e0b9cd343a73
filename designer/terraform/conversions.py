"""The changes of form that a mapping can ask for with `via`. Each may raise Lost."""

from collections.abc import Callable

from designer.plan.values import converted
from designer.syntax import is_scalar, spell
from designer.terraform import operations as op
from designer.terraform.hcl import Call, Expression, Index, Operation, Value, kind_of
from designer.terraform.operations import Lost
from designer.wording import tr


def looked_up(value: Value, table: dict[str, Value]) -> Value:
    if isinstance(value, list):
        return [op.if_present(item, lambda case: looked_up(case, table)) for item in value]
    if kind_of(value) == "list":
        raise Lost(tr("The items of this list must be written out, because the provider spells them otherwise."))
    if isinstance(value, Expression):
        return Index((table, value), kind_of(next(iter(table.values()))))
    if spell(value) not in table:
        raise Lost(tr("The provider supports only these values here: {values}.", values=", ".join(table)))
    return table[spell(value)]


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
        raise Lost(tr("The provider takes a key and a value for each entry, and nothing else."))
    return {op.as_text(entry["key"]): op.as_text(entry.get("value")) for entry in entries} or None


def _given(entry: dict[str, Value]) -> set[str]:
    return {key for key, value in entry.items() if value is not None}


def _texts(value: Value) -> Value:
    if is_scalar(value) or isinstance(value, list):
        raise Lost(tr("The value is not a map."))
    return {key: op.as_text(item) for key, item in value.items()} or None if isinstance(value, dict) else value


def _new_namespaces(names: Value) -> Value:
    """Every cluster has `default` already."""
    return [name for name in names if name != "default"] if isinstance(names, list) else names


CONVERSIONS: dict[str, Callable[[Value], Value]] = {
    "base64": lambda text: Call("base64encode", (text,), "string"),
    "certain": op.as_certain,
    "cidr": _on_text(
        lambda text: text if "/" in text else f"{text}/32", lambda text: _replaced(text, "/^([0-9.]+)$/", "$1/32")
    ),
    "comma_list": _on_text(
        lambda text: text.replace(",", " ").split(), lambda text: Call("split", (",", _replaced(text, " ", "")), "list")
    ),
    "commas": _on_text(lambda text: text.replace(";", ","), lambda text: _replaced(text, ";", ",")),
    "hour_window": _hour_window,
    "json": lambda value: Call("jsonencode", (value,), "string"),
    "list": op.as_list,
    "lower": _on_text(str.lower, lambda text: Call("lower", (text,), "string")),
    "new_namespaces": _new_namespaces,
    "one": op.as_one,
    "pairs": _pairs,
    "texts": _texts,
}
