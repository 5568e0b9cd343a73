"""The dialogs that show an export, with what it leaves out, before it is used."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtWidgets import QComboBox

from designer.i18n import tr
from designer.model.export import Export, ExportTarget, Omission
from designer.model.protocols import Model
from designer.ui.background import run_in_background
from designer.ui.widgets import label, row
from designer.ui.window.document_window import DocumentWindow
from designer.ui.window.text_dialog import TextDialog, show_text


def review_terraform(
    window: DocumentWindow, model: Model, title: str, accept_all: str, accept_rest: str, with_comments: bool = False
) -> Export | None:
    """Shows a blueprint as Terraform, for a target that the user chooses. None unless the user accepts it."""
    targets: dict[str, ExportTarget] = {"RFS": "rfs", tr("Terraform or OpenTofu"): "terraform"}
    choice = QComboBox()
    choice.addItems(list(targets))
    choice.setAccessibleName(tr("To be run by"))
    dialog = TextDialog(window, title, row(label(tr("To be run by")), choice, None, spacing=8))

    @cache
    def export_for(name: str) -> Export:
        size = window.workspace.document.size
        return run_in_background(lambda: model.export(".tf", targets[name], with_comments), size)

    def show(name: str) -> None:
        export = export_for(name)
        dialog.fill(
            export.text, _heading(export), _notes(model, export), accept_rest if export.omissions else accept_all
        )

    choice.currentTextChanged.connect(show)
    show(choice.currentText())
    return export_for(choice.currentText()) if dialog.ask() else None


def review_package(window: DocumentWindow, model: Model, export: Export) -> bool:
    """Shows a package, or what RFS would refuse. Returns whether the user wants it written."""
    title = tr("Package for RFS")
    if export.obstacles:
        return show_text(window, title, "\n".join(_labelled(model, export.obstacles)), tr("It cannot be packaged:"))
    heading = tr("The package has these files.") if window.workspace.document.is_tree else _heading(export)
    accept = tr("Export the rest…") if export.omissions else tr("Export…")
    return show_text(window, title, export.text, heading, _notes(model, export), accept)


def _heading(export: Export) -> str:
    if export.omissions:
        return tr("Some of the blueprint cannot be exported:")
    return tr("The whole blueprint can be exported.")


def _notes(model: Model, export: Export) -> list[str]:
    return [*_labelled(model, export.omissions), *export.notes]


def _labelled(model: Model, omissions: Iterable[Omission]) -> list[str]:
    return [f"{model.label_of(path, with_indexes=True)}: {reason}".removeprefix(": ") for path, reason in omissions]
