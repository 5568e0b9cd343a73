"""The form that AOS shows at stack creation: a region, and the inputs grouped by their labels."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QSizePolicy, QWidget

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.model.regions import REGIONS
from designer.text import as_list, as_map, to_text
from designer.ui.theme import colours
from designer.ui.widgets import column, discard, label, tip


class StackForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, QLineEdit] = {}
        self._problems: dict[str, QLabel] = {}
        self._declared: object = None
        self._sheet = QWidget()
        picker, self._region = self._line(tr("Region"), list(REGIONS))
        self._column = column(label(tr("Region"), bold=True), picker, self._sheet, None, margin=8)
        self.setLayout(self._column)

    @property
    def region(self) -> str | None:
        return self._region.text().strip() or None

    def values(self) -> dict[str, str]:
        """A field left empty takes its default, or stays unknown."""
        return {name: line.text() for name, line in self.lines.items() if line.text()}

    def flag(self, name: str, message: str) -> None:
        for each, problem in self._problems.items():
            problem.setText(message)
            problem.setVisible(each == name)

    def show_inputs(self, blueprint: Blueprint) -> None:
        secrets = secrets_of(blueprint).inputs
        if self._declared == (blueprint.inputs, secrets):
            return
        self._declared, typed = (blueprint.inputs, secrets), self.values()
        self.lines, self._problems = {}, {}
        groups: dict[str, list[QWidget]] = {}
        for name, written in blueprint.inputs.items():
            spec = as_map(written)
            group = groups.setdefault(localized_part(to_text(spec.get("label"))) or tr("Inputs"), [])
            group += self._field(name, spec, name in secrets, typed.get(name, ""))
        discard(self._sheet)
        self._sheet = QWidget()
        self._sheet.setLayout(
            column(
                *(part for title, fields in groups.items() for part in (label(title, bold=True, wrap=True), *fields)),
                spacing=3,
            )
        )
        self._column.insertWidget(2, self._sheet)

    def _field(self, name: str, spec: dict[str, Any], is_secret: bool, text: str) -> list[QWidget]:
        listed = [to_text(value) for value in as_list(constraints_of(spec).get("valid_values"))]
        editor, line = self._line(
            name, [] if is_secret else ["true", "false"] if spec.get("type") == "boolean" else listed
        )
        line.setText(text)
        line.setEchoMode(QLineEdit.EchoMode.Password if is_secret else QLineEdit.EchoMode.Normal)
        line.setPlaceholderText("" if is_secret else to_text(spec.get("default")))
        about = localized_part(to_text(spec.get("description")))
        caption, problem = label(f"{name} · {about}" if about else name), label(colour=colours().error, wrap=True)
        caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        caption.setToolTip(tip(about))
        problem.hide()
        self.lines[name], self._problems[name] = line, problem
        return [caption, editor, problem]

    def _line(self, name: str, choices: list[str]) -> tuple[QWidget, QLineEdit]:
        line = QLineEdit()
        line.setAccessibleName(name)
        editor: QWidget = line
        if choices:
            editor = picker = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
            picker.setLineEdit(line)
            picker.addItems(choices)
            picker.setCurrentIndex(-1)
            picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        editor.setAccessibleName(name)
        line.textChanged.connect(self.edited)
        return editor, line
