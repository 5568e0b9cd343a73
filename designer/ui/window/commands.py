"""Every command once: the menus, the toolbar, the command palette and the manual's list all come from here."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from designer.i18n import translatable as t
from designer.ui.canvas import alignment, operations, prompts
from designer.ui.canvas.alignment import Axis
from designer.ui.window import edit_actions, export_actions, file_actions

if TYPE_CHECKING:
    from designer.ui.editor.pane import TextPane
    from designer.ui.panels.problems import Problems
    from designer.ui.window.main_window import Window


class Command(NamedTuple):
    title: str
    run: Callable[["Window"], object]
    keys: str = ""  # several are parted by spaces
    icon: str = ""
    needs: str = "document"  # or nothing, or selection
    on_canvas: bool = False  # its keys work only while the canvas has the focus


class Menu(NamedTuple):
    title: str
    entries: list["Command | Menu | str | None"]  # a name stands for a part that the window fills, and None for a line


def _text(window: "Window") -> "TextPane":
    window.bench.show_panel("text")
    return window.workspace.text


def _problems(window: "Window") -> "Problems":
    window.bench.show_panel("problems")
    return window.workspace.problems


def _align(title: str, icon: str, axis: Axis, fraction: float) -> Command:
    return Command(title, lambda w: alignment.align(w.workspace.document, axis, fraction), "", icon, "selection")


def _panel(title: str, name: str, keys: str, icon: str = "") -> Command:
    return Command(title, lambda w: w.bench.show_panel(name, focus=True), keys, icon)


_EXPORTS = Menu(
    t("Export"),
    [
        Command(t("Export as YAML…"), lambda w: export_actions.as_template(w, ".yaml")),
        Command(t("Export as JSON…"), lambda w: export_actions.as_template(w, ".json")),
        Command(
            t("Export as YAML without layout…"), lambda w: export_actions.as_template(w, ".yaml", with_layout=False)
        ),
        Command(
            t("Export as JSON without layout…"), lambda w: export_actions.as_template(w, ".json", with_layout=False)
        ),
        None,
        Command(t("Export as SVG…"), lambda w: export_actions.as_picture(w, ".svg")),
        Command(t("Export as PNG…"), lambda w: export_actions.as_picture(w, ".png")),
        Command(t("Export as PDF…"), lambda w: export_actions.as_picture(w, ".pdf")),
        None,
        Command(t("Export as Terraform…"), export_actions.as_terraform),
    ],
)
_FILE = Menu(
    t("&File"),
    [
        Command(t("New"), file_actions.new, "Ctrl+N", "file-outline", ""),
        Command(t("Open…"), file_actions.choose_and_open, "Ctrl+O", "folder-open-outline", ""),
        "recent",
        "starters",
        None,
        Command(t("Save"), lambda w: file_actions.save(w, w.workspace.storage), "Ctrl+S", "content-save-outline"),
        Command(t("Save as…"), lambda w: file_actions.save_as(w, w.workspace.storage), "Ctrl+Shift+S"),
        _EXPORTS,
        Command(t("Store layout in template"), lambda w: operations.store_layout(w.workspace.document)),
        None,
        Command(t("Close"), lambda w: w.close_tab(w.bench.tabs.currentIndex()), "Ctrl+W"),
        Command(t("Quit"), lambda w: w.close(), "Ctrl+Q", needs=""),
    ],
)
_EDIT = Menu(
    t("&Edit"),
    [
        Command(t("Undo"), lambda w: w.workspace.document.undo(), "Ctrl+Z", "undo"),
        Command(t("Redo"), lambda w: w.workspace.document.redo(), "Ctrl+Shift+Z Ctrl+Y", "redo"),
        None,
        Command(t("Cut"), lambda w: edit_actions.cut(w.bench), "Ctrl+X", "content-cut", on_canvas=True),
        Command(t("Copy"), lambda w: edit_actions.copy(w.bench), "Ctrl+C", "content-copy", on_canvas=True),
        Command(t("Paste"), lambda w: edit_actions.paste(w.bench), "Ctrl+V", "content-paste", on_canvas=True),
        Command(t("Duplicate"), lambda w: edit_actions.duplicate(w.bench), "Ctrl+D", "content-duplicate", "selection"),
        Command(t("Delete"), lambda w: edit_actions.delete(w.bench), "Del Backspace", "delete-outline", on_canvas=True),
        Command(t("Select all"), lambda w: edit_actions.select_all(w.bench), "Ctrl+A", on_canvas=True),
        Command(t("Copy as picture"), export_actions.copy_picture, "Ctrl+Shift+C", "image-outline"),
        None,
        Command(t("Find and replace"), lambda w: _text(w).find_bar.open(), "Ctrl+F Ctrl+H", "magnify"),
        Command(t("Find next"), lambda w: _text(w).find_bar.find_next(), "F3"),
        Command(t("Go to line…"), lambda w: _text(w).ask_for_line(), "Ctrl+G"),
        Command(t("Go to definition"), lambda w: _text(w).editor.go_to_definition(), "F12"),
        Command(t("Comment lines in or out"), lambda w: _text(w).editor.toggle_comment(), "Ctrl+/"),
        Command(t("Fold or unfold lines"), lambda w: _text(w).editor.toggle_fold(), "Ctrl+["),
    ],
)
_BLUEPRINT = Menu(
    t("&Blueprint"),
    [
        Command(t("Add an element…"), lambda w: prompts.add(w.workspace.canvas), "Ctrl+E", "plus-box-outline"),
        Command(t("Rename"), lambda w: prompts.rename(w.workspace.canvas), "F2", "rename-box", "selection"),
        Command(t("Link to…"), lambda w: prompts.link(w.workspace.canvas), "Ctrl+L", "link-variant", "selection"),
        Command(t("Unlink from…"), lambda w: prompts.unlink(w.workspace.canvas), "Ctrl+Shift+L", "", "selection"),
        Command(t("Move into…"), lambda w: prompts.move_into(w.workspace.canvas), "Ctrl+Shift+M", "", "selection"),
        Command(t("Find usages"), lambda w: edit_actions.find_usages(w.bench), "Shift+F12", "text-search"),
        None,
        Command(t("Generate inputs"), lambda w: edit_actions.generate_inputs(w.bench), "Ctrl+I", "import"),
        Command(t("Next problem"), lambda w: _problems(w).step(1), "F8", "alert-circle-check-outline"),
        Command(t("Previous problem"), lambda w: _problems(w).step(-1), "Shift+F8"),
        Command(t("Fix this problem"), lambda w: _problems(w).fix(), "Ctrl+.", "auto-fix"),
        _panel(t("Preview"), "preview", "F5", "play-circle-outline"),
    ],
)
_ARRANGE = Menu(
    t("&Arrange"),
    [
        Command(t("Arrange all"), lambda w: edit_actions.arrange_all(w.bench), "Ctrl+R", "sitemap-outline"),
        Command(
            t("Arrange this container"), lambda w: edit_actions.arrange_inside(w.bench), "Ctrl+Shift+R", "", "selection"
        ),
        Command(t("Fold or unfold container"), lambda w: edit_actions.toggle_fold(w.bench), "Ctrl+]", "", "selection"),
        None,
        _align(t("Align left"), "align-horizontal-left", "x", 0),
        _align(t("Align centres"), "align-horizontal-center", "x", 0.5),
        _align(t("Align right"), "align-horizontal-right", "x", 1),
        _align(t("Align top"), "align-vertical-top", "y", 0),
        _align(t("Align middles"), "align-vertical-center", "y", 0.5),
        _align(t("Align bottom"), "align-vertical-bottom", "y", 1),
        None,
        Command(t("Distribute across"), lambda w: alignment.distribute(w.workspace.document, "x"), needs="selection"),
        Command(t("Distribute down"), lambda w: alignment.distribute(w.workspace.document, "y"), needs="selection"),
    ],
)
_VIEW = Menu(
    t("&View"),
    [
        Command(t("Commands…"), lambda w: w.menus.offer_commands(), "Ctrl+Shift+P", "console-line", ""),
        None,
        Command(t("Zoom in"), lambda w: w.workspace.canvas.zoom_by(1.25), "Ctrl+= Ctrl++", "magnify-plus-outline"),
        Command(t("Zoom out"), lambda w: w.workspace.canvas.zoom_by(0.8), "Ctrl+-", "magnify-minus-outline"),
        Command(t("Fit"), lambda w: w.workspace.canvas.fit(), "Ctrl+0", "fit-to-screen-outline"),
        None,
        Command(t("Canvas"), lambda w: w.workspace.setFocus(), "Ctrl+1"),
        _panel(t("Text"), "text", "Ctrl+2"),
        _panel(t("Properties"), "properties", "Ctrl+3"),
        _panel(t("Inputs, outputs, mappings and conditions"), "sections", "Ctrl+4"),
        _panel(t("Palette"), "palette", "Ctrl+5"),
        _panel(t("Outline"), "outline", "Ctrl+6"),
        _panel(t("Problems"), "problems", "Ctrl+7"),
        "docks",
        None,
        "theme",
        "language",
    ],
)
MENUS = [
    _FILE,
    _EDIT,
    _BLUEPRINT,
    _ARRANGE,
    _VIEW,
    Menu(
        t("&Help"),
        [
            Command(t("Shortcuts"), lambda w: w.menus.list_shortcuts(), "F1", needs=""),
            Command(t("About"), lambda w: w.about(), needs=""),
        ],
    ),
]

# By title. A leading + shows the title beside the icon.
TOOLBAR = (
    *("New", "Open…", "Save", None, "Undo", "Redo", None, "Zoom out", "Zoom in", "Fit", None),
    *("+Arrange all", "+Generate inputs", "+Next problem", "+Preview"),
)
CANVAS_MENU = (
    *("Add an element…", "Rename", "Link to…", "Unlink from…", "Move into…", "Find usages", None),
    *("Cut", "Copy", "Paste", "Duplicate", "Delete", None, "Arrange this container", "Fold or unfold container"),
)
