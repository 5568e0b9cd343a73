"""Plans, deployments, deletions and the library, through the real SDK."""

import pytest

from designer.cloud.calls import library, stacks
from designer.cloud.calls.plans import discard_plan, make_plan
from designer.cloud.calls.runs import apply_plan, current_run, delete_stack, follow, run_of
from designer.cloud.errors import CloudError, LostReply, PlanFailed, Stopped
from designer.cloud.records import ExecutionPlan, PlanItem
from designer.model.export import Omission
from designer.model.secrets import MASK
from designer.model.submission import Address
from tests.cloud.clients import NETWORK, connect, submission

LOST = ["lost_reply", "500_after", "500", "html", "429", "409", "too_many"]


def deploy(connection, sent=None, **options):
    events = []
    run = apply_plan(connection, make_plan(connection, "shop", sent or submission()), **options)
    return follow(connection, run, events.append), events


def test_a_deployment_reports_each_event_once_and_in_order(rfs):
    outcome, events = deploy(connect(rfs))
    assert outcome.succeeded and [(each.name, each.value) for each in outcome.outputs] == [("name", "main")]
    assert [each.message for each in events] == [each["event_message"] for each in rfs.stacks["shop"].events]
    assert Address("huaweicloud_vpc_subnet", "app", "1") in [each.address for each in events]


def test_planning_deploys_nothing(rfs):
    connection = connect(rfs)
    plan = make_plan(connection, "shop", submission())
    assert [each.action for each in plan.items] == ["ADD"] * 3 and len(plan.estimate.items) == 3
    assert rfs.calls("create_stack")[0].body == {"stack_name": "shop"} and rfs.stacks["shop"].deployments == 0
    discard_plan(connection, plan)
    assert rfs.stacks["shop"].plans == {}


def test_every_call_after_the_first_look_has_the_ids(rfs):
    stack, connection = rfs.add_stack("shop"), connect(rfs)
    deploy(connection)
    follow(connection, delete_stack(connection, stacks.find_stack(connection, "shop", stack.id)))
    named = [each for each in rfs.requests if "stack_name" in each.names][1:]
    assert {each.get("stack_id") for each in named} == {stack.id}
    assert all(each.get("execution_plan_id") for each in named if "execution_plan_name" in each.names)


def test_a_later_stack_of_the_same_name_is_not_touched(rfs):
    connection = connect(rfs)
    plan = make_plan(connection, "shop", submission())
    other = rfs.add_stack("shop", NETWORK)
    for call, subject in (apply_plan, plan), (delete_stack, plan.stack):
        with pytest.raises(CloudError, match="another one now has its name"):
            call(connection, subject)
    assert other.deployments == 1 and other.status == "DEPLOYMENT_COMPLETE"


@pytest.mark.parametrize("new", [NETWORK.replace("10.0.", "10.1."), NETWORK.replace("= 2", "= 1")])
def test_a_plan_that_destroys_must_be_allowed(rfs, new):
    stack = rfs.add_stack("shop", NETWORK)
    with pytest.raises(CloudError, match="has not been allowed"):
        deploy(connect(rfs), submission(new))
    assert stack.deployments == 1
    assert deploy(connect(rfs), submission(new), allow_destroy=True)[0].succeeded


def test_what_counts_as_destroying():
    address = Address("a", "b")
    assert PlanItem(address, "SOMETHING_NEW").destroys and PlanItem(address, "").destroys
    assert not PlanItem(address, "DELETE", is_drift=True).destroys and not PlanItem(address, "UPDATE").destroys
    assert ExecutionPlan(None, "", "", [], None, deletions=1).destroys


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"obstacles": [Omission((), "A password.")]}, "not sent. A password."),
        ({"missing": ["size"]}, "need a value: size"),
        ({"sensitive": ["word"]}, "in clear"),
        ({"region": "cn-north-4"}, "set to cn-north-4"),
        ({"why_zip": "It has modules."}, "It has modules. Export"),
        ({"values": "值" * 20_000}, "50 KB"),
    ],
)
def test_what_must_not_be_sent_makes_no_request(rfs, fields, cause):
    with pytest.raises(CloudError, match=cause):
        make_plan(connect(rfs), "shop", submission(**fields))
    assert rfs.requests == []


@pytest.mark.parametrize(
    ("rollback", "in_rollback", "status"),
    [(False, False, "DEPLOYMENT_FAILED"), (True, False, "ROLLBACK_COMPLETE"), (True, True, "ROLLBACK_FAILED")],
)
def test_applied_is_not_success(rfs, rollback, in_rollback, status):
    stack = rfs.add_stack("shop", rollback=rollback)
    rfs.fail_at("huaweicloud_vpc_subnet.app[1]", in_rollback=in_rollback)
    outcome, _ = deploy(connect(rfs))
    assert [each.status for each in stack.plans.values()] == ["APPLIED"]
    assert not outcome.succeeded and outcome.status == status and outcome.request_id
    assert {str(each.address) for each in outcome.failures} == {"huaweicloud_vpc_subnet.app[1]"}


def test_a_later_success_does_not_hide_this_failure(rfs):
    connection = connect(rfs)
    rfs.fail_at("huaweicloud_vpc.main")
    run = apply_plan(connection, make_plan(connection, "shop", submission()))
    follow(connection, run)
    assert deploy(connection)[0].succeeded
    assert not follow(connection, run).succeeded


def test_outputs_that_cannot_be_read_do_not_hide_a_success(rfs):
    rfs.inject("list_stack_outputs", "403")
    outcome, _ = deploy(connect(rfs))
    assert outcome.succeeded and "no permission" in outcome.message


def test_a_stale_plan_a_busy_stack_and_a_failed_plan_have_their_causes(rfs):
    connection = connect(rfs)
    plan = make_plan(connection, "shop", submission())
    rfs.make_stale("shop")
    with pytest.raises(CloudError, match="stale") as caught:
        apply_plan(connection, plan)
    assert caught.value.code == "RF.10012545" and caught.value.request_id == rfs.requests[-1].id
    rfs.fail_plan("No such flavor.")
    with pytest.raises(PlanFailed, match="No such flavor"):
        make_plan(connection, "shop", submission())
    rfs.add_stack("shop", status="SOMETHING_NEW_IN_PROGRESS")
    with pytest.raises(CloudError, match="is busy"):
        make_plan(connection, "shop", submission())


@pytest.mark.parametrize("fault", LOST)
@pytest.mark.parametrize("operation", ["create_stack", "create_execution_plan", "apply_execution_plan"])
def test_after_a_lost_reply_nothing_happens_twice(rfs, operation, fault):
    rfs.inject(operation, fault)
    assert deploy(connect(rfs))[0].succeeded
    assert (len(rfs.stacks["shop"].plans), rfs.stacks["shop"].deployments) == (1, 1)
    assert len(rfs.calls(operation)) == (1 if fault in ("lost_reply", "500_after") else 2)


@pytest.mark.parametrize(("fault", "times"), [("500", 3), ("403", 1), ("429", 6)])
def test_a_change_is_not_repeated_if_looking_fails(rfs, fault, times):
    connection = connect(rfs)
    plan = make_plan(connection, "shop", submission())
    rfs.inject("apply_execution_plan", "lost_reply")
    rfs.inject("get_execution_plan_metadata", fault, times)
    with pytest.raises(LostReply):
        apply_plan(connection, plan)
    assert len(rfs.calls("apply_execution_plan")) == 1 and follow(connection, run_of(plan)).succeeded


def test_a_run_that_never_started_is_no_success(rfs):
    rfs.add_stack("shop", NETWORK)
    connection = connect(rfs)
    outcome = follow(connection, run_of(make_plan(connection, "shop", submission())))
    assert (outcome.succeeded, outcome.status) == (False, "NOT_STARTED")


def test_following_outlasts_faults_and_can_be_stopped(rfs):
    connection = connect(rfs)
    run = apply_plan(connection, make_plan(connection, "shop", submission()))
    with pytest.raises(Stopped):
        follow(connection, run, lambda _: connection.stop.set())
    for operation in "get_stack_metadata", "list_stack_events":
        for fault in "500", "html", "429", "lost_reply":
            rfs.inject(operation, fault, 4)
    assert follow(connect(rfs), run).succeeded


def test_a_plan_is_usable_without_its_price(rfs):
    rfs.inject("estimate_execution_plan_price", "403")
    plan = make_plan(connect(rfs), "shop", submission())
    assert len(plan.items) == 3 and "no permission" in plan.estimate.problem


def test_only_our_own_oldest_plans_are_removed(rfs, monkeypatch):
    monkeypatch.setattr("designer.cloud.calls.plans._KEPT_PLANS", 1)
    connection, stack = connect(rfs), rfs.add_stack("shop")
    body = {"execution_plan_name": "a-colleagues", "template_body": NETWORK}
    connection.change("create_execution_plan", {"stack_name": "shop", "body": body}, bool, bool)
    for _ in range(4):
        plan = make_plan(connection, "shop", submission())
    assert len(stack.plans) == 3 and {"a-colleagues", plan.name} < stack.plans.keys()


@pytest.mark.parametrize("fault", [None, *LOST])
def test_a_deletion_is_followed_until_the_stack_is_gone(rfs, fault):
    earlier = {each["event_message"] for each in rfs.add_stack("shop", NETWORK).events}
    if fault:
        rfs.inject("delete_stack_enhanced", fault)
    connection, events = connect(rfs), []
    outcome = follow(connection, delete_stack(connection, stacks.get_stack(connection, "shop")), events.append)
    assert outcome.succeeded and rfs.stacks == {}
    assert events and earlier.isdisjoint(each.message for each in events)
    assert len(rfs.calls("delete_stack_enhanced")) == (1 if fault in (None, "lost_reply", "500_after") else 2)


def test_a_failed_deletion_is_a_failure(rfs):
    rfs.add_stack("shop", NETWORK)
    rfs.fail_at("huaweicloud_vpc.main")
    connection = connect(rfs)
    outcome = follow(connection, delete_stack(connection, stacks.get_stack(connection, "shop")))
    assert (outcome.succeeded, outcome.status) == (False, "DELETION_FAILED") and outcome.failures


def test_someone_elses_deployment_can_be_followed(rfs):
    rfs.add_stack("shop", NETWORK, status="DEPLOYMENT_IN_PROGRESS")
    connection = connect(rfs)
    assert follow(connection, current_run(connection, stacks.get_stack(connection, "shop"))).succeeded


def test_every_list_is_paged(rfs):
    outputs = "".join(f'output "o{number}" {{\n  value = {number}\n}}\n' for number in range(7))
    for number in range(8):
        rfs.add_stack(f"s{number}", NETWORK.replace("= 2", "= 7") + outputs)
        rfs.add_template(f"t{number}", *[NETWORK] * 11)
    connection = connect(rfs)
    stack, template = stacks.get_stack(connection, "s0"), library.list_templates(connection)[0]
    lists = stacks.resources_of, stacks.outputs_of
    assert [len(each(connection, stack)) for each in lists] == [8, 8]
    assert len(stacks.list_stacks(connection)) == len(library.list_templates(connection)) == 8
    assert len(stacks.events_of(connection, stack)) == len(rfs.stacks["s0"].events)
    assert [each.id for each in library.versions_of(connection, template)] == [f"V{11 - each}" for each in range(11)]


def test_secret_outputs_are_masked(rfs):
    rfs.add_stack("shop", 'output "a" {\n value = "x"\n sensitive = true\n}\noutput "db_password" {\n value = "y"\n}\n')
    connection = connect(rfs)
    assert [each.value for each in stacks.outputs_of(connection, stacks.get_stack(connection, "shop"))] == [MASK] * 2


@pytest.mark.parametrize("fault", LOST)
def test_saving_to_the_library_adds_one_version(rfs, fault):
    connection = connect(rfs)
    rfs.inject("create_template", fault)
    rfs.inject("create_template_version", fault)
    sent = submission(values='word = "hidden"', sensitive=["word"], missing=["size"])
    assert [library.save_version(connection, "shop", sent, text) for text in ("", "")] == ["V1", "V2"]
    (template,) = library.list_templates(connection)
    assert library.content_of(connection, template, "V2") == NETWORK.encode()
    assert len(rfs.templates["shop"].versions) == 2 and not any(b"hidden" in each.content for each in rfs.requests)
