"""The preview's form: a region and the inputs, as the cloud asks for them when it creates a stack."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QSizePolicy, QWidget

from designer.i18n import tr
from designer.model.forms import InputInfo
from designer.model.regions import REGIONS
from designer.ui.background import responsive
from designer.ui.theme import colours
from designer.ui.widgets import column, discard, label, tip


class InputForm(QWidget):
    """A line for each input, under the title of its group. What is typed here never reaches the template."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, QLineEdit] = {}
        self._problems: dict[str, QLabel] = {}
        self._inputs: list[InputInfo] = []
        self._content = QWidget()
        picker, self._region = self._new_editor(tr("Region"), REGIONS)
        self._column = column(label(tr("Region"), bold=True), picker, self._content, None, margin=8)
        self.setLayout(self._column)

    @property
    def region(self) -> str | None:
        return self._region.text().strip() or None

    def values(self) -> dict[str, str]:
        """The texts that were typed. An input that is left empty takes its default, or stays unknown."""
        return {name: line.text() for name, line in self.lines.items() if line.text()}

    def show_problem(self, name: str, message: str) -> None:
        """Shows a message under one input, and under no other."""
        for each, problem in self._problems.items():
            problem.setText(message if each == name else "")
            problem.setVisible(each == name)

    def show_inputs(self, inputs: list[InputInfo]) -> None:
        if inputs == self._inputs:
            return
        self._inputs, typed = inputs, self.values()
        self.lines, self._problems = {}, {}
        groups: dict[str, list[InputInfo]] = {}
        for each in inputs:
            groups.setdefault(each.group, []).append(each)
        content, layout = QWidget(), column(spacing=3)
        content.setLayout(layout)
        for title, members in groups.items():
            layout.addWidget(label(title, bold=True, wrap=True))
            for each in responsive(members):
                for widget in self._new_field(each, typed.get(each.name, "")):
                    layout.addWidget(widget)
        discard(self._content)
        self._content = content
        self._column.insertWidget(2, content)

    def _new_field(self, info: InputInfo, text: str) -> list[QWidget]:
        editor, line = self._new_editor(info.name, info.choices)
        line.setText(text)
        line.setPlaceholderText(info.default)
        if info.is_secret:
            line.setEchoMode(QLineEdit.EchoMode.Password)
        caption = label(f"{info.name} · {info.description}" if info.description else info.name)
        caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        caption.setToolTip(tip(info.description))
        problem = label(colour=colours().error, wrap=True)
        problem.hide()
        self.lines[info.name], self._problems[info.name] = line, problem
        return [caption, editor, problem]

    def _new_editor(self, name: str, choices: Sequence[str]) -> tuple[QWidget, QLineEdit]:
        line = QLineEdit()
        line.setAccessibleName(name)
        editor: QWidget = line
        if choices:
            editor = picker = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
            picker.setLineEdit(line)
            picker.addItems(choices)
            picker.setCurrentIndex(-1)
            picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            picker.setAccessibleName(name)
        line.textChanged.connect(self.edited)
        return editor, line
