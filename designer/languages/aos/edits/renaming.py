"""Renaming an entry together with every reference to it."""

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint, EntryKind, is_pseudo_input
from designer.languages.aos.edits.change import Change
from designer.model.schema import UNSET
from designer.text import Refused
from designer.text.yaml.tree import MERGE_KEY


def rename(blueprint: Blueprint, kind: EntryKind, old: str, new: str) -> Blueprint:
    """Renames an entry and its references. With the kind `element`, `old` may also be a policy's key."""
    if kind == "element" and old in blueprint.elements and blueprint.elements[old].is_policy:
        kind, old = "policy", blueprint.elements[old].name
    if old not in blueprint.section(kind):
        raise Refused(tr("{name} does not exist.", name=old))
    if new == old:
        return blueprint
    check_name(blueprint, kind, new)
    change = Change(blueprint)
    rename_entries(change, kind, {old: new})
    return change.done()


def rename_entries(change: Change, kind: EntryKind, names: dict[str, str]) -> None:
    """Renames entries of one kind. The references go first, because their paths hold the old names."""
    for old, new in names.items():
        for reference in change.blueprint.usages(kind, old):
            change.set(reference.path, new)
    if names:
        change.rename_keys((SECTION_OF[kind],), names)


def check_name(blueprint: Blueprint, kind: EntryKind, name: str) -> None:
    """Raises Refused if a new or renamed entry cannot have that name."""
    if not name or name != name.strip() or not name.isprintable():
        raise Refused(tr("A name must be one line of text, with no leading or trailing space."))
    taken = blueprint.elements if kind in ("element", "policy") else blueprint.section(kind)
    if name in taken or name in (UNSET, MERGE_KEY) or (kind == "input" and is_pseudo_input(name)):
        raise Refused(tr("The name {name} is taken.", name=name))
