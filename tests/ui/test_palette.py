"""The palette and the commands follow the language of the current document."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QTreeWidgetItemIterator

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from tests.terraform_site import BUCKET, SITE, write_tree


@pytest.fixture
def site(app):
    app.open_path(write_tree(app.folder / "infra", SITE))
    return app


def rows(app, query=""):
    """The palette's rows of types, by key."""
    palette = app.window.workbench.palette_panel
    app.keys("Ctrl+5", "Ctrl+A", "Del")
    app.type(query)
    app.qtbot.waitUntil(lambda: palette.tree.topLevelItemCount() > 0 or bool(query))
    items = (each.value() for each in QTreeWidgetItemIterator(palette.tree))
    return {key: item for item in items if (key := item.data(0, Qt.ItemDataRole.UserRole))}


def test_the_palette_follows_the_tab(site):
    listed = rows(site)
    assert list(listed)[: len(TERRAFORM.common_types)] == list(TERRAFORM.common_types)
    assert "huaweicloud_waf_domain" not in listed and "huaweicloud_as_group_v1" not in listed
    site.new()
    assert "VPC.VPC" in rows(site) and "huaweicloud_vpc" not in rows(site, "vpc")


def test_the_search_finds_every_current_type_and_the_curated_ones_first(site):
    assert next(iter(rows(site, "waf domain"))) == "huaweicloud_waf_domain"
    curated = {each.key for each in TERRAFORM.palette_types()}
    is_other = [key not in curated for key in rows(site, "poli")]
    assert is_other == sorted(is_other) and set(is_other) == {False, True}
    assert "data.huaweicloud_antiddos" not in rows(site, "data.huaweicloud_antiddos")  # it is deprecated


def test_a_data_source_is_marked(site):
    found = rows(site, "huaweicloud_vpc_subnet")
    assert (found["huaweicloud_vpc_subnet"].text(1), found["data.huaweicloud_vpc_subnet"].text(1)) == ("", "data")
    assert "creates nothing" in found["data.huaweicloud_vpc_subnet"].toolTip(0)


def test_terraform_has_the_editing_commands_but_no_layout_in_the_template(site):
    site.click(BUCKET)
    actions = site.window.command_actions
    assert all(actions[title].isEnabled() for title in ("Add an element…", "Rename", "Link to…", "Duplicate"))
    assert not actions["Store layout in template"].isEnabled()
    site.canvas.menu_requested.emit(QPointF())
    menu = QApplication.activePopupWidget()
    titles = {action.text() for action in menu.actions()}
    menu.close()
    assert {"Cut", "Copy", "Paste", "Delete", "Make a module…"} <= titles


def test_only_terraform_makes_a_module(site):
    site.click(BUCKET)
    with site.answering("storage"):
        site.command("Make a module")
    assert f"module.storage.{BUCKET}" in site.boxes
    site.open("node_templates:\n  net:\n    type: HuaweiCloud.VPC.VPC\n")
    site.click("net")
    assert not site.window.command_actions["Make a module…"].isEnabled()


def test_the_add_prompt_finds_a_type_that_is_not_curated(site):
    site.keys("Ctrl+E")
    site.type("huaweicloud_waf_domain\n")
    assert site.document.selection[0].startswith("huaweicloud_waf_domain.")


@pytest.mark.parametrize(("selected", "typed"), [(["huaweicloud_lb_listener.tcp"], "pool"), ([], "lb_pool")])
def test_the_add_prompt_starts_with_the_type_that_is_meant(app, selected, typed):
    app.open_text('resource "huaweicloud_lb_listener" "tcp" {\n  protocol = "TCP"\n}\n', "main.tf")
    app.document.select(selected)
    app.keys("Ctrl+E")
    app.type(typed)
    types = QApplication.activePopupWidget().list
    assert types.columnWidth(0) > 120  # beside some very long keys
    app.keys("Return")
    assert app.document.selection[0].startswith("huaweicloud_lb_pool.")


def test_a_new_terraform_template_has_no_finding():
    texts = TERRAFORM.new_texts()
    assert next(iter(texts)) == "main.tf" and not TERRAFORM.checker().check(TERRAFORM.read(texts))


def test_an_aos_type_that_does_not_convert_is_marked(app):
    app.new()
    listed = rows(app)
    assert (listed["VPC.VPC"].text(1), listed["ECS.KeyPair"].text(1)) == ("", "AOS only")
    assert "RFS forbids creating key pairs" in listed["ECS.KeyPair"].toolTip(0)


@pytest.mark.parametrize("language", [DEFAULT_LANGUAGE, TERRAFORM], ids=lambda each: each.name)
def test_the_common_types_are_in_sight_and_win_a_search(app, language):
    app.open_path(write_tree(app.folder / "infra", SITE)) if language is TERRAFORM else app.new()
    rows(app)
    tree = app.window.workbench.palette_panel.tree
    common = tree.topLevelItem(0)
    assert common.isExpanded() and common.childCount() == len(language.common_types)
    for words in "object storage bucket", "load balancer", "mysql", "redis", "server":
        assert next(iter(rows(app, words))) in language.common_types, words
