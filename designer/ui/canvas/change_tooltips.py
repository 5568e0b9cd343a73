"""The lines of a tooltip that say what a change does to a shape or a line."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from designer.diagram.marks import Mark
from designer.i18n import tr
from designer.model.changes import Action, Change
from designer.model.graph import Link
from designer.review.changes import wording
from designer.review.changes.records import Review
from designer.ui.canvas.scene_changes import SceneChanges

_MAX_LINES = 12
_MAX_VALUE = 40  # characters


def shape_lines(changes: SceneChanges, review: Review, key: str) -> list[str]:
    """What a shape loses, what happens to each of its instances, and what changes inside it. Empty without a mark."""
    difference, mark = changes.difference, changes.overlay.marks.get(key)
    if mark is None:
        return []
    own = difference.changes.get(key, ())
    inside = [each for each in changes.overlay.hidden.get(key) or difference.inside(key) if each in difference.changes]
    names = {change.name for each in (key, *inside) for change in difference.changes.get(each, ())}
    lines = [loss.message for loss in review.losses if loss.change.name in names]
    if not own and mark is not Mark.INSIDE:
        lines.append(mark.title)
    for change in own:
        lines += change_lines(change, with_details=len(own) <= 2)
    if inside:
        lines.append(Mark.INSIDE.title)
    for each in sorted(inside, key=difference.marks.__getitem__, reverse=True):
        lines += [f"  {_heading(change)}" for change in difference.changes[each]]
    return shortened(lines)


def ghost_lines(changes: SceneChanges, review: Review, point: QPointF, distance: float) -> list[str]:
    """The whole tooltip of the ghost or the removed line at a point, if there is one."""
    ghost, edge = changes.ghost_at(point), changes.removed_edge_at(point, distance)
    if edge and (ghost is None or ghost.node.is_container):
        return [link_title(changes.overlay.removed_edges[edge]), Mark.REMOVED.title]
    if ghost is None:
        return []
    return [ghost.node.label, ghost.node.type_name, ghost.node.subtitle, *shape_lines(changes, review, ghost.key)]


def link_lines(changes: SceneChanges, link: Link) -> list[str]:
    return [Mark.ADDED.title] if link in changes.difference.added_links else []


def link_title(link: Link) -> str:
    return f"{link.source}.{link.name} → {link.target}" if link.name else f"{link.source} → {link.target}"


def _heading(change: Change) -> str:
    return f"{wording.action_word(change)}: {wording.change_name(change)}"


def change_lines(change: Change, with_details: bool) -> list[str]:
    details = []
    if with_details and change.action not in (Action.CREATE, Action.DELETE):
        for each in sorted(change.properties, key=lambda each: not each.forces_replacement):
            remark = wording.property_remark(each, change.certainty)
            details.append(wording.with_remark(f"{each.name}: {wording.values_text(each, _MAX_VALUE)}", remark))
    if with_details:
        details += change.notes
    return [_heading(change), *(f"  {line}" for line in details)]


def shortened(lines: Sequence[str]) -> list[str]:
    if len(lines) <= _MAX_LINES + 1:
        return list(lines)
    return [*lines[:_MAX_LINES], tr("The Changes panel has the rest.")]
