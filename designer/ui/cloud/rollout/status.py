"""What the panel says of a rollout, in each of its phases."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from designer.cloud.errors import PlanFailed
from designer.cloud.reviewing.placement import Placement
from designer.cloud.wording import status_text
from designer.i18n import tr
from designer.model.submission import Owner
from designer.review.changes import wording
from designer.review.changes.records import Review
from designer.ui.changes.rows import Row
from designer.ui.cloud.rollout.following import Following
from designer.ui.cloud.rollout.planning import Planning
from designer.ui.cloud.rollout.rollout import Rollout
from designer.ui.cloud.rollout.rows import culprit_rows, plan_sections, run_sections
from designer.ui.cloud.widgets.zip_box import UNCHECKED
from designer.ui.run_marks import State

Button = Literal["cancel", "discard", "close", "apply", "plan", "follow", "copy", "prices", "markdown"]
Tone = Literal["busy", "plan", "success", "warning", "error"]


class Status(NamedTuple):
    """All that the panel shows."""

    tone: Tone
    headline: str
    buttons: Sequence[Button]
    message: str = ""  # can be selected
    sections: Sequence[Row] = ()
    footer: str = ""
    review: Review | None = None  # of the plan, while the design is as it was planned
    states: Mapping[Owner, State] = {}


def status_of(rollout: Rollout) -> Status:
    if rollout.following:
        return _of_run(rollout, rollout.following)
    assert rollout.planning
    return _of_plan(rollout, rollout.planning)


def _of_plan(rollout: Rollout, planning: Planning) -> Status:
    if error := planning.error:
        placement = Placement(planning.request.submission)
        owner = placement.named_in(error.message if isinstance(error, PlanFailed) else str(error))
        status = Status("error", tr("Nothing was applied"), ["plan", "close"], str(error))
        return status._replace(sections=culprit_rows(owner), states={owner: State.FAILED}) if owner else status
    if planning.plan is None:
        return Status("busy", tr("Planning"), ["cancel"], planning.step)
    if not rollout.is_current:
        message = tr("The design has been edited since the plan was made. Plan again, or undo the edit.")
        return Status("warning", tr("The plan is out of date"), ["plan", "discard"], message)
    (review, cost), request = planning.worded(), planning.request
    headline = tr("Plan: {changes}", changes=wording.summary(review.comparison))
    message = tr(UNCHECKED) if request.draft.template_uri else ""
    if not review.comparison.changes and not planning.plan.destroys:
        unchanged = tr("No resource changes. Applying only updates the template, the inputs and the outputs.")
        message = f"{unchanged} {message}".strip()
    sections = plan_sections(review, cost, request.submission.notes)
    tone: Tone = "warning" if planning.plan.destroys else "plan"
    buttons: list[Button] = ["markdown", "apply", "discard"]
    if cost.lines or cost.unpriced:
        buttons.append("prices")
    return Status(tone, headline, buttons, message, sections, cost.summary, review)


def _of_run(rollout: Rollout, following: Following) -> Status:
    outcome, planning, progress = following.outcome, rollout.planning, following.progress
    note = "" if rollout.has_design else tr("The design that was deployed could not be opened here.")
    sections = run_sections(following.events, outcome)
    if following.culprit:
        sections = culprit_rows(following.culprit) + sections
    review = planning.worded()[0] if planning and rollout.is_current else None
    status = Status("busy", tr("Deploying"), [], "", sections, note, review, progress.states)
    if outcome and outcome.succeeded:
        buttons: list[Button] = ["copy", "close"] if outcome.outputs else ["close"]
        return status._replace(
            tone="success", headline=status_text(outcome.status), buttons=buttons, message=outcome.message
        )
    if outcome:
        request_id = f" ({tr('request id {id}', id=outcome.request_id)})" if outcome.request_id else ""
        headline = tr("Deployment failed") if outcome.status == "DEPLOYMENT_COMPLETE" else status_text(outcome.status)
        buttons = ["plan", "close"] if rollout.has_design else ["close"]
        return status._replace(tone="error", headline=headline, buttons=buttons, message=outcome.message + request_id)
    if following.error:
        message = tr("The deployment may be going on in RFS, but it cannot be followed. {cause}", cause=following.error)
        return status._replace(
            tone="warning", headline=tr("Not following"), buttons=["follow", "close"], message=message
        )
    if progress.states:
        headline = tr("Deploying: {done} of {count} done", done=progress.done, count=len(progress.states))
        status = status._replace(headline=tr("Deploying, after a failure") if progress.has_failed else headline)
    footer = note or tr("You can go on working. If you close the window, the deployment goes on in RFS.")
    return status._replace(message="" if sections else tr("Waiting for the first event…"), footer=footer)
