"""The canvas, driven by the mouse and the keyboard."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtWidgets import QApplication

from designer.diagram import draw
from designer.diagram.layout_file import parse_layout
from designer.languages.aos.edits import writing
from designer.ui.canvas.grips import ResizeGrip
from designer.ui.document.layout_storage import layout_text
from tests.samples import each_vendor_file
from tests.ui.driver import SHIFT
from tests.ui.sample_site import SITE


@pytest.fixture
def site(app):
    app.open(SITE)
    app.canvas.zoom_by(0.8)
    return app


def blank(app):
    """A point of the scene beside everything."""
    extent = app.canvas.diagram_scene.extent()
    return extent.right() + 60, extent.top() + 60


def lit(app, emphasis):
    return {key for key, item in app.canvas.diagram_scene.shapes.items() if item.emphasis == emphasis}


def corner(app, key):
    app.click(key)
    return app.at(next(g.centre for g in app.canvas.grips() if isinstance(g, ResizeGrip) and g.right and g.bottom))


@each_vendor_file
def test_a_vendor_file_is_drawn_whole_and_saved_unchanged(app, path):
    copy = app.open_text(path.read_bytes().decode())
    for key in app.blueprint.elements:
        app.click(key)
        assert app.document.selection == [key]
    assert len([item for item in app.canvas.diagram_scene.items() if hasattr(item, "node")]) == len(
        app.blueprint.elements
    )
    assert not app.window.isWindowModified()
    app.keys("Ctrl+S")
    assert copy.read_bytes() == path.read_bytes()


def test_unknown_types_cycles_and_dangling_references_are_drawn(app):
    app.open("""
        node_templates:
          a: {type: Acme.Widget, requirements: [{dependency: {node: b}}]}
          b: {requirements: [{dependency: {node: a}}, {dependency: {node: gone}}]}
          c: 7
    """)
    shapes = app.canvas.diagram_scene.shapes
    assert (shapes["a"].caption, shapes["b"].node.dangling, len(shapes)) == ("Widget", ("gone",), 3)
    assert {edge[:2] for edge in app.canvas.diagram_scene.lines} == {("a", "b"), ("b", "a")}


def test_a_move_pins_every_shape_and_one_undo_reverts_it(site):
    text, before = site.document.text, site.boxes
    site.drag(site.at("files"), site.at(blank(site)))
    assert [key for key in before if site.boxes[key] != before[key]] == ["files"]
    assert site.document.text == text and site.storage.is_modified
    assert draw(site.document.model, parse_layout(layout_text(site.document))).boxes == site.boxes
    site.keys("Ctrl+Z")
    assert (site.document.text, site.boxes) == (text, before)


def test_a_container_moves_with_its_contents(site):
    before = site.boxes
    site.drag(site.at("front"), site.at("front", dy=-120))
    assert site.boxes["front"].y < before["front"].y
    assert site.boxes["web"].y - site.boxes["front"].y == pytest.approx(before["web"].y - before["front"].y, abs=2)


def test_dragging_across_and_out_rewrites_the_containment(site):
    site.drag(site.at("lan"), site.at(site.boxes["back"].centre))
    assert site.property_of("lan", "vpcId") == {"get_reference": "back"}
    assert site.value("node_templates", "lan", "requirements") == [{"vpcId": {"node": "back"}}]
    assert site.boxes["back"].contains(site.boxes["lan"])
    assert site.property_of("lan", "cidr") == "10.2.1.0/24" and "# room for 250" in site.document.text
    site.drag(site.at("lan"), site.at(blank(site)))
    assert (site.property_of("lan", "vpcId"), site.blueprint.parent("lan")) == ("unset", None)


def test_a_new_subnet_gets_the_next_free_range_and_its_container_grows(site):
    key = site.drop("VPC.Subnet", site.at("web"))
    assert (site.property_of(key, "cidr"), site.property_of(key, "gateway")) == ("10.1.2.0/24", "10.1.2.1")
    assert site.boxes["front"].contains(site.boxes[key]) and not site.boxes[key].overlaps(site.boxes["web"])


def test_a_new_security_rule_opens_nothing_until_it_is_filled_in(site):
    rule = site.property_of(site.drop("VPC.SecurityGroupRule", site.at("files")))
    assert {rule[name] for name in ("minPort", "maxPort", "remoteIpPrefix")} == {"unset"}


def test_a_type_that_a_container_cannot_hold_goes_beside_it(site):
    key = site.drop("OBS.Bucket", site.at(site.boxes["back"].centre))
    assert not site.boxes[key].overlaps(site.boxes["back"])
    assert site.messages == ["back cannot hold this type, so the element was placed beside it."]


def test_double_click_in_the_palette_adds_beside_the_selection(site):
    site.click("web")
    site.double_click(site.palette_entry("VPC.Subnet"))
    assert site.blueprint.parent(site.document.selection[0]) == "front"


def test_typing_on_the_canvas_adds(site):
    site.click(blank(site))
    site.type("eip\n")
    assert site.blueprint.elements[site.document.selection[0]].type_key == "VPC.EIP"


def test_a_port_highlights_valid_targets_and_a_list_takes_several_links(site):
    second = site.drop("VPC.Subnet", site.at("web"))
    site.keys("Ctrl+0")
    site.hold(site.port_of("web", "nics.subnetId"), site.at(second))
    assert lit(site, "accepting") == {second}
    site.release(site.at(second))
    assert [nic["subnetId"]["get_reference"] for nic in site.property_of("web", "nics")] == ["lan", second]


@pytest.mark.parametrize(
    ("source", "port", "target", "reason"),
    [("web", "nics.subnetId", "files", "takes VPC.Subnet"), ("lan", "dependency", "web", "would create a cycle")],
)
def test_a_wrong_link_is_refused_with_the_reason(site, source, port, target, reason):
    site.drag_link(source, port, target)
    assert reason in site.messages[-1] and not site.storage.is_modified


def test_a_line_is_selected_and_deleted(site):
    (x1, y1), (x2, y2) = next(iter(site.canvas.diagram_scene.lines.values())).points[-2:]
    site.click(((x1 + x2) / 2, (y1 + y2) / 2))
    site.keys("Del")
    assert site.property_of("web", "nics") == [{"subnetId": "unset"}] and not site.canvas.diagram_scene.lines


def test_a_delete_says_what_it_unlinked(site):
    site.click("lan")
    site.keys("Del")
    assert site.messages == ["Deleted lan. Unlinked web.nics.subnetId."]
    assert "lan" not in site.document.text


def test_a_rename_keeps_the_place_and_a_taken_name_is_refused(site):
    box = site.boxes["lan"]
    site.rename("lan", "office")
    assert site.boxes["office"] == box and site.property_of("web", "nics", 0, "subnetId") == {"get_reference": "office"}
    site.rename("office", "web")
    assert site.messages == ["The name web is taken."]


def test_a_resize_never_cuts_into_the_contents(site):
    before = site.boxes["front"]
    site.drag(start := corner(site, "front"), start + QPoint(30, 30))
    assert site.boxes["front"].width > before.width
    site.drag(corner(site, "front"), site.at((before.x, before.y)))
    assert site.boxes["front"].contains(site.boxes["web"])


@pytest.mark.parametrize("gesture", ["move", "link", "resize", "drop", "band"])
def test_escape_cancels(site, gesture):
    before, far = site.boxes, site.at(blank(site))
    start, end = {
        "move": lambda: (site.at("web"), far),
        "link": lambda: (site.port_of("web", "dependency"), site.at("files")),
        "resize": lambda: (corner(site, "front"), far),
        "drop": lambda: (site.palette_entry("VPC.EIP"), far),
        "band": lambda: (far, site.at("lan")),
    }[gesture]()
    site.hold(start, end)
    selection = site.document.selection
    assert site.canvas.gesture is not None
    site.keys("Esc")
    site.release(end)
    assert (site.boxes, site.document.selection, site.storage.is_modified) == (before, selection, False)


def test_selecting_by_band_and_by_shift(site):
    site.drag(site.at("lan", -56, -56), site.at("web"), SHIFT)
    assert set(site.document.selection) == {"lan", "web"}
    site.click("lan", SHIFT)
    assert (lit(site, "selected"), lit(site, "neighbour")) == ({"web"}, {"lan"})


def test_the_wheel_zooms_at_the_cursor_and_the_middle_button_pans(site):
    sheet, zoom = site.canvas.viewport(), site.canvas.zoom
    at = QPointF(sheet.mapFrom(site.window, start := site.at("web")))
    arguments = QPoint(), QPoint(0, 240), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(
        sheet, QWheelEvent(at, sheet.mapToGlobal(at), *arguments, Qt.ScrollPhase.NoScrollPhase, False)
    )
    assert site.canvas.zoom > zoom and (site.at("web") - start).manhattanLength() <= 2
    site.drag(start := site.at("web"), start + QPoint(40, 20), button=Qt.MouseButton.MiddleButton)
    assert (site.at("web") - start - QPoint(40, 20)).manhattanLength() <= 2 and not site.storage.is_modified


def test_the_keyboard_selects_nudges_links_and_nests(site):
    site.keys("Ctrl+1", "Ctrl+Right")
    assert len(site.document.selection) == 1
    site.document.select(["files"])
    box = site.boxes["files"]
    site.keys("Down", "Ctrl+L")
    site.type("web\n")
    assert site.boxes["files"] == box.moved(0, 8)
    assert site.value("node_templates", "files", "requirements") == [{"dependency": {"node": "web"}}]
    site.keys("Ctrl+Shift+L", "Return")
    assert site.value("node_templates", "files", "requirements") is None
    site.document.select(["lan"])
    site.keys("Ctrl+Shift+M")
    site.type("back\n")
    assert site.blueprint.parent("lan") == "back" and site.boxes["back"].contains(site.boxes["lan"])


def test_align_and_distribute(app):
    app.new()
    keys = [app.drop("OBS.Bucket", app.at(point)) for point in [(-248, 0), (-104, 64), (248, -80)]]
    app.keys("Ctrl+A")
    app.command("Align top")
    app.command("Distribute horizontally")
    first, second, third = (app.boxes[key] for key in keys)
    assert first.y == second.y == third.y and second.x - first.x == third.x - second.x


def test_arranging_is_one_undo_step(site):
    arranged = site.boxes
    site.drag(site.at("files"), site.at(blank(site)))
    moved = site.boxes
    site.keys("Ctrl+R")
    assert site.boxes == arranged
    site.keys("Ctrl+Z")
    assert site.boxes == moved


def test_folding_hides_the_contents_and_leaves_the_template_alone(site):
    text = site.document.text
    site.click("front")
    site.keys("Ctrl+]")
    assert set(site.boxes) == {"front", "back", "files"} and site.document.text == text
    site.document.select(["web"])
    assert site.boxes == site.document.drawing.boxes


def test_the_minimap_appears_when_needed_and_pans(site):
    assert not site.workspace.minimap.isVisible()
    site.canvas.zoom_by(4)
    site.canvas.centerOn(*blank(site))
    site.click(site.workspace.minimap)
    assert site.canvas.visible_area().contains(site.canvas.diagram_scene.extent().center())


def test_a_container_is_duplicated_with_its_contents_and_comments(site):
    site.click("front")
    site.keys("Ctrl+D")
    assert site.blueprint.children["front-2"] == ["lan-2", "web-2"] and site.document.text.count("# room for 250") == 2
    assert not site.boxes["front-2"].overlaps(site.boxes["front"])


def test_a_copy_brings_its_inputs_to_another_tab(site):
    site.click("web")
    site.keys("Ctrl+X")
    assert "web" not in site.blueprint.elements and "get_input: flavor" in QGuiApplication.clipboard().text()
    site.new()
    site.keys("Ctrl+V")
    assert (list(site.blueprint.inputs), site.property_of("web", "vpcId")) == (["flavor"], "unset")


def test_markup_in_a_name_stays_text_in_a_tooltip(app):
    app.open("node_templates: {<b>x</b>: {type: <img src=y>}}")
    tooltip = app.canvas.tooltip_at(QPointF(*app.boxes["<b>x</b>"].centre))
    assert "&lt;b&gt;x&lt;/b&gt;" in tooltip and "<img" not in tooltip


@pytest.mark.parametrize(("keys", "reason"), [(["lan", "web"], "overlap"), (["lan", "files"], "same container")])
def test_an_alignment_that_overlaps_or_spans_containers_is_refused(site, keys, reason):
    site.document.select(keys)
    site.command("Align left")
    assert reason in site.messages[-1] and not site.storage.is_modified


def test_repainting_only_what_changed_leaves_no_stale_pixel(site):
    def on_screen():
        corner = viewport.mapTo(site.window, QPoint())
        whole = site.window.screen().grabWindow(site.window.winId())
        return whole.copy(QRect(corner, viewport.size())).toImage()

    def break_text():
        site.document.replace("", {"site.yaml": site.document.text + "]"})

    viewport = site.canvas.viewport()
    steps = [
        lambda: site.click("web"),
        lambda: site.hover(site.at("files")),
        lambda: site.click("front"),
        lambda: site.document.select(["lan"]),
        lambda: site.fill(site.field("cidr"), "wrong"),
        lambda: site.drag_link("files", "dependency", "web"),
        lambda: site.drop("VPC.Subnet", site.at("web")),
        lambda: site.drag(site.at("files"), site.at(blank(site))),
        lambda: site.keys("Down"),
        lambda: site.canvas.zoom_by(0.5),
        lambda: site.canvas.scroll_by(QPointF(13, 7)),
        lambda: (site.click("front"), site.keys("Ctrl+]")),
        lambda: site.keys("Ctrl+Z"),
        lambda: (site.click("lan"), site.keys("Del")),
        break_text,
        lambda: site.keys("Ctrl+Z"),
        lambda: site.keys("Ctrl+A", "Del"),
        lambda: site.keys("Ctrl+Z"),
    ]
    for number, step in enumerate(steps):
        step()
        site.settle()
        partial = on_screen()
        viewport.repaint()
        assert largest_difference(partial, on_screen()) < 32, number


def largest_difference(first, second):
    """Of any colour channel. Antialiasing differs slightly at the edge of a repainted area."""
    return max(abs(a - b) for a, b in zip(first.constBits(), second.constBits(), strict=True)) if first != second else 0


@pytest.mark.parametrize("has_console_layout", [False, True])
def test_a_gesture_rewrites_the_text_once(site, monkeypatch, has_console_layout):
    if has_console_layout:
        site.command("Store layout in template")
    rewrite = Mock(wraps=writing.rewrite)
    monkeypatch.setattr(writing, "rewrite", rewrite)
    site.drop("VPC.Subnet", site.at("web"))
    assert rewrite.call_count == 1
    site.drag(site.at("lan"), site.at(site.boxes["back"].centre))
    assert rewrite.call_count == 2 and site.blueprint.parent("lan") == "back"
