"""Tells whether two values whose terms differ are sure to be different."""

from collections import Counter
from collections.abc import Iterable

from designer.languages.terraform.comparison.references import origin_of, simplified
from designer.languages.terraform.comparison.terms import Terms, merged_parts
from designer.languages.terraform.values import Dictionary, Null, Sequence, Set, Unknown, Value


def surely_differ(old: Value, new: Value, before: Terms, after: Terms) -> bool:
    """False also where it cannot tell, as for an input without a value, or for another lookup."""
    if before.of(old).identity == after.of(new).identity:
        return False
    old, new = simplified(old), simplified(new)
    if type(old) is Unknown or type(new) is Unknown:
        return _unknowns_differ(old, new, before, after)
    if isinstance(old, Dictionary) and isinstance(new, Dictionary) and old.keys() == new.keys():
        return any(surely_differ(old[name], new[name], before, after) for name in old)
    if isinstance(old, Sequence) and isinstance(new, Sequence) and len(old) == len(new):
        pairs = (
            zip(*unmatched(old, new, before, after), strict=True) if type(new) is Set else zip(old, new, strict=True)
        )
        return any(surely_differ(first, second, before, after) for first, second in pairs)
    return True


def unmatched(
    old: Iterable[Value], new: Iterable[Value], before: Terms, after: Terms
) -> tuple[list[Value], list[Value]]:
    """The items of each of two sets that the other lacks."""

    def lacking(items: Iterable[Value], terms: Terms, others: Iterable[Value], other_terms: Terms) -> list[Value]:
        counts, found = Counter(other_terms.of(item).identity for item in others), []
        for item in items:
            counts[terms.of(item).identity] -= 1
            if counts[terms.of(item).identity] < 0:
                found.append(item)
        return found

    return lacking(old, before, new, after), lacking(new, after, old, before)


def _unknowns_differ(old: Value, new: Value, before: Terms, after: Terms) -> bool:
    if old is None or new is None or type(old) is Null or type(new) is Null:
        return _is_never_empty(old, before) or _is_never_empty(new, after)
    if type(old) is not Unknown or type(new) is not Unknown or old.derivation or new.derivation:
        return False
    if old.parts and new.parts:
        return _same_unknown_parts(old, new, before, after)
    first, first_rest = origin_of(old.source, before.evaluation)
    second, second_rest = origin_of(new.source, after.evaluation)
    if first is None or second is None:
        return False
    if before.of_instance(first).identity == after.of_instance(second).identity:  # such as two of a region's zones
        return first_rest.endswith(("]", ".id")) and second_rest.endswith(("]", ".id"))
    return _is_never_empty(old, before) and _is_never_empty(new, after)


def _same_unknown_parts(old: Unknown, new: Unknown, before: Terms, after: Terms) -> bool:
    def unknown_parts(text: Unknown, terms: Terms) -> list[object]:
        return [terms.of(part).identity for part in merged_parts(text.parts) if not isinstance(part, str)]

    return unknown_parts(old, before) == unknown_parts(new, after)


def _is_never_empty(value: Value, terms: Terms) -> bool:
    """Whether it is a text with a known part, or an attribute of a managed resource."""
    if type(value) is not Unknown or value.derivation:
        return False
    instance, _ = origin_of(value.source, terms.evaluation)
    if instance is None:
        return any(isinstance(part, str) and part for part in value.parts)
    return terms.evaluation.configuration.items[instance.key].declaration.kind == "resource"
