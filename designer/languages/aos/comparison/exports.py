"""Compares the exports of some elements, and tells which elements and properties each change comes from."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from designer.languages.aos.blueprint.functions import COND_IF
from designer.languages.aos.comparison.differences import Side
from designer.languages.aos.to_terraform.mappings.narrowing import Narrowed
from designer.languages.aos.to_terraform.verbatim import verbatim_export
from designer.model.changes import Action, Change, PropertyChange
from designer.model.protocols import Language, Version
from designer.text import KeyPath
from designer.text.hcl.identifiers import identifier

Names = tuple[str, ...]  # an element's key and the names of a property, without list indexes

_INDEX = re.compile(r"\[[0-9*]+\]")


class ChangedArgument(NamedTuple):
    """An argument that differs between the exports."""

    change: PropertyChange
    sources: list[Names]  # the properties that it is made of
    cause: str  # as in `change`, but the key of that instance's element


class Outcome(NamedTuple):
    """What happens to one of the Terraform instances of an element."""

    change: Change
    is_main: bool
    arguments: list[ChangedArgument]


class Exports:
    """The comparison of two exports. `new_keys` has the new key of each element that is renamed."""

    def __init__(
        self, old: Side, new: Side, parts: Mapping[str, Narrowed | None], new_keys: dict[str, str], terraform: Language
    ) -> None:
        self._new_keys = new_keys
        self._old, self._new = (verbatim_export(side.blueprint, side.given, parts) for side in (old, new))
        first = terraform.read({"main.tf": self._old.text})
        second = terraform.read({"main.tf": self._new.text}, first)
        self.outcomes: dict[str, list[Outcome]] = {}  # by the element's key, which is the new one if there is any
        self._changes = {each.name: each for each in terraform.compare(Version(first), Version(second)).changes}
        for change in self._changes.values():
            block = (self._old if change.action is Action.DELETE else self._new).resources[change.key]
            outcome = Outcome(change, bool(block.origin), self._arguments_of(change))
            self.outcomes.setdefault(self._key(block.owner), []).append(outcome)
        self._omitted: dict[str, list[Names]] = {}
        for side in old, new:  # no policy is exported
            self._omitted |= {self._key(key): [(self._key(key),)] for key in parts if _is_policy(side, key)}
        for path in (*self._old.omitted, *self._new.omitted):
            if path[0] == "node_templates" and len(path) > 1:
                self._omitted.setdefault(self._key(str(path[1])), []).append(self._names(path))

    def add_copy(self, key: str, original: str) -> None:
        """Gives an element that is not exported the results of one that changes in the same way."""

        def renamed(names: Names) -> Names:
            return (key, *names[1:]) if names[0] == original else names

        self._omitted[key] = list(map(renamed, self._omitted.get(original, ())))
        labels = f".{identifier(original)}", f".{identifier(key)}"
        for change, is_main, arguments in self.outcomes.get(original, ()):
            copied = [
                ChangedArgument(each, list(map(renamed, sources)), key if cause == original else cause)
                for each, sources, cause in arguments
            ]
            outcome = Outcome(change._replace(name=change.name.replace(*labels, 1)), is_main, copied)
            self.outcomes.setdefault(key, []).append(outcome)

    def omits(self, names: Names) -> bool:
        """Whether either export lacks a property, or a part of it."""
        return any(overlap(names, omitted) for omitted in self._omitted.get(names[0], ()))

    def _arguments_of(self, change: Change) -> list[ChangedArgument]:
        if change.action in (Action.CREATE, Action.DELETE):
            return []
        blocks = self._new.resources[change.key], self._old.resources[change.old_key]
        sources = [source for block in blocks for source in block.all_sources()]

        @cache  # the blocks of one name, such as an ACL's rules, share a list
        def properties_in(argument: str) -> list[Names]:
            paths = [path for names, path in sources if overlap(names, tuple(argument.split(".")))]
            paths += (path for block in blocks for path in block.switches.get(argument, ()))
            return [names for names in dict.fromkeys(map(self._names, paths)) if names[1:]]

        found = []
        for each in change.properties:
            properties = properties_in(_INDEX.sub("", each.name))
            cause = self._new.resources[self._changes[each.cause].key].owner if each.cause else ""
            if cause == blocks[0].owner and blocks[0].origin:  # it follows one of its extra resources
                inner = self._arguments_of(self._changes[each.cause])
                properties = [names for other in inner if other.change.forces_replacement for names in other.sources]
            found.append(ChangedArgument(each, properties, cause))
        return found

    def _names(self, path: KeyPath) -> Names:
        return self._key(str(path[1])), *names_in(path[3:] if "properties" in path[2:3] else path[2:])

    def _key(self, key: str) -> str:
        return self._new_keys.get(key, key)


def _is_policy(side: Side, key: str) -> bool:
    return key in side.blueprint.elements and side.blueprint.elements[key].is_policy


def names_in(steps: KeyPath) -> Names:
    return tuple(step for step in steps if isinstance(step, str) and step not in (COND_IF, ""))


def overlap(first: Names, second: Names) -> bool:
    """Whether one lies in the other."""
    return first[: len(second)] == second[: len(first)]
