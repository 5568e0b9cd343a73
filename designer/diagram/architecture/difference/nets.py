"""Merges the bundles of two versions. Each old one keeps its route, and carries the new arrows that fit on it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from designer.diagram.architecture.bundles import Bundles, Label
from designer.diagram.architecture.sheet import LineStyle


@dataclass(eq=False)
class SharedBundle:
    """A bundle of each version on one net. In each version, every source reaches every target."""

    style: LineStyle
    old_sources: tuple[str, ...] = ()
    old_labels: dict[str, Label] = field(default_factory=dict)
    new_sources: tuple[str, ...] = ()
    new_labels: dict[str, Label] = field(default_factory=dict)

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.old_sources + self.new_sources))

    @property
    def targets(self) -> list[str]:
        return list(self.old_labels | self.new_labels)

    def old_label(self, source: str | None, target: str) -> Label | None:
        return self.old_labels.get(target) if source is None or source in self.old_sources else None

    def new_label(self, source: str | None, target: str) -> Label | None:
        return self.new_labels.get(target) if source is None or source in self.new_sources else None

    def can_take(self, sources: tuple[str, ...], target: str) -> bool:
        return not self.new_labels or (self.new_sources == sources and target not in self.new_labels)

    def take(self, sources: tuple[str, ...], target: str, label: Label) -> None:
        self.new_sources, self.new_labels[target] = sources, label


def shared_bundles(old: Bundles, new: Bundles, key_of: Callable[[str], str]) -> list[SharedBundle]:
    """The old bundles in their order, and then those that the new version needs besides."""
    bundles = [
        SharedBundle(style, tuple(map(key_of, sources)), {key_of(key): label for key, label in labels.items()})
        for (sources, style), labels in old.items()
    ]
    into: dict[tuple[LineStyle, str], list[SharedBundle]] = defaultdict(list)
    for bundle in bundles:
        for target in bundle.old_labels:
            into[bundle.style, target].append(bundle)
    arrows = [(sources, style, *each) for (sources, style), labels in new.items() for each in labels.items()]
    for fits in _are_same, _overlap:
        left = []
        for sources, style, target, label in arrows:
            free = (each for each in into[style, target] if each.can_take(sources, target))
            if found := next((each for each in free if fits(each.old_sources, sources)), None):
                found.take(sources, target, label)
            else:
                left.append((sources, style, target, label))
        arrows = left
    carriers = {(each.new_sources if each.new_labels else each.old_sources, each.style): each for each in bundles}
    for sources, style, target, label in arrows:
        if (sources, style) not in carriers:
            carriers[sources, style] = SharedBundle(style)
            bundles.append(carriers[sources, style])
        carriers[sources, style].take(sources, target, label)
    return bundles


def _are_same(old: tuple[str, ...], new: tuple[str, ...]) -> bool:
    return set(old) == set(new)


def _overlap(old: tuple[str, ...], new: tuple[str, ...]) -> bool:
    return not set(old).isdisjoint(new)
