"""Paints how far a deployment is with each shape, in either view. Each state has a glyph of its own."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from designer.i18n import tr, translatable
from designer.model.submission import Owner
from designer.ui.icons import draw_icon
from designer.ui.theme import Colours

_SIDE, _MIN_SIDE = 24, 16  # in the scene, and in pixels


class State(IntEnum):
    """What has become of a resource, the worst last."""

    DONE = 0
    ROLLED_BACK = 1
    WAITING = 2
    IN_PROGRESS = 3
    FAILED = 4

    @property
    def title(self) -> str:
        return tr(_LOOKS[self][0])

    @property
    def glyph(self) -> str:
        return _LOOKS[self][1]

    def colour(self, theme: Colours) -> str:
        return (theme.green, theme.warning, theme.muted, theme.blue, theme.error)[self]


_LOOKS = {
    State.DONE: (translatable("Deployment: done"), "check-bold"),
    State.ROLLED_BACK: (translatable("Deployment: rolled back"), "undo-variant"),
    State.WAITING: (translatable("Deployment: not done"), "clock-outline"),
    State.IN_PROGRESS: (translatable("Deployment: in progress"), "sync"),
    State.FAILED: (translatable("Deployment: failed"), "exclamation-thick"),
}


class RunMarks:
    """The states at one moment. A shape that stands for several resources has the worst of theirs."""

    def __init__(self, states: Mapping[Owner, State]) -> None:
        self._by_key: dict[str, State] = {}
        self._by_name: dict[str, State] = {}
        for owner, state in states.items():
            self._by_key[owner.key] = max(state, self._by_key.get(owner.key, state))
            self._by_name[owner.name] = max(state, self._by_name.get(owner.name, state))

    def of_elements(self, keys: Iterable[str]) -> State | None:
        return max(_found(self._by_key, keys), default=None)

    def of_resources(self, names: Iterable[str]) -> State | None:
        return max(_found(self._by_name, names), default=None)

    def paint(
        self, painter: QPainter, area: QRectF, states: Iterable[tuple[QPointF, State | None]], theme: Colours
    ) -> None:
        """A disc with a glyph at each point. The worst are on top."""
        usual = max(_SIDE, _MIN_SIDE / painter.worldTransform().m11())
        near = area.adjusted(-usual, -usual, usual, usual)
        shown = [(state, centre) for centre, state in states if state is not None and near.contains(centre)]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for state, centre in sorted(shown, key=itemgetter(0)):
            side = 1.3 * usual if state is State.FAILED else usual
            disc, inset = QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), side / 6
            fill, ink = state.colour(theme), theme.background
            if state is State.WAITING:
                fill, ink, inset = ink, fill, side / 24
            painter.setPen(QPen(QColor(theme.background), side / 12))
            painter.setBrush(QColor(fill))
            painter.drawEllipse(disc)
            draw_icon(painter, state.glyph, disc.adjusted(inset, inset, -inset, -inset), ink)
        painter.restore()


def _found(states: Mapping[str, State], keys: Iterable[str]) -> Iterator[State]:
    return (states[key] for key in keys if key in states)
