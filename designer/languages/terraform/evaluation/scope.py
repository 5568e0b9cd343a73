"""A scope: one instance of a module, with the values of its declarations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import ModuleNode
from designer.languages.terraform.config.dependencies import output_at
from designer.languages.terraform.config.references import Steps, reference_of
from designer.languages.terraform.evaluation.access import follow
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.values import (
    ANY,
    NULL,
    STRING,
    Object,
    Tuple,
    Type,
    Unknown,
    Value,
    list_of,
    map_of,
    object_of,
)

Member = TypeVar("Member")
_BUILT_IN = {
    "path.root": ".",
    "path.cwd": Unknown(STRING, operands=("path.cwd",)),
    "terraform.workspace": "default",
    "tofu.workspace": "default",
}


@dataclass(slots=True, eq=False)
class Expansion(Generic[Member]):
    """The instances of a resource or of a module call, by key."""

    repetition: str
    members: dict[str | int | None, Member]
    values: dict[str, Value] = field(default_factory=dict)  # a cache

    def value(self, value_of: Callable[[Member], Value]) -> Value:
        if self.repetition == "count":
            return Tuple(map(value_of, self.members.values()))
        if self.repetition == "for_each":
            return Object({str(key): value_of(member) for key, member in self.members.items()})
        return value_of(self.members[None]) if self.members else NULL


@dataclass(eq=False)
class Scope:
    """One instance of a module. The addresses of what it holds start with `prefix`, such as `module.net[0].`."""

    node: ModuleNode
    prefix: str = ""
    parent: "Scope | None" = None
    call_bindings: Mapping[str, Value] = field(default_factory=dict)  # `count` or `each`, for the call's arguments
    is_certain: bool = True  # false if it stands for an unknown number of instances
    counted_by: tuple[Value, ...] = ()  # as in `Instance`
    values: dict[str, Value] = field(default_factory=dict)  # of variables, locals and outputs, by address
    resources: dict[str, Expansion[Instance]] = field(default_factory=dict)  # those whose instances are known
    calls: "dict[str, Expansion[Scope]]" = field(default_factory=dict)
    cache: dict[syntax.Code, Value] = field(default_factory=dict)

    def clear_cache(self) -> None:
        """Forgets the values of code, with those of its call's arguments."""
        self.cache.clear()
        if self.parent:
            self.parent.cache.clear()

    def resolve(self, traversal: syntax.Traversal) -> Value:
        """The value of a reference. A wrong one is unknown, because the checks report it without evaluating it."""
        reference = reference_of(traversal)
        if reference is None:
            return Unknown()
        address, steps = reference
        if address in self.values:
            return follow(self.values[address], steps)
        if address in self.resources:
            return _resource_value(self.resources[address], steps)
        if address in self.calls:
            return _module_value(self.calls[address], self.node.children[address], steps)
        if address == "path.module":
            return follow(self.node.module.directory, steps)
        if address in _BUILT_IN:
            return follow(_BUILT_IN[address], steps)
        child = self.node.children.get(address)
        return follow(Unknown(_type_of_call(child) if child else ANY, self.prefix + address), steps)


def _type_of_call(node: ModuleNode) -> Type:
    """The type of a call whose instances are not known."""
    outputs = object_of({output.name: ANY for output in node.module.of_kind("output")})
    repetition = node.call.repetition if node.call else ""
    if repetition == "count":
        return list_of(outputs)
    return map_of(outputs) if repetition else outputs


def _resource_value(expansion: Expansion[Instance], steps: Steps) -> Value:
    if steps and (instance := expansion.members.get(None)):
        value = instance.attribute(str(steps[0]))
        if value is not None:
            return follow(value, steps[1:])
    if not expansion.values:
        expansion.values[""] = expansion.value(lambda instance: instance.value)
    return follow(expansion.values[""], steps)


def _module_value(expansion: Expansion[Scope], node: ModuleNode, steps: Steps) -> Value:
    """Only the output that is asked for is read, because the others may depend on what asks."""
    wanted = output_at(node, steps)
    if wanted not in expansion.values:
        addresses = [wanted] if wanted else [output.address for output in node.module.of_kind("output")]

        def outputs_of(scope: Scope) -> Object:
            return Object({each.removeprefix("output."): scope.values.get(each, Unknown()) for each in addresses})

        value = expansion.value(outputs_of)
        if any(address not in scope.values for scope in expansion.members.values() for address in addresses):
            return follow(value, steps)
        expansion.values[wanted] = value
    return follow(expansion.values[wanted], steps)
