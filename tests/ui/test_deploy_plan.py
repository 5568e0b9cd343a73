"""A plan in the window, until it is applied."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.paths import runs_folder
from designer.ui.cloud.session import session
from tests.ui.cloud_driver import LEFT, answer, click, fill, press, wait
from tests.ui.deploy_driver import IN_TERRAFORM, TERRAFORM, both_languages, confirm, make_plan, with_inputs

FOR_A_PLAN = ["prices", "markdown", "apply", "discard"]


@both_languages
def test_a_plan_shows_as_a_diff_with_its_price_and_leaves_the_canvas_its_room(user, rfs, design):
    user.open(design)
    user.plan()
    workspace = user.app.workspace
    assert (
        user.panel.bar.headline.text() == "Plan: 3 to create"
        and user.panel.bar.target.text() == "Stack site in ap-southeast-3"
    )
    assert user.buttons == FOR_A_PLAN and "a month" in user.panel.footer.text()
    user.press("prices")
    assert user.rows[user.panel.list.currentIndex().row()].startswith("Price")
    user.press("markdown")
    assert "3 to create" in QApplication.clipboard().text() and "a month" in QApplication.clipboard().text()
    assert set(workspace.canvas.shown_review.changes.overlay.marks) == {design.net, design.front, design.disk}
    assert workspace.canvas.height() > 380 and workspace.canvas.width() > 780
    user.app.keys("F6")
    wait(lambda: workspace.architecture_source.changes)
    user.press("discard")
    wait(lambda: not rfs.stacks["site"].plans)
    assert user.panel is None and not rfs.calls("apply_execution_plan")
    wait(lambda: workspace.architecture_source.changes is None)


def test_a_plan_outlasts_a_change_of_language(user, rfs):
    user.deploy()
    user.edit(TERRAFORM)
    user.plan(headline="Plan: 1 to delete")
    window = user.app.window
    window.set_preference("language", "zh")
    wait(lambda: user.app.window is not window)
    user.app.activate()
    assert user.rows[0] == "损失 (1)" and "would lose" not in user.rows[1] and user.app.canvas.diagram_scene.ghosts
    user.press("apply", confirm)
    wait(lambda: len(rfs.stacks["site"].resources) == 2)


def test_the_architecture_is_drawn_for_the_plans_inputs(user):
    user.open()
    user.plan(with_inputs(label="planned"))
    user.app.keys("F6")
    resources = user.app.workspace.architecture_source.current().deployment.resources
    assert resources[IN_TERRAFORM.net].values["name"] == "planned"


def test_no_stray_key_or_double_click_applies(user, rfs):
    user.open()
    user.plan()
    user.app.keys("Return", "Space", "Enter")
    QApplication.setDoubleClickInterval(60_000)

    def impatient(dialog):
        QTest.mouseDClick(dialog.button, LEFT)
        press(dialog.focusWidget(), "Return", "Enter")
        assert dialog.isVisible()
        press(dialog.focusWidget(), "Space")  # on Cancel

    user.press("apply", impatient)
    QApplication.setDoubleClickInterval(1)

    def pressing_enter(dialog):
        wait(dialog.button.isEnabled)
        dialog.button.setFocus()
        press(dialog.button, "Return", "Enter", "Esc")

    user.press("apply", pressing_enter)
    assert user.buttons == FOR_A_PLAN and not user.stored and not rfs.calls("apply_execution_plan")


@both_languages
def test_a_plan_that_destroys_names_the_loss_and_needs_the_stacks_name(user, rfs, design):
    user.deploy(design)
    user.edit(design.network)
    user.plan(headline="Plan: 1 to delete")

    def script(dialog):
        assert "would lose its data" in dialog.destroyed_list.toPlainText()
        fill(dialog.name, "Site")
        wait(lambda: dialog._is_awake)
        assert not dialog.button.isEnabled()
        fill(dialog.name, "site")
        press(dialog.name, "Return")
        assert dialog.isVisible()
        click(dialog.button)

    user.press("apply", script)
    user.sees("Deployed")
    assert len(rfs.stacks["site"].resources) == 2 and user.states(IN_TERRAFORM.disk) == ["DONE"]


@both_languages
def test_an_edit_outdates_the_plan_until_it_is_undone(user, rfs, design):
    user.open(design)
    user.plan()
    user.edit(design.network)
    user.sees("The plan is out of date")
    assert user.buttons == ["plan", "discard"] and user.app.canvas.shown_review is None
    user.app.keys("Ctrl+Z")
    user.sees("Plan: 3")
    user.edit(design.network)
    user.sees("The plan is out of date")
    user.press("plan", make_plan)
    user.sees("Plan: 2")
    wait(lambda: len(rfs.stacks["site"].plans) == 1)


def test_a_change_during_the_confirmation_keeps_the_plan_from_being_applied(user, rfs):
    user.open()
    user.plan()
    texts = []
    user.press("apply", lambda dialog: (user.edit(TERRAFORM), confirm(dialog)), answer("Close", texts))
    assert "out of date" in texts[0] and not rfs.calls("apply_execution_plan")


def test_a_run_that_cannot_be_stored_is_not_applied(user, rfs):
    user.open()
    user.plan()
    runs_folder().write_text("in the way")
    user.press("apply", confirm, answer("Close"))
    assert user.buttons == FOR_A_PLAN and not rfs.calls("apply_execution_plan")


@pytest.mark.parametrize("how", ["cancel", "close the tab", "sign out"])
def test_a_plan_that_is_dropped_while_it_is_made_is_discarded(user, rfs, how):
    user.open()
    rfs.hold()
    user.plan(headline="Planning")
    wait(lambda: rfs.calls("create_execution_plan"))
    {
        "cancel": lambda: user.press("cancel"),
        "close the tab": lambda: user.app.keys("Ctrl+W"),
        "sign out": session().sign_out,
    }[how]()
    rfs.release()
    wait(lambda: rfs.calls("delete_execution_plan") and not rfs.stacks["site"].plans)


def test_a_busy_stack_is_not_planned(user, rfs):
    rfs.add_stack("site", status="DEPLOYMENT_IN_PROGRESS")
    user.open()
    user.plan(headline="Nothing was applied")
    assert "busy" in user.message and user.buttons == ["plan", "close"]


@pytest.mark.parametrize(("fault", "cause"), [("429", "too many"), ("500", "has failed"), ("html", "reply")])
def test_a_lasting_fault_shows_its_cause_and_request_id(user, rfs, fault, cause):
    user.open()
    rfs.inject("create_execution_plan", fault, times=9)
    user.plan(headline="Nothing was applied")
    assert cause in user.message and "request id" in user.message


def test_a_stale_plan_is_refused_and_leaves_nothing_behind(user, rfs):
    user.open()
    user.plan()
    rfs.make_stale("site")
    user.apply("Nothing was applied")
    assert "stale" in user.message and user.buttons == ["plan", "close"] and not user.stored
    wait(lambda: not rfs.stacks["site"].plans)


def test_the_comparison_and_the_plan_take_turns_in_the_panel(user):
    user.open()
    user.plan()
    click(user.panel.compare_button)
    changes = user.app.workspace.changes.comparison
    assert changes.isVisible() and user.app.canvas.shown_review is None
    click(changes.rollout_button)
    assert user.panel.isVisible() and user.app.canvas.shown_review


@both_languages
def test_a_stack_is_a_baseline_that_follows_edits(user, rfs, design):
    user.deploy(design, with_inputs(label="deployed"))
    user.run("Compare with a stack…", make_plan)
    changes = user.app.workspace.changes.comparison
    wait(lambda: changes.message.text() == "No changes")
    assert changes.isVisible() and "stack site" in changes.baseline_button.text()
    user.app.click(design.disk)
    user.app.keys("Del")
    wait(lambda: changes.summary.text() == "1 to delete")
    wait(lambda: "would lose its data" in user.app.workspace.loss_toast.text())
    assert user.app.canvas.diagram_scene.ghosts


def test_a_stack_that_cannot_be_read_says_why(user, rfs):
    rfs.add_stack("site", TERRAFORM)
    rfs.inject("get_stack_template", "403", times=9)
    user.open()
    user.run("Compare with a stack…", lambda dialog: (fill(dialog.target.names, "site"), make_plan(dialog)))
    wait(lambda: "request id" in user.app.workspace.changes.comparison.message.text())


def test_a_failed_stack_without_changes_says_that_it_may_differ(user, rfs):
    user.deploy()
    rfs.stacks["site"].status = "DEPLOYMENT_FAILED"
    user.run("Compare with a stack…", make_plan)
    wait(lambda: "may not hold" in user.app.workspace.changes.comparison.footer.toolTip())
