"""HCL as a tree. What is known at export is plain data (None for absent); the rest is one of the expressions here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from designer.model.values import converted
from designer.text import to_text

Value = Any  # plain data, in which any part may be an Expression
MIXED = "mixed"  # the kind of a scalar whose type in Terraform does not tell its type in the blueprint


class Expression:
    kind = ""  # string, number, bool, list or MIXED, where that is known
    operands: tuple[Value, ...] = ()


@dataclass(eq=False)
class Symbol(Expression):
    """A name, such as `var.zone`."""

    name: str
    kind: str = ""


@dataclass(eq=False)
class Call(Expression):
    function: str
    operands: tuple[Value, ...]
    kind: str = ""


@dataclass(eq=False)
class Operation(Expression):
    """An operator between its operands, or before the only one."""

    operator: str
    operands: tuple[Value, ...]
    kind: str = "bool"


@dataclass(eq=False)
class Index(Expression):
    operands: tuple[Value, Value]  # a collection and a key
    kind: str = ""


@dataclass(eq=False)
class Template(Expression):
    operands: tuple[Value, ...]  # texts and expressions
    kind = "string"


@dataclass(eq=False)
class Choice(Expression):
    operands: tuple[Value, Value, Value]  # a condition, and the values if it holds and if not
    kind: str = ""


@dataclass(eq=False)
class For(Expression):
    operands: tuple[Symbol, Value, Value]  # the name of an item, the list, and what each item becomes
    kind = "list"


class Amount(Enum):
    """How many resources stand behind one address, or which of them is meant."""

    ONE = auto()
    OPTIONAL = auto()
    SEVERAL = auto()
    FIRST = auto()
    CURRENT = auto()


@dataclass(eq=False)
class Attribute(Expression):
    address: str
    name: str
    amount: Amount = Amount.ONE

    def __post_init__(self) -> None:
        self.kind = "list" if self.amount is Amount.SEVERAL else "number" if self.name.endswith(".port") else "string"


@dataclass(eq=False)
class Block:
    """Nested in another, it is written only where `guard` holds."""

    type: str
    labels: tuple[str, ...] = ()
    arguments: dict[str, Value] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)
    guard: Value = True
    comment: str = ""

    @property
    def address(self) -> str:
        return ".".join(self.labels)


def kind_of(value: Value) -> str:
    if isinstance(value, Expression):
        return value.kind
    if is_written_as_text(value):
        return MIXED
    kinds = ((bool, "bool"), (int | float, "number"), (str, "string"), (list, "list"))
    return next((kind for python_type, kind in kinds if isinstance(value, python_type)), "")


def common_kind(values: Iterable[Value]) -> str:
    kinds = set(map(kind_of, values))
    if len(kinds) == 1:
        return kinds.pop()
    return MIXED if kinds and kinds <= {"string", "number", "bool", MIXED} else ""


def is_written_as_text(value: Value) -> bool:
    """Whether it is a number that Terraform would spell otherwise, such as the version 8.0."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return to_text(value) != to_text(converted(value, "float"))


def parts_of(value: Value) -> Iterator[Value]:
    """`value` and all that is in it, at any depth."""
    waiting = [value]
    while waiting:
        yield (part := waiting.pop())
        if isinstance(part, Expression):
            waiting += part.operands
        elif isinstance(part, Block):
            waiting += [part.guard, *part.arguments.values(), *part.blocks]
        elif isinstance(part, dict):
            waiting += [*part, *part.values()]
        elif isinstance(part, list):
            waiting += part


def names_in(value: Value) -> set[str]:
    """The variables, locals and resources that it uses."""
    used = (part for part in parts_of(value) if isinstance(part, Symbol | Attribute))
    return {part.name if isinstance(part, Symbol) else part.address for part in used}
