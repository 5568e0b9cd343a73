"""Converts a value to a type, by Terraform's rules."""

from collections.abc import Iterable
from dataclasses import replace

from designer.i18n import tr
from designer.languages.terraform.values.derivations import SAME, derived
from designer.languages.terraform.values.equality import make_set
from designer.languages.terraform.values.errors import EvaluationError, mixed_element_types
from designer.languages.terraform.values.marks import Marks, unmarked
from designer.languages.terraform.values.numbers import number_text, parse_number
from designer.languages.terraform.values.types import ANY, Type, object_of
from designer.languages.terraform.values.unification import is_convertible, parts_of, unify
from designer.languages.terraform.values.values import (
    NULL,
    Dictionary,
    List,
    Map,
    Null,
    Object,
    Sensitive,
    Sequence,
    Set,
    Tuple,
    Unknown,
    Value,
    is_number,
    type_of,
)

_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


def convert(value: Value, target: Type) -> Value:
    """The value in the type `target`, with its marks, and with the defaults of optional attributes.

    Raises EvaluationError.
    """
    kind = target.kind
    if kind == "any" or (kind == "string" and type(value) is str):
        return value
    if type(value) is Sensitive:
        marks = Marks()
        converted = convert(marks.take(value), target)
        return value if converted is value.value else marks.put(converted)
    source = type_of(value)
    if source is target or (source.kind == kind and source == target):
        return value
    if type(value) is Null or type(value) is Unknown:
        return _without_content(value, target)
    if kind == "string" and type(value) is bool:
        return "true" if value else "false"
    if kind == "string" and is_number(value):
        return number_text(value)
    if kind == "number" and type(value) is str and (number := parse_number(value)) is not None:
        return number
    if kind == "bool" and type(value) is str and value in _BOOLEANS:
        return _BOOLEANS[value]
    if kind in ("list", "set") and isinstance(value, Sequence):
        return _to_list_or_set(value, target)
    if kind == "map" and isinstance(value, Dictionary):
        items, element = _elements(list(value.values()), value, target)
        return Map(dict(zip(value, items, strict=True)), element)
    if kind == "object" and isinstance(value, Dictionary):
        return _to_object(value, target)
    if kind == "tuple" and type(value) is Tuple and len(value) == len(target.items):
        return Tuple(map(convert, value, target.items))
    raise mismatch(source, target)


def mismatch(source: Type, target: Type | str) -> EvaluationError:
    message = tr("A value of type {expected} is required, but this one has type {found}.")
    return EvaluationError(message.format(expected=target, found=source), "wrong-type")


def _without_content(value: Null | Unknown, target: Type) -> Null | Unknown:
    if not is_convertible(value.type, target):
        raise mismatch(value.type, target)
    result = _narrowed(target.without_optional(), value.type)
    if isinstance(value, Null):
        return Null(result)
    if value.parts and result.kind != "string":
        converted: Unknown = derived(replace(value, type=result, parts=()), SAME, [value])
        return converted
    return replace(value, type=result, known={})


def _narrowed(target: Type, source: Type) -> Type:
    """`target`, with what `source` knows in place of `any`."""
    if target.kind == "any":
        return source
    if source.kind == "any" or not target.has_any:
        return target
    if target.kind == "tuple":
        return Type("tuple", tuple(map(_narrowed, target.items, source.items)))
    if target.kind == "object":
        known = source.attributes if source.kind == "object" else dict.fromkeys(target.attributes, source.element)
        return object_of({name: _narrowed(part, known.get(name, ANY)) for name, part in target.attributes.items()})
    element = unify(parts_of(source))
    if element is None or not is_convertible(element, target.element):
        return target
    return Type(target.kind, (_narrowed(target.element, element),))


def _to_list_or_set(value: Sequence, target: Type) -> Value:
    items, element = _elements(list(value), value, target)
    if target.kind == "set":
        return make_set(items, element)
    if type(value) is Set and len(value) > 1 and value.summary.has_unknown:  # some items may turn out to be equal
        return derived(Unknown(Type("list", (element,))), SAME, [value])
    return List(items, element)


def _elements(items: list[Value], source: Sequence | Dictionary, target: Type) -> tuple[list[Value], Type]:
    """The items of a collection, converted, and the one type that they then have."""
    element = target.element
    if not items and isinstance(source, List | Set | Map):
        found = _without_content(Null(source.type.element), element).type
        return items, found if element == ANY else element.without_optional()
    if items and element == ANY:
        element = _common_type(map(type_of, items))
        if element == ANY and target.kind != "map" and not source.summary.has_unknown and any(map(_has_type, items)):
            raise mixed_element_types()  # a null beside structures
    items = [convert(item, element) for item in items]
    if not items or not element.has_any:
        return items, element.without_optional()
    if target.kind == "list" or (target.kind == "map" and element.kind != "tuple") or source.summary.has_unknown:
        common = _common_type(map(type_of, items))
        items = [convert(item, common) for item in items]
    types = [type_of(item) for item in items if _has_type(item)] or [ANY]
    if any(each != types[0] for each in types) and not source.summary.has_unknown:
        raise mixed_element_types()
    common = _common_type(types)
    return [convert(item, common) for item in items], common


def _has_type(value: Value) -> bool:
    return type_of(value).kind != "any"


def _common_type(types: Iterable[Type]) -> Type:
    common = unify(types)
    if common is None:
        raise mixed_element_types()
    return common


def _to_object(value: Dictionary, target: Type) -> Object:
    attributes = {}
    for name, part in target.attributes.items():
        given = value.get(name)
        if given is None and name not in target.optional:
            raise EvaluationError(tr("The attribute {name} is required.", name=name), "wrong-type")
        if given is None or (type(unmarked(given)) is Null and name in target.optional):
            marks = Marks()
            marks.take(given)
            given = marks.put(target.optional.get(name, NULL))
        try:
            attributes[name] = convert(given, part)
        except EvaluationError as error:
            raise EvaluationError(f"{name}: {error}", error.rule) from None
    return Object(attributes)
