"""Reads resources/terraform, whose format docs/terraform.md describes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml import Source

PROVIDER = "huaweicloud"


@dataclass(eq=False)
class Recipe:
    """How to make one resource."""

    resource: str = ""
    arguments: dict[str, Any] = field(default_factory=dict)
    count: str = ""
    spread: Any = None
    suffix: str = ""
    each: str = ""
    when: Any = None
    feeds: str = ""

    @property
    def type(self) -> str:
        return f"{PROVIDER}_{self.resource}"


@dataclass(eq=False)
class Mapping(Recipe):
    """How to export one element type."""

    also: Sequence[Recipe] = ()
    outputs: dict[str, str | list[str]] = field(default_factory=dict)
    parts: dict[str, str] = field(default_factory=dict)
    members: dict[str, str] = field(default_factory=dict)
    after: dict[str, list[str]] = field(default_factory=dict)
    needless: Sequence[str] = ()
    only: dict[str, list[Any]] = field(default_factory=dict)
    not_with: str = ""
    existing: str = ""
    refused: str = ""
    note: str = ""


@cache
def mappings() -> dict[str, Mapping]:
    found = {}
    for path in sorted((RESOURCES / "terraform").glob("*.yaml")):
        for key, spec in Source(files.read(path)).data.items():
            found[key] = Mapping(**spec | {"also": [Recipe(**extra) for extra in spec.get("also", ())]})
    return found


@cache
def hosts() -> dict[str, str]:
    """Each type that is written as a part of another's resource, with that other type."""
    return {
        part: key
        for key, mapping in mappings().items()
        for part in (*mapping.parts.values(), *mapping.members.values())
    }
