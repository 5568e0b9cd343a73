"""Drives the Cloud menu's dialogs with real events."""

from contextlib import contextmanager
from io import BytesIO

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.cloud.client.account import Account
from designer.cloud.client.credentials import from_environment
from designer.ui.cloud.browser import Browser
from designer.ui.cloud.jobs import Job
from designer.ui.cloud.session import session
from tests.terraform_site import write_zip

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def sign_in(rfs):
    session().sign_in(Account(from_environment()), rfs.region)


def click(widget, point=None):
    assert widget.isVisible()
    if point is None:
        point = widget.rect().center()
        point.setX(min(point.x(), 10))  # a check box ends with its text
    QTest.mouseClick(widget.window().windowHandle(), LEFT, PLAIN, widget.mapTo(widget.window(), point))
    QApplication.processEvents()


def click_row(table, first_cell):
    row = [table.cells(record)[0] for record in table.records].index(first_cell)
    click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())


def press(widget, *sequences):
    for keys in sequences:
        QTest.keySequence(widget, QKeySequence(keys))


def fill(field, text):
    field.setFocus()
    press(field, "Ctrl+A", "Del")
    QTest.keyClicks(field, text)


def rows(table):
    return [tuple(table.cells(record)) for record in table.records]


def wait(condition, seconds=10):
    for _ in range(seconds * 200):
        if condition():
            return
        loop = QEventLoop()  # `qWait` would hold the GIL, which the jobs and the stand-in need
        QTimer.singleShot(5, loop.quit)
        loop.exec()
    raise AssertionError("It never happened.")


@contextmanager
def dialogs(*scripts):
    """Each modal dialog that opens is given to the next script, which must close it. It waits for all of them."""
    waiting, errors, seen, running, timer = list(scripts), [], [], [], QTimer(interval=5)

    def run(dialog, script):
        try:
            script(dialog)
            wait(lambda: not dialog.isVisible())
        except BaseException as error:
            errors.append(error)
            dialog.reject()
        running.remove(dialog)

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is not None and dialog not in seen:
            seen.append(dialog)
            running.append(dialog)
            script = waiting.pop(0) if waiting else _unexpected
            QTimer.singleShot(0, lambda: run(dialog, script))

    timer.timeout.connect(look)
    timer.start()
    try:
        yield
        wait(lambda: errors or not (waiting or running))
    finally:
        timer.stop()
        if errors:
            raise errors[0]


def answer(button, texts=None):
    """A script for a message box, whose text is added to `texts`."""

    def script(box):
        if texts is not None:
            texts.append(box.text())
        click(next(each for each in box.buttons() if each.text() == button))

    return script


def _unexpected(dialog):
    raise AssertionError(f"An unexpected dialog: {dialog.windowTitle()} {getattr(dialog, 'text', str)()}")


def browser(app, title):
    """Opens Stacks or the library, and waits for its list."""
    app.window.command_actions[title].trigger()
    (found,) = [each for each in app.window.findChildren(Browser) if each.isVisible()]
    idle(found)
    return found


def idle(parent):
    wait(lambda: not any(job.is_running for job in parent.findChildren(Job)))


def zipped(texts):
    return write_zip(BytesIO(), texts).getvalue()
