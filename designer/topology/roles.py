"""Loads resources/topology/, which says what each type is in a network. Its README.md describes the format."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from typing import Any, NamedTuple

from designer.paths import RESOURCES
from designer.text import files, to_text
from designer.text.yaml import Source as YamlSource

Path = tuple[str, ...]

_OLD_SUFFIX = re.compile(r"_v\d$")


class Source(NamedTuple):
    """One place that may give a field its values."""

    chains: tuple[tuple[Path, ...], ...] = ()  # each path after a chain's first is read in what the last refers to
    constants: tuple[Any, ...] = ()
    table: Mapping[str, list[Any]] | None = None  # what each value stands for, by a pattern in lower case
    block: "Role | None" = None  # how to read each value, if they are nested blocks


class Role(NamedTuple):
    """What a type is, and where it has each field. The first source that has a value counts."""

    name: str
    fields: Mapping[str, tuple[Source, ...]]


NO_ROLE = Role("", {})


@lru_cache(maxsize=4096)
def role_of(language: str, type_key: str) -> Role:
    """The role of a type, also by its old name or by a pattern."""
    roles = roles_of(language)
    if role := roles.get(type_key) or roles.get(_OLD_SUFFIX.sub("", type_key)):
        return role
    return next((role for key, role in roles.items() if "*" in key and fnmatchcase(type_key, key)), NO_ROLE)


@cache
def roles_of(language: str) -> dict[str, Role]:
    """The roles in a language's files, by type."""
    entries: dict[str, dict[str, Any]] = {}
    for path in sorted((RESOURCES / "topology").glob(f"{language}*.yaml")):
        for keys, entry in YamlSource(files.read(path)).data.items():
            if "like" in entry:
                entry = entries[entry["like"]] | entry
            entries |= dict.fromkeys(keys.split(), entry)
    return {key: read_role(entry) for key, entry in entries.items()}


def read_role(entry: dict[str, Any]) -> Role:
    """One entry of a file, with the sources of its fields."""
    fields = {name: written for name, written in entry.items() if name not in ("role", "like") and written is not None}
    return Role(entry.get("role", ""), {name: tuple(map(_source, _listed(each))) for name, each in fields.items()})


def _source(written: Any) -> Source:
    if isinstance(written, dict):
        source = _source(written["from"])
        if "block" in written:
            return source._replace(block=read_role(written["block"]))
        return source._replace(table={to_text(key).lower(): _listed(each) for key, each in written["values"].items()})
    if not isinstance(written, str):
        return Source(constants=(written,))
    if written.startswith("="):
        return Source(constants=(written[1:],))
    chains = (chain.strip().split(">") for chain in written.split("+"))
    return Source(tuple(tuple(tuple(path.split(".")) for path in chain) for chain in chains))


def _listed(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written]
