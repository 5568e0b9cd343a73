"""Terraform's JSON notation for types, such as `["list", "string"]`."""

from typing import Any

from designer.languages.terraform.schema.records import Nesting
from designer.languages.terraform.values import ANY, BOOL, NULL, NUMBER, STRING, Type

_NAMED = {"string": STRING, "number": NUMBER, "bool": BOOL, "dynamic": ANY}


def parse_type(notation: Any) -> Type:
    """Raises ValueError."""
    match notation:
        case str() if notation in _NAMED:
            return _NAMED[notation]
        case ["list" | "set" | "map" as kind, element]:
            return Type(kind, (parse_type(element),))
        case ["tuple", list(items)]:
            return Type("tuple", tuple(map(parse_type, items)))
        case ["object", dict(attributes)]:
            return Type("object", attributes={name: parse_type(part) for name, part in attributes.items()})
        case ["object", dict(attributes), list(optional)]:
            return parse_type(["object", attributes])._replace(optional=dict.fromkeys(optional, NULL))
    raise ValueError(notation)


def nested_type(nesting: Nesting, item: Type) -> Type:
    """The type of a nested block or attribute whose objects have the type `item`."""
    return item if nesting == "single" else Type(nesting, (item,))
