"""Copy-on-write editing of data by key path.

A draft copies each map or list that it changes, and shares the rest. A copy records which entry of the written text
each of its entries comes from. A draft of an earlier draft's data carries that record on, so one rewrite serves both.
"""

from collections.abc import Callable, Sequence
from typing import Any

from designer.text.values import KeyPath, as_list, dig
from designer.text.yaml.styled import Styled, StyledList, StyledMap, StyledText, excerpt_of


class Edited(Styled):
    """Mixin for a draft's copy of a map or a list."""

    is_edited = True
    owner: object = None  # identifies the one draft that may change it in place
    has_removals = False  # entries were removed, as opposed to replaced, so their comments go too

    def _copy_marks(self, original: Any) -> None:
        if isinstance(original, Styled):
            self.is_inline, self.excerpt = original.is_inline, original.excerpt
        if isinstance(original, Edited):
            self.has_removals = original.has_removals


class EditedMap(Edited, StyledMap):
    """A copy of a map. `origins` has the written key of each renamed key, and None for each added key."""

    def __init__(self, original: dict[str, Any]) -> None:
        super().__init__(original)
        self._copy_marks(original)
        self.origins: dict[str, str | None] = dict(original.origins) if isinstance(original, EditedMap) else {}


class EditedList(Edited, StyledList):
    """A copy of a list. `origins` has the written index of each item, or None for an added item."""

    def __init__(self, original: list[Any]) -> None:
        super().__init__(original)
        self._copy_marks(original)
        self.origins: list[int | None] = list(
            original.origins if isinstance(original, EditedList) else range(len(original))
        )


def origin_of(collection: Any, step: str | int) -> str | int | None:
    """The key or index that an entry of `collection` has in the written text. None for an added entry."""
    if isinstance(collection, EditedMap):
        return collection.origins.get(str(step), step)
    if isinstance(collection, EditedList):
        return collection.origins[int(step)]
    return step


class Draft:
    """Editable data. `key_order` gives the usual order of the keys of the map at a path; other keys go last."""

    def __init__(self, data: Any, key_order: Callable[[KeyPath], Sequence[str]] = lambda _: ()) -> None:
        self.data = data
        self._key_order = key_order
        self._token = object()

    def get(self, path: KeyPath, missing: Any = None) -> Any:
        return dig(self.data, path, missing)

    def has(self, path: KeyPath) -> bool:
        return self.get(path, self) is not self

    def set(self, path: KeyPath, value: Any) -> None:
        """Sets a value, and creates the maps and lists that lead to it. An index past the end appends."""
        parent = self._open(path[:-1], path[-1])
        self._put(parent, path, _replacement(dig(parent, path[-1:]), value))

    def append(self, path: KeyPath, value: Any) -> None:
        self.set((*path, len(as_list(self.get(path)))), value)

    def insert(self, path: KeyPath, value: Any, position: int) -> None:
        """Adds the key or the item at `path`, at `position` in its map or list."""
        parent = self._open(path[:-1], path[-1])
        if isinstance(parent, EditedList):
            parent.insert(position, value)
            parent.origins.insert(position, None)
        else:
            _insert_key(parent, str(path[-1]), value, position)

    def remove(self, path: KeyPath) -> None:
        """Removes the key or the item at `path`, if there is one."""
        if not self.has(path):
            return
        parent = self._open(path[:-1], path[-1])
        del parent[path[-1]]
        parent.has_removals = True
        if isinstance(parent, EditedList):
            del parent.origins[int(path[-1])]
        else:
            parent.origins.pop(path[-1], None)

    def rename(self, path: KeyPath, name: str) -> None:
        self.rename_keys(path[:-1], {str(path[-1]): name})

    def rename_keys(self, path: KeyPath, names: dict[str, str]) -> None:
        """Renames keys of the map at `path`, all at once. `names` maps old to new."""
        parent = self._open(path, "")
        origins = {new: parent.origins.pop(old, old) for old, new in names.items()}
        parent.origins.update(origins)
        _refill(parent, [(names.get(key, key), value) for key, value in parent.items()])

    def snapshot(self) -> Any:
        """The data so far. Later operations leave it as it is."""
        self._token = object()
        return self.data

    def _open(self, path: KeyPath, step: str | int) -> Any:
        """This draft's own copy of the collection at `path`: a list if `step` is an index, or else a map."""
        steps = (*path, step)
        parent = self.data = self._own_copy(self.data, steps[0])
        for depth in range(len(path)):
            child = self._own_copy(dig(parent, (path[depth],)), steps[depth + 1])
            self._put(parent, path[: depth + 1], child)
            parent = child
        return parent

    def _own_copy(self, value: Any, step: str | int) -> Any:
        kind: type = list if isinstance(step, int) else dict
        if not isinstance(value, kind):
            value = _replacement(value, kind())
        elif isinstance(value, Edited) and value.owner is self._token:
            return value
        copy = EditedList(value) if isinstance(value, list) else EditedMap(value)
        copy.owner = self._token
        return copy

    def _put(self, parent: Any, path: KeyPath, value: Any) -> None:
        step = path[-1]
        if isinstance(step, int):
            if step < len(parent):
                parent[step] = value
            else:
                parent.append(value)
                parent.origins.append(None)
        elif step in parent:
            parent[step] = value
        else:
            _insert_key(parent, step, value, self._position_of_new_key(parent, path))

    def _position_of_new_key(self, parent: EditedMap, path: KeyPath) -> int:
        order = self._key_order(path[:-1])
        if path[-1] not in order:
            return len(parent)
        earlier = order[: order.index(path[-1])]
        return max((index + 1 for index, key in enumerate(parent) if key in earlier), default=0)


def _replacement(old: Any, new: Any) -> Any:
    """`new`, with the origins and the formatting of the `old` value that it replaces.

    A number, a boolean or null cannot carry an excerpt, so it loses the comments of an entry that is not written yet.
    """
    if not isinstance(old, Styled) or isinstance(new, Edited) or excerpt_of(new):
        return new
    result: Styled
    if isinstance(new, dict):
        result = _replacement_map(old, new)
    elif isinstance(new, list):
        result = _replacement_list(old, new)
    elif type(new) is str and old.excerpt:
        result = StyledText(new)
    else:
        return new
    result.is_inline = result.is_inline or old.is_inline
    result.excerpt, result.is_edited = old.excerpt, True
    if isinstance(old, Edited) and isinstance(result, Edited):
        result.has_removals = old.has_removals and not old
    return result


def _replacement_map(old: Any, new: dict[str, Any]) -> EditedMap:
    result = EditedMap(new)
    if isinstance(old, dict):
        origins = old.origins if isinstance(old, EditedMap) else {}
        for key, value in new.items():
            result[key] = _replacement(old.get(key), value)
            if key in origins or key not in old:
                result.origins[key] = origins.get(key)
    return result


def _replacement_list(old: Any, new: list[Any]) -> EditedList:
    result = EditedList(new)
    if isinstance(old, list):
        origins = EditedList(old).origins
        for index, item in enumerate(new):
            result[index] = _replacement(dig(old, (index,)), item)
            result.origins[index] = dig(origins, (index,))
    return result


def _insert_key(parent: EditedMap, key: str, value: Any, position: int) -> None:
    parent.origins[key] = None
    if position >= len(parent):
        parent[key] = value
    else:
        pairs = list(parent.items())
        pairs.insert(position, (key, value))
        _refill(parent, pairs)


def _refill(parent: dict[str, Any], pairs: list[tuple[str, Any]]) -> None:
    parent.clear()
    parent.update(pairs)
