"""The earlier version in an export's review."""

from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from designer.ui.window.export_earlier import EarlierVersionBox
from tests.cli.test_export_moves import MOVED, NEW, OLD
from tests.git_helpers import Repo, needs_git

pytestmark = needs_git


@pytest.fixture
def review(app):
    """Runs a command, and `use` on its dialog. If that returns a path, the export is written there."""
    repo = Repo(app.folder / "repo", {"site.yaml": OLD, "old.yaml": OLD})
    repo.commit({"site.yaml": NEW})
    app.open_path(repo.path / "site.yaml")

    def run(command, use, output):
        failures, answers = [], app.answering("Export…", output)

        def start():
            if (dialog := QApplication.activeModalWidget()) is None:
                QTimer.singleShot(5, start)
                return
            try:
                use(dialog, dialog.findChild(EarlierVersionBox))
                answers.__enter__()
            except BaseException as error:
                failures.append(error)
                dialog.reject()

        QTimer.singleShot(0, start)
        app.command(command)
        if failures:
            raise failures[0]
        answers.__exit__(None, None, None)

    return run


def enter(widget, text):
    QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(widget, text)
    QTest.keyClick(widget, Qt.Key.Key_Return)


def refuses(dialog, words):
    can_export = any(button.text() == "Export…" for button in dialog.findChildren(QPushButton))
    return not can_export and any(words in each.text() for each in dialog.findChildren(QLabel))


def test_an_earlier_file(app, review):
    def use(dialog, box):
        assert "moved" not in dialog.view.toPlainText()
        QTest.keyClick(box.kind, Qt.Key.Key_Down)
        assert refuses(dialog, "Choose the version")
        enter(box.file, "missing.yaml")
        assert refuses(dialog, "cannot be read")
        enter(box.file, "old.yaml")
        assert dialog.isVisible() and dialog.notes.item(0).text() == "front is taken to be renamed to back."
        enter(box.renames, "front=nothing")
        assert refuses(dialog, "no element nothing")
        enter(box.renames, "front=back")

    review("Export as Terraform", use, app.folder / "out.tf")
    assert (app.folder / "out.tf").read_text().endswith(MOVED)


def test_a_revision_for_a_package(app, review):
    def use(dialog, box):
        QTest.keyClick(box.kind, Qt.Key.Key_End)
        assert dialog.notes.item(0).text() == "No resource moves from the earlier version."
        for _ in range(2):  # past HEAD and the last commit
            QTest.keyClick(box.revision, Qt.Key.Key_Down)
        assert MOVED in dialog.view.toPlainText()
        enter(box.revision, "nothing")
        assert refuses(dialog, "knows no revision")
        enter(box.revision, "HEAD~")

    review("as a package", use, app.folder / "out.zip")
    with ZipFile(app.folder / "out.zip") as archive:
        assert archive.read("main.tf").decode().endswith(MOVED)
