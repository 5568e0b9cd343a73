"""The `deploy` command when something goes wrong in the cloud, or on the way there."""

import pytest

from designer.cloud.client import account
from tests.cloud.commands import PASSWORD, SECRET, SUBNET, TERRAFORM, both_languages, runner, write  # noqa: F401
from tests.cloud.stand_in.__main__ import NETWORK


@pytest.fixture
def deploy(run):
    def deploy(path=None, *arguments, typed=None):
        consent = ["--yes"] if typed is None else []
        path = path or TERRAFORM.write()
        return run("deploy", path, "--stack", "shop", "--format", "json", *consent, *arguments, typed=typed)

    return deploy


def how_to_follow(rfs):
    return f"aos-designer stacks show shop --follow --region {rfs.region} --endpoint {rfs.endpoint}"


@pytest.mark.parametrize("fault", ["timeout", "lost_reply", "429", "500", "500_after", "html"])
def test_each_change_happens_once_despite_a_fault(deploy, rfs, monkeypatch, fault):
    if fault == "timeout":
        monkeypatch.setattr(account, "TIMING", account.TIMING._replace(timeout=(2, 0.4)))
    for operation in "create_stack", "create_execution_plan", "apply_execution_plan":
        rfs.inject(operation, fault)
    ran, stack = deploy(), rfs.stacks["shop"]
    assert (ran.status, ran.json["error"], stack.deployments, len(stack.plans)) == (0, None, 1, 1)


@both_languages
@pytest.mark.parametrize(("rollback", "status"), [(False, "DEPLOYMENT_FAILED"), (True, "ROLLBACK_COMPLETE")])
def test_a_failure_points_at_its_element(deploy, rfs, sample, rollback, status):
    rfs.add_stack("shop", rollback=rollback)
    rfs.fail_at(sample.address, "No \x1b[31mroom.")
    ran = deploy(sample.write())
    assert (ran.status, ran.json["applied"], ran.json["status"]) == (1, True, status)
    assert ran.err.splitlines()[-1] == f"{sample.place}: {sample.subnet}: No [31mroom."
    assert ["{file}:{line}:{column}".format(**each) for each in ran.json["failures"]] == [sample.place]
    assert ran.json["error"]["request_id"] and "outputs" not in ran.json


@both_languages
def test_a_failed_plan_points_at_its_element(deploy, rfs, sample):
    rfs.fail_plan(f"Error: no such zone\n\n  with {sample.address},\n")
    ran = deploy(sample.write())
    assert (ran.status, ran.json["applied"], rfs.stacks["shop"].plans) == (1, False, {})
    assert f"\n{sample.place}: {sample.subnet}: Error: no such zone" in ran.err
    assert "The empty stack shop was created, and stays." in ran.err


def test_a_secret_that_rfs_quotes_is_masked(deploy, run, rfs):
    arguments = write("infra/main.tf", NETWORK + PASSWORD), "--input", f"password={SECRET}", "--allow-sensitive"
    rfs.fail_plan(f"{SECRET} is weak.")
    assert "is weak." in deploy(*arguments).err
    rfs.fail_at(SUBNET, f"{SECRET} is weak.")
    assert "is weak." in deploy(*arguments).err
    assert "is weak." in run("stacks", "show", "shop").out
    assert "is weak." in run("stacks", "show", "shop", "--follow", "--format", "json").out


def test_a_stale_plan_is_refused_and_discarded(deploy, rfs):
    ran = deploy(typed=[lambda: rfs.make_stale("shop") or "yes\n"])
    error, stack = ran.json["error"], rfs.stacks["shop"]
    assert (ran.status, ran.json["applied"], error["status"], error["code"]) == (1, False, 403, "RF.10012545")
    assert "stale" in error["message"] and (stack.deployments, stack.plans) == (0, {})


def test_a_busy_stack_gets_no_plan(deploy, rfs):
    rfs.add_stack("shop", NETWORK, status="ROLLBACK_IN_PROGRESS")
    ran = deploy()
    assert ran.status == 1 and "is busy" in ran.err and rfs.calls("create_execution_plan") == []


def test_a_plan_is_of_use_without_its_price(deploy, rfs):
    rfs.inject("estimate_execution_plan_price", "403")
    ran = deploy()
    assert (ran.status, ran.json["price"]["monthly"]) == (0, None) and "permission" in ran.json["price"]["problem"]


def test_an_apply_that_stays_throttled_has_not_started(deploy, rfs):
    rfs.inject("apply_execution_plan", "429", 9)
    ran = deploy()
    assert (ran.status, ran.json["applied"], ran.json["error"]["status"]) == (1, False, 429)


@pytest.mark.parametrize("fault", ["500", "429", "403"])
def test_an_apply_that_cannot_be_looked_up_may_have_started(deploy, run, rfs, fault):
    def answer():
        rfs.inject("apply_execution_plan", "lost_reply")
        rfs.inject("get_execution_plan_metadata", fault, 9)
        return "yes\n"

    ran = deploy(typed=[answer])
    assert (ran.status, ran.json["applied"]) == (1, None) and "Nothing was applied" not in ran.err
    assert f"The deployment may have started. To follow it, run: {how_to_follow(rfs)}" in ran.err
    assert run(*how_to_follow(rfs).split()[1:]).status == 0


def test_a_deployment_goes_on_when_the_network_is_lost(deploy, rfs):
    rfs.inject("list_stack_events", "lost_reply", 60)
    ran = deploy()
    assert (ran.status, ran.json["applied"]) == (1, True)
    assert f"The deployment goes on in the cloud. To follow it, run: {how_to_follow(rfs)}" in ran.err


@pytest.mark.parametrize(
    ("operation", "applied", "message"),
    [
        ("get_execution_plan_metadata", False, "The empty stack shop was created"),
        ("apply_execution_plan", None, "may have started"),
        ("list_stack_events", True, "goes on"),
    ],
)
def test_ctrl_c_says_where_things_stand(deploy, monkeypatch, operation, applied, message):
    from designer.cloud.client.sdk import Client

    def call(client, name, *arguments, send=Client.call):
        response = send(client, name, *arguments)
        if name == operation:
            raise KeyboardInterrupt
        return response

    monkeypatch.setattr(Client, "call", call)
    ran = deploy()
    assert (ran.status, ran.json["applied"]) == (130, applied) and message in ran.json["error"]["message"]
