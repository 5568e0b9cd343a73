"""References: the places where a blueprint uses the name of an element, an input, a map or a condition."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from designer.languages.aos.blueprint.functions import FUNCTIONS, GET_ATTRIBUTE, Call, FunctionName
from designer.model.schema import UNSET, ElementType
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_text, walk

EntryKind = Literal["element", "policy", "input", "output", "map", "condition"]
ReferenceKind = Literal["element", "input", "map", "condition"]
Via = FunctionName | Literal["requirement", "target", "condition", "name"]

SECTION_OF: dict[EntryKind, str] = {
    "element": "node_templates",
    "policy": "policies",
    "input": "inputs",
    "output": "outputs",
    "map": "mappings",
    "condition": "conditions",
}
_KIND_OF_ROLE: dict[str, ReferenceKind] = {
    "element": "element",
    "input": "input",
    "map": "map",
    "condition": "condition",
}
# The functions that are written as `get_input: name`.
_KIND_OF_BARE_FUNCTION = {
    name: _KIND_OF_ROLE[function.role(0)]
    for name, function in FUNCTIONS.items()
    if function.bare and function.role(0) in _KIND_OF_ROLE
}
_COLLECTIONS = (dict, list)


class Reference(NamedTuple):
    """One use of a name."""

    kind: ReferenceKind  # of the entry that it names
    name: str
    path: KeyPath  # of the name itself
    site: KeyPath  # of the call or the requirements entry; otherwise of the name
    via: Via  # the function or the key that holds the name; `name` is a property that takes a bare name
    holder: KeyPath  # of the outermost enclosing call, which is the value that the reference contributes to
    attribute: str = ""  # that get_attribute reads


def references_in(value: Any, path: KeyPath) -> Iterator[Reference]:
    """The references that the calls in `value` make, at any depth."""
    found: list[Reference] = []
    if isinstance(value, _COLLECTIONS):
        _collect(value, path, (), found)
    return iter(found)


def element_references(data: dict[str, Any], path: KeyPath, element_type: ElementType | None) -> list[Reference]:
    """The references in one entry of `node_templates` or `policies`."""
    found: list[Reference] = []
    properties = data.get("properties")
    if isinstance(properties, _COLLECTIONS):
        _collect(properties, (*path, "properties"), (), found)
    if element_type and element_type.ports_by_name:
        for at, value in walk(properties):
            if is_scalar(value) and value != UNSET and dotted(at) in element_type.ports_by_name:
                found.append(_bare_name("element", value, (*path, "properties", *at), "name"))
    if "requirements" in data:
        _collect_requirements(as_list(data["requirements"]), path, found)
    if "targets" in data:
        found += _targets(data, path)
    if "condition" in data and is_scalar(data["condition"]):
        found.append(_bare_name("condition", data["condition"], (*path, "condition"), "condition"))
    return found


def relationship_references(relationships: Any, path: KeyPath) -> Iterator[Reference]:
    """The references in `metadata.relationships`, where the console repeats each link."""
    yield from references_in(relationships, path)
    for shape, entry in as_map(relationships).items():
        yield from _targets(as_map(dig(entry, ("references",))), (*path, shape, "references"))


def dotted(path: KeyPath) -> str:
    """A property's path as `requirements` names it: the keys joined by dots, without list indexes."""
    return ".".join([step for step in path if isinstance(step, str)])


def _collect(collection: Any, path: KeyPath, holder: KeyPath, found: list[Reference]) -> None:
    """Adds the references in a map or a list. It runs for most values of a file, so it avoids function calls."""
    if isinstance(collection, list):
        for index, item in enumerate(collection):
            if isinstance(item, _COLLECTIONS):
                _collect(item, (*path, index), holder, found)
        return
    is_single = len(collection) == 1
    for key, child in collection.items():
        if is_single and key in FUNCTIONS:
            if type(child) is str and (kind := _KIND_OF_BARE_FUNCTION.get(key)):
                found.append(Reference(kind, child, (*path, key), path, key, holder or path))
            else:
                _collect_arguments(Call(key, child), path, holder or path, found)
        elif isinstance(child, _COLLECTIONS):
            _collect(child, (*path, key), holder, found)


def _collect_arguments(call: Call, path: KeyPath, holder: KeyPath, found: list[Reference]) -> None:
    function, arguments = call.function, call.arguments
    for index, argument in enumerate(arguments):
        at = path + call.path_of(index)
        if isinstance(argument, _COLLECTIONS):
            _collect(argument, at, holder, found)
            continue
        kind = _KIND_OF_ROLE.get(function.role(index))
        if kind is None or argument is None or (kind == "condition" and isinstance(argument, bool)):
            continue
        attribute = to_text(arguments[1]) if call.name == GET_ATTRIBUTE and len(arguments) > 1 else ""
        found.append(Reference(kind, to_text(argument), at, path, call.name, holder, attribute))


def _collect_requirements(requirements: list[Any], element_path: KeyPath, found: list[Reference]) -> None:
    """Adds each requirement, which is written as `name: target` or as `name: {node: target}`."""
    for index, entry in enumerate(requirements):
        site = (*element_path, "requirements", index)
        for name, spec in as_map(entry).items():
            if isinstance(spec, dict):
                target, path = spec.get("node"), (*site, name, "node")
            else:
                target, path = spec, (*site, name)
            if is_scalar(target):
                found.append(Reference("element", to_text(target), path, site, "requirement", site))


def _targets(data: dict[str, Any], path: KeyPath) -> Iterator[Reference]:
    for index, target in enumerate(as_list(data.get("targets"))):
        if is_scalar(target):
            yield _bare_name("element", target, (*path, "targets", index), "target")


def _bare_name(kind: ReferenceKind, name: Any, path: KeyPath, via: Via) -> Reference:
    """A reference that is written as a plain scalar, outside any call."""
    return Reference(kind, to_text(name), path, path, via, path)
