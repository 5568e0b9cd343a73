"""Qt's own dialogs, menus and buttons, in Chinese and in the dark theme."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QHeaderView, QLabel, QMenu, QPushButton, QToolButton

from designer.ui.theme import DARK, LIGHT
from tests.ui.sample_site import SITE
from tests.ui.test_chinese import HAN, switch


@pytest.fixture
def dark(app):
    app.open(SITE)
    app.window.set_preference("theme", "dark")
    switch(app, "zh")
    app.settle()
    app.activate()
    return app


def is_light(button):
    image = button.icon().pixmap(16).toImage()
    pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
    return max(pixel.lightness() for pixel in pixels if pixel.alpha() > 128) > 150


def wording_of(dialog):
    texts = [each.text() for kind in (QLabel, QPushButton) for each in dialog.findChildren(kind) if each.isVisible()]
    texts += [each.toolTip() for each in dialog.findChildren(QToolButton) if each.isVisible()]
    for header in dialog.findChildren(QHeaderView):
        shown = [index for index in range(header.count()) if not header.isSectionHidden(index)]
        texts += [header.model().headerData(index, header.orientation()) for index in shown]
    return list(filter(None, texts))


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+Shift+O", "Ctrl+Shift+S", "Ctrl+G"])
def test_a_dialog_is_chinese_and_its_icons_are_light(dark, keys):
    texts, dark_buttons, timer = [], [], QTimer(interval=5)

    def inspect():
        if dialog := QApplication.activeModalWidget():
            texts.extend(wording_of(dialog))
            buttons = [each for each in dialog.findChildren(QToolButton) if each.isVisible()]
            dark_buttons.extend(each.objectName() for each in buttons if not is_light(each))
            dialog.reject()

    timer.timeout.connect(inspect)
    timer.start()
    dark.keys(keys)
    timer.stop()
    assert len(texts) >= 3 and dark_buttons == []
    assert [text for text in texts if not HAN.search(text)] == []


def test_a_text_fields_menu_is_chinese(dark):
    menu = dark.window.workbench.palette_panel.search.createStandardContextMenu()
    texts = [action.text() for action in menu.actions() if action.text()]
    assert len(texts) > 5 and all(map(HAN.search, texts))


def test_the_overflow_button_of_the_toolbar_is_light(dark):
    assert is_light(dark.window.workbench.findChild(QToolButton, "qt_toolbar_ext_button"))


def test_a_dark_menu_stands_out_from_the_canvas(app):
    for theme in "dark", "light":
        app.window.set_preference("theme", theme)
        app.settle()
        menu = QMenu(app.window)
        menu.ensurePolished()
        assert menu.palette().base().color().name() == (DARK.window if theme == "dark" else LIGHT.background)
