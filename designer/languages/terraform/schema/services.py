"""The cloud service of a Huawei Cloud type, from the prefixes in resources/provider/services.csv."""

import csv
from functools import cache
from typing import NamedTuple

from designer.languages.terraform.schema.naming import words_of
from designer.model.schema import Service
from designer.paths import RESOURCES

TABLE = RESOURCES / "provider" / "services.csv"


class ServiceEntry(NamedTuple):
    """A service, and what its types have unless they are curated."""

    service: Service
    abbreviation: str  # empty where the prefix is an ordinary word of the type's name
    icon: str


def service_of(name: str) -> ServiceEntry | None:
    first, second, *_ = *words_of(name), ""
    table = _by_prefix()
    return table.get(f"{first}_{second}") or table.get(f"{first}_{second.removesuffix('s')}") or table.get(first)


@cache
def shared_service(name: str, name_zh: str = "", category: str = "application") -> Service:
    """The one object for a service, since the palette groups types by it."""
    return Service(name, name_zh, category)


@cache
def _by_prefix() -> dict[str, ServiceEntry]:
    table = {}
    for row in csv.DictReader(TABLE.read_text("utf-8").splitlines()):
        service = shared_service(row["name"], row["name_zh"], row["category"])
        for prefix in row["prefixes"].split():
            table[prefix] = ServiceEntry(service, row["abbreviation"], row["icon"])
    return table
