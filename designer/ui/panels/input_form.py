"""The preview's form: a region and the inputs, as the cloud asks for them when it creates a stack."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from designer.i18n import tr
from designer.model.forms import Choice, InputInfo
from designer.model.pick_lists import Subject, UsedValues, pick_list
from designer.model.plan import NULL_TEXT
from designer.ui.background import IdleTimer
from designer.ui.forms.pick_list import PickList
from designer.ui.panels.preview_inputs import PreviewInputs
from designer.ui.theme import colours
from designer.ui.widgets import ElidedLabel, column, delete_later, label, tooltip

_BATCH_SIZE = 80  # rows


class InputForm(QWidget):
    """A line for each input, under the title of its group."""

    completed = Signal()  # every input has its line

    def __init__(self, typed: PreviewInputs, has_region: bool) -> None:
        super().__init__()
        self.lines: dict[str, QLineEdit] = {}
        self._problems: dict[str, QLabel] = {}
        self._inputs: list[InputInfo] = []
        self._typed = typed
        self._pending: deque[str | InputInfo] = deque()  # the titles and inputs that have no widgets yet
        self._batches: list[QWidget] = []
        self._batch_column = column(spacing=3)
        self._batch_timer = IdleTimer(self, 1, self._add_batch)
        picker, self.region = self._new_editor(tr("Region"), pick_list(Subject("region"), UsedValues()))
        self.region.setText(typed.region_text)
        self.region.textChanged.connect(typed.set_region)
        heading = label(tr("Region"), bold=True)
        self.setLayout(column(heading, picker, self._batch_column, None, margin=8))
        heading.setVisible(has_region)
        picker.setVisible(has_region)
        typed.replaced.connect(self._show_texts)

    def show_problem(self, name: str, message: str) -> None:
        """Shows a message under one input, and under no other."""
        for each, problem in self._problems.items():
            problem.setText(message if each == name else "")
            problem.setVisible(each == name)

    def show_inputs(self, inputs: list[InputInfo]) -> None:
        if inputs == self._inputs:
            return
        self._inputs = inputs
        self.lines, self._problems = {}, {}
        for batch in self._batches:
            delete_later(batch)
        self._batches = []
        groups: dict[str, list[InputInfo]] = {}
        for each in inputs:
            groups.setdefault(each.group, []).append(each)
        self._batch_timer.stop()
        self._pending.clear()
        for title, members in groups.items():
            self._pending.append(title)
            self._pending.extend(members)
        self._add_batch()

    def _add_batch(self) -> None:
        """Adds the next rows. Hundreds at once would freeze the window."""
        widgets: list[QWidget] = []
        for _ in range(min(_BATCH_SIZE, len(self._pending))):
            row = self._pending.popleft()
            if isinstance(row, str):
                widgets.append(label(row, bold=True, wrap=True))
            else:
                widgets += self._new_field(row)
        batch = QWidget()
        batch.setLayout(column(*widgets, spacing=3))
        self._batches.append(batch)
        self._batch_column.addWidget(batch)
        batch.show()  # now, so that its lines have their places
        if self._pending:
            self._batch_timer.start()
        else:
            self.completed.emit()

    def _new_field(self, info: InputInfo) -> list[QWidget]:
        editor, line = self._new_editor(info.name, info.choices)
        self._show_text(line, info)
        if info.is_secret:
            line.setEchoMode(QLineEdit.EchoMode.Password)
        line.textChanged.connect(partial(self._take_text, info))
        caption = ElidedLabel(f"{info.name} · {info.description}" if info.description else info.name)
        caption.setToolTip(tooltip(info.description))
        problem = label(colour=colours().error, wrap=True)
        problem.hide()
        self.lines[info.name], self._problems[info.name] = line, problem
        return [caption, editor, problem]

    def _show_texts(self) -> None:
        with QSignalBlocker(self.region):
            self.region.setText(self._typed.region_text)
        for info in self._inputs:
            if line := self.lines.get(info.name):
                self._show_text(line, info)

    def _show_text(self, line: QLineEdit, info: InputInfo) -> None:
        text = self._typed.texts.get(info.name)
        with QSignalBlocker(line):
            line.setText("" if text is None or text is NULL_TEXT else text)
        if text is NULL_TEXT:
            line.setPlaceholderText(tr("(set to null)"))
        elif text == "":
            line.setPlaceholderText(tr("(set to empty text)"))
        else:
            line.setPlaceholderText(info.default)

    def _take_text(self, info: InputInfo, text: str) -> None:
        self._typed.set_text(info.name, text)
        if line := self.lines.get(info.name):
            line.setPlaceholderText(info.default)

    def _new_editor(self, name: str, choices: Sequence[Choice]) -> tuple[QWidget, QLineEdit]:
        line = QLineEdit()
        line.setAccessibleName(name)
        editor: QWidget = line
        if choices:
            editor = picker = PickList(lambda: choices)
            picker.set_line(line)
            picker.chosen.connect(lambda choice: line.setText(choice.text))
            picker.setAccessibleName(name)
        return editor, line
