"""The buttons that open and close the panels."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from designer.i18n import tr, translatable
from designer.model.findings import Severity
from designer.ui.document import Document
from designer.ui.icons import icon, severity_icon
from designer.ui.panels.problems import problems_of, problems_title
from designer.ui.theme import colours
from designer.ui.window.workbench import PageName, Workbench

_BUTTONS: dict[PageName, tuple[str, str]] = {  # the command that shows the panel, and its icon
    "text": (translatable("Text"), "code-braces"),
    "traffic": (translatable("Traffic"), "transit-connection-variant"),
    "changes": (translatable("Changes"), "file-compare"),
    "problems": (translatable("Problems"), "check-circle"),
}


class PanelToggles(QObject):
    """Fills the end of the toolbar. The Problems button has the count, even with its panel closed.

    `commands` has the window's actions by title, and `run` runs a function as a command.
    """

    def __init__(
        self,
        workbench: Workbench,
        toolbar: QToolBar,
        commands: Mapping[str, QAction],
        run: Callable[[Callable[[], object]], None],
    ) -> None:
        super().__init__(workbench)
        self._workbench, self._run = workbench, run
        self._maximize = commands["Maximize the canvas"]
        self._maximize.setCheckable(True)
        workbench.maximize_button.setDefaultAction(self._maximize)
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(spacer)
        self._panels: dict[PageName, QAction] = {}
        for page, (title, icon_name) in _BUTTONS.items():
            action = self._panels[page] = self._action(tr(title), partial(workbench.toggle_panel, page))
            action.setIcon(icon(icon_name))
            action.setToolTip(commands[title].toolTip())
            toolbar.addAction(action)
            if isinstance(button := toolbar.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        workbench.panels_changed.connect(self._show_state)
        workbench.changed.connect(self._show_problems)

    def _action(self, title: str, toggle: Callable[[], object]) -> QAction:
        action = QAction(title, self, checkable=True)
        action.triggered.connect(lambda: self._run(toggle))
        return action

    def _show_state(self) -> None:
        self._maximize.setChecked(self._workbench.dock_layout.is_canvas_maximized)
        for page, action in self._panels.items():
            action.setChecked(self._workbench.shows_panel(page))

    def _show_problems(self) -> None:
        if not self._workbench.tabs.count():
            return
        document, action = self._workbench.workspace.document, self._panels["problems"]
        action.setText(problems_title(document))
        worst = _problems_icon(document)
        if worst.cacheKey() != action.icon().cacheKey():  # Qt lays the toolbar out again even for the same icon
            action.setIcon(worst)


def _problems_icon(document: Document) -> QIcon:
    """The icon of the worst problem, or a tick once the checks have found none."""
    severities = {finding.severity for finding in problems_of(document)}
    for severity in (Severity.ERROR, Severity.WARNING, Severity.INFO):
        if severity in severities:
            return severity_icon(severity)
    if document.checks.status.state == "done":
        return icon("check-circle", colours().green)
    return icon("progress-clock", colours().muted)
