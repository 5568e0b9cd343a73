"""The compact form in which a type waits until it is needed: JSON whose keys are the fields of the records."""

import json
from typing import Any

from designer.languages.terraform.schema.records import Argument, Definition, Schema
from designer.languages.terraform.values import ANY, BOOL, NULL, NUMBER, STRING, Type

MAX_DEPTH = 50
_NAMED_TYPES = {"string": STRING, "number": NUMBER, "bool": BOOL, "dynamic": ANY}


def parse_definition(text: str) -> Definition:
    fields = json.loads(text)
    return Definition(_schema(fields.pop("arguments")), **fields)


def parse_type(notation: Any, depth: int = 0) -> Type:
    """A type from Terraform's JSON notation, such as `["list", "string"]`. Raises ValueError."""
    if depth > MAX_DEPTH:
        raise ValueError(notation)
    match notation:
        case str() if notation in _NAMED_TYPES:
            return _NAMED_TYPES[notation]
        case ["list" | "set" | "map" as kind, element]:
            return Type(kind, (parse_type(element, depth + 1),))
        case ["tuple", list(items)]:
            return Type("tuple", tuple(parse_type(item, depth + 1) for item in items))
        case ["object", dict(attributes)]:
            return Type("object", attributes={name: parse_type(part, depth + 1) for name, part in attributes.items()})
        case ["object", dict(attributes), list(optional)]:
            defaults = {name: NULL for name in attributes if name in optional}
            return parse_type(["object", attributes], depth)._replace(optional=defaults)
    raise ValueError(notation)


def _schema(arguments: dict[str, Any]) -> Schema:
    return Schema({name: _argument(name, fields) for name, fields in arguments.items()})


def _argument(name: str, fields: dict[str, Any]) -> Argument:
    if "type" in fields:
        return Argument(name, parse_type(fields.pop("type")), **fields)
    key = "block" if "block" in fields else "attributes"
    nested = fields[key] = _schema(fields[key])
    item = nested.type
    if key == "attributes" and (fields.get("is_required") or fields.get("is_optional")):
        item = item._replace(optional={each: NULL for each in nested.arguments if each not in nested.required})
    return Argument(name, item if fields["nesting"] == "single" else Type(fields["nesting"], (item,)), **fields)
