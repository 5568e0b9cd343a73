"""Cached pens and colours for the canvas."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from designer.model.graph import LinkKind
from designer.ui.theme import Colours

LINES_Z = 500  # over the containers, under the tiles


@cache
def pen(colour: str, width: float, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return result


@cache
def tint(theme: Colours, colour: str, strength: float) -> QColor:
    return theme.tint(colour, strength)


def link_colour(theme: Colours, kind: LinkKind) -> str:
    return {"property": theme.blue, "dependency": theme.green, "policy": theme.orange}[kind]
