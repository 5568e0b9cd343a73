"""The command palette finds every entry of the menus."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from designer.ui import settings
from tests.ui.sample_site import SITE
from tests.ui.test_chinese import switch


def found(app, query):
    app.keys("Ctrl+Shift+P")
    picker = QApplication.activePopupWidget()
    picker.search.setText(query)
    app.settle()
    titles = [picker.list.topLevelItem(row).text(0) for row in range(picker.list.topLevelItemCount())]
    app.keys("Esc")
    return titles


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_lists_every_enabled_entry_of_every_menu(app, language):
    app.open(SITE)
    switch(app, language)
    listed, entries = found(app, ""), []
    for menu in app.window.findChildren(QMenu):
        menu.aboutToShow.emit()
        submenus = [each.menuAction() for each in app.window.findChildren(QMenu)]
        leaves = [each for each in menu.actions() if each.isEnabled() and not each.isSeparator()]
        entries += [(menu.title(), each.text()) for each in leaves if each not in submenus]
    assert len(entries) > 70
    assert [text for menu, text in entries if text not in listed and f"{menu} > {text}" not in listed] == []


@pytest.mark.parametrize(
    ("language", "dark", "arrange"), [("en", "Theme > Dark", "Arrange all"), ("zh", "主题 > 深色", "全部排列")]
)
def test_it_takes_the_words_of_either_language(app, language, dark, arrange):
    app.open(SITE)
    switch(app, language)
    for query in "dark", "深色", "dark theme":
        assert found(app, query) == [dark]
    for query in "theme", "主题", "language", "语言":
        assert len(found(app, query)) == 3
    for query in "arrange all", "全部排列":
        assert found(app, query)[0] == arrange


def test_an_entry_of_a_submenu_runs(app):
    app.command("starter two-zone shop")
    assert app.storage.name == "shop"
    app.command("docks palette")
    assert not app.window.workbench.palette_panel.isVisible()
    for query, name, value in ("dark", "theme", "dark"), ("chinese", "language", "zh"):
        app.command(query)
        app.activate()
        assert settings.preference(name) == value
