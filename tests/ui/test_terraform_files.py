"""Opening, following, saving and recovering a Terraform project in the window."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from designer.ui import settings
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from tests.terraform_site import ALERTS, BUCKET, MAIN, SITE, VARIABLES, VPC, read_tree, topic, write_tree, write_zip
from tests.ui.driver import LEFT, PLAIN

CALL = 'module "more" { source = "./more" }'


@pytest.fixture
def infra(app):
    return app.open_path(write_tree(app.folder / "infra", SITE))


def tabs(app):
    bar = app.workspace.text.tabs
    return {bar.tabText(index).removesuffix(" •") for index in range(bar.count())}


def append(app, file, text):
    app.keys("Ctrl+P")
    app.type(file + "\n")
    assert app.editor.file == file
    app.keys("Ctrl+End")
    app.type(text)
    app.pause()


def test_a_folder_opens_from_the_welcome_view_and_is_one_tab_for_all_its_files(app):
    folder = write_tree(app.folder / "infra", SITE)
    with app.answering(folder):
        app.click(app.window.welcome.folder_button)
    assert (app.storage.name, tabs(app), settings.recent_files()) == ("infra", set(SITE), [folder])
    for file in "variables.tf", ALERTS:
        app.new()
        with app.answering(folder / file):
            app.keys("Ctrl+O")
        assert (app.storage.name, app.editor.file) == ("infra", file)
    with app.answering(folder):
        app.keys("Ctrl+Shift+O")
    assert [storage.name for storage in app.window.storages] == ["infra", "Untitled", "Untitled-2"]


def test_a_folder_and_a_package_can_be_dropped(app):
    folder, package = write_tree(app.folder / "infra", SITE), write_zip(app.folder / "site.zip", SITE)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in (folder / "variables.tf", folder, package, package)])
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    assert [(each.name, each.document.texts) for each in app.window.storages] == [("infra", SITE), ("site.zip", SITE)]


def test_a_folder_without_terraform_is_refused(app):
    with app.answering("Close") as texts:
        app.designer.start([app.folder])
    assert "cannot be opened" in texts[0] and not app.window.storages


def test_a_file_that_opens_alone_says_so_and_has_its_own_layout_file(app):
    write_tree(app.folder, {"a.tf": topic("ops"), "b.tf": topic("ops")})
    app.open_path(app.folder / "b.tf")
    banners = app.workspace.banners
    assert (app.storage.name, tabs(app)) == ("b.tf", {"b.tf"}) and banners.notice.isVisible()
    app.click(banners.close_notice)
    app.click("huaweicloud_smn_topic.ops")
    app.keys("Right", "Ctrl+S")
    assert set(read_tree(app.folder)) == {"a.tf", "b.tf", "b.tf.layout"} and not banners.isVisible()


@pytest.mark.parametrize("file", [ALERTS, "extra.tf.json"])
def test_a_syntax_error_names_its_file_and_leads_there(app, file):
    app.open_path(write_tree(app.folder / "infra", SITE | {file: "\n}\n"}))
    assert f"{file}, line 2, column 1" in app.workspace.banners.stale.message.text()
    app.keys("Ctrl+R", "F8")
    assert app.messages == [f"Fix the syntax error on line 2 of {file} first."]
    assert app.workspace.problems.current.message.startswith(f"{file}, line 2: ")
    assert (app.editor.file, app.editor.textCursor().blockNumber()) == (file, 1)


def test_the_files_that_parse_are_drawn_without_problems_until_the_others_do(app):
    web = 'resource "huaweicloud_smn_topic" "web" {\n  name = huaweicloud_smn_topic.base.name\n}\n'
    texts = SITE | {"variables.tf": VARIABLES + topic("base") + "}", "web.tf": web, "z.tf.json": "{"}
    app.open_path(write_tree(app.folder / "infra", texts))
    nodes = app.document.drawing.diagram.nodes
    assert {VPC, "huaweicloud_smn_topic.web"} < set(nodes) and "huaweicloud_smn_topic.base" not in nodes
    assert not any(node.severity or node.dangling for node in nodes.values())
    assert "incomplete" in app.workspace.banners.stale.message.text()
    assert "huaweicloud_vpc" in app.canvas.tooltip_at(app.canvas.diagram_scene.shapes[VPC].pos() + QPointF(8, 40))
    bar = app.workspace.text.tabs
    marked = [bar.tabText(index) for index in range(bar.count()) if not bar.tabIcon(index).isNull()]
    assert marked == ["variables.tf", "z.tf.json"]
    app.keys("F5")
    app.qtbot.waitUntil(lambda: app.workspace.preview.summary.text().startswith("Fix the syntax error"))
    app.canvas.zoom_by(4)
    app.document.replace("", {"variables.tf": VARIABLES + topic("base"), "z.tf.json": "{}"})
    assert "huaweicloud_smn_topic.base" in app.boxes and bar.tabIcon(1).isNull()
    assert app.canvas.visible_area().contains(app.canvas.diagram_scene.extent())


def test_a_partial_drawing_leaves_the_layout_file_alone(app, infra):
    app.click(BUCKET)
    app.keys("Shift+Right", "Ctrl+S")
    boxes, saved = app.boxes, read_tree(infra)
    app.keys("Ctrl+W")
    app.open_path(write_tree(infra, {ALERTS: "}"}))
    assert app.boxes[BUCKET] == boxes[BUCKET] and not app.storage.is_modified
    app.document.replace("", {ALERTS: SITE[ALERTS]})
    app.keys("Ctrl+S")
    assert (app.boxes, read_tree(infra)) == (boxes, saved)


def test_one_of_a_folders_alternative_templates_opens_beside_it(app):
    folder = app.open_path(write_tree(app.folder / "infra", {"a.tf": topic("ops"), "b.tf": topic("ops")}))
    notice = app.workspace.banners.notice
    assert "alternative templates" in notice.message.text()
    for _ in range(2):
        app.open_path(folder / "b.tf")
    assert [storage.name for storage in app.window.storages] == ["infra", "b.tf"]
    app.window.storages[0].document.replace("", {"a.tf": topic("dev")})
    assert notice.message.text() == ""


def test_a_files_tab_shows_that_it_is_unsaved(app, infra):
    bar = app.workspace.text.tabs
    append(app, "variables.tf", "#")
    assert [bar.tabText(0), bar.tabText(1)] == ["main.tf", "variables.tf •"]
    app.keys("Ctrl+S")
    assert bar.tabText(1) == "variables.tf"


def test_a_missing_module_is_found_when_the_user_returns_from_making_it(app, infra):
    append(app, "main.tf", CALL.replace("./more", "./modules/more"))
    write_tree(infra, {"modules/more/main.tf": topic("more")})
    QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    app.qtbot.waitUntil(lambda: "modules/more/main.tf" in tabs(app))


def test_a_failed_save_in_a_folder_names_the_document(app, infra):
    with app.answering(write_tree(app.folder / "taken", {"main.tf": "# theirs"}), "Close") as texts:
        app.keys("Ctrl+Shift+S")
    assert texts[-1].startswith("infra is not saved.")


def test_a_finding_names_its_file(app):
    app.open_path(write_tree(app.folder / "infra", SITE | {ALERTS: topic("ops").replace('= "ops"', "= var.a")}))
    app.keys("F8")
    assert app.workspace.problems.detail.text().startswith(f"{ALERTS}, line 2: ") and app.editor.file == ALERTS


def test_a_file_that_terraform_would_not_read_is_pointed_out(app, infra):
    app.open_path(write_tree(infra, {"prod.tfvars": ""}) / "prod.tfvars")
    assert "does not read prod.tfvars" in app.messages[0] and len(app.window.storages) == 1


def test_editors_are_created_for_the_files_that_are_looked_at(app):
    app.open_path(write_tree(app.folder / "many", {f"t{number}.tf": topic(f"t{number}") for number in range(60)}))
    first = app.editor.file
    app.click("huaweicloud_smn_topic.t31")
    assert app.editor.file == "t31.tf"
    append(app, "t47.tf", "# 1")
    assert list(app.workspace.text.editors) == [first, "t31.tf", "t47.tf"] and len(tabs(app)) == 60
    assert app.document.texts["t47.tf"].endswith("# 1")


def test_control_tab_shows_the_next_file(app, infra):
    app.keys("Ctrl+2", "Ctrl+Tab")
    assert (app.editor.file, app.editor.hasFocus(), app.document.texts) == ("variables.tf", True, SITE)


def test_go_to_definition_leads_to_another_file(app, infra):
    app.click(app.put_cursor("var.na"))
    app.keys("F12")
    assert (app.editor.file, app.editor.hasFocus()) == ("variables.tf", True)
    assert app.editor.textCursor().block().text() == 'variable "name" {'


def test_a_save_writes_the_changed_file_and_the_folders_layout(app, infra):
    untouched = (infra / "main.tf").stat().st_ino
    (infra / "variables.tf").chmod(0o600)
    mode = (infra / ALERTS).stat().st_mode
    append(app, ALERTS, "# 1")
    app.keys("Ctrl+R", "Ctrl+S")
    on_disk = read_tree(infra)
    assert VPC in on_disk.pop("aos-designer.layout") and on_disk == SITE | {ALERTS: topic("ops") + "# 1"}
    assert ((infra / "main.tf").stat().st_ino, (infra / ALERTS).stat().st_mode) == (untouched, mode)


def test_files_that_another_program_adds_and_removes_join_and_leave(app, infra):
    append(app, "main.tf", "# 1")
    write_tree(infra, {"extra.tf": topic("extra")})
    app.qtbot.waitUntil(lambda: "huaweicloud_smn_topic.extra" in app.boxes)
    app.type("2")
    app.keys("Ctrl+P")
    app.type("extra\n")
    (infra / "extra.tf").unlink()
    app.qtbot.waitUntil(lambda: "huaweicloud_smn_topic.extra" not in app.boxes)
    assert tabs(app) == set(SITE) and app.document.texts["main.tf"] == MAIN + "# 12"
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert app.document.texts == SITE and not app.storage.is_modified


def test_a_file_that_joins_another_tab_leaves_the_focus_alone(app, infra):
    storage = app.storage
    app.new()
    app.keys("Ctrl+2")
    write_tree(infra, {"extra.tf": topic("extra")})
    storage.check_disk()
    assert "extra.tf" in storage.files and app.editor.hasFocus()


def test_a_removed_file_stays_while_it_has_unsaved_work(app, infra):
    append(app, ALERTS, "# 1")
    shutil.rmtree(infra / "modules")
    app.storage.check_disk()
    app.keys("Ctrl+S")
    assert read_tree(infra) == SITE | {ALERTS: topic("ops") + "# 1"}


def test_a_folder_that_is_gone_can_be_saved_again(app, infra):
    shutil.rmtree(infra)
    app.storage.check_disk()
    assert app.storage.is_modified
    app.keys("Ctrl+S")
    assert read_tree(infra) == SITE


def test_an_undo_brings_back_a_file_that_has_left(app, infra):
    append(app, "variables.tf", "# 1")
    app.keys("Ctrl+S")
    (infra / "variables.tf").unlink()
    app.storage.check_disk()
    assert "variables.tf" not in tabs(app)
    app.keys("Ctrl+Z")
    assert app.document.texts == SITE and tabs(app) == set(SITE) and app.storage.is_modified


def test_a_file_that_cannot_join_is_named(app, infra):
    (infra / "gbk.tf").write_bytes("# 网络".encode("gbk"))
    app.storage.check_disk()
    assert "gbk.tf" in app.workspace.banners.notice.message.text()
    (infra / "gbk.tf").unlink()
    app.storage.check_disk()
    assert not app.workspace.banners.isVisible()


def test_a_typed_module_call_brings_its_files_and_its_undo_takes_them_away(app, infra):
    write_tree(infra, {"more/main.tf": topic("more")})
    append(app, "main.tf", CALL)
    assert "module.more.huaweicloud_smn_topic.more" in app.boxes and "more/main.tf" in tabs(app)
    app.type("{")
    app.pause()
    assert app.document.error and "more/main.tf" in tabs(app) and app.editor.hasFocus()
    while app.document.history.canUndo():
        app.keys("Ctrl+Z")
    assert app.document.texts == SITE and tabs(app) == set(SITE)
    write_tree(infra, {"more/main.tf": topic("changed")})
    append(app, "main.tf", CALL)
    app.qtbot.waitUntil(lambda: "module.more.huaweicloud_smn_topic.changed" in app.boxes)
    assert not app.storage.conflicts


def test_a_module_that_is_no_longer_called_keeps_its_unsaved_work(app, infra):
    append(app, ALERTS, "# 1")
    app.document.replace("Replace all", {"main.tf": topic("only")})
    assert set(app.boxes) == {"huaweicloud_smn_topic.only"} and app.document.is_current
    app.keys("Ctrl+S")
    assert read_tree(infra) == SITE | {"main.tf": topic("only"), ALERTS: topic("ops") + "# 1"}


@pytest.mark.parametrize("is_package", [False, True])
def test_save_as_writes_the_tree_and_the_tab_follows_the_copy(app, is_package):
    source = write_zip(app.folder / "site.zip", SITE) if is_package else write_tree(app.folder / "infra", SITE)
    app.open_path(source)
    append(app, "variables.tf", "# 1")
    (copy := app.folder / "copy").mkdir()
    with app.answering(copy):
        app.keys("Ctrl+S" if is_package else "Ctrl+Shift+S")
    assert read_tree(copy) == SITE | {"variables.tf": VARIABLES + "# 1"}
    assert (app.storage.name, app.storage.is_modified) == ("copy", False)
    write_tree(copy, {"extra.tf": topic("extra")})
    app.qtbot.waitUntil(lambda: "extra.tf" in tabs(app))
    app.open_path(source)
    assert app.document.texts == SITE and len(app.window.storages) == 2


@pytest.mark.parametrize(("root", "source"), [("", "./lib"), ("env/", "../lib")])
def test_a_package_is_saved_with_the_files_that_it_reads(app, root, source):
    main = f'module "a" {{ source = "{source}" }}\noutput "b" {{ value = file("boot.sh") }}\n'
    tree = {f"{root}main.tf": main, f"{root}boot.sh": "echo", "lib/main.tf": topic("a")}
    members = {f"site/{name}": text for name, text in tree.items()} | {"site/.git/HEAD": "", "README": ""}
    app.open_path(write_zip(app.folder / "site.zip", members))
    append(app, f"{source.removeprefix('./')}/main.tf", "# 1")
    record = recovery_text(app.storage).encode()
    (copy := app.folder / "copy").mkdir()
    with app.answering(copy):
        app.keys("Ctrl+S")
    assert read_tree(copy) == tree | {"lib/main.tf": topic("a") + "# 1"} and app.storage.path == copy / root
    assert not [finding for finding in app.document.snapshot.findings if finding.severity == "error"]
    recovered = RecoveredWork(record).reopen()
    assert recovered.save(app.folder / "again") and read_tree(app.folder / "again") == read_tree(copy)
    recovered.close()


def test_save_as_never_writes_outside_the_folder(app):
    write_tree(app.folder / "repository", {"main.tf": topic("a"), "example/main.tf": 'module "a" { source = "../" }\n'})
    app.open_path(app.folder / "repository" / "example")
    (copy := app.folder / "other" / "copy").mkdir(parents=True)
    with app.answering(copy, "Close") as texts:
        app.keys("Ctrl+Shift+S")
    assert "../main.tf would lie outside" in texts[0] and read_tree(app.folder / "other") == {}


def test_recovery_restores_work_in_files_that_had_joined_or_are_gone(app, infra):
    write_tree(infra, {"more/main.tf": topic("more")})
    append(app, "main.tf", CALL)
    append(app, "more/main.tf", "# 1")
    append(app, "variables.tf", "# 2")
    record = recovery_text(app.storage).encode()
    (infra / "variables.tf").unlink()
    recovered = RecoveredWork(record).reopen()
    assert (recovered.path, recovered.document.texts) == (infra, app.document.texts)
    assert recovered.save() and read_tree(infra) == app.document.texts
    recovered.close()


def test_recovery_restores_work_from_a_package_that_is_gone(app):
    package = app.open_path(write_zip(app.folder / "site.zip", SITE))
    append(app, ALERTS, "# 1")
    package.unlink()
    recovered = RecoveredWork(recovery_text(app.storage).encode()).reopen()
    assert (recovered.name, recovered.path, recovered.document.texts) == ("site.zip", None, app.document.texts)
    assert recovered.document.drawing.diagram.nodes.keys() == app.boxes.keys()
    recovered.close()
