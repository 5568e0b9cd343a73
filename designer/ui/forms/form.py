"""A scrolling column of fields, with the help of the one in focus below it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget

from designer.languages.aos.choices import help_for
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.forms.field import Field, Group
from designer.ui.theme import colours
from designer.ui.widgets import column, discard, label, scroll_area, tip

_HELP_LINES = 4


class Form(QWidget):
    def __init__(self, document: Document, above: Sequence[QWidget] = ()) -> None:
        """Tab leads through the widgets `above` into the fields."""
        super().__init__()
        self._above = above
        self._document = document
        self._subject: object = None
        self._groups: list[Group] = []
        self._filter = ""
        self._stops: list[QWidget] = []
        self._scroll = scroll_area()
        self.help = label(colour=colours().muted, wrap=True, scale=0.92)
        self.help.setMargin(6)
        self.help.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Always there, or the fields would move under the mouse as the focus does.
        self.help.setFixedHeight(_HELP_LINES * self.help.fontMetrics().lineSpacing() + 12)
        self.setLayout(column(self._scroll, self.help, spacing=0))
        document.draft_changed.connect(self._show_draft)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._explain)

    def show_subject(self, subject: object, make: Callable[[], list[Group]]) -> None:
        """The fields are made anew only for another `subject`."""
        sheet, focused = None, self._field_around(QApplication.focusWidget())
        if subject != self._subject:
            self._subject, self._groups = subject, make()
            sheet = QWidget()
            sheet.setLayout(column(*self._groups, None, margin=8, spacing=6))
        for group in self._groups:
            group.show_value()
        if sheet:
            self.help.clear()
            if old := self._scroll.takeWidget():
                discard(old)
            self._scroll.setWidget(sheet)
            if focused:  # a click on a field ends a rename, and that makes the fields anew
                for field in self.fields():
                    if field.slot.path[2:] == focused.slot.path[2:]:
                        field.focus_editor()
        self.narrow(self._filter)
        self._order_tabs()
        self._scroll.setEnabled(self._document.error is None)

    def fields(self) -> list[Field]:
        """At any depth, in the order shown."""

        def within(group: Group) -> list[Field]:
            return [
                each
                for top in group.fields
                for each in (top, *(within(top.editor) if isinstance(top.editor, Group) else ()))
            ]

        return [field for group in self._groups for field in within(group)]

    def field_at(self, path: KeyPath) -> Field | None:
        """The innermost that holds `path`."""
        holding = [field for field in self.fields() if path[: len(field.slot.path)] == field.slot.path]
        return holding[-1] if holding else None

    def scroll_to(self, path: KeyPath) -> None:
        if field := self.field_at(path):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._scroll.ensureWidgetVisible(field)

    def narrow(self, words: str) -> None:
        if not (words or self._filter):
            return
        self._filter = words
        matches = {
            field.slot.path[:4]
            for field in self.fields()
            if words.casefold() in f"{field.slot.title} {field.slot.spec.summary if field.slot.spec else ''}".casefold()
        }
        for group in self._groups:
            for field in group.fields:
                field.setVisible(field.slot.path[:4] in matches)

    def _show_draft(self, path: KeyPath) -> None:
        if self.isVisible() and (field := self.field_at(path)):
            field.refresh()

    def _field_around(self, widget: QWidget | None) -> Field | None:
        """The innermost field of this form that holds `widget`."""
        while widget and self.isAncestorOf(widget):
            if isinstance(widget, Field):
                return widget
            widget = widget.parentWidget()
        return None

    def _explain(self, old: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            field = self._field_around(focused)
            lines = help_for(field.slot.spec) if field and field.slot.spec else []
            self.help.setText("\n".join(lines) if len(lines) > 1 else "")  # a bare type is no help
            self.help.setToolTip(tip(*lines))

    def _order_tabs(self) -> None:
        """Fields come and go, so the order in which they were made is not the order in which they are shown."""
        stops = [stop for group in self._groups for stop in group.tab_stops()]
        if stops != self._stops:
            self._stops = stops
            for earlier, later in pairwise([*self._above, *stops]):
                QWidget.setTabOrder(earlier, later)
