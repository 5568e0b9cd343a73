"""The AOS functions: their arguments, their arity, and where each may be used."""

import re
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from designer.i18n import translatable
from designer.text import KeyPath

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

FunctionName = Literal[
    "get_input",
    "get_reference",
    "get_attribute",
    "get_in_map",
    "concat",
    "split",
    "select",
    "get_list_length",
    "base64_encode",
    "replace",
    "cond_if",
    "cond_eq",
    "cond_not",
    "cond_and",
    "cond_or",
]
Role = Literal[
    "input",
    "element",
    "attribute",
    "key",
    "map",
    "row",
    "column",
    "value",
    "delimiter",
    "text",
    "index",
    "list",
    "variables",
    "condition",
    "then",
    "else",
]
_CHOOSING_ROLES: tuple[Role, ...] = ("map", "row", "column", "delimiter", "index", "condition")


class Restriction(NamedTuple):
    """A place where a function may not be used."""

    sections: tuple[str, ...]
    message: str
    certain: bool = True  # whether AOS is documented to refuse it
    inside: KeyPath = ()  # the enclosing function, and the argument's index if only one argument is meant


@dataclass(frozen=True)
class Function:
    """The signature of a function, and the rules for its use."""

    about: str
    arguments: tuple[Role, ...]  # the role of each argument in the usual form
    repeats: Role | Literal[""] = ""  # the role of any further arguments
    optional: int = 0  # how many of `arguments` may be left out
    limit: int | None = None  # the most arguments, for a function that repeats
    strict_count: bool = True  # whether AOS is documented to refuse any other number of arguments
    bare: bool = False  # its one argument is usually written without a list
    list_form: Literal["allowed", "undocumented", "refused"] = "allowed"  # of a bare function: `name: [argument]`
    is_logic: bool = False  # it returns a boolean, and defines a condition
    keeps_value: bool = False  # it returns one whole argument, unchanged or encoded
    restrictions: tuple[Restriction, ...] = ()  # the first that applies is reported

    @property
    def min_arguments(self) -> int:
        return len(self.arguments) - self.optional

    @property
    def max_arguments(self) -> int | None:
        """The most arguments that it takes, or None if there is no limit."""
        return self.limit if self.repeats else len(self.arguments)

    @property
    def reads_element(self) -> bool:
        """Whether it returns another element's id, name or attribute."""
        return self.arguments[0] == "element"

    @property
    def takes_name(self) -> bool:
        """Whether its first argument is the literal name of an input or an element."""
        return self.arguments[0] in ("input", "element")

    def accepts_count(self, count: int) -> bool:
        """Whether `count` is a documented number of arguments."""
        most = self.max_arguments
        return count >= self.min_arguments and (most is None or count <= most)

    def can_evaluate(self, count: int) -> bool:
        """Whether a call with `count` arguments has a value: also where the checks only warn about the count."""
        return self.accepts_count(count) or (count > 0 and not self.strict_count)

    def role(self, index: int) -> Role | Literal[""]:
        """The role of an argument, or '' for one too many."""
        return self.arguments[index] if index < len(self.arguments) else self.repeats

    def only_chooses(self, index: int) -> bool:
        """Whether an argument only selects the result, as an index does. The others flow into the result."""
        return self.role(index) in _CHOOSING_ROLES and not self.is_logic

    def is_branch(self, index: int) -> bool:
        """Whether an argument may become the result unchanged, and so has the type that the call must have."""
        return self.role(index) in ("then", "else")


_ELEMENT_SECTIONS = ("node_templates", "policies")
_ONLY_IN_CONDITIONS = translatable(
    "{name} belongs in the conditions section. Define a condition there, and use its name."
)
_ONLY_IN_OUTPUTS = translatable("{name} is allowed inside concat only in an output. Use it without concat.")
_NOT_IN_CONDITIONS = Restriction(
    ("conditions",), translatable("A condition cannot use {name}. Compare inputs and literal values.")
)
_NOT_IN_POLICIES = Restriction(
    ("policies",),
    translatable("{name} is not documented for policies. Use an input or a literal value."),
    certain=False,
)
_LOGIC_RESTRICTIONS = (
    Restriction((*_ELEMENT_SECTIONS, "outputs"), _ONLY_IN_CONDITIONS, certain=False, inside=(COND_IF, 0)),
    Restriction((*_ELEMENT_SECTIONS, "outputs"), _ONLY_IN_CONDITIONS),
)

FUNCTIONS: dict[str, Function] = {
    GET_INPUT: Function(translatable("The value of an input"), ("input",), bare=True),
    GET_REFERENCE: Function(
        translatable("The id or name of another element"),
        ("element",),
        bare=True,
        restrictions=(
            _NOT_IN_CONDITIONS,
            Restriction(_ELEMENT_SECTIONS, _ONLY_IN_OUTPUTS, certain=False, inside=(CONCAT,)),
        ),
    ),
    GET_ATTRIBUTE: Function(
        translatable("An attribute of another element"),
        ("element", "attribute"),
        repeats="key",
        restrictions=(_NOT_IN_CONDITIONS, Restriction(_ELEMENT_SECTIONS, _ONLY_IN_OUTPUTS, inside=(CONCAT,))),
    ),
    GET_IN_MAP: Function(
        translatable("A value from a mapping"),
        ("map", "row", "column"),
        restrictions=(_NOT_IN_CONDITIONS, _NOT_IN_POLICIES),
    ),
    CONCAT: Function(translatable("Several values joined as text"), ("value", "value"), repeats="value", optional=1),
    SPLIT: Function(translatable("Text split into a list"), ("delimiter", "text")),
    SELECT: Function(translatable("One item of a list"), ("index", "list")),
    GET_LIST_LENGTH: Function(translatable("The length of a list"), ("list",), bare=True),
    BASE64_ENCODE: Function(
        translatable("Text encoded as Base64"), ("text",), bare=True, list_form="undocumented", keeps_value=True
    ),
    REPLACE: Function(translatable("Text with its variables filled in"), ("text", "variables")),
    COND_IF: Function(
        translatable("One of two values, chosen by a condition"),
        ("condition", "then", "else"),
        keeps_value=True,
        restrictions=(_NOT_IN_POLICIES,),
    ),
    COND_EQ: Function(
        translatable("Whether two values are equal"),
        ("value", "value"),
        is_logic=True,
        restrictions=_LOGIC_RESTRICTIONS,
    ),
    COND_NOT: Function(
        translatable("Whether a condition is false"),
        ("condition",),
        bare=True,
        list_form="refused",
        is_logic=True,
        restrictions=_LOGIC_RESTRICTIONS,
    ),
    COND_AND: Function(
        translatable("Whether all conditions are true"),
        ("condition", "condition"),
        repeats="condition",
        limit=10,
        strict_count=False,
        is_logic=True,
        restrictions=_LOGIC_RESTRICTIONS,
    ),
    COND_OR: Function(
        translatable("Whether any condition is true"),
        ("condition", "condition"),
        repeats="condition",
        limit=10,
        is_logic=True,
        restrictions=_LOGIC_RESTRICTIONS,
    ),
}


class Call(NamedTuple):
    """A function call, as it is written in the blueprint."""

    name: FunctionName
    written: Any  # the value under the function's name

    @property
    def function(self) -> Function:
        return FUNCTIONS[self.name]

    @property
    def is_wrapped(self) -> bool:
        """Whether the arguments are written as a list. AOS also allows that for one name: `get_input: [name]`."""
        return isinstance(self.written, list) and self.name != GET_LIST_LENGTH

    @property
    def arguments(self) -> list[Any]:
        return self.written if self.is_wrapped else [self.written]

    def path_of(self, index: int) -> KeyPath:
        """The path from the call to one of its arguments."""
        return (self.name, index) if self.is_wrapped else (self.name,)


def call_of(value: Any) -> Call | None:
    """The call that `value` is, or None if it is plain data."""
    if isinstance(value, dict) and len(value) == 1:
        (name,) = value
        if name in FUNCTIONS:
            return Call(name, value[name])
    return None


def is_pseudo_input(name: str) -> bool:
    """Whether AOS itself provides the input, as it does `HuaweiCloud.Region`."""
    prefix, _, rest = name.partition(".")
    return prefix in ("HuaweiCloud", "Cloud") and rest in PSEUDO_INPUTS
