"""Opening, saving, reloading and exporting files in the window."""

import json
import sys
import zipfile

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from designer.text import files
from designer.ui import settings
from designer.ui.excepthook import ExceptionHook, log_file
from designer.ui.window import file_actions
from tests.samples import VERSION_LINE, blueprint_in
from tests.ui.driver import LEFT, PLAIN
from tests.ui.sample_site import SITE


@pytest.fixture
def path(app):
    return app.open(SITE)


def edit(app):
    app.click("files")
    app.keys("Del")


def change_outside(path, old="# The networks.", new="# Theirs."):
    files.write(path, path.read_text().replace(old, new))


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # the oldest Qt that we support has no other constructor
def test_files_open_a_tab_each_by_dialog_and_by_drop(app, path):
    (other := app.folder / "other.json").write_text('{"node_templates": {}}')
    with app.answering(other):
        app.keys("Ctrl+O")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(app.window, kind(QPoint(600, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    assert [storage.name for storage in app.window.storages] == ["site.yaml", "other.json"]
    assert app.window.windowTitle().startswith("site.yaml") and settings.recent_files() == [other, path]


def test_closing_with_unsaved_changes_asks(app, path):
    edit(app)
    with app.answering("Cancel"):
        app.keys("Ctrl+Q")
    assert app.window.isVisible()
    with app.answering("Save"):
        app.keys("Ctrl+W")
    assert "files" not in blueprint_in(path).elements and app.window.welcome.isVisible()


def test_a_file_that_does_not_parse_opens_with_its_place_and_cause(app):
    app.open_text(VERSION_LINE + "node_templates:\n\tweb: {}\n")
    assert (
        "Line 3, column 1" in app.workspace.banners.stale.message.text() and "tab" in app.document.error.cause.lower()
    )
    assert "\tweb" in app.editor.toPlainText()


@pytest.mark.parametrize(("content", "cause"), [("名: 称".encode("gbk"), "UTF-8"), (b"a: " + b"[" * 200, "100 levels")])
def test_a_file_that_cannot_be_opened_says_why(app, content, cause):
    (path := app.folder / "bad.yaml").write_bytes(content)
    with app.answering("Close") as message:
        file_actions.open_file(app.window, path)
    assert cause in message[0] and not app.window.storages


@pytest.mark.parametrize(
    ("name", "start"), [("a.yaml", VERSION_LINE + "node_templates:\n  vpc:\n"), ("a.json", '{\n  "tosca')]
)
def test_an_empty_file_is_a_new_blueprint(app, name, start):
    app.open_text("", name)
    app.drop("VPC.VPC", app.at((0, 0)))
    assert app.document.text.startswith(start)


def test_saving_a_package_asks_for_a_new_file(app):
    with zipfile.ZipFile(package := app.folder / "site.zip", "w") as archive:
        archive.writestr("blueprint.yaml", VERSION_LINE + SITE)
    before = package.read_bytes()
    file_actions.open_file(app.window, package)
    with app.answering(app.folder / "out"):
        app.keys("Ctrl+S")
    assert (app.folder / "out.yaml").read_text() == VERSION_LINE + SITE and package.read_bytes() == before


def test_a_failed_save_keeps_the_file_and_the_edits(app, path):
    edit(app)
    path.chmod(0o444)
    with app.answering("Close") as message:
        app.keys("Ctrl+S")
    assert "read-only" in message[0] and app.window.isWindowModified() and "files" in blueprint_in(path).elements


def test_outside_changes_reload_undoably_and_keep_the_view(app, path):
    text, boxes = app.document.text, app.boxes
    app.canvas.zoom_by(2)
    area = app.canvas.visible_area()
    for old, new in ("# The networks.", "# One."), ("# One.", "# Two."):
        change_outside(path, old, new)
        app.qtbot.waitUntil(lambda new=new: new in app.document.text)
    assert (app.boxes, app.canvas.visible_area(), app.window.isWindowModified()) == (boxes, area, False)
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert app.document.text == text


def test_a_touch_and_our_own_save_are_not_outside_changes(app, path):
    edit(app)
    app.keys("Ctrl+S")
    app.click("web")
    app.keys("Del")
    path.touch()
    app.storage.check_disk()
    assert not app.workspace.banners.conflict.isVisible() and "web" not in app.blueprint.elements


@pytest.mark.parametrize("choice", ["reload", "keep"])
def test_an_outside_change_never_discards_unsaved_edits(app, path, choice):
    edit(app)
    change_outside(path)
    banners = app.workspace.banners
    app.qtbot.waitUntil(banners.conflict.isVisible)
    with app.answering("Close"):
        app.click(banners.compare)
    app.click(getattr(banners, choice))
    app.keys("Ctrl+S")
    assert ("# Theirs." in path.read_text()) == ("files" in blueprint_in(path).elements) == (choice == "reload")


def test_saving_never_replaces_another_change_unasked(app, path):
    edit(app)
    change_outside(path)
    with app.answering("Cancel"):
        file_actions.save(app.window, app.storage)
    assert "# Theirs." in path.read_text()
    with app.answering("Replace it"):
        app.keys("Ctrl+S")
    assert path.read_text() == app.document.text


def test_after_save_as_only_the_new_path_is_used(app, path):
    with app.answering(new := app.folder / "new.yaml"):
        app.keys("Ctrl+Shift+S")
    change_outside(path)
    edit(app)
    app.keys("Ctrl+S")
    assert new.read_text() == app.document.text != path.read_text() and "files" in blueprint_in(path).elements


def test_a_deleted_file_counts_as_unsaved(app, path):
    path.unlink()
    app.qtbot.waitUntil(app.window.isWindowModified)
    app.keys("Ctrl+S")
    assert path.read_text() == app.document.text


def test_exports_make_new_files(app, path):
    data = app.blueprint.data
    app.drag(app.at("files"), app.at("files", dx=200))
    for title, name in ("JSON without layout", "out.json"), ("SVG", "out.svg"):
        with app.answering(app.folder / name):
            app.command(f"Export as {title}")
    with app.answering("Export…", app.folder / "out.tf"):
        app.command("Export as Terraform")
    app.keys("Ctrl+Shift+C")
    assert json.loads((app.folder / "out.json").read_text()) == data and app.storage.path == path
    assert ">files</text>" in (app.folder / "out.svg").read_text() and not QGuiApplication.clipboard().image().isNull()
    assert 'resource "huaweicloud_vpc" "front"' in (app.folder / "out.tf").read_text()


def test_after_an_unexpected_exception_the_document_is_still_saved(app, path, monkeypatch):
    def fail(*_):
        raise ZeroDivisionError

    monkeypatch.setattr(sys, "excepthook", ExceptionHook())
    monkeypatch.setattr("designer.languages.aos.checks.Checker.check", fail)
    with app.answering("Close") as message:
        edit(app)
        app.qtbot.waitUntil(lambda: bool(message))
    app.keys("Ctrl+S")
    assert "ZeroDivisionError" in message[0] and "ZeroDivisionError" in log_file().read_text()
    assert "files" not in blueprint_in(path).elements
