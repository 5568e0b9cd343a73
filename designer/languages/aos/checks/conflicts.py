"""What elements compete for. Each element states its claims, and they are compared in one sorted pass."""

from collections.abc import Hashable, Iterable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.checks.finding import found
from designer.model.findings import Finding
from designer.text import KeyPath

ALWAYS, BY_DEFAULT = "", " "


class Claim(NamedTuple):
    """On the values from `first` to `last`; or, with a `most`, on the amount `first` of a stock."""

    rule: str
    group: Hashable
    first: Any
    last: Any
    path: KeyPath
    name: str  # of the property
    when: str  # ALWAYS, BY_DEFAULT, or else the element's condition
    certain: bool = True
    most: int | None = None


def conflicts(claims: Iterable[Claim]) -> Iterator[Finding]:
    groups: dict[Hashable, list[Claim]] = {}
    for claim in claims:
        groups.setdefault(claim.group, []).append(claim)
    for group in groups.values():
        if group[0].rule == "over-capacity":
            yield from _excess(group)
        elif len(group) > 1:
            yield from _overlaps(group)


def _overlaps(claims: list[Claim]) -> Iterator[Finding]:
    """Elements under different conditions may be alternatives, and clash only if the inputs create both."""
    farthest: dict[str | None, Claim] = {}  # by `when`, and of all under None
    order = {id(claim): number for number, claim in enumerate(claims)}
    for claim in sorted(claims, key=attrgetter("first")):
        for when in (None,) if claim.when == ALWAYS else (ALWAYS, claim.when):
            if (external_text := farthest.get(when)) and external_text.last >= claim.first:
                yield _clash(
                    *((claim, external_text) if order[id(claim)] > order[id(external_text)] else (external_text, claim))
                )
                break
        for when in (None, claim.when):
            if when not in farthest or claim.last > farthest[when].last:
                farthest[when] = claim


def _clash(later: Claim, earlier: Claim) -> Finding:
    if later.rule == "subnet-overlap":
        message = tr("This range overlaps that of the subnet {other}. Give each subnet of a VPC its own range.")
    else:
        message = tr("{name} must be unique, and {other} already uses this value. Choose another.")
    message = message.format(name=later.name, other=earlier.path[1])
    return found(later.rule, message, later.path, certain=later.certain and earlier.certain)


def _excess(claims: list[Claim]) -> Iterator[Finding]:
    claims = [claim for claim in claims if claim.when in (ALWAYS, BY_DEFAULT)]
    total = sum(claim.first for claim in claims)
    if limit := next((claim for claim in reversed(claims) if claim.most is not None and total > claim.most), None):
        message = tr("There is room for {most} in this {name}, and the blueprint puts {total} there.")
        message = message.format(most=limit.most, name=limit.name, total=total)
        yield found(limit.rule, message, limit.path, certain=limit.certain)
