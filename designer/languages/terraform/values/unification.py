"""Finds the one type that several values can all be converted to, as a conditional's two results must."""

from collections.abc import Iterable

from designer.languages.terraform.values.types import ANY, COLLECTION_KINDS, PRIMITIVE_KINDS, Kind, Type, object_of

_PREFERENCE = ("string", "number", "bool", "list", "set", "tuple", "map", "object", "any")


def unify(types: Iterable[Type]) -> Type | None:
    """The common type, or None if there is none. That of no types is `any`."""
    distinct = _distinct(types)
    if len(distinct) <= 1:
        return distinct[0] if distinct else ANY
    kinds = {each.kind for each in distinct} - {"any"}
    is_one_shape = len(kinds) == 1 or kinds in ({"map", "object"}, {"list", "tuple"})
    if is_one_shape and kinds.isdisjoint(PRIMITIVE_KINDS):
        return ANY if ANY in distinct else _unify_structures(distinct, kinds)
    if kinds >= {"object", "tuple"}:
        return None
    for candidate in sorted(distinct, key=lambda each: _PREFERENCE.index(each.kind)):
        if all(is_convertible(each, candidate) for each in distinct):
            return candidate
    return None


def is_convertible(source: Type, target: Type) -> bool:
    """Whether some values of the type `source` can be converted to `target`."""
    if "any" in (source.kind, target.kind):
        return True
    if target.kind in PRIMITIVE_KINDS:
        return source.kind in PRIMITIVE_KINDS and (source.kind == target.kind or "string" in (source.kind, target.kind))
    if target.kind in COLLECTION_KINDS:
        kinds = ("map", "object") if target.kind == "map" else ("list", "set", "tuple")
        return source.kind in kinds and all(is_convertible(part, target.element) for part in _parts(source))
    if target.kind == "tuple":
        is_alike = source.kind == "tuple" and len(source.items) == len(target.items)
        return is_alike and all(map(is_convertible, source.items, target.items))
    if source.kind == "map":
        required = [part for name, part in target.attributes.items() if name not in target.optional]
        return all(is_convertible(source.element, part) for part in required)
    return source.kind == "object" and all(
        is_convertible(source.attributes[name], part) if name in source.attributes else name in target.optional
        for name, part in target.attributes.items()
    )


def _distinct(types: Iterable[Type]) -> list[Type]:
    """The types without repetitions. They are not hashable, so only the last few are compared."""
    distinct: list[Type] = []
    for each in types:
        if each not in distinct[-8:]:
            distinct.append(each)
    return distinct


def _parts(structure: Type) -> list[Type]:
    return [*structure.items, *structure.attributes.values()]


def _unify_structures(types: list[Type], kinds: set[Kind]) -> Type | None:
    first = types[0]
    if kinds == {"object"} and all(each.attributes.keys() == first.attributes.keys() for each in types):
        attributes = _unify_each([each.attributes[name] for each in types] for name in first.attributes)
        return None if attributes is None else object_of(dict(zip(first.attributes, attributes, strict=True)))
    if kinds == {"tuple"} and all(len(each.items) == len(first.items) for each in types):
        items = _unify_each(zip(*(each.items for each in types), strict=True))
        return None if items is None else Type("tuple", tuple(items))
    element = unify(part for each in types for part in _parts(each))
    if element is None:
        return None
    if kinds & {"map", "object"}:
        return Type("map", (element,))
    return Type("set" if "set" in kinds else "list", (element,))


def _unify_each(groups: Iterable[Iterable[Type]]) -> list[Type] | None:
    unified = []
    for group in groups:
        common = unify(group)
        if common is None:
            return None
        unified.append(common)
    return unified
