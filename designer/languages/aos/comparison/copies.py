"""Finds the elements that change in the same way, so that only one of each group needs to be exported."""

from collections.abc import Collection, Hashable
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.comparison.selection import shares_resources
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.text import dig, same, to_text


def copies_among(keys: Collection[str], old: Blueprint, new: Blueprint) -> dict[str, str]:
    """For each element that is a copy of an earlier one in both versions, that one's key.

    A copy may have another name, and may refer to other elements of the same kind, as long as none of that changes.
    `keys` has all the elements that may change.
    """
    originals: dict[Hashable, str] = {}
    copies = {}
    for key, second in new.elements.items():
        first = old.elements.get(key)
        if key in keys and first and not shares_resources(first) and not shares_resources(second):
            original = originals.setdefault(_signature(first, second, new, keys), key)
            if original != key:
                copies[key] = original
    return copies


def _signature(old: Element, new: Element, blueprint: Blueprint, keys: Collection[str]) -> Hashable:
    properties = []
    for name in {**new.properties, **old.properties}:
        first, second = old.properties.get(name), new.properties.get(name)
        if not same(first, second):
            properties.append((name, _frozen(first, blueprint, None), _frozen(second, blueprint, None)))
        elif name == "name" and first and isinstance(first, str):
            properties.append((name, "", ""))
        else:
            properties.append((name, _frozen(first, blueprint, keys), ""))
    return old.type_name, new.type_name, old.condition, new.condition, *properties


def _frozen(written: Any, blueprint: Blueprint, keys: Collection[str] | None) -> Hashable:
    """A written value. With `keys`, a reference to any other element tells only of its type and its number."""
    if isinstance(written, list):
        return tuple(_frozen(item, blueprint, keys) for item in written)
    if not isinstance(written, dict):
        return written if type(written) is str else (type(written).__name__, to_text(written))
    call = call_of(written)
    if keys is not None and call and call.function.reads_element and call.arguments:
        target = blueprint.node(to_text(call.arguments[0]))
        mapping = type_mappings().get(target.type_key) if target else None
        if target and mapping and not mapping.for_each and target.key not in keys:
            count = dig(target.properties, (mapping.count,))
            return call.name, target.type_key, target.condition, _frozen([count, *call.arguments[1:]], blueprint, None)
    return "map", *((name, _frozen(value, blueprint, keys)) for name, value in written.items())
