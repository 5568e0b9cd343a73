"""The arguments that a new element or a new nested block starts with."""

from collections.abc import Mapping
from typing import Any

from designer.languages.terraform.config.blocks import block_schema
from designer.languages.terraform.schema import ResourceType, Schema
from designer.languages.terraform.writing import block_source, source_of
from designer.languages.terraform.writing.source import object_source
from designer.model.cloud_names import with_name


def start_values(resource_type: ResourceType, name: str, prefix: str = "") -> dict[str, str]:
    """The source of each start value under a dotted prefix, by its dotted path from there."""
    starts = {path: entry.start for path, entry in resource_type.help.items() if entry.start is not None}
    if not resource_type.is_curated and resource_type.needs("name") and "." not in resource_type.key:
        starts["name"] = "$name"
    under = {path.removeprefix(prefix): value for path, value in starts.items() if path.startswith(prefix)}
    return {path: source_of(_named(value, name)) for path, value in under.items()}


def new_block(header: str, schema: Schema | None, values: Mapping[str, str]) -> str:
    """The source of a block that has values at dotted paths."""
    arguments, blocks = {}, []
    for name in dict.fromkeys(path.partition(".")[0] for path in values):
        argument = schema.arguments.get(name) if schema else None
        inner = {path.partition(".")[2]: source for path, source in values.items() if path.startswith(f"{name}.")}
        if name in values:
            arguments[name] = values[name]
        elif argument and not block_schema(argument):
            arguments[name] = object_source(list(inner.items()))
        else:
            blocks.append(new_block(name, block_schema(argument) if argument else None, inner))
    return block_source(header, arguments, blocks)


def _named(value: Any, name: str) -> Any:
    return with_name(value, name) if isinstance(value, str) else value
