"""Deleting, without leaving a reference to what is gone."""

from collections.abc import Collection, Iterable

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint, EntryKind, Reference
from designer.languages.aos.blueprint.references import dotted
from designer.languages.aos.edits.access import remove_safely
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import forget_shapes
from designer.model.schema import UNSET
from designer.text import KeyPath, Refused


def delete(blueprint: Blueprint, keys: Iterable[str]) -> Blueprint:
    """A container goes with all that it holds."""
    doomed = blueprint.with_contents(keys)
    change = Change(blueprint)
    for key in doomed:
        element = blueprint.elements[key]
        change.prune(element.path, keep=0 if element.is_policy else 1)
    unlink(change, references_to(blueprint, doomed))
    forget_shapes(change, doomed)
    return change.done()


def losses(blueprint: Blueprint, keys: Iterable[str]) -> list[str]:
    """What `delete` unlinks, as `web.nics.subnetId`."""
    found = references_to(blueprint, blueprint.with_contents(keys))
    return list(dict.fromkeys(_describe(reference) for reference in found if reference.path[0] != "metadata"))


def delete_entry(blueprint: Blueprint, kind: EntryKind, name: str) -> Blueprint:
    """An input, output, map or condition. What it decides is for the user to settle, so one in use stays."""
    path = (SECTION_OF[kind], name)
    if users := [_describe(use) for use in blueprint.usages(kind, name) if use.path[:2] != path]:
        raise Refused(tr("{name} is still used by {users}.", name=name, users=", ".join(dict.fromkeys(users))))
    change = Change(blueprint)
    change.prune(path, keep=0)
    return change.done()


def unlink(change: Change, references: Iterable[Reference]) -> None:
    """Last first, so that a removed item does not shift the ones still to come."""
    for reference in sorted(references, key=_place, reverse=True):
        site = reference.site
        if reference.via == "requirement":
            drop_requirement(change, reference.path[:5])
        elif reference.via == "target":
            change.remove(site)
        elif site[0] == "metadata":
            change.prune(site, keep=2)
        elif optional := _optional_part(change, reference):
            remove_safely(change, optional)
        else:
            change.set(site, UNSET)


def drop_requirement(change: Change, path: KeyPath) -> None:
    """`path` ends in the requirement's name. Its item stays if a forgotten dash has put another requirement in it."""
    change.prune(path[:-1] if len(change.get(path[:-1])) == 1 else path, keep=2)


def _optional_part(change: Change, reference: Reference) -> KeyPath | None:
    """The largest value that holds nothing but the reference, if the element is whole without it."""
    element = change.blueprint.element_at(reference.site)
    if element is None or element.type is None or reference.site != reference.holder:
        return None
    if element.type.property_at(reference.site[3:]) is None:
        return None
    path = reference.site
    while len(path) > 4 and len(change.get(path[:-1])) == 1:
        path = path[:-1]
    spec = element.type.property_at(path[3:])
    return path if isinstance(path[-1], int) or (spec and not spec.expected) else None


def references_to(blueprint: Blueprint, doomed: Collection[str]) -> list[Reference]:
    paths = {blueprint.elements[key].path for key in doomed}
    names = [key for key in doomed if blueprint.node(key)]
    return [use for name in names for use in blueprint.usages("element", name) if use.path[:2] not in paths]


def _describe(reference: Reference) -> str:
    path = reference.path
    if reference.via == "requirement":
        return f"{path[1]}.{path[4]}"
    if path[0] in ("node_templates", "policies"):
        return f"{path[1]}.{dotted(reference.holder[3:]) or path[2]}"
    return dotted(path[:2])


def _place(reference: Reference) -> tuple[KeyPath, KeyPath]:
    return reference.site, reference.path
