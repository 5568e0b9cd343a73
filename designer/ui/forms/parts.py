"""The parts of a compound value, each with a slot of its own, and how one more is added."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from designer.i18n import tr, translatable
from designer.languages.aos import edits
from designer.languages.aos.blueprint import FUNCTIONS, call_of
from designer.model.schema import UNSET, Property
from designer.text import as_list, as_map
from designer.ui.forms.slot import Slot
from designer.ui.widgets import ask_name, no_mnemonic, open_under, passing_menu

Rows = list[tuple[str, Slot]]
Adder = tuple[str, Callable[[Slot, QWidget], object]]  # a button's title, and what it does
_ROLES = {
    "input": translatable("input"),
    "element": translatable("element"),
    "attribute": translatable("attribute"),
    "key": translatable("key"),
    "map": translatable("mapping"),
    "row": translatable("row"),
    "column": translatable("column"),
    "value": translatable("value"),
    "delimiter": translatable("delimiter"),
    "text": translatable("text"),
    "index": translatable("index"),
    "list": translatable("list"),
    "variables": translatable("variables"),
    "condition": translatable("condition"),
    "then": translatable("then"),
    "else": translatable("else"),
}


def all_properties(slot: Slot) -> Rows:
    """Required ones first, and last those that the schema lacks."""
    known = _schema(slot)
    names = [*sorted(known, key=lambda name: not known[name].expected), *as_map(slot.value)]
    return [(name, slot.child(name, spec=known.get(name))) for name in dict.fromkeys(names)]


def set_properties(slot: Slot) -> Rows:
    """Only those that the value needs or has, or that hold a draft, which keeps a form short."""
    return [
        (name, part)
        for name, part in all_properties(slot)
        if part.is_needed or name in as_map(slot.value) or slot.document.drafts.under(part.path)
    ]


def items(slot: Slot) -> Rows:
    role = "element" if slot.path[2:] == ("targets",) else "value" if slot.role else ""
    indexes = range(len(as_list(slot.value)))
    return [(f"#{index + 1}", slot.child(index, spec=slot.spec, role=role, is_item=True)) for index in indexes]


def arguments(slot: Slot) -> Rows:
    if (call := call_of(slot.value)) is None:
        return []
    rows = []
    for index in range(len(call.arguments)):
        role = FUNCTIONS[call.name].role(index) or "value"
        rows.append(
            (tr(_ROLES[role]), slot.child(*call.path_of(index), spec=slot.spec, role=role, is_item=slot.is_item))
        )
    return rows


def add_argument(slot: Slot, button: QWidget) -> None:
    if call := call_of(slot.value):
        slot.child(call.name, len(call.arguments)).write(UNSET)


def add_item(slot: Slot, button: QWidget) -> None:
    first = edits.first_value(slot.spec, str(slot.path[1]), as_item=True) if slot.spec and not slot.role else UNSET
    slot.child(len(as_list(slot.value))).write(first)


def start(slot: Slot, button: QWidget | None = None) -> None:
    if slot.spec:
        slot.write(edits.first_value(slot.spec, str(slot.path[1]), as_item=slot.is_item))


def add_unlisted(slot: Slot, button: QWidget) -> None:
    if (name := ask_name(button, tr("Add a property"))) and name not in as_map(slot.value):
        slot.child(name).write(UNSET)


def add_property(slot: Slot, button: QWidget) -> None:
    shown = dict(set_properties(slot))
    missing = [(name, part) for name, part in all_properties(slot) if name not in shown]
    if not missing:
        add_unlisted(slot, button)
        return
    menu = passing_menu(button)
    for name, part in missing:
        menu.addAction(f"{name}\t{no_mnemonic(part.spec.summary[:60]) if part.spec else ''}", partial(start, part))
    menu.addSeparator()
    menu.addAction(tr("Another…"), partial(add_unlisted, slot, button))
    open_under(menu, button)


def _schema(slot: Slot) -> dict[str, Property]:
    return slot.spec.datatype.properties if slot.spec and slot.spec.datatype and not slot.role else {}
