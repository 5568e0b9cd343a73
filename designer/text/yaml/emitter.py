"""Writes data as new text, in a given style."""

import json
import re
from collections.abc import Callable
from typing import Any

from designer.text.values import Ambiguous, resolve, to_text
from designer.text.yaml.style import Style

_PLAIN = re.compile(r"(?![0-9]{4}-[0-9][0-9]?-[0-9])[\w/](?:[\w ./()+=;，。（）、-]*[\w./)。）-])?")
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\xa0\u200b\u2028\u2029\u3000\ud800-\udfff\ufeff\ufffe\uffff]")
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")


class Inline(dict[str, Any]):
    """A map that is written on one line."""


class Verbatim:
    """The value of an entry that brings its own lines, comments and all. Its key or dash stands at column 0."""

    lines: list[str]
    comments: list[str]  # those in the lines, for a place in brackets, where the lines cannot stand


class VerbatimMap(Verbatim, dict[str, Any]):
    pass


class VerbatimList(Verbatim, list[Any]):
    pass


class VerbatimText(Verbatim, str):
    pass


class Emitter:
    """`one_line` picks the collections to write on one line. `literal` allows `|` for text of several lines."""

    def __init__(self, style: Style, one_line: Callable[[Any], bool] = lambda _: False, literal: bool = True) -> None:
        self.style, self._one_line, self._literal = style, one_line, literal

    def document(self, data: Any) -> str:
        text = self.flow(data, "") if self.style.json or not data else self.style.newline.join(self.block(data))
        return text + self.style.newline

    def scalar(self, value: Any, quote: str = "") -> str:
        if value is None:
            return "null"
        if not isinstance(value, str):
            if self.style.json and not isinstance(value, bool) and not _JSON_NUMBER.fullmatch(str(value)):
                return json.dumps(value)
            return to_text(value)
        if not self.style.json and not quote and _reads_back_plain(value):
            return value
        if self.style.json or (quote or self.style.quote) == '"' or _NEEDS_ESCAPE.search(value) or "\n" in value:
            return _NEEDS_ESCAPE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(value, ensure_ascii=False))
        return "'" + value.replace("'", "''") + "'"

    def flow(self, value: Any, margin: str | None = None) -> str:
        """On one line, or spread over several that start with `margin`."""
        if not isinstance(value, dict | list):
            return self.scalar(value)
        inner = None if margin is None or not value or self.is_one_line(value) else margin + self.style.indent
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        entries = [self.flow_entry(key, child, inner) for key, child in pairs]
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        if inner is None:
            return opening + ", ".join(entries) + closing
        newline = self.style.newline
        return f"{opening}{newline}{inner}{f',{newline}{inner}'.join(entries)}{newline}{margin}{closing}"

    def flow_entry(self, key: str | int, value: Any, margin: str | None) -> str:
        text = self.flow(value, margin)
        if not isinstance(key, int):
            text = f"{self.scalar(str(key))}: {text}"
        if isinstance(value, Verbatim) and margin is not None and not self.style.json:
            text = (self.style.newline + margin).join([*value.comments, text])
        return text

    def block(self, value: dict[str, Any] | list[Any]) -> list[str]:
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        return [line for key, child in pairs for line in self.block_entry(key, child)]

    def block_entry(self, key: str | int, value: Any) -> list[str]:
        if isinstance(value, Verbatim):
            return value.lines
        first, *rest = self.after_head(key, value, self.is_one_line(value))
        return [("-" if isinstance(key, int) else f"{self.scalar(str(key))}:") + first, *rest]

    def after_head(self, key: str | int, value: Any, one_line: bool) -> list[str]:
        """What follows a block entry's colon or dash: the rest of that line, then whole lines."""
        if self.is_literal(value):
            lines = value.removesuffix("\n").split("\n")
            return [" |" if value.endswith("\n") else " |-", *indented(lines, self.style.indent)]
        if one_line or not value or not isinstance(value, dict | list):
            return [" " + self.flow(value)]
        lines = self.block(value)
        if isinstance(key, int):
            return [" " + lines[0], *indented(lines[1:], "  ")]
        return ["", *indented(lines, self.style.list_indent if isinstance(value, list) else self.style.indent)]

    def is_one_line(self, value: Any) -> bool:
        return isinstance(value, Inline) or self._one_line(value)

    def is_literal(self, value: Any) -> bool:
        if not (self._literal and isinstance(value, str) and "\n" in value) or _NEEDS_ESCAPE.search(value):
            return False
        return not value[0].isspace() and bool(value.removesuffix("\n").rpartition("\n")[2].strip())


def indented(lines: list[str], margin: str) -> list[str]:
    return [margin + line if line else line for line in lines]


def _reads_back_plain(text: str) -> bool:
    """Text that came unquoted goes back unquoted; other text must mean the same in every version of YAML."""
    if isinstance(text, Ambiguous):
        return True
    return bool(_PLAIN.fullmatch(text)) and type(resolve(text)) is str and not re.fullmatch(r"[0-9_.]*_[0-9_.]*", text)
