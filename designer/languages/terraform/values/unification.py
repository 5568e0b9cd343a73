"""Finds the one type that several values can all be converted to, as a conditional's two results must."""

from collections.abc import Iterable

from designer.languages.terraform.values.types import (
    ANY,
    COLLECTION_KINDS,
    PRIMITIVE_KINDS,
    Type,
    list_of,
    map_of,
    object_of,
    set_of,
)

_PREFERENCE = ("string", "number", "bool", "list", "set", "tuple", "map", "object", "any")
_COLLECTION_FOR = {"list": list_of, "tuple": list_of, "set": set_of, "map": map_of, "object": map_of}
_MAX_CANDIDATES = 16  # each is tried against every type


def unify(types: Iterable[Type]) -> Type | None:
    """The common type, or None if there is none. That of no types is `any`."""
    distinct = _distinct(types)
    if len(distinct) <= 1:
        return distinct[0] if distinct else ANY
    kinds = {each.kind for each in distinct} - {"any"}
    if len(kinds) == 1 and kinds.isdisjoint(PRIMITIVE_KINDS):
        return ANY if ANY in distinct else _unify_alike(distinct)
    if kinds in ({"map", "object"}, {"list", "tuple"}) and ANY not in distinct:
        merged = _as_collection([each for each in distinct if each.kind not in COLLECTION_KINDS])
        common = merged and unify([merged, *(each for each in distinct if each.kind in COLLECTION_KINDS)])
        if common:
            return common
    if kinds >= {"object", "tuple"}:
        return None
    for candidate in sorted(distinct, key=_preference)[:_MAX_CANDIDATES]:
        if _takes_all(candidate, distinct):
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
        if source.kind in kinds and target.element == ANY:
            return unify(parts_of(source)) is not None
        return source.kind in kinds and all(is_convertible(part, target.element) for part in parts_of(source))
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


def parts_of(structure: Type) -> list[Type]:
    return [*structure.items, *structure.attributes.values()]


def _preference(candidate: Type) -> list[int]:
    rank = _PREFERENCE.index(candidate.kind)
    return [rank, *_preference(candidate.element)] if candidate.kind in COLLECTION_KINDS else [rank]


def _takes_all(target: Type, types: list[Type]) -> bool:
    return all(each == target or is_convertible(each, target) for each in types)


def _unify_alike(types: list[Type]) -> Type | None:
    """The common type of structures of one kind."""
    first = types[0]
    if first.kind == "object" and all(each.attributes.keys() == first.attributes.keys() for each in types):
        attributes = _unify_each([each.attributes[name] for each in types] for name in first.attributes)
        return None if attributes is None else object_of(dict(zip(first.attributes, attributes, strict=True)))
    if first.kind == "tuple" and all(len(each.items) == len(first.items) for each in types):
        items = _unify_each(zip(*(each.items for each in types), strict=True))
        return None if items is None else Type("tuple", tuple(items))
    return _as_collection(types)


def _as_collection(types: list[Type]) -> Type | None:
    """The list, set or map that can hold the parts of structures of one kind."""
    parts = [part for each in types for part in parts_of(each)]
    element = unify(parts) if parts else None
    if element is None:
        return None
    common = _COLLECTION_FOR[types[0].kind](element)
    return common if _takes_all(common, types) else None


def _unify_each(groups: Iterable[Iterable[Type]]) -> list[Type] | None:
    unified = []
    for group in groups:
        common = unify(group)
        if common is None:
            return None
        unified.append(common)
    return unified
