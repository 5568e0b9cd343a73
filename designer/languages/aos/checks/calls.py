"""The shape and the placement of function calls."""

import re
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, Call, call_of
from designer.languages.aos.blueprint.placement import misplacement
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.choices import check_choices
from designer.languages.aos.checks.context import Scope, label
from designer.languages.aos.checks.spelling import advised
from designer.model.schema import UNSET
from designer.text import KeyPath, is_scalar

_MOST_OPERANDS = 10
_LIKE_A_FUNCTION = re.compile(r"(?i)(get|cond)[-_]?[a-z_]+|Fn::\w+|Ref")
_FOREIGN = ("get_property", "get_param", "get_resource", "get_attr", "get_artifact")


def check_untyped(scope: Scope, written: Any, path: KeyPath) -> None:
    """A value of which no schema is known: its calls, and what is left unset."""
    if isinstance(written, dict):
        if call := call_of(written):
            check_call(scope, call, path)
            check_choices(scope, call, path, None)
            scope.value(written, path, report_faults=True)
        elif not check_failed_call(scope, written, path, certain=False):
            for key, child in written.items():
                check_untyped(scope, child, (*path, key))
    elif isinstance(written, list):
        for index, item in enumerate(written):
            check_untyped(scope, item, (*path, index))
    elif written == UNSET:
        message = tr("{name} still reads unset. Fill it in, or ask for it with an input.", name=label(path))
        scope.report("unset-value", message, path, fixes.making_input(path) if path[2:3] == ("properties",) else None)


def check_call(scope: Scope, call: Call, path: KeyPath) -> None:
    """Also those inside it."""
    if call.name != "get_input" and (mistake := misplacement(call.name, path)):
        scope.report("function-placement", mistake[0], (*path, call.name), certain=mistake[1])
    if call.name in ("get_input", "get_reference") and isinstance(call.written, str):
        return
    if mistake := _shape_mistake(call):
        scope.report("function-shape", mistake[0], (*path, call.name), certain=mistake[1])
    for index, argument in enumerate(call.arguments):
        _check_argument(scope, argument, (*path, *call.path_of(index)))


def check_failed_call(scope: Scope, written: dict[str, Any], path: KeyPath, certain: bool) -> bool:
    """Whether the map was meant as a call. Where a map may stand anyway, that is not `certain`."""
    if len(written) != 1:
        name = next((key for key in written if key in FUNCTIONS and (certain or "_" in key)), "")
        if name:
            message = tr("A call is a map with one key. Move the keys beside {name} elsewhere.", name=name)
            scope.report("function-shape", message, (*path, name), certain=certain)
        return bool(name)
    name = next(iter(written))
    is_like = bool(_LIKE_A_FUNCTION.fullmatch(name))
    guess = scope.guess(name, "functions", FUNCTIONS) if is_like or certain else ""
    if not (guess or name in _FOREIGN or (is_like and certain)):
        return False
    advice = tr("The functions are: {names}.", names=", ".join(FUNCTIONS))
    message = advised(tr("AOS has no function {name}.", name=name), guess, advice)
    scope.report("unknown-function", message, (*path, name), fixes.respelling((*path, name), guess, True), certain)
    return True


def _check_argument(scope: Scope, written: Any, path: KeyPath) -> None:
    if call := call_of(written):
        check_call(scope, call, path)
    elif isinstance(written, list):
        for index, item in enumerate(written):
            _check_argument(scope, item, (*path, index))
    elif isinstance(written, dict) and not check_failed_call(scope, written, path, certain=False):
        for key, child in written.items():
            _check_argument(scope, child, (*path, key))


def _shape_mistake(call: Call) -> tuple[str, bool] | None:
    """With whether AOS is documented to refuse it."""
    function, count = FUNCTIONS[call.name], len(call.arguments)
    roles = ", ".join(function.arguments) + ", …" * bool(function.repeats)
    form = f"{call.name}: {roles if function.bare else f'[{roles}]'}"
    wrong = tr("This call does not have the form {form}.", form=form)
    least = 1 if call.name == "concat" else len(function.arguments)
    if count < least or (count > least and not function.repeats) or not (function.bare or call.is_wrapped):
        return wrong, call.name != "cond_and"
    if call.name in ("cond_not", "base64_encode") and call.is_wrapped:
        return wrong, call.name == "cond_not"
    if call.name in ("cond_and", "cond_or") and count > _MOST_OPERANDS:
        return tr("{name} takes at most 10 conditions. Nest the others.", name=call.name), call.name == "cond_or"
    for index, argument in enumerate(call.arguments):
        role = function.role(index)
        if call_of(argument):
            if role in ("input", "element"):
                return tr("{name} takes a name that is written out, not another call.", name=call.name), False
        elif not _suits(role, argument):
            return wrong, True
    return None


def _suits(role: str, literal: Any) -> bool:
    if role in ("then", "else"):
        return True
    if role in ("list", "variables"):
        return isinstance(literal, list if role == "list" else dict)
    return is_scalar(literal)
