"""What a resource holds that its template cannot make again. resources/losses.yaml has the facts."""

import re
from functools import cache
from typing import Any, NamedTuple

from designer.i18n import translatable
from designer.model.deployment import Resource
from designer.model.values import Unknown
from designer.paths import RESOURCES
from designer.text import files, to_bool
from designer.text.yaml import Source
from designer.topology.reading.items import Index, Item
from designer.topology.roles import Role, read_role

ROLES = {
    "data": translatable("its data"),
    "databases": translatable("its data"),
    "first_database": translatable("the database that it was created with"),
    "tables": translatable("its tables"),
    "disks": translatable("its data disks"),
    "volumes": translatable("its storage volumes"),
    "objects": translatable("its objects"),
    "files": translatable("its files"),
    "messages": translatable("its messages"),
    "logs": translatable("its logs"),
    "backups": translatable("its backups"),
    "images": translatable("its images"),
    "workloads": translatable("its workloads"),
    "namespace": translatable("the workloads of a namespace"),
    "stack": translatable("all that its stack holds"),
    "key": translatable("its key, without which nothing that it has encrypted can be read"),
    "private_key": translatable("its private key"),
    "versions": translatable("the versions of its secret"),
    "address": translatable("its public address"),
    "bound_address": translatable("the elastic IP that is bound to it"),
}
ADDRESSES = ("address", "bound_address")

_OLD_SUFFIX = re.compile(r"_v\d$")


class Entry(NamedTuple):
    """One thing that a type may hold."""

    role: Role
    part: str = ""  # the type in a blueprint's export that holds it

    @property
    def properties(self) -> set[str]:
        """The top-level properties that say whether a resource holds it."""
        return {chain[0][0] for source in self.role.fields.get("has", ()) for chain in source.chains}


class Holding(NamedTuple):
    """One thing that a resource holds."""

    entry: Entry
    amount: int
    is_certain: bool
    is_kept: bool  # by the cloud, when the resource is deleted


def holdings_of(language: str, resource: Resource) -> list[Holding]:
    key, entries = resource.type.key if resource.type else resource.type_name, entries_of(language)
    key = key if key in entries else _OLD_SUFFIX.sub("", key)
    found = (_holding(entry, resource) for entry in entries.get(key, ()))
    return [holding for holding in found if holding]


@cache
def entries_of(language: str) -> dict[str, tuple[Entry, ...]]:
    """The entries of a language's types."""
    entries: dict[str, tuple[Entry, ...]] = {}
    for keys, written in Source(files.read(RESOURCES / "losses.yaml")).data.get(language, {}).items():
        listed = [{"role": written}] if isinstance(written, str) else written
        entries |= dict.fromkeys(keys.split(), tuple(map(_entry, listed)))
    return entries


def _entry(written: dict[str, Any]) -> Entry:
    return Entry(read_role(written | {"part": None}), written.get("part", ""))


def _holding(entry: Entry, resource: Resource) -> Holding | None:
    item = Item(Index(), resource, entry.role, resource.values)
    values = item.values("has") if "has" in entry.role.fields else [True]
    values = [value for value in values if value != 0 and to_bool(value) is not False]
    is_spared = item.flag("unless", False)
    if not values or is_spared:
        return None
    is_certain = is_spared is False and not all(map(_may_be_null, values))
    return Holding(entry, len(values), is_certain, item.flag("is_kept", False) is True)


def _may_be_null(value: Any) -> bool:
    return type(value) is Unknown and not value.element
