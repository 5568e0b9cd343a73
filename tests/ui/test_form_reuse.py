"""A form reuses its widgets for the next element, and carries nothing of the previous one over."""

import pytest
from PySide6.QtGui import QAction, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QWidget

SCRIPT = "\\n".join(["x" * 200] * 40)
SERVER = """
  {0}:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: {0}
      flavor: same
      userData: "{1}"
      dataVolumes: [{{volumeType: SSD}}]
"""
BLUEPRINT = f"""
node_templates:
  lan: {{type: HuaweiCloud.VPC.VPC, properties: {{name: lan, cidr: 10.0.0.0/16}}}}
  wan: {{type: HuaweiCloud.VPC.VPC, properties: {{name: wan}}, requirements: [dependency: {{node: two}}]}}
  front: {{type: HuaweiCloud.VPC.Subnet, properties: {{name: front, cidr: 10.0.1.0/24}}}}
  db: {{type: HuaweiCloud.RDS.MySQL, properties: {{dbRootPassword: Hunter2-Hunter2}}}}
  db2: {{type: HuaweiCloud.RDS.MySQL, properties: {{dbRootPassword: Hunter3-Hunter3}}}}
  pod: {{type: HuaweiCloud.CCE.Pod, properties: {{k8sManifest: {{kind: Pod}}}}}}
  pod2: {{type: HuaweiCloud.CCE.Pod, properties: {{k8sManifest: {{kind: Job}}}}}}
{SERVER.format("one", SCRIPT)}{SERVER.format("two", SCRIPT)}"""


@pytest.fixture(autouse=True)
def form(app):
    app.open(BLUEPRINT)
    select(app, "one")
    return app.workspace.properties.form


def select(app, key):
    """Selects without moving the focus, as Undo or a change on disk may."""
    app.document.select([key])
    app.settle()


def appearance(form):
    return [
        (each.path, each.kind, each.problem, each.toolTip(), each.input_button.isVisible(), each.geometry())
        for each in form.fields()
    ]


def test_elements_that_were_shown_before_need_no_new_widgets(app, form):
    select(app, "front")
    widgets = set(form.findChildren(QWidget))
    for key in "two", "front", "one":
        select(app, key)
    assert set(form.findChildren(QWidget)) == widgets


def test_a_form_looks_the_same_whatever_was_shown_before(app, form):
    first = {}
    for key in app.blueprint.elements:
        select(app, key)
        first[key] = appearance(form)
    for key in "db", "one", "lan", "pod", "front", "two", "wan", "db2":
        select(app, key)
        assert appearance(form) == first[key]
        shown = [each for each in form.findChildren(type(form.fields()[0])) if each.isVisible()]
        assert set(shown) == set(form.fields())


def test_tab_goes_down_a_reused_form(app, form):
    for key in "db", "front":
        select(app, key)
    editors = [field.editor for field in form.fields() if field.kind != "group"]
    app.click(editors[0])
    visited = []
    while form.isAncestorOf(app.focused()):
        visited.append(app.focused())
        app.keys("Tab")
    assert [widget for widget in visited if widget in editors] == editors
    assert editors == sorted(editors, key=lambda editor: editor.mapTo(form, editor.rect().center()).y())


@pytest.mark.parametrize(
    ("path", "typed"), [(("flavor",), "same!"), (("dataVolumes", 0, "volumeType"), "SSD!"), (("userData",), "x!")]
)
def test_pending_text_stays_with_its_element(app, path, typed):
    before = app.property_of("two")
    app.click(app.field(*path).editor)
    app.keys("Ctrl+End", "End")
    app.type("!")
    select(app, "two")
    app.keys("Ctrl+1", "Ctrl+S")
    assert app.property_of("one", *path).endswith(typed) and app.property_of("two") == before


def test_typing_goes_on_in_the_same_field_of_the_next_element(app):
    app.click(app.field("flavor").editor)
    app.keys("Ctrl+A")
    select(app, "two")
    app.type("!\n")
    assert (app.property_of("one", "flavor"), app.property_of("two", "flavor")) == ("same", "same!")


def test_typing_does_not_go_on_in_a_different_field(app):
    app.click(app.field("flavor").editor)
    select(app, "front")
    app.type("!")
    assert not app.storage.is_modified


def test_a_pending_name_stays_with_its_element(app):
    app.click(name := app.workspace.properties.name)
    app.type("-a")
    select(app, "two")
    assert name.text() == "two"
    app.keys("Ctrl+S")
    assert {"one-a", "two"} <= app.blueprint.elements.keys()


def test_unfinished_pinyin_is_dropped(app):
    app.click(editor := app.field("userData").editor)
    app.keys("Ctrl+Home")
    QApplication.sendEvent(editor, QInputMethodEvent("wang", []))
    select(app, "two")
    assert editor.textCursor().block().layout().preeditAreaText() == ""
    app.click(line := app.field("name").editor)
    cursor = line.cursorRect()
    QApplication.sendEvent(line, QInputMethodEvent("wang", []))
    select(app, "one")
    assert line.cursorRect() == cursor and not app.storage.is_modified


def test_a_refused_draft_stays_with_its_element(app):
    select(app, "pod")
    app.click(app.field("k8sManifest").editor)
    app.keys("Ctrl+A")
    app.type("a: [")
    app.keys("Tab")
    select(app, "pod2")
    field = app.field("k8sManifest")
    assert "Job" in field.editor.toPlainText() and "Not applied" not in field.problem
    select(app, "pod")
    assert field.editor.toPlainText() == "a: [" and "Not applied" in field.problem


def test_a_revealed_password_is_masked_again(app, form):
    select(app, "db")
    editor = app.field("dbRootPassword").editor
    app.click(editor.mapTo(app.window, editor.rect().adjusted(editor.width() - 24, 0, 0, 0).center()))
    assert editor.echoMode() == QLineEdit.EchoMode.Normal
    select(app, "db2")
    assert app.field("dbRootPassword").editor.echoMode() == QLineEdit.EchoMode.Password
    app.workspace.properties.show_all.setChecked(True)
    select(app, "front")
    for field in form.fields():
        if field.kind == "line":
            assert field.editor.echoMode() == QLineEdit.EchoMode.Normal
            assert not any(action.isVisible() for action in field.editor.findChildren(QAction))


def test_the_completions_are_those_of_the_new_element(app):
    app.click(editor := app.field("vpcId").editor)
    app.type("an")
    assert QApplication.activePopupWidget() and len(editor.listed) == 2
    select(app, "two")
    assert not QApplication.activePopupWidget() and editor.currentText() == ""
    assert [choice.text for choice in editor.choices()] == ["lan"]


def test_the_form_and_its_scripts_scroll_back_to_the_top(app, form):
    app.click(editor := app.field("userData").editor)
    app.keys("Ctrl+End")
    bars = editor.verticalScrollBar(), editor.horizontalScrollBar(), form.findChild(QScrollArea).verticalScrollBar()
    assert all(bar.value() for bar in bars)
    app.click("two")
    assert [bar.value() for bar in bars] == [0, 0, 0]


def test_a_button_acts_on_the_field_under_its_new_name(app):
    app.click(app.workspace.properties.name)
    app.type("-a")
    app.click(app.field("flavor").input_button)
    assert list(app.property_of("one-a", "flavor")) == ["get_input"]
