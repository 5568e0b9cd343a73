"""Finds the declared input that fits a property: by what it already feeds, its declared type or its name."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from designer.model.value_kinds import kind_of, qualifiers_of, words_of

Shape = Literal["text", "list"]

_OF_ANY_TYPE = ("zone", "standby zone", "region", "key pair")  # each service has its own flavors and disk types
_OTHER_ZONE = {"zone": "standby zone", "standby zone": "zone"}
_SERVER = re.compile(r"^(ECS|EVS)\.|_(compute_instance|as_configuration|evs_volume)$")
_SETTING = re.compile(r"\b(dns|dns list|version|enterprise project id|charging mode|time zone)$")
_LOOKALIKE = re.compile(r"_dns_\w+ zone name$|\bdisk disk type$|\b(destination|peer site) region( id)?$")
_SYNONYMS = {"ecs": "server", "compute": "server", "vm": "server", "rds": "database", "db": "database", "dcs": "cache"}


class Slot(NamedTuple):
    """A property of one element, which an input feeds or could feed."""

    element: str  # its name
    type_key: str
    name: str  # dotted
    shape: Shape = "text"
    cloud_type: str = ""  # such as `ECS.Image.Id`, in a language that declares those

    @property
    def kind(self) -> str:
        if _LOOKALIKE.search(" ".join([self.type_key, *words_of(self.name)])):
            return ""
        return kind_of(self.name) or ""

    @property
    def group(self) -> str:
        """What the slots that can share a value have in common. '' for a name, a range, a password and the like."""
        kind = self.kind
        if kind in _OF_ANY_TYPE:
            return kind
        if kind and _SERVER.search(self.type_key):
            return kind
        return f"{self.type_key} {self.name}" if kind or _SETTING.search(" ".join(words_of(self.name))) else ""


@dataclass
class Input:
    """A declared input that is no secret."""

    name: str
    shape: Shape | None = None  # None if its declaration does not tell
    cloud_type: str = ""
    feeds: list[Slot] = field(default_factory=list)


class FittingInputs:
    """The inputs that one element can read."""

    def __init__(self, inputs: Iterable[Input]) -> None:
        self._inputs: dict[str, Input] = {}
        self._counts: dict[str, Counter[str]] = {}  # of the slots that each input feeds, by group
        self._zones: set[tuple[str, str, str, str]] = set()  # an input, an element, its type and the kind of zone
        for each in inputs:
            self._inputs[each.name], self._counts[each.name] = each, Counter()
            for slot in each.feeds:
                self.record(each.name, slot)

    def fitting(self, slot: Slot) -> str:
        """The name of the input that fits best, or ''."""
        group = slot.group
        names = [name for name, each in self._inputs.items() if self._fits(each, slot, group)] if group else []
        return max(names, key=lambda name: self._rank(name, slot, group), default="")

    def record(self, name: str, slot: Slot) -> None:
        """Notes that an input, which may be a new one, feeds a slot."""
        each = self._inputs.setdefault(name, Input(name))
        each.shape = each.shape or slot.shape
        self._counts.setdefault(name, Counter())[slot.group] += 1
        if slot.kind in _OTHER_ZONE:
            self._zones.add((name, slot.element, slot.type_key, slot.kind))

    def _fits(self, each: Input, slot: Slot, group: str) -> bool:
        kind, named, counts = slot.kind, kind_of(each.name), self._counts[each.name]
        if (each.shape or ("list" if each.name.endswith("s") else "text")) != slot.shape:
            return False
        if (each.name, slot.element, slot.type_key, _OTHER_ZONE.get(kind)) in self._zones:
            return False
        if kind == "zone" and named == "standby zone":
            return False
        if counts[group]:
            return True
        if kind == "standby zone":
            return named == kind
        if each.cloud_type:
            return each.cloud_type == slot.cloud_type and not counts["standby zone"]
        if counts or not kind or named != kind:
            return False
        if kind in _OF_ANY_TYPE:
            return True
        qualifiers = qualifiers_of(each.name)
        return _describe(qualifiers, slot) if qualifiers else group == kind  # a bare `flavor` is a server's

    def _rank(self, name: str, slot: Slot, group: str) -> tuple[bool, bool, int]:
        """Best is one that is named after the element, then one that is named after none, then the most used."""
        qualifiers = qualifiers_of(name)
        is_own = bool(qualifiers) and set(qualifiers) <= set(words_of(slot.element))
        return is_own, not qualifiers, self._counts[name][group]


def shared_names(slots: Iterable[Slot]) -> dict[Slot, str]:
    """A name for the new input of each slot that shares its value with another element, such as `zone`."""
    groups: dict[tuple[str, Shape], list[Slot]] = {}
    for slot in slots:
        groups.setdefault((slot.group, slot.shape), []).append(slot)
    names: dict[Slot, str] = {}
    for (group, shape), members in groups.items():
        if group and len({slot.element for slot in members}) > 1:
            words = [word for word in words_of(group) if word not in ("huaweicloud", "instance")]
            is_plural = shape == "list" and group in _OF_ANY_TYPE
            names |= dict.fromkeys(members, "_".join(words) + ("s" if is_plural else ""))
    return names


def _describe(qualifiers: list[str], slot: Slot) -> bool:
    """Whether words such as `db` or `web` all say which element is meant."""
    known = {_SYNONYMS.get(word, word) for word in words_of(f"{slot.element} {slot.type_key} {slot.name}")}
    return all(_SYNONYMS.get(word, word) in known for word in qualifiers)
