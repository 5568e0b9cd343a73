"""What the text editor needs of a language.

Columns and offsets count code points from 0. Texts and lines are passed as they are being typed, so they may not parse.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from designer.text import KeyPath

TokenKind = Literal["comment", "function", "key", "string", "constant", "placeholder"]


class Token(NamedTuple):
    """A range of offsets to colour."""

    start: int
    end: int
    kind: TokenKind


class Completion(NamedTuple):
    """One suggestion, which replaces the columns from `start` to `end` of the cursor's line with `text`."""

    label: str
    start: int
    end: int
    text: str
    cursor: int  # where in `text` the cursor goes


class Completions(NamedTuple):
    """The suggestions at the cursor. The editor filters them by `prefix`, the part of the word already typed."""

    prefix: str = ""
    items: Sequence[Completion] = ()
    separators: str = "."  # between the parts of a label, each of which the prefix may start


class EditorSupport(Protocol):
    """Highlighting, completion, help, indentation and folding for one model."""

    @property
    def indent_step(self) -> str:
        """The spaces of one level of indentation."""

    @property
    def comment_prefix(self) -> str:
        """What starts a line comment, without a space."""

    def highlight(self, file: str, text: str, start: int, end: int) -> Iterable[Token]:
        """The tokens that overlap a range of a file's text, in order. The range starts a line."""

    def complete(self, file: str, lines: Sequence[str], line: int, column: int) -> Completions:
        """The suggestions for a cursor in `lines[line]` of a file."""

    def complete_value(self, path: KeyPath, text: str, cursor: int, is_code: bool = False) -> Completions:
        """The suggestions at an offset in the text of a form's field, which is source text if `is_code`."""

    def help_at(self, path: KeyPath) -> list[str]:
        """The lines of the tooltip for an entry."""

    def underline(self, path: KeyPath) -> tuple[int, int]:
        """The offsets to underline for a finding, in the file of `Model.span_of(path)`."""

    def opens_block(self, text: str) -> bool:
        """Whether a line that ends with `text` is followed by a nested one."""

    def indent_after(self, text: str) -> str:
        """The indentation of the new line, when a line is broken after `text`."""

    def nested_lines(self, header: str, following: Iterable[str]) -> Iterator[int]:
        """The indexes of the following lines that fold under `header`, found lazily. The fold ends at the last."""

    def initial_fold(self, file: str) -> tuple[int, int] | None:
        """The offsets of generated text, such as a stored layout, that is folded under its first line at first."""
