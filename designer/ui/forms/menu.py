"""What a value can be turned into: a literal, an input, a link or any function."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import FUNCTIONS, SECTION_OF, Call, call_of
from designer.languages.aos.blueprint.placement import functions_for, misplacement
from designer.model.schema import UNSET
from designer.text import walk
from designer.ui.forms.slot import ABSENT, Slot
from designer.ui.icons import icon
from designer.ui.widgets import no_mnemonic

_MOST_LINKS = 15
_KEEPS_THE_VALUE = ("value", "then", "text", "list")


def fill_menu(menu: QMenu, slot: Slot) -> None:
    document, value = slot.document, slot.value
    document.flush()
    call = call_of(value)
    if slot.takes_functions:
        _add_sources(menu, slot, call)
        menu.addSeparator()
    for use in (use for use in document.blueprint.references() if slot.path in (use.site, use.path)):
        if use.name in document.blueprint.section(use.kind):
            title = no_mnemonic(tr("Go to {name}", name=use.name))
            menu.addAction(icon("arrow-right"), title, partial(document.reveal, (SECTION_OF[use.kind], use.name)))
    menu.addAction(icon("code-braces"), tr("Show in the text"), partial(document.reveal, slot.path))
    is_fixed = slot.path[-1] in FUNCTIONS or (slot.path[0] == "conditions" and len(slot.path) == 2)
    menu.addAction(icon("delete-outline"), tr("Remove"), slot.remove).setEnabled(value is not ABSENT and not is_fixed)


def blank_call(name: str, kept: Any = UNSET) -> dict[str, Any]:
    """The value that was there becomes an argument, if the function has a place for it."""
    function = FUNCTIONS[name]
    arguments: list[Any] = [
        {"variables": {}, "index": 0, "delimiter": ","}.get(role, UNSET) for role in function.arguments
    ]
    keeping = ("condition",) if name in ("cond_not", "cond_and", "cond_or") else _KEEPS_THE_VALUE
    if places := [index for index, role in enumerate(function.arguments) if role in keeping]:
        arguments[places[0]] = kept
    return {name: arguments[0] if function.bare else arguments}


def _add_sources(menu: QMenu, slot: Slot, call: Call | None) -> None:
    spec, value = slot.spec, slot.value
    if not isinstance(value, dict | list):
        menu.addAction(icon("import"), tr("Make it an input"), slot.make_input)
    if call and len(slot.path) > 2:
        menu.addAction(icon("form-textbox"), tr("Use a plain value"), partial(slot.write, UNSET))
    if spec and slot.takes_link:
        for name in slot.choices()[:_MOST_LINKS]:
            title = no_mnemonic(tr("Link to {name}", name=name))
            menu.addAction(icon("link-variant"), title, partial(slot.write, edits.link_value(spec, name)))
    menu.addSeparator()
    for name in functions_for(slot.path):
        action = menu.addAction(f"{name}\t{tr(FUNCTIONS[name].about)}", partial(_wrap, slot, name))
        action.setEnabled(not (call and _would_misplace(slot, call, name)))


def _would_misplace(slot: Slot, call: Call, name: str) -> bool:
    """Whether wrapping the `call` in the function `name` would put it where it may not stand."""
    wrapped = walk(blank_call(name, slot.value), slot.path)
    return any(misplacement(call.name, path) for path, value in wrapped if value is slot.value)


def _wrap(slot: Slot, name: str) -> None:
    slot.write(blank_call(name, UNSET if slot.value in (ABSENT, None) else slot.value))
