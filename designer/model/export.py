"""The result of exporting a template to another format."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from designer.text import KeyPath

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
