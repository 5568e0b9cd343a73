"""Functions that take lists and tuples apart, and put them together."""

from collections.abc import Iterable

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.graphemes import graphemes
from designer.languages.terraform.functions.signatures import (
    DICTIONARIES,
    ORDERED,
    SEQUENCES,
    WHOLE,
    ArgumentError,
    Family,
    Parameter,
    Variadic,
    structure,
)
from designer.languages.terraform.values import (
    ANY,
    INDEX,
    MAX_SIZE,
    NUMBER,
    Derivation,
    List,
    Marks,
    Null,
    Sequence,
    Set,
    Tuple,
    Type,
    Unknown,
    Value,
    convert,
    list_of,
    too_large,
    type_of,
    unify,
    unmarked,
)

FAMILY = Family()
_ITEMS_PER_WORK_UNIT = 8
_MAX_UNKNOWN_SLICE = 100


def has_unknown_length(value: Value) -> bool:
    """Whether it is unknown, or a set whose unknown items may turn out to be equal to others."""
    return type(value) is Unknown or (type(value) is Set and len(value) > 1 and value.summary.has_unknown)


def _element_type(items: Value, *_: Value) -> Type:
    found = type_of(items)
    return found.element if found.kind in ("list", "set") else ANY


def _list_type(items: Value, *_: Value) -> Type:
    found = type_of(items)
    return list_of(found.element) if found.kind in ("list", "set") else ANY


def _like(original: Sequence, items: Iterable[Value]) -> Sequence:
    return Tuple(items) if type(original) is Tuple else List(items, original.type.element)


@FAMILY.define(
    "length",
    NUMBER,
    takes_context=True,
    value=structure(("string", *SEQUENCES, *DICTIONARIES))._replace(unknowns="all"),
)
def _length(context: CallContext, value: Value) -> Value:
    if type(value) is str:
        return len(graphemes(context, value))
    if type(value) is Unknown and value.type.kind in ("tuple", "object"):
        return len(value.type.items) + len(value.type.attributes)
    return Unknown(NUMBER, is_not_null=True) if has_unknown_length(value) else len(value)


@FAMILY.define("element", _element_type, list=structure(ORDERED), index=WHOLE)
def _element(items: Sequence, index: int) -> Value:
    if not items:
        raise ArgumentError("list", tr("It must not be empty."))
    return items[index % len(items)]


@FAMILY.define("one", _element_type, list=Parameter(kinds=SEQUENCES, unknowns="parts", marks="undeclared parts"))
def _one(items: Sequence) -> Value:
    if has_unknown_length(items):
        return Unknown(_element_type(items))
    if len(items) > 1:
        raise ArgumentError("list", tr("It must have at most one element."))
    return items[0] if items else Null(_element_type(items))


@FAMILY.define(
    "slice",
    _list_type,
    takes_context=True,
    list=structure(ORDERED)._replace(unknowns="all"),
    start_index=WHOLE,
    end_index=WHOLE,
)
def _slice(context: CallContext, items: Sequence | Unknown, start: int, end: int) -> Value:
    if isinstance(items, Unknown):
        return _unknown_slice(items, start, end)
    if not 0 <= end <= len(items):
        raise ArgumentError("end_index", tr("It must be from 0 to the length of the list."))
    if not 0 <= start <= end:
        raise ArgumentError("start_index", tr("It must be from 0 to the end index."))
    context.spend((end - start) // _ITEMS_PER_WORK_UNIT)
    return _like(items, items[start:end])


def _unknown_slice(items: Unknown, start: int, end: int) -> Value:
    """Its length is known, so that a count over the first two of a region's zones is 2."""
    if items.type.kind != "list" or not 0 <= start <= end <= _MAX_UNKNOWN_SLICE:
        return Unknown(_list_type(items))
    parts = []
    for index in range(start, end):
        source, derivation = items.source and f"{items.source}[{index}]", Derivation(INDEX, (items, index))
        parts.append(Unknown(items.type.element, source, operands=items.operands, derivation=derivation))
    return List(parts, items.type.element)


@FAMILY.define("reverse", _list_type, takes_context=True, list=structure(SEQUENCES))
def _reverse(context: CallContext, items: Sequence) -> Value:
    if has_unknown_length(items):
        return Unknown(_list_type(items))
    context.spend(len(items) // _ITEMS_PER_WORK_UNIT)
    return _like(items, items[::-1])


def _concatenated_type(*sequences: Value) -> Type:
    """The common type of lists, or `any` if the result is a tuple."""
    if all(type(each) is not Tuple and each.type.kind == "list" for each in sequences):
        return unify(each.type for each in sequences) or ANY
    return ANY


@FAMILY.define("concat", _concatenated_type, takes_context=True, seqs=Variadic(structure(ORDERED), at_least=1))
def _concat(context: CallContext, *sequences: Sequence) -> Value:
    if sum(each.summary.size for each in sequences) > MAX_SIZE:
        raise too_large()
    context.spend(sum(map(len, sequences)) // _ITEMS_PER_WORK_UNIT)
    common = _concatenated_type(*sequences)
    if common.kind != "list":
        return Tuple(item for each in sequences for item in each)
    items = Tuple(item for each in sequences for item in convert(each, common))
    return convert(items, common) if common.has_any else List(items, common.element)


@FAMILY.define("flatten", ANY, takes_context=True, list=structure(SEQUENCES))
def _flatten(context: CallContext, items: Sequence) -> Value:
    marks = Marks()
    flat: list[Value] = []
    pending: list[Value] = [items]
    is_known = True
    while pending:
        item = pending.pop()
        inner = unmarked(item)
        if isinstance(inner, Sequence) or (type(inner) is Unknown and inner.type.kind in (*SEQUENCES, "any")):
            marks.take(item)
            if isinstance(inner, Unknown) or has_unknown_length(inner):
                is_known = False
            else:
                context.spend(1 + len(inner) // 2)
                pending += inner[::-1]
        else:
            flat.append(item)
    return marks.put(Tuple(flat) if is_known else Unknown(is_not_null=True))


@FAMILY.define(
    "chunklist",
    lambda items, _: list_of(items.type),
    list=Parameter(list_of(ANY), unknowns="parts", marks="parts"),
    size=WHOLE,
)
def _chunklist(items: List, size: int) -> List:
    if size < 0:
        raise ArgumentError("size", tr("It must not be negative."))
    size = size or len(items) or 1
    return List((_like(items, items[start : start + size]) for start in range(0, len(items), size)), items.type)
