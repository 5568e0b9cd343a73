"""The Edit menu's commands, which act on the text if that has the focus, and otherwise on the canvas."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from designer.i18n import tr
from designer.ui.canvas import clipboard, operations, prompts
from designer.ui.window.workbench import Workbench


def copy(bench: Workbench) -> None:
    if field := _text_in_focus(bench):
        field.copy()
    elif text := clipboard.copy(bench.workspace.document):
        QGuiApplication.clipboard().setText(text)


def cut(bench: Workbench) -> None:
    if field := _text_in_focus(bench):
        field.cut()
    elif bench.workspace.canvas.selected_link:
        delete(bench)
    elif text := clipboard.cut(bench.workspace.document):
        QGuiApplication.clipboard().setText(text)


def paste(bench: Workbench) -> None:
    if field := _text_in_focus(bench):
        field.paste()
        return
    canvas = bench.workspace.canvas
    at = prompts.pointer(canvas) or canvas.visible_area().center()
    clipboard.paste(canvas.document, QGuiApplication.clipboard().text(), tr("Paste"), (at.x(), at.y()))


def duplicate(bench: Workbench) -> None:
    clipboard.duplicate(bench.workspace.document)


def delete(bench: Workbench) -> None:
    canvas = bench.workspace.canvas
    if canvas.selected_link:
        operations.disconnect(canvas.document, canvas.selected_link)
    else:
        operations.delete(canvas.document, canvas.document.selection)


def select_all(bench: Workbench) -> None:
    if field := _text_in_focus(bench):
        field.selectAll()
    else:
        bench.workspace.document.select(bench.workspace.canvas.diagram_scene.shapes)


def generate_inputs(bench: Workbench) -> None:
    document = bench.workspace.document
    commit = document.edit(tr("Generate inputs"), lambda transaction: transaction.generate_inputs())
    if commit and commit.declared:
        document.message.emit(tr("New inputs: {names}.", names=operations.name_list(commit.declared)), False)
    elif commit:
        document.message.emit(tr("No input is missing."), False)


def toggle_fold(bench: Workbench) -> None:
    operations.toggle_fold(bench.workspace.document, bench.workspace.document.selection)


def find_usages(bench: Workbench) -> None:
    """Of the name at the text cursor, or else of the selected element."""
    document, editor = bench.workspace.document, bench.workspace.text.editor
    declaration = editor.definition_at(editor.textCursor()) if editor.hasFocus() else None
    if declaration is None and document.selection:
        declaration = document.model.graph.elements[document.selection[0]].path
    if declaration:
        bench.find_usages(declaration)
    else:
        bench.show_panel("usages")


def arrange_inside(bench: Workbench) -> None:
    document = bench.workspace.document
    holders = [each for key in document.selection[:1] for each in (key, *document.drawing.diagram.ancestors(key))]
    if container := next((key for key in holders if key in document.drawing.diagram.children), None):
        operations.arrange(document, container)


def arrange_all(bench: Workbench) -> None:
    operations.arrange(bench.workspace.document)
    bench.workspace.canvas.fit()


def _text_in_focus(bench: Workbench) -> QLineEdit | QPlainTextEdit | None:
    focused = bench.focusWidget()
    return focused if isinstance(focused, QLineEdit | QPlainTextEdit) else None
