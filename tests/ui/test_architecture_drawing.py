"""Drawing in the architecture view with real events, in both languages."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtWidgets import QApplication

from designer.intents.design import End
from designer.ui.architecture import handles
from designer.ui.canvas.name_box import NameBox
from tests.intents.board import INTERNET, Board
from tests.ui.drawer import Drawer
from tests.ui.driver import SHIFT


@pytest.fixture(params=["aos", "terraform"])
def empty(app, request):
    return Drawer(app, request.param)


@pytest.fixture
def board(empty):
    """The servers `web` and `app` in `front`, and the empty subnet `back`."""
    board = Board(empty.language)
    board.draw("vpc", "shop")
    board.draw("subnet", "front")
    board.draw("subnet", "back")
    board.draw("server", "web", "front")
    board.draw("server", "app", "front")
    return board


@pytest.fixture
def drawer(empty, board):
    board.draw("mysql", "db", "back")
    empty.open(board)
    return empty


# The tasks, with their gestures


def test_a_valid_server_takes_two_gestures(app, empty, board):
    board.allow(INTERNET, "web", "22")
    board.allow("web", "app")
    empty.open(board)
    empty.drop("server", empty.free("back"))
    assert isinstance(QApplication.focusWidget(), NameBox) and empty.view.isVisible()
    empty.type("jobs\n")
    new = empty.board
    assert new.host("jobs").subnets == (new.subnet("back").name,) and new.groups("jobs")
    keys = {new.design.deployment.resources[new.host(name).name] for name in ("web", "jobs")}
    assert len({str(each.values.get("sshKeyName") or each.values["key_pair"]) for each in keys}) == 1
    assert empty.gestures == 2 and empty.selected == ["jobs"] and empty.view.hasFocus()
    empty.assert_valid()


def test_app_may_reach_db_in_two_gestures(app, drawer):
    assert drawer.board.groups("app") == ["default"]
    drawer.draw("app", "db")
    assert "app" in drawer.picker.heading.text() and "3306" in drawer.rows[0]
    drawer.type("\n")
    assert drawer.board.traffic() == {"app > db: MySQL 3306"} and (drawer.gestures, drawer.steps) == (2, 1)
    (arrow,) = drawer.view.selection.arrows
    assert (arrow.source, arrow.target) == (drawer.shape("app").key, drawer.shape("db").key)
    assert len(drawer.selected) == 1 and app.workspace.toast.isVisible() and "may reach" in app.messages[-1]
    drawer.assert_valid()


def test_a_balancer_for_two_servers_takes_four_gestures(app, drawer):
    drawer.drop("balancer", drawer.free("front"))
    name = drawer.view.selection.shape.description[0]
    drawer.draw(name, "web")
    drawer.type("\n")
    drawer.draw(name, "app")
    assert drawer.picker is None, drawer.picker.heading.text()
    assert (drawer.gestures, drawer.steps) == (4, 3)
    assert {each.partition(" > ")[2] for each in drawer.board.traffic()} >= {"web: HTTP 80", "app: HTTP 80"}
    assert any("monitor" in each.type_name for each in app.blueprint.elements.values())
    assert not [each for each in drawer.board.problems() if "health" in each or "balancer" in each]
    drawer.assert_valid()


# Adding and naming


def test_a_design_starts_from_nothing(app, empty):
    empty.open(Board(empty.language))
    assert "Drag a server" in empty.view.hint
    empty.drop("vpc", empty.at(empty.view.visible_area().center()))
    app.type("shop\n")
    assert empty.shape("shop").box.width > 300 and empty.shape("shop").box.height > 120
    empty.drop("subnet", empty.free("shop"))
    app.type("front\n")
    assert empty.shape("front").box.width > 300 and empty.shape("front").box.height > 60
    empty.drop("server", empty.free("front"))
    app.keys("Esc")
    assert empty.view.hasFocus() and empty.view.selection.shape.parent == empty.shape("front").key
    empty.assert_valid()


def test_undo_right_after_a_drop_takes_it_back(app, drawer):
    texts = app.document.texts
    drawer.drop("server", drawer.free("back"))
    app.keys("Ctrl+Z")
    assert app.document.texts == texts and not drawer.view.findChild(NameBox)


def test_a_name_is_applied_by_the_next_gesture(app, drawer):
    drawer.drop("server", drawer.free("back"))
    app.type("jobs")
    drawer.click("web")
    assert drawer.shape("jobs") and drawer.selected == ["web"]


@pytest.mark.parametrize("way", ["palette", "typing", "double-click"])
def test_other_ways_to_add_use_the_band(app, drawer, way):
    key = drawer.board.type_of("server").key
    drawer.click("back")
    if way == "palette":
        app.double_click(drawer.entry("server"))
    elif way == "typing":
        app.type(key + "\n")
    else:
        drawer.click("web")
        app.double_click(drawer.free("back"))
        app.type(key + "\n")
    app.type("jobs\n")
    assert drawer.view.isVisible() and drawer.shape("jobs").parent == drawer.shape("back").key


@pytest.mark.parametrize("name", ["web", "back", "shop"])
def test_a_double_click_renames_in_place(app, drawer, name):
    app.double_click(drawer.at(name))
    assert QApplication.focusWidget().geometry().contains(drawer.view.mapFromScene(drawer.label(name)))
    app.type("other\n")
    assert drawer.shape("other") and drawer.selected == ["other"]


# Moving


def test_a_card_is_dragged_to_another_band_and_zone(app, empty, board):
    board.spread("app")
    empty.open(board)
    zones = [each.description[0] for each in empty.index.sheet.shapes if each.kind == "zone"]
    (other,) = set(zones) - {empty.zone("web")}
    app.drag(empty.at("web"), empty.free("back", other))
    moved = empty.board
    assert (moved.host("web").subnets, empty.zone("web")) == ((moved.subnet("back").name,), other)
    assert empty.steps == 1 and empty.selected == ["web"]
    empty.drop("server", empty.free("front", other))
    app.type("jobs\n")
    assert empty.zone("jobs") == other
    empty.assert_valid()


def test_a_standby_changes_places_with_its_primary(app, empty, board):
    board.draw("mysql", "db", "back")
    board.spread("db")
    empty.open(board)
    old = board.host("db")
    app.drag(empty.at(QRectF(*empty.shape("db", True).box).center()), empty.free("back", old.zones[0]))
    new = empty.board.host("db")
    assert (new.zones, new.standby_zones) == (old.standby_zones, old.zones)


def test_selected_cards_move_together_and_the_keyboard_moves_them_too(app, drawer):
    corners = QRectF(*drawer.shape("web").box) | QRectF(*drawer.shape("app").box)
    app.drag(drawer.at(corners.topLeft() - QPointF(4, 4)), drawer.at(corners.bottomRight()), SHIFT)
    assert drawer.selected == ["web", "app"]
    app.drag(drawer.at("app"), drawer.free("back"))
    assert {drawer.shape(name).parent for name in ("web", "app")} == {drawer.shape("back").key} and drawer.steps == 1
    drawer.click("web")
    app.keys("Ctrl+Shift+M")
    assert drawer.rows == ["front"]
    app.keys("Return")
    assert [drawer.shape(name).parent for name in ("web", "app")] == [
        drawer.shape(name).key for name in ("front", "back")
    ]


# Arrows


def test_hovering_shows_a_handle_and_only_valid_targets_light_up(app, drawer):
    beside = drawer.view.mapFromScene(handles.centre(drawer.shape("app"))) + QPoint(4, 6)
    app.hover(drawer.at("app"))
    assert drawer.view.viewport().grab().toImage().pixelColor(beside).name() == drawer.view.theme.blue
    top = drawer.shape("app").box
    app.hold(drawer.at(QPointF(top.centre[0], top.y + 2)), drawer.at("back"))
    assert {each.description[0] for each in drawer.view.gesture.accepting.values()} == {"web", "db", "Internet"}
    app.release(drawer.at("back"))
    assert "Drag the arrow to a server" in app.messages[-1] and drawer.steps == 0


def test_a_typed_port_comes_first(app, drawer):
    drawer.draw("web", "app")
    assert drawer.picker.list.verticalScrollBar().maximum() == 0
    app.type("808")
    assert drawer.rows[0] == "TCP 808"
    app.keys("Backspace")
    assert drawer.rows[0] == "HTTP 80" and drawer.rows.count("HTTP 80") == 1
    app.keys("Return")
    assert drawer.board.traffic() == {"web > app: HTTP 80"}


def test_an_arrow_is_for_all_the_selected_cards(app, drawer):
    drawer.click("web")
    drawer.click("app", SHIFT)
    drawer.draw("app", "db")
    app.keys("Return")
    assert drawer.board.traffic() >= {"web > db: MySQL 3306", "app > db: MySQL 3306"} and drawer.steps == 1


def test_an_arrow_between_two_selected_cards_is_for_those_two(app, drawer):
    app.keys("Ctrl+A")
    drawer.draw("app", "db")
    app.keys("Return")
    assert drawer.board.traffic() == {"app > db: MySQL 3306"}


def test_the_internet_is_there_to_drag_from_but_is_not_exported(app, drawer):
    exported = app.workspace.architecture_source.exported_sheet()
    assert drawer.shape("Internet") and "outside" not in {each.kind for each in exported.shapes}
    with app.answering(app.folder / "picture.svg"):
        app.command("Export as SVG")
    assert ">web<" in (text := (app.folder / "picture.svg").read_text()) and "Internet" not in text
    drawer.draw("Internet", "web")
    app.type("443\n")
    while drawer.picker:
        app.keys("Return")
    assert "internet > web: HTTPS 443" in drawer.board.traffic() and drawer.steps == 1
    assert [drawer.index.ends[each.source] for each in drawer.view.selection.arrows] == [End("internet")]


def test_link_to_offers_the_targets(app, drawer):
    drawer.click("app")
    app.keys("Ctrl+L")
    assert sorted(drawer.rows) == ["Internet", "db", "web"]
    app.type("db\n\n")
    assert drawer.board.traffic() == {"app > db: MySQL 3306"} and drawer.view.selection.arrows


def test_an_arrow_that_admits_nothing_else_is_just_deleted(app, empty, board):
    board.allow("web", "app")
    empty.open(board)
    empty.click_arrow("web", "app")
    with app.answering():
        app.keys("Del")
    assert (
        not empty.board.traffic() and empty.steps == 1 and empty.board.groups("app") and "Deleted" in app.messages[-1]
    )


def test_deleting_first_says_what_else_the_rule_admits(app, empty, board):
    board.draw("mysql", "db", "back")
    board.allow("web app", "db")
    empty.open(board)
    empty.click_arrow("web", "db")
    with app.answering("Cancel") as texts:
        app.keys("Del")
    assert "• MySQL 3306 from app to db" in texts[0] and empty.steps == 0
    with app.answering("Delete"):
        app.keys("Del")
    assert not empty.board.traffic() and empty.steps == 1


# Commands


@pytest.mark.parametrize("view", ["architecture", "resources"])
def test_the_way_out_and_spreading_are_enabled_where_they_apply(app, drawer, view):
    actions = [app.window.command_actions[title] for title in ("Give this subnet a way out", "Spread across zones")]
    for name, enabled in ("shop", [False, False]), ("back", [True, False]), ("web", [True, True]):
        drawer.click(name)
        assert [action.isEnabled() for action in actions] == enabled
    app.window.workbench.show_view(view)
    web = app.document.selection
    app.command("way out")
    assert "web > internet: NAT" in drawer.board.traffic()
    app.document.select(web)
    app.command("Spread across")
    servers = [each for each in drawer.board.design.topology.hosts.values() if each.label.startswith("web")]
    assert len({each.zones for each in servers}) == len(drawer.selected) == 2
    assert drawer.steps == 2 and app.workspace.view_name == view
    drawer.assert_valid()


def test_the_context_menu_fits_what_was_clicked(app, drawer):
    way_out, spread = "Give this subnet a way out", "Spread across zones"
    assert {spread, "Allow traffic to…", "Move into…"} <= set(drawer.menu_at(drawer.at("web")))
    assert way_out in (titles := drawer.menu_at(drawer.at("back"))) and spread not in titles
    assert drawer.menu_at(drawer.at("Internet")) == ["Allow traffic to…"]
    assert "Add a note…" in drawer.menu_at(drawer.at(QPointF(4, 4)))


# All gestures


def gesture(drawer, name):
    """Where it starts and ends."""
    if name == "drop":
        return drawer.entry("server"), drawer.free("back")
    return (drawer.at("web"), drawer.free("back")) if name == "move" else (drawer.handle("app"), drawer.at("db"))


@pytest.mark.parametrize("name", ["drop", "move", "arrow"])
def test_a_gesture_shows_its_target_and_escape_cancels_it(app, drawer, name):
    start, end = gesture(drawer, name)
    place = drawer.view.viewport().mapFrom(app.window, end) + QPoint(3, -3)
    before = drawer.view.viewport().grab().toImage().pixelColor(place)
    app.hold(start, end)
    assert drawer.view.viewport().grab().toImage().pixelColor(place) != before
    app.keys("Esc")
    app.release(end)
    assert drawer.steps == 0 and drawer.picker is None and drawer.view.gesture is None


def test_escape_cancels_a_question(app, drawer):
    drawer.draw("app", "db")
    app.keys("Esc")
    assert drawer.steps == 0 and drawer.picker is None


@pytest.mark.parametrize("name", ["drop", "move", "arrow", "delete", "spread"])
def test_a_syntax_error_refuses_a_gesture(app, empty, board, name):
    board.draw("mysql", "db", "back")
    board.allow("web", "app")
    empty.open(board)
    app.document.type(app.document.main_file, app.document.text + "\n{[")
    app.document.parse_pending()
    texts = app.document.texts
    if name == "delete":
        empty.click_arrow("web", "app")
        app.keys("Del")
    elif name == "spread":
        empty.click("web")
        app.command("Spread across")
    else:
        app.drag(*gesture(empty, name))
    assert app.document.texts == texts and "syntax error" in app.messages[-1] and empty.picker is None
