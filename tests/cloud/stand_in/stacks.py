"""The status machines of stacks and plans. Running work is a generator, which each poll advances by a step."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .planner import Change, Planner
from .protocol import Refusal, new_id, now, second_after
from .templates import Source

NO_WORK = iter(())
STAGES = {
    "ADD": ["CREATION"],
    "UPDATE": ["UPDATE"],
    "DELETE": ["DELETION"],
    "DELETE_THEN_ADD": ["DELETION", "CREATION"],
    "NO_OPERATION": [],
}


@dataclass
class Failure:
    """A failure that waits for its resource. An address without an index means the first instance."""

    address: str
    message: str
    in_rollback: bool = False  # whether the rollback fails too


@dataclass
class Plan:
    name: str
    source: Source
    description: str | None
    id: str = field(default_factory=new_id)
    status: str = "CREATION_IN_PROGRESS"
    message: str | None = None
    planner: Planner | None = None
    stale: bool = False
    created: str = field(default_factory=now)
    applied: str | None = None
    work: Iterator = NO_WORK

    def create(self, planner, error):
        yield
        self.planner, self.message = planner, error
        self.status = "CREATION_FAILED" if error else "AVAILABLE"

    def apply(self):
        yield
        self.status = "APPLIED"


@dataclass
class Stack:
    name: str
    rollback: bool = False
    protected: bool = False
    description: str | None = None
    agencies: list | None = None
    id: str = field(default_factory=new_id)
    status: str = "CREATION_COMPLETE"
    message: str | None = None
    source: Source = field(default_factory=Source)
    earlier_source: Source = field(default_factory=Source)  # that of the deployment before
    resources: dict = field(default_factory=dict)  # by address
    outputs: list = field(default_factory=list)
    plans: dict = field(default_factory=dict)  # by name
    events: list = field(default_factory=list)  # oldest first, each with its deployment_id
    deployments: int = 0
    deployment_id: str | None = None
    created: str = field(default_factory=now)
    updated: str = field(default_factory=now)
    work: Iterator = NO_WORK

    @property
    def template(self):
        return self.source.template

    @property
    def vars_body(self):
        return self.source.vars_body

    @property
    def busy(self):
        return self.status.endswith("_IN_PROGRESS")

    def now(self):
        """The stack's time, which may be ahead of the clock."""
        return max(now(), self.updated)

    def require_idle(self, code):
        if self.busy:
            raise Refusal(403, code, f"The stack {self.name} is {self.status}, which does not allow this.")

    def step(self):
        for owner in (*self.plans.values(), self):
            next(owner.work, None)

    def enter(self, status, message=None):
        self.status, self.message, self.updated = status, message, self.now()
        self.log("LOG", f"The stack is now {status}.")

    def log(self, event_type, message, resource=None):
        event = {"time": self.now(), "event_type": event_type, "event_message": message}
        if resource:
            event |= {"resource_type": resource.type, "resource_name": resource.name, "resource_key": resource.index}
        if event_type.endswith("_COMPLETE"):
            event |= {"resource_id_key": "id", "resource_id_value": resource.id, "elapsed_seconds": 1}
        self.events.append(event | {"deployment_id": self.deployment_id})

    def begin(self, status, work):
        self.deployment_id, self.work = new_id(), work
        self.updated = second_after(self.now())  # in RFS, no run starts in the second of its plan or of the last run
        self.enter(status)
        for plan in self.plans.values():
            plan.stale = True

    def deploy(self, source, planner, failures, error=None):
        """Start a deployment. With an error in place of a planner, it fails before it changes anything."""
        self.deployments += 1
        self.begin("DEPLOYMENT_IN_PROGRESS", self.deploying(planner, failures, error))
        self.earlier_source, self.source = self.source, source

    def deploying(self, planner, failures, error):
        yield
        if error:
            self.log("ERROR", error)
            self.enter("DEPLOYMENT_FAILED", error)
            return
        previous = dict(self.resources)
        self.resources = {address: replace(resource, address=address) for address, resource in planner.state.items()}
        changes = [change for change in planner.changes if change.mode == "RESOURCE"]
        done = []
        failure = yield from self.carry_out(changes, failures, done)
        if not failure:
            self.outputs = planner.outputs
            summary = "Apply complete! Resources: {} added, {} changed, {} destroyed."
            self.log("SUMMARY", summary.format(*counts(changes)))
            self.enter("DEPLOYMENT_COMPLETE")
        elif not self.rollback:
            self.enter("DEPLOYMENT_FAILED", failure.message)
        else:
            self.enter("ROLLBACK_IN_PROGRESS")
            yield
            if failure.in_rollback:
                self.enter("ROLLBACK_FAILED", failure.message)
                return
            yield from self.carry_out(reversed(done), [], [])
            self.resources, self.source = previous, self.earlier_source
            self.enter("ROLLBACK_COMPLETE")

    def deleting(self, stacks, retain, failures):
        yield
        changes = [Change("DELETE", resource, None) for resource in reversed(self.resources.values())]
        if not retain and (failure := (yield from self.carry_out(changes, failures, []))):
            self.enter("DELETION_FAILED", failure.message)
        else:
            stacks.pop(self.name, None)

    def carry_out(self, changes, failures, undo):
        """Make the changes, a step for each, noting how to undo them. It returns the failure that stopped it."""
        for change in changes:
            if change.action == "NO_OPERATION":
                self.resources[change.after.address] = change.after
            for stage in STAGES[change.action]:
                resource = change.before if stage == "DELETION" else change.after
                address = (change.after or change.before).address
                self.mark(address, resource, f"{stage}_IN_PROGRESS")
                yield
                for failure in failures:
                    if address == failure.address or address.startswith(f"{failure.address}["):
                        failures.remove(failure)
                        self.mark(address, change.before if stage == "UPDATE" else resource, f"{stage}_FAILED")
                        self.log("ERROR", failure.message, resource)
                        if stage == "CREATION":
                            del self.resources[address]
                        return failure
                self.mark(address, resource, f"{stage}_COMPLETE")
                if stage == "DELETION":
                    del self.resources[address]
                    undo.append(Change("ADD", None, resource))
                elif stage == "CREATION":
                    undo.append(Change("DELETE", resource, None))
                else:
                    undo.append(Change("UPDATE", resource, change.before))
        return None

    def mark(self, address, resource, status):
        self.resources[address] = replace(resource, address=address, status=status)
        self.log(status, f"{address}: {status.replace('_', ' ').capitalize()}", resource)


def counts(changes):
    """How many resources the changes add, update and delete. A replacement is an addition and a deletion."""
    return [sum(word in change.action for change in changes) for word in ("ADD", "UPDATE", "DELETE")]
