"""The two pages of a document's Changes panel: the comparison with a baseline, and the plan or deployment."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from designer.diagram import Layout
from designer.ui.document import Storage
from designer.ui.panels.preview_inputs import PreviewInputs

if TYPE_CHECKING:  # these are imported on first use, for a quick start
    from designer.review.changes.records import Review
    from designer.ui.changes.choice import BaselineChoice
    from designer.ui.changes.panel import Changes
    from designer.ui.changes.review_panel import ReviewPanel
    from designer.ui.cloud.rollout.panel import RolloutPanel
    from designer.ui.cloud.rollout.rollout import Rollout
    from designer.ui.run_marks import RunMarks


class ChangesPages(QObject):
    """Makes each page on first use, and knows which one shows and what the views should mark."""

    added = Signal(object)  # a `ReviewPanel`
    removed = Signal(object)
    turned = Signal()
    marks_changed = Signal()
    rollout_changed = Signal()  # its state, or whether there is one

    def __init__(self, storage: Storage, inputs: PreviewInputs, parent: QObject) -> None:
        super().__init__(parent)
        self.rollout_panel: RolloutPanel | None = None
        self._storage, self._inputs = storage, inputs
        self._shows_rollout = False

    @cached_property
    def baseline_choice(self) -> "BaselineChoice":
        from designer.ui.changes.choice import BaselineChoice

        return BaselineChoice(self._storage, self._inputs, self)

    @cached_property
    def comparison(self) -> "Changes":
        from designer.ui.changes.panel import Changes

        panel = Changes(self.baseline_choice)
        panel.rollout_requested.connect(self.show_rollout)
        panel.rollout_button.setVisible(self.rollout is not None)
        self._add(panel)
        return panel

    @property
    def rollout(self) -> "Rollout | None":
        return self.rollout_panel.rollout if self.rollout_panel else None

    @property
    def current(self) -> "ReviewPanel":
        return self._shown_rollout or self.comparison

    @property
    def marked(self) -> "Review | None":
        return self.current.marked if self._shown_rollout or self._has_comparison else None

    @property
    def old_layout(self) -> Layout | None:
        """Where the old version of `marked` had its shapes."""
        return self.comparison.source.old_layout if self._has_comparison and not self._shown_rollout else None

    @property
    def cloud_review(self) -> "Review | None":
        """The plan, or the comparison with a stack, that shows. Its inputs are not Preview's alone."""
        if self._shown_rollout:
            return self._shown_rollout.status.review
        return self.marked if self.marked and self.marked.basis == "stack" else None

    @property
    def run_marks(self) -> "RunMarks | None":
        return self.rollout_panel.run_marks if self.rollout_panel else None

    def show_rollout(self, rollout: "Rollout | None" = None) -> None:
        """Turns to the rollout. A new one closes the last."""
        from designer.ui.cloud.rollout.panel import RolloutPanel

        if rollout and rollout is not self.rollout:
            if self.rollout:
                self.rollout.close()
            self.rollout_panel = panel = RolloutPanel(rollout)
            panel.comparison_requested.connect(self.show_comparison)
            panel.status_changed.connect(self.rollout_changed)
            rollout.closed.connect(self._remove_rollout)
            self._add(panel)
            self.rollout_changed.emit()
        self._turn_to(shows_rollout=True)

    def show_comparison(self) -> None:
        if self._shows_rollout:
            self._turn_to(shows_rollout=False)

    def keep_marks(self, is_on: bool) -> None:
        """Sets whether the views mark the changes although their panel is hidden."""
        if is_on or self._has_comparison:
            self.comparison.set_aside(is_on)

    def continue_from(self, other: "ChangesPages") -> None:
        """Takes the baseline and the rollout of the same document in another window."""
        if "baseline_choice" in vars(other):
            self.baseline_choice.choose(other.baseline_choice.chosen)
        if other.rollout:
            self.show_rollout(other.rollout)
            self._turn_to(other._shows_rollout)

    @property
    def _shown_rollout(self) -> "RolloutPanel | None":
        return self.rollout_panel if self._shows_rollout else None

    @property
    def _has_comparison(self) -> bool:
        return "comparison" in vars(self)

    def _add(self, panel: "ReviewPanel") -> None:
        panel.marks_changed.connect(self.marks_changed)
        self.added.emit(panel)

    def _turn_to(self, shows_rollout: bool) -> None:
        self._shows_rollout = shows_rollout
        if self._has_comparison:
            self.comparison.rollout_button.setVisible(self.rollout is not None)
        self.turned.emit()
        self.marks_changed.emit()

    def _remove_rollout(self) -> None:
        panel, self.rollout_panel = self.rollout_panel, None
        self.removed.emit(panel)
        self._turn_to(shows_rollout=False)
        self.rollout_changed.emit()
