"""The functions of the language, and the arguments that they take."""

import re
from typing import Any, Final, NamedTuple

from designer.i18n import translatable

PSEUDO_INPUTS = ("Region", "ProjectId", "DomainId", "UserId", "StackName")
PLACEHOLDER = re.compile(r"\$\{([^${}]*)\}")  # a variable in the text of `replace`

GET_INPUT: Final = "get_input"
GET_REFERENCE: Final = "get_reference"
GET_ATTRIBUTE: Final = "get_attribute"
GET_IN_MAP: Final = "get_in_map"
CONCAT: Final = "concat"
SPLIT: Final = "split"
SELECT: Final = "select"
GET_LIST_LENGTH: Final = "get_list_length"
BASE64_ENCODE: Final = "base64_encode"
REPLACE: Final = "replace"
COND_IF: Final = "cond_if"
COND_EQ: Final = "cond_eq"
COND_NOT: Final = "cond_not"
COND_AND: Final = "cond_and"
COND_OR: Final = "cond_or"


class Function(NamedTuple):
    about: str
    arguments: tuple[str, ...]  # each one's role
    bare: bool = False  # the one argument is not wrapped in a list
    repeats: str = ""  # the role of any further arguments

    def role(self, index: int) -> str:
        return self.arguments[index] if index < len(self.arguments) else self.repeats


FUNCTIONS = {
    GET_INPUT: Function(translatable("The value of an input"), ("input",), bare=True),
    GET_REFERENCE: Function(translatable("The id or name of another element"), ("element",), bare=True),
    GET_ATTRIBUTE: Function(translatable("An attribute of another element"), ("element", "attribute"), repeats="key"),
    GET_IN_MAP: Function(translatable("A value from a mapping"), ("map", "row", "column")),
    CONCAT: Function(translatable("Several values joined as text"), ("value", "value"), repeats="value"),
    SPLIT: Function(translatable("Text cut into a list"), ("delimiter", "text")),
    SELECT: Function(translatable("One item of a list"), ("index", "list")),
    GET_LIST_LENGTH: Function(translatable("The length of a list"), ("list",), bare=True),
    BASE64_ENCODE: Function(translatable("Text encoded as Base64"), ("text",), bare=True),
    REPLACE: Function(translatable("Text with its variables filled in"), ("text", "variables")),
    COND_IF: Function(translatable("One of two values, by a condition"), ("condition", "then", "else")),
    COND_EQ: Function(translatable("Whether two values are equal"), ("value", "value")),
    COND_NOT: Function(translatable("Whether a condition fails"), ("condition",), bare=True),
    COND_AND: Function(translatable("Whether all conditions hold"), ("condition", "condition"), repeats="condition"),
    COND_OR: Function(translatable("Whether any condition holds"), ("condition", "condition"), repeats="condition"),
}


class Call(NamedTuple):
    name: str
    written: Any  # all that follows the name

    @property
    def is_wrapped(self) -> bool:
        """Whether the arguments stand in a list. The documents also allow that of one name: `get_input: [name]`."""
        return isinstance(self.written, list) and self.name != GET_LIST_LENGTH

    @property
    def arguments(self) -> list[Any]:
        return self.written if self.is_wrapped else [self.written]

    def path_of(self, index: int) -> tuple[str | int, ...]:
        """From the call to one of its arguments."""
        return (self.name, index) if self.is_wrapped else (self.name,)


def call_of(value: Any) -> Call | None:
    if isinstance(value, dict) and len(value) == 1:
        name = next(iter(value))
        if name in FUNCTIONS:
            return Call(name, value[name])
    return None


def is_pseudo_input(name: str) -> bool:
    prefix, _, rest = name.partition(".")
    return prefix in ("HuaweiCloud", "Cloud") and rest in PSEUDO_INPUTS
