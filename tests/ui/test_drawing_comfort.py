"""What a drag and its question show: the scene beyond the edge, every answer, and why nothing changed."""

import pytest
from PySide6.QtCore import QPoint

from designer.model.errors import Question
from designer.ui.picker import ask_question
from tests.intents.board import starter
from tests.ui.drawer import Drawer


@pytest.fixture
def drawer(app):
    drawer = Drawer(app, "aos")
    drawer.open(starter("5-test-and-production.yaml"))
    return drawer


def test_an_arrow_that_exists_says_so_and_is_no_undo_step(app, drawer):
    drawer.draw("app", "database")
    drawer.type("\n")
    assert "already admits" in app.messages[-1] and drawer.steps == 0


def test_a_drag_at_the_edge_scrolls_to_the_end_of_the_picture(app, drawer):
    view = drawer.view
    view.zoom_by(3)
    view.centerOn(*drawer.shape("app").box.centre)
    assert view.visible_area().bottom() < view.extent().bottom() - 50
    edge = view.viewport().mapTo(app.window, QPoint(100, view.viewport().height() - 5))
    app.hold(drawer.at("app"), edge)
    app.qtbot.waitUntil(lambda: view.visible_area().bottom() >= view.extent().bottom() - 1, timeout=20_000)
    assert view.gesture.current.y() > view.extent().bottom() - 10
    app.keys("Esc")
    app.release(edge)
    assert drawer.steps == 0


def test_a_question_shows_all_its_answers_in_chinese(app, drawer):
    ask_question(drawer.view, Question("哪些？", {"a": "仅 web，使用新的安全组", "b": "全部"}), print)
    app.settle()
    rows = drawer.picker.list
    assert rows.visualItemRect(rows.topLevelItem(1)).bottom() < rows.viewport().height()
    app.keys("Esc")
