"""The completion popup in Terraform's text, and in the fields of a form."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.languages.aos.editor.support import AosEditor
from designer.model.editor import Completion, Completions
from tests.terraform_site import SITE, SUBNET, write_tree
from tests.ui.driver import LEFT, PLAIN
from tests.ui.monkey.inputs import compose

BLUEPRINT = """
node_templates:
  var-net: {type: HuaweiCloud.VPC.VPC}
  front: {type: HuaweiCloud.VPC.Subnet, properties: {name: ""}}
  pod: {type: HuaweiCloud.CCE.Pod, properties: {k8sManifest: {kind: Pod}}}
"""


def listed():
    """The rows of the one popup that is open."""
    popups = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each.windowType() == Qt.Popup]
    assert len(popups) <= 1
    return [each.model().index(row, 0).data() for each in popups for row in range(each.model().rowCount())]


def test_a_resource_is_typed_with_completion(app):
    app.open_path(write_tree(app.folder / "infra", SITE))
    app.keys("Ctrl+2", "Ctrl+End")
    app.type('reso\nvpc_subn\n "back" {\nvpc_\n')
    app.keys("Ctrl+Space", "Tab")
    app.type('\nnam\n"a-${var.')
    assert "var.name" in listed()
    app.keys("Escape")
    assert listed() == [] and app.editor.hasFocus()
    app.type('name}"\n}')
    body = '  vpc_id = huaweicloud_vpc.main.id\n  name = "a-${var.name}"\n'
    assert app.document.text == SITE["main.tf"] + f'resource "huaweicloud_vpc_subnet" "back" {{\n{body}}}'


def test_a_terraform_field_is_set_with_completion(app):
    app.open_path(write_tree(app.folder / "infra", SITE))
    app.click(SUBNET)
    app.click(app.field(SUBNET, "vpc_id", form=app.workspace.properties.form).editor)
    app.keys("Ctrl+A")
    app.type("=")
    app.keys("Ctrl+Space")
    assert listed()[0] == "huaweicloud_vpc.main.id"
    app.type("uppe\nvar.na\n\n")
    assert "= upper(var.name)\n" in app.document.text and not app.document.drafts


@pytest.fixture
def open_field(app, monkeypatch):
    """Puts the cursor in an empty field, of a language that completes what follows `var.`."""

    def complete_value(self, path, text, cursor, is_code=False):
        match = re.search(r"var\.\w*$", text[:cursor].rpartition("\n")[2])
        labels = ["var.one", "var.two"] if match else []
        return Completions(match[0] if match else "", [Completion(each, *match.span(), each, 7) for each in labels])

    def open_field(key, name):
        app.open(BLUEPRINT)
        app.document.select([key])
        app.settle()
        app.click(editor := app.field(name).editor)
        app.keys("Ctrl+A", "Del")
        return editor

    monkeypatch.setattr(AosEditor, "complete_value", complete_value)
    return open_field


def typed(app):
    return [draft.text for draft in app.document.drafts.values()]


@pytest.mark.parametrize(("key", "name"), [("front", "name"), ("front", "vpcId"), ("pod", "k8sManifest")])
def test_a_field_completes_and_applies_nothing_meanwhile(app, open_field, key, name):
    editor = open_field(key, name)
    compose("😀")
    app.type(" var.")
    assert listed() == ["var.one", "var.two"]
    app.keys("Escape")
    assert (listed(), typed(app)) == ([], ["😀 var."])
    app.keys("Ctrl+Space", "Down", "Tab")
    app.type(" var.o\n var.")
    view = QApplication.activePopupWidget()
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.visualRect(view.model().index(1, 0)).center())
    app.activate()
    assert typed(app) == ["😀 var.two var.one var.two"] and editor.hasFocus()
    assert app.document.history.count() == 0


def test_a_choice_shows_one_list_at_a_time(app, open_field):
    editor = open_field("front", "vpcId")
    app.type("var")
    assert listed() == ["var-net"]
    app.type(".")
    assert listed() == ["var.one", "var.two"]
    app.keys("Backspace")
    assert listed() == ["var-net"]
    app.keys("Escape", "Ctrl+Space")
    assert editor.popup
    app.keys("Escape")


def test_the_popup_goes_with_its_field(app, open_field):
    open_field("front", "name")
    app.type("var.")
    app.document.select(["var-net"])
    app.settle()
    assert listed() == []
