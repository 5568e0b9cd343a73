"""Following a deployment in the window, also after it was closed."""

import json
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from designer.cloud.calls import runs
from designer.cloud.records import Outcome, StackEvent
from designer.model.submission import Owner
from designer.paths import runs_folder
from designer.ui.cloud.rollout import following
from designer.ui.cloud.rollout.progress import Progress
from designer.ui.cloud.session import session
from designer.ui.run_marks import RunMarks, State
from designer.ui.theme import colours
from tests.ui.cloud_driver import answer, click, dialogs, press, wait
from tests.ui.deploy_driver import IN_TERRAFORM, both_languages


def start_held(user, design=IN_TERRAFORM):
    """Applies a plan, and stops the stand-in while it creates the first resource."""
    user.open(design)
    user.plan()
    user.rfs.hold()
    user.apply("Deploying")
    stack = user.rfs.stacks["site"]
    wait(lambda: stack.busy)
    while not stack.resources:
        stack.step()
    wait(lambda: any("Creating" in row for row in user.rows))


def close_tab(user):
    texts = []
    user.run("Close", answer("Close", texts))
    assert "goes on in RFS" in texts[0] and not user.app.window.storages


def start_again(user, *scripts):
    with dialogs(*scripts):
        user.app.designer.start([])
    user.app.activate()


def sign_in(dialog):
    click(dialog.button)


def has_colour(view, colour):
    image, wanted = view.viewport().grab().toImage(), QColor(colour).rgb()
    return any(image.pixel(x, y) == wanted for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))


@both_languages
def test_the_shapes_follow_the_events_and_the_outputs_can_be_copied(user, rfs, design):
    start_held(user, design)
    assert sorted(user.states(design.net, design.front, design.disk)) == ["IN_PROGRESS", "WAITING", "WAITING"]
    assert user.panel.status.headline == "Deploying: 0 of 3 done" and user.buttons == []
    assert user.app.canvas.shown_review is None
    user.run("Deploy…")  # no dialog, while this one runs
    rfs.release()
    user.sees("Deployed")
    assert user.states(design.net, design.front, design.disk) == ["DONE"] * 3
    user.click_row("net_id")
    vpc_id = rfs.stacks["site"].resources["huaweicloud_vpc.net"].id
    assert QApplication.clipboard().text() == vpc_id
    user.press("copy")
    assert QApplication.clipboard().text() == f"net_id = {vpc_id}"
    user.press("close")
    assert not user.stored and user.app.canvas.run_marks is None


@both_languages
def test_a_rollback_is_a_failure_that_points_at_its_element_in_both_views(user, rfs, design):
    rfs.always_roll_back = True
    rfs.fail_at("huaweicloud_vpc_subnet.front")
    user.open(design)
    user.plan()
    assert not has_colour(user.app.canvas, colours().error)
    user.apply("Failed, and rolled back")
    assert user.states(design.net, design.front) == ["ROLLED_BACK", "FAILED"]
    assert "request id" in user.message and user.buttons == ["plan", "close"]
    assert has_colour(user.app.canvas, colours().error)
    user.click_row("quota")
    assert user.app.document.selection == [design.front]
    user.app.keys("F6")
    assert has_colour(user.app.workspace.view, colours().error)


def test_a_folded_container_shows_the_worst_of_its_members(user, rfs):
    rfs.fail_at("huaweicloud_vpc_subnet.front")
    user.open()
    user.app.click(IN_TERRAFORM.net)
    user.app.keys("Ctrl+]")
    user.plan()
    user.apply("Deployment failed")
    canvas = user.app.canvas
    assert IN_TERRAFORM.front not in canvas.diagram_scene.shapes and has_colour(canvas, colours().error)
    assert "Deployment: failed" in canvas.tooltip_at(canvas.diagram_scene.shapes[IN_TERRAFORM.net].title_centre)


def test_a_counted_element_shows_its_worst_instance_and_a_replacement_takes_two_steps():
    first, second = Owner("web[0]", "web"), Owner("web[1]", "web")
    progress, seen = Progress({first: 1, second: 2}), []
    for kind, owner in ("CREATION", first), ("DELETION", second), ("CREATION", second):
        progress.note(StackEvent("", f"{kind}_COMPLETE", None, ""), owner)
        seen.append(RunMarks(progress.states).of_elements(["web"]))
    assert seen == [State.WAITING, State.IN_PROGRESS, State.DONE]
    progress.note(StackEvent("", "UPDATE_IN_PROGRESS", None, ""), first)
    progress.end(Outcome(False, "DEPLOYMENT_FAILED", ""))
    assert progress.states == {first: State.WAITING, second: State.DONE}


@pytest.mark.parametrize("fault", ["lost_reply", "500_after", "500", "429", "html", "timeout"])
def test_a_fault_in_applying_deploys_once(user, rfs, fault):
    user.open()
    user.plan()
    rfs.inject("apply_execution_plan", fault)
    rfs.inject("list_stack_events", "500" if fault == "timeout" else fault)
    user.apply()
    assert rfs.stacks["site"].deployments == 1


def test_the_run_is_stored_before_the_apply_is_sent(user, monkeypatch):
    stored = []

    def apply_plan(*arguments, **options):
        stored.extend(json.loads(each.read_text()) for each in user.stored)
        return runs.apply_plan(*arguments, **options)

    monkeypatch.setattr(following, "apply_plan", apply_plan)
    user.deploy()
    assert [(each["format"], each["design"]) for each in stored] == [(1, str(user.path.parent))]


def test_an_apply_that_never_got_through_says_so(user, rfs):
    user.open()
    user.plan()
    rfs.inject("apply_execution_plan", "500", times=3)
    user.apply("Not following")
    user.press("follow")
    user.sees("Not started")


def test_it_goes_on_through_edits_tabs_and_a_new_window(user, rfs):
    start_held(user)
    user.edit(IN_TERRAFORM.network)
    first, window = user.app.storage, user.app.window
    user.app.new()
    window.set_preference("theme", "dark")
    wait(lambda: user.app.window is not window)
    rfs.release()
    wait(lambda: user.app.window.workspace_of(first).changes.rollout_panel.status.tone == "success")
    assert "The stack site is deployed." in user.app.messages
    user.app.window.remove(first)
    assert user.stored  # the outcome has not been seen


def test_a_lost_network_and_an_expired_key_offer_to_follow_again(user, rfs):
    start_held(user)
    rfs.inject("get_stack_metadata", "500", times=60)
    user.sees("Not following")
    assert "request id" in user.message and user.buttons == ["follow", "close"]
    rfs.secret_key = "another"
    user.press("follow")
    wait(lambda: "refused the key" in user.message)
    del rfs.secret_key
    rfs.release()
    user.press("follow", sign_in)
    user.sees("Deployed")
    assert len(user.rows) == len(rfs.stacks["site"].events) + 3  # two headings and an output


def test_signing_out_stops_following(user):
    start_held(user)
    session().sign_out()
    user.sees("Not following")


@both_languages
def test_the_next_start_follows_what_closing_has_left(user, rfs, design):
    start_held(user, design)
    user.run("Close", answer("Cancel"))
    close_tab(user)
    session().sign_out()
    for number, text in enumerate(["", "[]", '{"format": 1}', '{"format": 2}', user.stored[0].read_text()]):
        (runs_folder() / f"{number}.json").write_text(text)
    start_again(user, answer("Ask next time"))
    start_again(user, answer("Follow"), sign_in)
    wait(lambda: "IN_PROGRESS" in user.states(design.net, design.disk))
    rfs.release()
    user.sees("Deployed")
    user.app.keys("Ctrl+W")
    start_again(user)
    assert len(user.stored) == 5


def test_a_stored_run_masks_the_stacks_secrets(user, rfs):
    rfs.fail_at("huaweicloud_vpc_subnet.front", "Refused: Tr0ub4dor")
    start_held(user)
    close_tab(user)
    stack = rfs.stacks["site"]
    stack.source = replace(stack.source, vars_body='password = "Tr0ub4dor"')
    rfs.release()
    start_again(user, answer("Follow"))
    user.sees("Deployment failed")
    assert "Refused" in user.message and "Tr0ub4dor" not in "".join([user.message, *user.rows])


def test_it_shows_how_it_ended_without_the_design(user, rfs):
    rfs.fail_at("huaweicloud_vpc_subnet.front")
    start_held(user)
    close_tab(user)
    user.path.unlink()
    user.path.parent.rmdir()
    rfs.release()
    user.run("Follow a deployment…", answer("Follow"))
    user.sees("Deployment failed")
    assert user.buttons == ["close"] and any("quota" in row for row in user.rows)


@pytest.mark.parametrize("field", ["endpoint", "project_id"])
def test_only_the_same_endpoint_and_project_count(user, rfs, field):
    start_held(user)
    close_tab(user)
    (file,) = user.stored
    file.write_text(json.dumps(json.loads(file.read_text()) | {field: "other"}))
    if field == "endpoint":
        texts = []
        start_again(user, answer("Follow"), sign_in, answer("Close", texts))
        assert "another endpoint" in texts[0] and not user.app.window.storages
    else:
        start_again(user, answer("Follow"))
        user.sees("Not following")
        assert "another account" in user.message
        user.press("follow", lambda dialog: press(dialog, "Esc"))
        user.press("close")
    start_again(user, answer("Forget it"))
    assert not user.stored
