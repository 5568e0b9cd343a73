"""Exports. Each makes a new file, and leaves the blueprint's own alone."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint
from designer.text import ReadError, Refused, files
from designer.ui.background import run_in_background
from designer.ui.canvas.pictures import Picture
from designer.ui.widgets import tell
from designer.ui.window import file_actions
from designer.ui.window.text_dialog import show_text

if TYPE_CHECKING:
    from designer.ui.window.main_window import Window


def as_blueprint(window: "Window", suffix: str, with_layout: bool = True) -> None:
    def content(blueprint: Blueprint) -> str:
        return edits.convert(blueprint if with_layout else edits.without_layout(blueprint), to_json=suffix == ".json")

    if blueprint := _whole(window):
        _export(
            window,
            suffix,
            tr("Blueprints"),
            lambda: run_in_background(lambda: content(blueprint), len(blueprint.elements)),
        )


def as_picture(window: "Window", suffix: str) -> None:
    if _whole(window):
        _export(window, suffix, tr("Pictures"), lambda: _picture(window).content(suffix))


def copy_picture(window: "Window") -> None:
    if _whole(window):
        QGuiApplication.clipboard().setImage(_picture(window).image())
        window.workspace.document.message.emit(tr("The picture is on the clipboard."), False)


def as_terraform(window: "Window") -> None:
    from designer.languages.aos.to_terraform import to_terraform

    if (blueprint := _whole(window)) is None:
        return
    export = run_in_background(lambda: to_terraform(blueprint), len(blueprint.elements))
    notes = [*(f"{omission.place}: {omission.reason}" for omission in export.omissions), *export.notes]
    lead = (
        tr("Some of the blueprint cannot be carried over:") if export.omissions else tr("Everything is carried over.")
    )
    accept = tr("Export the rest…") if export.omissions else tr("Export…")
    if show_text(window, tr("Terraform for RFS"), export.text, lead, notes, accept):
        _export(window, ".tf", "Terraform", lambda: export.text)


def _picture(window: "Window") -> Picture:
    return Picture(window.workspace.document.drawing, window.workspace.canvas.folded)


def _whole(window: "Window") -> Blueprint | None:
    document = window.workspace.document
    document.flush()
    if document.error:
        document.message.emit(tr("Mend line {line} of the text first.", line=document.error.line), True)
    return None if document.error else document.blueprint


def _export(window: "Window", suffix: str, kind: str, content: Callable[[], str | bytes]) -> None:
    storage = window.workspace.storage
    ending = "-export" if storage.path and storage.path.suffix.lower() == suffix else ""
    path = file_actions.choose_target(window, tr("Export"), storage, suffix, kind, ending)
    if path is None:
        return
    try:
        if files.is_package(path) or (storage.path and path.resolve() == storage.path.resolve()):
            raise Refused(tr("An export never replaces the blueprint itself. Choose another name."))
        is_template = suffix in (".yaml", ".json", ".tf")
        files.write(path, content(), limit=storage.permissions if is_template else None)
    except (files.FileError, ReadError, Refused) as error:
        tell(window, tr("Nothing was exported."), file_actions.explain(error))
    else:
        storage.document.message.emit(tr("Exported {name}.", name=path.name), False)
