"""The signed-in account's values in the pick-lists and in completion, in both languages."""

import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from designer.cloud.calls import inventory
from designer.cloud.client.account import Account
from designer.cloud.client.credentials import from_environment
from designer.model.pick_lists.account import Record, reading_from
from designer.ui.cloud import account_values
from designer.ui.cloud.session import session
from designer.ui.forms.pick_list import PickList
from tests.cloud.stand_in import StandIn, pick_lists
from tests.cloud.stand_in.pick_lists import id_of
from tests.samples import ROOT
from tests.terraform_site import write_tree
from tests.ui.cloud_driver import dialogs, fill, press
from tests.ui.small_shop import field_at, open_shop, text_at, whole_text
from tests.ui.test_pick_lists import click_choice, listed, open_list

REGION = StandIn.region
LAB = id_of(REGION, "vpc-lab")
BLUEPRINT = f"""
inputs:
  vpc-id: {{}}
  pool-subnet-id: {{default: ''}}
node_templates:
  net: {{type: HuaweiCloud.VPC.VPC, properties: {{name: net, cidr: 10.0.0.0/16}}}}
  nat:
    type: HuaweiCloud.NAT.Instance
    properties:
      vpcId: {LAB}
      subnetId: none
  sub: {{type: HuaweiCloud.VPC.Subnet, properties: {{vpcId: {{get_reference: net}}}}}}
  member: {{type: HuaweiCloud.ULB.Member, properties: {{subnetId: {{get_input: pool-subnet-id}}}}}}
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      sshKeyName: old
"""
MAIN = f"""\
variable "vpc_id" {{}}
variable "pool_subnet_id" {{
  default = ""
}}
resource "huaweicloud_vpc" "net" {{}}
resource "huaweicloud_nat_gateway" "nat" {{
  vpc_id    = "{LAB}"
  subnet_id = "none"
}}
resource "huaweicloud_vpc_subnet" "sub" {{
  vpc_id = huaweicloud_vpc.net.id
}}
resource "huaweicloud_elb_member" "member" {{
  subnet_id = var.pool_subnet_id
}}
resource "huaweicloud_compute_instance" "web" {{
  key_pair = "old"
}}
"""
PATHS = {
    "aos": {
        "vpc": ("node_templates", "sub", "properties", "vpcId"),
        "subnet": ("node_templates", "nat", "properties", "subnetId"),
        "ipv4": ("node_templates", "member", "properties", "subnetId"),
        "key": ("node_templates", "web", "properties", "sshKeyName"),
        "default": ("inputs", "pool-subnet-id", "default"),
    },
    "terraform": {
        "vpc": ("huaweicloud_vpc_subnet.sub", "vpc_id"),
        "subnet": ("huaweicloud_nat_gateway.nat", "subnet_id"),
        "ipv4": ("huaweicloud_elb_member.member", "subnet_id"),
        "key": ("huaweicloud_compute_instance.web", "key_pair"),
        "default": ("var.pool_subnet_id", "default"),
    },
}
both_languages = pytest.mark.parametrize("language", PATHS)


def sign_in(region=REGION):
    session().sign_in(Account(from_environment()), region)


@pytest.fixture(autouse=True)
def signed_in(app, rfs):
    rfs.page_size = 1000
    sign_in()


@pytest.fixture
def gate(monkeypatch):
    """No list is fetched until it is set."""
    event, fetch = Event(), inventory.fetch
    monkeypatch.setattr(inventory, "fetch", lambda *arguments: event.wait(20) and fetch(*arguments))
    yield event
    event.set()


def open_networks(app, language):
    if language == "aos":
        app.open(BLUEPRINT)
    else:
        app.open_path(write_tree(app.folder / "site", {"main.tf": MAIN}))
    return PATHS[language]


def wait_for(app, popup):
    """Waits for a popup's list, and returns its note."""
    app.qtbot.waitUntil(lambda: not popup.note.text().startswith("Loading"), timeout=20_000)
    return popup.note.text()


def loaded(app, path):
    if QApplication.activePopupWidget():
        app.keys("Escape")
    editor = open_list(app, path)
    wait_for(app, editor.popup)
    return editor


def titles(editor):
    return [choice.title for choice in editor.listed]


def highlighted(editor):
    return editor.popup.currentIndex().data()


@both_languages
def test_flavors_zones_and_images_are_the_accounts(app, rfs, language):
    paths = open_shop(app, language, "3b", "3y")
    field_at(app, paths.flavor)
    assert rfs.requests == []
    editor = loaded(app, paths.flavor)
    assert editor.popup.note.text() == f"From your account in {REGION}"
    details = {each.text: each.detail for each in editor.listed}
    assert [text for text in details if "9." in text] == ["t9.small.1", "t9.large.2", "u9.xlarge.4"]  # sold in 3y
    assert "s6.xlarge.2" not in details and details["s6.small.1"].endswith("only in this design")
    app.type("4 vcpu\n")
    assert text_at(app, paths.flavor) == "u9.xlarge.4"

    zones = listed(loaded(app, paths.zone))
    assert [zone[-1] for zone in zones if zone.startswith(REGION)] == list("yxz") and "cn-north-4a" in zones
    codes = [text for text in listed(loaded(app, paths.db_flavor)) if ".t9." in text]
    assert codes == [f"rds.mysql.t9.{size}" for size in ("large.2", "large.2.ha", "xlarge.4")]

    loaded(app, paths.image)
    app.type("our-web\n")
    assert text_at(app, paths.image) == id_of(REGION, "our-web-image")
    loaded(app, paths.input_flavor)
    assert len(rfs.calls("list_flavors")) == 2  # its page and the empty one, once


@both_languages
def test_networks_and_key_pairs_follow_the_designs_own(app, language):
    paths = open_networks(app, language)
    editor = loaded(app, paths["vpc"])
    assert "net" in titles(editor)[0] and titles(editor)[-4:] == sorted(pick_lists.VPCS)
    assert editor.listed[-1].detail == "10.71.0.0/16"
    click_choice(app, editor, id_of(REGION, "vpc-live"))
    assert text_at(app, paths["vpc"]) == id_of(REGION, "vpc-live") and "get_reference" not in whole_text(app)

    subnets = [each.text for each in loaded(app, paths["subnet"]).listed if each.name]
    assert subnets == [id_of(REGION, "vpc-lab-back"), id_of(REGION, "vpc-lab-front")]
    loaded(app, paths["ipv4"])
    app.type("10.70.1.\n")
    assert text_at(app, paths["ipv4"]) == id_of(REGION, "vpc-office-front/ipv4")
    click_choice(app, loaded(app, paths["key"]), "key-laptop")
    assert text_at(app, paths["key"]) == "key-laptop" and app.document.history.count() == 3


def test_an_input_that_is_typed_in_full_beats_a_name_that_has_it(app):
    app.open(BLUEPRINT.replace("inputs:", "inputs:\n  lab: {}"))
    loaded(app, PATHS["aos"]["ipv4"])
    app.type("lab\n")
    assert "{get_input: lab}" in whole_text(app)


def test_values_arrive_while_the_user_types(app, gate):
    paths = open_shop(app, "terraform")
    editor = open_list(app, paths.flavor)
    assert "s6.xlarge.2" in listed(editor) and editor.popup.note.text().startswith("Loading")
    app.type("t9.l")
    app.keys("Shift+Left")
    gate.set()
    wait_for(app, editor.popup)
    assert listed(editor) == ["t9.large.2"] and app.window.focusWidget() is editor
    assert (editor.currentText(), editor.lineEdit().selectedText()) == ("t9.l", "l")


def test_the_row_that_the_user_has_moved_to_stays(app, gate):
    paths = open_shop(app, "aos")
    editor = open_list(app, paths.flavor)
    app.type("4 vcpu")
    app.keys("Down")
    gate.set()
    wait_for(app, editor.popup)
    assert listed(editor) == ["s6.xlarge.4", "t9.xlarge.2", "u9.xlarge.4"] and highlighted(editor) == "s6.xlarge.4"


def test_a_failure_is_noted_and_not_repeated(app, rfs):
    paths = open_shop(app, "aos")
    rfs.inject("list_flavors", "403")
    for _ in range(2):
        editor = loaded(app, paths.flavor)
        assert "no permission" in editor.popup.note.text() and "s6.xlarge.2" in listed(editor)
    assert len(rfs.calls("list_flavors")) == 1 and app.messages == []
    app.keys("Escape")
    sign_in()
    assert "t9.large.2" in listed(loaded(app, paths.flavor))


def test_an_old_list_shows_until_the_new_one_has_arrived(app, monkeypatch):
    paths = open_networks(app, "aos")
    editor = loaded(app, paths["key"])
    loaded(app, paths["subnet"])
    monkeypatch.setattr(pick_lists, "KEY_PAIRS", ["key-new"])
    now = account_values.monotonic()
    monkeypatch.setattr(account_values, "monotonic", lambda: now + account_values.MAX_AGE + 1)
    app.keys("Escape")
    editor = field_at(app, paths["key"]).editor
    editor.showPopup()
    assert "key-laptop" in listed(editor)
    app.qtbot.waitUntil(lambda: listed(editor) == ["old", "key-new"])


def test_signing_out_drops_what_is_on_its_way(app, gate):
    editor = open_list(app, open_shop(app, "aos").flavor)
    offline = listed(editor)
    session().sign_out()
    gate.set()
    app.qtbot.wait(150)
    assert listed(editor) == offline and not editor.popup.note.isVisible()


def test_the_region_is_the_designs_or_else_the_sessions(app):
    sign_in("cn-east-3")
    assert loaded(app, open_shop(app, "terraform").zone).popup.note.text().endswith(REGION)
    app.keys("Escape")
    assert loaded(app, open_networks(app, "aos")["key"]).popup.note.text().endswith("cn-east-3")


@both_languages
def test_inputs_get_the_ids_that_their_uses_take(app, language):
    session().sign_out()
    paths = open_networks(app, language)
    app.window.workbench.show_panel("preview")
    app.settle()
    form = app.workspace.preview.form
    assert not any(isinstance(line.parent(), PickList) for line in form.lines.values())
    sign_in()
    app.settle()
    vpc, subnet = (line.parent() for line in form.lines.values())
    for editor, text in (vpc, "vpc-live\n"), (subnet, "front\n"):
        app.click(editor)
        app.keys("Down")
        wait_for(app, editor.popup)
        app.type(text)
    assert subnet.currentText() == id_of(REGION, "vpc-live-front/ipv4")

    app.document.reveal(paths["default"])
    app.settle()
    field = app.field(*paths["default"], form=app.workspace.sections.currentWidget().details)
    assert id_of(REGION, "vpc-lab-back/ipv4") in [each.text for each in field.editor.choices()]
    session().sign_out()
    assert field.kind == "line"


@both_languages
def test_deploy_offers_the_values_of_the_stacks_region(app, language):
    open_networks(app, language)
    chosen = []

    def choose(dialog):
        fill(dialog.target.regions, "cn-east-3")
        editor = next(iter(dialog.inputs.form.lines.values())).parent()
        editor.setFocus()
        press(editor, "Down")
        wait_for(app, editor.popup)
        press(editor.popup, "Down", "Return")
        chosen.extend(dialog.inputs.values.values())
        press(dialog, "Esc")

    with dialogs(choose):
        app.window.command_actions["Deploy…"].trigger()
    assert chosen == [id_of("cn-east-3", "vpc-lab")]


@pytest.mark.parametrize(("language", "before"), [("aos", "subnetId: "), ("terraform", 'subnet_id = "')])
def test_completion_finds_an_id_by_its_name(app, gate, language, before):
    paths = open_networks(app, language)
    app.click(app.put_cursor(before))
    app.keys("Ctrl+Space")
    popup = app.editor._completer.view
    gate.set()
    assert wait_for(app, popup) == f"From your account in {REGION}"
    app.type("vpc-lab-f\n")
    app.pause()
    assert text_at(app, paths["subnet"]) == id_of(REGION, "vpc-lab-front")


@both_languages
def test_any_name_stays_text(app, monkeypatch, language):
    names = ["0755", "<b>a</b>: #b", "=1", "${x}", "var.vpc_id", "true"]
    monkeypatch.setattr(pick_lists, "KEY_PAIRS", names)
    path = open_networks(app, language)["key"]
    text, model = whole_text(app), app.document.model
    lines, file = text.split("\n"), next(iter(app.document.texts))
    row = next(index for index, line in enumerate(lines) if "old" in line)
    with reading_from(lambda listing: [Record(name) for name in names]):
        items = model.editor.complete(file, lines, row, lines[row].index("old")).items
    written = [f'"{name}"' for name in names]
    if language == "terraform":
        written[3] = '"$${x}"'
    else:
        written[4] = "var.vpc_id"
    assert [each.text for each in items if each.label in names] == written
    for name in "=1", "var.vpc_id":
        editor = loaded(app, path)
        assert editor.popup.note.textFormat() == Qt.TextFormat.PlainText
        click_choice(app, editor, listed(editor)[titles(editor).index(name)])
        assert text_at(app, path) == (name if language == "aos" else f'="{name}"')


def test_an_image_is_named_or_looked_up(app, monkeypatch):
    monkeypatch.setattr(pick_lists, "IMAGES", [("镜像", "gold"), ("ours", "private")])
    paths = open_shop(app, "terraform", 'image_id          = "none"', 'image_id = "none"\n  image_name = "x"')
    assert listed(loaded(app, (paths.image[0], "image_name")))[:3] == ["x", "ours", "镜像"]
    editor = loaded(app, paths.image)
    assert [each.text for each in editor.listed if each.edit] == ["镜像"]
    click_choice(app, editor, "镜像")
    assert text_at(app, paths.image) == "=data.huaweicloud_images_image.image.id"


def test_the_pick_lists_import_nothing_of_the_cloud():
    code = (
        "import sys, designer.ui.forms.form, designer.ui.panels.input_form;"
        "print([each for each in sys.modules if each.startswith(('designer.cloud', 'designer.ui.cloud'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout == "[]\n"
