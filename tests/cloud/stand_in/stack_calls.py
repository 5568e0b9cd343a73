"""RFS's operations on stacks."""

from .expressions import text_of
from .modules import PlanError
from .planner import Planner
from .protocol import PROJECT, Refusal, Reply, find, new_name, page, route
from .stacks import Stack
from .templates import source_of

STACK = PROJECT + "/stacks/{stack_name}"
SOURCE = "template_body template_uri vars_body vars_structure vars_uri"
SETTINGS = {
    "description": "description",
    "agencies": "agencies",
    "enable_auto_rollback": "rollback",
    "enable_deletion_protection": "protected",
}


def stack_of(rfs, request):
    return find(request, "stack", rfs.stacks_in(request.region), 10013001)


def try_plan(source, stack):
    """A planner, or else why there is none."""
    try:
        return Planner(source, stack.resources), None
    except PlanError as error:
        return None, str(error)


def deploy(rfs, stack, source):
    planner, error = try_plan(source, stack)
    stack.deploy(source, planner, rfs.failures, error)


def configure(stack, request):
    for key, attribute in SETTINGS.items():
        if request.get(key) is not None:
            setattr(stack, attribute, request.get(key))


def describe(stack):
    return {
        "stack_name": stack.name,
        "stack_id": stack.id,
        "description": stack.description,
        "status": stack.status,
        "status_message": stack.message,
        "create_time": stack.created,
        "update_time": stack.updated,
    }


@route("POST", PROJECT + "/stacks", f"stack_name {' '.join(SETTINGS)} {SOURCE}")
def create_stack(rfs, request):
    stacks = rfs.stacks_in(request.region)
    stack = Stack(new_name(request, "stack_name", stacks, 10013502))
    if len(stacks) >= rfs.stack_quota:
        raise Refusal(403, 10012538, "The quota of stacks is used up.")
    configure(stack, request)
    stack.rollback |= rfs.always_roll_back
    if any(request.get(key) for key in SOURCE.split()):
        deploy(rfs, stack, source_of(rfs, request))
    stacks[stack.name] = stack
    return Reply(201, {"stack_id": stack.id, "deployment_id": stack.deployment_id})


@route("GET", PROJECT + "/stacks")
def list_stacks(rfs, request):
    stacks = rfs.stacks_in(request.region)
    if "marker" not in request.query:
        rfs.advance(*stacks.values())
    return page(rfs, request, "stacks", [describe(stack) for stack in reversed(stacks.values())])


@route("GET", STACK + "/metadata")
def get_stack_metadata(rfs, request):
    rfs.advance(stack_of(rfs, request))
    stack = stack_of(rfs, request)  # that step may have deleted it
    return describe(stack) | stack.source.describe() | {key: getattr(stack, name) for key, name in SETTINGS.items()}


@route("PATCH", STACK, f"stack_id {' '.join(SETTINGS)}")
def update_stack(rfs, request):
    stack = stack_of(rfs, request)
    stack.require_idle(10012519)
    if request.get("enable_auto_rollback") and not stack.rollback and stack.status.endswith("_FAILED"):
        raise Refusal(403, 10012546, "Rollback cannot be turned on in a failed stack.")
    configure(stack, request)
    return Reply(204)


@route("POST", STACK + "/deployments", f"stack_id {SOURCE}")
def deploy_stack(rfs, request):
    stack = stack_of(rfs, request)
    stack.require_idle(10012542)
    deploy(rfs, stack, source_of(rfs, request))
    return Reply(202, {"deployment_id": stack.deployment_id})


@route("POST", STACK + "/continuations", "stack_id")
def continue_deploy_stack(rfs, request):
    stack = stack_of(rfs, request)
    if stack.status != "DEPLOYMENT_FAILED":
        raise Refusal(403, 10012547, "Only a failed deployment can be continued.")
    deploy(rfs, stack, stack.source)
    return Reply(202, {"deployment_id": stack.deployment_id})


@route("GET", STACK + "/events")
def list_stack_events(rfs, request):
    events = [
        event | {"deployment_id": None}  # a reply does not say which deployment an event is of
        for event in reversed(stack_of(rfs, request).events)
        if request.get("deployment_id") in (None, event["deployment_id"])
    ]
    if request.get("deployment_id") and not events:
        raise Refusal(404, 10013098, "The deployment does not exist.")  # the code is not published
    return page(rfs, request, "stack_events", events)


@route("GET", STACK + "/outputs")
def list_stack_outputs(rfs, request):
    stack = stack_of(rfs, request)
    return page(rfs, request, "outputs", [] if stack.busy else stack.outputs)


@route("GET", STACK + "/resources")
def list_stack_resources(rfs, request):
    stack = stack_of(rfs, request)
    resources = []
    for resource in stack.resources.values():
        shown = {key: resource.arguments[key] for key in ("name", "cidr") if key in resource.arguments}
        attributes = [{"key": key, "value": text_of(value)} for key, value in shown.items()]
        resources.append(
            {
                "logical_resource_type": resource.type,
                "logical_resource_name": resource.name,
                "index_key": resource.index,
                "physical_resource_id": None if resource.status == "CREATION_IN_PROGRESS" else resource.id,
                "physical_resource_name": text_of(shown.get("name", "")) or None,
                "resource_status": resource.status,
                "status_message": stack.message if resource.status.endswith("_FAILED") else None,
                "resource_attributes": None if stack.busy else attributes,
            }
        )
    return page(rfs, request, "stack_resources", resources)


@route("GET", STACK + "/templates")
def get_stack_template(rfs, request):
    stack = stack_of(rfs, request)
    is_changing = stack.status in ("DEPLOYMENT_IN_PROGRESS", "ROLLBACK_IN_PROGRESS")
    template = stack.earlier_source.template if is_changing else stack.template
    if template is None:
        raise Refusal(404, 10013023, f"The stack {stack.name} has no template.")
    return rfs.storage.redirect(template)


@route("POST", STACK + "/deletion", "stack_id retain_all_resources")
def delete_stack_enhanced(rfs, request):
    stack = stack_of(rfs, request)
    stack.require_idle(10012544)
    if stack.protected:
        raise Refusal(403, 10012544, f"The stack {stack.name} has deletion protection.")
    retain = request.get("retain_all_resources")
    stack.begin("DELETION_IN_PROGRESS", stack.deleting(rfs.stacks_in(request.region), retain, rfs.failures))
    return Reply(202)


@route("DELETE", STACK)
def delete_stack(rfs, request):
    return delete_stack_enhanced(rfs, request)
