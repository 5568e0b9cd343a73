"""Alternatives: the properties that cannot be set together, such as a rule's range and its remote group."""

from functools import cache
from typing import Any

from designer.languages.aos.blueprint import call_of
from designer.languages.aos.edits.change import Change
from designer.model.schema import UNSET, ElementType
from designer.paths import RESOURCES
from designer.rules.type_rules.records import RuleKind
from designer.text import KeyPath, as_map, files
from designer.text.yaml import Source


def alternatives_to(element_type: ElementType, steps: KeyPath) -> list[str]:
    """The keys beside a property that exclude it."""
    holder = "elements", element_type.key
    if len(steps) > 1:
        parent = element_type.property_at(steps[:-1])
        holder = "datatypes", parent.datatype.key if parent and parent.datatype else ""
    groups = [group for group in _exclusive_groups().get(holder, ()) if steps[-1] in group]
    return [name for group in groups for name in group if name != steps[-1]]


def remove_unset_alternatives(change: Change, path: KeyPath) -> None:
    """Removes the alternatives to a value that are still to be filled in, now that nothing is missing."""
    element = change.blueprint.element_at(path)
    if element is None or element.type is None or len(path) < 4 or is_blank(change.get(path)):
        return
    for name in alternatives_to(element.type, path[3:]):
        if as_map(change.get(path[:-1])).get(name) == UNSET:
            change.remove((*path[:-1], name))


def has_filled_alternative(change: Change, path: KeyPath) -> bool:
    """Whether a property that excludes the one at `path` has a value."""
    element = change.blueprint.element_at(path)
    if element is None or element.type is None:
        return False
    return any(not is_blank(change.get((*path[:-1], name))) for name in alternatives_to(element.type, path[3:]))


def is_blank(value: Any) -> bool:
    """Whether a value gives nothing yet. A call does, even with a missing argument."""
    return not call_of(value) and value in (None, "", UNSET, [], {})


@cache
def _exclusive_groups() -> dict[tuple[str, str], list[list[str]]]:
    """The properties of each `at_most_one` type rule, by section and type."""
    groups: dict[tuple[str, str], list[list[str]]] = {}
    for section, entries in Source(files.read(RESOURCES / "rules.yaml")).data.items():
        for type_keys, rules in entries.items():
            found = [rule[RuleKind.AT_MOST_ONE] for rule in rules if RuleKind.AT_MOST_ONE in rule]
            for type_key in type_keys.split():
                groups.setdefault((section, type_key), []).extend(found)
    return groups
