"""The texts of a document's files, which may join and leave."""

from PySide6.QtCore import QObject, Signal

from designer.model.protocols import Texts
from designer.ui.document.undo import TextChange, apply_splices


class DocumentTexts(QObject):
    """Base class of `Document`. It keeps the text of a file that has left, for the undo steps that change it."""

    text_changed = Signal(object)  # the splices, by file
    files_changed = Signal()  # the names in `texts`; precedes all other signals

    def __init__(self, texts: Texts) -> None:
        super().__init__()
        self.texts: Texts = dict(texts)
        self._former_texts: Texts = {}  # of the files that have left
        self.withdrawn: set[str] = set()  # the files whose creation is undone

    @property
    def main_file(self) -> str:
        return next(iter(self.texts))

    @property
    def text(self) -> str:
        """The text of the main file."""
        return self.texts[self.main_file]

    @property
    def all_texts(self) -> Texts:
        """The texts of its files, and of those that have left."""
        return {**self._former_texts, **self.texts}

    def _changed_texts(self, change: TextChange) -> Texts:
        files = (*change.splices, *change.created)
        returning = {file: self._former_texts[file] for file in files if file not in self.texts}
        return apply_splices({**self.texts, **returning}, change.splices)

    def _announce(self, change: TextChange) -> None:
        """Emits the splices. The removed files leave after that, so that their editors are empty if they return."""
        if change.splices:
            self.text_changed.emit(change.splices)
        if change.removed and (others := {file: self.texts[file] for file in self.texts if file not in change.removed}):
            self.withdrawn.update(change.removed)
            self._set_texts(others)

    def _set_texts(self, texts: Texts) -> None:
        if list(texts) == list(self.texts):
            self.texts = texts
            return
        self._former_texts = {file: text for file, text in self.all_texts.items() if file not in texts}
        self.withdrawn.difference_update(texts)
        self.texts = texts
        self.files_changed.emit()
