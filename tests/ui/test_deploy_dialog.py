"""The Deploy dialog."""

from zipfile import ZipFile

from PySide6.QtWidgets import QLabel, QLineEdit

from designer.cloud.wording import UNTRIED
from designer.ui.cloud.deploy.dialog import DeployDialog
from designer.ui.cloud.session import session
from tests.ui.cloud_driver import click, fill, press, wait
from tests.ui.deploy_driver import (
    IN_AOS,
    IN_TERRAFORM,
    TERRAFORM,
    both_languages,
    make_plan,
    settled,
    with_inputs,
)

SECRET = "Tr0ub4dor-and-3"
SECRETS = "".join(f'variable "{name}" {{\n  default   = null\n  sensitive = true\n}}\n' for name in ("pin", "puk"))


def cancel(dialog):
    press(dialog, "Esc")


def stored_texts(home):
    return "".join(path.read_text(errors="replace") for path in home.rglob("*") if path.is_file())


def test_it_lists_the_stacks_says_which_is_new_and_remembers_the_choice(user, rfs):
    for name in "website", "a", "b", "c":
        rfs.add_stack(name)
    user.open(text=TERRAFORM)

    def choose(dialog):
        assert any(UNTRIED in each.text() for each in dialog.findChildren(QLabel))
        assert dialog.zip.isHidden() and dialog.earlier.isHidden() and dialog.agreement.isHidden()
        fill(dialog.target.names, "website")
        wait(lambda: "exists" in dialog.target.status.text() and dialog.target.names.count() == 4)
        fill(dialog.target.names, "9 lives")
        wait(lambda: "A name starts" in dialog.target.status.text())
        assert not dialog.button.isEnabled()
        fill(dialog.target.names, "web")
        fill(dialog.target.regions, "cn-north-4")
        wait(lambda: "is new" in dialog.target.status.text() and dialog.target.names.count() == 0)
        make_plan(dialog)

    user.plan(choose)
    assert list(rfs.stacks_in("cn-north-4")) == ["web"] and not rfs.calls("apply_execution_plan")
    user.press("discard")
    session().set_region(rfs.region)

    def look(dialog):
        assert (dialog.target.region, dialog.target.name) == ("cn-north-4", "web")
        cancel(dialog)

    user.run("Deploy…", look)


def test_a_stacks_values_fill_only_what_is_empty_and_leave_with_it(user, rfs):
    text = TERRAFORM + SECRETS + "".join(f'variable "{name}" {{ default = "" }}\n' for name in ("a", "b", "kept"))
    values = f'label = "theirs"\na = "theirs"\nb = "theirs"\nkept = "theirs"\npin = "{SECRET}"\n'
    rfs.add_stack("prod", text, values)
    (user.app.folder / "site").mkdir()
    (user.app.folder / "site/terraform.tfvars").write_text('kept = "stored"\n')
    user.open(text=text)
    user.app.workspace.inputs.set_text("a", "previewed")

    def script(dialog):
        lines = dialog.inputs.form.lines

        def given():
            return {name: line.text() for name, line in lines.items() if line.text()}

        fill(lines["b"], "typed")
        fill(dialog.target.names, "prod")
        settled(dialog)
        assert given() == {"label": "theirs", "a": "previewed", "b": "typed"}
        assert dialog.inputs.origin.text() == "Filled in from the stack: label. Different from the stack's: a, b."
        fill(dialog.target.names, "other")
        settled(dialog)
        assert given() == {"a": "previewed", "b": "typed"}
        cancel(dialog)

    user.run("Deploy…", script)


def test_sensitive_inputs_need_agreement_again_when_their_set_changes(user, rfs, own_folders):
    user.open(text=TERRAFORM + SECRETS)

    def script(dialog):
        lines = dialog.inputs.form.lines
        settled(dialog)
        assert lines["pin"].echoMode() == QLineEdit.EchoMode.Password
        fill(lines["pin"], SECRET)
        press(lines["pin"], "Return")  # before the dialog has noticed
        assert dialog.isVisible() and not dialog.button.isEnabled() and "in clear" in dialog.warning.text()
        click(dialog.agreement)
        assert dialog.button.isEnabled()
        fill(lines["puk"], "another-" + SECRET)
        press(lines["puk"], "Return")
        assert dialog.isVisible() and not dialog.agreement.isChecked() and "pin, puk" in dialog.warning.text()
        assert not rfs.calls("create_execution_plan")
        click(dialog.agreement)
        make_plan(dialog)

    user.plan(script)
    rfs.hold()
    user.apply("Deploying")
    wait(lambda: rfs.stacks["site"].busy)
    assert SECRET in rfs.stacks["site"].vars_body and user.stored
    assert not any(each in stored_texts(own_folders) for each in (SECRET, rfs.access_key, rfs.secret_key))


@both_languages
def test_obstacles_show_before_signing_in_and_lead_to_their_place(user, rfs, design):
    session().sign_out()
    user.open(design, design.text.replace("10.8.1.0/24", "10.9.1.0/33"))

    def script(dialog):
        assert isinstance(dialog, DeployDialog) and not dialog.button.isEnabled()
        fill(dialog.inputs.form.lines["label"], "typed")
        table = dialog.obstacles.list
        click(table.viewport(), table.visualRect(table.model().index(1, 0)).center())

    user.run("Deploy…", script)
    assert user.app.document.selection == [design.front] and not rfs.requests
    user.edit(design.text)
    user.run("Deploy…", lambda dialog: click(dialog.button), make_plan)  # now it asks to sign in
    user.sees("Plan: 3 to create")
    assert "typed" in next(iter(rfs.stacks["site"].plans.values())).source.vars_body


@both_languages
def test_it_signs_in_and_starts_in_the_region_of_the_designs_zones(user, rfs, design):
    session().sign_out()
    rfs.regions[:] = ["cn-east-3"]
    user.open(design, design.text.replace("ap-southeast-3a", "cn-east-3a"))
    user.run("Deploy…", lambda sign_in: click(sign_in.button), make_plan)
    user.sees("Plan:")
    assert list(rfs.stacks_in("cn-east-3")) == ["site"]


def test_tab_goes_from_the_stack_through_the_inputs_to_the_button(user):
    user.open()

    def script(dialog):
        settled(dialog)
        order = []
        for _ in range(3):
            press(dialog.focusWidget(), "Tab")
            order.append(dialog.focusWidget())
        assert order == [dialog.inputs.form.lines["label"], dialog.button, dialog.cancel_button]
        cancel(dialog)

    user.run("Deploy…", script)


def test_deployed_inputs_do_not_follow_the_user_to_another_stack(user):
    user.deploy(script=with_inputs(label="live"))

    def script(dialog):
        line = dialog.inputs.form.lines["label"]
        wait(lambda: line.text() == "live")
        fill(dialog.target.names, "test")
        assert line.text() == ""
        cancel(dialog)

    user.run("Deploy…", script)


def test_a_missing_or_invalid_input_is_named(user):
    user.open(text=TERRAFORM + 'variable "size" { type = number }\n')

    def script(dialog):
        settled(dialog)
        assert "size" in dialog.problem.text() and not dialog.button.isEnabled()
        fill(dialog.inputs.form.lines["size"], "many")
        wait(lambda: "not valid" in dialog.problem.text())
        with_inputs(size="3")(dialog)

    user.plan(script)


def test_a_design_with_a_module_needs_the_address_of_its_zip(user, rfs):
    (module := user.app.folder / "site/net").mkdir(parents=True)
    (module / "main.tf").write_text(TERRAFORM)
    user.open(text='module "net" {\n  source = "./net"\n}\n' + TERRAFORM.partition("variable")[0])
    package = user.app.folder / "site.zip"

    def save(chooser):
        fill(line := chooser.findChild(QLineEdit, "fileNameEdit"), str(package))
        press(line, "Return")

    def script(dialog):
        settled(dialog)
        assert "Nothing checks that it is this design" in dialog.zip.explanation.text()
        assert not dialog.button.isEnabled()
        click(dialog.zip.export_button)
        fill(dialog.zip.line, rfs.upload("site.zip", package.read_bytes()))
        make_plan(dialog)

    user.run("Deploy…", script, save)
    user.sees("Plan: 2 to create")
    assert rfs.region.encode() in ZipFile(package).read("main.tf")
    assert "Nothing checks" in user.message
    user.apply()
    assert user.states(f"module.net.{IN_TERRAFORM.net}") == ["DONE"]


def test_the_deployed_version_of_a_blueprint_keeps_what_is_renamed(user, rfs):
    user.deploy(IN_AOS)
    user.edit(IN_AOS.text.replace("  data:\n", "  store:\n"))

    def script(dialog):
        press(dialog.earlier.kind, "Down")
        fill(dialog.earlier.file, "site.yaml")
        make_plan(dialog)

    user.plan(script)
    assert not user.panel.rollout.planning.plan.destroys


@both_languages
def test_a_failed_plan_points_at_its_element_and_keeps_what_was_typed(user, rfs, design):
    user.open(design)
    rfs.fail_plan("Error: <b>no room</b>\n  with huaweicloud_vpc_subnet.front,\n  on main.tf line 1")
    user.plan(with_inputs(label="typed"), "Nothing was applied")
    assert "<b>no room</b>" in user.message and "request id" in user.message
    assert user.states(design.front) == ["FAILED"]
    user.click_row("front")
    assert user.app.document.selection == [design.front]

    def again(dialog):
        assert dialog.inputs.form.lines["label"].text() == "typed"
        make_plan(dialog)

    user.press("plan", again)
    user.sees("Plan: 3 to create")
