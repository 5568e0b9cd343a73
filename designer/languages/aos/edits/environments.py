"""Edits of the values that vary by environment. `Transaction` documents them."""

import json
from collections.abc import Sequence
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import GET_IN_MAP, GET_INPUT, Blueprint, call_of
from designer.languages.aos.blueprint import environments as reading
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.edits.change import Change
from designer.model import environments
from designer.model.environments import Lookup
from designer.model.free_names import free_name
from designer.model.schema import UNSET
from designer.text import KeyPath, Refused, as_map, dig, is_scalar, same
from designer.text.yaml import unstyled


def vary(blueprint: Blueprint, paths: Sequence[KeyPath]) -> Blueprint:
    """Elements that have the same value share a column."""
    groups: dict[str, list[KeyPath]] = {}
    for path in paths:
        if reading.lookup_of(blueprint, dig(blueprint.data, path)) is None:
            groups.setdefault(json.dumps(_start_value(blueprint, path), default=str), []).append(path)
    if not groups:
        return blueprint
    change = Change(blueprint)
    input_name = reading.environment_input(blueprint) or free_name(environments.INPUT, blueprint.inputs)
    table = reading.environment_table(blueprint, input_name) or free_name(environments.TABLE, blueprint.mappings)
    names = reading.known_environments(blueprint, input_name, table)
    if input_name not in blueprint.inputs:
        change.set(("inputs", input_name), _declaration(names))
    elif not reading.listed_environments(blueprint, input_name):
        change.set(reading.list_path(blueprint, input_name), names)
    columns = {column for row in as_map(blueprint.mappings.get(table)).values() for column in as_map(row)}
    for group in groups.values():
        column = free_name(_column_name(blueprint, group), columns)
        columns.add(column)
        for name in names:
            change.set(("mappings", table, name, column), _start_value(blueprint, group[0]))
        for path in group:
            change.set(path, {GET_IN_MAP: [table, {GET_INPUT: input_name}, column]})
    return change.done()


def replaced_inputs(blueprint: Blueprint, paths: Sequence[KeyPath]) -> list[str]:
    """The inputs that `vary` takes the place of. A mapping cannot read one."""
    return list(dict.fromkeys(filter(None, (reading.input_read_by(dig(blueprint.data, path)) for path in paths))))


def set_for_environment(blueprint: Blueprint, paths: Sequence[KeyPath], environment: str, value: Any) -> Blueprint:
    if call_of(value):
        raise Refused(tr("A mapping holds only plain values. Type one."))
    change = Change(blueprint)
    for path in paths:
        change.set(reading.cell_path(_lookup_at(blueprint, path), environment), value)
    return change.done()


def stop_varying(blueprint: Blueprint, paths: Sequence[KeyPath], environment: str) -> Blueprint:
    change, lookups = Change(blueprint), {path: _lookup_at(blueprint, path) for path in paths}
    for path, lookup in lookups.items():
        change.set(path, unstyled(dig(blueprint.data, reading.cell_path(lookup, environment), UNSET)))
    after = change.done()
    change = Change(after)
    for lookup in set(lookups.values()):
        readers = [reading.lookup_of(after, dig(after.data, use.site)) for use in after.usages("map", lookup.table)]
        if all(each and not each.overlaps(lookup) for each in readers):
            for name in reading.environments_of(after, lookup):
                change.prune(reading.cell_path(lookup, name), keep=2 if readers else 0)
        is_ours = same(after.inputs[lookup.input], _declaration(reading.environments_of(after, lookup)))
        if is_ours and not after.usages("input", lookup.input):
            change.prune(("inputs", lookup.input), keep=0)
    return change.done()


def add_environment(blueprint: Blueprint, path: KeyPath, name: str) -> Blueprint:
    own = _lookup_at(blueprint, path)
    names = reading.environments_of(blueprint, own)
    environments.check_new_environment(name, names)
    change, default = Change(blueprint), reading.default_environment(blueprint, own.input)
    if reading.listed_environments(blueprint, own.input):
        change.append(reading.list_path(blueprint, own.input), name)
    for lookup in reading.lookups_in(blueprint):
        holder = ("mappings", lookup.table, *lookup.keys_above)
        rows = as_map(change.get(holder))
        if lookup.input == own.input and rows and name not in rows:
            change.set((*holder, name), unstyled(rows.get(default, next(iter(rows.values())))))
    return change.done()


def _lookup_at(blueprint: Blueprint, path: KeyPath) -> Lookup:
    lookup = reading.lookup_of(blueprint, dig(blueprint.data, path))
    if lookup is None:
        raise Refused(tr("{name} does not vary by environment.", name=label_of(path)))
    return lookup


def _start_value(blueprint: Blueprint, path: KeyPath) -> Any:
    """What a value is in every environment at first: itself, its input's default, or the property's."""
    value, schema, secrets = dig(blueprint.data, path), blueprint.property_at(path), secrets_of(blueprint)
    input_name = reading.input_read_by(value)
    if (schema and schema.is_secret) or secrets.is_within(path) or input_name in secrets.inputs:
        raise environments.secret_refusal()
    if input_name in blueprint.inputs:
        value = dig(blueprint.inputs, (input_name, "default"), UNSET)
    elif value is None:
        value = schema.default if schema and schema.default not in (None, "") else UNSET
    if not is_scalar(value):
        raise environments.expression_refusal(label_of(path))
    if secrets.contains_secret(value):
        raise environments.secret_refusal()
    return unstyled(value)


def _column_name(blueprint: Blueprint, paths: Sequence[KeyPath]) -> str:
    element = blueprint.element_at(paths[0])
    stem = element.type.stem if element and element.type else ""
    return "-".join(environments.column_words([str(path[1]) for path in paths], stem, paths[0][3:]))


def _declaration(names: list[str]) -> dict[str, Any]:
    about = environments.input_description()
    return {"type": "string", "default": names[0], "description": about, "constraints": {"valid_values": names}}
