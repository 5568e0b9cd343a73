"""Editing Terraform with the mouse and the keyboard."""

import pytest
from PySide6.QtWidgets import QApplication

from designer.ui.picker import Picker
from tests.terraform_site import ALERTS, BUCKET, SITE, SUBNET, VPC, read_tree, write_tree

SERVER = "huaweicloud_compute_instance"


@pytest.fixture
def site(app):
    app.open_path(write_tree(app.folder / "infra", SITE))
    return app


def main_tf(app):
    return " ".join(app.document.texts["main.tf"].split())


def field(app, *steps):
    return app.field(app.document.selection[0], *steps, form=app.workspace.properties.form)


def add(app, words):
    app.document.select([])
    app.canvas.setFocus()
    app.type(words + "\n")
    return app.document.selection[0]


def test_a_dropped_server_is_wired_filled_in_renamed_and_undone(site):
    key = site.drop(SERVER, site.at(SUBNET))
    assert "network { uuid = huaweicloud_vpc_subnet.front.id }" in main_tf(site)
    site.fill(field(site, "name"), '="${var.name}-web"')
    assert field(site, "name").result == '→ "shop-web"'
    site.click(field(site, "flavor_id").input_button)
    assert 'default     = "s6.medium.2"' in site.document.texts["variables.tf"]
    box = site.boxes[key]
    site.rename(key, "web")
    assert site.boxes[f"{SERVER}.web"] == box and "moved" not in main_tf(site)
    site.keys("Ctrl+S")
    site.rename(f"{SERVER}.web", "app")
    assert f"moved {{ from = {SERVER}.web to = {SERVER}.app }}" in main_tf(site)
    site.keys(*["Ctrl+Z"] * 5, "Ctrl+S")
    assert read_tree(site.folder / "infra") == SITE


def test_a_line_asks_which_instance_and_escape_changes_nothing(site):
    key = add(site, "huaweicloud_obs_bucket")
    before = site.document.texts
    for answer in ("Esc",), ("Down", "Return"):
        assert site.document.texts == before
        site.drag_link(key, "logging.target_bucket", BUCKET)
        assert isinstance(QApplication.activePopupWidget(), Picker)
        site.keys(*answer)
    assert "logging { target_bucket = huaweicloud_obs_bucket.logs[1].bucket }" in main_tf(site)


def test_a_line_to_a_disk_writes_the_attachment(site):
    disk, server = add(site, "huaweicloud_evs_volume"), site.drop(SERVER, site.at(SUBNET))
    site.keys("Ctrl+0")
    site.drag_link(server, "link", disk)
    assert f"instance_id = {server}.id volume_id = {disk}.id" in main_tf(site)


def test_cut_and_paste_moves_and_duplicate_copies(site):
    site.document.select([SUBNET])
    site.canvas.setFocus()
    site.keys("Ctrl+X")
    assert "front" not in main_tf(site)
    site.keys("Ctrl+V", "Ctrl+D")
    assert site.document.model.graph.children[VPC] == [SUBNET, f"{SUBNET}_2"] and "10.0.2.0/24" in main_tf(site)


def test_an_element_is_dropped_into_a_module(site):
    site.drop("huaweicloud_smn_subscription", site.at("module.alerts"))
    assert (
        "huaweicloud_smn_subscription" in site.document.texts[ALERTS]
        and site.document.texts["main.tf"] == SITE["main.tf"]
    )


def test_a_module_is_made_saved_and_undone(site):
    site.document.select([VPC])
    with site.answering("net"):
        site.command("Make a module")
    assert site.document.selection == ["module.net"] and site.document.snapshot.findings == []
    site.keys("Ctrl+S")
    assert "var.name" in read_tree(site.folder / "infra")["modules/net/main.tf"]
    site.keys("Ctrl+Z", "Ctrl+S")
    assert read_tree(site.folder / "infra") == SITE and not (site.folder / "infra/modules/net").exists()


def test_code_that_does_not_parse_stays_in_its_field_through_a_rename(site):
    site.document.select([VPC])
    site.settle()
    site.fill(field(site, "name"), "=upper(")
    assert "Not applied" in field(site, "name").problem and site.document.texts == SITE
    site.click(site.workspace.properties.name)
    site.type("2\n")
    assert site.document.selection == [f"{VPC}2"] and field(site, "name").editor.text() == "=upper("


def test_the_add_button_adds_count_and_lifecycle(site):
    site.document.select([SUBNET])
    site.settle()
    button = site.workspace.properties.form._groups[0].add_button
    site.choose(button, "lifecycle")
    site.fill(field(site, "lifecycle", 0, "prevent_destroy"), "true")
    site.choose(button, "count")
    site.type("2\n")
    assert '"front" { count = 2 name' in main_tf(site) and "lifecycle { prevent_destroy = true } }" in main_tf(site)


def test_a_whole_name_finds_its_element_and_its_field(site):
    site.rename(VPC, "front_and_back")
    site.keys("Ctrl+6")
    site.type("front\n")
    assert site.document.selection == [SUBNET]
    site.click(site.workspace.properties.filter)
    site.type("name")
    assert [each.name for each in site.workspace.properties.form.fields() if each.isVisible()] == ["name"]


def test_many_arguments_are_offered_in_a_picker(site):
    site.drop(SERVER, site.at(SUBNET))
    site.click(site.workspace.properties.form._groups[0].add_button)
    assert isinstance(QApplication.activePopupWidget(), Picker)
    site.type("system_disk_size\n80\n")
    assert "system_disk_size = 80" in main_tf(site)
