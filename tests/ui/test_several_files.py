"""A document of several files, in a language that is not AOS."""

import pytest

from designer.cli import main
from designer.languages.registry import LANGUAGES
from designer.text import files
from designer.ui.canvas import operations
from designer.ui.canvas.canvas import Canvas
from designer.ui.document import Storage
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from designer.ui.widgets import delete_later
from tests.ui.toy_language import ToyLanguage

TEXTS = {"a.toy": "db\n", "b.toy": "web needs db\n", "c.toy": "other\n"}
RENAMED = {"a.toy": "store\n", "b.toy": "web needs store\n", "c.toy": "other\n"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "toy", ToyLanguage())
    for name, text in TEXTS.items():
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


@pytest.fixture
def storage(folder, qapp):
    storage = Storage.open(folder / "b.toy")
    yield storage
    storage.close()


def on_disk(folder):
    return {path.name: files.read(path) for path in folder.glob("*.toy")}


def rename(storage):
    return storage.document.edit("Rename", lambda transaction: transaction.rename(("db",), "store"))


def test_an_edit_of_two_files_is_one_undo_step(storage):
    document = storage.document
    assert set(rename(storage).splices) == {"a.toy", "b.toy"}
    assert (document.texts, document.history.count()) == (RENAMED, 1)
    document.undo()
    assert document.texts == TEXTS and not storage.is_modified
    document.redo()
    assert document.texts == RENAMED


def test_the_canvas_draws_and_moves_it(storage, folder):
    canvas = Canvas(storage.document)
    scene = canvas.diagram_scene
    assert set(scene.shapes) == {"db", "web", "other"} and [edge[:2] for edge in scene.lines] == [("web", "db")]
    box = scene.boxes["db"]
    operations.move(storage.document, "Move", {"db": (0, 800)})
    rename(storage)
    assert scene.boxes["store"] == box.moved(0, 800)
    assert storage.save() and '"store"' in files.read(folder / "aos-designer.layout")
    delete_later(canvas)


def test_a_syntax_error_names_its_file(storage, folder, capsys):
    storage.document.type("c.toy", "other\n?\n")
    storage.document.flush()
    assert (storage.document.error.file, storage.document.error.line) == ("c.toy", 2)
    assert storage.save() and main(["check", str(folder / "a.toy")]) == 1
    assert capsys.readouterr().out.startswith(f"{folder / 'c.toy'}:2:1: error syntax")


def test_a_save_writes_only_the_changed_files(storage, folder):
    untouched = (folder / "c.toy").stat()
    rename(storage)
    assert storage.save() and on_disk(folder) == RENAMED
    assert (folder / "c.toy").stat().st_ino == untouched.st_ino


def test_a_conflict_in_one_file_stops_the_whole_save(storage, folder):
    rename(storage)
    files.write(folder / "b.toy", "theirs\n")
    assert not storage.save() and [conflict.name for conflict in storage.conflicts] == ["b.toy"]
    assert on_disk(folder) == TEXTS | {"b.toy": "theirs\n"}


def test_a_file_without_unsaved_edits_is_reloaded_on_its_own(storage, folder):
    rename(storage)
    files.write(folder / "c.toy", "theirs\n")
    storage.check_disk()
    assert storage.document.texts == RENAMED | {"c.toy": "theirs\n"} and not storage.conflicts


def test_a_file_that_cannot_be_written_leaves_all_as_they_were(storage, folder):
    rename(storage)
    (folder / "b.toy").chmod(0o444)
    with pytest.raises(files.FileError) as failure:
        storage.save()
    assert (failure.value.path.name, failure.value.written, on_disk(folder)) == ("b.toy", [], TEXTS)


def test_a_partial_failure_is_reported_and_the_next_save_completes_it(storage, folder, monkeypatch):
    replace = type(folder).replace

    def fail_for_b(temporary, target):
        if target.name == "b.toy":
            raise OSError(5, "Input/output error")
        return replace(temporary, target)

    rename(storage)
    with monkeypatch.context() as patch, pytest.raises(files.FileError) as failure:
        patch.setattr(type(folder), "replace", fail_for_b)
        storage.save()
    assert [path.name for path in failure.value.written] == ["a.toy"] and storage.is_modified
    assert storage.save() and on_disk(folder) == RENAMED


def test_save_as_takes_every_file_along_but_replaces_no_other(storage, folder):
    (target := folder / "copy").mkdir()
    (target / "b.toy").write_text("theirs")
    with pytest.raises(files.FileError, match="already exists"):
        storage.save(target)
    (target / "b.toy").unlink()
    assert storage.save(target) and on_disk(target) == TEXTS


def test_every_file_is_recovered(storage, folder):
    rename(storage)
    record = recovery_text(storage).encode()
    files.write(folder / "c.toy", "theirs\n")
    recovered = RecoveredWork(record).reopen()
    assert recovered.document.texts == RENAMED | {"c.toy": "theirs\n"} and not recovered.conflicts
    recovered.close()


def test_the_rename_command_writes_every_file(folder):
    assert main(["rename", str(folder / "c.toy"), "db", "store"]) == 0
    assert on_disk(folder) == RENAMED
