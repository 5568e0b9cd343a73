"""Setting and removing values. AOS writes a link twice, so an element's requirements follow its properties."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint, Element, EntryKind
from designer.languages.aos.edits.access import remove_safely
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import mirror_links
from designer.languages.aos.edits.naming import check_name
from designer.languages.aos.edits.removal import drop_requirement
from designer.model.graph import Link
from designer.text import KeyPath, Refused, as_map


def set_value(blueprint: Blueprint, path: KeyPath, value: Any) -> Blueprint:
    change = Change(blueprint)
    change.set(path, value)
    return finish(change, path)


def remove_value(blueprint: Blueprint, path: KeyPath) -> Blueprint:
    change = Change(blueprint)
    remove_safely(change, path)
    return finish(change, path)


def rename_key(blueprint: Blueprint, path: KeyPath, name: str) -> Blueprint:
    """For a key that nothing refers to."""
    change = Change(blueprint)
    if path[-1] not in as_map(change.get(path[:-1])):
        raise Refused(tr("The blueprint has nothing of that kind named {name}.", name=path[-1]))
    if name != path[-1] and name in as_map(change.get(path[:-1])):
        raise Refused(tr("The name {name} is taken.", name=name))
    change.rename(path, name)
    return finish(change, path)


def add_entry(blueprint: Blueprint, kind: EntryKind, name: str, value: Any) -> Blueprint:
    """A new input, output, map or condition."""
    check_name(blueprint, kind, name)
    return set_value(blueprint, (SECTION_OF[kind], name), value)


def finish(change: Change, path: KeyPath) -> Blueprint:
    """Ends a change made at `path`, first bringing that element's requirements and stored lines into step."""
    before = change.blueprint.element_at(path)
    if before and (written := change.get(before.path)) is not None:
        after = Element(before.key, before.path, written)
        if before.links.keys() != after.links.keys():
            if not before.is_policy:
                _follow_properties(change, before, after)
            mirror_links(change, Element(before.key, before.path, change.get(before.path)))
    return change.done()


def _follow_properties(change: Change, before: Element, after: Element) -> None:
    gone = [link for link in before.links if link.kind == "property" and link not in after.links]
    orphans = {(before.requirement_name(link), link.target) for link in gone}
    stale = [
        reference.path[:5]
        for link, references in after.links.items()
        if link.kind == "dependency" and link.name != "dependency" and (link.name, link.target) in orphans
        for reference in references
    ]
    new = [link for link in after.links if link.kind == "property" and link not in before.links]
    for link in new:
        if change.blueprint.node(link.target) and not _is_required(after, link):
            _require(change, after, link, stale)
    for path in sorted(stale, reverse=True):
        drop_requirement(change, path)


def _is_required(element: Element, link: Link) -> bool:
    name = element.requirement_name(link)
    return any(
        reference.via == "requirement" and reference.name == link.target and name in (reference.path[4], "dependency")
        for reference in element.references
    )


def _require(change: Change, element: Element, link: Link, stale: list[KeyPath]) -> None:
    """Re-aims a stale entry of the same name if there is one, which keeps its comments and its relationship."""
    name = element.requirement_name(link)
    reusable = next((path for path in stale if path[-1] == name), None)
    if reusable:
        stale.remove(reusable)
        change.set((*reusable, "node") if isinstance(change.get(reusable), dict) else reusable, link.target)
    else:
        change.append((*element.path, "requirements"), {name: {"node": link.target}})
