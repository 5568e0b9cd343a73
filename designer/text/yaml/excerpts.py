"""Copies an entry with its comments, and finds the text of an entry of edited data."""

from typing import Any

from designer.text.errors import ReadError
from designer.text.lines import NEWLINE, line_end, line_start
from designer.text.splices import Splice, spliced
from designer.text.values import KeyPath, dig, same
from designer.text.yaml.comments import comments_above, comments_below, comments_inside, has_comment
from designer.text.yaml.draft import origin_of
from designer.text.yaml.emitter import Emitter
from designer.text.yaml.rewrite import standalone_splices
from designer.text.yaml.source import Source
from designer.text.yaml.style import Style
from designer.text.yaml.styled import Excerpt, StyledList, StyledMap, StyledText, excerpt_of
from designer.text.yaml.tree import BLOCK, FLOW, Entry, indentation_of

_STYLED_TYPES: dict[type, type] = {dict: StyledMap, list: StyledList, str: StyledText}


def excerpt(source: Source, path: KeyPath) -> Any:
    """The value at `path`. A map, list or string whose entry starts a line carries its text and its comments."""
    value, entry, text = dig(source.data, path), source.entry(path), source.text
    if value is None and entry.key == path[-1] and has_comment(entry):
        value = {}  # None cannot carry comments
    if type(value) not in _STYLED_TYPES or entry.key != path[-1] or indentation_of(entry) is None:
        return value
    above = [text[start:end].strip() for start, end in comments_above(entry)]
    below = [text[start:end].strip() for start, end in comments_below(entry)]
    inside = [comment[0].strip() for comment in comments_inside(entry, line_end(text, entry.end))]
    comments = [*above, *inside, *below]
    if source.entry(path[:-1]).node.style == BLOCK and (own_lines := _standalone_lines(source, entry, value)):
        lines = [*above, *own_lines]
    else:
        lines = [*comments, *Emitter(Style()).block_entry(entry.key, value)]
    copy = _STYLED_TYPES[type(value)](value)
    copy.excerpt = Excerpt(entry.key, lines, comments)
    return copy


def written_entry(source: Source, data: Any, path: KeyPath) -> Entry | None:
    """The entry that holds the text of `path` in `data`, which drafts have made from the data of `source`.

    It follows renamed keys and shifted items, and looks inside pasted excerpts. None if the entry has no text yet.
    """
    entry: Entry | None = source.root
    written_path: KeyPath = ()
    in_flow = False
    for step in path:
        origin, data = origin_of(data, step), data[step]
        if entry and entry.node.style == FLOW and (entry.node.data or source.style.json):
            in_flow = True  # where an excerpt loses its lines
        if entry and origin is not None:
            written_path = (*written_path, origin)
            child = source.entry(written_path)
            entry = None if child.node is entry.node else child
        else:
            entry = None
        if entry is None and not in_flow and (pasted := excerpt_of(data)):
            source = Source("\n".join(pasted.lines) + "\n")
            entry = source.root.at(0)
            written_path = (entry.key,)
    return entry


def _standalone_lines(source: Source, entry: Entry, value: Any) -> list[str] | None:
    """The entry's lines without their indentation. None if they would not mean `value` on their own."""
    text, margin = source.text, indentation_of(entry) or ""
    start, end = line_start(text, entry.start), line_end(text, entry.end)
    own_text = text[start:end]
    if "&" in own_text or source.has_aliases:
        splices = standalone_splices(source, entry, value)
        own_text = spliced(own_text, (Splice(each.start - start, each.end - start, each.text) for each in splices))
    lines = [*NEWLINE.split(own_text), *(text[first:last] for first, last in comments_below(entry))]
    lines = [line.removeprefix(margin) if line.startswith(margin) else line.lstrip(" ") for line in lines]
    try:
        parsed = Source("\n".join(lines) + "\n").data
    except ReadError:
        return None
    expected = [value] if isinstance(entry.key, int) else {entry.key: value}
    return lines if same(parsed, expected) else None
