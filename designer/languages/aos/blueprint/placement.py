"""Where each function may stand. The checks, the forms and completion all read this one table."""

from typing import NamedTuple

from designer.i18n import tr, translatable
from designer.languages.aos.blueprint.functions import FUNCTIONS
from designer.text import KeyPath

LOGIC = ("cond_eq", "cond_not", "cond_and", "cond_or")
_OF_ELEMENTS = ("get_attribute", "get_reference")


class _Ban(NamedTuple):
    functions: tuple[str, ...]
    sections: tuple[str, ...]
    message: str
    certain: bool = True  # whether AOS is documented to refuse it
    inside: KeyPath = ()  # the call round it, and the argument's index if only one is meant


_ONLY_IN_CONDITIONS = translatable(
    "{name} belongs in the conditions section. Define a condition there, and use its name."
)
_ONLY_IN_OUTPUTS = translatable("concat can hold {name} only in an output. Pass the value on its own.")
_ELEMENTS = ("node_templates", "policies")
_BANS = (  # the first that applies counts
    _Ban(LOGIC, (*_ELEMENTS, "outputs"), _ONLY_IN_CONDITIONS, certain=False, inside=("cond_if", 0)),
    _Ban(LOGIC, (*_ELEMENTS, "outputs"), _ONLY_IN_CONDITIONS),
    _Ban(
        (*_OF_ELEMENTS, "get_in_map"),
        ("conditions",),
        translatable("A condition cannot use {name}. Compare inputs and literal values."),
    ),
    _Ban(
        ("cond_if", "get_in_map"),
        ("policies",),
        translatable("{name} is not documented for policies. Use an input or a literal value."),
        certain=False,
    ),
    _Ban(("get_attribute",), _ELEMENTS, _ONLY_IN_OUTPUTS, inside=("concat",)),
    _Ban(("get_reference",), _ELEMENTS, _ONLY_IN_OUTPUTS, certain=False, inside=("concat",)),
)


def misplacement(function: str, path: KeyPath) -> tuple[str, bool] | None:
    """Why the function may not stand at `path`, and whether that is certain. None if it may."""
    for ban in _BANS:
        if function in ban.functions and path[0] in ban.sections and _is_inside(path, ban.inside):
            return tr(ban.message, name=function), ban.certain
    return None


def functions_for(path: KeyPath) -> list[str]:
    """The functions to offer for the value at `path`."""
    if path[0] == "conditions" and len(path) == 2:
        return list(LOGIC)
    return [name for name in FUNCTIONS if not misplacement(name, path)]


def _is_inside(path: KeyPath, call: KeyPath) -> bool:
    """An argument that is named by its index counts at any depth; otherwise only a direct one does."""
    if len(call) == 2:
        return any(path[index : index + 2] == call for index in range(len(path)))
    return not call or path[-2:-1] == call
