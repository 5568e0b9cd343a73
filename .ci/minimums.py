"""Prints each dependency in pyproject.toml pinned to its declared minimum, for `pip install -r`."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in map(Requirement, project["dependencies"]):
    minimums = [each.version for each in requirement.specifier if each.operator in (">=", "==")]
    if len(minimums) != 1:
        raise SystemExit(f"{requirement.name} needs one minimum version, written with >= or ==.")
    print(f"{requirement.name}=={minimums[0]}" + (f"; {requirement.marker}" if requirement.marker else ""))
