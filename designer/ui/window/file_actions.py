"""Opening, saving and closing, with the questions that go with them."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.model.protocols import Starter
from designer.text import KeyPath, ReadError, files
from designer.ui import settings
from designer.ui.background import long_task
from designer.ui.document import Document, Recovery, Storage
from designer.ui.document.recovery import Orphan, find_orphans
from designer.ui.document.storage import estimated_size_on_disk
from designer.ui.widgets import ask, tell

if TYPE_CHECKING:
    from designer.ui.window.main_window import Window


def new(window: "Window", starter: Starter | None = None) -> None:
    stem = starter.name if starter else tr("Untitled")
    taken = {storage.name for storage in window.storages}
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    _adopt(window, Storage(Document(DEFAULT_LANGUAGE, starter.texts if starter else None), name))


def choose_and_open(window: "Window") -> None:
    kinds = f"{tr('Blueprints')} (*.yaml *.yml *.json *.zip *.tar.gz *.tgz);;{tr('All files')} (*)"
    for name in QFileDialog.getOpenFileNames(window, tr("Open"), str(settings.last_folder()), kinds)[0]:
        open_file(window, Path(name))


def open_file(window: "Window", path: Path) -> None:
    if window.show_if_open(path):
        return
    try:
        with long_task(estimated_size_on_disk(path)):
            _adopt(window, Storage.open(path))
    except (files.FileError, ReadError) as error:
        tell(window, tr("{name} cannot be opened.", name=path.name), explain(error))
    else:
        settings.remember(path)


def save(window: "Window", storage: Storage) -> bool:
    if storage.path is None:
        return save_as(window, storage)
    if not _write(window, storage, None) and storage.conflicts:
        question = tr("Another program has changed {name}.", name=", ".join(each.name for each in storage.conflicts))
        if (
            ask(window, question, tr("Saving would replace that change."), tr("Replace it"), tr("Cancel"), default=1)
            == 0
        ):
            storage.keep()
            _write(window, storage, None)
    return not storage.has_unsaved_changes


def save_as(window: "Window", storage: Storage) -> bool:
    """The text stays as it is, so the name must say what it is."""
    storage.document.flush()
    is_json = storage.document.model.suffix == ".json"
    suffix = storage.path.suffix if storage.path else ".json" if is_json else ".yaml"
    path = choose_target(window, tr("Save as"), storage, suffix, tr("Blueprints"))
    if path is None:
        return False
    promises_json = path.suffix.lower() == ".json" and suffix.lower() != ".json"
    if files.is_package(path) or (promises_json and not is_json):
        tell(
            window,
            tr("Saving keeps the text as it is, so {name} would be misnamed.", name=path.name),
            tr("To convert it, use File > Export."),
        )
        return False
    return _write(window, storage, path)


def choose_target(
    window: "Window", title: str, storage: Storage, suffix: str, kind: str, ending: str = ""
) -> Path | None:
    stem = storage.path.stem if storage.path else storage.name.partition(".")[0]
    dialog = QFileDialog(window, title, str(storage.path.parent if storage.path else settings.last_folder()))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + ending + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def may_close(window: "Window", storage: Storage) -> bool:
    storage.document.flush()
    if storage.is_modified:
        window.show_storage(storage)
    for path, draft in list(storage.document.drafts.items()):
        if ask(window, _not_applied(storage, path), draft.problem, tr("Discard"), tr("Cancel"), default=1) == 1:
            storage.document.reveal(path)
            return False
    if not storage.has_unsaved_changes:
        return True
    answer = ask(
        window, tr("Save the changes to {name}?", name=storage.name), "", tr("Save"), tr("Discard"), tr("Cancel")
    )
    return save(window, storage) if answer == 0 else answer == 1


def offer_recovery(window: "Window") -> None:
    found = find_orphans()
    if not found:
        return
    question, names = (
        tr("The designer stopped with work unsaved. Bring it back?"),
        "\n".join(each.work.name for each in found),
    )
    answer = ask(window, question, names, tr("Recover"), tr("Discard"), tr("Ask next time"))
    for orphan in found:
        is_settled = _recover(window, orphan) if answer == 0 else answer == 1
        orphan.discard() if is_settled else orphan.release()


def explain(error: Exception) -> str:
    if isinstance(error, ReadError):
        return tr("Line {line}: {cause}", line=error.line, cause=error.cause)
    return str(error)


def _not_applied(storage: Storage, path: KeyPath) -> str:
    label = storage.document.model.label_of(path)
    return tr("What you typed in {place} could not be applied, so it cannot be saved.", place=label)


def _adopt(window: "Window", storage: Storage) -> Recovery:
    window.add(storage)
    return Recovery(storage)


def _recover(window: "Window", orphan: Orphan) -> bool:
    """Whether the work has a new recovery copy, so that the old one may go."""
    storage = orphan.work.reopen()
    recovery = _adopt(window, storage)
    if path := next(iter(storage.document.drafts), None):
        storage.document.reveal(path)
    return recovery.write()


def _write(window: "Window", storage: Storage, path: Path | None) -> bool:
    try:
        is_saved = storage.save(path)
    except files.FileError as error:
        failed = error.path or path or storage.path
        detail = str(error)
        if error.written:
            detail += " " + tr("Saved: {names}.", names=", ".join(each.name for each in error.written))
        name = failed.name if failed else storage.name
        tell(window, tr("{name} is not saved. Your changes are still in the window.", name=name), detail)
        return False
    if is_saved and storage.path:
        settings.remember(storage.path)
    for place in storage.document.drafts:
        storage.document.message.emit(_not_applied(storage, place), True)
    return is_saved
