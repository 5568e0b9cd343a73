"""The records that resources/rules.yaml is loaded into. That file describes the kinds and the options."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Literal, NamedTuple

from designer.i18n import tr
from designer.languages.aos.checks.resolver import PropertyResolver


class RuleKind(StrEnum):
    """What a type rule checks. The value is the first key of the rule in the file."""

    # presence.py
    REQUIRED = auto()
    FORBIDDEN = auto()
    AT_LEAST_ONE = auto()
    AT_MOST_ONE = auto()
    # values.py
    SATISFIES = auto()
    FORMAT = auto()
    MULTIPLE = auto()
    BYTE_LENGTH = auto()
    CHARACTER_CLASSES = auto()
    NO_HOST_BITS = auto()
    CONTAINS = auto()
    ENTRY_COUNT = auto()
    TOTAL_LENGTH = auto()
    KEY_FORMAT = auto()
    MANIFEST = auto()
    # inputs.py
    FROM_INPUT = auto()
    INPUT_TYPE = auto()
    NO_SECRET = auto()
    CLOUD_INIT = auto()
    # comparisons.py
    EQUAL = auto()
    NOT_EQUAL = auto()
    LESS_OR_EQUAL = auto()
    LESS_THAN = auto()
    INSIDE = auto()
    HOUR_AFTER = auto()
    INCLUDES = auto()
    SUM = auto()
    ITEM_COUNT = auto()
    SINGLE_INSTANCE = auto()
    # reservations.py
    UNIQUE = auto()
    DISJOINT = auto()
    USES_CAPACITY = auto()
    LIMITS_CAPACITY = auto()


class Precondition(NamedTuple):
    """One entry of a rule's `when` or `unless`."""

    name: str  # of a property
    test: Literal["set", "written", "one_of"]  # `written` is set in the file, and not by default
    values: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class TypeRule:
    """One rule of a type."""

    kind: RuleKind
    names: tuple[str, ...]  # of the properties that it is about, as dotted paths
    when: tuple[Precondition, ...] = ()
    unless: tuple[Precondition, ...] = ()
    id: str = ""  # the rule id to report, where it is not the kind's usual one
    certain: bool = True
    # The operands. Each kind reads those that it needs.
    min: int = 0
    max: int | None = None
    step: int = 1
    value: str = ""
    format_name: str = ""
    constraints: dict[str, Any] = field(default_factory=dict)
    group: str = ""
    ignore_case: bool = False

    def with_reason(self, message: str) -> str:
        """The message, followed by the properties that make this rule apply."""
        preconditions = self.when
        if not preconditions and self.kind is RuleKind.FORBIDDEN:
            preconditions = self.unless
        if not preconditions:
            return message
        names = ", ".join(precondition.name.lstrip("/") for precondition in preconditions)
        return f"{message} {tr('This depends on {names}.', names=names)}"


RuleCheck = Callable[[PropertyResolver, TypeRule], None]
