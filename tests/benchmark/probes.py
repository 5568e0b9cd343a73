"""One measurement a process: `python -m tests.benchmark.probes NAME [FILE]` prints its figures as JSON."""

import json
import resource
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

SIZE = (1400, 860)


def timed(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def qt():
    from PySide6.QtWidgets import QApplication

    return QApplication([])


def shown(application):
    """Runs the timers and paints that are due."""
    for _ in range(3):
        application.processEvents()


def designer(path):
    from PySide6.QtCore import QPointF

    from designer.languages.aos.catalog import catalog
    from designer.ui.application import Designer
    from designer.ui.canvas import operations
    from designer.ui.canvas.gestures import Move
    from designer.ui.window import file_actions

    application = qt()
    window = (_running := Designer()).window
    window.resize(*SIZE)
    file_actions.new(window)
    shown(application)

    def step(work):
        return timed(lambda: (work(), shown(application)))

    figures = {"open": step(lambda: file_actions.open_file(window, path))}
    workspace = window.workspace
    canvas, document = workspace.canvas, workspace.document
    assert document.error is None and not document.snapshot.findings
    figures["repaint"] = median(timed(canvas.viewport().repaint) for _ in range(9))
    figures["memory"] = peak_megabytes()

    canvas.zoom_by(1 / canvas.zoom)
    canvas.centerOn(middle := QPointF(*document.drawing.boxes["server-1-1"].centre))
    document.select(["server-1-1"])
    shown(application)
    slot = workspace.properties.form.field_at(("node_templates", "server-1-1", "properties", "instances")).slot
    figures["edit"] = median(step(lambda count=count: slot.write(count)) for count in range(2, 11))

    canvas.begin(Move(canvas, middle, "server-1-1"))
    start = QPointF(canvas.mapFromScene(middle))
    figures["drag"] = median(step(lambda n=n: canvas.advance(start + QPointF(n, n))) for n in range(10, 90, 2))
    canvas.end(finish=False)

    def drop(vpc):
        canvas.centerOn(*(centre := document.drawing.boxes[vpc].centre))
        return step(lambda: operations.add(document, catalog().elements["ECS.CloudServer"], centre, vpc))

    figures["first drop"], *later = (drop(f"vpc-{number % 4}") for number in range(8))
    figures["drop"] = median(later)
    workspace.storage.close()
    return figures


def nodegraphqt(path):
    """A node for each element and a pipe for each link, at the designer's own places."""
    from NodeGraphQt import BaseNode, NodeGraph

    class Element(BaseNode):
        __identifier__ = "bench"

        def __init__(self):
            super().__init__()
            self.add_input("in", multi_input=True)
            self.add_output("out")

    places, links = json.loads(path.read_text())
    application, graph = qt(), NodeGraph()
    graph.register_node(Element)
    graph.widget.resize(*SIZE)
    graph.widget.show()

    def build():
        nodes = {
            key: graph.create_node("bench.Element", name=key, pos=place, selected=False, push_undo=False)
            for key, place in places.items()
        }
        for source, target in links:
            nodes[source].output(0).connect_to(nodes[target].input(0), push_undo=False)

    figures = {"open": timed(build)}
    graph.viewer().zoom_to_nodes([node.view for node in graph.all_nodes()])
    shown(application)
    figures["repaint"] = median(timed(graph.viewer().viewport().repaint) for _ in range(3))
    return figures | {"memory": peak_megabytes()}


def round_trip(path):
    from ruamel.yaml import YAML

    text = path.read_text()
    return {"load": timed(lambda: YAML().load(text))}


def empty_designer():
    import designer.cli  # noqa: F401
    from designer.ui.application import Designer

    application, running = qt(), Designer()
    shown(application)
    return {"shown": running.window.isVisible()}


def bare_window():
    from PySide6.QtWidgets import QMainWindow

    application, window = qt(), QMainWindow()
    window.resize(*SIZE)
    window.show()
    shown(application)
    return {"shown": window.isVisible()}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*map(Path, sys.argv[2:]))), flush=True)
