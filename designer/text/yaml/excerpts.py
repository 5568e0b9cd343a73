"""Copies an entry with its comments, so that it can be written elsewhere."""

from collections.abc import Callable
from typing import Any

from designer.text.errors import ReadError
from designer.text.lines import NEWLINE, line_end, line_start
from designer.text.splices import Splice, spliced
from designer.text.values import KeyPath, dig, same
from designer.text.yaml.comments import comments_above, comments_below, comments_inside, has_comment
from designer.text.yaml.emitter import Emitter, Verbatim, VerbatimList, VerbatimMap, VerbatimText
from designer.text.yaml.rewrite import detached
from designer.text.yaml.source import Source
from designer.text.yaml.style import Style
from designer.text.yaml.tree import BLOCK, Entry, own_margin

_VERBATIM: dict[type, Callable[[Any], Verbatim]] = {dict: VerbatimMap, list: VerbatimList, str: VerbatimText}


def excerpt(source: Source, path: KeyPath) -> Any:
    """The value at `path`. A map, list or text that starts a line is Verbatim, with the comments that belong to it."""
    value, entry, text = dig(source.data, path), source.entry(path), source.text
    if value is None and entry.key == path[-1] and has_comment(entry):
        value = {}  # None cannot carry comments
    if type(value) not in _VERBATIM or entry.key != path[-1] or own_margin(entry) is None:
        return value
    above = [text[start:end].strip() for start, end in comments_above(entry)]
    below = [text[start:end].strip() for start, end in comments_below(entry)]
    inside = [comment[0].strip() for comment in comments_inside(entry, line_end(text, entry.end))]
    copy = _VERBATIM[type(value)](value)
    copy.comments = [*above, *inside, *below]
    if source.entry(path[:-1]).node.style == BLOCK and (lines := _own_lines(source, entry, value)):
        copy.lines = [*above, *lines]
    else:
        copy.lines = [*copy.comments, *Emitter(Style()).block_entry(entry.key, value)]
    return copy


def _own_lines(source: Source, entry: Entry, value: Any) -> list[str] | None:
    """The entry's lines without their margin, or None if they would not mean `value` on their own."""
    text, margin = source.text, own_margin(entry) or ""
    start, end = line_start(text, entry.start), line_end(text, entry.end)
    written = text[start:end]
    if "&" in written or source.has_aliases:
        splices = (Splice(a - start, b - start, new) for a, b, new in detached(source, entry, value))
        written = spliced(written, splices)
    lines = [*NEWLINE.split(written), *(text[a:b] for a, b in comments_below(entry))]
    lines = [line.removeprefix(margin) if line.startswith(margin) else line.lstrip(" ") for line in lines]
    try:
        alone = Source("\n".join(lines) + "\n").data
    except ReadError:
        return None
    return lines if same(alone, [value] if isinstance(entry.key, int) else {entry.key: value}) else None
