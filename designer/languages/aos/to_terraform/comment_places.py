"""Puts a blueprint's comments at the blocks and arguments that its entries have become."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from designer.languages.aos.blueprint.functions import FUNCTIONS
from designer.languages.aos.to_terraform.comments import Comments
from designer.languages.aos.to_terraform.hcl.tree import Block
from designer.model.key_paths import is_under
from designer.text import KeyPath

_ABOUT_THE_ELEMENT = ("type", "description", "properties")


class _Place(NamedTuple):
    """A block, or one of its arguments, with an entry that it is made of."""

    path: KeyPath
    block: Block
    argument: str = ""


def attach_comments(comments: Comments, blocks: list[Block]) -> list[str]:
    """Adds the comments to the blocks, and returns those about the whole file. One whose entry is left out goes too."""
    places: dict[KeyPath, list[_Place]] = {}  # by declaration, and by section
    for block in blocks:
        for place in _places_in(block):
            if len(place.path) > 1:
                places.setdefault(place.path[:2], []).append(place)
    sections = {path[:1]: each[0] for path, each in reversed(places.items())}
    file_comments = []
    for path, lines in comments.items():
        if len(path) < 2 and path not in sections:
            file_comments += lines
            continue
        if found := sections.get(path) or _closest(path, places.get(path[:2], [])):
            found.block.remarks.setdefault(found.argument, []).extend(_labelled(lines, path, found))
    return file_comments


def _places_in(block: Block) -> Iterator[_Place]:
    """The places of a block and of all inside it, the outer ones first."""
    inner = [_Place(path, block, name) for name in block.arguments for path in block.sources.get(name, ())]
    inner += [place for nested in block.blocks for place in _places_in(nested)]
    if block.type not in ("locals", "content"):
        yield _Place(block.origin or _common_path([place.path for place in inner]), block)
    yield from inner


def _common_path(paths: list[KeyPath]) -> KeyPath:
    shared = takewhile(lambda steps: len(set(steps)) == 1, zip(*paths, strict=False))
    return tuple(steps[0] for steps in shared)


def _closest(path: KeyPath, places: list[_Place]) -> _Place | None:
    """The argument that holds the entry, or else the first place inside the entry or inside one of its ancestors."""
    for place in places:
        if place.argument and is_under(path, place.path):
            return place
    for length in range(len(path), 1, -1):
        if length == 3 and path[2] in _ABOUT_THE_ELEMENT:
            continue
        for place in places:
            if is_under(place.path, path[:length]):
                return place
    return None


def _labelled(lines: list[str], path: KeyPath, place: _Place) -> list[str]:
    """The lines, after the key that they are about if the place does not show it."""
    keys = [step for step in path[2:] if isinstance(step, str) and step not in (*FUNCTIONS, *_ABOUT_THE_ELEMENT)]
    if not keys or keys[-1] in place.path[2:]:
        return lines
    return [f"{keys[-1]}: {lines[0]}", *lines[1:]]
