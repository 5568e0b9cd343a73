"""The actions of a field: turning its value into a literal, an input, a link or a call, and adding to it."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import FUNCTIONS, SECTION_OF, Blueprint, call_of
from designer.languages.aos.blueprint.labels import last_key
from designer.languages.aos.blueprint.placement import functions_for, misplacement
from designer.languages.aos.forms.site import ABSENT, ValueSite
from designer.model.findings import Edit
from designer.model.forms import Action, Menu, NamePrompt
from designer.model.schema import UNSET
from designer.text import KeyPath, as_map, dig, walk

_MAX_LINKS = 15
_MAX_SUMMARY = 60  # characters
_VALUE_ROLES = ("value", "then", "text", "list")  # the arguments that can take the value that a new call wraps


def setter(title: str, path: KeyPath, value: Any, icon: str = "", detail: str = "") -> Action:
    """An action that writes a value."""
    return Action(title, Edit(_set_title(path), edits.set_value, (path, value)), path, icon=icon, detail=detail)


def make_input(site: ValueSite) -> Action:
    title = tr("Make it an input")
    return Action(title, Edit(title, edits.make_input, (site.path,)), site.path, icon="import")


def value_menu(site: ValueSite) -> Menu:
    """The menu of a field's options button."""
    general = [
        *_definitions(site),
        Action(tr("Show in the text"), reveals=site.path, icon="code-braces", opens_text=True),
        _removal(site),
    ]
    if not site.takes_functions:
        return [general]
    return [_sources(site), [_function(site, name) for name in functions_for(site.path)], general]


def property_menu(record: ValueSite, missing: list[ValueSite]) -> Menu:
    """The menu of a record's add button: its `missing` properties, and one that the schema lacks."""
    known = []
    for site in missing:
        summary = site.schema.summary[:_MAX_SUMMARY] if site.schema else ""
        known.append(setter(str(site.path[-1]), site.path, site.initial_value(as_item=False), detail=summary))
    title = tr("Add a property")
    return [known, [Action(tr("Other…"), Edit(title, _add_property, (record.path,)), prompt=NamePrompt(title))]]


def _sources(site: ValueSite) -> list[Action]:
    sources = []
    if not site.is_collection:
        sources.append(make_input(site))
    if call_of(site.value) and len(site.path) > 2:
        sources.append(setter(tr("Use a plain value"), site.path, UNSET, icon="form-textbox"))
    if site.schema and site.takes_link:
        for name in site.choices()[:_MAX_LINKS]:
            link = edits.link_value(site.schema, name)
            sources.append(setter(tr("Link to {name}", name=name), site.path, link, icon="link-variant"))
    return sources


def _function(site: ValueSite, name: str) -> Action:
    edit = Edit(_set_title(site.path), _wrap, (site.path, name))
    return Action(name, edit, site.path, detail=tr(FUNCTIONS[name].about), is_enabled=not _would_misplace(site, name))


def _definitions(site: ValueSite) -> list[Action]:
    return [
        Action(tr("Go to {name}", name=use.name), reveals=(SECTION_OF[use.kind], use.name), icon="arrow-right")
        for use in site.blueprint.references()
        if site.path in (use.site, use.path) and use.name in site.blueprint.section(use.kind)
    ]


def _removal(site: ValueSite) -> Action:
    path = site.path
    is_fixed = path[-1] in FUNCTIONS or (path[0] == "conditions" and len(path) == 2)
    edit = Edit(tr("Remove {name}", name=last_key(path)), edits.remove_value, (path,))
    is_enabled = site.value is not ABSENT and not is_fixed
    return Action(tr("Remove"), edit, path, icon="delete-outline", is_enabled=is_enabled, removes=True)


def _would_misplace(site: ValueSite, name: str) -> bool:
    """Whether wrapping the value in the function `name` would put a call where it is not allowed."""
    call = call_of(site.value)
    if call is None:
        return False
    wrapped = walk(_new_call(name, site.value), site.path)
    return any(misplacement(call.name, path) for path, value in wrapped if value is site.value)


def _new_call(name: str, wrapped: Any) -> dict[str, Any]:
    """A call with blank arguments. The `wrapped` value becomes one of them, if the function has a place for it."""
    function = FUNCTIONS[name]
    blanks: dict[str, Any] = {"variables": {}, "index": 0, "delimiter": ","}
    arguments = [blanks.get(role, UNSET) for role in function.arguments]
    for index, role in enumerate(function.arguments):
        if role in _VALUE_ROLES or (role == "condition" and function.is_logic):
            arguments[index] = wrapped
            break
    return {name: arguments[0] if function.bare else arguments}


def _wrap(blueprint: Blueprint, path: KeyPath, name: str) -> Blueprint:
    value = dig(blueprint.data, path)
    return edits.set_value(blueprint, path, _new_call(name, UNSET if value is None else value))


def _add_property(blueprint: Blueprint, record: KeyPath, name: str) -> Blueprint:
    if name in as_map(dig(blueprint.data, record)):
        return blueprint
    return edits.set_value(blueprint, (*record, name), UNSET)


def _set_title(path: KeyPath) -> str:
    return tr("Set {name}", name=last_key(path))
