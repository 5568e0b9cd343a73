"""The functions of the language, and the arguments that they take."""

import re
from typing import Any, NamedTuple

from designer.i18n import translatable

PSEUDO_INPUTS = ("Region", "ProjectId", "DomainId", "UserId", "StackName")
PLACEHOLDER = re.compile(r"\$\{([^${}]*)\}")  # a variable in the text of `replace`


class Function(NamedTuple):
    about: str
    arguments: tuple[str, ...]  # each one's role
    bare: bool = False  # the one argument is not wrapped in a list
    repeats: str = ""  # the role of any further arguments

    def role(self, index: int) -> str:
        return self.arguments[index] if index < len(self.arguments) else self.repeats


FUNCTIONS = {
    "get_input": Function(translatable("The value of an input"), ("input",), bare=True),
    "get_reference": Function(translatable("The id or name of another element"), ("element",), bare=True),
    "get_attribute": Function(translatable("An attribute of another element"), ("element", "attribute"), repeats="key"),
    "get_in_map": Function(translatable("A value from a mapping"), ("map", "row", "column")),
    "concat": Function(translatable("Several values joined as text"), ("value", "value"), repeats="value"),
    "split": Function(translatable("Text cut into a list"), ("delimiter", "text")),
    "select": Function(translatable("One item of a list"), ("index", "list")),
    "get_list_length": Function(translatable("The length of a list"), ("list",), bare=True),
    "base64_encode": Function(translatable("Text encoded as Base64"), ("text",), bare=True),
    "replace": Function(translatable("Text with its variables filled in"), ("text", "variables")),
    "cond_if": Function(translatable("One of two values, by a condition"), ("condition", "then", "else")),
    "cond_eq": Function(translatable("Whether two values are equal"), ("value", "value")),
    "cond_not": Function(translatable("Whether a condition fails"), ("condition",), bare=True),
    "cond_and": Function(translatable("Whether all conditions hold"), ("condition", "condition"), repeats="condition"),
    "cond_or": Function(translatable("Whether any condition holds"), ("condition", "condition"), repeats="condition"),
}


class Call(NamedTuple):
    name: str
    written: Any  # all that follows the name

    @property
    def is_wrapped(self) -> bool:
        """Whether the arguments stand in a list. The documents also allow that of one name: `get_input: [name]`."""
        return isinstance(self.written, list) and self.name != "get_list_length"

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
