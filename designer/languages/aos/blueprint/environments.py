"""Finds a blueprint's environments, and the mappings that have a value for each."""

from collections.abc import Iterator
from typing import Any

from designer.languages.aos.blueprint.blueprint import Blueprint
from designer.languages.aos.blueprint.functions import COND_EQ, GET_IN_MAP, GET_INPUT, call_of
from designer.model.environments import Lookup, at_least_two, names_environment
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, scalar_text, to_text


def lookup_of(blueprint: Blueprint, value: Any) -> Lookup | None:
    """The lookup that a value is, if it reads a mapping by the environment and one constant key."""
    call = call_of(value)
    if call is None or call.name != GET_IN_MAP or len(call.arguments) != 3:
        return None
    table, *keys = call.arguments
    inputs = [name for key in keys if (name := input_read_by(key)) in blueprint.inputs and names_environment(name)]
    if len(inputs) != 1 or not any(map(is_scalar, keys)) or scalar_text(table) not in blueprint.mappings:
        return None
    return Lookup(to_text(table), tuple(to_text(key) if is_scalar(key) else None for key in keys), inputs[0])


def input_read_by(value: Any) -> str:
    """The name of the input that a value is, or ''."""
    call = call_of(value)
    return scalar_text(call.arguments[0]) if call and call.name == GET_INPUT and len(call.arguments) == 1 else ""


def lookups_in(blueprint: Blueprint) -> Iterator[Lookup]:
    for table in blueprint.mappings:
        for use in blueprint.usages("map", table):
            if lookup := lookup_of(blueprint, dig(blueprint.data, use.site)):
                yield lookup


def cell_path(lookup: Lookup, environment: str) -> KeyPath:
    return ("mappings", lookup.table, *lookup.keys_for(environment))


def environments_of(blueprint: Blueprint, lookup: Lookup) -> list[str]:
    """Those that its input allows, or else those that its mapping has."""
    rows = as_map(dig(blueprint.mappings, (lookup.table, *lookup.keys_above)))
    return listed_environments(blueprint, lookup.input) or list(rows)


def environment_input(blueprint: Blueprint) -> str:
    """The name of the input that names the environment, or ''. One that a lookup reads comes first."""
    names = [
        name
        for name, declaration in blueprint.inputs.items()
        if names_environment(name) and scalar_text(dig(declaration, ("type",))) in ("", "string", "enum")
    ]
    return next((each.input for each in lookups_in(blueprint) if each.input in names), names[0] if names else "")


def environment_table(blueprint: Blueprint, input_name: str) -> str:
    """The name of the mapping that has a row for each environment, or ''. It may be one that nothing reads yet."""
    for lookup in lookups_in(blueprint):
        if lookup.input == input_name and lookup.keys[0] is None:
            return lookup.table
    known = {*listed_environments(blueprint, input_name), default_environment(blueprint, input_name)} - {""}
    unread = (name for name in blueprint.mappings if not blueprint.usages("map", name))
    return next((name for name in unread if known and known <= as_map(blueprint.mappings[name]).keys()), "")


def known_environments(blueprint: Blueprint, input_name: str, table: str) -> list[str]:
    """Those that an input allows, or else all that the blueprint mentions."""
    if listed := listed_environments(blueprint, input_name):
        return listed
    names = list(as_map(blueprint.mappings.get(table)))
    names += [name for each in lookups_in(blueprint) for name in environments_of(blueprint, each)]
    names.append(default_environment(blueprint, input_name))
    for use in blueprint.usages("input", input_name):
        if use.site[-2] == COND_EQ:
            names += map(scalar_text, as_list(dig(blueprint.data, use.site[:-1])))
    return at_least_two(names)


def default_environment(blueprint: Blueprint, input_name: str) -> str:
    return scalar_text(dig(blueprint.inputs, (input_name, "default")))


def listed_environments(blueprint: Blueprint, input_name: str) -> list[str]:
    return list(map(to_text, as_list(dig(blueprint.data, list_path(blueprint, input_name)))))


def list_path(blueprint: Blueprint, input_name: str) -> KeyPath:
    """Where an input's `valid_values` are, or belong. TOSCA writes the constraints as a list of maps."""
    path = ("inputs", input_name, "constraints")
    written = dig(blueprint.data, path)
    if not isinstance(written, list):
        return (*path, "valid_values")
    index = next((index for index, each in enumerate(written) if "valid_values" in as_map(each)), len(written))
    return (*path, index, "valid_values")
