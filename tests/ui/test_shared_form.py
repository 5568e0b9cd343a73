"""Several selected elements share one form."""

import json

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication

from designer.languages.terraform.model import TerraformModel
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from tests.ui.architecture import Sheet
from tests.ui.fleet import Fleet

SMALL, LARGE = '"s6.small.1"', '"s6.large.2"'


@pytest.fixture(params=["aos", "terraform"])
def fleet(app, request):
    return Fleet(app, request.param)


def type_in(fleet, name, text):
    fleet.app.click(fleet.field(name).editor)
    fleet.app.type(text)


def menu_titles(fleet, name):
    fleet.app.click(fleet.field(name).menu_button)
    titles = [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]
    fleet.app.keys("Esc")
    return titles


def test_ten_servers_are_resized_in_three_gestures(app, fleet):
    fleet.open(*[SMALL, LARGE] * 5)
    app.keys("Ctrl+0")
    before, area = fleet.text, QRectF(*app.boxes[fleet.key("vpc")]).adjusted(-12, -12, 12, 12)
    app.drag(app.at(area.topLeft()), app.at(area.bottomRight()))  # which catches the VPC and its subnets too
    assert len(fleet.selected) > 10
    assert fleet.placeholder(fleet.flavor) == "Mixed: s6.small.1, s6.large.2"
    app.click(fleet.field(fleet.flavor).editor)
    app.type("c7.xlarge.2\n")
    assert fleet.text.replace('"', "") == before.replace(SMALL, "c7.xlarge.2").replace(LARGE, "c7.xlarge.2").replace(
        '"', ""
    )
    assert (fleet.errors(), fleet.steps) == ([], 1)
    app.keys("Ctrl+Z")
    assert fleet.text == before


def test_ten_equal_servers_are_resized_from_their_card_in_three_gestures(app, fleet):
    fleet.open(*[SMALL] * 10)
    app.keys("F6")
    Sheet(app).click(fleet.key("s0"))
    assert len(fleet.selected) == 10
    type_in(fleet, fleet.flavor, "c7.xlarge.2\n")
    assert (fleet.text.count(" c7.xlarge.2 ") + fleet.text.count('"c7.xlarge.2"'), fleet.errors(), fleet.steps) == (
        10,
        [],
        1,
    )


@pytest.mark.parametrize("is_input", [False, True])
def test_a_picked_flavor_goes_to_all(app, fleet, is_input):
    fleet.open(*[fleet.either("{get_input: size}", "var.size")] * 2 if is_input else (SMALL, LARGE))
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "kc1.2xl")
    editor = fleet.field(fleet.flavor).editor
    app.keys("Down")
    picked = editor.listed[editor.popup.currentIndex().row()].text
    app.keys("Return")
    assert (fleet.text.count(picked), fleet.errors(), fleet.steps) == (2, [], 1)


def test_a_mixed_field_that_is_left_alone_changes_nothing(app, fleet):
    fleet.open(SMALL, LARGE)
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "x")
    app.keys("Backspace", "Return", "Tab", "Tab", "Ctrl+S")
    assert (fleet.steps, dict(fleet.document.drafts)) == (0, {})


def test_the_value_of_the_first_can_be_given_to_the_others(fleet):
    fleet.open(SMALL, LARGE, LARGE)
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "s6.small.1\n")
    assert (fleet.text.count("s6.small.1"), fleet.text.count("s6.large.2")) == (2, 1)


def test_each_type_of_a_selection_has_its_form(app, fleet):
    fleet.open(SMALL, SMALL, SMALL)
    fleet.select("vpc", "front", "back", "s0", "s1", "s2")
    types = fleet.properties.types
    assert [types.itemText(index) for index in range(3)][1:] == ["2 × Subnet", "VPC: vpc"]
    assert fleet.flavor in fleet.names and "name" not in fleet.names
    app.keys("Ctrl+3", "Down")
    assert fleet.either("vpcId", "vpc_id") in fleet.names and not {"name", "cidr", "gateway", "gateway_ip"} & {
        *fleet.names
    }
    app.keys("Down")
    app.fill(fleet.field("name"), "main")
    assert types.currentText() == "VPC: vpc" and len(fleet.selected) == 6 and fleet.steps == 1


def test_a_value_that_only_another_element_sets_is_listed(fleet):
    fleet.open(SMALL, SMALL, more={1: fleet.either("      instances: 2\n", "  system_disk_size = 2\n")})
    fleet.select("s0", "s1")
    assert fleet.placeholder(fleet.either("instances", "system_disk_size")) == "Mixed: not set, 2"


def test_a_secret_is_not_shown(fleet):
    line = fleet.either("      userData: password={}\n", '  admin_pass = "{}"\n')
    fleet.open(SMALL, SMALL, SMALL, more={1: line.format("Hunter2-x9!"), 2: line.format("Hunter3-y8!")})
    fleet.select("s0", "s1", "s2")
    field = fleet.field(fleet.either("userData", "admin_pass"))
    assert (field.result if fleet.is_aos else field.editor.placeholderText()) == "Mixed"


def test_a_reference_is_shown_and_replaced(fleet):
    fleet.open(fleet.either("{get_input: size}", "var.size"), LARGE)
    fleet.select("s0", "s1")
    assert fleet.placeholder(fleet.flavor) == f"Mixed: {fleet.either('get_input size', '=var.size')}, s6.large.2"
    type_in(fleet, fleet.flavor, "c7.xlarge.2\n")
    assert fleet.text.count("c7.xlarge.2") == 2 and fleet.errors() == []


@pytest.mark.parametrize(("answer", "count"), [("Keep", 1), ("Replace the", 2)])
def test_an_expression_is_replaced_only_if_the_user_says_so(app, fleet, answer, count):
    fleet.open(fleet.either("{concat: [s6., small.1]}", 'lower("S6.small.1")'), LARGE)
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "c7.xlarge.2\n")
    assert fleet.steps == 0
    app.type(answer + "\n")
    assert (fleet.text.count("c7.xlarge.2"), fleet.steps) == (count, 1)


def test_a_link_goes_to_all(app, fleet):
    fleet.open(SMALL, LARGE)
    fleet.select("s0", "s1")
    app.fill(fleet.field(fleet.either("subnetId", "uuid")), fleet.either("back", "=huaweicloud_vpc_subnet.back.id"))
    users = {link.source for link in fleet.document.model.graph.links if link.target == fleet.key("back")}
    assert users == set(fleet.document.selection) and fleet.errors() == []


def test_one_input_serves_all(app, fleet):
    fleet.open(SMALL, SMALL)
    fleet.select("s0", "s1")
    app.click(fleet.field(fleet.flavor).input_button)
    forms = fleet.document.model.forms
    (new,) = [path for name, path in forms.declarations(fleet.either("input", "variable")).items() if name != "size"]
    assert (len(fleet.document.model.usages(new)), fleet.text.count("s6.small.1"), fleet.steps) == (2, 1, 1)


def test_a_mixed_field_offers_only_to_remove_it(app, fleet):
    name = fleet.either("instances", "system_disk_size")
    line = fleet.either("      instances: {}\n", "  system_disk_size = {}\n")
    fleet.open(SMALL, SMALL, SMALL, more={1: line.format(40), 2: line.format(50)})
    fleet.select("s0", "s1", "s2")
    assert menu_titles(fleet, name) == ["Remove"]
    app.choose(fleet.field(name).menu_button, "Remove")
    assert name not in fleet.text and fleet.steps == 1


def test_emptying_a_field_does_not_widen_access(app, fleet):
    fleet.open(SMALL, SMALL)
    fleet.select("s0", "s1")
    app.fill(fleet.field(fleet.either("id", "security_group_ids")), "")
    assert fleet.text.count(fleet.either("unset", "secgroup.web.id")) == 2


def test_an_added_item_goes_to_each(app, fleet):
    fleet.open(SMALL, LARGE)
    fleet.select("s0", "s1")
    name = fleet.either("dataVolumes", "data_disks")
    forms = fleet.document.forms
    root = forms.form(forms.by_type[0][0].path)[0]
    (action,) = [each for section in root.add_menu() for each in section if name in each.replaces]
    fleet.document.edit("Add", lambda transaction: transaction.apply(action.edit))
    assert (fleet.text.count(name), fleet.steps) == (2, 1) and name in fleet.names


def test_typed_text_is_saved_for_all(app, fleet):
    path = fleet.open(SMALL, LARGE)
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "my.own.1")
    app.keys("Ctrl+S")
    assert path.read_text().count("my.own.1") == 2


@pytest.mark.parametrize(("version", "count"), [(3, 2), (2, 1)])
def test_typed_text_is_recovered(app, fleet, version, count):
    fleet.open(SMALL, LARGE)
    fleet.select("s0", "s1")
    type_in(fleet, fleet.flavor, "my.own.1")
    record = json.loads(recovery_text(app.storage)) | {"format": version}
    if version == 2:
        del record["drafts"][0]["others"]
    storage = RecoveredWork(json.dumps(record).encode()).reopen()
    assert storage.document.text.count("my.own.1") == count
    storage.close()


def test_select_all_of_this_type(app, fleet):
    fleet.open(SMALL, SMALL, SMALL)
    app.click(fleet.key("s1"))
    app.command("Select all of this type")
    assert fleet.selected == ["s1", "s0", "s2"]


def test_terraform_is_parsed_twice_for_any_number_of_elements(app, monkeypatch):
    fleet, parses, with_texts = Fleet(app, "terraform"), [], TerraformModel.with_texts
    fleet.open(*[SMALL, LARGE] * 5)
    monkeypatch.setattr(TerraformModel, "with_texts", lambda *args: parses.append(1) or with_texts(*args))
    app.keys("Ctrl+1", "Ctrl+A")
    type_in(fleet, fleet.flavor, "my.own.1\n")
    assert (fleet.text.count("my.own.1"), len(parses)) == (10, 2)


def test_a_reference_does_not_go_to_another_module(app):
    fleet = Fleet(app, "terraform")
    (app.folder / "more").mkdir()
    (app.folder / "more" / "main.tf").write_text('resource "huaweicloud_compute_instance" "far" {\n}\n')
    fleet.open(SMALL, rest='module "more" {\n  source = "./more"\n}\n')
    fleet.select("s0", "far")
    app.fill(fleet.field(fleet.flavor), "=var.size")
    assert fleet.steps == 0 and "another module" in fleet.field(fleet.flavor).problem


def test_a_value_that_varies_for_only_some_is_kept_unless_the_user_says_so(app, fleet):
    fleet.open(SMALL, SMALL, SMALL)
    fleet.select("s0", "s1")
    app.choose(fleet.field(fleet.flavor).menu_button, "Vary by environment")
    assert fleet.text.count("[environments," if fleet.is_aos else "local.environments") == 2
    fleet.select("s0", "s1", "s2")
    type_in(fleet, fleet.flavor, "my.own.1\n")
    app.type("Keep\n")
    assert (fleet.text.count("my.own.1"), fleet.errors(), fleet.steps) == (1, [], 2)
