"""The export commands. Each makes a new file, and leaves the template's own alone."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from designer.diagram.layout_file import layout_path, write_layout
from designer.i18n import tr
from designer.model.protocols import Model
from designer.text import ReadError, Refused, files
from designer.ui.background import long_task, run_in_background
from designer.ui.canvas.pictures import Picture
from designer.ui.document.layout_storage import layout_text
from designer.ui.document.tracked_file import text_on_disk
from designer.ui.widgets import tell
from designer.ui.window import file_actions
from designer.ui.window.text_dialog import show_text

if TYPE_CHECKING:
    from designer.ui.window.main_window import Window


def as_template(window: "Window", suffix: str, with_layout: bool = True) -> None:
    """Exports in a format of the template's own language. The layout file goes with it."""
    model, storage = _valid_model(window), window.workspace.storage

    def convert(model: Model) -> str:
        if not with_layout:
            transaction = model.begin()
            transaction.remove_layout()
            model = transaction.commit().model
        return model.export(suffix).text

    def write(path: Path) -> None:
        assert model is not None
        files.write(path, run_in_background(lambda: convert(model), storage.document.size), storage.permissions)
        layout = layout_text(storage.document) if with_layout else ""
        write_layout(layout_path(path), layout, text_on_disk(layout_path(path)) or "", files.permissions_of(path))

    if model:
        _export(window, suffix, tr("Blueprints"), write)


def as_picture(window: "Window", suffix: str) -> None:
    if _valid_model(window):
        _export(window, suffix, tr("Pictures"), lambda path: write_picture(window, path, suffix))


def write_picture(window: "Window", path: Path, suffix: str) -> None:
    with long_task(window.workspace.document.size):
        files.write(path, _picture(window).content(suffix))


def copy_picture(window: "Window") -> None:
    if _valid_model(window):
        with long_task(window.workspace.document.size):
            QGuiApplication.clipboard().setImage(_picture(window).image())
        window.workspace.document.message.emit(tr("The picture is on the clipboard."), False)


def as_terraform(window: "Window") -> None:
    model, storage = _valid_model(window), window.workspace.storage
    if model is None:
        return
    export = run_in_background(lambda: model.export(".tf"), storage.document.size)
    notes = [
        f"{model.label_of(path, with_indexes=True)}: {reason}".removeprefix(": ") for path, reason in export.omissions
    ]
    if export.omissions:
        lead, accept = tr("Some of the blueprint cannot be translated:"), tr("Export the rest…")
    else:
        lead, accept = tr("The whole blueprint is translated."), tr("Export…")
    if show_text(window, tr("Terraform for RFS"), export.text, lead, [*notes, *export.notes], accept):
        _export(window, ".tf", "Terraform", lambda path: files.write(path, export.text, storage.permissions))


def _picture(window: "Window") -> Picture:
    return Picture(window.workspace.document.drawing, router=window.workspace.canvas.diagram_scene.router)


def _valid_model(window: "Window") -> Model | None:
    document = window.workspace.document
    try:
        return document.valid_model()
    except Refused as refusal:
        document.message.emit(str(refusal), True)
        return None


def _export(window: "Window", suffix: str, kind: str, write: Callable[[Path], None]) -> None:
    storage = window.workspace.storage
    ending = "-export" if storage.path and storage.path.suffix.lower() == suffix else ""
    path = file_actions.choose_target(window, tr("Export"), storage, suffix, kind, ending)
    if path is None:
        return
    try:
        own_paths = [file.path.resolve() for file in storage.files.values() if file.path]
        if files.is_package(path) or path.resolve() in own_paths:
            raise Refused(tr("An export never replaces the blueprint itself. Choose another name."))
        write(path)
    except (files.FileError, ReadError, Refused) as error:
        tell(window, tr("The export failed."), file_actions.explain(error))
    else:
        storage.document.message.emit(tr("Exported {name}.", name=path.name), False)
