"""What the user is asked before a plan is applied."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from designer.i18n import tr
from designer.model.changes import Action
from designer.review.changes import wording
from designer.review.changes.records import Review
from designer.ui.cloud.rollout.planning import Planning
from designer.ui.cloud.widgets.confirmation import Confirmation
from designer.ui.cloud.widgets.zip_box import UNCHECKED


def confirm_plan(parent: QWidget, planning: Planning) -> bool:
    assert planning.plan
    (review, cost), draft, destroys = planning.worded(), planning.request.draft, planning.plan.destroys
    question = tr("Apply the plan to the stack {stack} in {region}?", stack=draft.stack_name, region=draft.region)
    facts = [wording.summary(review.comparison), cost.summary, tr("A deployment cannot be cancelled.")]
    if draft.template_uri:
        facts.append(tr(UNCHECKED))
    destroyed = []
    if destroys:
        destroyed = list(_destroyed(review)) or [tr("RFS counts deletions, but does not say what it deletes.")]
    return Confirmation(
        parent,
        tr("Apply the plan"),
        question,
        tr("Apply and destroy") if destroys else tr("Apply"),
        facts=facts,
        destroyed=destroyed,
        stack_name=draft.stack_name if destroys else "",
    ).ask()


def _destroyed(review: Review) -> Iterator[str]:
    """The losses, and then all else that is deleted or replaced. Of an element that stays, that is some parts."""
    yield from (loss.message for loss in review.losses)
    losing = {loss.change.name for loss in review.losses}
    gone = Action.DELETE, Action.REPLACE
    for change in review.comparison.changes:
        if change.action not in gone:
            yield from (wording.part_line(part) for part in change.parts if part.action in gone)
        elif change.destroys and change.name not in losing:
            yield f"{wording.action_word(change)} {wording.change_name(change)}"
