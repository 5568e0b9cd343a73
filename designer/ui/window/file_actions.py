"""The File menu's commands: new, open, save, close and recover, with their dialogs."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE, LANGUAGES
from designer.model.protocols import Starter
from designer.text import KeyPath, ReadError, files
from designer.ui import settings
from designer.ui.background import long_task
from designer.ui.dispatch import dispatch
from designer.ui.document import Document, Recovery, Storage
from designer.ui.document.recovery import Orphan, find_orphans
from designer.ui.document.storage import estimated_size_on_disk
from designer.ui.widgets import ask, show_message
from designer.ui.window.banner import conflict_message
from designer.ui.window.document_window import DocumentWindow


def new(window: DocumentWindow, starter: Starter | None = None) -> None:
    """Opens an unsaved document: an empty one, or a copy of a starter."""
    stem = starter.name if starter else tr("Untitled")
    taken = {storage.name for storage in window.storages}
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    _add_tab(window, Storage(Document(DEFAULT_LANGUAGE, starter.texts if starter else None), name))


def choose_and_open(window: DocumentWindow) -> None:
    suffixes = [suffix for language in LANGUAGES.values() for suffix in language.suffixes]
    patterns = " ".join(f"*{suffix}" for suffix in (*suffixes, *files.PACKAGE_SUFFIXES))
    filters = f"{tr('Blueprints')} ({patterns});;{tr('All files')} (*)"
    names, _ = QFileDialog.getOpenFileNames(window, tr("Open"), str(settings.last_folder()), filters)
    for name in names:
        open_file(window, Path(name))


def open_file(window: DocumentWindow, path: Path) -> None:
    """Opens a file in a new tab, or shows the tab that has it."""
    if storage := window.storage_of(path):
        window.show_storage(storage)
        return
    try:
        with long_task(estimated_size_on_disk(path)):
            _add_tab(window, Storage.open(path))
    except (files.FileError, ReadError) as error:
        show_message(window, tr("{name} cannot be opened.", name=path.name), error_text(error))
    else:
        settings.add_recent_file(path)


def save(window: DocumentWindow, storage: Storage) -> bool:
    """Saves a document, and returns whether all its changes are on disk."""
    if storage.path is None:
        return save_as(window, storage)
    if not _write(window, storage, None) and storage.conflicts:
        replace, cancel = tr("Replace it"), tr("Cancel")
        detail = tr("Saving would replace that change.")
        if ask(window, conflict_message(storage), detail, replace, cancel, default=cancel) == replace:
            storage.keep_ours()
            _write(window, storage, None)
    return not storage.has_unsaved_changes


def save_as(window: DocumentWindow, storage: Storage) -> bool:
    """Saves under a new name. The text is not converted, so a name that promises another format is refused."""
    format_suffix = storage.document.model.suffix
    suffix = storage.path.suffix if storage.path else format_suffix
    path = choose_save_path(window, tr("Save as"), storage, suffix, tr("Blueprints"))
    if path is None:
        return False
    is_wrongly_json = path.suffix.lower() == ".json" and ".json" not in (suffix.lower(), format_suffix)
    if files.is_package(path) or is_wrongly_json:
        message = tr("The file cannot be saved as {name}, because saving does not change its format.", name=path.name)
        show_message(window, message, tr("To convert it, use File > Export."))
        return False
    return _write(window, storage, path)


def choose_save_path(
    window: DocumentWindow, title: str, storage: Storage, suffix: str, file_type: str, stem_ending: str = ""
) -> Path | None:
    """Asks for a file to write, and suggests the document's own name and folder. None if the user cancels."""
    if storage.path:
        folder, stem = storage.path.parent, storage.path.stem
    else:
        folder, stem = settings.last_folder(), storage.name.partition(".")[0]
    dialog = QFileDialog(window, title, str(folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{file_type} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(stem + stem_ending + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def close(window: DocumentWindow, storage: Storage) -> None:
    if confirm_close(window, storage):
        window.remove(storage)


def confirm_close(window: DocumentWindow, storage: Storage) -> bool:
    """Asks about any unsaved work, and returns whether the document may close."""
    return dispatch(storage.document, lambda: _save_or_discard(window, storage))


def offer_recovery(window: DocumentWindow) -> None:
    """Offers to reopen the unsaved work of windows that have crashed."""
    orphans = find_orphans()
    if not orphans:
        return
    question = tr("AOS Designer closed with unsaved changes. Recover them?")
    names = "\n".join(orphan.work.name for orphan in orphans)
    recover, discard = tr("Recover"), tr("Discard")
    answer = ask(window, question, names, recover, discard, tr("Ask next time"))
    for orphan in orphans:
        if answer == discard or (answer == recover and _recover(window, orphan)):
            orphan.discard()
        else:
            orphan.release()


def error_text(error: Exception) -> str:
    """An error as a message for the user."""
    if isinstance(error, ReadError):
        return tr("Line {line}: {cause}", line=error.line, cause=error.cause)
    return str(error)


def _save_or_discard(window: DocumentWindow, storage: Storage) -> bool:
    if storage.is_modified:
        window.show_storage(storage)
    save_it, discard, cancel = tr("Save"), tr("Discard"), tr("Cancel")
    for path, draft in list(storage.document.drafts.items()):
        if ask(window, _draft_message(storage, path), draft.problem, discard, cancel, default=cancel) == cancel:
            storage.document.reveal(path)
            return False
    if not storage.has_unsaved_changes:
        return True
    answer = ask(window, tr("Save the changes to {name}?", name=storage.name), "", save_it, discard, cancel)
    if answer == save_it:
        return save(window, storage)
    return answer == discard


def _draft_message(storage: Storage, path: KeyPath) -> str:
    label = storage.document.model.label_of(path)
    return tr("What you typed in {place} could not be applied, so it cannot be saved.", place=label)


def _add_tab(window: DocumentWindow, storage: Storage) -> Recovery:
    window.add(storage)
    return Recovery(storage)


def _recover(window: DocumentWindow, orphan: Orphan) -> bool:
    """Reopens the work. Returns whether it has a new recovery file, so that the old one may go."""
    storage = orphan.work.reopen()
    recovery = _add_tab(window, storage)
    if path := next(iter(storage.document.drafts), None):
        storage.document.reveal(path)
    return recovery.write()


def _write(window: DocumentWindow, storage: Storage, path: Path | None) -> bool:
    """Saves, and reports a failure or any draft that was left out. Returns whether the files were written."""
    try:
        is_saved = storage.save(path)
    except files.FileError as error:
        failed = error.path or path or storage.path
        name = failed.name if failed else storage.name
        detail = str(error)
        if error.written:
            detail += " " + tr("Saved: {names}.", names=", ".join(each.name for each in error.written))
        show_message(window, tr("{name} is not saved. Your changes are still in the window.", name=name), detail)
        return False
    if is_saved and storage.path:
        settings.add_recent_file(storage.path)
    for draft_path in storage.document.drafts:
        storage.document.message.emit(_draft_message(storage, draft_path), True)
    return is_saved
