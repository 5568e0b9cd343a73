"""The changes that take a stack's resources to those of a template."""

import re
from dataclasses import dataclass, field, replace
from zlib import crc32

from .expressions import Unknown, evaluate, json_of, text_of
from .modules import Module, PlanError, index_text
from .protocol import new_id
from .templates import read_folders

# A change of one of these replaces the resource.
FIXED = {"cidr", "availability_zone", "vpc_id", "subnet_id", "image_id", "image_name", "bucket", "security_group_id"}
SENSITIVE, PENDING = "<sensitive>", "(will be generated after apply)"
TYPES = {bool: "bool", int: "number", float: "number", list: "tuple", dict: "object"}


@dataclass
class Resource:
    address: str  # in full, such as module.net.huaweicloud_vpc.main[0]
    module: str
    type: str
    name: str
    index: str | None
    arguments: dict
    id: str = field(default_factory=new_id)
    status: str = "CREATION_COMPLETE"
    drifted: bool = False

    def remote(self):
        """The arguments as they are in the cloud."""
        return self.arguments | {"name": "changed-by-hand"} if self.drifted else self.arguments


@dataclass
class Change:
    action: str
    before: Resource | None
    after: Resource | None
    mode: str = "RESOURCE"


class Attributes(dict):
    """A resource's arguments, and a made-up value for any attribute that the cloud would compute."""

    def __missing__(self, key):
        address = f"203.0.113.{crc32(self['id'].encode()) % 250 + 1}"
        if re.search(r"(addresses|ips)$", str(key)):
            return [address]
        if re.search(r"address|(^|_)ip(_|$)", str(key)):
            return address
        return f"{key}-{self['id']}"


class Planner:
    def __init__(self, source, resources):
        self.folders = read_folders(source.template)
        self.state = dict(resources)  # after the moves
        self.changes = []
        self.secrets = set()
        self.new_ids = set()
        root = Module(self, ".", "", {name: lambda value=value: value for name, value in source.values().items()})
        try:
            root.visit()
            self.outputs = [output(name, root.output(name), body, root) for name, body in sorted(root.outputs.items())]
        except RecursionError:
            raise PlanError("Cycle: some resources depend on each other.") from None
        kept = {change.after.address for change in self.changes}
        gone = [resource for address, resource in self.state.items() if address not in kept]
        self.changes += [Change("DELETE", resource, None) for resource in reversed(gone)]

    def move(self, old, new):
        for address in list(self.state):
            if (address == old or address.startswith((f"{old}[", f"{old}."))) and not address.startswith(f"{new}["):
                self.state[new + address.removeprefix(old)] = self.state.pop(address)

    def declare(self, module, kind, type_name, name, index, arguments):
        """Compare an instance with the state, and give what a reference to it reads."""
        block = ".".join(filter(None, (module, "data" if kind == "data" else "", type_name, name)))
        address = block + index_text(index)
        after = Resource(address, module, type_name, name, None if index is None else str(index), arguments)
        if kind == "data":
            after.id = f"found-{crc32(text_of(arguments).encode()):08x}"
            self.changes.append(Change("NO_OPERATION", after, after, "DATA"))
            return Attributes(arguments, id=after.id)
        twin = {None: f"{block}[0]", 0: block}.get(index)  # adding or removing `count` moves the first instance
        if twin in self.state and address not in self.state:
            self.state[address] = self.state.pop(twin)
        before = self.state.get(address)
        if before is None:
            action = "ADD"
        elif FIXED.intersection(differing(before.remote(), arguments)):
            action = "DELETE_THEN_ADD"
        else:
            action = "NO_OPERATION" if before.remote() == arguments else "UPDATE"
            after.id = before.id
        if "ADD" in action:
            self.new_ids.add(after.id)
        self.changes.append(Change(action, before, after))
        return Attributes(arguments, id=after.id)

    def items(self):
        """The plan's items. As in the SDK's model, nothing says which module an item is in."""
        for change in self.changes:
            before, after = change.before, change.after
            if before and before.drifted:
                drift = replace(change, action="UPDATE")
                yield self.item(drift, before.arguments, before.remote()) | {"drifted": True}
            old, new = before.remote() if before else {}, after.arguments if after else {}
            if "ADD" in change.action:
                yield self.item(change, old | ({"id": before.id} if before else {}), new | {"id": after.id})
            elif change.action != "NO_OPERATION" or change.mode == "DATA":  # what stays as it is has no item
                yield self.item(change, old, new)

    def item(self, change, old, new):
        resource = change.after or change.before
        return {
            "resource_type": resource.type,
            "resource_name": resource.name,
            "index": resource.index,
            "action": change.action,
            "provider_name": resource.type.partition("_")[0],
            "mode": change.mode,
            "resource_id": change.before and change.before.id,
            "attributes": [
                {"name": name, "previous_value": self.show(name, old), "target_value": self.show(name, new)}
                for name in differing(old, new)
            ],
        }

    def show(self, name, arguments):
        """An argument's text, or None if it is not set."""
        if name not in arguments:
            return None
        text = text_of(arguments[name])
        if re.search("password|admin_pass", name + text) or any(secret in text for secret in self.secrets):
            return SENSITIVE
        if isinstance(arguments[name], Unknown) or self.new_ids.intersection(re.findall(r"(?=([\w-]{36}))", text)):
            return PENDING
        return text


def differing(old, new):
    return sorted(name for name in old | new if old.get(name) != new.get(name))


def output(name, value, body, root):
    described = {"name": name, "description": evaluate(body.get("description"), root.scope), "sensitive": False}
    if body.get("sensitive"):
        return described | {"type": SENSITIVE, "value": SENSITIVE, "sensitive": True}
    if isinstance(value, Unknown):
        value = f"made-up-{name}"
    return described | {"type": TYPES.get(type(value), "string"), "value": json_of(value)}
