"""What differs between two readings of a blueprint, in the terms that verdicts rest on."""

from collections.abc import Iterator
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, references_in
from designer.languages.aos.checks.context import Fact, Scope

LINKS: Fact = ("links",)


def changed_facts(before: Scope, after: Scope) -> set[Fact] | None:
    """None where the change may bear on anything, as one to a map or a condition does."""
    old, new = before.blueprint, after.blueprint
    if old.prefix != new.prefix or not before.secrets.agrees_with(after.secrets):
        return None
    if not (identical(old.mappings, new.mappings) and identical(old.conditions, new.conditions)):
        return None
    inputs = {*_differing(old.inputs, new.inputs), *(before.secrets.passwords ^ after.secrets.passwords)}
    inputs |= before.secrets.inputs ^ after.secrets.inputs
    if inputs and any(use.name in inputs for use in references_in(new.conditions, ())):
        return None
    facts: set[Fact] = {("input", name) for name in inputs}
    if old.inputs is not new.inputs and list(old.inputs) != list(new.inputs):
        facts.add(("names", "input"))
    return facts | set(_of_elements(old, new))


def identical(a: Any, b: Any) -> bool:
    """Stricter than `same`: the order of keys and the quoting of `on` matter to the checks."""
    if a is b:
        return True
    if type(a) is not type(b):
        return False
    if isinstance(a, dict):
        return list(a) == list(b) and all(map(identical, a.values(), b.values()))
    return len(a) == len(b) and all(map(identical, a, b)) if isinstance(a, list) else repr(a) == repr(b)


def _differing(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    keys = () if old is new else old.keys() | new.keys()
    return [key for key in keys if key not in old or key not in new or not identical(old[key], new[key])]


def _of_elements(old: Blueprint, new: Blueprint) -> Iterator[Fact]:
    if list(old.elements) != list(new.elements):
        yield from (("names", "element"), LINKS)
        yield from (("element", key) for key in old.elements.keys() ^ new.elements.keys())
    known = old.elements.get
    for key, element in new.elements.items():
        if (earlier := known(key)) is not element and earlier:
            yield from _of_element(earlier, element)


def _of_element(old: Element, new: Element) -> Iterator[Fact]:
    if (old.path, old.type_name, old.condition) != (new.path, new.type_name, new.condition):
        yield from (("element", new.key), ("names", "element"), LINKS)
    if list(old.links.values()) != list(new.links.values()):
        yield LINKS
    yield from (("property", new.key, key) for key in _differing(old.properties, new.properties))
