"""Narrows a mapping to the arguments that some properties go into, which is all that a comparison has to export."""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from designer.languages.aos.to_terraform.mappings import records
from designer.languages.aos.to_terraform.mappings.loader import type_mappings
from designer.languages.aos.to_terraform.mappings.records import ResourceMapping, TypeMapping

_Resource = TypeVar("_Resource", bound=ResourceMapping)
_MAIN = "<main>"  # stands for the main resource, which an extra one may read as if it were a property


class Narrowed(NamedTuple):
    """A part of a mapping, with the top-level properties that it reads."""

    mapping: TypeMapping
    deciding: frozenset[str]  # those that the chosen arguments are made of
    properties: frozenset[str]  # also those of the arguments that other elements can read


@lru_cache(maxsize=1024)
def narrowed(type_key: str, changing: frozenset[str]) -> Narrowed | None:
    """None if the properties decide which resources there are, and so affect every argument."""
    mapping = type_mappings()[type_key]
    resources = mapping, *mapping.extra_resources
    deciding = {name for each in resources for name in _reads(replace(each, arguments=()))}
    if deciding & changing:
        return None
    properties = set()

    def narrow(resource: _Resource) -> _Resource:
        arguments = []
        for argument in resource.arguments:
            reads = set(_reads(argument))
            is_chosen = _MAIN in reads or not reads.isdisjoint(changing)
            if is_chosen:
                deciding.update(reads)
            if is_chosen or argument.name in readable_attributes():
                arguments.append(argument)
                properties.update(reads)
        return replace(resource, arguments=tuple(arguments))

    mapping = replace(narrow(mapping), extra_resources=tuple(map(narrow, mapping.extra_resources)))
    return Narrowed(mapping, frozenset(deciding | changing), frozenset(deciding | changing | properties))


@cache
def readable_attributes() -> frozenset[str]:
    """The attributes of resources that other elements can read."""
    mappings = type_mappings().values()
    rules = (each for mapping in mappings for each in _records(mapping) if isinstance(each, records.Rule))
    outputs = {output.name for mapping in mappings for output in mapping.outputs.values()}
    return frozenset(outputs | {rule.attribute.name for rule in rules if rule.attribute})


def _reads(root: object) -> Iterator[str]:
    """The first name of each property path. Some start at a list's item, and only seem to be top-level."""
    for record in _records(replace(root, extra_resources=()) if isinstance(root, TypeMapping) else root):
        yield from (path.lstrip("/").partition(".")[0] for path in _paths_in(record) if path)


def _paths_in(record: object) -> tuple[str, ...]:
    match record:
        case records.FromProperty() | records.IsSet() | records.Equals() | records.Matches():
            return (record.path,)
        case records.Format():
            return tuple(re.findall(r"\{([^{}]+)\}", record.template))
        case records.FromVariable():
            return (record.instead_of,)
        case records.MainAttribute():
            return (_MAIN,)
        case records.Selector():
            return record.each
        case records.ExtraResource():
            return record.count, *record.each
        case records.ResourceMapping():
            return (record.count,)
    return ()


def _records(record: object) -> Iterator[object]:
    """A record, and those in it at any depth."""
    if isinstance(record, tuple):
        for item in record:
            yield from _records(item)
    elif is_dataclass(record):
        yield record
        yield from _records(tuple(vars(record).values()))
