"""What the expressions of one evaluation share: the project's files and a budget for work."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from designer.i18n import tr
from designer.languages.terraform.functions import ProjectFiles
from designer.languages.terraform.values import (
    MAX_SIZE,
    LimitExceeded,
    Object,
    Tuple,
    Type,
    Value,
    convert,
    summary_of,
    too_large,
    unmarked,
)
from designer.text.limits import MAX_DEPTH

MAX_WORK = 1_000_000  # in units of about two microseconds
_MAX_TEMPLATE_DEPTH = 20
_MAX_MEMOIZED = 200
_LARGE = 64  # the size of a structure
Result = TypeVar("Result")


class Context:
    """The `CallContext` of the functions. `notes` collects their warnings, as (rule, message)."""

    def __init__(
        self, files: ProjectFiles, render: Callable[["Context", str, Mapping[str, Value]], Value], max_work: int
    ) -> None:
        self.files = files
        self.notes: list[tuple[str, str]] = []
        self._render = render
        self.work, self._max_work = 0, max_work
        self._template_depth = 0
        self.secrets: set[str] = set()  # texts that were put under a secret's name
        self.secret_keys: set[str] = set()  # of instances
        self._memo: dict[Hashable, tuple[Value, Iterable[tuple[str, str]], Sequence[Value]]] = {}

    def spend(self, units: int) -> None:
        """Accounts for repeated work, before it is done. Raises LimitExceeded."""
        self.work += units
        if self.work > self._max_work:
            message = tr("Loops and functions need more than {limit} steps, which is the limit.")
            raise LimitExceeded(message.format(limit=f"{self._max_work:,}"))

    def memoized(self, operation: Hashable, operands: Sequence[Value], compute: Callable[[], Result]) -> Result:
        """The result of `compute`, from an LRU cache. Many instances often do the same to one large value."""
        key = (operation, *map(_identity, operands))
        if entry := self._memo.pop(key, None):
            self.notes += entry[1]
        else:
            noted = len(self.notes)
            entry = compute(), dict.fromkeys(self.notes[noted:]), operands  # which keeps their identities in use
        self._memo[key] = entry
        if len(self._memo) > _MAX_MEMOIZED:
            del self._memo[next(iter(self._memo))]
        result: Result = entry[0]
        return result

    def clear_cache(self) -> None:
        self._memo.clear()

    def converted(self, value: Value, kind: Type) -> Value:
        """`convert`, within the budget."""
        if kind.kind == "any" or not is_large(value):
            return convert(value, kind)

        def compute() -> Value:
            self.spend(summary_of(value).size // 2)
            return convert(value, kind)

        return self.memoized("convert", (value, kind), compute)

    def note(self, rule: str, message: str) -> None:
        self.notes.append((rule, message))

    def render(self, template: str, variables: Mapping[str, Value]) -> Value:
        if self._template_depth >= _MAX_TEMPLATE_DEPTH:
            message = tr("Templates include each other more than {limit} deep, which is the limit.")
            raise LimitExceeded(message.format(limit=_MAX_TEMPLATE_DEPTH))
        self._template_depth += 1
        try:
            return self._render(self, template, variables)
        finally:
            self._template_depth -= 1


def is_large(value: Value) -> bool:
    """Whether it is a structure whose results are worth memoizing."""
    return type(value) is not str and summary_of(value).size > _LARGE and isinstance(unmarked(value), tuple | dict)


def _identity(value: Value) -> Hashable:
    """A key that only equal values share. Literals such as `{}` and `[""]` are built anew each time."""
    if type(value) is str:
        return value
    if type(value) is int:
        return int, value
    if type(value) in (Tuple, Object) and not value:
        return value.type.kind, 0
    if type(value) is Tuple and len(value) == 1:
        return Tuple, _identity(value[0])
    return id(value)


def within_limits(value: Value) -> Value:
    """The value, unless it is too large or too deep to work with. Raises LimitExceeded."""
    summary = summary_of(value)
    if summary.size > MAX_SIZE:
        raise too_large()
    if summary.depth > MAX_DEPTH:
        raise LimitExceeded(tr("A value is nested more than {limit} levels deep, which is the limit.", limit=MAX_DEPTH))
    return value
