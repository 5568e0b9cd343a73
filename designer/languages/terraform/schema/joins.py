"""Joins: the resources that the provider needs between two others, from resources/provider/joins.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from designer.languages.terraform.schema.loader import catalog
from designer.languages.terraform.schema.resource_type import ResourceType
from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml.lazy import Unparsed


class Join(NamedTuple):
    """A type whose two arguments, `between`, refer to the ends."""

    type_name: str
    between: tuple[str, str]
    from_containers: Mapping[str, str]  # further links, each with the end whose container it refers to

    @property
    def type(self) -> ResourceType:
        return catalog().resource_type(self.type_name)


@cache
def joins() -> dict[str, Join]:
    """The joins by type name, the preferred ones first."""
    data = Unparsed(files.read(RESOURCES / "provider" / "joins.yaml")).parse()
    return {name: Join(name, tuple(entry["between"]), entry.get("with", {})) for name, entry in data.items()}


@cache
def join_of(first: ResourceType, second: ResourceType) -> Join | None:
    """The join of two types, with `between` in their order."""
    for join in joins().values():
        one, other = join.between
        for ends in (one, other), (other, one):
            if join.type.attribute_for(ends[0], first) and join.type.attribute_for(ends[1], second):
                return join._replace(between=ends)
    return None
