"""The types that can be added to a configuration, listed without building their schemas."""

import json
from functools import cache
from zipfile import ZipFile

from designer.languages.terraform.schema import catalog
from designer.languages.terraform.schema.builtin import ARCHIVE, GROUPS_FOLDER
from designer.languages.terraform.schema.curation import curated_entries
from designer.languages.terraform.schema.naming import current_name, provider_of
from designer.languages.terraform.schema.records import DATA_PREFIX
from designer.model.schema import ElementType


def curated_types() -> list[ElementType]:
    """The curated types, in the order of their files. Raises CatalogError."""
    known = set(catalog().type_names())
    names = [name for name in curated_entries() if name in known or not catalog().has_provider(provider_of(name))]
    return _current_types(names, known)


def all_types() -> list[ElementType]:
    """The curated types, then the other resource types, then the other data sources. Raises CatalogError."""
    known, curated = set(catalog().type_names()), curated_entries()
    others = sorted(known - curated.keys(), key=lambda name: (name.startswith(DATA_PREFIX), name))
    return curated_types() + _current_types(others, known)


def _current_types(names: list[str], known: set[str]) -> list[ElementType]:
    """The types of these names, without deprecated ones and old names such as `huaweicloud_vpc_v1`."""
    types: list[ElementType] = []
    for name in names:
        current = current_name(name)
        is_old_name = current != name and current in known
        if not is_old_name and name not in _deprecated_names():
            types.append(catalog().resource_type(name))
    return types


@cache
def _deprecated_names() -> frozenset[str]:
    names = set()
    with ZipFile(ARCHIVE) as archive:
        groups = [archive.read(member) for member in archive.namelist() if member.startswith(GROUPS_FOLDER)]
    for line in b"\n".join(groups).split(b"\n"):
        name, _, definition = line.partition(b"\t")
        if b'},"is_deprecated":' in definition and json.loads(definition).get("is_deprecated"):  # few need parsing
            names.add(name.decode())
    return frozenset(names)
