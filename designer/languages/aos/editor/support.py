"""A blueprint's `EditorSupport`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, Blueprint
from designer.languages.aos.editor.tokens import tokens_in
from designer.languages.aos.hints.help import help_for
from designer.languages.aos.hints.schemas import property_at
from designer.model.editor import Completions, Token
from designer.text import KeyPath
from designer.text.lines import indent_width, line_end, previous_line_end

_BEFORE_KEY = re.compile(r" *(?:- +(?=\S.*:(?: |$)))?")  # the indentation, and a dash if a key follows it
_LAYOUT_KEY = "metadata"


class AosEditor:
    """Implements `EditorSupport`, which documents these methods, for YAML and for JSON."""

    comment_prefix = "#"

    def __init__(self, blueprint: Blueprint) -> None:
        self._blueprint = blueprint

    @property
    def indent_step(self) -> str:
        return self._blueprint.source.style.indent.expandtabs(2) or "  "

    def highlight(self, file: str, text: str, start: int, end: int) -> Iterable[Token]:
        return tokens_in(text, start, end)

    def complete(self, file: str, lines: Sequence[str], line: int, column: int) -> Completions:
        from designer.languages.aos.editor.completion import complete  # not needed to open a file

        return complete(self._blueprint, lines, line, column)

    def complete_value(self, path: KeyPath, text: str, cursor: int, is_code: bool = False) -> Completions:
        return Completions()

    def help_at(self, path: KeyPath) -> list[str]:
        if path and path[-1] in FUNCTIONS:
            return [tr(FUNCTIONS[str(path[-1])].about)]
        element = self._blueprint.element_at(path)
        if schema := property_at(element, path):
            return [schema.key, *help_for(schema)]
        if element and element.type and path[2:] == ("type",):
            return [element.type.title, element.type.summary]
        return []

    def underline(self, path: KeyPath) -> tuple[int, int]:
        """The whole entry if it is on one line, or else its key, or else its first line."""
        entry = self._blueprint.source.entry(path)
        first_line_end = line_end(entry.text, entry.start)
        if entry.end <= first_line_end:
            return entry.start, entry.end
        if entry.key_end > entry.start:
            return entry.start, entry.key_end
        return entry.start, first_line_end

    def opens_block(self, text: str) -> bool:
        return text.rstrip().endswith((":", "|", "{", "["))

    def indent_after(self, text: str) -> str:
        indent = " " * len(_BEFORE_KEY.findall(text)[0])
        return indent + self.indent_step if self.opens_block(text) else indent

    def nested_lines(self, header: str, following: Iterable[str]) -> Iterator[int]:
        """Blank lines and unindented comments are skipped, and do not end the fold."""
        for index, line in enumerate(following):
            if line.strip() and not line.startswith(self.comment_prefix):
                if not _is_nested(line, header):
                    return
                yield index

    def initial_fold(self, file: str) -> tuple[int, int] | None:
        """The console's layout."""
        if _LAYOUT_KEY not in self._blueprint.data:
            return None
        source = self._blueprint.source
        entry = source.entry((_LAYOUT_KEY,))
        if source.style.json:  # the closing brace stays in view
            return entry.start, max(entry.start, previous_line_end(source.text, entry.end))
        return entry.start, entry.end


def _is_nested(line: str, header: str) -> bool:
    depth = indent_width(header)
    if indent_width(line) > depth:
        return True
    # A list may be indented no further than its key.
    is_key = header.partition("#")[0].rstrip().endswith(":") and not header.lstrip().startswith("-")
    return is_key and line[:depth].strip() == "" and line.startswith("- ", depth)
