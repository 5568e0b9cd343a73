"""The formatting conventions of a text, which new text follows."""

import re
from typing import NamedTuple

from designer.text.lines import NEWLINE, line_prefix
from designer.text.yaml.tree import BLOCK, FLOW, Entry

_FIRST_LIST = re.compile(
    r"(?<![^\r\n])(?P<key_indent> *)[\w\"'][^\r\n#]*:(?:[ \t]*(?:#[^\r\n]*)?(?:\r\n?|\n))++(?P<dash_indent> *)- "
)
_SAMPLE_LENGTH = 20_000  # characters; enough to show a convention


class Style(NamedTuple):
    """How a text is formatted."""

    json: bool = False
    newline: str = "\n"
    indent: str = "  "
    list_indent: str = "  "  # of a dash, relative to its key
    quote: str = "'"


def detect_style(root: Entry) -> Style:
    """The style of a parsed text. What the text does not show keeps its default."""
    text = root.text
    entries = root.entries()
    style = Style()
    # The regex is slow to search a long text that has no line break, such as minified JSON.
    if ("\n" in text or "\r" in text) and (newline := NEWLINE.search(text)):
        style = style._replace(newline=newline[0])
    if text.count(': "', 0, _SAMPLE_LENGTH) > text.count(": '", 0, _SAMPLE_LENGTH):
        style = style._replace(quote='"')
    if root.node.style == FLOW:
        if not entries:
            return style._replace(json=True)
        prefix = line_prefix(text, entries[0].start)
        return style._replace(json=text[entries[0].start] == '"', indent=prefix if prefix.isspace() else style.indent)
    indent = _map_indent(entries)
    if indent is not None:
        style = style._replace(indent=indent)
    list_indent = _list_indent(text)
    return style._replace(list_indent=style.indent if list_indent is None else list_indent)


def _map_indent(entries: list[Entry]) -> str | None:
    """The indentation of the first nested block map, relative to its key."""
    nested = next((entry for entry in entries if entry.node.style == BLOCK and isinstance(entry.node.data, dict)), None)
    if nested is None:
        return None
    first = nested.child(next(iter(nested.node.data), ""))
    if first is None:
        return None
    return " " * (len(line_prefix(first.text, first.start)) - len(line_prefix(nested.text, nested.start)))


def _list_indent(text: str) -> str | None:
    """The indentation of the first block list, relative to its key."""
    dash = text.find("- ")
    if dash < 0:
        return None
    match = _FIRST_LIST.search(text, max(0, dash - 1000), dash + _SAMPLE_LENGTH)
    return match["dash_indent"][len(match["key_indent"]) :] if match else None
