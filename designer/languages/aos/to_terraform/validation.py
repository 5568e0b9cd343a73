"""An input's constraints as `validation` blocks."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from designer.i18n import tr
from designer.languages.aos.evaluation.constraints import OPERATORS, type_complaint
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.languages.aos.evaluation.patterns import BadPattern, Patterns, TooSlow
from designer.languages.aos.to_terraform.hcl import Block, Call, Operation, Symbol, Value
from designer.languages.aos.to_terraform.operations import (
    all_of,
    any_of,
    as_text,
    equality,
    joined,
    negation,
    number_if_any,
)
from designer.languages.aos.to_terraform.report import Report
from designer.model.secrets import MASK
from designer.model.values import converted
from designer.text import KeyPath, as_list, is_scalar, to_text, truth_of

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_RE2_ESCAPE = re.compile(r"[^A-Za-z1-9\x80-\U0010ffff]|[AbBdDfnpPrsStvwWxz]")
_CLASS = re.compile(r"\[\^?\]?[^\]]*\]")
_BEYOND_RE2 = re.compile(r"\(\?(?!P<|[ims]*[:)])|[*+?}]\+|\{,|\{(?:[0-9]+,)?(?!1000[,}])[0-9]{4}")


def _compared(operator: str) -> Callable[[Value, Any], Value]:
    return lambda value, bound: Operation(operator, (value, converted(bound, "float")))


def _among(value: Symbol, items: list[Any]) -> Value:
    if value.kind in ("number", "bool"):
        typed = (converted(item, "float" if value.kind == "number" else "boolean") for item in items)
        return _contains([item for item in typed if item is not None], value)
    texts = [item for item in items if isinstance(item, str)]
    truths = [item for item in items if isinstance(item, bool)]
    numbers = [converted(item, "float") for item in items if not isinstance(item, str | bool)]
    tests = [bool(texts) and _contains(texts, value), bool(numbers) and _contains(numbers, number_if_any(value))]
    return any_of([*tests, *(equality(value, truth) for truth in truths)])


def _contains(items: list[Any], value: Value) -> Value:
    return Call("contains", (items, value), "bool")


def _length(value: Symbol) -> Value:
    return Call("length", (value if value.kind == "list" else as_text(value),), "number")


_at_least, _at_most = _compared(">="), _compared("<=")
_CONDITIONS: dict[str, Callable[[Symbol, Any], Value]] = {
    "equal": equality,
    "valid_values": _among,
    "invalid_values": lambda value, items: negation(_among(value, items)),
    "in_range": lambda value, ends: all_of([_at_least(value, ends[0]), _at_most(value, ends[1])]),
    "greater_than": _compared(">"),
    "greater_or_equal": _at_least,
    "less_than": _compared("<"),
    "less_or_equal": _at_most,
    "min_length": lambda value, least: _at_least(_length(value), least),
    "max_length": lambda value, most: _at_most(_length(value), most),
}


def validations(
    variable: Symbol, declaration: dict[str, Any], path: KeyPath, is_secret: bool, report: Report
) -> Iterator[Block]:
    if declaration.get("type") == "ip":
        is_address = Call("can", (Call("cidrhost", (joined([variable, "/32"]), 0)),))
        yield _validation(is_address, type_complaint("ip"))
    if declaration.get("type") == "integer" and variable.kind == "number":
        yield _validation(equality(Call("floor", (variable,), "number"), variable), type_complaint("integer"))
    if truth_of(declaration.get("required")) and variable.kind == "string":
        yield _validation(negation(equality(variable, "")), tr("It must not be empty."))
    for name, operand in constraints_of(declaration).items():
        at = (*path, "constraints")
        if name == "regex" and is_scalar(operand):
            if (pattern := _for_re2(to_text(operand))) is None:
                report.omit(at, tr("Terraform's regular expressions cannot express this pattern."))
            else:
                matches = Call("can", (Call("regex", (pattern, variable)),))
                yield _validation(matches, tr("It must match the pattern {pattern}.", pattern=to_text(operand)))
        elif name not in _CONDITIONS or not OPERATORS[name].takes(operand):
            report.omit(at, tr("The constraint {name} is unknown or malformed.", name=name))
        elif is_secret and name in ("equal", "valid_values"):
            report.omit(at, tr("The constraint {name} would write the secret into the template.", name=name))
        elif not isinstance(condition := _CONDITIONS[name](variable, operand), bool):
            words = ("–" if name == "in_range" else ", ").join(map(to_text, as_list(operand) or [operand]))
            hidden = is_secret and name == "invalid_values"
            yield _validation(condition, tr(OPERATORS[name].complaint, operand=MASK if hidden else words))
        else:
            report.omit(at, tr("No value of the input's type meets the constraint {name}.", name=name))


def _validation(condition: Value, message: str) -> Block:
    return Block("validation", (), {"condition": condition, "error_message": message})


def _for_re2(pattern: str) -> str | None:
    """Terraform's dialect lacks look-around and back-references. Given one, it would refuse every value."""
    try:
        Patterns().finds(pattern, "")
    except (BadPattern, TooSlow):
        return None
    respelled = {"Z": "z"} | {code: f"x{{{code[1:]}}}" for code in _ESCAPE.findall(pattern) if len(code) > 1}
    pattern = _ESCAPE.sub(lambda found: "\\" + respelled.get(found[1], found[1]), pattern)
    skeleton = _CLASS.sub("_", _ESCAPE.sub("_", re.sub(r"\\[xpP]\{\w+\}", "_", pattern)))
    is_known = all(map(_RE2_ESCAPE.fullmatch, _ESCAPE.findall(pattern))) and not _BEYOND_RE2.search(skeleton)
    return pattern if is_known else None
