"""One value of a form: its name, its editor, its problems and its menu. Fields nest to any depth."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QToolButton, QWidget

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, call_of
from designer.languages.aos.choices import help_for
from designer.model.schema import UNSET
from designer.ui.forms import parts
from designer.ui.forms.menu import fill_menu
from designer.ui.forms.scalars import Choice, Fragment, Line, Paragraph
from designer.ui.forms.slot import ABSENT, NAMING_ROLES, Slot
from designer.ui.theme import colours
from designer.ui.widgets import column, discard, label, open_under, passing_menu, row, set_colour, tip, tool_button


class Field(QWidget):
    def __init__(self, title: str, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.editor: Editor | None = None
        self._kind = ""
        is_required = bool(slot.spec and slot.spec.required is True and not (slot.role or slot.is_item))
        self._title = label(f"{title} *" if is_required else title)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._function = label(colour=colours().purple)
        self._problem: QLabel | None = None
        self.menu_button = tool_button("dots-horizontal", tr("Options for {name}", name=title), self._open_menu)
        self.menu_button.setFixedSize(22, 18)
        self._header = row(self._title, self._function, self.menu_button)
        self._header.setStretch(0, 1)
        self.input_button = self._add_input_button()
        self._column = column(self._header, spacing=1)
        self.setLayout(self._column)
        if slot.spec and not slot.role:
            self.setToolTip(tip(*help_for(slot.spec)))

    def refresh(self) -> None:
        value = self.slot.value
        kind, make = _editor_for(self.slot, value)
        if kind != self._kind or self.editor is None:
            self._replace_editor(make())
            self._kind = kind
        call = call_of(value)
        self._function.setText(call.name if call else "")
        if self.input_button:
            self.input_button.setVisible(not isinstance(value, dict | list) and not isinstance(self.editor, Group))
        if self.editor:
            self.editor.show_value(_only_argument(self.slot).value if kind.startswith("only") else value)
        self._show_problem()

    def _add_input_button(self) -> QWidget | None:
        slot = self.slot
        if not slot.takes_functions or slot.role in NAMING_ROLES:
            return None
        button = tool_button("import", tr("Make it an input"), slot.make_input)
        button.setFixedSize(22, 18)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._header.insertWidget(2, button)
        return button

    def _replace_editor(self, editor: "Editor") -> None:
        old, self.editor = self.editor, editor
        self._column.insertWidget(1, editor)
        if old:
            editor.show()  # the layout would show it later, and until then it could not take keys
            if old.hasFocus():
                editor.setFocus()
            discard(old)

    def _show_problem(self) -> None:
        """A nested field shows its own problems."""
        slot, theme = self.slot, colours()
        nested = [child.slot.path for child in self.editor.fields] if isinstance(self.editor, Group) else []
        findings = [
            each
            for each in slot.document.findings_under(slot.path)
            if not any(each.path[: len(path)] == path for path in nested)
        ]
        is_unset = slot.value == UNSET
        set_colour(self._title, theme.error if is_unset else theme.muted if slot.value is ABSENT else theme.text)
        if is_unset:
            self._function.setText(UNSET)
        set_colour(self._function, theme.error if is_unset else theme.purple)
        drafts = [] if isinstance(self.editor, Group) else slot.document.drafts.under(slot.path)
        objection = drafts[0].problem if drafts else ""
        message = objection or ("" if is_unset else "\n".join(each.message for each in findings[:3]))
        if message and self._problem is None:
            self._problem = label(wrap=True, scale=0.92)
            self._column.addWidget(self._problem)
        if self._problem:
            self._problem.setText(message)
            self._problem.setVisible(bool(message))
            set_colour(self._problem, theme.severity(findings[0].severity if findings and not objection else "error"))

    @property
    def problem(self) -> str:
        return self._problem.text() if self._problem else ""

    def _open_menu(self) -> None:
        menu = passing_menu(self)
        fill_menu(menu, self.slot)
        for action in menu.actions():
            action.triggered.connect(self.focus_editor)  # after the action's own work, and before the next key
        open_under(menu, self.menu_button)

    def focus_editor(self) -> None:
        if isinstance(self.editor, Group) and self.editor.fields:
            self.editor.fields[0].focus_editor()
        elif self.editor:
            self.editor.setFocus()
            if isinstance(self.editor, Line):
                self.editor.end(False)


class Group(QFrame):
    """Fields for the parts of a value. A field stays as long as its slot does, and keeps the focus with it."""

    def __init__(
        self, slot: Slot, rows: Callable[[Slot], parts.Rows], adder: parts.Adder | None = None, is_nested: bool = True
    ) -> None:
        super().__init__()
        self._slot, self._rows = slot, rows
        self._fields: dict[tuple[Any, ...], Field] = {}
        self._column = column(spacing=5)
        self.setLayout(self._column)
        if is_nested:
            self._column.setContentsMargins(12, 2, 0, 2)
        self._is_nested = is_nested
        self.add_button: QToolButton | None = (
            tool_button("plus", adder[0], lambda: adder[1](slot, self.add_button or self), with_text=True)
            if adder
            else None
        )
        if self.add_button:
            self.add_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # which then passes to what it adds
            self._column.addWidget(self.add_button, alignment=Qt.AlignmentFlag.AlignLeft)

    @property
    def fields(self) -> list[Field]:
        return list(self._fields.values())

    def show_value(self, value: Any = None) -> None:
        rows = {_identity(slot): (title, slot) for title, slot in self._rows(self._slot)}
        old = self._fields
        for gone in old.keys() - rows.keys():
            discard(old[gone])
        self._fields = {key: old.get(key) or Field(*rows[key]) for key in rows}
        for index, (key, field) in enumerate(self._fields.items()):
            field.refresh()
            if key not in old:
                self._column.insertWidget(index, field)
                if self.add_button and self.window().focusWidget() is self.add_button:
                    field.show()
                    field.focus_editor()

    def tab_stops(self) -> Iterator[QWidget]:
        for field in self.fields:
            if isinstance(field.editor, Group):
                yield from (field.menu_button, *field.editor.tab_stops())
            elif field.editor:
                yield from (field.editor, field.menu_button)
        if self.add_button:
            yield self.add_button

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_nested and self._fields:
            with QPainter(self) as painter:
                painter.fillRect(2, 2, 2, self.height() - 4, QColor(colours().border))


Editor = Line | Choice | Paragraph | Group


def _identity(slot: Slot) -> tuple[Any, ...]:
    spec = slot.spec
    return slot.path, slot.role, spec and (spec.type, spec.is_secret)


def _only_argument(slot: Slot) -> Slot:
    return parts.arguments(slot)[0][1]


def _editor_for(slot: Slot, value: Any) -> tuple[str, Callable[[], Editor]]:
    """A name for the kind of editor that the value needs, and how to make it."""
    spec = None if slot.role else slot.spec
    is_empty = value in (ABSENT, None, UNSET)
    if (draft := slot.document.drafts.get(slot.path)) and draft.kind == "code":
        return "fragment", lambda: Fragment(slot)
    if call := call_of(value):
        if call.name in ("get_input", "get_reference") and isinstance(call.written, str):
            return f"only {call.name}", lambda: Choice(_only_argument(slot))
        adder = (tr("Add an argument"), parts.add_argument) if FUNCTIONS[call.name].repeats else None
        return call.name, lambda: Group(slot, parts.arguments, adder)
    is_free_form = spec.type == "dict" if spec else not (slot.role or is_empty)
    if is_free_form and not slot.is_list and (is_empty or isinstance(value, dict | list)):
        return "fragment", lambda: Fragment(slot)
    if isinstance(value, list) or (is_empty and slot.is_list and not slot.takes_link):
        return "list", lambda: Group(slot, parts.items, (tr("Add an item"), parts.add_item))
    if isinstance(value, dict):
        return "record", lambda: Group(slot, parts.set_properties, (tr("Add a property"), parts.add_property))
    if is_empty and spec and spec.datatype:
        return "absent", lambda: Group(slot, lambda _: [], (tr("Set"), parts.start))
    is_script = slot.spec and slot.spec.multiline and slot.role in ("", "text")
    if is_script or (isinstance(value, str) and "\n" in value):
        return "paragraph", lambda: Paragraph(slot)
    if slot.role in NAMING_ROLES or slot.takes_link or slot.choices():
        return "choice", lambda: Choice(slot)
    return "line", lambda: Line(slot)
