"""The selected element's form. With nothing selected, the blueprint's own description."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.model.schema import Property
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.forms import parts
from designer.ui.forms.binding import name_binding
from designer.ui.forms.field import Group
from designer.ui.forms.form import Form
from designer.ui.forms.slot import Slot
from designer.ui.icons import element_icon
from designer.ui.panels.panel import Panel
from designer.ui.theme import colours
from designer.ui.widgets import SharedUndo, column, label, row, search_box, tip


class Properties(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.filter = search_box(tr("Filter properties"))
        self.name, self._icon, self._type = QLineEdit(), QLabel(), label(colour=colours().muted, wrap=True)
        self.name.setAccessibleName(tr("Name"))
        self.name.setStyleSheet("font-weight: bold")
        SharedUndo(self.name)
        self.show_all = QCheckBox(tr("Show all"))
        self.show_all.setToolTip(tip(tr("Also list the optional properties that are not set.")))
        self.show_all.setStyleSheet(f"::indicator:unchecked {{ border: 1px solid {colours().muted} }}")
        self.form = Form(document, above=(self.name, self.filter, self.show_all))
        self._element: Element | None = None
        self._shown: object = None  # all that the form depends on
        self._hint = label(colour=colours().muted, wrap=True)
        self._hint.setMargin(8)
        self._header = QWidget()
        self._header.setLayout(
            column(
                row(self._icon, self.name, spacing=6), self._type, row(self.filter, self.show_all, spacing=8), margin=8
            )
        )
        self.setLayout(column(self._hint, self._header, self.form, spacing=0))
        self.setFocusProxy(self.name)
        self.filter.textChanged.connect(self._narrow)
        self.show_all.toggled.connect(self.invalidate)
        self.name.textEdited.connect(self._update_name)
        self.name.editingFinished.connect(self._rename)
        document.draft_changed.connect(self._show_name)
        document.selection_changed.connect(self.invalidate)
        document.revealed.connect(self._reveal)

    def refresh(self) -> None:
        document, count = self.document, len(self.document.selection)
        before, element = self._element, document.blueprint.elements[document.selection[0]] if count == 1 else None
        self._element = element
        self._header.setVisible(element is not None)
        self._hint.setVisible(element is None)
        if element is None:
            self._hint.setText(
                tr("{count} elements are selected.", count=count)
                if count
                else tr("Select an element to see its properties.")
            )
            self.filter.clear()
            self.form.show_subject("blueprint", self._blueprint_groups)
            return
        self._show_name()
        if before is None or (before.path, before.type_name) != (element.path, element.type_name):
            self._icon.setPixmap(element_icon(element.type).pixmap(20))
            self._type.setText(f"{element.type.title} · {element.type.key}" if element.type else element.type_name)
            self._type.setToolTip(tip(element.type.summary if element.type else ""))
        shown = element, document.findings_under(element.path), document.error, self._lists_all
        if before and shown == self._shown:
            return
        self._shown = shown
        self.form.show_subject((element.path, element.type), lambda: self._groups(element))

    def _groups(self, element: Element) -> list[Group]:
        whole = Slot(self.document, element.path)
        properties = whole.child("properties", spec=Property("properties", datatype=element.type))
        adder = tr("Add a property"), parts.add_property
        about = tr("The element is created only if this condition holds.")
        rows = [(tr("condition"), whole.child("condition", role="condition", spec=Property("condition", about=about)))]
        if element.is_policy:
            rows.insert(0, ("targets", whole.child("targets", spec=Property("targets", list=True, required=True))))
        return [Group(properties, self._rows, adder, is_nested=False), Group(whole, lambda _: rows, is_nested=False)]

    @property
    def _lists_all(self) -> bool:
        return self.show_all.isChecked() or bool(self.filter.text())

    def _rows(self, slot: Slot) -> parts.Rows:
        return parts.all_properties(slot) if self._lists_all else parts.set_properties(slot)

    def _narrow(self, words: str) -> None:
        self.invalidate()
        self.form.narrow(words)

    def _blueprint_groups(self) -> list[Group]:
        slot = Slot(self.document, ("description",), Property("description", multiline=True))
        return [Group(slot, lambda _: [(tr("The blueprint's description"), slot)], is_nested=False)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._element and self.name.hasFocus():
            self.document.discard_draft(self._element.path)
        else:
            super().keyPressEvent(event)

    def _show_name(self) -> None:
        if self._element:
            name_binding(self.document, self._element).show_in(self.name)

    def _update_name(self) -> None:
        if self._element:
            name_binding(self.document, self._element).update(self.name.text())

    def _rename(self) -> None:
        if self._element:
            self.document.apply_draft(self._element.path)

    def _reveal(self, path: KeyPath) -> None:
        if len(path) > 2:
            self.filter.clear()
            self.form.scroll_to(path)
