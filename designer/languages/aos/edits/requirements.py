"""Keeps an element's `requirements` in step with its properties. AOS wants each link written in both."""

from designer.languages.aos.blueprint import Element
from designer.languages.aos.edits.alternatives import remove_unset_alternatives
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import mirror_links
from designer.languages.aos.edits.removal import remove_requirement
from designer.model.graph import Link
from designer.text import KeyPath


def sync_links(change: Change, before: Element) -> Element:
    """Updates the requirements and the stored layout of an element that was `before`. Returns it as it now is."""
    after = change.current(before)
    if before.links.keys() == after.links.keys():
        return after
    if not before.is_policy:
        _sync_requirements(change, before, after)
        after = change.current(before)
    mirror_links(change, after)
    return after


def sync_links_at(change: Change, path: KeyPath) -> None:
    """Brings the element that contains `path` in step with that value, if there is one and it still exists."""
    before = change.blueprint.element_at(path)
    if before and change.get(before.path) is not None:
        remove_unset_alternatives(change, path)
        sync_links(change, before)


def _sync_requirements(change: Change, before: Element, after: Element) -> None:
    removed = [link for link in before.links if link.kind == "property" and link not in after.links]
    orphans = {(before.requirement_name(link), link.target) for link in removed}
    stale: list[KeyPath] = []
    for link, references in after.links.items():
        if link.kind == "dependency" and link.name != "dependency" and (link.name, link.target) in orphans:
            stale += [reference.path[:5] for reference in references]
    added = [link for link in after.links if link.kind == "property" and link not in before.links]
    for link in added:
        if change.blueprint.node(link.target) and not _has_requirement(after, link):
            _add_requirement(change, after, link, stale)
    for path in sorted(stale, reverse=True):
        remove_requirement(change, path)


def _has_requirement(element: Element, link: Link) -> bool:
    name = element.requirement_name(link)
    return any(
        reference.via == "requirement" and reference.name == link.target and name in (reference.path[4], "dependency")
        for reference in element.references
    )


def _add_requirement(change: Change, element: Element, link: Link, stale: list[KeyPath]) -> None:
    """Reuses a `stale` requirement of the same name if there is one, which keeps its comments and relationship."""
    name = element.requirement_name(link)
    reusable = next((path for path in stale if path[-1] == name), None)
    if reusable:
        stale.remove(reusable)
        change.set((*reusable, "node") if isinstance(change.get(reusable), dict) else reusable, link.target)
    else:
        change.append((*element.path, "requirements"), {name: {"node": link.target}})
