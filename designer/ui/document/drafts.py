"""Drafts: text that has been typed in a field and is not in the blueprint yet."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint, EntryKind
from designer.text import KeyPath, as_map, dig

_MISSING = object()


@dataclass(frozen=True)
class FieldDraft:
    """One field's text and the edit that it stands for. It is plain data, so that a recovery file can hold it."""

    path: KeyPath
    text: str
    kind: Literal["value", "removal", "yaml", "name"]
    value: Any = None  # what the text means, for the kind "value"
    problem: str = ""  # why the last attempt to apply it failed

    @property
    def title(self) -> str:
        if self.kind == "name":
            return tr("Rename")
        name = next(step for step in reversed(self.path) if isinstance(step, str))
        return tr("Remove {name}", name=name) if self.kind == "removal" else tr("Set {name}", name=name)

    def apply(self, blueprint: Blueprint) -> Blueprint:
        """Raises Refused, or ReadError for YAML that does not parse."""
        if self.kind == "name":
            kind: EntryKind = "policy" if self.path[0] == "policies" else "element"
            return edits.rename(blueprint, kind, str(self.path[1]), self.text.strip())
        if self.kind == "yaml":
            return edits.set_fragment(blueprint, self.path, self.text)
        if self.kind == "removal":
            return edits.remove_value(blueprint, self.path)
        return edits.set_value(blueprint, self.path, self.value)


class Drafts(dict[KeyPath, FieldDraft]):
    """A document's drafts, by path. One whose place is deleted is set aside, and returns when Undo restores that."""

    def __init__(self) -> None:
        super().__init__()
        self._aside: list[tuple[FieldDraft, object]] = []  # each with the surroundings that it waits for

    def under(self, path: KeyPath) -> list[FieldDraft]:
        return [draft for draft in self.values() if draft.path[: len(path)] == path]

    def set_aside(self, path: KeyPath, data: Any) -> None:
        for draft in self.under(path):
            del self[draft.path]
            self._aside.append((draft, _surroundings(draft.path, data)))

    def follow(self, old: Any, new: Any) -> None:
        """Moves each draft to where its field is, after the blueprint's data has gone from `old` to `new`."""
        drafts, aside = list(self.values()), self._aside
        self.clear()
        self._aside = []
        for draft in drafts:
            if path := _moved(draft.path, old, new):
                self[path] = replace(draft, path=path)
            else:
                self._aside.append((draft, _surroundings(draft.path, old)))
        for draft, surroundings in aside:
            if draft.path not in self and surroundings == _surroundings(draft.path, new):
                self[draft.path] = draft
            else:
                self._aside.append((draft, surroundings))


def _surroundings(path: KeyPath, data: Any) -> object:
    """Whether the entry exists, and the part of it that holds `path`, such as an element's properties."""
    return dig(data, path[:2], _MISSING) is not _MISSING, dig(data, path[:3])


def _moved(path: KeyPath, old: Any, new: Any) -> KeyPath | None:
    """The path after a rename, or after items have come or gone in a list. None if its entry or item is gone."""
    moved: list[str | int] = []
    for depth, step in enumerate(path):
        new_step: str | int | None = step
        if isinstance(step, int) and isinstance(old, list) and step < len(old):
            new_step = _new_index(step, old, new if isinstance(new, list) else [])
        elif depth == 1 and step in as_map(old):
            new_step = _new_name(str(step), old, as_map(new))
        if new_step is None:
            return None
        moved.append(new_step)
        old, new = dig(old, (step,)), dig(new, (new_step,))
    return tuple(moved)


def _new_name(name: str, old: dict[str, Any], new: dict[str, Any]) -> str | None:
    """A rename, by whichever means, leaves a new name in the old one's position."""
    if name in new:
        return name
    if len(old) != len(new):
        return None
    successor = list(new)[list(old).index(name)]
    return None if successor in old else successor


def _new_index(index: int, old: list[Any], new: list[Any]) -> int | None:
    if len(old) == len(new):
        return index
    for candidate in index, index + len(new) - len(old):  # the items came or went after it, or before it
        if 0 <= candidate < len(new) and new[candidate] == old[index]:
            return candidate
    return None
