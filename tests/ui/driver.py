"""Drives the real window with mouse and key events, as a user would."""

import gc
from contextlib import contextmanager
from textwrap import dedent

from PySide6.QtCore import QByteArray, QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QListView,
    QMenu,
    QPushButton,
    QScrollArea,
)
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from designer.text import dig
from designer.ui import settings
from designer.ui.application import Designer
from designer.ui.canvas.grips import PortGrip
from designer.ui.widgets import delete_later
from designer.ui.window import file_actions
from tests.samples import VERSION_LINE
from tests.ui.docks import ALL_DOCKS_OPEN

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
SMALL_WINDOW = 1358, 688  # on a screen of 1366x768, inside a frame and above a task bar


def driver_without_pytest(folder):
    """A driver for a process that a test starts."""
    qt_api.set_qt_api("pyside6")
    QApplication([])
    return Driver(QtBot(None), folder)


class Driver:
    def __init__(self, qtbot, folder, is_new_user=False):
        """A new user has the default layout on a small screen. Otherwise the window is larger, with every dock open."""
        self.qtbot, self.folder, self.messages = qtbot, folder, []
        settings.set_preference("language", "en")
        if not is_new_user:
            settings.set_window_state("docks", QByteArray.fromBase64(ALL_DOCKS_OPEN))
        self.designer = Designer()
        self.window.resize(*(SMALL_WINDOW if is_new_user else (1400, 860)))
        self.activate()

    window = property(lambda self: self.designer.window)
    workspace = property(lambda self: self.window.workspace)
    storage = property(lambda self: self.workspace.storage)
    document = property(lambda self: self.workspace.document)
    blueprint = property(lambda self: self.document.model.graph)
    canvas = property(lambda self: self.workspace.canvas)
    editor = property(lambda self: self.workspace.text.editor)
    boxes = property(lambda self: {key: item.box for key, item in self.canvas.diagram_scene.shapes.items()})

    def quit(self):
        for storage in self.window.storages:
            storage.close()
        delete_later(self.window)
        self.designer.deleteLater()
        self.settle()
        gc.set_threshold(100_000)  # the tests that follow have no window to collect their garbage

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is self.window)
        self.settle()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def value(self, *path):
        return dig(self.blueprint.data, path)

    def property_of(self, name, *path):
        return self.value("node_templates", name, "properties", *path)

    # Files

    def new(self):
        self.keys("Ctrl+N")
        self._listen()

    def open(self, sections):
        return self.open_text(VERSION_LINE + dedent(sections).lstrip("\n"))

    def open_text(self, text, name="site.yaml"):
        (path := self.folder / name).write_bytes(text.encode())
        return self.open_path(path)

    def open_path(self, path):
        file_actions.open_file(self.window, path)
        self._listen()
        return path

    def _listen(self):
        self.document.message.connect(lambda message, _: self.messages.append(message))
        self.settle()

    # Keyboard

    def focused(self):
        popup = QApplication.activePopupWidget()
        return (popup.focusWidget() or popup) if popup else QApplication.focusWidget() or self.window

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(self.focused(), QKeySequence(sequence))
            self._after_input()

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.focused(), Qt.Key.Key_Return if letter == "\n" else letter)
        self._after_input()

    def _after_input(self):
        self.settle()
        if QApplication.activeWindow() is not self.window and not QApplication.activePopupWidget():
            self.activate()

    def pause(self):
        self.qtbot.waitUntil(lambda: self.document.is_current or self.document.error is not None)
        self.settle()

    def wait_for_checks(self):
        """Waits while the idle window takes the steps. `document.checks.finish()` takes them at once."""
        self.qtbot.waitUntil(lambda: not self.document.checks.has_steps, timeout=60_000)
        self.settle()

    def command(self, title):
        self.keys("Ctrl+Shift+P")
        self.type(title + "\n")

    # Mouse. Events go to the window, which finds the widget and moves the focus as for a real mouse.

    def _in_window(self, widget, point):
        return widget.mapTo(self.window, point)

    def at(self, target, dx=0, dy=0):
        """A point of the window: a tile's middle, a container's title, or a point of the scene."""
        if isinstance(target, str):
            target = self.canvas.diagram_scene.shapes[target].title_centre
        point = target if isinstance(target, QPointF) else QPointF(*target)
        return self._in_window(self.canvas.viewport(), self.canvas.mapFromScene(point + QPointF(dx, dy)))

    def click(self, point, modifier=PLAIN, button=LEFT):
        if not isinstance(point, QPoint):
            point = self.at(point) if isinstance(point, str | tuple) else self._in_window(point, point.rect().center())
        QTest.mouseClick(self.window.windowHandle(), button, modifier, point)
        self._after_input()

    def double_click(self, point):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)
        self._after_input()

    def hover(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)
        self.settle()

    def hold(self, start, end, modifier=PLAIN, button=LEFT):
        self.hover(start)
        QTest.mousePress(self.window.windowHandle(), button, modifier, start)
        self.hover((start + end) / 2)
        self.hover(end)

    def release(self, end, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, end)
        self.settle()

    def drag(self, start, end, modifier=PLAIN, button=LEFT):
        self.hold(start, end, modifier, button)
        self.release(end, button)

    def middle_of_row(self, view, row, column=0):
        return self._in_window(view.viewport(), view.visualRect(view.model().index(row, column)).center())

    def click_row(self, view, row, column=0):
        self.click(self.middle_of_row(view, row, column))

    def palette_entry(self, type_key):
        palette = self.window.workbench.palette_panel
        palette.search.setText(type_key)
        self.settle()
        rows = [palette.tree.topLevelItem(index) for index in range(palette.tree.topLevelItemCount())]
        item = next(row for row in rows if row.data(0, Qt.ItemDataRole.UserRole) == type_key)
        return self._in_window(palette.tree.viewport(), palette.tree.visualItemRect(item).center())

    def drop(self, type_key, point):
        before = set(self.document.model.graph.elements)
        self.drag(self.palette_entry(type_key), point)
        (key,) = set(self.document.model.graph.elements) - before
        return key

    def port_of(self, key, port):
        self.click(key)
        grips = (grip for grip in self.canvas.grips() if isinstance(grip, PortGrip))
        return self.at(next(grip.centre for grip in grips if (grip.key, grip.port.name) == (key, port)))

    def drag_link(self, source, port, target):
        self.drag(self.port_of(source, port), self.at(target))

    def rename(self, key, name):
        self.double_click(self.at(key))
        self.type(name + "\n")

    # Forms

    def field(self, *path, form=None):
        """A field, scrolled into view: one of the selected element's properties, or of `form` by its whole path."""
        if form is None:
            form, element = self.workspace.properties.form, self.blueprint.elements[self.document.selection[0]]
            path = (
                (*element.path, *path) if path[0] in ("condition", "targets") else (*element.path, "properties", *path)
            )
        form.scroll_to(path)
        self.settle()
        field = form.field_at(path)
        assert field.path == path
        return field

    def fill(self, field, text):
        self.click(field.editor)
        self.keys("Ctrl+A", "Del")
        self.type(text)
        if popup := QApplication.activePopupWidget():
            popup.hide()
        self.keys("Return")

    def choose(self, button, title):
        """Chooses an entry from the menu that the button opens."""
        for area in self.window.findChildren(QScrollArea):
            area.ensureWidgetVisible(button)
        self.click(button)
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        action = next(action for action in menu.actions() if action.text().partition("\t")[0] == title)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self._after_input()

    def put_cursor(self, after):
        """The point of the window that is just after the first `after` in the text, scrolled into view."""
        cursor = self.editor.cursor_at(self.document.text.index(after) + len(after))
        self.editor.verticalScrollBar().setValue(cursor.block().firstLineNumber() - 2)
        self.settle()
        return self._in_window(self.editor.viewport(), self.editor.cursorRect(cursor).center())

    # Dialogs

    @contextmanager
    def answering(self, *answers):
        """Each dialog that opens gets the next answer: a button's title, a name or a path. Yields their texts."""
        waiting, texts, timer = list(answers), [], QTimer(interval=5)

        def answer():
            if (dialog := QApplication.activeModalWidget()) is None:
                return
            if not waiting:
                texts.append("an unexpected dialog")
                dialog.reject()
            elif isinstance(dialog, QFileDialog | QInputDialog):
                line = dialog.findChild(QLineEdit, "fileNameEdit") or dialog.findChild(QLineEdit)
                for view in dialog.findChildren(QListView):
                    view.clearSelection()
                line.setText(str(waiting.pop(0)))
                QTest.keyClick(line, Qt.Key.Key_Return)
            else:
                texts.append(dialog.text() if hasattr(dialog, "text") else dialog.windowTitle())
                title = waiting.pop(0)
                next(button for button in dialog.findChildren(QPushButton) if button.text() == title).click()

        timer.timeout.connect(answer)
        timer.start()
        try:
            yield texts
        finally:
            timer.stop()
        assert not waiting and "an unexpected dialog" not in texts
        self.activate()
