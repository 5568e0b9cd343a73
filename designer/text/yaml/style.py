"""The habits of a text, for new text to follow."""

import re
from typing import NamedTuple

from designer.text.lines import NEWLINE, line_prefix
from designer.text.yaml.tree import BLOCK, FLOW, Entry

_FIRST_LIST = re.compile(r"(?<![^\r\n])( *)[\w\"'][^\r\n#]*:(?:[ \t]*(?:#[^\r\n]*)?(?:\r\n?|\n))++( *)- ")
_SAMPLE = 20_000  # characters; enough to show a habit


class Style(NamedTuple):
    json: bool = False
    newline: str = "\n"
    indent: str = "  "
    list_indent: str = "  "
    quote: str = "'"


def style_of(root: Entry) -> Style:
    text, entries = root.text, root.entries()
    newline = NEWLINE.search(text)
    double, single = (text.count(": " + quote, 0, _SAMPLE) for quote in "\"'")
    style = Style(newline=newline[0] if newline else "\n", quote='"' if double > single else "'")
    if root.node.style == FLOW:
        prefix = line_prefix(text, entries[0].start) if entries else ""
        json = not entries or text[entries[0].start] == '"'
        return style._replace(json=json, indent=prefix if prefix.isspace() else style.indent)
    nested = next((entry for entry in entries if entry.node.style == BLOCK and isinstance(entry.node.data, dict)), None)
    if nested and (first := nested.child(next(iter(nested.node.data), ""))):
        style = style._replace(
            indent=" " * (len(line_prefix(text, first.start)) - len(line_prefix(text, nested.start)))
        )
    dash = text.find("- ")
    first_list = _FIRST_LIST.search(text, max(0, dash - 1000), dash + _SAMPLE) if dash >= 0 else None
    return style._replace(list_indent=first_list[2][len(first_list[1]) :] if first_list else style.indent)
