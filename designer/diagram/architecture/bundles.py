"""Bundles: the arrows of the picture. Those that start at the same shapes run together."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from designer.diagram.architecture.sheet import LineStyle
from designer.diagram.architecture.typesetting import Line, packed
from designer.i18n import tr

OPENS, CLOSES = "+ ", "− "  # before a port, in a comparison

_ROW_WIDTH, _MAX_WIDTH, _MAX_LINES = 132, 230, 4
_MAX_LISTED = 12


@dataclass
class Label:
    """What arrives at one target."""

    ports: dict[str, set[str]] = field(default_factory=dict)  # by a caption that names the source, or by ''
    via: set[str] = field(default_factory=set)
    doubts: set[str] = field(default_factory=set)

    def lines(self, style: LineStyle) -> list[Line]:
        """The ports under their captions, those without one first, and a count of those that do not fit."""
        lines: list[Line] = []
        hidden = 0
        for caption, ports in sorted(self.ports.items()):
            texts = [f"{text} ?" if style == "uncertain" else text for text in sorted(ports, key=_by_port) if text]
            room = max(_MAX_LINES - len(lines) - bool(caption), 0)
            kinds = groupby(texts[:_MAX_LISTED], key=_sign)  # a sign might seem to be for its whole row
            rows = [row for _, alike in kinds for row in packed(alike, _ROW_WIDTH, ", ")][:room]
            if caption and room:
                lines.append(Line(f"{caption}:" if rows else caption))
            lines += [Line(", ".join(row), tone="text" if style == "traffic" else "muted") for row in rows]
            hidden += len(texts) - sum(map(len, rows))
        if hidden:
            lines.append(Line(tr("and {count} more", count=hidden)))
        return [line.within(_MAX_WIDTH) for line in lines]

    @cached_property
    def explanation(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The names of what allows it, and the lines of its tooltip."""
        lines = []
        for caption, ports in sorted(self.ports.items()):
            lines += [f"{text} {caption}".strip() for text in sorted(ports, key=_by_port)]
        lines += [tr("Uncertain: {reason}", reason=doubt) for doubt in sorted(self.doubts)]
        if self.via:
            lines.append(tr("By {names}", names=", ".join(sorted(self.via)[:_MAX_LISTED])))
        return tuple(sorted(self.via)), tuple(filter(None, lines))


class Bundles(dict[tuple[tuple[str, ...], LineStyle], dict[str, Label]]):
    """The label at each target, by the sources' keys and the style. A stub has no sources."""

    def add(
        self,
        sources: tuple[str, ...],
        target: str,
        style: LineStyle,
        text: str = "",
        via: tuple[str, ...] = (),
        caption: str = "",
        doubt: str = "",
    ) -> None:
        labels = self.setdefault((sources, style), {})
        label = labels.get(target) or labels.setdefault(target, Label())
        label.ports.setdefault(caption, set()).add(text)
        label.via.update(via)
        if doubt:
            label.doubts.add(doubt)

    def pairs(self) -> set[tuple[str, str]]:
        """The source and the target of each arrow of traffic."""
        return {
            (source, target)
            for (sources, style), labels in self.items()
            if style in ("traffic", "uncertain")
            for source in sources
            for target in labels
        }


def _sign(text: str) -> int:
    return 0 if text.startswith(OPENS) else 1 if text.startswith(CLOSES) else 2


def _by_port(text: str) -> tuple[int, int, str]:
    """Ports that open or close come first, so that a full label does not hide them."""
    number = re.search("[0-9]+", text)
    return _sign(text), int(number[0][:9]) if number else 0, text
