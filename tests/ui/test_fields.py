"""The labels, the keys and the help of fields, and the fields that a choice makes necessary."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from tests.ui.small_shop import field_at, is_shown, open_shop, text_at
from tests.ui.test_chinese import switch

each_language = pytest.mark.parametrize("language", ["aos", "terraform"])


def menu_titles():
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    return [action.text() for action in menu.actions()]


@each_language
def test_a_label_stands_beside_the_key(app, language):
    paths = open_shop(app, language)
    title = field_at(app, paths.zone).title
    assert (title.label.removesuffix(" *"), title.key) == ("Availability zone", paths.zone[-1])
    assert field_at(app, paths.name).title.key == ""  # it would only repeat the label
    switch(app, "zh")
    title = field_at(app, paths.name).title
    assert (title.label, title.key) == ("名称 *", "name")


@each_language
def test_the_filter_finds_the_label_and_the_key(app, language):
    paths = open_shop(app, language)
    field_at(app, paths.zone)
    for words in ("availability zone", paths.zone[-1][:-1]):
        app.click(app.workspace.properties.filter)
        app.keys("Ctrl+A")
        app.type(words)
        assert is_shown(app, paths.zone) and not is_shown(app, paths.flavor)


@each_language
def test_what_a_standby_needs_appears_with_its_flavor(app, language):
    paths = open_shop(app, language)
    field = field_at(app, paths.db_flavor)
    assert not is_shown(app, paths.for_standby)
    app.click(field.editor)
    app.keys("Ctrl+A")
    app.type("rds.mysql.n1.large.2.ha\n")
    assert is_shown(app, paths.for_standby)
    shown = [each.path for each in app.workspace.properties.form.fields()]
    assert 0 < shown.index(paths.for_standby) - shown.index(paths.db_flavor) <= 2  # AOS has HA between
    assert "Needed because of flavor." in field_at(app, paths.for_standby).help_lines
    app.keys("Ctrl+Z")
    assert not is_shown(app, paths.for_standby)


@each_language
def test_tab_goes_to_the_field_that_the_value_makes_necessary(app, language):
    old, new = "TCP}", "TCP, minPort: null, remoteIpPrefix: 10.0.0.0/8}"
    if language == "terraform":
        old, new = '"tcp"', '"tcp"\n  port_range_min = null\n  remote_ip_prefix = "10.0.0.0/8"'
    paths = open_shop(app, language, old, new)
    app.click(field_at(app, paths.first_port).editor)
    assert not is_shown(app, paths.last_port)
    app.type("80")
    app.keys("Tab")
    app.type("90\n")
    assert (text_at(app, paths.first_port), text_at(app, paths.last_port)) == ("80", "90")


@each_language
def test_tab_never_stops_on_a_menu_button(app, language):
    paths = open_shop(app, language)
    app.click(field_at(app, paths.db_flavor).editor)
    fields, stops = app.workspace.properties.form.fields(), []
    for _ in range(2 * len(fields)):
        app.keys("Tab")
        if not app.workspace.properties.isAncestorOf(app.focused()):
            break
        stops.append(app.focused())
    assert field_at(app, paths.db_disk).editor in stops
    assert all(stop.text() for stop in stops if isinstance(stop, QToolButton))  # those that add


@each_language
def test_the_keyboard_reaches_the_menus_of_a_field_and_of_its_group(app, language):
    paths = open_shop(app, language)
    app.click(field_at(app, paths.db_disk).editor)
    app.keys("Alt+Return")
    assert "Show in the text" in menu_titles() and menu_titles()[-1] == "Options for volume"
    app.keys("Up", "Return")
    assert menu_titles()[-1] == "Remove"
    app.keys("Up", "Return")
    assert "CLOUDSSD" not in "".join(app.document.texts.values())


@each_language
def test_no_help_is_cut_off(app, language):
    paths = open_shop(app, language)
    app.window.resize(1366, 768)
    field_at(app, (*paths.first_port[:-1], "direction") if language == "aos" else paths.name)
    app.click(app.workspace.properties.show_all)
    form, heights = app.workspace.properties.form, set()
    for field in [each for each in form.fields() if each.kind != "group"]:
        field.focus_editor()
        app.settle()
        assert form.help.label.heightForWidth(form.help.viewport().width()) <= form.help.viewport().height()
        heights.add(form.help.height())
    assert len(heights) > 1


def test_the_arguments_of_a_new_call_have_their_lists_and_menus(app):
    paths = open_shop(app, "aos")
    app.choose(field_at(app, paths.flavor).menu_button, "get_in_map")
    for index, expected in enumerate([["sizes"], ["test", "prod"], ["web"]]):
        field = field_at(app, (*paths.flavor, "get_in_map", index))
        app.click(field.editor)
        app.keys("Down")
        assert [choice.text for choice in field.editor.listed] == expected
        app.keys("Escape")
        app.click(field.menu_button)
        assert "Make it an input" in menu_titles()
        app.keys("Escape")


def test_a_long_word_in_a_problem_leaves_the_menu_buttons_in_sight(app):
    paths = open_shop(app, "aos", "{get_input: web-flavor}", "{get_input: " + "x" * 200 + "}")
    field, form = field_at(app, paths.input_flavor), app.workspace.properties.form
    assert "x" * 60 in field.problem
    assert field.menu_button.mapTo(form, QPoint(field.menu_button.width(), 0)).x() <= form.width()
