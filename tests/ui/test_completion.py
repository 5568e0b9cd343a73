"""The completion popup in Terraform's text, and in the fields of a form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.terraform_site import SITE, write_tree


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
