"""The structure of a file: blocks and attributes.

Offsets count from the origin of the top-level entry that holds them, so an entry that an edit has only moved is reused.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from designer.languages.terraform.syntax.expressions import Call, Expression, Traversal
from designer.languages.terraform.syntax.references import calls_in, free_traversals


@dataclass(slots=True, eq=False)
class Code:
    """An attribute's value: its source text and its tree. Values with the same text may share one Code."""

    text: str
    root: Expression
    is_json: bool = False
    _traversals: list[Traversal] | None = field(default=None, repr=False)
    _calls: list[Call] | None = field(default=None, repr=False)

    @property
    def traversals(self) -> list[Traversal]:
        """The traversals whose root no `for` binds, in the order of the text."""
        if self._traversals is None:
            self._traversals = free_traversals(self.root)
        return self._traversals

    @property
    def calls(self) -> list[Call]:
        """The function calls, in the order of the text."""
        if self._calls is None:
            self._calls = calls_in(self.root)
        return self._calls


@dataclass(slots=True, eq=False)
class Attribute:
    """`name = value`, or a property of a JSON object."""

    name: str
    start: int
    value_start: int
    code: Code

    @property
    def end(self) -> int:
        return self.value_start + len(self.code.text)


@dataclass(slots=True, eq=False)
class Block:
    """A block with its body. In JSON, nested blocks look like attributes until `with_blocks` tells them apart."""

    type: str
    labels: tuple[str, ...]
    start: int
    header_end: int  # the end of its last label, or of its type
    end: int
    attributes: dict[str, Attribute]
    blocks: list["Block"]
    is_json: bool = False
    duplicates: tuple[Attribute, ...] = ()  # JSON properties that repeat a name: an error, unless they are blocks


class Entry(NamedTuple):
    """A top-level block or attribute, with the offset in the file that its own offsets count from."""

    origin: int
    item: Block | Attribute


@dataclass(slots=True, eq=False)
class File:
    """A parsed file."""

    name: str
    text: str
    entries: list[Entry]
