"""What is reported when a run meets someone else's, is slow, or is large."""

import pytest

from designer.cloud.calls import stacks
from designer.cloud.calls.plans import discard_plan, make_plan
from designer.cloud.calls.runs import apply_plan, delete_stack, follow, run_of
from designer.cloud.errors import CloudError, LostReply
from tests.cloud.clients import NETWORK, connect, deploy_behind, submission
from tests.cloud.stand_in import plan_calls
from tests.cloud.stand_in.planner import Planner


@pytest.fixture
def stack(rfs):
    return rfs.add_stack("shop", NETWORK)


@pytest.fixture
def connection(rfs):
    return connect(rfs)


@pytest.fixture
def plan(stack, connection):
    return make_plan(connection, "shop", submission(NETWORK.replace('name = "main"', 'name = "ours"')))


@pytest.mark.parametrize("has_id", [True, False])
@pytest.mark.parametrize("fails", [True, False])
def test_a_later_deployment_does_not_change_the_outcome(rfs, stack, connection, plan, fails, has_id):
    if fails:
        rfs.fail_at("huaweicloud_vpc.main")
    run = apply_plan(connection, plan)
    follow(connection, run)
    deploy_behind(stack, fails=not fails)
    outcome = follow(connection, run if has_id else run_of(plan))
    assert outcome.succeeded != fails
    assert ("A later one has succeeded" if fails else 'is now "Deployment failed"') in outcome.message


def test_a_failure_after_terraforms_summary_is_a_failure(stack, connection, plan):
    run = apply_plan(connection, plan)
    follow(connection, run)
    stack.enter("DEPLOYMENT_FAILED", "The state was not saved.")
    assert not follow(connection, run).succeeded


def test_an_earlier_success_is_not_taken_for_that_of_a_plan_that_is_gone(connection, plan):
    discard_plan(connection, plan)
    outcome = follow(connection, run_of(plan))
    assert (outcome.succeeded, outcome.status) == (False, "UNKNOWN")


def test_a_conflict_after_a_lost_reply_is_no_refusal(rfs, connection, plan):
    rfs.inject("apply_execution_plan", "dropped")
    rfs.inject("apply_execution_plan", "409", 6)
    with pytest.raises(LostReply):
        apply_plan(connection, plan)


def test_a_plan_is_applied_once(stack, connection, plan):
    follow(connection, apply_plan(connection, plan))
    with pytest.raises(CloudError, match="applied already"):
        apply_plan(connection, plan)


def test_a_plan_that_cannot_be_read_is_not_left_with_its_inputs(rfs, stack, connection):
    rfs.inject("get_execution_plan", "403")
    with pytest.raises(CloudError):
        make_plan(connection, "shop", submission())
    assert stack.plans == {}


def test_what_was_deleted_outside_rfs_is_not_destroyed_by_the_plan(stack, connection, monkeypatch):
    item = {"resource_type": "huaweicloud_vpc", "resource_name": "main"}
    items = [item | {"action": "DELETE", "drifted": True}, item | {"action": "ADD"}]
    monkeypatch.setattr(Planner, "items", lambda _: items)
    for deletions in 1, 2:
        monkeypatch.setattr(plan_calls, "counts", lambda _, deletions=deletions: [1, 0, deletions])
        assert make_plan(connection, "shop", submission()).destroys == (deletions == 2)


@pytest.mark.parametrize("is_repeated", [False, True])
def test_a_stack_that_has_changed_since_the_confirmation_is_not_deleted(rfs, stack, connection, is_repeated):
    seen = stacks.get_stack(connection, "shop")
    if is_repeated:
        rfs.inject("delete_stack_enhanced", "dropped")
        rfs.on_request = lambda request: request.method == "POST" and deploy_behind(stack)
    else:
        deploy_behind(stack)
    with pytest.raises(CloudError, match="has changed since"):
        delete_stack(connection, seen)
    assert stack.status == "DEPLOYMENT_COMPLETE"


def test_a_deletion_that_fails_again_is_not_repeated(rfs, stack, connection):
    for fault in "429", "lost_reply":
        rfs.fail_at("huaweicloud_vpc.main")
        rfs.inject("delete_stack_enhanced", fault)
        rfs.on_request = lambda _: [stack.step() for _ in range(10)]
        assert not follow(connection, delete_stack(connection, stacks.get_stack(connection, "shop"))).succeeded
    assert "shop" in rfs.stacks


def test_a_deletion_may_take_a_moment_to_show(rfs, stack, connection):
    run = delete_stack(connection, stacks.get_stack(connection, "shop"))
    stack.status = "DEPLOYMENT_COMPLETE"
    rfs.on_request = lambda _: (
        len(rfs.calls("list_stack_events")) > 10 and setattr(stack, "status", "DELETION_IN_PROGRESS")
    )
    assert follow(connection, run).succeeded


def test_no_wait_is_endless(rfs, connection, plan, monkeypatch):
    run = apply_plan(connection, plan)
    rfs.hold()
    connection.account.timing = connection.account.timing._replace(first_pause=3600, longest_poll=3600)
    monkeypatch.setattr(connection.stop, "wait", lambda _: False)
    for hours, wait in (12, lambda: follow(connection, run)), (2, lambda: make_plan(connection, "b", submission())):
        with pytest.raises(CloudError, match=f"not finished in {hours} hours.*request id"):
            wait()


def test_a_poll_reads_only_the_first_page_of_many_events(rfs, stack, connection, plan):
    run = apply_plan(connection, plan)
    rfs.page_size, events = 1000, []
    old = {"event_type": "LOG", "time": "2020-01-01T00:00:00Z", "deployment_id": run.deployment_id}
    stack.events[:0] = [old | {"event_message": str(number)} for number in range(2000)]
    follow(connection, run, events.append)
    pages, polls = rfs.calls("list_stack_events"), len(rfs.calls("get_stack_metadata")) - 1
    assert len(events) > 2000 and polls > 1
    assert len(pages) == 20 + polls and {each.query["limit"] for each in pages} == {"100"}


def test_other_lists_leave_the_size_of_a_page_to_rfs(rfs, stack, connection, plan):
    stacks.list_stacks(connection)
    assert not any("limit" in each.query for each in rfs.requests)
