"""Topological sorting that tolerates cycles."""

from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter


def topological_order(dependencies: dict[str, list[str]]) -> Iterator[str]:
    """The keys, each after its dependencies. Keys that are in a cycle, or that depend on one, are skipped."""
    sorter = TopologicalSorter(dependencies)
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        yield from (name for name in ready if name in dependencies)
        sorter.done(*ready)
