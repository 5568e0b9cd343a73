"""The text editor."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from designer.languages.aos.editor.context import context_of
from designer.languages.aos.editor.suggestions import suggestions
from designer.languages.aos.edits import convert
from designer.languages.registry import LANGUAGES
from designer.text import Splice, spliced
from designer.ui.document import Storage
from designer.ui.editor import line_changes, positions, text_sync
from designer.ui.editor.pane import TextPane
from designer.ui.editor.positions import PositionMap, utf16_length
from designer.ui.plain_text import to_widget_text
from designer.ui.widgets import delete_later
from designer.ui.window.banner import Banners
from tests.samples import VERSION_LINE, blueprint_of
from tests.ui.driver import CONTROL
from tests.ui.sample_site import SITE
from tests.ui.toy_language import ToyLanguage


@pytest.fixture
def site(app):
    app.open(SITE)
    return app


def shown_lines(app):
    return [block.text() for block, _ in app.editor.blocks_in_view()]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_typing_keeps_the_bom_the_line_ends_and_odd_characters(app, newline):
    text = ("\ufeff" + VERSION_LINE + "# 🚀 a\u00a0b \ufdd0 z\ndescription: x\n").replace("\n", newline)
    app.open_text(text)
    app.click(app.put_cursor(" z"))
    app.type("!\n# more")
    assert app.document.text == text.replace(" z", f" z!{newline}# more")
    app.keys("Ctrl+Z")
    assert app.document.text == text and not app.window.isWindowModified()
    assert app.editor.blockCount() == 4


def test_a_typed_element_appears_and_nothing_else_moves(site):
    before = site.boxes
    site.keys("Ctrl+2", "Ctrl+End")
    site.type("  ip: {type: HuaweiCloud.VPC.EIP}")
    site.pause()
    assert {key: site.boxes[key] for key in before} == before and site.document.selection == ["ip"]
    assert "metadata" not in site.document.text


def test_broken_text_leaves_the_last_drawing_stale_and_read_only(site):
    before = site.boxes
    site.click(site.put_cursor("name: lan"))
    site.type(": [")
    site.pause()
    assert site.workspace.banners.stale.isVisible() and site.editor.marks.severities
    site.drag(site.at("files"), site.at("files", dx=100))
    site.click("files")
    site.keys("Del")
    assert site.boxes == before and "Fix the syntax error on line" in site.messages[-1]
    site.keys("Ctrl+S")
    assert "name: lan: [" in site.storage.path.read_text()


def test_typing_and_then_dragging_at_once_loses_neither(site):
    box = site.boxes["files"]
    site.click(site.put_cursor("name: lan"))
    site.type("-1")
    site.drag(site.at("files"), site.at("files", dx=160))
    assert site.property_of("lan", "name") == "lan-1" and site.boxes["files"] != box


def test_the_cursor_and_the_selection_follow_each_other(site):
    site.click("files")
    assert "  files:" in shown_lines(site)
    site.click(site.put_cursor("gateway"))
    assert site.document.selection == ["lan"]


def test_a_gesture_marks_its_lines_and_the_new_layout_is_folded(site):
    site.drag_link("files", "dependency", "web")
    ((start, end),) = site.editor.marks.flashed
    assert site.editor.toPlainText()[start:end] == "    requirements:\n      - dependency: {node: web}\n"
    site.command("Store layout in template")
    site.drop("VPC.EIP", site.at("files"))
    site.keys("Ctrl+2", "Ctrl+End")
    assert shown_lines(site)[-2:] == ["metadata:", ""]


def test_folding_a_block(site):
    site.click(site.put_cursor("  front:"))
    site.keys("Ctrl+[")
    lines = shown_lines(site)
    assert lines[lines.index("  front:") + 1] == "  back:"
    site.keys("Ctrl+[")
    assert "    type: HuaweiCloud.VPC.VPC" in shown_lines(site)


def test_indenting_and_commenting(site):
    before = site.document.text
    site.click(site.put_cursor("gateway"))
    site.keys("Ctrl+/")
    assert "      # gateway: 10.1.1.1\n" in site.document.text
    site.keys("Ctrl+/", "Home", "Shift+Down", "Tab")
    assert "\n        gateway: 10.1.1.1\n      vpcId" in site.document.text
    site.keys("Shift+Backtab")
    assert site.document.text == before


def test_find_replace_and_go_to_line(site):
    bar = site.workspace.text.find_bar
    site.keys("Ctrl+F")
    site.type("10.1.")
    assert site.editor.textCursor().selectedText() == "10.1."
    site.click(bar.replacement)
    site.type("10.7.\n")
    assert (site.document.text.count("10.7."), site.document.text.count("10.1.")) == (1, 2)
    bar.replace_all()
    assert site.property_of("lan", "gateway") == "10.7.1.1"
    with site.answering(7):
        site.keys("Ctrl+G")
    assert (site.editor.textCursor().blockNumber(), site.document.selection) == (6, ["front"])


def test_completion_inserts_what_is_chosen(site):
    site.click(site.put_cursor("instances: 1"))
    site.type("\nsshK\n")
    site.keys("Ctrl+Space", "Return")
    site.type("fla\n")
    assert "      sshKeyName: {get_input: flavor}\n" in site.document.text


def test_hover_explains_and_ctrl_click_goes_to_what_is_named(site):
    assert "CPU and memory" in site.editor.tooltip_at(site.editor.cursor_at(site.document.text.index("flavor: {get")))
    site.click(site.put_cursor("get_reference: la"), CONTROL)
    assert (site.editor.textCursor().block().text(), site.document.selection) == ("  lan:", ["lan"])


def test_pinyin_and_the_clipboard_keep_text_as_it_is(site):
    site.click(site.put_cursor("# The networks."))
    chosen = QInputMethodEvent()
    chosen.setCommitString("网\u00a0络")
    QApplication.sendEvent(site.editor, chosen)
    site.keys("Shift+Left", "Shift+Left", "Shift+Left", "Ctrl+C")
    assert "# The networks.网\u00a0络\n" in site.document.text and QGuiApplication.clipboard().text() == "网\u00a0络"


HEAD = "node_templates:\n  web:\n    type: HuaweiCloud.ECS.CloudServer\n"
PROPERTIES = HEAD + "    properties:\n"


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("", "outputs: ", "type: "),
        ("node_templates:\n  new:\n    type: Hua", "HuaweiCloud.VPC.EIP", "HuaweiCloud.APM.Pinpoint"),
        (HEAD + "    ", "properties: ", "type: "),
        (HEAD + "    condition: ", "prod", "flavor"),
        (PROPERTIES + "      name: x\n      ", "imageId: ", "name: "),
        (PROPERTIES + "      nics:\n        - ", "subnetId: ", "imageId: "),
        (PROPERTIES + "      nics:\n      - subnetId: x\n        ", "ipAddress: ", "subnetId: "),
        (PROPERTIES + "      nics:\n        - subnetId:\n            get_reference: ", "lan", "files"),
        (PROPERTIES + "      nics: [{subnetId: {get_reference: ", "lan", "front"),
        (PROPERTIES + "      nics: [{ipCheck: ", "true", "lan"),
        (PROPERTIES + "      name: {", "concat: ", "cond_eq: "),
        (PROPERTIES + "      name: {get_attribute: [lan, ", "neutron_subnet_id", "lan"),
        (PROPERTIES + "      name:\n        get_in_map:\n          - sizes\n          - ", "test", "sizes"),
        (PROPERTIES + "      name: {get_in_map: [sizes, {get_input: flavor}, ", "cpu", "test"),
        (HEAD + "    requirements:\n      - ", "nics.subnetId: ", "node: "),
        (HEAD + "    requirements:\n      - vpcId:\n          node: ", "back", "lan"),
        ("inputs:\n  flavor:\n    type: ", "password", "default: "),
        ('{"a": 1, "node_templates": {"web": {"properties": {"na', "name: ", "type: "),
    ],
)
def test_the_suggestions_fit_the_cursors_context(typed, offered, not_offered):
    blueprint = blueprint_of(SITE + "mappings: {sizes: {test: {cpu: 1}}}\nconditions: {prod: {cond_eq: [a, b]}}\n")
    *above, line = typed.split("\n")
    words = suggestions(blueprint, context_of(line, reversed(above)))
    assert offered in words and not_offered not in words


def test_the_cursor_stays_put_when_typing_changes_the_selection(site):
    site.click(site.put_cursor("acl: private}"))
    site.keys("Return", "Shift+Backtab")
    for keys in ("sub:", "\ntype: X", "\n"):
        site.type(keys)
        site.pause()
    assert site.document.text.endswith("acl: private}\n  sub:\n    type: X\n    \n") and site.document.selection == []


def test_enter_on_the_last_line_and_after_a_plain_word_starts_a_line(site):
    site.keys("Ctrl+2", "Ctrl+End", "Return")
    site.click(site.put_cursor("name: web"))
    site.keys(*["Backspace"] * 3)
    site.type("base\n")
    assert "      name: base\n      \n" in site.document.text and site.document.text.endswith("}\n\n")


def test_enter_on_a_folded_line_unfolds_it(site):
    site.click(site.put_cursor("  front:"))
    site.keys("Ctrl+[", "Return")
    assert shown_lines(site)[shown_lines(site).index("  front:") + 2] == "    type: HuaweiCloud.VPC.VPC"


def test_commenting_out_from_the_canvas_changes_nothing(site):
    site.click("lan")
    site.keys("Ctrl+/")
    assert site.editor.hasFocus() and not site.storage.is_modified


def test_completion_in_json_keeps_the_quotes_whole(app):
    app.open_text(convert(blueprint_of(SITE), to_json=True), "site.json")
    app.click(app.put_cursor('"instances": 1,'))
    app.type('\n"sshK\n{"get_in\n"fla\n},')
    app.pause()
    assert (
        app.property_of("web", "sshKeyName") == {"get_input": "flavor"}
        and '"sshKeyName": {"get_input": "flavor"},' in app.document.text
    )


def test_completion_in_the_middle_of_a_word_replaces_all_of_it(site):
    site.click(site.put_cursor("get_input: fla"))
    site.keys("Backspace")
    site.type("a\n")
    assert not site.storage.is_modified


def test_a_completed_section_leaves_no_trailing_space(site):
    site.keys("Ctrl+2", "Ctrl+End")
    site.type("outp\n\nx")
    assert site.document.text.endswith("\noutputs:\n  x")


def test_a_folded_element_is_commented_out_whole(site):
    site.click(site.put_cursor("  back:"))
    site.keys("Ctrl+[", "Ctrl+/")
    site.pause()
    assert "back" not in site.blueprint.elements and site.property_of("front", "name") == "front"
    assert "  #   type: HuaweiCloud.VPC.VPC" in shown_lines(site)


ODD_TEXT = st.text("ab\n\n\r\ufeff\u2029网🚀", max_size=14)


@given(ODD_TEXT, st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), ODD_TEXT), max_size=4))
def test_line_changes_have_the_effect_of_their_splices(old, steps):
    splices, end = [], 0
    for gap, length, text in steps:
        start = min(end + gap, len(old))
        end = min(start + length, len(old))
        splices.append(Splice(start, end, text))
    new = spliced(old, splices)
    shown = to_widget_text(old).encode("utf-16-le")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(line_changes, "_MAX_LINES", 2)
        for position, removed, text in line_changes.line_changes(old, new, splices, PositionMap(new)):
            shown = shown[: 2 * position] + text.encode("utf-16-le") + shown[2 * (position + removed) :]
    assert shown.decode("utf-16-le") == to_widget_text(new)


@given(ODD_TEXT)
def test_offsets_and_positions_convert_both_ways(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(positions, "_STRIDE", 3)
        converter = PositionMap(text)
        for offset in range(text.startswith("\ufeff"), len(text) + 1):
            if not (text.endswith("\r", 0, offset) and text.startswith("\n", offset)):
                assert converter.position(offset) == utf16_length(to_widget_text(text[:offset]))
                assert converter.offset(converter.position(offset)) == offset


@pytest.fixture
def half_loaded(app, monkeypatch):
    """The site with a stored layout, of which the editor has loaded only the top."""
    path = app.open(SITE)
    app.command("Store layout in template")
    app.keys("Ctrl+S", "Ctrl+W")
    monkeypatch.setattr(text_sync, "_LOAD_CHUNK", 100)
    monkeypatch.setattr(text_sync, "_LOAD_INTERVAL", 600_000)
    app.open_text(path.read_text())
    assert not app.editor.is_loaded
    return app


@pytest.mark.parametrize(
    "action",
    [
        lambda app: app.click("files"),
        lambda app: app.keys("Ctrl+2"),
        lambda app: (app.keys("Ctrl+F"), app.type("acl")),
        lambda app: app.document.edit("", lambda transaction: transaction.delete(["files"])),
    ],
    ids=["select", "focus", "find", "edit"],
)
def test_a_long_text_is_loaded_whole_as_soon_as_it_is_needed(half_loaded, action):
    action(half_loaded)
    half_loaded.pause()
    assert half_loaded.editor.toPlainText() == half_loaded.document.text and "web" in half_loaded.blueprint.elements
    half_loaded.keys("Ctrl+2", "Ctrl+End")
    assert shown_lines(half_loaded)[-2:] == ["metadata:", ""]


def test_text_that_is_dropped_in_before_the_rest_has_loaded_loses_nothing(half_loaded):
    before = half_loaded.document.text
    half_loaded.editor.insertPlainText("# dropped\n")
    half_loaded.pause()
    half_loaded.keys("Ctrl+2", "Ctrl+End")
    assert half_loaded.editor.toPlainText() == half_loaded.document.text == "# dropped\n" + before
    assert shown_lines(half_loaded)[-2:] == ["metadata:", ""]


def test_a_long_text_is_loaded_while_the_window_is_idle(app, monkeypatch):
    monkeypatch.setattr(text_sync, "_LOAD_CHUNK", 100)
    app.open(SITE)
    app.qtbot.waitUntil(lambda: app.editor.toPlainText() == app.document.text)
    assert not app.storage.is_modified and app.editor.textCursor().position() == 0


def test_each_file_has_its_own_editor(qtbot, tmp_path, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "toy", ToyLanguage())
    (tmp_path / "a.toy").write_bytes(b"db\n")
    (tmp_path / "b.toy").write_bytes(b"other\nweb needs db\n")
    storage = Storage.open(tmp_path / "a.toy")
    document = storage.document
    pane = TextPane(document)
    banners = Banners(storage, pane)
    assert list(pane.editors) == ["a.toy"]
    document.select(["web"])
    first, second = pane.editors.values()
    assert pane.editor is second and second.textCursor().block().text() == "web needs db"
    document.reveal(("db",))
    assert pane.editor is first and not pane.tabs.tabBar().isHidden()

    document.edit("Rename", lambda transaction: transaction.rename(("db",), "store"))
    assert (first.toPlainText(), second.toPlainText()) == ("store\n", "other\nweb needs store\n")

    second.cursor_at(len("other\n")).insertText("? ")
    document.parse_pending()
    assert document.texts == {"a.toy": "store\n", "b.toy": "other\n? web needs store\n"}
    assert "b.toy, line 2" in banners.stale.message.text()
    document.revealed.emit(())
    qtbot.waitUntil(lambda: bool(second.marks.severities))
    assert pane.editor is second and not first.marks.severities
    storage.close()
    delete_later(pane)


def test_a_single_file_has_no_tab(site):
    assert site.editor.isVisible() and not site.workspace.text.tabs.tabBar().isVisible()


def test_the_delete_command_acts_on_the_text_that_has_the_focus(site):
    site.click(site.put_cursor("acl: private"))
    site.keys("Shift+Left", "Shift+Left")
    site.window.command_actions["Delete"].trigger()
    site.pause()
    assert site.property_of("files", "acl") == "priva"
    site.click(site.field("name").editor)
    site.keys("End", "Shift+Left")
    site.window.command_actions["Delete"].trigger()
    site.keys("Return")
    assert site.property_of("files", "name") == "file"
