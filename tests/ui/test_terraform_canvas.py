"""Terraform on the canvas and in the Preview: what shapes show, and how they move and fold."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from designer.diagram import Diagram, Drawing, Node
from designer.layout import Box, Edge
from designer.model.graph import Link
from designer.ui.canvas.pictures import Picture
from tests.terraform_site import BUCKET, SITE, SUBNET, write_tree

TOPIC = "module.alerts.huaweicloud_smn_topic.ops"


@pytest.fixture
def site(app):
    app.open_path(write_tree(app.folder / "infra", SITE))
    return app


def picture_of(shape="element", **details):
    node = Node("a", None, shape, "web", ("a",), **({"type_name": "x_disk"} | details))
    return Picture(Drawing().updated(Diagram({"a": node}, {}), {}))


def words_in(picture):
    return re.findall(r">([^<]+)</text>", picture.content(".svg").decode())


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"multiplicity": "3"}, ["web", "x_disk", "×3"]),
        ({"multiplicity": "?", "shape": "container"}, ["web", "x_disk", "×?"]),
        ({"multiplicity": "1", "condition": "on", "subtitle": "8 GB"}, ["web", "x_disk", "if on", "8 GB"]),
        ({"multiplicity": "1", "condition": "on", "shape": "container"}, ["web", "x_disk · if on"]),
        ({"type_name": "huaweicloud_cce_node_pool"}, ["web", "cce_node_pool"]),
        ({"type_name": "huaweicloud_networking_secgroup_rule"}, ["web", "…secgroup_rule"]),
    ],
)
def test_what_a_shape_says(qapp, details, words):
    assert words_in(picture_of(**details)) == words


def test_a_repeated_element_is_a_stack_and_one_without_instances_is_paler(qapp):
    def ink(picture):
        """The darkness of the right edge and of the space beside it."""
        image = picture.image(1)
        return sum(255 - image.pixelColor(x, 80).lightness() for x in range(image.width() - 30, image.width()))

    single, none, several = (ink(picture_of(multiplicity=each)) for each in ("", "0", "3"))
    assert several > 1.5 * single and several > 1.5 * none


@pytest.mark.parametrize(("key", "target"), [(BUCKET, "module.alerts"), (TOPIC, BUCKET)])
def test_a_shape_cannot_be_dragged_into_or_out_of_a_module(site, key, target):
    before = site.boxes
    site.drag(site.at(key), site.at(target))
    assert site.boxes == before and "another module" in site.messages[0]


def test_shapes_move_and_a_module_folds(site):
    before = site.boxes
    site.drag(site.at(SUBNET), site.at(SUBNET) + QPoint(0, 24))
    assert site.boxes[SUBNET].y > before[SUBNET].y
    site.click("module.alerts")
    site.keys("Ctrl+]")
    assert TOPIC not in site.boxes
    site.keys("Ctrl+Z", "Ctrl+Z")
    assert (site.boxes, site.document.texts, site.messages) == (before, SITE, [])


def test_the_preview_lists_instances_and_fades_what_has_none(site):
    def evaluate(buckets):
        site.click(preview.form.lines["buckets"])
        site.keys("Ctrl+A")
        site.type(buckets)

    site.keys("F5")
    preview = site.workspace.preview
    site.qtbot.waitUntil(lambda: preview.result is not None)
    assert not any(
        each.isVisible() for each in preview.form.findChildren(QLineEdit) if each.accessibleName() == "Region"
    )
    wave = preview.tree.topLevelItem(0)
    item = next(each for each in map(wave.child, range(wave.childCount())) if each.text(0) == "logs[2]")
    assert item.text(1) == "obs_bucket"
    site.click(preview.tree.viewport().mapTo(site.window, preview.tree.visualItemRect(item).center()))
    assert site.document.selection == [BUCKET]
    evaluate("0")
    site.qtbot.waitUntil(lambda: site.canvas.diagram_scene.shapes[BUCKET].opacity() < 1)
    evaluate("100000000")
    site.qtbot.waitUntil(lambda: "limit" in preview.summary.text())
    assert preview.tree.topLevelItemCount() == 0


def test_a_line_of_an_element_without_instances_is_paler(qapp):
    def darkest(multiplicity):
        nodes = {key: Node(key, None, "element", key, (key,), multiplicity=multiplicity) for key in "ab"}
        diagram = Diagram(nodes, {Edge("a", "b", ""): Link("a", "b", "property", "")})
        image = Picture(Drawing().updated(diagram, {"a": Box(0, 0, 96, 96), "b": Box(400, 0, 96, 96)})).image(1)
        return min(image.pixelColor(image.width() // 2, y).lightness() for y in range(image.height()))

    assert darkest("2") + 40 < darkest("0") < 255


def test_the_preview_does_not_fade_away_what_is_pale_already(app):
    app.open_path(write_tree(app.folder / "infra", SITE | {"terraform.tfvars": "buckets = 0\n"}))
    app.keys("F5")
    app.qtbot.waitUntil(lambda: app.workspace.preview.result is not None)
    assert BUCKET in app.workspace.preview.result.skipped and app.canvas.diagram_scene.shapes[BUCKET].opacity() == 1
