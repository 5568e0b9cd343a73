"""Checks one input's declaration and default."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint.keys import INPUT_TYPES
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext
from designer.languages.aos.checks.literals import conversion_problem
from designer.languages.aos.checks.references import check_dialect
from designer.languages.aos.checks.secrets import check_embedded_secrets
from designer.languages.aos.checks.sections import check_length, report_call
from designer.languages.aos.evaluation.constraints import OPERATORS, constraints_of, type_message, violations
from designer.languages.aos.evaluation.patterns import InvalidPattern, PatternTimeout
from designer.model.schema import UNSET
from designer.model.values import convert_scalar
from designer.rules.spelling import with_suggestion
from designer.text import KeyPath, is_scalar, scalar_text, to_text

_KEYS = ("type", "default", "description", "label", "constraints", "invisible", "immutable", "advanced", "required")
_TYPE_ABBREVIATIONS = {"int": "integer", "bool": "boolean", "str": "string"}
_OPERATORS = (*(name for name in OPERATORS if name != "invalid_values"), "regex")
_UNCONFIRMED_OPERATORS = ("min_length", "max_length", "invalid_values")  # AOS may not enforce these


def check_input(context: CheckContext, written: Any, path: KeyPath) -> None:
    context.depend_on(("input", str(path[1])))  # whether an input is secret depends on where it is used
    if not context.expect_map(written, path):
        return
    context.expect_keys(written, _KEYS, path)
    check_length(context, written, "description", 255, path)
    check_length(context, written, "label", 64, path)
    _check_type(context, written.get("type"), (*path, "type"))
    _check_constraints(context, written.get("constraints"), (*path, "constraints"))
    constraints = constraints_of(written)
    default = written.get("default")
    if written.get("type") == "enum" and "valid_values" not in constraints:
        context.report("input-declaration", tr("An enum needs the constraint valid_values. Add it."), (*path, "type"))
    if written.get("advanced") is True and default is None:
        context.report("input-declaration", tr("An advanced input needs a default. Add one."), (*path, "advanced"))
    pattern = constraints.get("regex")
    if is_scalar(pattern) and not _check_pattern(context, to_text(pattern), scalar_text(default), path):
        del constraints["regex"]
    if default is not None and not report_call(context, default, (*path, "default")):
        _check_secret_default(context, default, (*path, "default"))
        _check_default(context, to_text(written.get("type")), default, constraints, (*path, "default"))


def _check_type(context: CheckContext, declared: Any, path: KeyPath) -> None:
    if isinstance(declared, str) and declared.startswith(("HuaweiCloud.", "Cloud.")):
        check_dialect(context, declared, path)
    elif declared is not None and declared not in INPUT_TYPES:
        name = to_text(declared)
        suggestion = _TYPE_ABBREVIATIONS.get(name) or context.suggest(name, INPUT_TYPES, INPUT_TYPES)
        advice = tr("Expected one of: {keys}.", keys=", ".join(INPUT_TYPES))
        message = with_suggestion(tr("Unknown input type."), suggestion, advice)
        context.report("input-declaration", message, path, fixes.change_value(path, suggestion))


def _check_constraints(context: CheckContext, written: Any, path: KeyPath) -> None:
    """Checks constraints, which are written as one map or as a list of maps."""
    if isinstance(written, list):
        for index, item in enumerate(written):
            _check_constraint_map(context, item, (*path, index))
    else:
        _check_constraint_map(context, written, path)


def _check_constraint_map(context: CheckContext, written: Any, path: KeyPath) -> None:
    if not context.expect_map(written, path):
        return
    context.expect_keys(written, _OPERATORS, path)
    for name, operand in written.items():
        if name not in _OPERATORS:
            continue
        is_valid = is_scalar(operand) if name == "regex" else OPERATORS[name].accepts_operand(operand)
        if not is_valid:
            message = tr("The value of {name} is malformed, so the constraint is not checked.", name=name)
            context.report("input-declaration", message, (*path, name))


def _check_pattern(context: CheckContext, pattern: str, default: str, input_path: KeyPath) -> bool:
    """Checks a `regex` constraint, and returns whether it can be used."""
    path = (*input_path, "constraints", "regex")
    patterns = context.patterns
    try:
        if patterns.matches(pattern, default) and default and not patterns.matches(pattern, default, whole=True):
            message = tr("The pattern matches only part of the default, which AOS may reject. Make it match all of it.")
            context.report("invalid-default", message, (*input_path, "default"), certain=False)
    except PatternTimeout:
        context.report(
            "slow-pattern", tr("This pattern is too slow to match, so it is not checked. Simplify it."), path
        )
        return False
    except InvalidPattern:
        context.report("input-declaration", tr("This is not a valid regular expression."), path)
        return False
    return True


def _check_secret_default(context: CheckContext, default: Any, path: KeyPath) -> None:
    name = str(path[1])
    if name in context.secrets.passwords and default not in ("", UNSET):
        message = tr("Input {name} is a secret, but its default is stored in the file. Remove the default.", name=name)
        context.report("password-default", message, path, fixes.remove_value(tr("Remove the default"), path))
    else:
        check_embedded_secrets(context, default, path)


def _check_default(
    context: CheckContext, type_name: str, default: Any, constraints: dict[str, Any], path: KeyPath
) -> None:
    name = str(path[1])
    if name in context.input_values or (not is_scalar(default) and type_name not in INPUT_TYPES):
        return
    invalid = tr("The default of {name} is not valid.", name=name)
    certain = default != ""  # a blank default may only mean that the field starts empty
    typed = convert_scalar(default, type_name)
    if typed is None:
        context.report("invalid-default", f"{invalid} {type_message(type_name)}", path, certain=certain)
        return
    for operator, message in violations(typed, constraints, context.patterns, name in context.secrets.inputs):
        is_enforced = operator not in _UNCONFIRMED_OPERATORS
        context.report("invalid-default", f"{invalid} {message}", path, certain=certain and is_enforced)
    if type_name and (problem := conversion_problem(default, typed)):
        context.report(problem.rule, f"{name}: {problem.message}", path)
