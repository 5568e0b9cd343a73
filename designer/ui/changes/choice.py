"""Which baseline a document is compared with, and its contents."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from designer.i18n import tr
from designer.model.protocols import Model, Version
from designer.text import ReadError, Refused, files
from designer.ui.background import run_in_background
from designer.ui.changes.baselines import Baseline, Chosen, Contents, RemoteBaseline, SavedFile
from designer.ui.document import Storage
from designer.ui.panels.preview_inputs import PreviewInputs


class BaselineChoice(QObject):
    """The baseline of the Changes panel and of the warnings. It is read only when it is asked for."""

    changed = Signal()  # the baseline, or perhaps its contents

    def __init__(self, storage: Storage, inputs: PreviewInputs, parent: QObject) -> None:
        super().__init__(parent)
        self.storage, self.inputs = storage, inputs
        self.chosen: Chosen | None = None  # in place of the saved file
        self._saved = SavedFile.of(storage)
        self._results: dict[bool, tuple[Baseline, Contents | str]] = {}  # by whether it is the saved file
        self._is_stale = False  # whether the chosen baseline must be read again
        storage.changed.connect(self._follow_storage)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.applicationStateChanged.connect(self._follow_activation)

    @property
    def baseline(self) -> Baseline:
        return self.chosen or SavedFile.of(self.storage)

    def choose(self, baseline: Chosen | None) -> None:
        if isinstance(self.chosen, RemoteBaseline):
            self.chosen.deleteLater()  # or it would go on following its stack
        self.chosen = baseline
        if isinstance(baseline, RemoteBaseline):
            baseline.changed.connect(self.read_again)
        self.read_again()

    def read_again(self) -> None:
        """Notes that a branch may have moved, or that the other file may have changed."""
        self._is_stale = True
        self.changed.emit()

    def version(self, model: Model) -> Version:
        """A model with those of Preview's inputs that it declares."""
        return Version(model, self.inputs.values_for(model), self.inputs.region)

    def contents_of(self, baseline: Baseline, *recent: Model) -> Contents:
        """Reads a baseline, unless one of the document's `recent` models has its texts. Raises Refused."""
        is_saved = isinstance(baseline, SavedFile)
        last, result = self._results.get(is_saved, (None, ""))
        if baseline != last or (self._is_stale and not is_saved):
            earlier = result if isinstance(result, Contents) else None
            result = self._read(baseline, (*recent, earlier.model) if earlier else recent)
            if baseline == last and earlier and isinstance(result, Contents) and result.is_like(earlier):
                result = earlier  # whose model has been evaluated and checked
            self._results[is_saved] = baseline, result
            self._is_stale &= is_saved
        if isinstance(result, str):
            raise Refused(result)
        return result

    def _read(self, baseline: Baseline, recent: tuple[Model, ...]) -> Contents | str:
        """Its contents, or the reason that there is none."""
        document = self.storage.document
        try:
            return run_in_background(partial(baseline.read, self.storage, (document.model, *recent)), document.size)
        except ReadError as error:
            message = tr("The version to compare with cannot be read. {file}, line {line}: {cause}")
            return message.format(file=error.file or baseline.title, line=error.line, cause=error.cause)
        except files.FileError as error:
            return tr("The version to compare with cannot be read. {cause}", cause=error)
        except Refused as refusal:
            return str(refusal)

    def _follow_storage(self) -> None:
        saved = SavedFile.of(self.storage)
        if saved != self._saved:
            self._saved = saved
            self.read_again()

    def _follow_activation(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive and self.chosen:  # the user may have made a commit
            self.read_again()
