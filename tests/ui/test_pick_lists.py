"""The pick-lists of flavors, zones, regions, images and disk types, in both languages."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.driver import LEFT, PLAIN
from tests.ui.small_shop import IMAGE, field_at, open_shop, text_at, whole_text


@pytest.fixture(params=["aos", "terraform"])
def paths(app, request):
    return open_shop(app, request.param)


def open_list(app, path):
    """Clicks the arrow."""
    editor = field_at(app, path).editor
    app.click(editor.mapTo(app.window, QPoint(editor.width() - 8, editor.height() // 2)))
    assert editor.popup
    return editor


def listed(editor):
    return [choice.text for choice in editor.listed]


def click_choice(app, editor, text):
    index = editor.popup.model().index(listed(editor).index(text), 0)
    editor.popup.scrollTo(index)
    QTest.mouseClick(editor.popup.viewport(), LEFT, PLAIN, editor.popup.visualRect(index).center())
    app.activate()


def test_a_flavor_is_found_by_its_size(app, paths):
    editor = open_list(app, paths.flavor)
    app.type("4 vcpu")
    assert listed(editor) == ["s6.xlarge.2", "s6.xlarge.4", "c6.xlarge.2", "x1.4u.8g", "kc1.xlarge.2"]
    assert editor.listed[0].detail == "4 vCPU, 8 GB · general"
    app.keys("Down", "Return")
    assert text_at(app, paths.flavor) == "s6.xlarge.4" and app.document.history.count() == 1


def test_a_click_chooses(app, paths):
    click_choice(app, open_list(app, paths.disk), "GPSSD")
    assert text_at(app, paths.disk) == "GPSSD" and app.document.history.count() == 1


@pytest.mark.parametrize("text", ["s6.large", "zz9.huge.3"])
@pytest.mark.parametrize("key", ["Return", "Tab"])
def test_any_text_is_kept(app, paths, text, key):
    open_list(app, paths.flavor)
    app.type(text)
    app.keys(key)
    assert text_at(app, paths.flavor) == text
    assert not app.document.findings_under(paths.flavor)


def test_tab_takes_the_described_choice_and_moves_on(app, paths):
    editor = open_list(app, paths.zone)
    app.type("beijing")
    app.keys("Tab")
    assert text_at(app, paths.zone) == "cn-north-4a" and app.focused() is not editor


def test_escape_closes_the_list_and_then_discards(app, paths):
    editor = open_list(app, paths.zone)
    app.type("beijing")
    app.keys("Escape")
    assert not editor.popup and editor.currentText() == "beijing"
    app.keys("Escape")
    assert editor.currentText() == "ap-southeast-3b" and not app.storage.is_modified


def test_what_the_design_uses_comes_first(app, paths):
    zones = listed(open_list(app, paths.zone))
    assert zones[:4] == ["ap-southeast-3b", "ap-southeast-3a", "ap-southeast-3c", "cn-north-4a"]
    assert "hidden-1a" not in str(app.document.model.forms.field(paths.zone).choices())
    app.keys("Escape")
    flavors = listed(open_list(app, paths.flavor))
    assert flavors[0] in ("web-flavor", "=var.web_flavor") and set(flavors[1:3]) == {"s6.small.1", "c7.large.4"}
    assert not any(flavor.startswith("rds.") for flavor in flavors)


def test_a_database_is_offered_what_its_engine_takes(app, paths):
    codes = [text for text in listed(open_list(app, paths.db_flavor)) if "." in text and text[0] not in "=H"]
    assert len(codes) > 5 and all(code.startswith("rds.mysql.") for code in codes)
    app.keys("Escape")
    disks = listed(open_list(app, paths.db_disk))
    assert "ULTRAHIGH" in disks and "GPSSD" not in disks


def test_an_input_and_a_plain_value_replace_each_other(app, paths):
    editor = open_list(app, paths.flavor)
    click_choice(app, editor, listed(editor)[0])
    assert text_at(app, paths.flavor) == text_at(app, paths.input_flavor)
    open_list(app, paths.input_flavor)
    app.type("m6.2xlarge.8\n")
    assert text_at(app, paths.input_flavor) == "m6.2xlarge.8" and "get_input: m6" not in whole_text(app)
    assert app.document.history.count() == 2


def test_an_id_is_offered_the_other_ids_and_no_name(app, paths):
    choices = open_list(app, paths.image).listed
    assert IMAGE in [choice.text for choice in choices]
    assert not [choice for choice in choices if "Ubuntu" in choice.text and choice.edit is None]


def test_a_public_image_is_looked_up_once(app):
    paths = open_shop(app, "terraform")
    before, reference = whole_text(app), "=data.huaweicloud_images_image.ubuntu_22_04.id"
    open_list(app, paths.image)
    app.type("ubuntu 22\n")
    assert text_at(app, paths.image) == reference and app.document.history.count() == 1
    assert 'name        = "Ubuntu 22.04 server 64bit"\n  visibility  = "public"' in whole_text(app)
    other = (paths.input_flavor[0], "image_id")
    open_list(app, other)
    app.type("ubuntu 22\n")
    assert text_at(app, other) == reference and whole_text(app).count('data "') == 1
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert whole_text(app) == before


def test_a_lookup_is_in_the_region_of_its_server(app):
    paths = open_shop(app, "terraform", '  name              = "web"', '  region            = "cn-east-3"')
    click_choice(app, open_list(app, paths.image), "CentOS 7.9 64bit")
    assert '"centos_7_9" {\n  region      = "cn-east-3"' in whole_text(app)


def test_a_standby_is_offered_another_zone_of_the_region(app):
    paths = open_shop(app, "aos", "large.2}", "large.2.ha}")
    assert listed(open_list(app, paths.for_standby))[:2] == ["ap-southeast-3a", "ap-southeast-3c"]
    app.keys("Escape")
    zones = (open_shop(app, "terraform").db_flavor[0], "availability_zone")
    open_list(app, zones)
    app.keys("Down", "Return")
    assert 'availability_zone = ["ap-southeast-3b", "ap-southeast-3a"]' in whole_text(app)


def test_the_preview_offers_the_same(app, paths):
    app.window.workbench.show_panel("preview")
    app.settle()
    form = app.workspace.preview.form
    line = next(line for name, line in form.lines.items() if name.startswith("db"))
    app.click(line)
    app.type("8 vcpu\n")
    assert line.text() == "rds.mysql.n1.2xlarge.4.ha"


def test_the_text_completes_with_the_same(app, paths):
    ((file, text),) = app.document.texts.items()
    lines = text.split("\n")
    row = next(index for index, line in enumerate(lines) if "flavor" in line and "s6.small.1" in line)
    items = app.document.model.editor.complete(file, lines, row, lines[row].index("s6.")).items
    assert {"c7.large.4", "kc1.large.2"} <= {item.label for item in items}
