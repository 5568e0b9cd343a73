"""A document's layout file on disk."""

from pathlib import Path

from designer.diagram import Layout
from designer.diagram.layout_file import format_layout, parse_layout, write_layout
from designer.i18n import tr
from designer.text import ReadError, files
from designer.ui.document.document import Document
from designer.ui.document.tracked_file import UNREADABLE, TrackedFile, text_on_disk


class LayoutStorage:
    """Reads and writes the layout file. A missing one is an empty layout, and a damaged one is left alone."""

    def __init__(self, path: Path | None) -> None:
        self.file = TrackedFile(path, (text_on_disk(path) if path else None) or "")
        self.problem = ""  # why the file on disk is not used
        self._baseline: Layout | None = Layout()  # the document's layout when it last matched the file

    def parse(self) -> Layout | None:
        """The layout in the file as last read. None if that is damaged."""
        self.problem = ""
        try:
            if self.file.saved != UNREADABLE:
                return parse_layout(self.file.saved or "")
            self.problem = tr("It cannot be read as UTF-8 text.")
        except ReadError as error:
            self.problem = error.cause
        return None

    def is_modified(self, document: Document) -> bool:
        return self._baseline is None or not document.layout.is_saved_as(self._baseline)

    def mark_saved(self, document: Document) -> None:
        self._baseline = document.layout

    def mark_unsaved(self) -> None:
        self._baseline = None

    def check_disk(self, is_template_gone: bool) -> None:
        """Notes an external change. A file that has gone together with its template counts as unsaved."""
        if self.file.path:
            on_disk = text_on_disk(self.file.path) or ""
            if is_template_gone and self.file.saved and not on_disk:
                self.file.saved = ""
                self.mark_unsaved()
            self.file.external_text = None if on_disk == self.file.saved else on_disk

    def save(self, document: Document, path: Path, limit: files.Permissions | None) -> None:
        """Writes the layout to `path`, or removes that file if there is nothing to store. Raises FileError."""
        is_same_file = path == self.file.path
        if is_same_file and self.problem and not self.is_modified(document):
            return
        existing = self.file.saved if is_same_file else text_on_disk(path)
        self.file = TrackedFile(path, write_layout(path, layout_text(document), existing or "", limit))
        self.problem = ""
        self.mark_saved(document)


def layout_text(document: Document) -> str:
    """The text of a document's layout file. While the template does not parse, no entry is dropped."""
    return format_layout(document.snapshot.drawing, None if document.error else document.texts.values())
