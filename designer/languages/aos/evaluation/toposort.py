"""Topological sorting that tolerates cycles."""

from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from designer.languages.aos.blueprint import references_in


def topological_order(dependencies: dict[str, list[str]]) -> Iterator[str]:
    """The keys, each after its dependencies. Keys that are in a cycle, or that depend on one, are skipped."""
    sorter = TopologicalSorter(dependencies)
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        yield from (name for name in ready if name in dependencies)
        sorter.done(*ready)


def conditions_in_order(conditions: dict[str, Any]) -> Iterator[str]:
    """The names of a blueprint's conditions, each after those that it uses."""
    dependencies = {
        name: [reference.name for reference in references_in(written, ()) if reference.kind == "condition"]
        for name, written in conditions.items()
    }
    return topological_order(dependencies)
