"""What RFS has, as plain records. Statuses are its own words, whose list may grow. Times are as it writes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from designer.model.submission import Address

_HARMLESS = ("ADD", "UPDATE", "NO_OPERATION")


@dataclass(frozen=True)
class Stack:
    """A stack. One from a list has no flags and no values."""

    name: str
    id: str
    status: str
    message: str = ""
    description: str = ""
    created: str = ""
    updated: str = ""
    is_protected: bool = False  # from deletion
    # What it was deployed with, secrets included: as `.tfvars`, and as texts by name. Never show or store these.
    values: str = field(default="", repr=False)
    inputs: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def is_busy(self) -> bool:
        return self.status.endswith("_IN_PROGRESS")

    @property
    def is_empty(self) -> bool:
        """Whether nothing has been deployed to it."""
        return self.status == "CREATION_COMPLETE"


class StackResource(NamedTuple):
    """One instance that a stack manages."""

    address: Address
    id: str
    name: str  # in the cloud
    status: str
    message: str


class StackEvent(NamedTuple):
    """One line of a stack's history."""

    time: str
    kind: str  # such as LOG, ERROR or CREATION_COMPLETE
    address: Address | None
    message: str

    @property
    def is_failure(self) -> bool:
        return self.kind == "ERROR" or self.kind.endswith("_FAILED")


class Output(NamedTuple):
    """An output of a stack. Its value is JSON data, with secrets masked."""

    name: str
    value: Any
    description: str
    is_sensitive: bool


class Attribute(NamedTuple):
    """One value that a plan changes, as RFS spells it. It is not masked."""

    name: str
    old: str
    new: str

    def __repr__(self) -> str:
        return f"Attribute({self.name!r})"


class PlanItem(NamedTuple):
    """What a plan does to one instance. One that has drifted has a second item, which says what has happened to it."""

    address: Address
    action: str  # ADD, UPDATE, DELETE, ADD_THEN_DELETE, DELETE_THEN_ADD or NO_OPERATION
    attributes: Sequence[Attribute] = ()
    reason: str = ""
    is_data: bool = False
    is_drift: bool = False
    is_import: bool = False

    @property
    def destroys(self) -> bool:
        """An action that we do not know counts too."""
        return not (self.is_data or self.is_drift) and self.action not in _HARMLESS


class Price(NamedTuple):
    """An amount for `quantity` of a unit: HOUR, DAY, MONTH, YEAR, BYTE, MB or GB."""

    amount: Decimal  # after discounts
    unit: str
    quantity: int
    mode: str  # PRE_PAID, POST_PAID or FREE


class PricedItem(NamedTuple):
    """The prices of one instance that a plan adds, or the reason that it has none."""

    address: Address
    prices: Sequence[Price]
    why_not: str = ""


class Estimate(NamedTuple):
    """A plan's prices. If they could not be had, `problem` says why."""

    currency: str = ""
    items: Sequence[PricedItem] = ()
    problem: str = ""


class ExecutionPlan(NamedTuple):
    """A plan that RFS has made, and that can be applied."""

    stack: Stack  # as it was before
    name: str
    id: str
    items: Sequence[PlanItem]
    estimate: Estimate
    deletions: int = 0  # by RFS's own count

    @property
    def destroys(self) -> bool:
        return self.deletions > 0 or any(item.destroys for item in self.items)


class Run(NamedTuple):
    """A deployment or a deletion that has been asked for. It is all that following it needs, and has no secret."""

    stack_name: str
    stack_id: str
    plan_name: str = ""  # '' for a deletion, or for whatever the stack is busy with
    plan_id: str = ""
    deployment_id: str = ""  # '' if the reply was lost
    since: str = ""  # events before this time are of earlier runs
    is_deletion: bool = False


class Outcome(NamedTuple):
    """How a run has ended."""

    succeeded: bool
    status: str  # the stack's, DELETED, NOT_STARTED if the plan was never applied, or UNKNOWN
    message: str
    failures: Sequence[StackEvent] = ()
    outputs: Sequence[Output] = ()
    request_id: str = ""


class LibraryTemplate(NamedTuple):
    """A template in the library."""

    name: str
    id: str
    description: str
    latest_version: str
    updated: str


class TemplateVersion(NamedTuple):
    """One version of a template in the library."""

    id: str  # such as V1
    description: str
    created: str
