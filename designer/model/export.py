"""The result of exporting a template to another format."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from designer.i18n import tr
from designer.text import KeyPath, Refused

ExportTarget = Literal["rfs", "terraform"]  # what will run exported Terraform

PROVIDER_SOURCES: Mapping[ExportTarget, str] = {
    "rfs": "huawei.com/provider/huaweicloud",
    "terraform": "huaweicloud/huaweicloud",
}


class Omission(NamedTuple):
    """A part of the template that an export leaves out."""

    path: KeyPath
    reason: str


class Export(NamedTuple):
    """An exported text, or a package and a text about it. If there are omissions, it is only a part of the template."""

    text: str
    omissions: Sequence[Omission] = ()
    notes: Sequence[str] = ()
    keys: Mapping[str, str] = {}  # the key that each exported element has in the other language
    package: bytes = b""  # for `.zip`
    obstacles: Sequence[Omission] = ()  # what keeps the template from being exported at all


def parse_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """The renames that the user has written as `OLD=NEW`, or as `OLD=` for none. Raises Refused."""
    renames: dict[str, str] = {}
    for pair in pairs:
        old, sign, new = (part.strip() for part in pair.partition("="))
        if not old or not sign:
            raise Refused(tr("Write a rename as OLD=NEW, not as {text}.", text=repr(pair.strip())))
        if renames.setdefault(old, new) != new:
            raise Refused(tr("{name} can have only one new name.", name=old))
    return renames
