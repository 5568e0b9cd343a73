"""The field in which a region is chosen."""

from PySide6.QtWidgets import QComboBox

from designer.cloud.client.endpoints import RFS_REGIONS
from designer.i18n import tr


def region_box(region: str) -> QComboBox:
    """The regions that have RFS. Another can be typed, as the list may grow."""
    box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=16)
    box.setAccessibleName(tr("Region"))
    box.setCompleter(None)  # type: ignore[arg-type]  # it would make `cn-north-1` into `cn-north-11`
    box.addItems(sorted(RFS_REGIONS))
    box.setCurrentIndex(box.findText(region))
    box.setEditText(region)
    return box


def region_in(box: QComboBox) -> str:
    """The region as it is typed. Making a `Connection` checks its spelling."""
    return box.currentText().strip().lower()
