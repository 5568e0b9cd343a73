"""Draws in the architecture view with real events."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from designer.ui.architecture import handles
from tests.intents.board import Board
from tests.terraform_site import write_tree
from tests.ui.architecture import Sheet


class Drawer(Sheet):
    """Names shapes by their labels, and counts each drag, click and typed value as a gesture."""

    def __init__(self, app, language):
        super().__init__(app)
        self.language, self.gestures = language, 0

    def open(self, board):
        if board.is_aos:
            self.app.open_text(board.text)
        else:
            write_tree(self.app.folder / "infra", board.model.texts)
            self.app.open_path(self.app.folder / "infra")
        self.app.keys("F6")

    @property
    def board(self):
        return Board(self.language, self.app.document.texts)

    steps = property(lambda self: self.app.document.history.count())
    picker = property(lambda self: QApplication.activePopupWidget())
    selected = property(lambda self: [key.rpartition(".")[2] for key in self.app.document.selection])

    @property
    def rows(self):
        return [self.picker.list.topLevelItem(row).text(0) for row in range(self.picker.list.topLevelItemCount())]

    def shape(self, name, is_standby=False):
        shapes = (each for each in self.index.sheet.shapes if each.is_standby == is_standby)
        return next(each for each in shapes if name in (each.key, *each.description[:1]))

    def zone(self, host):
        return self.board.host(host).zones[0]

    def free(self, band, zone=None):
        """A point of a band that no card covers, perhaps in a zone's column."""
        box = self.shape(band).box
        return self.at(QPointF(self.shape(zone).box.x + 12 if zone else box.right - 24, box.bottom - 5))

    def handle(self, name):
        return self.at(handles.centre(self.shape(name)))

    def entry(self, kind):
        return self.app.palette_entry(Board(self.language).type_of(kind).key)

    def drop(self, kind, point):
        self.gestures += 1
        self.app.drag(self.entry(kind), point)

    def draw(self, source, target):
        self.gestures += 1
        self.app.drag(self.handle(source), self.at(target))

    def type(self, text):
        self.gestures += 1
        self.app.type(text)

    def click_arrow(self, source, target):
        ends = self.shape(source).key, self.shape(target).key
        arrow = next(each for each in self.index.sheet.arrows if (each.source, each.target) == ends)
        self.click((QPointF(*arrow.points[0]) + QPointF(*arrow.points[1])) / 2)
        assert list(self.view.selection.arrows) == [arrow]

    def open_menu(self, point):
        position = self.view.viewport().mapFrom(self.app.window, point)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, position, self.app.window.mapToGlobal(point))
        QApplication.sendEvent(self.view.viewport(), event)

    def menu_at(self, point):
        self.open_menu(point)
        titles = [action.text() for action in self.picker.actions() if action.text()]
        self.app.keys("Esc")
        return titles

    def assert_valid(self):
        self.app.document.checks.finish()
        assert [each.message for each in self.app.document.snapshot.findings if each.severity == "error"] == []
