"""Keys and clicks. They go to a window, as the system's do, so that shortcuts, focus and pop-ups all take part."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from designer.ui.window.commands import MENUS, Command, Menu

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
NAVIGATION = ("Up", "Down", "PgUp", "PgDown", "Left", "Right", "Home", "End", "Tab", "Return", "Del", "Esc")
_OTHER_KEYS = ("Backspace", "Space", "Enter", "Ins", "F4", "F10", "Menu")
_MODIFIERS = ("", "", "Shift+", "Ctrl+", "Alt+", "Ctrl+Shift+")
_LETTERS = "aeinstvw019 -_.:#[{}='\"&*"
_WORDS = ("web", "网站", "🚀", "\xa0", "{get_input: ", "<b>", "10.0.0.0/8", "${var.", "<<E", "/*")


def shortcuts(menu):
    for entry in menu.entries:
        if isinstance(entry, Command):
            yield from entry.keys.split()
        elif isinstance(entry, Menu):
            yield from shortcuts(entry)


_SHORTCUTS = [keys for menu in MENUS for keys in shortcuts(menu)]


def front():
    """The window that gets the keys."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or QApplication.activeWindow()


def _handle_of(widget):
    """A widget's QWindow. PySide ties `windowHandle()` to the widget's wrapper, short-lived for Qt's own menus."""
    return next(each for each in QApplication.topLevelWindows() if each.isVisible() and each.winId() == widget.winId())


def _front_handle():
    return _handle_of(front())


def _send_key(*key):
    """Presses and releases a key, which Qt passes on to a pop-up. `keyClick` crashes if the press deletes a window."""
    for simulate in QTest.keyPress, QTest.keyRelease:
        window = QApplication.activeModalWidget() or QApplication.activeWindow() or front()
        if window and window.isVisible():
            simulate(_handle_of(window), *key)


def press(keys):
    combination = QKeySequence(keys)[0]
    _send_key(combination.key(), combination.keyboardModifiers())


def letter(character):
    _send_key(character)


def compose(word):
    """Commits a word as an input method does."""
    widget = front()
    if focused := widget.focusWidget():
        event = QInputMethodEvent()
        event.setCommitString(word)
        QApplication.sendEvent(focused, event)


def click(point, button=LEFT, modifier=PLAIN):
    QTest.mouseClick(_front_handle(), button, modifier, point)


def double_click(point):
    QTest.mouseDClick(_front_handle(), LEFT, PLAIN, point)


def hold(point, button):
    QTest.mousePress(_front_handle(), button, PLAIN, point)


def move(point):
    QTest.mouseMove(_front_handle(), point)


def release(point, button):
    QTest.mouseRelease(_front_handle(), button, PLAIN, point)


def wheel(point, angle):
    widget, position = front(), QPointF(point)
    turn = QPoint(), QPoint(0, angle), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(_front_handle(), QWheelEvent(position, widget.mapToGlobal(position), *turn))


def random_key(rng):
    return rng.choice(
        [
            partial(press, rng.choice(_MODIFIERS) + rng.choice(NAVIGATION + _OTHER_KEYS)),
            partial(press, rng.choice(_SHORTCUTS)),
            partial(letter, rng.choice(_LETTERS)),
            partial(letter, rng.choice(_LETTERS)),
            partial(compose, rng.choice(_WORDS)),
        ]
    )


def random_gesture(rng, part):
    """The inputs of one click, drag or turn of the wheel over `part`."""
    start, end = _random_point(rng, part), _random_point(rng, part.window())
    button = rng.choice([LEFT, LEFT, LEFT, MIDDLE])
    interruption = [random_key(rng)] if rng.random() < 0.2 else []
    return rng.choice(
        [
            [partial(click, start)],
            [partial(click, start)],
            [partial(click, start, LEFT, rng.choice([SHIFT, CONTROL]))],
            [partial(click, start, RIGHT)],
            [partial(double_click, start)],
            [partial(wheel, start, rng.choice([-240, 120]))],
            [
                partial(hold, start, button),
                partial(move, (start + end) / 2),
                *interruption,
                partial(move, end),
                partial(release, end, button),
            ],
        ]
    )


def _random_point(rng, part):
    """A point on one of the widgets in view, so that a small button is hit as often as a large view."""
    children = [each for each in part.findChildren(QWidget) if each.isVisible() and each.window() is part.window()]
    widget = rng.choice([part, *(each for each in children if not each.visibleRegion().isEmpty())])
    area = widget.visibleRegion().boundingRect()
    point = area.topLeft() + QPoint(rng.randint(0, area.width()), rng.randint(0, area.height()))
    return widget.mapTo(part.window(), point)
