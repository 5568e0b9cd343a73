"""The kinds of value that many types have, such as a zone, as the name of a property or of an input tells them."""

import re
from functools import lru_cache
from typing import Literal

ValueKind = Literal["flavor", "image id", "image name", "zone", "standby zone", "region", "disk type", "key pair"]

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_ZONE = r"(availab[a-z]+ )?(zones?|azs?)( names?)?"
_KINDS: dict[ValueKind, str] = {  # how a name's words end; the first that matches counts
    "standby zone": rf"(slave|standby|secondary) {_ZONE}|availab[a-z]+ zone 2",
    "zone": rf"(?<!dns )(?<!time )(?<!multi )(?<!private )(?<!public )(?<!hosted ){_ZONE}( [0-9]+| [a-z])?",
    "flavor": r"flavor( id| name)?|instance type",
    "image name": r"image name",
    "image id": r"image( id)?",
    "region": r"region( id)?",
    "disk type": r"(volume|disk) ?type|volumes? type",
    "key pair": r"key ?pair( name)?|ssh key name|(?<!kms )key name",
}


@lru_cache(maxsize=4096)
def kind_of(name: str) -> ValueKind | None:
    """The kind that a name such as `availabilityZone`, `volume.type` or `web-image` stands for."""
    words = " ".join(words_of(name))
    return next((kind for kind, ending in _KINDS.items() if re.search(rf"\b({ending})$", words)), None)


def qualifiers_of(name: str) -> list[str]:
    """The words of a name that come before its kind: `db` in `db-flavor`."""
    kind, words = kind_of(name), " ".join(words_of(name))
    return (re.sub(rf"\b({_KINDS[kind]})$", "", words) if kind else words).split()


def words_of(name: str) -> list[str]:
    """The words of a name in any spelling, in lower case."""
    return [word.lower() for word in _WORD.findall(name)]
