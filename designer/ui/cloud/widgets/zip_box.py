"""The part of a dialog for a design that cannot be sent as one text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from designer.i18n import tr, translatable
from designer.ui.widgets import column, label, push_button, row

UNCHECKED = translatable("RFS plans the zip at the address that you give. Nothing checks that it is this design.")


class ZipBox(QWidget):
    """The reason, the zip's address in OBS, and a button that exports it. It shows only while there is a reason."""

    def __init__(self, address: str, export: Callable[[], object]) -> None:
        super().__init__()
        self.explanation = label(wrap=True)
        self.line = QLineEdit(placeholderText="https://BUCKET.obs.REGION.myhuaweicloud.com/design.zip")
        self.line.setAccessibleName(tr("Address in OBS"))
        self.line.textChanged.connect(self._hide_signature)
        self.line.setText(address)
        self.export_button = push_button(tr("Export the zip…"), export)
        fields = row(label(tr("Address in OBS")), self.line, self.export_button, spacing=8)
        self.setLayout(column(self.explanation, fields))
        self.hide()

    @property
    def address(self) -> str:
        return "" if self.isHidden() else self.line.text().strip()

    def show_reason(self, why: str, advice: str) -> None:
        self.explanation.setText(f"{why} {advice}")
        self.setVisible(bool(why))

    def _hide_signature(self, text: str) -> None:
        self.line.setEchoMode(QLineEdit.EchoMode.Password if "?" in text else QLineEdit.EchoMode.Normal)
