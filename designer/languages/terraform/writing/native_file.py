"""Edits a file in the native syntax."""

import re
from bisect import bisect_left

from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.grammar import PLAIN
from designer.languages.terraform.syntax import Block, Entry, File
from designer.languages.terraform.writing.lexer import NAME, QUOTE, UNQUOTE, lex
from designer.languages.terraform.writing.native_body import NativeBody
from designer.languages.terraform.writing.native_lines import (
    BLANK_LINE,
    is_after_blank_line,
    line_end_after,
    next_line,
    start_with_comments,
)
from designer.languages.terraform.writing.style import Style, indent_at, unplaced
from designer.text import Splice, spliced
from designer.text.lines import BOM, line_prefix, line_start, skip


class NativeFile:
    """Collects the changes to one file. An entry is named by its origin, which is an offset in the old text."""

    def __init__(self, file: File, style: Style) -> None:
        self._file, self._text, self.style = file, file.text, style
        self._top = len(BOM) if file.text.startswith(BOM) else 0
        self._bodies: dict[int, tuple[int, int, NativeBody]] = {}  # each with its old range
        self._removed: set[int] = set()
        self._added: dict[int | None, list[str]] = {}  # by the entry above

    def body(self, origin: int, declaration: Declaration) -> NativeBody:
        """The body of an entry. That of an argument at the top level is the whole file."""
        item = self._entry(origin).item
        if not isinstance(item, Block):
            return self.whole()
        if origin not in self._bodies:
            start = origin if line_prefix(self._text, origin).strip() else line_start(self._text, origin)
            end = origin + item.end
            self._bodies[origin] = start, end, NativeBody(self._text[start:end], self.style, declaration.grammar)
        return self._bodies[origin][2]

    def whole(self) -> NativeBody:
        """The arguments of a .tfvars file."""
        if -1 not in self._bodies:
            body = NativeBody(self._text[self._top :], self.style, PLAIN, is_file=True)
            self._bodies[-1] = self._top, len(self._text), body
        return self._bodies[-1][2]

    def source(self, origin: int, declaration: Declaration) -> str:
        """A block as it was, with the comments that belong to it."""
        start, end = self._comment_start(origin), line_end_after(self._text, origin + self._entry(origin).item.end)
        return unplaced(self._text[start:end], indent_at(self._text, origin)).strip()

    def splice(self, origin: int, declaration: Declaration, splices: list[Splice]) -> None:
        """Replaces ranges of an entry that has not been edited yet. They count from its origin."""
        body = self.body(origin, declaration)
        shift = origin - self._bodies[origin][0]
        body.splice([Splice(start + shift, end + shift, text) for start, end, text in splices])

    def relabel(self, origin: int, declaration: Declaration, index: int, label: str) -> None:
        body = self.body(origin, declaration)
        tokens = list(lex(body.text[: body.block.header_end], body.block.start))[1:]
        starts = [token.end if token.kind == QUOTE else token.start for token in tokens if token.kind in (QUOTE, NAME)]
        ends = [
            token.start if token.kind == UNQUOTE else token.end for token in tokens if token.kind in (UNQUOTE, NAME)
        ]
        body.splice([Splice(starts[index], ends[index], label)])

    def remove(self, origin: int) -> None:
        self._removed.add(origin)

    def add(self, source: str, above: int | None) -> None:
        """Adds a block below another, or at the end."""
        self._added.setdefault(above, []).append(source)

    def result(self) -> str:
        text, newline = self._text, self.style.newline
        splices = [Splice(start, end, body.result) for at, (start, end, body) in self._bodies.items() if self._has(at)]
        splices += self._removals()
        for above, sources in self._added.items():
            if above is not None and self._has(above):
                position = line_end_after(text, above + self._entry(above).item.end)
                splices.append(Splice(position, position, "".join(newline * 2 + self.style.place(s) for s in sources)))
        text = spliced(text, sorted(splices))
        rest = [each for above, sources in self._added.items() if not self._has(above) for each in sources]
        if not rest:
            return text
        blocks = (newline * 2).join(map(self.style.place, rest))
        if text[self._top :] and not text.endswith("\n"):
            return text + newline * 2 + blocks
        needs_gap = text[self._top :] and not is_after_blank_line(text, len(text))
        return text + (newline if needs_gap else "") + blocks + newline

    def _has(self, origin: int | None) -> bool:
        return origin is not None and origin not in self._removed

    def _index(self, origin: int) -> int:
        return bisect_left(self._file.entries, origin, key=lambda entry: entry.origin)

    def _entry(self, origin: int) -> Entry:
        return self._file.entries[self._index(origin)]

    def _comment_start(self, origin: int) -> int:
        index = self._index(origin)
        if index == 0:
            return start_with_comments(self._text, self._top, origin, is_at_top=True)
        above = self._file.entries[index - 1]
        return start_with_comments(self._text, next_line(self._text, above.origin + above.item.end), origin)

    def _removals(self) -> list[Splice]:
        """The lines of the removed entries, each with the blank line below it or, at the end, above it."""
        text = self._text
        ranges: list[Splice] = []
        for origin in sorted(self._removed):
            start, end = self._comment_start(origin), next_line(text, origin + self._entry(origin).item.end)
            if start == self._top or is_after_blank_line(text, start):
                end = skip(BLANK_LINE, text, end)
            if ranges and ranges[-1].end == start:
                start = ranges.pop().start
            ranges.append(Splice(start, end, ""))
        if ranges and ranges[-1].end == len(text):
            lowest = ranges[-2].end if len(ranges) > 1 else self._top
            last_line_end = r"(?:\r?\n){1,2}\Z" if not text.endswith("\n") else r"(?<=\n)\r?\n\Z"
            if blank := re.compile(last_line_end).search(text, max(lowest, ranges[-1].start - 4), ranges[-1].start):
                ranges[-1] = Splice(blank.start(), len(text), "")
        return ranges
