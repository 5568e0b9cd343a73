"""Quick fixes. The edits are imported only when a fix is applied, so that `aos-designer check` starts quickly."""

import re
from typing import TYPE_CHECKING

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.locations import Locations, without_range
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.config.references import dotted
from designer.model.findings import Edit
from designer.model.secrets import is_secret_name
from designer.text import KeyPath, Splice

if TYPE_CHECKING:
    from designer.languages.terraform.edits.change import Change

_ABOUT_A_KEY = ("unknown-property", "unknown-key")


def fix_for(problem: Problem, configuration: Configuration, locations: Locations) -> Edit | None:
    rule, path, (wrong, right) = problem.rule, problem.path, problem.correction
    title = tr("Change to {word}", word=right.lstrip("]."))
    if right and rule in _ABOUT_A_KEY:
        return Edit(title, _rename_argument, (path, right))
    if right and rule == "unknown-type":
        return Edit(title, _retype, (path, right))
    if right and rule == "missing-property":
        return Edit(tr("Make it a variable"), _make_variable, ((*path, right), False))
    found = locations.find(path) if len(path) > 1 else None
    if found is None or not isinstance(attribute := found[1], syntax.Attribute):
        return None
    if right:
        start = locations.span_of(path).start - found[0].origin - attribute.value_start
        places = list(re.compile(rf"{re.escape(wrong)}(?![\w-])").finditer(attribute.code.text, max(start, 0)))
        if len(places) == 1 or (places and path != without_range(path)):
            splice = Splice(attribute.value_start + places[0].start(), attribute.value_start + places[0].end(), right)
            return Edit(title, _replace, (path, splice))
    elif rule == "unknown-input" and (traversal := locations.traversal_at(path)):
        name = str(traversal.steps[0])
        return Edit(tr("Declare the variable {name}", name=name), _declare_variable, (path, name))
    elif rule == "subnet-outside-vpc" and isinstance(attribute.code.root, syntax.Literal):
        from designer.intents.renumbering import renumbering_fix

        return renumbering_fix(str(path[0]))
    elif rule == "password-default":
        return Edit(tr("Remove the default"), _remove_value, (path,))
    elif (
        rule == "literal-password"
        and isinstance(attribute.code.root, syntax.Literal)
        and _is_secret(configuration, path)
    ):
        return Edit(tr("Make it a sensitive variable"), _make_variable, (path, True))
    return None


def _is_secret(configuration: Configuration, path: KeyPath) -> bool:
    """Whether all of a value is the secret. Of a script that only holds one, the rest must not be dropped."""
    declaration, name = configuration.items[str(path[0])].declaration, dotted(path[1:])
    if declaration.type and name in declaration.type.secret_arguments:
        return True
    return is_secret_name(declaration.name if declaration.kind == "local" else str(path[-1]))


def _replace(change: "Change", path: KeyPath, splice: Splice) -> None:
    found = change.locations.find(path)
    assert found
    change.editor(found[0].file).splice(found[0].origin, change.item(path[0]).declaration, [splice])


def _rename_argument(change: "Change", path: KeyPath, name: str) -> None:
    body, steps = change.site(change.item(path[0]), path[1:])
    body.rename(steps, name)


def _retype(change: "Change", path: KeyPath, type_name: str) -> None:
    from designer.languages.terraform.edits.renaming import retype

    retype(change, change.item(path[0]), type_name)


def _make_variable(change: "Change", path: KeyPath, is_secret: bool) -> None:
    from designer.languages.terraform.edits.variables import make_variable

    make_variable(change, path, is_secret)


def _declare_variable(change: "Change", path: KeyPath, name: str) -> None:
    from designer.languages.terraform.edits.variables import declare

    declare(change, change.item(path[0]).node, "variable", name)


def _remove_value(change: "Change", path: KeyPath) -> None:
    change.remove(change.item(path[0]), path[1:])
