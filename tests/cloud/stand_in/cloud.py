"""The stand-in as a test sees it: an account, the requests that it got, and ways to make things go wrong."""

import hashlib
import threading
from collections import defaultdict
from dataclasses import replace

from . import gateway, library, pick_lists, plan_calls, stack_calls  # noqa: F401 (importing registers the routes)
from .listener import CLOSE, HANG, Listener
from .planner import Planner
from .protocol import ROUTES, Refusal, Reply
from .stacks import Failure, Stack
from .storage import Storage
from .templates import Source

REGIONS = [
    *(f"cn-{name}" for name in ("north-4", "north-9", "north-11", "north-12", "east-3", "east-4", "east-5")),
    *("cn-south-1", "cn-southwest-2", "cn-southwest-3", "me-east-1", "tr-west-1", "af-south-1", "af-north-1"),
    *(f"ap-southeast-{number}" for number in range(1, 6)),
    *("na-mexico-1", "la-north-2", "la-south-2", "sa-brazil-1", "eu-west-101", "my-kualalumpur-1"),
]
SERVER_ERROR = Refusal(500, 10010001, "Internal error.").reply
FAULTS_BEFORE = {  # the operation is not carried out
    "timeout": HANG,
    "dropped": CLOSE,
    "429": Refusal(429, 10014001, "Too many requests.").reply,
    "403": Refusal(403, 10012507, "The user has no permission for this.").reply,
    "409": Refusal(409, 10013503, "Another request is being processed.").reply,
    "too_many": Refusal(403, 10012541, "Too many are being created in parallel.").reply,
    "500": SERVER_ERROR,
    "html": Reply(200, b"<html><body>Sign in to this network</body></html>", {"Content-Type": "text/html"}),
}
FAULTS_AFTER = {"lost_reply": CLOSE, "500_after": SERVER_ERROR}


class StandIn:
    """RFS and the services of the pick-lists at one address, and OBS at another. Use it in a `with`."""

    access_key = "STANDINACCESSKEY0001"
    secret_key = "stand-in-secret-key-00000000000000000001"
    region = "ap-southeast-3"

    def __init__(self, token=None, port=0, page_size=3):
        self.token, self.port, self.page_size = token, port, page_size
        self.regions = list(REGIONS)  # those in which the account has a project
        self.stack_quota = 100
        self.always_roll_back = False  # turns rollback on in every stack that a request creates
        self.requests = []
        self.storage = Storage()
        self.failures, self.plan_failures = [], []
        self._stacks, self._templates, self._faults = defaultdict(dict), defaultdict(dict), defaultdict(list)
        self.on_request = lambda request: None  # is called before each is served
        self._slow = {}  # the requests that have lost their connection, and wait for the next of their operation
        self._held = False
        self._lock = threading.RLock()

    def __enter__(self):
        self._listeners = Listener(self._answer, self.port), Listener(self._download)
        self.endpoint, self.storage.address = (listener.address for listener in self._listeners)
        return self

    def __exit__(self, *error):
        for listener in self._listeners:
            listener.stop()

    def project_of(self, region):
        return hashlib.sha256(region.encode()).hexdigest()[:32]

    @property
    def project_id(self):
        return self.project_of(self.region)

    @property
    def environment(self):
        variables = {"HW_ACCESS_KEY": self.access_key, "HW_SECRET_KEY": self.secret_key}
        if self.token:
            variables["HW_SECURITY_TOKEN"] = self.token
        return variables | {"AOS_DESIGNER_ENDPOINT": self.endpoint}

    def calls(self, operation):
        return [request for request in self.requests if request.operation == operation]

    def stacks_in(self, region):
        return self._stacks[region]

    def templates_in(self, region):
        return self._templates[region]

    @property
    def stacks(self):
        return self.stacks_in(self.region)

    @property
    def templates(self):
        return self.templates_in(self.region)

    def add_stack(self, name, template=None, vars_body="", status=None, rollback=False, protected=False):
        """Add a stack, deployed at once if it has a template, which counts in its `deployments`.

        With a template and the status DEPLOYMENT_IN_PROGRESS, polls finish the deployment. Any other status just stays.
        """
        stack = Stack(name, rollback, protected)
        with self._lock:
            if template is not None:
                source = Source(template, vars_body)
                stack.deploy(source, Planner(source, {}), self.failures)
                while stack.busy and status != "DEPLOYMENT_IN_PROGRESS":
                    stack.step()
            stack.status = status or stack.status
            self.stacks[name] = stack
        return stack

    def add_template(self, name, *versions):
        template = library.Template(name)
        for content in versions:
            template.add(content)
        with self._lock:
            self.templates[name] = template
        return template

    def upload(self, name, content):
        return self.storage.upload(name, content)

    def inject(self, operation, fault, times=1):
        """Make the next requests of an operation meet a fault, after any that are waiting already."""
        if operation not in ("download", *(route.answer.__name__ for route in ROUTES)):
            raise ValueError(f"No operation is named {operation}.")
        if fault not in ("redirect", "slow", *FAULTS_BEFORE, *FAULTS_AFTER):
            raise ValueError(f"No fault is named {fault}.")
        self._faults[operation] += [fault] * times

    def fail_at(self, address, message="The quota for this resource is used up.", in_rollback=False):
        """Fail the next deployment or deletion that changes this resource, and with `in_rollback` its rollback too."""
        self.failures.append(Failure(address, message, in_rollback))

    def fail_plan(self, message):
        self.plan_failures.append(message)

    def make_stale(self, name):
        """Make the plans that a stack has now stale. Its `deployments` stays as it is."""
        with self._lock:
            for plan in self.stacks[name].plans.values():
                plan.stale = True

    def drift(self, name, address):
        """Change a resource's name behind the stack's back."""
        resources = self.stacks[name].resources
        resources[address] = replace(resources[address], drifted=True)

    def hold(self):
        self._held = True

    def release(self):
        self._held = False

    def advance(self, *stacks):
        """Let the stacks' running work take a step, as each read of a status does."""
        with self._lock:
            if not self._held:
                for stack in stacks:
                    stack.step()

    def _answer(self, request):
        route = gateway.match_route(request)

        def carry_out():
            try:
                gateway.authenticate(self, request)
                gateway.check(self, request, route)
                reply = route.answer(self, request)
            except Refusal as refusal:
                return refusal.reply
            return reply if isinstance(reply, Reply) else Reply(200, reply)

        return self._serve(request, carry_out)

    def _download(self, request):
        request.operation = "download"
        return self._serve(request, lambda: self.storage.download(request))

    def _serve(self, request, carry_out):
        with self._lock:
            self.requests.append(request)
            self.on_request(request)
            if slow := self._slow.pop(request.operation, None):
                slow()
            faults = self._faults[request.operation]
            fault = faults.pop(0) if faults else None
            if fault == "redirect":
                return self.storage.redirect(b"{}")
            if fault == "slow":
                self._slow[request.operation] = carry_out
                return CLOSE
            if fault in FAULTS_BEFORE:
                return FAULTS_BEFORE[fault]
            return FAULTS_AFTER.get(fault, carry_out())
