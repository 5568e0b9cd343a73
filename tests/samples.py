"""Blueprints for tests: our own, and the vendor's where they lie beside the checkout."""

from pathlib import Path
from textwrap import dedent

import pytest

from designer.diagram import draw
from designer.languages.aos.blueprint import read_blueprint
from designer.languages.aos.model import AosModel

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
NOT_YAML = "mysql-deployment-service.yaml"
VERSION_LINE = "tosca_definitions_version: huaweicloud_tosca_version_1_0\n"

_found = [path for path in sorted(SHARED.glob("aos/blueprints/*.yaml")) if path.name != NOT_YAML]
_absent = pytest.param(None, marks=pytest.mark.skip(reason="the vendor's blueprints are not beside this checkout"))
each_vendor_file = pytest.mark.parametrize("path", [pytest.param(p, id=p.stem) for p in _found] or [_absent])
each_starter = pytest.mark.parametrize("path", sorted(ROOT.glob("resources/starters/*.yaml")), ids=lambda p: p.stem)


def blueprint_of(sections):
    """A blueprint from indented text, with the version line put first."""
    return read_blueprint(VERSION_LINE + dedent(sections).lstrip("\n"))


def blueprint_in(path):
    return read_blueprint(path.read_bytes().decode())


def drawing_of(blueprint):
    return draw(AosModel("site.yaml", blueprint))


def graph_of(blueprint):
    return drawing_of(blueprint).diagram.graph
