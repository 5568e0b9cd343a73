"""The widgets of a field and of a group of fields, which nest to any depth.

Creating a widget costs ten times as much as showing another value in it, so they are reused.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from designer.i18n import tr
from designer.model.environments import environment_at, likely_to_change
from designer.model.findings import Severity
from designer.model.forms import EditorKind, Field, FieldState
from designer.model.key_paths import is_under
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.forms.actions import dispatch_to_field, open_menu, open_picker, run_action
from designer.ui.forms.editors import ChoiceEditor, CodeEditor, LineEditor, MultilineEditor
from designer.ui.forms.field_title import FieldTitle
from designer.ui.theme import colours
from designer.ui.widgets import (
    column,
    delete_later,
    escape_mnemonics,
    label,
    layout_paused,
    row,
    set_colour,
    tool_button,
    tooltip,
)

_MAX_FINDINGS = 3  # shown under one field
_MAX_MENU_ENTRIES = 24
_MAX_SPARES = 60  # hidden widgets that one group keeps


class _Header(NamedTuple):
    """What a field shows above its editor."""

    title: str = ""
    label: str = ""
    is_required: bool = False
    state: FieldState | None = None
    tag: str = ""
    help_lines: Sequence[str] = ()
    input_title: str | None = None


class FieldWidget(QWidget):
    """One field: its title, its buttons, its editor and its problems."""

    def __init__(self, document: Document, kind: EditorKind) -> None:
        super().__init__()
        self._document = document
        self.path: KeyPath = ()
        self.key: KeyPath = ()
        self._text_path: KeyPath = ()
        self.name = self.search_text = self.result = ""
        self.kind = kind
        self.editor = _new_editor(document, kind)
        self._editors = {kind: self.editor}  # all but one are hidden
        self._header = _Header()
        self._problem: tuple[str, Severity] = "", Severity.ERROR
        self.title, self._tag = FieldTitle(), label(scale=0.88)
        self._result_label: QLabel | None = None
        self._problem_label: QLabel | None = None
        self.menu_button = tool_button("dots-horizontal", "", lambda: self._dispatch(self._open_menu))
        self.input_button = tool_button("import", "", lambda: self._dispatch(self._make_input))
        for button in self.menu_button, self.input_button:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from editor to editor
            button.setFixedSize(22, 18)
        header = row(self.title, self._tag, self.input_button, self.menu_button)
        header.setStretch(0, 1)
        self._column = column(header, self.editor, spacing=1)
        self.setLayout(self._column)

    @property
    def problem(self) -> str:
        return self._problem[0]

    @property
    def help_lines(self) -> Sequence[str]:
        return self._header.help_lines

    @property
    def fields(self) -> list["FieldWidget"]:
        """The fields directly inside it."""
        return self.editor.fields if isinstance(self.editor, GroupWidget) else []

    def show_field(self, field: Field, lists_all: bool = False) -> None:
        draft = self._document.drafts.get(field.path)
        if draft and draft.kind == "code":
            field = field.as_code()
        self.path, self.key, self._text_path = field.path, field.key, field.text_path
        self.name, self.search_text = field.name, f"{field.name} {field.label} {field.description}"
        with layout_paused(self._column):
            self._show_header(field)
            if field.editor == self.kind:
                self._show_value(field, lists_all)
            else:
                self._switch_editor(field, lists_all)
            self._show_result(field.result)
            self._show_problem(field)

    def unbind(self) -> None:
        self.editor.unbind()

    def focus_editor(self) -> None:
        if self.fields:
            self._first_to_edit().focus_editor()
            return
        self.editor.setFocus()
        line = self.editor.lineEdit() if isinstance(self.editor, ChoiceEditor) else self.editor
        if isinstance(line, LineEditor) and environment_at(self.path) is not None:
            line.selectAll()  # so that typing replaces the copy of another environment's value
        elif isinstance(self.editor, LineEditor):
            self.editor.end(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.open_menu_by_key()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Applies the typed value first, so that Tab reaches a field that it has made necessary."""
        if self.kind != "group":
            self._document.apply_draft(self._text_path)
        return super().focusNextPrevChild(forwards)

    def open_menu_by_key(self) -> None:
        """Opens its menu, which then also leads to that of the group around it, as a group has no editor."""
        self._dispatch(partial(self._open_menu, with_outer=True))

    def _first_to_edit(self) -> "FieldWidget":
        """Its first field. Of environments, the first that lacks a value, or else the one that is likely to change."""
        by_name = {name: each for each in self.fields if (name := environment_at(each.path)) is not None}
        if not by_name:
            return self.fields[0]
        missing = (each for each in self.fields if each._header.state == "missing")
        return next(missing, by_name[likely_to_change(list(by_name))])

    def _show_header(self, field: Field) -> None:
        old, action = self._header, field.input_action
        input_title = action.title if action else ""
        new = self._header = _Header(
            field.title, field.label, field.is_required, field.state, field.tag, field.help_lines, input_title
        )
        if new == old:
            return
        theme = colours()
        colour = {"set": theme.text, "absent": theme.muted, "missing": theme.error}[field.state]
        key = "" if new.title.casefold() == new.label.casefold() else new.title
        self.title.show_title(f"{new.label} *" if new.is_required else new.label, key, colour)
        self._tag.setText(new.tag)
        if new.title != old.title:
            options = tr("Options for {name}", name=new.title)
            self.menu_button.setAccessibleName(options)
            self.menu_button.setToolTip(tooltip(f"{options} (Alt+Enter)"))
        if new.state != old.state:
            set_colour(self._tag, theme.error if field.state == "missing" else theme.purple)
        if (new.title, new.help_lines) != (old.title, old.help_lines):
            self.setToolTip(tooltip(key, *new.help_lines))  # the title may have had no room for the key
        if new.input_title != old.input_title:
            self.input_button.setVisible(action is not None)
            self.input_button.setAccessibleName(action.title if action else "")
            self.input_button.setToolTip(tooltip(action.title) if action else "")

    def _show_value(self, field: Field, lists_all: bool) -> None:
        if isinstance(self.editor, GroupWidget):
            self.editor.show_field(field, lists_all and not field.add_title)  # or else its add button offers the rest
        else:
            self.editor.show_field(field)

    def _show_result(self, result: str) -> None:
        if result == self.result:
            return
        self.result = result
        if self._result_label is None:
            self._result_label = label(colour=colours().muted, wrap=True, scale=0.92)
            self._result_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._result_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._column.insertWidget(len(self._editors) + 1, self._result_label)
        self._result_label.setText(result)
        self._result_label.setToolTip(tooltip(result))  # a long address cannot wrap
        self._result_label.setVisible(bool(result))

    def _switch_editor(self, field: Field, lists_all: bool) -> None:
        old = self.editor
        old.unbind()
        self.kind = field.editor
        if self.kind not in self._editors:
            self._editors[self.kind] = _new_editor(self._document, self.kind)
            self._column.insertWidget(1, self._editors[self.kind])
        self.editor = self._editors[self.kind]
        self._show_value(field, lists_all)
        self.editor.show()
        if old.hasFocus():
            self.editor.setFocus()
        old.hide()

    def _show_problem(self, field: Field) -> None:
        problem = self._find_problem(field)
        if problem == self._problem:
            return
        message, severity = self._problem = problem
        if self._problem_label is None:
            self._problem_label = label(wrap=True, scale=0.92)
            self._problem_label.setMinimumWidth(1)  # or a long word would push every menu button out of sight
            self._column.addWidget(self._problem_label)
        self._problem_label.setText(message)
        self._problem_label.setVisible(bool(message))
        set_colour(self._problem_label, colours().severity(severity))

    def _find_problem(self, field: Field) -> tuple[str, Severity]:
        """Why its draft was refused, or else the findings that no nested field shows."""
        if self.kind != "group":
            for draft in self._document.drafts.under(field.path):
                if draft.problem:
                    return draft.problem, Severity.ERROR
        findings = [
            finding
            for finding in self._document.findings_under(field.path)
            if not any(is_under(finding.path, child.path) for child in self.fields)
        ]
        if not findings or field.state == "missing":  # the header says so
            return "", Severity.ERROR
        return "\n".join(finding.message for finding in findings[:_MAX_FINDINGS]), findings[0].severity

    def _dispatch(self, handler: Callable[[Field], None]) -> None:
        dispatch_to_field(self._document, self.path, handler)

    def _make_input(self, field: Field) -> None:
        if field.input_action:
            run_action(self._document, field.input_action, self)

    def _open_menu(self, field: Field, with_outer: bool = False) -> None:
        path = field.path

        def take_focus() -> None:
            if self.path == path and self.isVisible():  # the action may have removed the field, or left its element
                self.focus_editor()

        menu = open_menu(self._document, field.menu(), self.menu_button)
        for entry in menu.actions():
            entry.triggered.connect(take_focus)  # after the action's own work, and before the next key
        group = self.parentWidget()
        if with_outer and group and isinstance(outer := group.parentWidget(), FieldWidget):
            menu.addSeparator()
            menu.addAction(escape_mnemonics(outer.menu_button.accessibleName()), outer.open_menu_by_key)


class GroupWidget(QWidget):
    """The child fields of a group, and its add button. Widgets that it does not need stay hidden, as spares."""

    def __init__(self, document: Document, is_nested: bool = True) -> None:
        super().__init__()
        self._document, self._is_nested = document, is_nested
        self._path: KeyPath | None = None
        self.fields: list[FieldWidget] = []
        self._spares: list[FieldWidget] = []
        self.add_button: QToolButton = tool_button("plus", "", self._dispatch_add, with_text=True)
        self.add_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # which then passes to the field that it adds
        self._add_title = ""
        self._column = column(spacing=5)
        self._column.addWidget(self.add_button, alignment=Qt.AlignmentFlag.AlignLeft)
        if is_nested:
            self._column.setContentsMargins(12, 2, 0, 2)
        self.setLayout(self._column)
        self.add_button.hide()

    def show_field(self, field: Field, lists_all: bool = False) -> None:
        children = field.children()
        if not lists_all and field.add_title:
            children = [child for child in children if child.is_listed or self._document.drafts.under(child.path)]
        is_adding = self._path == field.path and self.window().focusWidget() is self.add_button
        old_keys = {widget.key for widget in self.fields}
        self._path = field.path
        with layout_paused(self._column):
            self._show_children(children, lists_all)
            self._show_add_button(field.add_title)
        if is_adding:
            for widget in self.fields:
                if widget.key not in old_keys:
                    widget.focus_editor()
                    if isinstance(widget.editor, LineEditor):
                        widget.editor.selectAll()  # so that typing replaces its start value

    def unbind(self) -> None:
        self._path = None
        for widget in self.fields:
            widget.unbind()

    def tab_stops(self) -> Iterator[QWidget]:
        for widget in self.fields:
            if isinstance(widget.editor, GroupWidget):
                yield from widget.editor.tab_stops()
            else:
                yield widget.editor
        if self._add_title:
            yield self.add_button

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_nested and self.fields:
            with QPainter(self) as painter:
                painter.fillRect(2, 2, 2, self.height() - 4, QColor(colours().border))

    def _show_children(self, children: Sequence[Field], lists_all: bool) -> None:
        if [widget.key for widget in self.fields] == [child.key for child in children]:
            for widget, child in zip(self.fields, children, strict=True):
                widget.show_field(child, lists_all)
            return
        shown = set(self.fields)
        self._assign_widgets(children)
        for widget in shown.intersection(self._spares):
            widget.hide()
        for widget, child in zip(self.fields, children, strict=True):
            widget.show_field(child, lists_all)
        self._order_widgets()
        for widget in self.fields:
            widget.show()
        while len(self._spares) > _MAX_SPARES:
            delete_later(self._spares.pop())
        self.update()

    def _assign_widgets(self, children: Sequence[Field]) -> None:
        """Gives each child the widget that last had its key, or else a spare with its kind of editor, or a new one."""
        available = [*self._spares, *self.fields]
        by_key = {widget.key: widget for widget in available}
        matches = [by_key.get(child.key) for child in children]
        matched = set(matches)
        self._spares = [widget for widget in available if widget not in matched]
        for widget in self.fields:
            if widget not in matched:
                widget.unbind()
        focused = self.focusWidget()
        for widget in self._spares:
            if focused and widget.isAncestorOf(focused):
                widget.hide()  # the focus must not stay in it when it shows another field
        self.fields = [
            widget or self._take_spare(child.editor) for widget, child in zip(matches, children, strict=True)
        ]

    def _take_spare(self, kind: EditorKind) -> FieldWidget:
        for index, widget in enumerate(self._spares):
            if widget.kind == kind:
                return self._spares.pop(index)
        return FieldWidget(self._document, kind)

    def _order_widgets(self) -> None:
        """Puts the fields in order in the layout. It moves few of them, since hidden spares may lie between."""
        previous = -1
        for widget in self.fields:
            index = self._column.indexOf(widget)
            if index < 0:
                index = previous + 1
                self._column.insertWidget(index, widget)
            elif index < previous:
                self._column.removeWidget(widget)
                index = previous
                self._column.insertWidget(index, widget)
            previous = index

    def _show_add_button(self, title: str) -> None:
        if title != self._add_title:
            self._add_title = title
            self.add_button.setText(escape_mnemonics(title))
            self.add_button.setToolTip(tooltip(title))
            self.add_button.setAccessibleName(title)
            self.add_button.setVisible(bool(title))

    def _dispatch_add(self) -> None:
        if self._path is not None:
            dispatch_to_field(self._document, self._path, self._add)

    def _add(self, field: Field) -> None:
        menu = field.add_menu()
        if sum(map(len, menu)) > 1:  # a child that holds a draft is listed already
            drafts = self._document.drafts
            menu = [
                [each for each in section if not (each.replaces and drafts.under(each.replaces))] for section in menu
            ]
        actions = [action for section in menu for action in section]
        if len(actions) == 1:
            run_action(self._document, actions[0], self)
        elif len(actions) > _MAX_MENU_ENTRIES:
            open_picker(self._document, field.add_title, actions, self.add_button)
        elif actions:
            open_menu(self._document, menu, self.add_button)


def _new_editor(document: Document, kind: EditorKind) -> LineEditor | ChoiceEditor | MultilineEditor | GroupWidget:
    match kind:
        case "line":
            return LineEditor(document)
        case "choice":
            return ChoiceEditor(document)
        case "text":
            return MultilineEditor(document)
        case "script" | "code":
            return CodeEditor(document)
        case "group":
            return GroupWidget(document)
