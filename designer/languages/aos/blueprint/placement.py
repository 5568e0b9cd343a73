"""Applies the functions' placement rules to a path, for the checks, the forms and completion."""

from designer.i18n import tr
from designer.languages.aos.blueprint.functions import FUNCTIONS, Restriction
from designer.text import KeyPath


def misplacement(function: str, path: KeyPath) -> tuple[str, bool] | None:
    """Why the function may not be used at `path`, and whether that is certain. None if it may."""
    for restriction in FUNCTIONS[function].restrictions:
        if _applies(restriction, path):
            return tr(restriction.message, name=function), restriction.certain
    return None


def functions_for(path: KeyPath) -> list[str]:
    """The functions to offer for the value at `path`."""
    if path[0] == "conditions" and len(path) == 2:
        return [name for name, function in FUNCTIONS.items() if function.is_logic]
    return [name for name in FUNCTIONS if not misplacement(name, path)]


def _applies(restriction: Restriction, path: KeyPath) -> bool:
    """Whether `path` is the restricted place. A numbered argument counts at any depth, any other only directly."""
    if path[0] not in restriction.sections:
        return False
    inside = restriction.inside
    if len(inside) == 2:
        return any(path[index : index + 2] == inside for index in range(len(path)))
    return not inside or path[-2:-1] == inside
