"""Every place where a blueprint uses one of its own names."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.languages.aos.blueprint.functions import FUNCTIONS, call_of
from designer.model.schema import UNSET, ElementType
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_text, walk

SECTION_OF = {
    "element": "node_templates",
    "policy": "policies",
    "input": "inputs",
    "output": "outputs",
    "map": "mappings",
    "condition": "conditions",
}
_NAMING_ROLES = ("element", "input", "map", "condition")
_COLLECTIONS = (dict, list)


class Reference(NamedTuple):
    kind: str  # of what it names: element, input, map or condition
    name: str
    path: KeyPath  # of the name itself
    site: KeyPath  # of the call, the requirements entry, or else the name
    via: str  # a function's name, or requirement, target, condition or name
    holder: KeyPath  # of the outermost call round it: the value that it helps to make
    attribute: str = ""  # that get_attribute reads


def references_in(value: Any, path: KeyPath) -> Iterator[Reference]:
    """Those that the calls in `value` make, at any depth."""
    found: list[Reference] = []
    if isinstance(value, _COLLECTIONS):
        _collect(value, path, (), found)
    return iter(found)


def _collect(value: Any, path: KeyPath, holder: KeyPath, found: list[Reference]) -> None:
    if call := call_of(value):
        holder = holder or path
        function, arguments = FUNCTIONS[call.name], call.arguments
        for index, argument in enumerate(arguments):
            role, at = function.role(index), path + call.path_of(index)
            if isinstance(argument, _COLLECTIONS):
                _collect(argument, at, holder, found)
            elif (
                role in _NAMING_ROLES
                and argument is not None
                and not (role == "condition" and isinstance(argument, bool))
            ):
                attribute = to_text(arguments[1]) if call.name == "get_attribute" and len(arguments) > 1 else ""
                found.append(Reference(role, to_text(argument), at, path, call.name, holder, attribute))
        return
    for step, child in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(child, _COLLECTIONS):
            _collect(child, (*path, step), holder, found)


def element_references(data: dict[str, Any], path: KeyPath, kind: ElementType | None) -> Iterator[Reference]:
    properties = data.get("properties")
    yield from references_in(properties, (*path, "properties"))
    for at, value in walk(properties) if kind and kind.ports_by_name else ():
        if kind and is_scalar(value) and value != UNSET and dotted(at) in kind.ports_by_name:
            yield _plain("element", value, (*path, "properties", *at), "name")
    for index, entry in enumerate(as_list(data.get("requirements"))):
        site = (*path, "requirements", index)
        for name, spec in as_map(entry).items():
            at = (name, "node") if isinstance(spec, dict) else (name,)
            if is_scalar(target := dig(entry, at)):
                yield Reference("element", to_text(target), (*site, *at), site, "requirement", site)
    yield from _targets(data, path)
    if is_scalar(condition := data.get("condition")):
        yield _plain("condition", condition, (*path, "condition"), "condition")


def relationship_references(relationships: Any, path: KeyPath) -> Iterator[Reference]:
    """The console repeats each link in `metadata.relationships`."""
    yield from references_in(relationships, path)
    for shape, entry in as_map(relationships).items():
        yield from _targets(as_map(dig(entry, ("references",))), (*path, shape, "references"))


def dotted(path: KeyPath) -> str:
    """A property's path as `requirements` names it."""
    return ".".join([step for step in path if isinstance(step, str)])


def _targets(data: dict[str, Any], path: KeyPath) -> Iterator[Reference]:
    for index, target in enumerate(as_list(data.get("targets"))):
        if is_scalar(target):
            yield _plain("element", target, (*path, "targets", index), "target")


def _plain(kind: str, name: Any, path: KeyPath, via: str) -> Reference:
    return Reference(kind, to_text(name), path, path, via, path)
