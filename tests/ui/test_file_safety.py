"""Permissions of copies, and temporary files that a crash left."""

import os
import zipfile

import pytest
from PySide6.QtCore import QLockFile

from designer.paths import state_folder
from designer.ui.document import Recovery
from designer.ui.document.recovery import Orphan
from designer.ui.window import file_actions
from tests.samples import VERSION_LINE

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
TEXT = VERSION_LINE + "node_templates: {}\n"


def open_private(app, name):
    path = app.folder / name
    if name.endswith(".zip"):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("blueprint.yaml", TEXT)
    else:
        path.write_text(TEXT)
    path.chmod(0o600)
    file_actions.open_file(app.window, path)
    return path


@posix
@pytest.mark.parametrize("name", ["site.yaml", "site.zip"])
@pytest.mark.parametrize(("command", "copy"), [("Save as", "copy.yaml"), ("Export as JSON", "copy.json")])
def test_a_copy_of_a_private_file_is_private(app, name, command, copy):
    open_private(app, name).unlink()
    with app.answering(app.folder / copy):
        app.command(command)
    assert (app.folder / copy).stat().st_mode & 0o777 == 0o600


@posix
@pytest.mark.parametrize("name", ["site.yaml", "site.zip"])
def test_work_that_is_recovered_from_a_private_file_is_saved_as_private(app, name):
    open_private(app, name).unlink()
    assert app.storage.findChild(Recovery).write()
    (copy,) = (state_folder() / "recovery").glob("*.json")
    assert Orphan(copy, QLockFile("")).work.reopen().save(app.folder / "copy.yaml")
    assert (app.folder / "copy.yaml").stat().st_mode & 0o777 == 0o600


def test_stale_temporary_files_go_at_the_start_and_when_a_file_is_opened(app):
    stale = [folder / ".aos-designer-0123456789ab.tmp" for folder in (app.folder, state_folder() / "recovery")]
    for path in stale:
        path.parent.mkdir(exist_ok=True)
        path.write_text("half")
    file_actions.offer_recovery(app.window)
    app.open_text(TEXT)
    assert not any(path.exists() for path in stale)
