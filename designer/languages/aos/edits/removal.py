"""Deleting entries together with the references to them."""

from collections.abc import Collection, Iterable

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint, EntryKind, Reference
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.edits.access import remove_safely
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import remove_shapes
from designer.model.schema import UNSET
from designer.text import KeyPath, Refused


def delete(blueprint: Blueprint, keys: Iterable[str]) -> Blueprint:
    """Deletes elements with their contents, and unlinks what refers to them."""
    deleted = blueprint.with_contents(keys)
    change = Change(blueprint)
    with gc_paused():
        for key in deleted:
            element = blueprint.elements[key]
            change.prune(element.path, keep=0 if element.is_policy else 1)
        unlink(change, references_to(blueprint, deleted))
        remove_shapes(change, deleted)
        return change.done()


def broken_links(blueprint: Blueprint, keys: Iterable[str]) -> list[str]:
    """Labels of the links that `delete` removes from other entries, such as `web.nics.subnetId`."""
    found = references_to(blueprint, blueprint.with_contents(keys))
    return list(dict.fromkeys(_describe(reference) for reference in found if reference.path[0] != "metadata"))


def delete_entry(blueprint: Blueprint, kind: EntryKind, name: str) -> Blueprint:
    """Deletes an input, output, map or condition. Refuses one in use, since only the user can replace it."""
    path = (SECTION_OF[kind], name)
    users = [_describe(use) for use in blueprint.usages(kind, name) if use.path[:2] != path]
    if users:
        raise Refused(tr("{name} is still used by {users}.", name=name, users=", ".join(dict.fromkeys(users))))
    change = Change(blueprint)
    change.prune(path, keep=0)
    return change.done()


def unlink(change: Change, references: Iterable[Reference]) -> None:
    """Removes references, or sets them to `unset`. The last goes first, so that list indexes stay valid."""
    for reference in sorted(references, key=lambda use: (use.site, use.path), reverse=True):
        site = reference.site
        if reference.via == "requirement":
            remove_requirement(change, reference.path[:5])
        elif reference.via == "target":
            change.remove(site)
        elif site[0] == "metadata":
            change.prune(site, keep=2)
        elif optional := _optional_part(change, reference):
            remove_safely(change, optional)
        else:
            change.set(site, UNSET)


def remove_requirement(change: Change, path: KeyPath) -> None:
    """Removes the requirement whose name ends `path`. Its item stays if a missing dash put another one in it."""
    change.prune(path[:-1] if len(change.get(path[:-1])) == 1 else path, keep=2)


def _optional_part(change: Change, reference: Reference) -> KeyPath | None:
    """The path of the largest value that holds only the reference, if that value is optional."""
    element = change.blueprint.element_at(reference.site)
    if element is None or element.type is None or reference.site != reference.holder:
        return None
    if element.type.property_at(reference.site[3:]) is None:
        return None
    path = reference.site
    while len(path) > 4 and len(change.get(path[:-1])) == 1:
        path = path[:-1]
    schema = element.type.property_at(path[3:])
    return path if isinstance(path[-1], int) or (schema and not schema.expected) else None


def references_to(blueprint: Blueprint, deleted: Collection[str]) -> list[Reference]:
    """The references to the `deleted` elements from all other entries."""
    paths = {blueprint.elements[key].path for key in deleted}
    names = [key for key in deleted if blueprint.node(key)]
    return [use for name in names for use in blueprint.usages("element", name) if use.path[:2] not in paths]


def _describe(reference: Reference) -> str:
    """A label for the place of a reference, such as `web.nics.subnetId` or `outputs.address`."""
    path = reference.path
    if reference.via == "requirement":
        return f"{path[1]}.{path[4]}"
    if path[0] not in ("node_templates", "policies"):
        return label_of(path[:2], with_indexes=False)
    is_in_property = any(isinstance(step, str) for step in reference.holder[3:])
    return label_of(reference.holder, with_indexes=False) if is_in_property else f"{path[1]}.{path[2]}"
