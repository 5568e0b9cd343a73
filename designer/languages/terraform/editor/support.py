"""A configuration's `EditorSupport`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.locations import Locations, without_range
from designer.languages.terraform.editor import brackets
from designer.languages.terraform.editor.highlighter import Highlighter, json_tokens
from designer.languages.terraform.editor.tooltips import Tooltips
from designer.model.editor import Completions, Token
from designer.text import KeyPath
from designer.text.lines import line_end

_FIRST_INDENT = re.compile(r"\{\r?\n( {2,8})\S")


class TerraformEditor:
    """Implements `EditorSupport`, which documents these methods, for the native syntax and for JSON."""

    comment_prefix = "#"

    def __init__(self, configuration: Configuration, locations: Locations) -> None:
        self._configuration, self._files, self._locations = configuration, configuration.files, locations
        self._tooltips = Tooltips(configuration, locations)
        self._highlighters: dict[str, Highlighter] = {}

    @cached_property
    def indent_step(self) -> str:
        found = (_FIRST_INDENT.search(file.text) for file in self._files.values())
        return next((match[1] for match in found if match), "  ")

    def highlight(self, file: str, text: str, start: int, end: int) -> Iterable[Token]:
        if file.endswith(".json"):
            return json_tokens(text, start, end)
        if file not in self._highlighters:
            self._highlighters[file] = Highlighter(self._files.get(file) or syntax.File(file, "", []))
        return self._highlighters[file].tokens(text, start, end)

    def complete(self, file: str, lines: Sequence[str], line: int, column: int) -> Completions:
        from designer.languages.terraform.editor.completion import complete_file  # not needed to open a file

        return complete_file(self._configuration, file, lines, line, column)

    def complete_value(self, path: KeyPath, text: str, cursor: int, is_code: bool = False) -> Completions:
        from designer.languages.terraform.editor.completion import complete_value

        return complete_value(self._configuration, path, text, cursor, is_code)

    def help_at(self, path: KeyPath) -> list[str]:
        return self._tooltips.lines_at(path)

    def underline(self, path: KeyPath) -> tuple[int, int]:
        """A path's range, or a block's header, or an argument if it is on one line, or else its first line."""
        file, start, end = self._locations.span_of(path)
        found = self._locations.find(path)
        if found is None:
            return start, end
        part, node, _ = found
        if isinstance(node, syntax.Block):
            return start, part.origin + node.header_end
        if path != without_range(path):
            return start, end
        return start, min(end, line_end(self._files[file].text, start))

    def opens_block(self, text: str) -> bool:
        return brackets.ends_with_opener(text)

    def indent_after(self, text: str) -> str:
        indent = text[: len(text) - len(text.lstrip(" \t"))]
        if not self.opens_block(text):
            return indent
        return indent + ("\t" if "\t" in indent else self.indent_step)

    def nested_lines(self, header: str, following: Iterable[str]) -> Iterator[int]:
        return brackets.nested_lines(header, following)

    def initial_fold(self, file: str) -> tuple[int, int] | None:
        return None
