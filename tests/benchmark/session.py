"""The designer's window with a file open, and the actions that the benchmark times in it."""

from statistics import median
from time import perf_counter

from PySide6.QtCore import QByteArray, QPointF, Qt, QTimer

from designer.languages.registry import DEFAULT_LANGUAGE
from designer.ui import settings
from designer.ui.application import Designer
from designer.ui.canvas import operations
from designer.ui.canvas.gestures import Drop, Move
from designer.ui.document import Document, Storage
from designer.ui.window import export_actions, file_actions
from tests.benchmark.timing import SIZE, qt, shown, timed
from tests.ui.docks import ALL_DOCKS_OPEN


class Session:
    """Collects `figures` in milliseconds. "stall" is the longest gap between two ticks of a timer in any step."""

    def __init__(self, path, language=DEFAULT_LANGUAGE):
        self.path, self.figures = path, {"stall": 0}
        self.application = qt()
        settings.set_window_state("docks", QByteArray.fromBase64(ALL_DOCKS_OPEN))  # an edit paints the text too
        self.designer = Designer()
        self.window = self.designer.window
        self.window.resize(*SIZE)
        if language:
            self.window.add(Storage(Document(language), "empty"))
            while not self.window.workbench.palette_panel.tree.topLevelItemCount():  # it is filled a moment later
                self.application.processEvents()
        shown(self.application)
        self._last_tick, self._stall = perf_counter(), 0
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=self._tick)
        self._timer.start()

    def __enter__(self):
        self.step("open", lambda: file_actions.open_file(self.window, self.path))
        self.canvas, self.document = self.window.workspace.canvas, self.window.workspace.document
        self.step("load text", self.window.workspace.text.editor.finish_loading)
        self.finish_checks("first checks")
        assert self.document.error is None and all(each.severity == "info" for each in self.document.snapshot.findings)
        return self

    def __exit__(self, *_):
        self.window.workspace.storage.close()

    def time(self, work):
        """The time until the work is done and painted."""
        shown(self.application)
        self._last_tick, self._stall = perf_counter(), 0
        took = timed(lambda: (work(), shown(self.application)))
        self._tick()
        self.figures["stall"] = max(self.figures["stall"], self._stall)
        return took

    def step(self, name, work):
        self.figures[name] = self.time(work)
        self.figures[f"stall in {name}"] = self._stall

    def wait_for_timers(self):
        """Lets the delayed work of earlier steps run, such as writing the recovery file."""
        end = perf_counter() + 2
        while perf_counter() < end:
            self.application.processEvents()

    def finish_checks(self, name):
        """Takes the steps that the idle window would, so that none falls into a later measurement."""
        times = [0]
        while self.document.checks.has_steps:
            times.append(self.time(self.document.checks.step))
        self.figures[name], self.figures[f"longest step of {name}"] = sum(times), max(times)

    def zoom_to(self, key):
        self.canvas.zoom_by(1 / self.canvas.zoom)
        self.canvas.centerOn(*self.document.drawing.boxes[key].centre)
        self.document.select([key])

    def measure_repaint(self):
        self.figures["repaint"] = median(timed(self.canvas.viewport().repaint) for _ in range(9))

    def export_svg(self):
        self.step("svg", lambda: export_actions.write_picture(self.window, self.path.with_suffix(".svg"), ".svg"))

    def edit(self, key, steps, values):
        path = (*self.document.model.graph.elements[key].path, *steps)

        def set_to(value):
            assert self.document.edit("", lambda transaction: transaction.set(path, value)).splices

        self.figures["edit"] = median(self.time(lambda value=value: set_to(value)) for value in values)
        self.finish_checks("checks")

    def show_architecture(self):
        self.step("build", lambda: self.window.workspace.show_view("architecture"))
        assert self.window.workspace.architecture_source.current().sheet.shapes

    def zoom_to_card(self, key):
        view = self.window.workspace.view
        view.zoom_by(1 / view.zoom)
        view.centerOn(*view.source.index.shapes_of(key)[0].box.centre)

    def select(self, name, keys):
        self.figures[name] = median(self.time(lambda key=key: self.document.select([key])) for key in keys)

    def drag_one(self, key):
        start = self._grab(key)
        frames = (self.time(lambda n=n: self.canvas.advance(start + QPointF(n, n))) for n in range(10, 90, 2))
        self.figures["drag"] = median(frames)
        self.canvas.end(finish=False)

    def drag_selection(self, name, key):
        """A press, five frames and a release."""
        before = self.document.history.index()

        def drag():
            start = self._grab(key)
            for frame in range(1, 6):
                self.canvas.advance(start + QPointF(16, 16) * frame * self.canvas.zoom)
                shown(self.application)
            self.canvas.end(finish=True)

        self.step(name, drag)
        assert self.document.history.index() == before + 1

    def delete_selection(self):
        self.step("delete all", lambda: operations.delete(self.document, self.document.selection))
        assert not self.document.model.graph.elements

    def drop(self, type_key, containers):
        server = next(each for each in self.document.language.element_types() if each.key == type_key)
        times = []
        self.wait_for_timers()
        for key in containers:
            centre = QPointF(*self.document.drawing.boxes[key].centre)
            self.canvas.centerOn(centre)
            self.canvas.begin(Drop(self.canvas, centre, server))
            self.canvas.advance(self.canvas.viewportTransform().map(centre))
            times.append(self.time(lambda: self.canvas.end(finish=True)))
            assert self.document.drawing.diagram.nodes[self.document.selection[0]].parent == key
        self.figures["first drop"], self.figures["drop"] = times[0], median(times[1:])

    def _grab(self, key):
        point = self.canvas.diagram_scene.shapes[key].title_centre
        self.canvas.begin(Move(self.canvas, point, key))
        return self.canvas.viewportTransform().map(point)

    def _tick(self):
        now = perf_counter()
        self._stall = max(self._stall, 1000 * (now - self._last_tick))
        self._last_tick = now
