"""Files join and leave a Terraform document at random, among edits, undo and saves."""

import random

import pytest

from designer.ui.document import Storage
from designer.ui.document.tracked_file import text_on_disk
from designer.ui.editor.pane import TextPane
from designer.ui.widgets import delete_later
from tests.terraform_site import topic, write_tree

NAMES = ["main.tf", "other.tf", "a/main.tf", "a/other.tf", "b/main.tf"]


def random_text(rng, name):
    text = topic(f"t{rng.randrange(1000)}")
    if "/" not in name and rng.random() < 0.6:
        text += f'module "m{rng.randrange(1000)}" {{ source = "./{rng.choice("ab")}" }}\n'
    return text + "}" if rng.random() < 0.1 else text


def unsaved_work(storage):
    return {name: text for name, text in storage.document.texts.items() if text != storage.files[name].saved}


@pytest.mark.parametrize("seed", range(6))
def test_no_work_is_lost_and_each_undo_step_can_be_redone(qapp, tmp_path, seed):
    rng = random.Random(seed)
    storage = Storage.open(write_tree(tmp_path, {name: random_text(rng, name) for name in NAMES}))
    document, pane = storage.document, TextPane(storage.document)
    for _ in range(80):
        work, name, own = unsaved_work(storage), rng.choice(NAMES), rng.choice(list(document.texts))
        match rng.choice(["type", "type", "create", "write", "delete", "save", "undo", "undo and redo"]):
            case "type":
                text = random_text(rng, own)
                document.type(own, text)
                document.flush()
                assert document.texts.items() >= (work | {own: text}).items()
            case "create" if name not in document.texts:
                text = random_text(rng, name)
                document.replace("", {name: text}, joined={name: None})
                assert document.texts.items() >= (work | {name: text}).items()
            case "write" | "delete" as change:
                write_tree(tmp_path, {name: random_text(rng, name)})
                if change == "delete":
                    (tmp_path / name).unlink()
                storage.check_disk()
                assert document.texts.items() >= work.items()
            case "save":
                storage.check_disk()
                storage.keep_ours()
                assert storage.save() and {each: text_on_disk(tmp_path / each) for each in work} == work
                assert not any((tmp_path / each).exists() for each in document.withdrawn)
            case "undo":
                document.undo()
            case "undo and redo" if document.history.canUndo():
                before = document.all_texts
                document.undo()
                document.redo()
                assert document.all_texts.items() >= before.items()
        assert document.error or document.is_current
        pane.show_file(own)
        assert pane.tabs.count() == len(document.texts)
        assert {
            file: editor.toPlainText() for file, editor in pane.editors.items()
        }.items() <= document.all_texts.items()
    storage.close()
    delete_later(pane)
