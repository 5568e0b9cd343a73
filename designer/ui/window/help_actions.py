"""The Help menu's commands."""

from PySide6.QtGui import QAction, QKeySequence

from designer import VERSION
from designer.i18n import tr
from designer.ui.widgets import show_message
from designer.ui.window.document_window import DocumentWindow
from designer.ui.window.text_dialog import show_text


def show_shortcuts(window: DocumentWindow) -> None:
    heading = tr(
        "On the canvas: type to add an element, and drag from a port to link it. Arrows move, Ctrl+arrows select "
        "and Alt+arrows resize. The wheel zooms, Space+drag pans, and Escape cancels."
    )
    actions = [action for action in window.command_actions.values() if action.shortcuts()]
    lines = [f"{shortcut_text(action):<16}{action.text()}" for action in actions]
    show_text(window, tr("Shortcuts"), "\n".join(lines), heading)


def show_about(window: DocumentWindow) -> None:
    summary = tr(
        "An unofficial designer for AOS blueprints and Terraform on Huawei Cloud, built from the vendor's documents."
    )
    sources = tr("The Chinese translation is model-made. The icons are Material Design Icons.")
    show_message(window, f"AOS Designer {VERSION}", f"{summary}\n\n{sources}")


def shortcut_text(action: QAction) -> str:
    """An action's first shortcut, as this system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
