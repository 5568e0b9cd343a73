"""Where the text of each part of a review is."""

from typing import NamedTuple

from designer.model.changes import Action, Change, PropertyChange
from designer.model.findings import Finding
from designer.review.changes.records import Review
from designer.text import KeyPath
from designer.topology.connections import Connection


class Place(NamedTuple):
    """An entry of the document, or of the baseline."""

    path: KeyPath
    is_old: bool = False


def of_change(review: Review, change: Change) -> Place | None:
    """The property that forces a replacement, or else the first that differs, or else the element."""
    if change.properties and change.action not in (Action.CREATE, Action.DELETE):
        forcing = (each for each in change.properties if each.forces_replacement)
        return of_property(change, next(forcing, change.properties[0]))
    # The old version may be an export, which has other keys.
    return _of_element(review, change.key, change.action is Action.DELETE) or _of_element(review, change.key, False)


def of_property(change: Change, each: PropertyChange) -> Place | None:
    """A plan may name what neither version has."""
    return Place(each.path, is_old=change.action is Action.DELETE) if each.path else None


def of_connection(review: Review, connection: Connection, is_opened: bool) -> Place | None:
    """What has changed among the resources that allow it and its ends, or else the first of those."""
    names = *connection.via, connection.gateway, connection.target, connection.source
    changes = {each.name if is_opened else each.old_name or each.name: each for each in review.comparison.changes}
    for name in names:
        if name in changes:
            return of_change(review, changes[name])
    resources = review.new.deployment.resources
    return next((_of_element(review, resources[name].key, False) for name in names if name in resources), None)


def of_finding(review: Review, finding: Finding, is_new: bool) -> Place:
    """One that is gone leads to where it was, in the document if that still has the entry."""
    path = finding.path if is_new else review.new.model.follow_path(finding.path, review.old.model)
    return Place(finding.path, is_old=True) if path is None else Place(path)


def _of_element(review: Review, key: str, is_old: bool) -> Place | None:
    element = (review.old if is_old else review.new).model.graph.elements.get(key)
    return Place(element.path, is_old) if element else None
