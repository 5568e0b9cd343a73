"""Turns a deployment's events into the state of each resource."""

from collections import Counter
from collections.abc import Mapping

from designer.cloud.records import ExecutionPlan, Outcome, StackEvent
from designer.cloud.reviewing.placement import Placement, addresses_in
from designer.model.changes import Action, Part
from designer.model.submission import Address, Owner
from designer.review.changes.records import Review
from designer.ui.run_marks import State


def deleted_owners(review: Review) -> dict[Address, Owner]:
    """The owners of what a plan deletes, which the design's submission no longer has."""
    return {
        address: Owner(change.name, change.key)
        for change in review.comparison.changes
        for part in change.parts or [Part(change.name, change.type_name, change.action)]
        if part.action is Action.DELETE
        for address in addresses_in(part.address)
    }


def steps_of(plan: ExecutionPlan, placement: Placement) -> dict[Owner, int]:
    """How many events will say that something is complete. A replacement has two."""
    steps: Counter[Owner] = Counter()
    for item in plan.items:
        if not (item.is_data or item.is_drift) and item.action != "NO_OPERATION":
            owners = placement.owners(item.address)
            if len(owners) == 1:  # or RFS has not said in which module it is
                steps[_whole(owners[0])] += 2 if "_THEN_" in item.action else 1
    return dict(steps)


class Progress:
    """The states so far. A failure stays, whatever a rollback then does."""

    def __init__(self, steps: Mapping[Owner, int]) -> None:
        self.states = dict.fromkeys(steps, State.WAITING)
        self._steps = steps
        self._completed: Counter[Owner] = Counter()
        self._undone: set[Owner] = set()
        self.has_failed = False

    @property
    def done(self) -> int:
        return sum(state is State.DONE for state in self.states.values())

    def note(self, event: StackEvent, owner: Owner | None) -> None:
        self.has_failed |= event.is_failure
        if owner is None or self.states.get(owner := _whole(owner)) is State.FAILED:
            return
        if event.is_failure:
            self.states[owner] = State.FAILED
        elif event.kind.endswith("_IN_PROGRESS"):
            if self.has_failed and self.states.get(owner) is State.DONE:
                self._undone.add(owner)
            self.states[owner] = State.IN_PROGRESS
        elif event.kind.endswith("_COMPLETE"):
            self._completed[owner] += 1
            if self._completed[owner] < self._steps.get(owner, 0):
                self.states[owner] = State.IN_PROGRESS
            else:
                self.states[owner] = State.ROLLED_BACK if owner in self._undone else State.DONE

    def fail(self, owner: Owner) -> None:
        self.states[_whole(owner)] = State.FAILED

    def end(self, outcome: Outcome) -> None:
        """Nothing is in progress any more, also where an event is missing."""
        for owner, state in self.states.items():
            if outcome.succeeded:
                self.states[owner] = State.DONE
            elif outcome.status == "ROLLBACK_COMPLETE" and state in (State.DONE, State.IN_PROGRESS):
                self.states[owner] = State.ROLLED_BACK
            elif state is State.IN_PROGRESS:
                self.states[owner] = State.WAITING


def _whole(owner: Owner) -> Owner:
    """All the resources that a blueprint's element becomes count as one."""
    return owner._replace(is_main=True)
