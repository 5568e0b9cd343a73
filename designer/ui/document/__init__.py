"""An open blueprint: its text, its history, and its file."""

from designer.ui.document.document import Document
from designer.ui.document.drafts import FieldDraft
from designer.ui.document.recovery import Recovery
from designer.ui.document.storage import Storage

__all__ = ["Document", "FieldDraft", "Recovery", "Storage"]
