"""The architecture view: switching, selecting, following the document, and the window's commands."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF

from tests.samples import ROOT
from tests.ui.architecture import SITE, Sheet
from tests.ui.driver import SHIFT


def retype(app, old, new):
    app.document.type(app.document.main_file, app.document.text.replace(old, new, 1))
    app.document.parse_pending()
    app.settle()


def test_one_click_switches_and_the_selection_carries_over(app):
    app.open(SITE)
    buttons, sheet = app.window.workbench.view_switch.buttons, Sheet(app)
    app.click("web")
    app.click(buttons["architecture"])
    assert sheet.view.hasFocus() and not app.canvas.isVisible() and sheet.outlined == {"web"}
    sheet.click("app")
    app.click(buttons["resources"])
    assert app.canvas.hasFocus() and app.canvas.diagram_scene.shapes["app"].emphasis == "selected"
    assert not sheet.parts.isVisible()


def test_each_tab_has_its_own_view(app, sheet):
    buttons = app.window.workbench.view_switch.buttons
    app.new()
    assert buttons["resources"].isChecked()
    app.keys("F6")
    assert "Drag a server" in sheet.view.hint and sheet.view.mapFromScene(sheet.label("title")).y() < 100
    app.keys("F6", "Ctrl+W")
    assert buttons["architecture"].isChecked() and sheet.view.isVisible() and not sheet.view.hint


def test_a_group_outlines_its_cards_and_a_rule_emphasises_its_arrow(app, sheet):
    app.document.select(["web-group"])
    assert sheet.outlined == {"web", "admin"}
    app.document.select(["from-web"])
    assert sheet.outlined == {"app"} and all("from-web" in arrow.via for arrow in sheet.view.emphasised)
    assert sheet.arrow("from-web") in sheet.view.emphasised
    sheet.click("files")
    assert not sheet.view.emphasised
    sheet.click("web", SHIFT)
    assert app.document.selection == ["files", "web"] and sheet.view.emphasised


def test_a_part_is_edited_while_the_list_stays(app, sheet):
    sheet.click("app")
    assert [part.key for part in sheet.parts.elements] == ["app", "app-group", "from-web"]
    app.click_row(sheet.parts.list, 2)
    app.fill(app.field("protocol"), "UDP")
    assert "UDP" in sheet.arrow("from-web").texts[0].text
    assert sheet.parts.isVisible() and sheet.parts.list.currentIndex().row() == 2 and len(sheet.parts.elements) == 3


def test_a_shared_part_keeps_the_list_of_the_card_that_was_clicked(app, sheet):
    sheet.click("admin")
    app.click_row(sheet.parts.list, 1)
    assert app.document.selection == ["web-group"] and sheet.parts.elements[0].key == "admin"


def test_an_arrow_lists_its_rules_and_delete_removes_the_selected_one(app, sheet):
    sheet.click_arrow("from-web")
    assert app.document.selection == ["from-web"] and [part.key for part in sheet.parts.elements] == ["from-web"]
    with app.answering("Delete"):
        app.keys("Del")
    assert "from-web" not in app.blueprint.elements and not sheet.view.emphasised and not sheet.parts.isVisible()


def test_delete_on_an_arrow_never_removes_a_group_or_a_host(app, sheet):
    sheet.view.selection.choose(sheet.arrow("from-web")._replace(via=("web-group",)))
    app.keys("Del", "Ctrl+X")
    assert not app.storage.is_modified and "no rule" in app.messages[-1]


def test_delete_on_a_standby_keeps_the_database(app):
    app.open_text((ROOT / "resources/starters/2-three-tier.yaml").read_text(encoding="utf-8"))
    app.keys("F6", "Ctrl+1")
    view = app.workspace.architecture_view
    view.selection.choose(next(shape for shape in view.source.index.sheet.shapes if shape.is_standby))
    app.keys("Del")
    assert app.document.selection == ["database"] and not app.storage.is_modified and "standby" in app.messages[-1]


def test_hovering_outlines_and_describes(app, sheet):
    app.hover(sheet.at("web"))
    assert sheet.view.hovered is sheet.shape("web") and "web-group" in sheet.view.tooltip_at(sheet.label("web"))
    assert "8080" in sheet.view.tooltip_at(QRectF(*sheet.arrow("from-web").label).center())


def test_a_problem_of_a_part_marks_its_card(app, sheet):
    assert sheet.view.badges.get(sheet.shape("app").key) != "error"
    retype(app, "direction: ingress", "direction: sideways")
    assert sheet.view.badges[sheet.shape("app").key] == "error"
    assert "• from-web" in sheet.view.tooltip_at(sheet.label("app"))


def test_a_syntax_error_veils_the_last_picture(app, sheet):
    before, picture = sheet.view.grab().toImage(), sheet.index.sheet
    retype(app, "  files:", "  files: [")
    corner = before.rect().bottomLeft()
    assert sheet.index.sheet == picture and sheet.view.grab().toImage().pixel(corner) != before.pixel(corner)


def test_repainting_only_what_has_changed_leaves_nothing_behind(app, sheet):
    def assert_current():
        area = QRect(sheet.view.mapTo(app.window, QPoint()), sheet.view.size())
        on_screen = app.window.screen().grabWindow(app.window.winId()).toImage().copy(area)
        assert on_screen == sheet.view.grab().toImage().convertToFormat(on_screen.format())

    for step in (
        lambda: app.hover(sheet.at("web")),
        lambda: sheet.click("app"),
        lambda: retype(app, "default: 8080", "default: 8081"),
        lambda: retype(app, "s6.small.1", "s6.large.2"),
        lambda: sheet.click_arrow("from-web"),
        lambda: app.drag(sheet.at("web"), sheet.at("web") + QPoint(30, 0)),
        lambda: retype(app, "direction: ingress", "direction: sideways"),
    ):
        step()
        assert_current()


def test_the_arrow_keys_reach_every_resource(app, sheet):
    reached, waiting = set(), [None]
    while waiting:
        start = waiting.pop()
        for key in "Up", "Down", "Left", "Right":
            sheet.view.selection.choose(start)
            app.keys(key)
            if (shape := sheet.view.selection.shape) not in reached:
                reached.add(shape)
                waiting.append(shape)
    assert reached >= set(map(sheet.shape, ["title", "vpc", "front", "back", "web", "admin", "app", "files"]))
    app.keys("Esc")
    assert not sheet.outlined and not app.document.selection


def test_it_stays_fitted_until_the_user_pans(app, sheet):
    app.window.resize(1000, 640)
    sheet.click("files")
    app.keys("Del")
    zoom = sheet.view.zoom
    app.keys("Ctrl+Z")
    assert sheet.view.zoom < zoom and sheet.view.visible_area().contains(sheet.view.extent())
    start, zoom = sheet.at(QPointF(2, sheet.index.sheet.height / 2)), sheet.view.zoom
    app.drag(start, start + QPoint(40, 0))
    app.keys("Ctrl+Y")
    assert sheet.view.zoom == zoom


def test_it_follows_the_inputs_while_preview_is_hidden(app, sheet):
    assert "default inputs" in sheet.page.status.text()
    sheet.give("count", "3")
    sheet.give("secret", "Hunter2-Hunter2")
    assert "web ×3" in sheet.texts and "count = 3" in sheet.page.status.text()
    assert "Hunter2" not in sheet.page.status.toolTip() + repr(sheet.index.sheet)
    sheet.give("count", "many")
    assert "web ×3" in sheet.texts and "out of date" in sheet.page.status.text()
    retype(app, "  count: {type: integer, default: 1}\n", "")
    assert "out of date" not in sheet.page.status.text()


def test_the_view_and_the_inputs_survive_a_change_of_language(app, sheet):
    sheet.give("count", "3")
    app.window.set_preference("language", "zh")
    app.settle()
    app.activate()
    app.keys("F5")
    assert (
        sheet.view.isVisible() and "web ×3" in sheet.texts and app.workspace.preview.form.lines["count"].text() == "3"
    )


def test_only_the_view_that_shows_follows_edits(app, sheet):
    retype(app, "  files:", "  store:")
    assert "files" in app.boxes and sheet.shape("store")
    app.keys("F6")
    assert "store" in app.boxes
    retype(app, "  store:", "  files:")
    assert sheet.shape("store")
    app.keys("F6")
    assert sheet.shape("files")


def test_commands_work_in_the_view(app, sheet):
    zooms = sheet.view.zoom, app.canvas.zoom
    app.keys("Ctrl+-")
    assert sheet.view.zoom < zooms[0] and app.canvas.zoom == zooms[1]
    sheet.click("files")
    assert not app.window.command_actions["Align left"].isEnabled()
    app.keys("F2")
    app.type("store\n")
    assert sheet.outlined == {"store"}
    app.keys("Ctrl+1", "Ctrl+D")
    assert sheet.view.isVisible() and len(app.blueprint.elements) == 11 and app.workspace.view_name == "architecture"
    app.keys("Ctrl+A", "Del")
    assert not app.blueprint.elements and app.workspace.toast.isVisible()


@pytest.mark.parametrize("way", ["picker", "paste", "double-click", "drag"])
def test_only_pasting_shows_the_canvas_first(app, sheet, way):
    if way == "picker":
        app.keys("Ctrl+E")
        app.type("bucket\n")
    elif way == "paste":
        sheet.click("files")
        app.keys("Ctrl+C", "Ctrl+V")
    elif way == "double-click":
        app.double_click(app.palette_entry("OBS.Bucket"))
    else:
        app.drag(app.palette_entry("OBS.Bucket"), sheet.at("title"))
    assert app.canvas.isVisible() == (way == "paste") and len(app.blueprint.elements) == 11


def test_an_instance_selects_its_terraform_block(app):
    app.open_path(shutil.copytree(ROOT / "docs" / "examples" / "shop", app.folder / "shop"))
    app.keys("F6")
    sheet = Sheet(app)
    sheet.click(sheet.index.owners["huaweicloud_compute_instance.web"][-1].key)
    assert app.document.selection == ["huaweicloud_compute_instance.web"]


def test_starting_the_window_imports_none_of_it():
    script = "import sys, designer.ui.application; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    later = "designer.ui.architecture", "designer.topology"
    assert modules and [name for name in modules if name.startswith(later)] == []
