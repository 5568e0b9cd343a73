"""Functions on sets."""

from itertools import product
from math import prod

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.sequences import has_unknown_length
from designer.languages.terraform.functions.signatures import (
    SEQUENCES,
    ArgumentError,
    Family,
    Parameter,
    Variadic,
    structure,
)
from designer.languages.terraform.values import (
    ANY,
    MAX_SIZE,
    List,
    Sequence,
    Set,
    Tuple,
    Type,
    Unknown,
    Value,
    convert,
    identity_of,
    list_of,
    make_set,
    mixed_element_types,
    set_of,
    too_large,
    unify,
)

FAMILY = Family()
_SET = set_of(ANY)
_PARTLY_KNOWN_SET = Parameter(_SET, unknowns="parts")


def _common_type(*sets: Set | Unknown) -> Type:
    element = unify(each.type.element for each in sets if each.type != _SET or isinstance(each, Unknown) or each)
    if element is None:
        raise mixed_element_types()
    return set_of(element)


def _alike(*sets: Set) -> list[Set]:
    common = _common_type(*sets)
    return [convert(each, common) for each in sets]


@FAMILY.define("setunion", _common_type, first_set=_PARTLY_KNOWN_SET, other_sets=Variadic(_PARTLY_KNOWN_SET))
def _setunion(*sets: Set) -> Value:
    return convert(Tuple(item for each in _alike(*sets) for item in each), _common_type(*sets))


@FAMILY.define("setintersection", _common_type, first_set=_SET, other_sets=Variadic(_SET))
def _setintersection(*sets: Set) -> Set:
    first, *others = _alike(*sets)
    identities = [set(map(identity_of, other)) for other in others]
    return Set((item for item in first if all(identity_of(item) in each for each in identities)), first.type.element)


@FAMILY.define("setsubtract", _common_type, a=_SET, b=_SET)
def _setsubtract(a: Set, b: Set) -> Set:
    a, b = _alike(a, b)
    removed = set(map(identity_of, b))
    return Set((item for item in a if identity_of(item) not in removed), a.type.element)


def _product_type(*factors: Sequence | Unknown) -> Type:
    if any(each.type == ANY for each in factors):
        return ANY
    elements = []
    for factor in factors:
        element = unify(factor.type.items)
        if element is None:
            raise ArgumentError("sets", tr("All elements must have the same type."), "wrong-type")
        elements.append(element)
    row = Type("tuple", tuple(elements))
    return set_of(row) if any(each.type.kind == "set" for each in factors) else list_of(row)


@FAMILY.define("setproduct", _product_type, takes_context=True, sets=Variadic(structure(SEQUENCES), at_least=2))
def _setproduct(context: CallContext, *factors: Sequence) -> Value:
    result = _product_type(*factors)
    if any(map(has_unknown_length, factors)):
        return Unknown(result, is_not_null=True)
    count = prod(map(len, factors))
    if not count:
        return convert(Tuple(), result)
    size = count + sum((each.summary.size - 1) * (count // len(each)) for each in factors)
    if size > MAX_SIZE:
        raise too_large()
    context.spend(size * (2 if result.kind == "set" else 1))
    columns = [[convert(item, part) for item in each] for each, part in zip(factors, result.element.items, strict=True)]
    rows = Tuple(map(Tuple, product(*columns)))
    if result.has_any and not rows.summary.has_unknown and any(row.type != rows[0].type for row in rows):
        raise ArgumentError("sets", tr("All elements must have the same type."), "wrong-type")
    return make_set(rows, result.element) if result.kind == "set" else List(rows, result.element)
