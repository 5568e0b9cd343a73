"""Folds through a change of language or theme, Arrange all and an export, in both template languages."""

import pytest

from designer.ui.window import export_actions
from tests.ui.test_room import open_starter, switch


def lines_of(scene):
    return {edge: list(line.points) for edge, line in scene.lines.items()}


def area_of(app):
    extent = app.canvas.extent()
    return extent.width() * extent.height()


@pytest.fixture(params=["2-three-tier.yaml", "terraform/shop"])
def folded(app, request):
    """A starter whose largest container is folded. Returns the area that it took before."""
    open_starter(app, request.param)
    app.keys("Ctrl+R")
    area = area_of(app)
    app.click(max(app.boxes, key=lambda key: app.boxes[key].width * app.boxes[key].height))
    app.keys("Ctrl+]")
    assert app.document.layout.folded
    return area


@pytest.mark.parametrize("change", [("language", "zh"), ("theme", "dark")])
def test_folds_stay_in_the_new_window(app, folded, change):
    boxes = app.boxes
    switch(app, *change)
    assert app.boxes == boxes and any(item.node.hidden_count for item in app.canvas.diagram_scene.shapes.values())


def test_arranging_uses_the_room_of_a_fold_and_the_picture_is_the_canvas(app, folded):
    app.keys("Ctrl+R")
    assert area_of(app) < 0.8 * folded
    for _ in range(2):  # the second time, the lines are those of a router that has seen other positions
        scene = export_actions._picture(app.window)._scene
        assert scene.boxes == app.boxes and lines_of(scene) == lines_of(app.canvas.diagram_scene)
        app.keys(*["Shift+Down"] * 3)
