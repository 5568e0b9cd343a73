"""Writes data as new text, in a given style."""

import json
import re
from collections.abc import Callable
from typing import Any

from designer.text.values import Ambiguous, resolve, to_text
from designer.text.yaml.style import Style
from designer.text.yaml.styled import Excerpt, Styled, excerpt_of, unstyled

_PLAIN = re.compile(r"(?![0-9]{4}-[0-9][0-9]?-[0-9])[\w/](?:[\w ./()+=;，。（）、-]*[\w./)。）-])?")
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\xa0\u200b\u2028\u2029\u3000\ud800-\udfff\ufeff\ufffe\uffff]")
_NUMBER_WITH_UNDERSCORE = re.compile(r"[0-9_.]*_[0-9_.]*")
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")


class Emitter:
    """Serializes data. `one_line` picks the collections to write on one line; `allows_literal` permits `|` scalars."""

    def __init__(
        self, style: Style, one_line: Callable[[Any], bool] = lambda _: False, allows_literal: bool = True
    ) -> None:
        self.style, self.allows_literal = style, allows_literal
        self._one_line = one_line

    def document(self, data: Any) -> str:
        """The text of a whole file."""
        if self.style.json or not data:
            return self.flow(data, "") + self.style.newline
        return self.style.newline.join(self.block(data)) + self.style.newline

    def scalar(self, value: Any, quote: str = "") -> str:
        """The text of a scalar. A string is quoted where it must be, or if `quote` is given."""
        if value is None:
            return "null"
        if not isinstance(value, str):
            if self.style.json and not isinstance(value, bool) and not _JSON_NUMBER.fullmatch(str(value)):
                return json.dumps(value)
            return to_text(value)
        if not self.style.json and not quote and can_be_plain(value):
            return value
        if self.style.json or (quote or self.style.quote) == '"' or _NEEDS_ESCAPE.search(value) or "\n" in value:
            return _NEEDS_ESCAPE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))
        return "'" + value.replace("'", "''") + "'"

    def flow(self, value: Any, margin: str | None = None) -> str:
        """A value in flow style: on one line, or with a `margin` on several lines that start with it."""
        if not isinstance(value, dict | list):
            return self.scalar(value)
        inner = None
        if margin is not None and value and not self.is_one_line(value):
            inner = margin + self.style.indent
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        entries = [self.flow_entry(key, child, inner) for key, child in pairs]
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        if inner is None:
            return opening + ", ".join(entries) + closing
        newline = self.style.newline
        body = f",{newline}{inner}".join(entries)
        return f"{opening}{newline}{inner}{body}{newline}{margin}{closing}"

    def flow_entry(self, key: str | int, value: Any, margin: str | None) -> str:
        """One entry of a flow collection, below the comments that were copied with it."""
        text = self.flow(value, margin)
        if not isinstance(key, int):
            text = f"{self.scalar(str(key))}: {text}"
        excerpt = excerpt_of(value)
        if excerpt and margin is not None and not self.style.json:
            text = (self.style.newline + margin).join([*excerpt.comments, text])
        return text

    def block(self, value: dict[str, Any] | list[Any]) -> list[str]:
        """The lines of a collection in block style."""
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        return [line for key, child in pairs for line in self.block_entry(key, child)]

    def block_entry(self, key: str | int, value: Any) -> list[str]:
        """The lines of one entry of a block collection."""
        if excerpt := excerpt_of(value):
            is_renamed = key != excerpt.key and not (isinstance(key, int) and isinstance(excerpt.key, int))
            return self.edited_excerpt(excerpt, key, value) if value.is_edited or is_renamed else excerpt.lines
        head = "-" if isinstance(key, int) else f"{self.scalar(str(key))}:"
        first, *rest = self.after_head(key, value, self.is_one_line(value))
        return [head + first, *rest]

    def edited_excerpt(self, excerpt: Excerpt, key: str | int, value: Any) -> list[str]:
        """The lines of a block entry that has changed since it was copied from `excerpt`."""
        return [*excerpt.comments, *self.block_entry(key, unstyled(value))]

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
        return (isinstance(value, Styled) and value.is_inline) or self._one_line(value)

    def is_literal(self, value: Any) -> bool:
        """Whether `value` is a string to write as a `|` block scalar."""
        if not (self.allows_literal and isinstance(value, str) and "\n" in value) or _NEEDS_ESCAPE.search(value):
            return False
        return not value[0].isspace() and bool(value.removesuffix("\n").rpartition("\n")[2].strip())


def indented(lines: list[str], margin: str) -> list[str]:
    """`lines` with `margin` before each one that is not empty."""
    return [margin + line if line else line for line in lines]


def can_be_plain(text: str) -> bool:
    """Whether a string can go unquoted: it was read that way, or it is a string in every version of YAML."""
    if isinstance(text, Ambiguous):
        return True
    if not _PLAIN.fullmatch(text) or _NUMBER_WITH_UNDERSCORE.fullmatch(text):
        return False
    return type(resolve(str(text))) is str
