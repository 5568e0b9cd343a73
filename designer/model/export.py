"""The result of exporting a template to another format."""

from collections.abc import Sequence
from typing import NamedTuple

from designer.text import KeyPath


class Omission(NamedTuple):
    """A part of the template that an export leaves out."""

    path: KeyPath
    reason: str


class Export(NamedTuple):
    """An exported text. If there are omissions, it is only a part of the template."""

    text: str
    omissions: Sequence[Omission] = ()
    notes: Sequence[str] = ()
