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
_LETTERS = "aeinstvw019 -_.:#[{'\"&*"
_WORDS = ("web", "网站", "🚀", "\xa0", "{get_input: ", "<b>", "10.0.0.0/8")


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
    """Not `windowHandle()`: PySide ties that wrapper to the widget's, which is short-lived for Qt's own menus."""
    return next(each for each in QApplication.topLevelWindows() if each.isVisible() and each.winId() == widget.winId())


def _front_handle():
    return _handle_of(front())


def _strike(*key):
    """Qt passes it on to a pop-up. `keyClick` would crash by releasing the key in a window that the press deleted."""
    for simulate in QTest.keyPress, QTest.keyRelease:
        window = QApplication.activeModalWidget() or QApplication.activeWindow() or front()
        if window and window.isVisible():
            simulate(_handle_of(window), *key)


def press(keys):
    combination = QKeySequence(keys)[0]
    _strike(combination.key(), combination.keyboardModifiers())


def letter(character):
    _strike(character)


def compose(word):
    """As from an input method."""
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


def random_key(chance):
    return chance.choice(
        [
            partial(press, chance.choice(_MODIFIERS) + chance.choice(NAVIGATION + _OTHER_KEYS)),
            partial(press, chance.choice(_SHORTCUTS)),
            partial(letter, chance.choice(_LETTERS)),
            partial(letter, chance.choice(_LETTERS)),
            partial(compose, chance.choice(_WORDS)),
        ]
    )


def random_gesture(chance, part):
    """The inputs of one click, drag or turn of the wheel over `part`."""
    start, end = _random_point(chance, part), _random_point(chance, part.window())
    button = chance.choice([LEFT, LEFT, LEFT, MIDDLE])
    interruption = [random_key(chance)] if chance.random() < 0.2 else []
    return chance.choice(
        [
            [partial(click, start)],
            [partial(click, start)],
            [partial(click, start, LEFT, chance.choice([SHIFT, CONTROL]))],
            [partial(click, start, RIGHT)],
            [partial(double_click, start)],
            [partial(wheel, start, chance.choice([-240, 120]))],
            [
                partial(hold, start, button),
                partial(move, (start + end) / 2),
                *interruption,
                partial(move, end),
                partial(release, end, button),
            ],
        ]
    )


def _random_point(chance, part):
    """On one of the widgets in view, so that a small button is hit as often as a large view."""
    children = [each for each in part.findChildren(QWidget) if each.isVisible() and each.window() is part.window()]
    widget = chance.choice([part, *(each for each in children if not each.visibleRegion().isEmpty())])
    area = widget.visibleRegion().boundingRect()
    point = area.topLeft() + QPoint(chance.randint(0, area.width()), chance.randint(0, area.height()))
    return widget.mapTo(part.window(), point)
