"""Follows a key path from one version of a blueprint's data to the next."""

from typing import Any

from designer.text import KeyPath, as_list, as_map, dig


def follow_path(path: KeyPath, old: Any, new: Any) -> KeyPath | None:
    """The path after a rename, or after a list has gained or lost items. None if its entry or item is gone."""
    moved: list[str | int] = []
    for depth, step in enumerate(path):
        new_step: str | int | None = step
        if isinstance(step, int) and step < len(as_list(old)):
            new_step = _new_index(step, old, as_list(new))
        elif depth == 1 and step in as_map(old):
            new_step = _new_name(str(step), old, as_map(new))
        if new_step is None:
            return None
        moved.append(new_step)
        old, new = dig(old, (step,)), dig(new, (new_step,))
    return tuple(moved)


def _new_name(name: str, old: dict[str, Any], new: dict[str, Any]) -> str | None:
    """An entry's name in `new`. A rename, by whichever means, leaves a new name in the old one's position."""
    if name in new:
        return name
    if len(old) != len(new):
        return None
    successor = list(new)[list(old).index(name)]
    return None if successor in old else successor


def _new_index(index: int, old: list[Any], new: list[Any]) -> int | None:
    if len(old) == len(new):
        return index
    for candidate in index, index + len(new) - len(old):  # the list changed after it, or before it
        if 0 <= candidate < len(new) and new[candidate] == old[index]:
            return candidate
    return None
