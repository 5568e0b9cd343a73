"""Setting and removing values. An element's requirements follow the links in its properties."""

from collections.abc import Mapping
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint, EntryKind
from designer.languages.aos.edits.access import remove_safely
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.renaming import check_name
from designer.languages.aos.edits.requirements import sync_links_at
from designer.text import KeyPath, Refused, as_map


def set_value(blueprint: Blueprint, path: KeyPath, value: Any) -> Blueprint:
    """Sets the value at `path`, creating its parents."""
    change = Change(blueprint)
    change.set(path, value)
    sync_links_at(change, path)
    return change.done()


def replace_texts(blueprint: Blueprint, replacements: Mapping[KeyPath, Mapping[str, str]]) -> Blueprint:
    change = Change(blueprint)
    for path, texts in replacements.items():
        change.set(path, texts[change.get(path)])
    return change.done()


def remove_value(blueprint: Blueprint, path: KeyPath) -> Blueprint:
    """Removes the value at `path`. One that restricts access becomes `unset` instead."""
    change = Change(blueprint)
    remove_safely(change, path)
    sync_links_at(change, path)
    return change.done()


def rename_key(blueprint: Blueprint, path: KeyPath, name: str) -> Blueprint:
    """Renames a key that nothing refers to."""
    change = Change(blueprint)
    siblings = as_map(change.get(path[:-1]))
    if path[-1] not in siblings:
        raise Refused(tr("{name} does not exist.", name=path[-1]))
    if name != path[-1] and name in siblings:
        raise Refused(tr("The name {name} is taken.", name=name))
    change.rename(path, name)
    sync_links_at(change, path)
    return change.done()


def add_entry(blueprint: Blueprint, kind: EntryKind, name: str, value: Any) -> Blueprint:
    """Adds an input, an output, a map or a condition."""
    check_name(blueprint, kind, name)
    return set_value(blueprint, (SECTION_OF[kind], name), value)
