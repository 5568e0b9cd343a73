"""A value as a standalone YAML fragment, so that a form can edit it with its comments."""

import textwrap

from designer.languages.aos.blueprint import Blueprint, read_blueprint
from designer.languages.aos.edits.values import set_value
from designer.languages.aos.edits.writing import written
from designer.text import KeyPath, ReadError, dig, same
from designer.text.lines import NEWLINE, line_end, line_prefix
from designer.text.yaml import Emitter, Entry, Source, Style
from designer.text.yaml.tree import BLOCK


def fragment_at(blueprint: Blueprint, path: KeyPath) -> str:
    """The value at `path` as YAML text."""
    blueprint = written(blueprint)
    value = dig(blueprint.data, path)
    if entry := _block_entry(blueprint, path):
        text = blueprint.text
        lines = NEWLINE.split(text[line_end(text, entry.start) : line_end(text, entry.end)])[1:]
        return textwrap.dedent("\n".join(lines)) + "\n"
    return Emitter(Style()).document(value)


def set_fragment(blueprint: Blueprint, path: KeyPath, fragment: str) -> Blueprint:
    """Sets a value from YAML text, which a block-style value takes verbatim. Raises ReadError.

    It works on the text, so unlike other edits it returns a written blueprint.
    """
    changed = written(set_value(blueprint, path, Source(fragment).data))
    entry = _block_entry(changed, path)
    if entry is None:
        return changed
    text, newline = changed.text, changed.source.style.newline
    margin = " " * len(line_prefix(text, entry.start)) + changed.source.style.indent
    lines = "".join(newline + (margin + line if line else "") for line in fragment.rstrip("\n").split("\n"))
    try:
        verbatim = read_blueprint(
            text[: line_end(text, entry.start)] + lines + text[line_end(text, entry.end) :], changed
        )
    except ReadError:
        return changed
    return verbatim if same(verbatim.data, changed.data) else changed


def _block_entry(blueprint: Blueprint, path: KeyPath) -> Entry | None:
    """The map entry at `path` if its value is in block style, and the text has no aliases."""
    entry = blueprint.source.entry(path)
    is_own = isinstance(entry.key, str) and entry.key == path[-1] and not blueprint.source.has_aliases
    return entry if is_own and entry.node.style == BLOCK else None
