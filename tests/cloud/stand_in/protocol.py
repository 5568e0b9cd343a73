"""What all calls share: requests, replies, errors, the table of routes, and RFS's paging."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.message import Message
from uuid import uuid4


@dataclass
class Request:
    """A request as it arrived. Its status stays None if it got no reply."""

    method: str
    path: str
    query: dict
    headers: Message  # names match in any case
    content: bytes
    body: dict | None = None
    operation: str = "unknown"
    status: int | None = None
    region: str = ""
    names: dict = field(default_factory=dict)  # the path's parameters
    id: str = field(default_factory=lambda: uuid4().hex)  # the reply's X-Request-Id

    def get(self, key, default=None):
        """A field of the body, or else of the query."""
        return (self.body or {}).get(key, self.query.get(key, default))


@dataclass
class Reply:
    status: int
    body: dict | bytes = b""
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    """An error reply. A code that is a number is one of RFS's."""

    def __init__(self, status, code, message):
        super().__init__(message)
        if isinstance(code, int):
            code = f"RF.{code}"
        self.reply = Reply(status, {"error_code": code, "error_msg": message})


@dataclass
class Route:
    method: str
    pattern: re.Pattern
    fields: list[str]
    service: str
    answer: Callable


ROUTES: list[Route] = []
PROJECT = "/v1/{project_id}"
TIME = "%Y-%m-%dT%H:%M:%SZ"


def route(method, path, fields="", service="rfs"):
    """Register the function as the operation of its name. `fields` are those that the body may have."""

    def register(answer):
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))
        ROUTES.append(Route(method, pattern, fields.split(), service, answer))
        return answer

    return register


def new_id():
    return str(uuid4())


def now():
    return datetime.now(UTC).strftime(TIME)


def second_after(time):
    return (datetime.fromisoformat(time) + timedelta(seconds=1)).strftime(TIME)


def new_name(request, key, taken, code):
    """The name that a request gives to a new object, which must be well formed and free."""
    name = request.get(key)
    if not name:
        raise Refusal(400, 10011001, f"The field {key} is missing.")
    if not re.fullmatch(r"[A-Za-z\u4e00-\u9fa5][A-Za-z\u4e00-\u9fa50-9_-]{0,127}", str(name)):
        raise Refusal(400, 10011010, f"The value of {key} is not a valid name.")
    if name in taken:
        raise Refusal(409, code, f"The name {name} is taken.")
    return name


def find(request, kind, objects, code):
    """The object that the path names. Its id, if the request has one, must match."""
    name = request.names[f"{kind}_name"]
    if name not in objects:
        raise Refusal(404, code, f"The {kind.replace('_', ' ')} {name} does not exist.")
    if request.get(f"{kind}_id") not in (None, objects[name].id):
        code = 10011018 if kind == "execution_plan" else 10011015
        raise Refusal(400, code, f"The {kind}_id is not that of {name}.")
    return objects[name]


def page(rfs, request, key, items):
    """One page of a list. The marker counts from the end, so new items at the front do not shift it."""
    marker = request.query.get("marker", f"left-{len(items)}")
    if not re.fullmatch(r"left-\d+", marker):
        raise Refusal(400, 10011051, "The marker is not valid.")
    rest = items[max(0, len(items) - int(marker.removeprefix("left-"))) :]
    shown = rest[: page_size(rfs, request)]
    info = {"current_count": len(shown)}
    if len(rest) > len(shown):
        info["next_marker"] = f"left-{len(rest) - len(shown)}"
    return {key: shown, "page_info": info}


def page_size(rfs, request):
    limit = request.query.get("limit", str(rfs.page_size))
    if not re.fullmatch(r"[1-9]\d*", limit):
        raise Refusal(400, 10011036, "The limit is not valid.")
    return min(int(limit), rfs.page_size)
