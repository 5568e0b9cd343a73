"""An open template: its texts, its undo history, and its files."""

from designer.ui.document.document import Document
from designer.ui.document.recovery import Recovery
from designer.ui.document.storage import Storage

__all__ = ["Document", "Recovery", "Storage"]
