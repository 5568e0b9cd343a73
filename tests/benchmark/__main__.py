"""Measures the designer and its peers in one run, and prints the table of docs/performance.md."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from designer.languages.aos.blueprint import read_blueprint
from designer.layout.arrange import arrange
from tests.benchmark.estate import estate
from tests.samples import graph_of

SIZES = (100, 1000, 5000)
RUNS = 3


def process(*arguments):
    """The figures that it prints, and its time until it has printed them or ended."""
    start = perf_counter()
    with subprocess.Popen([sys.executable, "-m", *map(str, arguments)], stdout=subprocess.PIPE) as running:
        line = running.stdout.readline()
        figures = json.loads(line) if line.startswith(b"{") else {}
        took = 1000 * (perf_counter() - start)
        if figures:
            running.kill()
        else:
            assert running.wait() == 0
    return figures | {"process": took}


def middle(*arguments, runs=RUNS):
    results = [process(*arguments) for _ in range(runs)]
    return {name: median(result[name] for result in results) for name in results[0]}


def measure(size, folder):
    (path := folder / f"{size}.yaml").write_text(text := estate(size))
    blueprint = read_blueprint(text)
    places = {key: box[:2] for key, box in arrange(graph_of(blueprint)).items()}
    (graph := folder / f"{size}.json").write_text(json.dumps([places, [link[:2] for link in blueprint.links]]))
    probe, slow_runs = "tests.benchmark.probes", RUNS if size < 5000 else 1
    ours, check = middle(probe, "designer", path), middle("designer", "check", path)
    peer, load = middle(probe, "nodegraphqt", graph, runs=slow_runs), middle(probe, "round_trip", path, runs=slow_runs)
    return {
        "Open, ms / NodeGraphQt's scene build": (ours["open"], peer["open"]),
        "Property edit, ms / round-trip load": (ours["edit"], load["load"]),
        "Drop, ms / round-trip load": (ours["drop"], load["load"]),
        "First drop, which stores the layout, ms / round-trip load": (ours["first drop"], load["load"]),
        "Repaint, ms / NodeGraphQt's": (ours["repaint"], peer["repaint"]),
        "Drag frame, ms": (ours["drag"], None),
        "`check`, ms / a process that does the round-trip load": (check["process"], load["process"]),
        "Peak memory, MB / NodeGraphQt's": (ours["memory"], peer["memory"]),
    }


def cell(ours, peer):
    return f"{ours:,.1f}" if peer is None else f"{ours:,.0f} / {peer:,.0f} = {ours / peer:.3f}"


with tempfile.TemporaryDirectory() as folder:
    os.environ["AOS_DESIGNER_HOME"] = folder
    columns = [measure(size, Path(folder)) for size in SIZES]
    starts = [middle("tests.benchmark.probes", name, runs=7)["process"] for name in ("empty_designer", "bare_window")]
print(f"| Elements | {' | '.join(f'{size:,}' for size in SIZES)} |\n|---|{'---|' * len(SIZES)}")
for name in columns[0]:
    print(f"| {name} | {' | '.join(cell(*column[name]) for column in columns)} |")
print(f"\nStart, ms / a bare PySide6 window: {cell(*starts)}")
