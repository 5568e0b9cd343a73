"""The commands that deploy a design, and that compare it with a stack."""

from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from designer.cloud.client.credentials import default_region
from designer.cloud.client.endpoints import RFS_REGIONS
from designer.cloud.records import Stack
from designer.i18n import tr
from designer.model.plan import InputError
from designer.model.protocols import Model
from designer.model.submission import Submission
from designer.text import ReadError, Refused
from designer.ui.background import run_in_background
from designer.ui.cloud.deploy.dialog import DeployDialog
from designer.ui.cloud.deploy.request import Draft, first_draft, remember
from designer.ui.cloud.rollout.rollout import Rollout
from designer.ui.cloud.session import session
from designer.ui.cloud.sign_in.dialog import with_account
from designer.ui.cloud.stacks.baseline import StackBaseline, StackChoice
from designer.ui.document import Storage
from designer.ui.widgets import show_message
from designer.ui.window.change_actions import compare_with
from designer.ui.window.document_window import DocumentWindow
from designer.ui.window.file_actions import error_text

_interrupted: WeakKeyDictionary[Storage, Draft] = WeakKeyDictionary()  # by going to an obstacle


def deploy(window: DocumentWindow) -> None:
    """Asks where to deploy the current design, and has RFS make a plan."""
    workspace = window.workspace
    rollout = workspace.rollout
    if rollout and rollout.is_running:
        show_rollout(window, rollout)
        workspace.document.message.emit(
            tr("Wait until the deployment of {stack} has ended.", stack=rollout.stack_name), False
        )
        return
    try:
        model = workspace.document.valid_model()
        first = run_in_background(partial(model.submission, {}, None), workspace.document.size)
    except (InputError, ReadError, Refused) as error:
        show_message(window, tr("The design cannot be deployed."), error_text(error))
        if workspace.document.error:
            workspace.document.revealed.emit(())
        return
    draft = _interrupted.pop(workspace.storage, None) or _last_draft(rollout) or first_draft(workspace.storage)
    draft = replace(draft, region=draft.region or workspace.inputs.region or first.region or "")
    _ask(window, model, draft.with_preview(workspace.inputs), first)


def compare_with_stack(window: DocumentWindow, region: str, stack: Stack) -> None:
    """Makes a stack's template the baseline of the current design, once it is downloaded."""
    compare_with(window, StackBaseline(window.workspace.storage, region, stack))


def choose_stack_to_compare(window: DocumentWindow) -> None:
    def choose() -> None:
        draft = first_draft(window.workspace.storage)
        dialog = StackChoice(window, draft.region or session().region, draft.stack_name if draft.region else "")
        if dialog.exec() and dialog.target.deployed:
            compare_with_stack(window, dialog.target.region, dialog.target.deployed.stack)
        dialog.deleteLater()

    with_account(window, choose)


def show_rollout(window: DocumentWindow, rollout: Rollout) -> None:
    """Shows it in the Changes panel of its document, in place of any other."""
    window.show_storage(rollout.storage)
    window.workspace.view.keep_fitting_if_whole()
    window.workspace.show_rollout(rollout)
    window.workbench.show_panel("changes", focus=True)


def _last_draft(rollout: Rollout | None) -> Draft | None:
    """After a success the stack has the inputs, and they must not follow the user to another one."""
    if rollout is None or rollout.planning is None:
        return None
    draft, outcome = rollout.planning.request.draft, rollout.following.outcome if rollout.following else None
    return Draft(draft.region, draft.stack_name) if outcome and outcome.succeeded else draft


def _ask(window: DocumentWindow, model: Model, draft: Draft, first: Submission) -> None:
    """A design's obstacles show before the user is asked to sign in."""
    workspace = window.workspace
    region = draft.region or session().region or default_region() or RFS_REGIONS[0]
    dialog = DeployDialog(window, model, replace(draft, region=region), first)
    if session().account or dialog.has_obstacles:
        is_accepted, draft = bool(dialog.exec()), dialog.draft
    else:
        is_accepted = True
    dialog.deleteLater()
    if dialog.place is not None:
        _interrupted[workspace.storage] = draft
        workspace.document.text_requested.emit()
        workspace.document.reveal(dialog.place)
    elif dialog.request:
        remember(workspace.storage, draft)
        session().set_region(draft.region)
        show_rollout(window, Rollout(workspace.storage, dialog.request))
    elif is_accepted:
        with_account(window, partial(_ask, window, model, draft, first))
