"""A value as a piece of YAML of its own, so that a form can edit it with its comments."""

import textwrap

from designer.blueprint import Blueprint, read_blueprint
from designer.edits.values import set_value
from designer.syntax import Emitter, Entry, Path, ReadError, Source, Style, dig, same
from designer.syntax.lines import NEWLINE, line_end, line_prefix
from designer.syntax.tree import BLOCK


def fragment_at(blueprint: Blueprint, path: Path) -> str:
    value = dig(blueprint.data, path)
    if entry := _own_block(blueprint, path):
        text = blueprint.text
        lines = NEWLINE.split(text[line_end(text, entry.start) : line_end(text, entry.end)])[1:]
        return textwrap.dedent("\n".join(lines)) + "\n"
    return Emitter(Style()).document(value)


def set_fragment(blueprint: Blueprint, path: Path, fragment: str) -> Blueprint:
    """Raises ReadError. Where the value stands on lines of its own, they become the fragment's, word for word."""
    changed = set_value(blueprint, path, Source(fragment).data)
    entry = _own_block(changed, path)
    if entry is None:
        return changed
    text, newline = changed.text, changed.source.style.newline
    margin = " " * len(line_prefix(text, entry.start)) + changed.source.style.indent
    lines = "".join(newline + (margin + line if line else "") for line in fragment.rstrip("\n").split("\n"))
    try:
        typed = read_blueprint(text[: line_end(text, entry.start)] + lines + text[line_end(text, entry.end) :], changed)
    except ReadError:
        return changed
    return typed if same(typed.data, changed.data) else changed


def _own_block(blueprint: Blueprint, path: Path) -> Entry | None:
    entry = blueprint.source.entry(path)
    is_own = isinstance(entry.key, str) and entry.key == path[-1] and not blueprint.source.has_aliases
    return entry if is_own and entry.node.style == BLOCK else None
