"""Parses the rules in a mapping file into records."""

from collections.abc import Iterator

from designer.languages.aos.evaluation.constraints import OPERATORS
from designer.languages.aos.evaluation.input_kinds import Kind
from designer.languages.aos.to_terraform.mappings import records
from designer.languages.aos.to_terraform.mappings.conversions import CONVERSIONS
from designer.languages.aos.to_terraform.mappings.fields import Fields, MappingError, expect, expect_scalar
from designer.languages.aos.to_terraform.mappings.records import Argument, BlockRule, ForEachBlockRule, Rule

_VARIABLE_KINDS: dict[str, Kind] = {
    "string": "string",
    "number": "number",
    "bool": "bool",
    "list": "list",
    "any": "any",
}


def parse_arguments(fields: Fields, key: str) -> tuple[Argument, ...]:
    """The arguments in the map at `key`. A name that ends in `!` is required."""
    arguments = []
    for marked_name, data in fields.map(key).items():
        name = marked_name.removesuffix("!")
        location = f"{fields.at(key)}.{name}"
        required = marked_name.endswith("!")
        items = data if isinstance(data, list) else [data]
        if any(isinstance(item, dict) and "block" in item for item in items):
            arguments.append(Argument(name, required, tuple(_parse_block_rule(item, location) for item in items)))
        else:
            arguments.append(Argument(name, required, parse_rule(data, location)))
    return tuple(arguments)


def parse_rule(data: object, location: str) -> Rule:
    """A rule from a map. A path or a list is short for `{from: ...}`."""
    fields = Fields(data if isinstance(data, dict) else {"from": data}, location)
    rule = Rule(
        _parse_source(fields),
        each=fields.strings("each"),
        when=parse_predicates(fields, "when"),
        unless=parse_predicates(fields, "unless"),
        variable=_parse_variable_options(fields),
        attribute=_parse_attribute(fields),
        values={key: expect_scalar(value, fields.at("values")) for key, value in fields.map("values").items()},
        conversions=tuple(_parse_conversions(fields)),
        limits=_parse_limits(fields),
        limit_reason=fields.string("limit_reason"),
        note=fields.string("note"),
        retired=fields.strings("retired"),
        single_instance=fields.flag("single_instance"),
        item_per_instance=fields.flag("item_per_instance"),
        numbered=fields.flag("numbered"),
    )
    fields.reject_unread()
    return rule


def parse_predicates(fields: Fields, key: str) -> tuple[records.Predicate, ...]:
    """The tests of `when` or `unless`: one path, or a map from paths to values."""
    data = fields.raw(key)
    if data is None:
        return ()
    if isinstance(data, str):
        return (records.IsSet(data),)
    location = fields.at(key)
    predicates: list[records.Predicate] = []
    for path, value in expect(data, dict, location).items():
        if isinstance(value, dict) and value.keys() == {"regex"}:
            predicates.append(records.Matches(path, expect(value["regex"], str, location)))
        else:
            predicates.append(records.Equals(path, expect_scalar(value, location)))
    return tuple(predicates)


def _parse_block_rule(data: object, location: str) -> BlockRule | ForEachBlockRule:
    fields = Fields(data, location)
    if "block" not in fields:
        raise MappingError(location, "a list cannot mix block rules with value rules")
    arguments = parse_arguments(fields, "block")
    rule: BlockRule | ForEachBlockRule
    if "for_each" in fields:
        rule = ForEachBlockRule(arguments, parse_rule(fields.raw("for_each"), fields.at("for_each")))
    else:
        rule = BlockRule(
            arguments,
            each=fields.strings("each"),
            when=parse_predicates(fields, "when"),
            unless=parse_predicates(fields, "unless"),
            note=fields.string("note"),
        )
    fields.reject_unread()
    return rule


def _parse_source(fields: Fields) -> records.ValueSource:
    """The rule's source. A second source stays unread, and so is rejected."""
    if "from" in fields:
        data = fields.raw("from")
        if isinstance(data, list):
            return records.FirstOf(_parse_rules(data, fields.at("from")))
        return records.FromProperty(expect(data, str, fields.at("from")))
    if "value" in fields:
        return records.Constant(expect_scalar(fields.raw("value"), fields.at("value")))
    if "format" in fields:
        return records.Format(fields.string("format"))
    if "main_attribute" in fields:
        return records.MainAttribute(fields.string("main_attribute"))
    if "list" in fields:
        return records.ListOf(_parse_rules(fields.sequence("list"), fields.at("list")))
    if "object" in fields:
        return records.ObjectOf(parse_arguments(fields, "object"))
    if "ask" in fields:
        return records.FromVariable(fields.string("ask"), fields.string("instead_of"))
    raise MappingError(fields.location, "a rule needs one of from, value, format, main_attribute, list, object and ask")


def _parse_rules(items: list[object], location: str) -> tuple[Rule, ...]:
    return tuple(parse_rule(item, f"{location}[{index}]") for index, item in enumerate(items))


def _parse_variable_options(fields: Fields) -> records.VariableOptions:
    type_name = fields.string("type")
    if type_name and type_name not in _VARIABLE_KINDS:
        raise MappingError(fields.at("type"), f"unknown type {type_name!r}")
    default = expect_scalar(fields.raw("default"), fields.at("default")) if "default" in fields else None
    return records.VariableOptions(fields.string("as"), _VARIABLE_KINDS.get(type_name), default)


def _parse_attribute(fields: Fields) -> records.ResourceAttribute | None:
    if "attribute" not in fields:
        return None
    resource, _, name = fields.string("attribute").partition(".")
    if not name:
        raise MappingError(fields.at("attribute"), "expected resource.attribute")
    return records.ResourceAttribute(resource, name)


def _parse_conversions(fields: Fields) -> Iterator[records.Conversion]:
    for name in fields.strings("convert"):
        if name not in CONVERSIONS:
            raise MappingError(fields.at("convert"), f"unknown conversion {name!r}")
        yield CONVERSIONS[name]


def _parse_limits(fields: Fields) -> dict[str, object]:
    limits = fields.map("limits")
    for name in limits:
        if name != "regex" and name not in OPERATORS:
            raise MappingError(fields.at("limits"), f"unknown constraint {name!r}")
    return limits
