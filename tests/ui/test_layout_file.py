"""The layout file, in the window: it is saved, undone, reloaded, recovered and renamed with its template."""

import json
import os
import shutil
import subprocess

import pytest

from designer.languages.aos.console_layout import stored_boxes
from designer.text import files
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from designer.ui.window import file_actions
from tests.samples import SHARED, VERSION_LINE, blueprint_in
from tests.ui.sample_site import SITE


@pytest.fixture
def path(app):
    path = app.open(SITE)
    app.canvas.zoom_by(0.6)
    return path


def layout_of(path):
    return path.with_name(path.name + ".layout")


def entries(path):
    return json.loads(layout_of(path).read_bytes())["shapes"]


def nudge(app, key, arrow="Up"):
    app.document.select([key])
    app.keys("Ctrl+1", f"Shift+{arrow}")


def reopen(app, path):
    app.keys("Ctrl+W")
    file_actions.open_file(app.window, path)
    app.settle()


def fold(app, key):
    app.document.select([key])
    app.keys("Ctrl+]")


def test_a_move_is_saved_beside_the_template_and_does_not_touch_it(app, path):
    before = path.stat()
    app.drag(app.at("files"), app.at("files", dy=400))
    boxes = app.boxes
    assert app.window.isWindowModified()
    app.keys("Ctrl+S")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    reopen(app, path)
    assert app.boxes == boxes and not app.window.isWindowModified()


def test_an_edit_that_places_nothing_makes_no_layout_file(app, path):
    app.rename("files", "store")
    app.keys("Ctrl+S")
    assert not layout_of(path).exists()


def test_moving_a_container_changes_one_entry(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    before = layout_of(path).read_text().splitlines()
    app.drag(app.at("front"), app.at("front", dy=-400))
    app.keys("Ctrl+S")
    after = layout_of(path).read_text().splitlines()
    assert [new.split(":")[0].strip() for old, new in zip(before, after, strict=True) if old != new] == ['"front"']


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_branches_that_move_neighbouring_entries_merge_cleanly(app, path):
    versions, moved = [], {}
    for key, offset in ("files", 400), ("back", -400), ("files", 200):
        app.drag(app.at(key), app.at(key, dy=offset))
        moved[key] = app.boxes[key]
        app.keys("Ctrl+S")
        versions.append(shutil.copy(layout_of(path), app.folder / f"version-{len(versions)}"))
        if key == "back":
            app.keys("Ctrl+Z")
        app.keys("Ctrl+0")
    base, ours, theirs = versions
    assert list(entries(path))[:2] == ["back", "files"]
    merged = subprocess.run(["git", "merge-file", "-p", ours, base, theirs], capture_output=True, check=True).stdout
    layout_of(path).write_bytes(merged)
    reopen(app, path)
    assert {key: app.boxes[key] for key in moved} == moved


def test_undoing_every_move_removes_the_file_at_the_next_save(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S", "Ctrl+Z")
    assert app.window.isWindowModified()
    app.keys("Ctrl+S")
    assert not layout_of(path).exists()


def test_entries_follow_a_rename_and_go_with_their_elements(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    before = entries(path)
    app.rename("front", "main")
    app.click("back")
    app.keys("Del", "Ctrl+S")
    before["main"] = before.pop("front")
    del before["back"]
    assert entries(path) == before


def test_an_element_that_another_program_renamed_keeps_its_place(app, path):
    nudge(app, "front")
    boxes = app.boxes
    app.keys("Ctrl+S", "Ctrl+W")
    files.write(path, files.read(path).replace("front", "main"))
    file_actions.open_file(app.window, path)
    boxes["main"] = boxes.pop("front")
    assert app.boxes == boxes


def test_an_element_that_is_commented_out_comes_back_to_its_place(app, path):
    app.drag(app.at("files"), app.at("files", dy=400))
    text, boxes = app.document.text, app.boxes
    app.document.replace("", {"site.yaml": text[: text.index("  files:")]})
    app.document.replace("", {"site.yaml": text})
    assert app.boxes == boxes


def test_save_as_and_export_take_the_layout_along(app, path):
    nudge(app, "files")
    boxes = app.boxes
    with app.answering(app.folder / "out.json"):
        app.command("Export as JSON")
    with app.answering(app.folder / "copy.yaml"):
        app.command("Save as")
    assert not layout_of(path).exists()
    for name in "copy.yaml", "out.json":
        reopen(app, app.folder / name)
        assert app.boxes == boxes


def test_save_as_does_not_inherit_the_layout_of_the_file_that_it_replaces(app, path):
    layout_of(app.folder / "copy.yaml").write_text('{"format": 1, "shapes": {"files": {"x": 8, "y": 8000}}}')
    assert app.storage.save(app.folder / "copy.yaml")
    assert not layout_of(app.folder / "copy.yaml").exists()


def test_another_programs_change_is_reloaded_and_can_be_undone(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    boxes, theirs = app.boxes, json.loads(layout_of(path).read_bytes())
    theirs["shapes"]["files"]["y"] += 800
    files.write(layout_of(path), json.dumps(theirs))
    app.qtbot.waitUntil(lambda: app.boxes["files"] == boxes["files"].moved(0, 800))
    assert not app.window.isWindowModified()
    app.keys("Ctrl+Z")
    assert app.boxes == boxes and app.window.isWindowModified()


@pytest.mark.parametrize("answer", ["reload", "keep"])
def test_a_change_on_both_sides_is_a_conflict(app, path, answer):
    nudge(app, "files")
    ours = app.boxes["files"]
    files.write(layout_of(path), '{"format": 1, "shapes": {"files": {"x": 8, "y": 8000}}}')
    app.qtbot.waitUntil(app.workspace.banners.conflict.isVisible)
    assert not app.storage.save()
    app.click(getattr(app.workspace.banners, answer))
    app.keys("Ctrl+S")
    assert entries(path)["files"]["y"] == app.boxes["files"].y == (ours.y if answer == "keep" else 8000)


def test_an_unsaved_move_does_not_stop_the_template_from_reloading(app, path):
    nudge(app, "files")
    boxes = app.boxes
    files.write(path, files.read(path) + "# theirs\n")
    app.qtbot.waitUntil(lambda: "# theirs" in app.document.text)
    assert app.boxes == boxes and app.storage.is_modified


def test_unsaved_moves_and_folds_are_recovered(app, path):
    nudge(app, "files")
    fold(app, "front")
    recovered = RecoveredWork(recovery_text(app.storage).encode()).reopen()
    assert recovered.document.drawing.visible_boxes == app.boxes and recovered.is_modified
    assert recovered.save() and entries(path)["front"]["folded"]
    recovered.close()


@pytest.mark.parametrize(
    "content",
    [b"<<<<<<< ours\n{}", b"\xff\xfe{", b"[1]", b'{"format": 2, "shapes": {}}', b"[" * 100_000],
    ids=["conflict", "not UTF-8", "other JSON", "later format", "deep"],
)
def test_a_damaged_file_costs_only_the_layout(app, content):
    layout_of(app.folder / "site.yaml").write_bytes(content)
    path = app.open(SITE)
    assert len(app.boxes) == 5 and "site.yaml.layout" in app.workspace.banners.bad_layout.message.text()
    app.rename("files", "store")
    app.keys("Ctrl+S")
    assert "store" in blueprint_in(path).elements and layout_of(path).read_bytes() == content
    nudge(app, "store")
    app.keys("Ctrl+S")
    assert "store" in entries(path) and not app.workspace.banners.bad_layout.isVisible()


def test_a_layout_file_that_cannot_be_written_does_not_keep_the_template_unsaved(app):
    layout_of(app.folder / "site.yaml").mkdir()
    path = app.open(SITE)
    key = app.drop("VPC.EIP", app.at("files"))
    with app.answering("Close") as messages:
        app.keys("Ctrl+S")
    assert key in blueprint_in(path).elements and app.storage.is_modified
    assert "site.yaml.layout is not saved" in messages[0] and "Saved: site.yaml" in messages[0]


def test_the_layout_outlasts_a_syntax_error(app, path):
    nudge(app, "files")
    text, boxes = app.document.text, app.boxes
    app.keys("Ctrl+S", "Ctrl+W")
    app.open_text(text + "]")
    app.document.replace("", {"site.yaml": text + "]]"})
    app.keys("Ctrl+S")
    reopen(app, path)
    app.document.replace("", {"site.yaml": text})
    assert app.boxes == boxes


def test_line_ends_are_kept(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    boxes = app.boxes
    layout_of(path).write_bytes(b"\xef\xbb\xbf" + layout_of(path).read_bytes().replace(b"\n", b"\r\n"))
    reopen(app, path)
    assert app.boxes == boxes
    nudge(app, "files")
    app.keys("Ctrl+S")
    assert b"\n" not in layout_of(path).read_bytes().replace(b"\r\n", b"")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_it_is_as_private_as_its_template(app, path):
    path.chmod(0o600)
    nudge(app, "files")
    app.keys("Ctrl+S")
    assert layout_of(path).stat().st_mode & 0o777 == 0o600


def test_storing_the_layout_in_the_template_replaces_the_file(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    boxes = app.boxes
    app.command("Store layout in template")
    app.keys("Ctrl+S")
    assert stored_boxes(blueprint_in(path)) == boxes and not layout_of(path).exists()
    nudge(app, "files")
    assert stored_boxes(app.blueprint) == app.boxes != boxes
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert files.read(path) == VERSION_LINE + SITE.lstrip("\n") and "files" in entries(path)


def test_storing_is_refused_where_metadata_is_the_users_own(app):
    app.open(SITE + "metadata: mine\n")
    app.command("Store layout in template")
    assert "metadata is not a map" in app.messages[-1] and not app.storage.is_modified


@pytest.mark.skipif(not SHARED.exists(), reason="needs the reference material")
def test_the_consoles_layout_is_updated_in_place(app):
    path = app.open_text(files.read(SHARED / "aos/blueprints/iaas-designer-layout.yaml"))
    before = stored_boxes(app.blueprint)
    key = next(key for key in before if app.blueprint.parent(key) is None)
    nudge(app, key)
    app.keys("Ctrl+S")
    assert stored_boxes(blueprint_in(path))[key] != before[key] and not layout_of(path).exists()


def test_a_fold_survives_arrange_export_a_change_of_language_and_reopening(app, path):
    fold(app, "front")
    app.keys("Ctrl+R")
    boxes = app.boxes
    assert set(boxes) == {"front", "back", "files"}
    with app.answering(app.folder / "out.svg"):
        app.command("Export as SVG")
    svg = files.read(app.folder / "out.svg")
    assert ">2 inside<" in svg and ">web<" not in svg
    window = app.window
    window.set_preference("language", "zh")
    app.qtbot.waitUntil(lambda: app.window is not window)
    app.activate()
    assert app.boxes == boxes
    app.keys("Ctrl+S")
    reopen(app, path)
    assert app.boxes == boxes


def test_unfolding_after_arrange_makes_room(app, path):
    fold(app, "front")
    app.keys("Ctrl+R")
    app.double_click(app.at("front"))
    boxes = app.boxes
    assert boxes["front"].contains(boxes["web"]) and not any(
        boxes["front"].overlaps(boxes[k]) for k in ("back", "files")
    )


def test_selecting_a_hidden_element_shows_it_without_changing_the_layout(app, path):
    fold(app, "front")
    app.keys("Ctrl+S")
    app.click(app.put_cursor("gateway"))
    assert "lan" in app.boxes and not app.storage.is_modified
    app.click("front")
    app.keys("Ctrl+]")
    assert "lan" not in app.boxes and not app.storage.is_modified


def test_a_drop_on_a_folded_container_opens_it(app, path):
    fold(app, "front")
    key = app.drop("VPC.Subnet", app.at(app.boxes["front"].centre))
    assert app.boxes["front"].contains(app.boxes[key]) and not app.boxes[key].overlaps(app.boxes["lan"])


def retype(app, text):
    app.document.type("site.yaml", text)
    app.document.flush()


@pytest.mark.parametrize("typo", [("node_templates:", "xnode_templates:"), ("  files:", "  # files:")])
def test_saving_while_elements_are_missing_keeps_their_entries(app, path, typo):
    app.drag(app.at("files"), app.at("files", dy=400))
    text, boxes = app.document.text, app.boxes
    retype(app, text.replace(*typo))
    app.keys("Ctrl+S")
    reopen(app, path)
    retype(app, text)
    assert app.boxes == boxes


def test_the_entry_of_an_element_that_is_removed_from_the_text_goes(app, path):
    nudge(app, "files")
    retype(app, app.document.text[: app.document.text.index("  files:")])
    app.keys("Ctrl+S")
    assert "files" not in entries(path)


@pytest.mark.parametrize("is_folded", [False, True])
@pytest.mark.parametrize("word", ["VPC.Subnet", "VPC.VPC", "  front", "get_reference: front", "node_templates"])
def test_a_typo_that_is_corrected_changes_nothing(app, path, word, is_folded):
    app.drag(app.at("lan"), app.at("lan", dy=160))
    if is_folded:
        fold(app, "front")
        app.keys("Ctrl+R")
    app.keys("Ctrl+S")
    text = app.document.text
    for typed in word + "x", word + "xy", word:
        retype(app, text.replace(word, typed, 1))
    assert not app.storage.is_modified


@pytest.mark.parametrize("how", ["reload", "resolve outside", "resolve in the window"])
def test_a_layout_that_arrives_before_its_template_is_read_against_that_template(app, path, how):
    nudge(app, "front")
    app.keys("Ctrl+S")
    app.drag(app.at("lan"), app.at("lan", dy=400))
    app.keys("Ctrl+S")
    theirs, their_layout, boxes = app.document.text, files.read(layout_of(path)), app.boxes
    assert app.blueprint.parent("lan") is None
    app.keys("Ctrl+Z", "Ctrl+S")
    if how == "reload":
        retype(app, app.document.text + "#")
    files.write(layout_of(path), their_layout)
    files.write(path, theirs if how == "reload" else theirs + "<<<<<<< ours\n")
    app.storage.check_disk()
    if how == "reload":
        app.storage.reload()
    elif how == "resolve outside":
        files.write(path, theirs)
        app.storage.check_disk()
    else:
        retype(app, theirs)
    assert app.boxes == boxes


def test_files_that_are_moved_away_together_are_both_saved_again(app, path):
    nudge(app, "files")
    app.keys("Ctrl+S")
    before, boxes = entries(path), app.boxes
    path.unlink()
    layout_of(path).unlink()
    app.storage.check_disk()
    assert app.boxes == boxes
    app.keys("Ctrl+S")
    assert entries(path) == before


def test_a_container_that_the_text_cursor_opened_closes_when_it_leaves(app, path):
    fold(app, "front")
    app.click(app.put_cursor("gateway"))
    app.click("files")
    assert "lan" in app.boxes, "nothing moves under the mouse"
    app.click(app.put_cursor("name: back"))
    assert "lan" not in app.boxes


def test_the_console_gets_room_for_a_folded_container(app, path):
    app.command("Store layout in template")
    fold(app, "front")
    app.keys("Ctrl+R")
    stored = stored_boxes(app.blueprint)
    assert "lan" not in app.boxes and not any(stored["front"].overlaps(stored[key]) for key in ("back", "files"))


def test_deleting_the_consoles_layout_and_moving_a_shape_puts_the_positions_in_the_layout_file(app, path):
    text = app.document.text
    nudge(app, "front")
    app.command("Store layout in template")
    app.keys("Ctrl+S")
    reopen(app, path)
    front = app.boxes["front"]
    retype(app, text)
    nudge(app, "files", "Down")
    app.keys("Ctrl+S")
    reopen(app, path)
    assert app.boxes["front"] == front and "metadata" not in app.document.text
