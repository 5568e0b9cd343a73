"""What a deployment of one version of a template would do to a deployment of another, in any language."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from designer.text import KeyPath


class Action(StrEnum):
    """What happens to an instance. One that is renamed and also changed has the action of that change."""

    CREATE = "create"
    UPDATE = "update"
    REPLACE = "replace"
    DELETE = "delete"
    RENAME = "rename"


class Certainty(IntEnum):
    """How sure an action is."""

    UNKNOWN = 0  # a value differs, but nothing is known of its effect. The action is the worst case, REPLACE
    POSSIBLE = 1  # it depends on values that only the cloud, or an input without a value, can tell
    CERTAIN = 2


class PropertyChange(NamedTuple):
    """One value that differs. The values are JSON data with secrets masked, and None where nothing is set."""

    name: str  # dotted, with indexes, such as `network[0].uuid`
    old: Any
    new: Any
    path: KeyPath  # in the new template, which need not set it. In the old one for an instance that is deleted
    forces_replacement: bool = False
    is_secret: bool = False  # what differs is masked, so `old` and `new` may be equal
    cause: str = ""  # the replaced instance that it reads, if that is the only difference


class Part(NamedTuple):
    """One of the Terraform instances that an element of a blueprint becomes."""

    address: str
    type_name: str
    action: Action


class Change(NamedTuple):
    """What happens to one instance. Its names are those of `Deployment.resources`, and its keys those of elements."""

    name: str  # in the new version, or in the old one if it is deleted
    key: str  # likewise
    type_name: str
    action: Action
    old_name: str = ""  # '' if it is created
    old_key: str = ""
    properties: Sequence[PropertyChange] = ()  # all that are set, if it is created or deleted
    certainty: Certainty = Certainty.CERTAIN
    notes: Sequence[str] = ()  # sentences for the reader, such as that the plan would fail
    is_state_only: bool = False  # it is imported or forgotten, so the cloud creates or deletes nothing
    parts: Sequence[Part] = ()  # those that change

    @property
    def destroys(self) -> bool:
        """Whether something that exists is deleted, or may be."""
        actions = {self.action, *(part.action for part in self.parts)}
        return not self.is_state_only and not actions.isdisjoint((Action.REPLACE, Action.DELETE))


class Comparison(NamedTuple):
    """The instances that change, in file order with the deleted ones last. It holds no secret."""

    changes: Sequence[Change] = ()
    notes: Sequence[str] = ()  # sentences about the whole, such as how it was judged
    # What the old version calls otherwise although no change says so, as when it is an export of the new one.
    new_names: Mapping[str, str] = {}  # several instances may be one resource now
    new_keys: Mapping[str, str] = {}
