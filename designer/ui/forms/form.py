"""A form: a scrolling column of fields, above the help for the focused one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from designer.model.findings import Severity
from designer.model.key_paths import is_under
from designer.text import KeyPath
from designer.ui.account_lists import account_lists
from designer.ui.document import Document
from designer.ui.forms.field_widget import FieldWidget, GroupWidget
from designer.ui.forms.first_click import FirstClick
from designer.ui.forms.help_pane import HelpPane
from designer.ui.theme import colours
from designer.ui.widgets import column, label, layout_paused, scroll_area


class Form(QWidget):
    """The fields of one declaration at a time. Tab leads through the widgets `above` into them."""

    def __init__(self, document: Document, above: Sequence[QWidget] = ()) -> None:
        super().__init__()
        self._document, self._above = document, above
        self._declaration: KeyPath | None = None
        self._groups: list[GroupWidget] = []
        self._spare_groups: list[GroupWidget] = []
        self._filter = ""
        self._lists_all = False
        self._first_click = FirstClick(self)
        self._tab_stops: list[QWidget] = []
        self._column = column(None, margin=8, spacing=6)
        content = QWidget()
        content.setLayout(self._column)
        self._scroll = scroll_area()
        self._scroll.setWidget(content)
        self.help = HelpPane()
        self.help.grown.connect(self._keep_focus_in_view)
        self.notice = label(colour=colours().severity(Severity.WARNING), wrap=True, scale=0.92)
        self.notice.setMargin(6)
        self.notice.hide()
        self.setLayout(column(self.notice, self._scroll, self.help, spacing=0))
        document.draft_changed.connect(self._show_draft)
        account_lists().switched.connect(self._follow_account)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def show_declaration(self, declaration: KeyPath | None, lists_all: bool = False) -> None:
        """Shows or refreshes a declaration's fields. With `lists_all`, also its optional ones that are not set."""
        if declaration == self._declaration:
            self._show_groups(lists_all)
            return
        focused = QApplication.focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        field = self._field_around(focused)
        focused_key = field.key if field else None
        self._declaration = declaration
        for group in self._groups:
            group.unbind()
        self._scroll.verticalScrollBar().setValue(0)
        self._show_groups(lists_all)
        if had_focus:
            self._restore_focus(focused_key)
        self._show_help(self._field_around(QApplication.focusWidget()))

    def set_above(self, above: Sequence[QWidget]) -> None:
        self._above, self._tab_stops = above, []
        self._order_tabs()

    def fields(self) -> list[FieldWidget]:
        """The fields at any depth, in the order shown."""
        return [field for group in self._groups for field in _with_descendants(group.fields)]

    def field_at(self, path: KeyPath) -> FieldWidget | None:
        """The innermost field that holds `path`."""
        holders = [field for field in self.fields() if is_under(path, field.path)]
        return holders[-1] if holders else None

    def scroll_to(self, path: KeyPath) -> None:
        if field := self.field_at(path):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._scroll.ensureWidgetVisible(field)

    def set_filter(self, words: str) -> None:
        """Hides the top-level fields without `words` in a name or a description. A whole name finds only itself."""
        if not (words or self._filter):
            return
        self._filter, query = words, words.casefold()
        named = {field for field in self.fields() if field.name == words}
        matches = named or {field for field in self.fields() if query in field.search_text.casefold()}
        for group in self._groups:
            for field in group.fields:
                field.setVisible(not matches.isdisjoint(_with_descendants([field])))

    def _follow_account(self) -> None:
        if self.isVisible():
            self._show_groups(self._lists_all)

    def _show_groups(self, lists_all: bool) -> None:
        """Some fields, such as the default of a VPC's id, have a list only while someone is signed in."""
        self._lists_all = lists_all
        account_lists().read(lambda: self._show_fields(lists_all))

    def _show_fields(self, lists_all: bool) -> None:
        forms = self._document.model.forms
        fields = [] if self._declaration is None else self._document.forms.form(self._declaration)
        self.notice.setText(forms.notice(self._declaration) if self._declaration else "")
        self.notice.setVisible(bool(self.notice.text()))
        with layout_paused(self._column):
            self._set_group_count(len(fields))
            for group, field in zip(self._groups, fields, strict=True):
                group.show_field(field, lists_all)
                group.show()
            self.set_filter(self._filter)
            self._resize_content()
        # Widgets that were just shown ask for their paint late. The canvas paints the window before that.
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)
        self._order_tabs()
        self._scroll.setEnabled(self._document.error is None)

    def _resize_content(self) -> None:
        """Fits the content and the scroll bar to the fields at once. Qt would do so after painting, and paint again."""
        QApplication.sendEvent(self._scroll, QEvent(QEvent.Type.LayoutRequest))
        QApplication.sendPostedEvents(self._scroll, QEvent.Type.MetaCall)  # shows or hides the scroll bar

    def _set_group_count(self, count: int) -> None:
        groups = self._groups + self._spare_groups
        while len(groups) < count:
            groups.append(GroupWidget(self._document, is_nested=False))
            self._column.insertWidget(len(groups) - 1, groups[-1])
        self._groups, self._spare_groups = groups[:count], groups[count:]
        for group in self._spare_groups:
            group.hide()

    def _restore_focus(self, key: KeyPath | None) -> None:
        """Keeps the focus on the same field of the new declaration, as when a click on a field ends a rename."""
        holder = self._field_around(QApplication.focusWidget())
        wanted = next((field for field in self.fields() if field.key == key and field.isVisible()), None)
        if wanted is holder:
            return
        if wanted:
            wanted.focus_editor()
        else:
            self.setFocus()

    def _show_draft(self, path: KeyPath) -> None:
        widget = self.field_at(path) if self.isVisible() else None
        if widget and (field := self._document.forms.field(widget.path)):
            account_lists().read(lambda: widget.show_field(field))

    def _field_around(self, widget: QWidget | None) -> FieldWidget | None:
        """The innermost field of this form that holds `widget`."""
        while widget and self.isAncestorOf(widget):
            if isinstance(widget, FieldWidget):
                return widget
            widget = widget.parentWidget()
        return None

    def _follow_focus(self, old: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            self._show_help(self._field_around(focused))
            if self._declaration and self._document.forms.is_shared(self._declaration):
                self._first_click.watch(focused)

    def _show_help(self, field: FieldWidget | None) -> None:
        self.help.show_lines(field.help_lines if field else ())

    def _keep_focus_in_view(self) -> None:
        QApplication.sendEvent(self, QEvent(QEvent.Type.LayoutRequest))
        if (focused := QApplication.focusWidget()) and self._scroll.isAncestorOf(focused):
            self._scroll.ensureWidgetVisible(focused, 0, 8)

    def _order_tabs(self) -> None:
        """Makes Tab follow the order shown, and not the order in which the widgets were created."""
        stops = [stop for group in self._groups for stop in group.tab_stops()]
        if stops != self._tab_stops:
            self._tab_stops = stops
            for earlier, later in pairwise([*self._above, *stops]):
                QWidget.setTabOrder(earlier, later)


def _with_descendants(fields: Iterable[FieldWidget]) -> Iterator[FieldWidget]:
    for field in fields:
        yield field
        yield from _with_descendants(field.fields)
