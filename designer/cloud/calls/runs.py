"""Applies a plan or deletes a stack, and follows that to its end."""

from collections.abc import Callable

from designer.cloud.calls.stacks import events_of, find_stack, is_gone, newest_events, outputs_of
from designer.cloud.client.connection import Connection
from designer.cloud.client.replies import Reply
from designer.cloud.errors import CloudError
from designer.cloud.records import ExecutionPlan, Outcome, Run, Stack, StackEvent
from designer.i18n import tr


def run_of(plan: ExecutionPlan) -> Run:
    """The run that applying a plan starts. Store it before that, and a crash at any moment cannot lose it."""
    return Run(plan.stack.name, plan.stack.id, plan.name, plan.id)


def apply_plan(connection: Connection, plan: ExecutionPlan, allow_destroy: bool = False) -> Run:
    """Starts the deployment of a plan that the user has seen and confirmed."""
    if plan.destroys and not allow_destroy:
        raise CloudError(tr("The plan deletes or replaces resources, and that has not been allowed."))
    run = run_of(plan)
    body = {"stack_id": run.stack_id, "execution_plan_id": run.plan_id}
    return connection.change(
        "apply_execution_plan",
        {"stack_name": run.stack_name, "execution_plan_name": run.plan_name, "body": body},
        lambda reply: run._replace(deployment_id=reply.required("deployment_id")),
        lambda: None if _metadata(connection, run).required("status") == "AVAILABLE" else run,
    )


def delete_stack(connection: Connection, stack: Stack) -> Run:
    """Starts to delete a stack with all its resources, which the user has confirmed."""
    run = current_run(connection, stack)._replace(is_deletion=True)

    def look() -> Run | None:
        now = find_stack(connection, stack.name, stack.id)
        has_failed = now is not None and now.status == "DELETION_FAILED" != stack.status
        return run if now is None or now.status == "DELETION_IN_PROGRESS" or has_failed else None

    fields = {"stack_name": stack.name, "body": {"stack_id": stack.id, "retain_all_resources": False}}
    return connection.change("delete_stack_enhanced", fields, lambda _: run, look)


def current_run(connection: Connection, stack: Stack) -> Run:
    """Whatever a stack is busy with, from its latest event on."""
    newest = next(newest_events(connection, stack), None)
    is_deletion = stack.status == "DELETION_IN_PROGRESS"
    return Run(stack.name, stack.id, since=newest.time if newest else "", is_deletion=is_deletion)


def follow(connection: Connection, run: Run, report: Callable[[StackEvent], object] = str) -> Outcome:
    """Waits for the end of a run, and reports each of its events once, in order."""
    return connection.wait_for(_Follower(connection, run, report).poll)


def _metadata(connection: Connection, run: Run) -> Reply:
    ids = {"stack_id": run.stack_id, "execution_plan_name": run.plan_name, "execution_plan_id": run.plan_id}
    return connection.read("get_execution_plan_metadata", stack_name=run.stack_name, **ids)


class _Follower:
    """What has been seen of one run."""

    def __init__(self, connection: Connection, run: Run, report: Callable[[StackEvent], object]) -> None:
        self._connection, self._run, self._report = connection, run, report
        self._events: dict[StackEvent, None] = {}
        self._since = run.since
        self._is_applying = bool(run.plan_name)
        self._request_id = ""

    def poll(self) -> Outcome | None:
        """The order matters. The plan says when the stack's status is this run's, and the events must be complete."""
        connection, run = self._connection, self._run
        if self._is_applying and self._plan_status() == "AVAILABLE" and not run.deployment_id:
            return Outcome(False, "NOT_STARTED", tr("The plan was never applied. Make a new plan."))
        stack = find_stack(connection, run.stack_name, run.stack_id)
        if stack is None or not self._read_events(stack):
            return Outcome(run.is_deletion, "DELETED", tr("The stack {name} is deleted.", name=run.stack_name))
        if self._is_applying or stack.is_busy:
            return None
        failures = [event for event in self._events if event.is_failure]
        if run.is_deletion and stack.status != "DELETION_FAILED":
            return Outcome(False, stack.status, tr("The stack {name} is not deleted.", name=stack.name))
        # Someone may have deployed again since, so this run's own failures count too.
        if stack.status == "DEPLOYMENT_COMPLETE" and not (failures and run.deployment_id):
            return _success(connection, stack)
        message = f"{_failure(stack)} {stack.message}".strip()
        return Outcome(False, stack.status, message, failures, request_id=self._request_id)

    def _plan_status(self) -> str:
        try:
            metadata = _metadata(self._connection, self._run)
        except CloudError as error:
            if not is_gone(error):
                raise
            self._is_applying = False
            return ""
        status, self._request_id = metadata.required("status"), metadata.request_id
        self._is_applying = status == "AVAILABLE" or status.endswith("_IN_PROGRESS")
        if not self._run.deployment_id:
            self._since = self._since or metadata.text("apply_time")
        return status

    def _read_events(self, stack: Stack) -> bool:
        """False if the stack has just gone."""
        try:
            events = events_of(self._connection, stack, self._run.deployment_id, self._since)
        except CloudError as error:
            if is_gone(error):
                return find_stack(self._connection, stack.name, stack.id) is not None
            raise
        for event in events:
            if event not in self._events:
                self._events[event], self._since = None, event.time
                self._report(event)
        return True


def _success(connection: Connection, stack: Stack) -> Outcome:
    message = tr("The stack {name} is deployed.", name=stack.name)
    try:
        return Outcome(True, stack.status, message, outputs=outputs_of(connection, stack))
    except CloudError as error:
        return Outcome(True, stack.status, f"{message} {tr('Its outputs could not be read.')} {error}")


def _failure(stack: Stack) -> str:
    if stack.status == "ROLLBACK_COMPLETE":
        return tr("The deployment has failed, and RFS has rolled it back.")
    if stack.status == "ROLLBACK_FAILED":
        return tr("The deployment has failed, and so has its rollback. Check the stack's resources.")
    if stack.status == "DELETION_FAILED":
        return tr("The deletion has failed. The stack still has some of its resources.")
    if stack.status == "DEPLOYMENT_COMPLETE":
        return tr("This deployment has failed. A later one has succeeded.")
    if stack.status == "DEPLOYMENT_FAILED":
        return tr("The deployment has failed. What it has created stays in the stack.")
    return tr("The stack's status is {status}, which is not a success.", status=stack.status)
