"""Loads resources/cloud_values.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from designer.model.regions import REGIONS
from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml import Source

Name = Sequence[str]  # in English and in Chinese, or empty


class Region(NamedTuple):
    """A region's name, and the zones that it is known to have."""

    name: Name = ()
    zones: Sequence[str] = ()


class Family(NamedTuple):
    """The flavors or the disk types of one service. The file describes the fields."""

    properties: str
    pattern: str
    words: str
    values: Mapping[str, Name]


class CloudValues(NamedTuple):
    """The file's data."""

    regions: dict[str, Region]
    images: list[str]
    engines: dict[str, str]
    families: dict[str, dict[str, Family]]  # by the kind of value, and by name

    def region_of(self, zone: str) -> str:
        """The region that lists a zone, or else the one whose id it starts with, or ''."""
        listing = next((key for key, region in self.regions.items() if zone in region.zones), "")
        return listing or (zone[:-1] if zone[:-1] in self.regions else "")


@cache
def cloud_values() -> CloudValues:
    data = Source(files.read(RESOURCES / "cloud_values.yaml")).data
    regions = {key: Region(**data["regions"].get(key, {})) for key in [*data["regions"], *REGIONS]}
    families = {
        kind: {name: Family(**fields) for name, fields in by_name.items()} for kind, by_name in data["families"].items()
    }
    return CloudValues(regions, data["images"], data["engines"], families)
