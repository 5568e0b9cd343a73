"""Edits of a value in many elements. Unlike a loop of single edits, they are linear."""

from collections.abc import Sequence

from designer.gc_pause import gc_paused
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits.access import remove_safely
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.requirements import sync_links_at
from designer.languages.aos.edits.values import remove_value, set_value
from designer.model.findings import Edit
from designer.text import KeyPath, same
from designer.text.yaml import unstyled


def copy_value(blueprint: Blueprint, source: KeyPath, targets: Sequence[KeyPath]) -> Blueprint:
    """Gives each target the value at `source`, or removes it if there is none."""
    change = Change(blueprint)
    is_set, value = change.has(source), change.get(source)
    with gc_paused():
        for path in targets:
            if is_set and not (change.has(path) and same(change.get(path), value)):
                change.set(path, unstyled(value))
            elif not is_set and change.has(path):
                remove_safely(change, path)
            sync_links_at(change, path)
        return change.done()


def apply_all(blueprint: Blueprint, edits: Sequence[Edit]) -> Blueprint:
    """Applies edits that are each about another element."""
    if not all(edit.function in (set_value, remove_value) for edit in edits):
        for edit in edits:
            blueprint = edit.apply(blueprint)
        return blueprint
    change = Change(blueprint)
    with gc_paused():
        for edit in edits:
            path, *value = edit.arguments
            if edit.function is set_value:
                change.set(path, unstyled(value[0]))
            else:
                remove_safely(change, path)
            sync_links_at(change, path)
        return change.done()
