"""Which container a shape lands in."""

from collections.abc import Container

from PySide6.QtCore import QPointF

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits import can_hold
from designer.model.schema import ElementType
from designer.ui.canvas.scene import Scene


def containers_at(scene: Scene, point: QPointF, carried: Container[str] = ()) -> list[str]:
    """Innermost first."""
    return [item.key for item in scene.shapes_at(point) if item.title_width and item.key not in carried]


def home_among(
    containers: list[str], blueprint: Blueprint, kind: ElementType | None, now: str | None = None
) -> str | None:
    """The innermost that can hold that type, or that holds it `now`."""
    inside = kind.inside if kind else {}
    return next((key for key in containers if key == now or blueprint.elements[key].type_key in inside), None)


def foreign_frame(containers: list[str], blueprint: Blueprint, key: str) -> str | None:
    """The innermost of `containers`, if it cannot hold the element and is not one that the element is leaving."""
    if not containers or containers[0] in blueprint.ancestors(key):
        return None
    return None if can_hold(blueprint.elements[containers[0]], blueprint.elements[key]) else containers[0]
