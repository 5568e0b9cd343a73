"""What is being typed at a cursor, and a suggestion for it."""

import re
from typing import Literal, NamedTuple

from designer.languages.terraform.editor.completion.scope import Scope

Place = Literal[
    "name",  # of an argument or a block
    "label",  # a block's first
    "expression",
    "string",  # the text of a value in quotes
]

_MAX_WORD = 300  # characters
_WORD = re.compile(r"(?<![\w.])[^\W\d][\w-]*+(?:\.[\w*-]++|\[[^\[\]]*+\])*+\.?$")


class Cursor(NamedTuple):
    """A cursor's place in the syntax."""

    scope: Scope
    place: Place
    word: str  # the part that is typed already, without an opening quote
    name: str = ""  # of the argument, or the type of the block that the label belongs to
    is_quoted: bool = False  # whether a quote precedes the word
    is_json: bool = False
    is_operand: bool = False  # it is in a call, an object or an interpolation, so the argument's values do not fit
    is_first: bool = False  # nothing precedes it in the value, which may be written as a list
    loop_names: tuple[str, ...] = ()  # that a `for` binds


class Suggestion(NamedTuple):
    """A label, and the text to insert before and after the cursor."""

    label: str
    text: str
    tail: str = ""


def plain(label: str) -> Suggestion:
    return Suggestion(label, label)


def word_before(text: str) -> str:
    """The name or the reference that a line's text ends with, such as `module.net["a"].sub`."""
    match = _WORD.search(text, max(0, len(text) - _MAX_WORD))
    return match[0] if match and not match[0].endswith("]") else ""
