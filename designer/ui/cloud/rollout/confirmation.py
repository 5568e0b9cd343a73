"""The dialog that asks before a plan is applied."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from designer.cloud.wording import UNTRIED
from designer.i18n import tr
from designer.review.changes import wording
from designer.review.changes.records import Review
from designer.ui.cloud.rollout.planning import Planning
from designer.ui.cloud.widgets.text_box import TextBox
from designer.ui.cloud.widgets.zip_box import UNCHECKED
from designer.ui.theme import colours
from designer.ui.widgets import column, label, push_button, row

_WIDTH = 540  # pixels
_MAX_LINES = 8


class Confirmation(QDialog):
    """It has no default button, and Apply wakes up only once a double click is over."""

    def __init__(self, parent: QWidget, planning: Planning) -> None:
        super().__init__(parent)
        assert planning.plan
        (review, cost), draft, theme = planning.worded(), planning.request.draft, colours()
        self.setWindowTitle(tr("Apply the plan"))
        self._needed = draft.stack_name if planning.plan.destroys else ""
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("The stack's name"))
        self.losses = TextBox(tr("Losses"), _MAX_LINES)
        self.apply_button = push_button(tr("Apply and destroy") if self._needed else tr("Apply"), self.accept)
        self.cancel_button = push_button(tr("Cancel"), self.reject)
        question = tr("Apply the plan to the stack {stack} in {region}?", stack=draft.stack_name, region=draft.region)
        facts = [wording.summary(review.comparison), cost.summary, *([tr(UNCHECKED)] if draft.template_uri else [])]
        layout = column(
            label(question, bold=True, wrap=True), label("\n".join(facts), wrap=True), margin=16, spacing=10
        )
        if self._needed:
            self.losses.set_text("\n".join(_destroyed(review)))
            layout.addWidget(label(tr("It destroys resources, and that cannot be undone:"), theme.error, wrap=True))
            layout.addWidget(self.losses)
            layout.addWidget(label(tr("To go on, type the stack's name: {stack}", stack=self._needed), wrap=True))
            layout.addWidget(self.name)
        layout.addWidget(label(f"{tr('A deployment cannot be cancelled.')} {tr(UNTRIED)}", theme.muted, wrap=True))
        layout.addLayout(row(None, self.apply_button, self.cancel_button, spacing=8))
        self.setLayout(layout)
        self.resize(_WIDTH, layout.totalHeightForWidth(_WIDTH))
        self._is_awake = False
        self.name.textChanged.connect(self._enable)
        self._enable()
        (self.name if self._needed else self.cancel_button).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self._wake)

    def _wake(self) -> None:
        self._is_awake = True
        self._enable()

    def _enable(self) -> None:
        self.apply_button.setEnabled(self._is_awake and self.name.text().strip() == self._needed)


def _destroyed(review: Review) -> list[str]:
    """The losses, and then all else that is deleted or replaced."""
    losing = {loss.change.name for loss in review.losses}
    others = [each for each in review.comparison.changes if each.destroys and each.name not in losing]
    lines = [loss.message for loss in review.losses]
    lines += [f"{wording.action_word(each)}  {wording.change_name(each)}" for each in others]
    return lines or [tr("RFS counts deletions, but does not say what it deletes.")]
