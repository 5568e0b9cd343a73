"""One input: its declaration, and its default."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import Scope
from designer.languages.aos.checks.literals import conversion_problem
from designer.languages.aos.checks.references import check_dialect
from designer.languages.aos.checks.secrets import check_texts
from designer.languages.aos.checks.sections import check_length, check_no_calls
from designer.languages.aos.checks.spelling import advised
from designer.languages.aos.evaluation.constraints import OPERATORS, breaches, type_complaint
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.languages.aos.evaluation.patterns import BadPattern, TooSlow
from designer.model.schema import UNSET
from designer.model.values import converted
from designer.text import KeyPath, as_list, is_scalar, to_text

_KEYS = ("type", "default", "description", "label", "constraints", "invisible", "immutable", "advanced", "required")
_TYPES = ("string", "integer", "float", "boolean", "password", "secret", "enum", "ip")
_OPERATORS = (*(name for name in OPERATORS if name != "invalid_values"), "regex")
_UNCONFIRMED = ("min_length", "max_length", "invalid_values")


def check_input(scope: Scope, written: Any, path: KeyPath) -> None:
    if not scope.expect(dict, written, path):
        return
    scope.expect_keys(written, _KEYS, path)
    check_length(scope, written, "description", 255, path)
    check_length(scope, written, "label", 64, path)
    constraints, default = constraints_of(written), written.get("default")
    _check_type(scope, written.get("type"), (*path, "type"))
    _check_constraints(scope, written.get("constraints"), (*path, "constraints"))
    if written.get("type") == "enum" and "valid_values" not in constraints:
        scope.report("input-declaration", tr("An enum needs the constraint valid_values. Add it."), (*path, "type"))
    if written.get("advanced") is True and default is None:
        scope.report("input-declaration", tr("An advanced input needs a default. Add one."), (*path, "advanced"))
    if is_scalar(pattern := constraints.get("regex")) and not _check_pattern(scope, to_text(pattern), default, path):
        del constraints["regex"]
    if default is not None and not check_no_calls(scope, default, (*path, "default")):
        _check_default(scope, to_text(written.get("type")), default, constraints, (*path, "default"))


def _check_type(scope: Scope, kind: Any, path: KeyPath) -> None:
    if isinstance(kind, str) and kind.startswith(("HuaweiCloud.", "Cloud.")):
        check_dialect(scope, kind, path)
    elif kind is not None and kind not in _TYPES:
        guess = {"int": "integer", "bool": "boolean", "str": "string"}.get(to_text(kind))
        guess = guess or scope.guess(to_text(kind), _TYPES, _TYPES)
        message = advised(tr("AOS documents no such type of input."), guess, tr("Use: {keys}.", keys=", ".join(_TYPES)))
        scope.report("input-declaration", message, path, fixes.respelling(path, guess))


def _check_constraints(scope: Scope, written: Any, path: KeyPath) -> None:
    parts = [((*path, index), part) for index, part in enumerate(as_list(written))]
    for at, part in parts if isinstance(written, list) else [(path, written)]:
        if scope.expect(dict, part, at):
            scope.expect_keys(part, _OPERATORS, at)
            for name, operand in part.items():
                if name in _OPERATORS and not (OPERATORS[name].takes if name in OPERATORS else is_scalar)(operand):
                    message = tr("The operand of {name} is malformed, so the constraint is not checked.", name=name)
                    scope.report("input-declaration", message, (*at, name))


def _check_pattern(scope: Scope, pattern: str, default: Any, path: KeyPath) -> bool:
    """Whether it can be tried."""
    at, text = (*path, "constraints", "regex"), to_text(default) if is_scalar(default) else ""
    try:
        if scope.patterns.finds(pattern, text) and text and not scope.patterns.finds(pattern, text, whole=True):
            message = tr("The pattern matches only a part of the default, which AOS may refuse. Match all of it.")
            scope.report("invalid-default", message, (*path, "default"), certain=False)
    except TooSlow:
        scope.report("slow-pattern", tr("This pattern takes too long to try, so it is not checked. Simplify it."), at)
    except BadPattern:
        scope.report("input-declaration", tr("This is not a valid regular expression."), at)
    else:
        return True
    return False


def _check_default(scope: Scope, kind: str, default: Any, constraints: dict[str, Any], path: KeyPath) -> None:
    name = str(path[1])
    if name in scope.secrets.passwords and default not in ("", UNSET):
        message = tr("The input {name} is a secret, and its default is written in the file. Remove the default.")
        fix = fixes.removing(tr("Remove the default"), path)
        scope.report("password-default", message.format(name=name), path, fix)
    else:
        check_texts(scope, default, path)
    if name in (scope.given or ()) or (not is_scalar(default) and kind not in _TYPES):
        return
    lead, typed = tr("The default of {name} is not valid.", name=name), converted(default, kind)
    certain = default != ""  # a blank default may only mean that the field starts empty
    if typed is None:
        scope.report("invalid-default", f"{lead} {type_complaint(kind)}", path, certain=certain)
        return
    for operator, complaint in breaches(typed, constraints, scope.patterns, name in scope.secrets.inputs):
        scope.report("invalid-default", f"{lead} {complaint}", path, certain=certain and operator not in _UNCONFIRMED)
    if kind and (problem := conversion_problem(default, typed)):
        scope.report(problem.rule, f"{name}: {problem.complaint}", path)
