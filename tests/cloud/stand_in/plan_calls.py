"""RFS's operations on execution plans."""

from .prices import price_item
from .protocol import Refusal, Reply, find, new_name, page, route
from .stack_calls import SOURCE, STACK, stack_of, try_plan
from .stacks import Plan, counts
from .templates import source_of

PLANS = STACK + "/execution-plans"
PLAN = PLANS + "/{execution_plan_name}"


def plan_of(rfs, request):
    return find(request, "execution_plan", stack_of(rfs, request).plans, 10013002)


def require(plan, code, *statuses):
    if plan.status not in statuses:
        raise Refusal(403, code, f"The execution plan {plan.name} is {plan.status}, which does not allow this.")


def describe(stack, plan):
    return {
        "stack_name": stack.name,
        "stack_id": stack.id,
        "execution_plan_name": plan.name,
        "execution_plan_id": plan.id,
        "description": plan.description,
        "status": plan.status,
        "status_message": plan.message,
        "create_time": plan.created,
        "apply_time": plan.applied,
    }


@route("POST", PLANS, f"stack_id execution_plan_name description {SOURCE}")
def create_execution_plan(rfs, request):
    stack = stack_of(rfs, request)
    name = new_name(request, "execution_plan_name", stack.plans, 10013501)
    stack.require_idle(10012542)
    plan = Plan(name, source_of(rfs, request), request.get("description"), created=stack.now())
    if rfs.plan_failures:
        plan.work = plan.create(None, rfs.plan_failures.pop(0))
    else:
        plan.work = plan.create(*try_plan(plan.source, stack))
    stack.plans[name] = plan
    return Reply(202, {"execution_plan_id": plan.id})


@route("GET", PLANS)
def list_execution_plans(rfs, request):
    stack = stack_of(rfs, request)
    if "marker" not in request.query:
        rfs.advance(stack)
    return page(rfs, request, "execution_plans", [describe(stack, plan) for plan in reversed(stack.plans.values())])


@route("GET", PLAN + "/metadata")
def get_execution_plan_metadata(rfs, request):
    stack, plan = stack_of(rfs, request), plan_of(rfs, request)
    rfs.advance(stack)
    metadata = describe(stack, plan) | plan.source.describe()
    if plan.planner:
        keys = ("resource_add", "resource_update", "resource_delete")
        numbers = zip(keys, counts(plan.planner.changes), strict=True)
        metadata["summary"] = {key: number for key, number in numbers if number}
    return metadata


@route("GET", PLAN)
def get_execution_plan(rfs, request):
    planner = plan_of(rfs, request).planner
    return {"execution_plan_items": planner and list(planner.items())}


@route("GET", PLAN + "/prices")
def estimate_execution_plan_price(rfs, request):
    plan = plan_of(rfs, request)
    require(plan, 10012543, "AVAILABLE")
    items = [price_item(change.after) for change in plan.planner.changes if change.action == "ADD"]
    return {"currency": "CNY" if request.region.startswith("cn-") else "USD", "items": items}


@route("POST", PLAN, "stack_id execution_plan_id")
def apply_execution_plan(rfs, request):
    stack, plan = stack_of(rfs, request), plan_of(rfs, request)
    require(plan, 10012543, "AVAILABLE")
    stack.require_idle(10012542)
    if plan.stale:
        raise Refusal(403, 10012545, f"The execution plan {plan.name} has expired: the stack has changed since.")
    stack.deploy(plan.source, plan.planner, rfs.failures)
    plan.status, plan.applied, plan.work = "APPLY_IN_PROGRESS", stack.now(), plan.apply()
    return Reply(202, {"deployment_id": stack.deployment_id})


@route("DELETE", PLAN)
def delete_execution_plan(rfs, request):
    plan = plan_of(rfs, request)
    require(plan, 10012549, "AVAILABLE", "CREATION_FAILED", "APPLIED")
    del stack_of(rfs, request).plans[plan.name]
    return Reply(204)
