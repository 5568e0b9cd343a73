"""Lines from a shape's edge, the labels of its ports, hosts on subnets, and where copies land."""

import shutil
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt

from designer.paths import RESOURCES

STARTERS = RESOURCES / "starters"
KEYS = {
    "aos": {
        "type": "ECS.CloudServer",
        "server": "app",
        "subnet": "app-subnet",
        "other subnet": "data-subnet",
        "other group": "data-group",
        "pool": "web-pool",
        "database": "database",
        "web group": "web-group",
    },
    "terraform": {
        "type": "huaweicloud_compute_instance",
        "server": "huaweicloud_compute_instance.bastion",
        "subnet": "huaweicloud_vpc_subnet.public",
        "other subnet": "huaweicloud_vpc_subnet.data",
        "other group": "huaweicloud_networking_secgroup.data",
        "pool": "huaweicloud_elb_pool.web",
        "database": "huaweicloud_rds_instance.orders",
        "web group": "huaweicloud_networking_secgroup.web",
    },
}


@pytest.fixture(params=KEYS)
def keys(request, app):
    if request.param == "aos":
        app.open_text((STARTERS / "2-three-tier.yaml").read_text(encoding="utf-8"))
    else:
        app.open_path(shutil.copytree(STARTERS / "terraform" / "shop", app.folder / "shop"))
    return KEYS[request.param]


def targets(app, key):
    return {link.target for link in app.blueprint.elements[key].outgoing_links}


def edge(app, key, across=0.3, down=0):
    box = app.boxes[key]
    return app.at((box.x + across * box.width, box.y + down * box.height))


def zoom_to(app, zoom, key):
    app.canvas.zoom_by(zoom / app.canvas.zoom)
    app.canvas.centerOn(*app.boxes[key].centre)
    app.settle()


def errors(app):
    app.document.checks.finish()
    return [finding.message for finding in app.document.snapshot.findings if finding.severity == "error"]


@pytest.mark.parametrize("place", [(0.3, 0), (0.2, 1), (0, 0.5), (1, 0.02)])
def test_a_line_from_anywhere_on_the_edge_sets_the_property_that_fits(app, keys, place):
    server, group, texts = keys["server"], keys["other group"], app.document.texts
    app.hold(edge(app, server, *place), app.at(group))
    assert app.canvas.viewport().cursor().shape() == Qt.CursorShape.CrossCursor
    assert app.canvas.gesture.hint.startswith("Set ") and "ecurity" in app.canvas.gesture.hint
    app.release(app.at(group))
    assert [link.kind for link in app.blueprint.links if (link.source, link.target) == (server, group)] == ["property"]
    app.keys("Ctrl+Z")
    assert app.document.texts == texts


def test_a_line_from_a_containers_edge_adds_the_element_in_between(app, keys):
    app.drag(edge(app, keys["pool"], 0.2, 1), app.at(keys["server"]))
    (member,) = app.document.selection
    assert {keys["pool"], keys["server"]} <= targets(app, member)


def test_only_the_shapes_that_a_property_fits_light_up(app, keys):
    app.hold(edge(app, keys["server"]), app.at(keys["other group"]))
    lit = {key for key, item in app.canvas.diagram_scene.shapes.items() if item.emphasis == "accepting"}
    assert {keys["other group"], keys["pool"]} <= lit and len(lit) < len(app.boxes) * 2 / 3


def test_a_click_on_the_edge_selects_and_a_slip_changes_nothing(app, keys):
    server, texts = keys["server"], app.document.texts
    app.click(edge(app, server, 0.2, 0.01))
    assert app.document.selection == [server]
    app.drag(edge(app, server), edge(app, server) - QPoint(0, 8))
    assert app.document.texts == texts and "drag its middle" in app.messages[-1]


@pytest.mark.parametrize("zoom", [0.12, 0.21, 0.4, 1])
def test_the_middle_of_a_tile_moves_it_at_any_zoom(app, keys, zoom):
    server = keys["server"]
    zoom_to(app, zoom, server)
    app.click(server)
    for dx, dy in (-26, 0), (26, 0), (0, 26), (26, -26):
        app.hover(app.at(server, dx, dy))
        assert app.canvas.viewport().cursor().shape() == Qt.CursorShape.ArrowCursor


@pytest.mark.parametrize("zoom", [0.21, 0.5, 2])
@pytest.mark.parametrize("is_in_corner", [False, True])
def test_hovering_labels_each_port_at_once(app, keys, zoom, is_in_corner):
    server, view = keys["server"], QRectF(app.canvas.viewport().rect())
    zoom_to(app, zoom, server)
    if is_in_corner:
        app.canvas.scroll_by(app.canvas.mapFromScene(*app.boxes[server][:2]) - QPoint(4, 4))
    app.hover(app.at(server))
    labels = app.canvas.port_labels()
    assert [label.grip for label in labels if label.grip not in app.canvas.grips()] == []
    assert len({label.text.text for label in labels}) == len(app.canvas.grips()) > 4
    assert all(view.contains(label.area) and label.text.size >= 10 for label in labels)
    assert not any(one.area.intersects(other.area) for one, other in combinations(labels, 2))
    app.hover(QPoint(2, 2))
    assert not app.canvas.port_labels()


def test_a_valid_server_takes_one_gesture(app, keys):
    subnet, before = keys["subnet"], set(app.blueprint.elements)
    assert errors(app) == []
    app.hold(app.palette_entry(keys["type"]), app.at(subnet))
    assert app.canvas.diagram_scene.shapes[subnet].emphasis == "accepting"
    app.release(app.at(subnet))
    (server,) = set(app.blueprint.elements) - before
    assert targets(app, server) >= {subnet} | {key for key in targets(app, keys["server"]) if "group" in key}
    assert {"sshKeyName", "key_pair"} & app.document.model.written(server).keys()
    assert errors(app) == [] and app.document.selection == [server]
    app.keys("Ctrl+Z")
    assert set(app.blueprint.elements) == before


def test_a_server_that_is_dropped_on_another_subnet_moves_there(app, keys):
    server, subnet, texts = keys["server"], keys["other subnet"], app.document.texts
    app.hold(app.at(server), app.at(subnet))
    assert app.canvas.diagram_scene.shapes[subnet].emphasis == "accepting"
    app.release(app.at(subnet))
    assert subnet in targets(app, server) and keys["subnet"] not in targets(app, server)
    app.keys("Ctrl+Z")
    assert app.document.texts == texts


def test_a_server_that_is_added_by_the_keyboard_joins_the_selected_subnet(app, keys):
    app.click(keys["subnet"])
    app.keys("Ctrl+E")
    app.type(keys["type"] + "\n")
    assert keys["subnet"] in targets(app, app.document.selection[0]) and errors(app) == []


def test_a_database_that_is_dropped_on_another_group_says_which_it_leaves(app, keys):
    app.drag(app.at(keys["database"]), app.at(keys["web group"]))
    assert keys["other group"] not in targets(app, keys["database"]) and " replaces data" in app.messages[-1]


def test_copies_land_in_free_room_and_in_view(app):
    app.open_text((STARTERS / "2-three-tier.yaml").read_text(encoding="utf-8"))
    before = app.boxes
    app.click("app")
    app.document.select(["app", "app-b", "app-subnet", "app-group", "app-balancer", "app-outbound"])
    app.keys("Ctrl+D")
    after, scene = app.boxes, app.canvas.diagram_scene
    assert all(after[key] == box or (key in ("vpc", "nat") and after[key].contains(box)) for key, box in before.items())
    assert all(app.canvas.visible_area().contains(QRectF(*after[key])) for key in after.keys() - before.keys())
    for line in scene.lines.values():
        directions = {(x2 > x1, x2 < x1, y2 > y1) for (x1, y1), (x2, y2) in pairwise(line.points)}
        assert len(directions) < 4, line.points
