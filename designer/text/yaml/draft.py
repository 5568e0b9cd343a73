"""Path operations on data. The original is never touched, and what is not changed is shared with it."""

from collections.abc import Callable, Sequence
from typing import Any

from designer.text.values import KeyPath, as_list, dig


class EditedMap(dict[str, Any]):
    def __init__(self, base: dict[str, Any]) -> None:
        super().__init__(base)
        self.base = base
        self.renamed: dict[str, str] = {}  # new key to old


class EditedList(list[Any]):
    def __init__(self, base: list[Any]) -> None:
        super().__init__(base)
        self.base = base
        self.origins: list[int | None] = list(range(len(base)))


class Draft:
    """`key_order` gives the customary order of the keys of the map at a path; other keys go last."""

    def __init__(self, data: Any, key_order: Callable[[KeyPath], Sequence[str]] = lambda _: ()) -> None:
        self.data = data
        self._key_order = key_order

    def get(self, path: KeyPath, missing: Any = None) -> Any:
        return dig(self.data, path, missing)

    def set(self, path: KeyPath, value: Any) -> None:
        """Makes the maps and lists that lead to `path`. An index past the end appends."""
        self._put(self._open(path[:-1], path[-1]), path, value)

    def append(self, path: KeyPath, value: Any) -> None:
        self.set((*path, len(as_list(self.get(path)))), value)

    def insert(self, path: KeyPath, value: Any, position: int) -> None:
        """Adds the key or the item at `path`, as the entry number `position` of its map or list."""
        holder = self._open(path[:-1], path[-1])
        if isinstance(holder, EditedList):
            holder.insert(position, value)
            holder.origins.insert(position, None)
        else:
            pairs = list(holder.items())
            _refill(holder, [*pairs[:position], (str(path[-1]), value), *pairs[position:]])

    def remove(self, path: KeyPath) -> None:
        if self.get(path, self) is self:
            return
        holder = self._open(path[:-1], path[-1])
        del holder[path[-1]]
        if isinstance(holder, EditedList):
            del holder.origins[int(path[-1])]
        else:
            holder.renamed.pop(path[-1], None)

    def rename(self, path: KeyPath, name: str) -> None:
        self.rename_keys(path[:-1], {str(path[-1]): name})

    def rename_keys(self, path: KeyPath, names: dict[str, str]) -> None:
        """Gives keys of the map at `path` their new `names`, all at once."""
        holder = self._open(path, "")
        holder.renamed |= {new: holder.renamed.pop(old, old) for old, new in names.items()}
        _refill(holder, [(names.get(key, key), value) for key, value in holder.items()])

    def _open(self, path: KeyPath, step: str | int) -> Any:
        """The collection at `path` as our own copy, of the kind that `step` goes into."""
        steps = (*path, step)
        holder = self.data = _editable(self.data, steps[0])
        for depth in range(len(path)):
            child = _editable(dig(holder, (path[depth],)), steps[depth + 1])
            self._put(holder, path[: depth + 1], child)
            holder = child
        return holder

    def _put(self, holder: Any, path: KeyPath, value: Any) -> None:
        step = path[-1]
        if isinstance(step, int) and step >= len(holder):
            holder.append(value)
            holder.origins.append(None)
        elif isinstance(step, int) or step in holder or step not in (order := self._key_order(path[:-1])):
            holder[step] = value
        else:
            earlier = order[: order.index(step)]
            pairs = list(holder.items())
            place = max((index + 1 for index, key in enumerate(holder) if key in earlier), default=0)
            _refill(holder, [*pairs[:place], (step, value), *pairs[place:]])


def _editable(value: Any, step: str | int) -> Any:
    if isinstance(step, int):
        return value if isinstance(value, EditedList) else EditedList(value if isinstance(value, list) else [])
    return value if isinstance(value, EditedMap) else EditedMap(value if isinstance(value, dict) else {})


def _refill(holder: dict[str, Any], pairs: list[tuple[str, Any]]) -> None:
    holder.clear()
    holder.update(pairs)
