"""Loads the mapping files in resources/terraform."""

from collections.abc import Iterator
from functools import cache

from designer.languages.aos.to_terraform.mappings.fields import Fields, MappingError, expect, expect_scalar
from designer.languages.aos.to_terraform.mappings.records import (
    ExtraResource,
    ImplicitDependency,
    OutputAttribute,
    Rule,
    Scalar,
    TypeMapping,
)
from designer.languages.aos.to_terraform.mappings.rule_parser import parse_arguments, parse_predicates, parse_rule
from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml import Source


@cache
def type_mappings() -> dict[str, TypeMapping]:
    """The mapping of each element type, by type key."""
    mappings = {}
    for path in sorted((RESOURCES / "terraform").glob("*.yaml")):
        for type_key, data in Source(files.read(path)).data.items():
            mappings[type_key] = parse_type_mapping(data, f"{path.name}: {type_key}")
    return mappings


@cache
def host_types() -> dict[str, str]:
    """For each type that is written inside another type's resource, that other type."""
    return {
        part_type: host_type
        for host_type, mapping in type_mappings().items()
        for part_type in (*mapping.parts.values(), *mapping.members.values())
    }


def parse_type_mapping(data: object, location: str) -> TypeMapping:
    """Parse one type's entry. Raises MappingError for an unknown key or a value of the wrong type."""
    fields = Fields(data, location)
    mapping = TypeMapping(
        resource=fields.string("resource"),
        arguments=parse_arguments(fields, "arguments"),
        count=fields.string("count"),
        for_each=_parse_for_each(fields),
        extra_resources=tuple(_parse_extra_resources(fields)),
        outputs=_parse_outputs(fields),
        parts=fields.string_map("parts"),
        members=fields.string_map("members"),
        after=tuple(_parse_implicit_dependencies(fields)),
        ignored=fields.strings("ignored"),
        supported_values=_parse_supported_values(fields),
        incompatible_with=fields.string("incompatible_with"),
        existing=fields.string("existing"),
        unsupported=fields.string("unsupported"),
        note=fields.string("note"),
    )
    fields.reject_unread()
    if not (mapping.resource or mapping.existing or mapping.unsupported):
        raise MappingError(location, "a type needs one of resource, existing and unsupported")
    return mapping


def _parse_for_each(fields: Fields) -> Rule | None:
    return parse_rule(fields.raw("for_each"), fields.at("for_each")) if "for_each" in fields else None


def _parse_extra_resources(parent: Fields) -> Iterator[ExtraResource]:
    for index, data in enumerate(parent.sequence("extra_resources")):
        fields = Fields(data, parent.at(f"extra_resources[{index}]"))
        yield ExtraResource(
            resource=expect(fields.raw("resource"), str, fields.at("resource")),
            arguments=parse_arguments(fields, "arguments"),
            count=fields.string("count"),
            for_each=_parse_for_each(fields),
            suffix=fields.string("suffix"),
            each=fields.strings("each"),
            when=parse_predicates(fields, "when"),
            id_argument=fields.string("id_argument"),
        )
        fields.reject_unread()


def _parse_outputs(fields: Fields) -> dict[str, OutputAttribute]:
    outputs = {}
    for output, data in fields.map("outputs").items():
        match data:
            case str(name):
                outputs[output] = OutputAttribute(name, is_list=False)
            case [str(name)]:
                outputs[output] = OutputAttribute(name, is_list=True)
            case _:
                raise MappingError(fields.at("outputs"), f"expected attribute or [attribute], found {data!r}")
    return outputs


def _parse_implicit_dependencies(fields: Fields) -> Iterator[ImplicitDependency]:
    for type_key, data in fields.map("after").items():
        match data:
            case [str(own_property), str(other_property)]:
                yield ImplicitDependency(type_key, own_property, other_property)
            case _:
                raise MappingError(fields.at("after"), f"expected two property names, found {data!r}")


def _parse_supported_values(fields: Fields) -> dict[str, tuple[Scalar, ...]]:
    location = fields.at("supported_values")
    return {
        path: tuple(expect_scalar(value, location) for value in expect(values, list, location))
        for path, values in fields.map("supported_values").items()
    }
