"""Tells what a property or an input takes, such as the flavor of a server."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from designer.model.pick_lists.cloud_values import cloud_values
from designer.model.value_kinds import ValueKind, kind_of, words_of

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_IMAGE_LOOKUPS = ("images_image:name", "images_images:name")


class Subject(NamedTuple):
    """What a pick-list is of. Values of one subject can stand in for each other."""

    kind: ValueKind | Literal["vpc", "subnet"]
    family: str = ""  # of a flavor or a disk type, or which of a subnet's ids


# Only an account has values of these, so they have no pick-list while nobody is signed in.
VPC, SUBNET, IPV4_SUBNET = NETWORKS = Subject("vpc"), Subject("subnet"), Subject("subnet", "ipv4")


@lru_cache(maxsize=4096)
def property_subject(type_name: str, path: str) -> Subject | None:
    """The subject of the property at a dotted path of a type, if it has a pick-list."""
    site, kind = f"{type_name}:{path}", kind_of(path)
    if site in _IMAGE_LOOKUPS:
        return Subject("image name")
    if subject := _listed_properties().get(site):
        return subject
    if kind == "flavor":  # only those of the same property fit
        return Subject(kind, site)
    if kind in (None, "disk type") or (kind == "zone" and "dns" in type_name):
        return None
    return Subject("zone" if kind == "standby zone" else kind)


def input_subject(name: str, value: str) -> Subject | None:
    """The subject of an input, by its name and by its `value`, which is '' if it has none."""
    kind = kind_of(name)
    if kind == "flavor" or kind == "disk type":
        for family_name, family in cloud_values().families[kind].items():
            if re.fullmatch(family.pattern, value) if value else re.search(family.words, name.lower()):
                return Subject(kind, family_name)
        return None
    if kind == "image id" and value and not _UUID.fullmatch(value):
        return Subject("image name") if " " in value else None  # or else it is a container's image
    return Subject("zone" if kind == "standby zone" else kind) if kind else None


def network_subject(name: str, value: str) -> Subject | None:
    """Whether an input is the id of a VPC or a subnet, by its name or its type's, and by its value or ''."""
    match = re.search(r"\b(vpc|(?:ipv 4 |neutron )?subnet|network(?= id))( id)?$", " ".join(words_of(name)))
    if match is None or (value and not match[2] and not is_id(value)):
        return None
    return {"vpc": VPC, "subnet": SUBNET, "network": SUBNET}.get(match[1], IPV4_SUBNET)


def is_id(text: str) -> bool:
    return bool(_UUID.fullmatch(text))


@cache
def _listed_properties() -> dict[str, Subject]:
    kinds: tuple[ValueKind, ...] = ("flavor", "disk type")
    return {
        site: Subject(kind, name)
        for kind in kinds
        for name, family in cloud_values().families[kind].items()
        for site in family.properties.split()
    }
