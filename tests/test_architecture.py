"""The layers: imports point down only, and nothing below `ui` uses Qt."""

import ast

import pytest

from tests.samples import ROOT

LAYERS = ["__main__", "cli", "ui", "languages", "model", "layout", "text", "gc_pause", "i18n", "paths", "__init__"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    paths = [*ROOT.glob(f"designer/{layer}.py"), *ROOT.glob(f"designer/{layer}/**/*.py")]
    barred = [f"designer.{above}." for above in LAYERS[: LAYERS.index(layer)]]
    if layer != "ui":
        barred.append("PySide6")
    wrong = [(path.name, name) for path in paths for name in imports_of(path) if f"{name}.".startswith(tuple(barred))]
    assert paths and wrong == []


def test_every_layer_is_listed():
    assert {path.stem for path in (ROOT / "designer").iterdir()} - {"__pycache__"} == set(LAYERS)
