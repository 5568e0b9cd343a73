"""Translates an input's constraints into `validation` blocks."""

from collections.abc import Callable, Iterator
from typing import Any

from designer.i18n import tr
from designer.languages.aos.evaluation.constraints import OPERATORS, constraints_of, type_message
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.equality import equals, try_number
from designer.languages.aos.to_terraform.hcl.tree import Block, Call, Operation, Operator, Symbol, Untranslatable, Value
from designer.languages.aos.to_terraform.re2 import to_re2
from designer.languages.aos.to_terraform.report import Report
from designer.model.secrets import MASK
from designer.model.values import convert_scalar
from designer.text import KeyPath, as_list, is_scalar, to_bool, to_text


def validation_blocks(
    variable: Symbol, declaration: dict[str, Any], path: KeyPath, is_secret: bool, report: Report
) -> Iterator[Block]:
    """The validations for an input's type, `required` and constraints. Reports constraints that have no equivalent."""
    if declaration.get("type") == "ip":
        is_address = Call("can", (Call("cidrhost", (op.concatenate([variable, "/32"]), 0)),))
        yield _validation(is_address, type_message("ip"))
    if declaration.get("type") == "integer" and variable.kind == "number":
        yield _validation(equals(Call("floor", (variable,), "number"), variable), type_message("integer"))
    if to_bool(declaration.get("required")) and variable.kind == "string":
        yield _validation(op.negate(equals(variable, "")), tr("It must not be empty."))
    for name, operand in constraints_of(declaration).items():
        try:
            yield _constraint_validation(variable, name, operand, is_secret)
        except Untranslatable as error:
            report.omit((*path, "constraints"), str(error))


def _constraint_validation(variable: Symbol, name: str, operand: Any, is_secret: bool) -> Block:
    if name == "regex" and is_scalar(operand):
        return _pattern_validation(variable, to_text(operand))
    if name not in _CONDITIONS or not OPERATORS[name].accepts_operand(operand):
        raise Untranslatable(tr("The constraint {name} is unknown or malformed.", name=name))
    if is_secret and name in ("equal", "valid_values"):
        raise Untranslatable(tr("The constraint {name} would write the secret into the template.", name=name))
    condition = _CONDITIONS[name](variable, operand)
    if isinstance(condition, bool):
        raise Untranslatable(tr("No value of the input's type meets the constraint {name}.", name=name))
    if is_secret and name == "invalid_values":
        operand_text = MASK
    else:
        separator = "–" if name == "in_range" else ", "
        operand_text = separator.join(map(to_text, as_list(operand) or [operand]))
    return _validation(condition, tr(OPERATORS[name].message, operand=operand_text))


def _pattern_validation(variable: Symbol, pattern: str) -> Block:
    re2_pattern = to_re2(pattern)
    if re2_pattern is None:
        raise Untranslatable(tr("Terraform's regular expressions cannot express this pattern."))
    matches = Call("can", (Call("regex", (re2_pattern, variable)),))
    return _validation(matches, tr("It must match the pattern {pattern}.", pattern=pattern))


def _validation(condition: Value, message: str) -> Block:
    return Block("validation", (), {"condition": condition, "error_message": message})


def _compare(value: Value, operator: Operator, bound: Any) -> Value:
    return Operation(operator, (value, convert_scalar(bound, "float")))


def _is_one_of(variable: Symbol, items: list[Any]) -> Value:
    if variable.kind in ("number", "bool"):
        typed = (convert_scalar(item, "float" if variable.kind == "number" else "boolean") for item in items)
        return _contains([item for item in typed if item is not None], variable)
    conditions = []
    if strings := [item for item in items if isinstance(item, str)]:
        conditions.append(_contains(strings, variable))
    if numbers := [convert_scalar(item, "float") for item in items if not isinstance(item, str | bool)]:
        conditions.append(_contains(numbers, try_number(variable)))
    conditions += [equals(variable, item) for item in items if isinstance(item, bool)]
    return op.any_of(conditions)


def _contains(items: list[Any], value: Value) -> Value:
    return Call("contains", (items, value), "bool")


def _length(variable: Symbol) -> Value:
    return Call("length", (variable if variable.kind == "list" else op.as_string(variable),), "number")


_CONDITIONS: dict[str, Callable[[Symbol, Any], Value]] = {
    "equal": equals,
    "valid_values": _is_one_of,
    "invalid_values": lambda variable, items: op.negate(_is_one_of(variable, items)),
    "in_range": lambda variable, ends: op.all_of(
        [_compare(variable, ">=", ends[0]), _compare(variable, "<=", ends[1])]
    ),
    "greater_than": lambda variable, bound: _compare(variable, ">", bound),
    "greater_or_equal": lambda variable, bound: _compare(variable, ">=", bound),
    "less_than": lambda variable, bound: _compare(variable, "<", bound),
    "less_or_equal": lambda variable, bound: _compare(variable, "<=", bound),
    "min_length": lambda variable, bound: _compare(_length(variable), ">=", bound),
    "max_length": lambda variable, bound: _compare(_length(variable), "<=", bound),
}
