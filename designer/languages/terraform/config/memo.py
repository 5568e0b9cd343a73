"""Results by item, which the next revision keeps for the items that an edit does not affect."""

from collections.abc import Callable, Collection, Iterable
from itertools import chain
from typing import Any, TypeVar

Result = TypeVar("Result")


class Memo:
    """Named tables of results, by the key of an item.

    A result may depend on its item and on what that refers to, directly or not; `changes` has the details. It must
    hold neither offsets in a file nor an Item, a ModuleNode or a Scope, which belong to one revision.
    """

    def __init__(self) -> None:
        self._tables: dict[str, tuple[object, dict[str, Any]]] = {}

    def table(self, name: str, version: object = None) -> dict[str, Any]:
        """The results so far. `version` is whatever else they depend on: those of another version are dropped."""
        if name not in self._tables or self._tables[name][0] != version:
            self._tables[name] = version, {}
        return self._tables[name][1]

    def results(
        self, name: str, keys: Collection[str], compute: Callable[[str], Result], version: object = None
    ) -> list[Result]:
        """The result for each key, in order. Only those that the table lacks are computed."""
        table = self.table(name, version)
        return [table[key] if key in table else table.setdefault(key, compute(key)) for key in keys]

    def collect(self, name: str, keys: Collection[str], find: Callable[[str], Iterable[Result]]) -> list[Result]:
        """All that `find` yields for the keys, in order."""
        table = self.table(name)
        found = [table[key] if key in table else table.setdefault(key, tuple(find(key))) for key in keys]
        return list(chain.from_iterable(filter(None, found)))

    def result(self, name: str, version: object, compute: Callable[[], Result]) -> Result:
        """One result for all items, which depends on `version` alone."""
        return self.results(name, [""], lambda _: compute(), version)[0]

    def clear(self) -> None:
        self._tables = {}

    def inherit(self, previous: "Memo", stale: Collection[str]) -> None:
        """Takes the results of an earlier revision in place of its own, except those of the `stale` keys."""
        tables = previous._tables.copy()  # another thread may add to it
        self._tables = {name: (version, without(table, stale)) for name, (version, table) in tables.items()}


def without(table: dict[str, Result], keys: Iterable[str]) -> dict[str, Result]:
    """A copy of a table that lacks some keys."""
    copy = table.copy()
    for key in keys:
        copy.pop(key, None)
    return copy
