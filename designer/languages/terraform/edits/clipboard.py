"""Copies elements. A clip is plain Terraform, with the shapes' boxes in its last comment."""

import json
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.config.configuration import Item, is_element
from designer.languages.terraform.config.declarations import VALUE, Declaration
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.occurrences import occurrences_in
from designer.languages.terraform.edits.removal import outside_modules
from designer.languages.terraform.edits.values import source_at
from designer.languages.terraform.writing import block_source, quoted
from designer.layout import Box, Boxes
from designer.text import Refused

_NOTE = "# Copied from AOS Designer: "
_NOTE_LINE = re.compile(f"^{_NOTE}(.*)", re.MULTILINE)
_MAX_COORDINATE = 1_000_000


class Note(NamedTuple):
    """Where a clip's elements were: the prefix of their module, and their boxes by address."""

    prefix: str = ""
    boxes: Boxes = {}  # noqa: RUF012


def copy(change: Change, keys: Collection[str], boxes: Boxes) -> str:
    """The elements with their contents, and the variables, locals and lookups that they need."""
    items = in_one_module(change, keys)
    node, module = items[0].node, items[0].node.module
    declarations = [item.declaration for item in items]
    seen = set(declarations)
    needed = [
        each
        for declaration in declarations
        for need in _needs(module, declaration)
        for each in postorder(need, lambda other: _needs(module, other), seen)
    ]
    note = Note(node.prefix, {item.declaration.address: boxes[item.key] for item in items if item.key in boxes})
    sources = [source_of_declaration(change, each) for each in (*needed, *declarations)]
    return "\n\n".join([*sources, _NOTE + json.dumps(note, ensure_ascii=False)]) + "\n"


def read_note(text: str) -> Note:
    """The note of a clip. Text from elsewhere has none."""
    match = _NOTE_LINE.search(text)
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        prefix, places = json.loads(match[1] if match else "")
        boxes = {address: Box(*map(float, box)) for address, box in places.items()}
        if all(abs(number) <= _MAX_COORDINATE for box in boxes.values() for number in box):
            return Note(str(prefix), boxes)
    return Note()


def in_one_module(change: Change, keys: Collection[str]) -> list[Item]:
    """Some elements with their contents. Refuses those that one block of one module does not declare."""
    items = outside_modules(change, keys)
    if len({item.node for item in items}) != 1:
        raise Refused(tr("Select elements of one module."))
    for item in items:
        if len(item.declaration.parts) > 1 or item.declaration.check:
            raise Refused(tr("{name} is written in several places. Do this in the text.", name=item.key))
    return items


def source_of_declaration(change: Change, declaration: Declaration) -> str:
    if declaration.kind == "local":
        return block_source("locals", {declaration.name: source_at(declaration, (VALUE,)).replace("\r\n", "\n")})
    return change.source(declaration)


def relative_source(directory: str, start: str) -> str:
    """The `source` by which a module in `start` calls the one in `directory`."""
    path = posixpath.relpath(f"/{'_/' * 50}{directory}", f"/{'_/' * 50}{start}")
    return quoted(path if path.startswith("../") else f"./{path}")


def _needs(module: Module, declaration: Declaration) -> list[Declaration]:
    found = [module.declarations.get(each.address) for each in occurrences_in(declaration.block)]
    return [each for each in found if each and not is_element(each) and not each.check]
