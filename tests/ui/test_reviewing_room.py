"""Reviewing changes while the window's room changes, and the first comparison of a process."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from designer.languages.registry import DEFAULT_LANGUAGE
from tests.samples import ROOT
from tests.ui.reviewing import Reviewing
from tests.ui.test_changes_panel import marks
from tests.ui.test_room import switch


@pytest.fixture(params=["aos", "terraform"])
def site(request, app):
    return Reviewing(app, request.param)


def marked(site):
    site.wait()
    return marks(site.app)


def test_a_maximized_view_keeps_the_marks_and_follows_edits(app, site):
    app.keys("Ctrl+9")
    site.move_database()
    assert marked(site)
    shown = app.canvas.shown_review
    app.keys("F11")
    assert not site.panel.isVisible() and marked(site) and app.canvas.shown_review is shown
    app.keys("Ctrl+Z")
    assert not marked(site)
    app.keys("Ctrl+Y")
    assert marked(site)[site.database] == "REPLACED"
    app.keys("Ctrl+7")
    assert not marked(site)
    app.keys("F11")
    assert not marked(site)


def test_a_maximized_view_marks_whichever_tab_shows(app, site):
    site.move_database()
    app.keys("Ctrl+N", "Ctrl+9", "F11", "Ctrl+W")
    assert app.window.workbench.dock_layout.is_canvas_maximized
    assert marked(site)[site.database] == "REPLACED"


@pytest.mark.parametrize("keys", [["Ctrl+9"], ["Ctrl+9", "F11"]])
def test_a_new_theme_keeps_the_panel_and_the_marks(app, site, keys):
    site.move_database()
    app.keys(*keys)
    switch(app, "theme", "dark")
    assert marked(site).get(site.database) == "REPLACED"


def test_a_click_lights_up_the_line_of_the_change(app, site):
    site.move_database()
    app.keys("Ctrl+9")
    app.qtbot.waitUntil(lambda: not app.editor.marks.flashed)  # by the edit
    site.click(site.subnet_property)
    ((start, _),) = app.editor.marks.flashed
    line = app.editor.document().findBlock(start).text()
    assert line.strip().startswith(site.subnet_property) and site.other_subnet in line


@pytest.mark.parametrize(("closed", "other"), [("text", "findings"), ("findings", "text")])
def test_a_bottom_dock_returns_with_its_width_after_f11(app, closed, other):
    Reviewing(app, "aos")
    bench = app.window.workbench
    app.keys("Ctrl+2", "Ctrl+9")
    bench.resizeDocks([bench.docks[other]], [bench.docks[other].width() + 40], Qt.Orientation.Horizontal)
    app.settle()
    width = bench.docks[closed].width()
    bench.dock_layout.set_open(closed, False)
    app.keys("F11", "F11")
    bench.dock_layout.set_open(closed, True)
    assert bench.docks[closed].width() == pytest.approx(width, abs=4)


def test_the_toasts_stay_at_the_bottom_of_a_view_that_changes_size(app, site):
    app.keys("Ctrl+9")
    site.delete(site.database)
    page = app.workspace
    assert site.warning
    app.document.message.emit("A notice", False)
    for _ in range(2):
        app.keys("F11")
        assert 0 < page.height() - page.toast.geometry().bottom() < 20
        assert 0 < page.toast.y() - page.loss_toast.geometry().bottom() < 20


def test_the_footer_starts_with_a_warning(app):
    site = Reviewing(app, "aos")
    site.delete(site.address)  # an output refers to it
    app.keys("Ctrl+9")
    site.wait()
    assert site.panel.footer.text().startswith("The new version has")


@pytest.mark.parametrize("key", ["Del", "Ctrl+9"])
def test_a_gesture_and_the_panel_load_the_comparison_in_steps(app, monkeypatch, key):
    site = Reviewing(app, "aos")
    app.window.workbench.show_panel("problems")
    names = [f"step_{key[0]}_{number}" for number in range(3)]
    for name in names:
        (app.folder / f"{name}.py").touch()
    monkeypatch.syspath_prepend(app.folder)
    monkeypatch.setattr(DEFAULT_LANGUAGE, "comparison_modules", names)
    app.document.select([site.database])
    app.keys("Ctrl+1", key)
    assert site.warning if key == "Del" else site.message == "No changes"
    assert all(sys.modules.pop(name, None) for name in names)


_COUNT_IMPORTS = """
import sys
from pathlib import Path
import designer.ui.window.workspace
from designer.languages.registry import DEFAULT_LANGUAGE as language
from designer.model.protocols import Version
from designer.ui.changes.loading import load_next

text = Path("resources/starters/2-three-tier.yaml").read_text(encoding="utf-8")
old, new = (language.read({"a.yaml": each}) for each in (text, text.replace("192.168.3.", "192.168.4.")))
language.checker().start(old)
counts = [len(sys.modules)]
while load_next(language):
    counts.append(len(sys.modules))
assert language.compare(Version(old), Version(new)).changes
counts.append(len(sys.modules))
print(*(after - before for before, after in zip(counts, counts[1:])))
"""


def test_no_step_imports_much_and_the_comparison_finds_nearly_all_loaded():
    result = subprocess.run([sys.executable, "-c", _COUNT_IMPORTS], cwd=ROOT, capture_output=True, check=True)
    *steps, rest = map(int, result.stdout.split())
    assert max(steps) < 60 and rest < 10
