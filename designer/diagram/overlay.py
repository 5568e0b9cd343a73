"""An overlay: what a difference adds to a drawing, which itself stays as it is."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from designer.diagram.diagram import Diagram, Node
from designer.diagram.difference import Difference
from designer.diagram.drawing import Drawing
from designer.diagram.ghosts import GhostPlacer
from designer.diagram.marks import Mark
from designer.layout import Box, Boxes, Edge
from designer.model.graph import Link

_REMOVED = "removed"  # the name of an edge that no longer exists


class Overlay(NamedTuple):
    """The marks of the visible shapes, with the ghosts and the lines that come and go."""

    marks: Mapping[str, Mark]  # of the ghosts too
    hidden: Mapping[str, Sequence[str]]  # the marked elements in each folded container
    ghosts: dict[str, Node]
    boxes: Boxes  # of the ghosts
    added_edges: Set[Edge]
    removed_edges: Mapping[Edge, Link]


def overlay_of(difference: Difference, drawing: Drawing, places: Mapping[str, Box], placer: GhostPlacer) -> Overlay:
    """The overlay for a drawing, which may be an edit ahead of the difference. `places` is as for the placer."""
    nodes, visible = drawing.diagram.nodes, drawing.visible.nodes
    ghosts = {key: _at_home(node, difference, nodes) for key, node in difference.ghosts.items() if key not in nodes}
    marks, hidden = {}, dict[str, list[str]]()
    for key, mark in difference.marks.items():
        if key not in (ghosts if key in difference.ghosts else nodes):
            continue
        if fold := _outermost_fold(key, ghosts, drawing):
            hidden.setdefault(fold, []).append(key)
        else:
            marks[key] = mark
    ghosts = {key: node for key, node in ghosts.items() if key in marks}
    links = [link for link in difference.removed_links if all(end in visible or end in ghosts for end in link[:2])]
    placed, boxes = ghosts, Boxes()
    if ghosts:
        known = {**drawing.layout.absent, **places}  # the layout file may still have the entry of a removed element
        placed, boxes = placer.place(ghosts, drawing, known, _neighbours(links, visible))
    # A ghost that has found no room in its container keeps a line to it.
    links += [Link(key, node.parent, "property", "") for key, node in ghosts.items() if node.parent]
    removed: dict[Edge, Link] = {}
    for link in links:
        around = _ancestors(link.source, placed, drawing.diagram)
        if link.source != link.target and link.target not in around:
            removed.setdefault(Edge(link.source, link.target, _REMOVED), link)
    added = {
        edge
        for edge, link in drawing.visible.edges.items()
        if link in difference.added_links and edge[:2] == link[:2]  # not one that stands for several
    }
    return Overlay(dict.fromkeys(hidden, Mark.INSIDE) | marks, hidden, placed, boxes, added, removed)


def _at_home(ghost: Node, difference: Difference, nodes: Mapping[str, Node]) -> Node:
    """A ghost in a container that can hold it. Its old one may have become a tile, or gone in a later edit."""
    if ghost.parent is not None and ghost.parent in nodes:
        home = nodes[ghost.parent]
        return ghost if home.is_container else ghost._replace(parent=home.parent)
    return ghost if ghost.parent in difference.ghosts else ghost._replace(parent=None)


def _ancestors(key: str, ghosts: Mapping[str, Node], diagram: Diagram) -> list[str]:
    found = []
    while (parent := (ghosts.get(key) or diagram.nodes[key]).parent) is not None:
        found.append(parent)
        key = parent
    return found


def _outermost_fold(key: str, ghosts: Mapping[str, Node], drawing: Drawing) -> str | None:
    if not drawing.folded:
        return None
    return next((each for each in reversed(_ancestors(key, ghosts, drawing.diagram)) if each in drawing.folded), None)


def _neighbours(links: list[Link], visible: Mapping[str, Node]) -> dict[str, str]:
    """For each ghost that had a line to a shape that stays, one such shape."""
    pairs = [pair for link in links for pair in ((link.source, link.target), (link.target, link.source))]
    return {ghost: other for ghost, other in pairs if other in visible and ghost not in visible}
