"""Imports point down this list only, and nothing below `ui` knows Qt."""

import ast

import pytest

from tests.samples import ROOT

ROOMS = ["__main__", "cli", "ui", "terraform", "checks", "edits", "diagram", "plan", "layout", "blueprint", "catalog"]
ROOMS += ["secrets", "files", "syntax", "wording", "paths", "__init__"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("room", ROOMS)
def test_imports_point_down(room):
    paths = [*ROOT.glob(f"designer/{room}.py"), *ROOT.glob(f"designer/{room}/**/*.py")]
    barred = [f"designer.{above}." for above in ROOMS[: ROOMS.index(room)]] + ["PySide6"] * (room != "ui")
    wrong = [(path.name, name) for path in paths for name in imports_of(path) if f"{name}.".startswith(tuple(barred))]
    assert paths and wrong == []


def test_every_room_is_listed():
    assert {path.stem for path in (ROOT / "designer").iterdir()} - {"__pycache__"} == set(ROOMS)
