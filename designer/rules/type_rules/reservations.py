"""Type rules that span elements. They only record reservations, which `ConflictIndex` compares."""

from collections.abc import Hashable, Iterable

from designer.model.values import number_of
from designer.rules.addresses import address_range
from designer.rules.conflicts import ConflictRule, Created, Reservation
from designer.rules.identity import identity_of, is_input_without_value
from designer.rules.type_rules.records import RuleKind, TypeRule
from designer.rules.type_rules.resolver import ResolvedValue, Resolver, RuleCheck


def reserve(
    resolver: Resolver,
    rule: TypeRule,
    rule_id: ConflictRule,
    key: Hashable,
    resolved: ResolvedValue,
    first: int = 0,
    last: int = 0,
    amount: float = 0,
) -> None:
    """Records a reservation. It competes with those that have the same rule id, rule group and `key`."""
    created = resolver.created()
    certain = rule.certain and isinstance(created, Created)
    if rule_id == "already-taken" and is_input_without_value(resolved.value):
        certain = False
    group = (rule_id, rule.group or resolver.type_key, key)
    reservation = Reservation(
        rule_id,
        group,
        resolver.element_name,
        resolved.path,
        rule.names[0],
        created,
        certain,
        first,
        last,
        amount,
        rule.max,
    )
    resolver.reserve(reservation)


def _scope(resolver: Resolver, rule: TypeRule) -> tuple[Hashable, ...] | None:
    """The identities of the rule's other properties, or None if one is not known. An omitted property gives ''."""
    identities = []
    for name in rule.names[1:]:
        value = resolver.first(name)
        identity = "" if value is None else identity_of(value)
        if identity is None:
            return None
        identities.append(identity)
    return tuple(identities)


def _unique(resolver: Resolver, rule: TypeRule) -> None:
    values = resolver.values(rule.names[0])
    scope = _scope(resolver, rule) if values else None
    if scope is None:
        return
    for resolved in values:
        identity = identity_of(resolved.value)
        if rule.ignore_case and isinstance(identity, str):
            identity = identity.lower()
        if identity is not None:
            reserve(resolver, rule, "already-taken", (scope, identity), resolved)


def _holds(resolver: Resolver, rule: TypeRule) -> None:
    members = {identity_of(resolved.value): resolved for resolved in resolver.values(rule.names[0])}
    for identity, resolved in members.items():
        if identity is not None:
            reserve(resolver, rule, "two-containers", identity, resolved)


def _disjoint(resolver: Resolver, rule: TypeRule) -> None:
    scope = _scope(resolver, rule)
    if not scope or not all(scope):
        return
    for resolved in resolver.values(rule.names[0]):
        addresses = address_range(resolved.value)
        if addresses:
            reserve(resolver, rule, "subnet-overlap", scope, resolved, addresses.first, addresses.last)


def _uses_capacity(resolver: Resolver, rule: TypeRule) -> None:
    for resolved in resolver.values(rule.names[0]):
        amount = number_of(resolver.first(rule.names[1])) if len(rule.names) > 1 else None
        identity = identity_of(resolved.value)
        if identity is not None:
            reserve(resolver, rule, "over-capacity", identity, resolved, amount=1 if amount is None else amount)


def _limits_capacity(resolver: Resolver, rule: TypeRule) -> None:
    for resolved in resolver.values(rule.names[0]):
        identity = identity_of(resolved.value)
        if identity is not None:
            reserve(resolver, rule, "over-capacity", identity, resolved)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.UNIQUE: _unique,
    RuleKind.HOLDS: _holds,
    RuleKind.DISJOINT: _disjoint,
    RuleKind.USES_CAPACITY: _uses_capacity,
    RuleKind.LIMITS_CAPACITY: _limits_capacity,
}


def reserved_names(rules: Iterable[TypeRule], holder: str = "") -> set[str]:
    """The properties whose values no two elements may share, as dotted names under `holder`."""
    reserving = (rule for rule in rules if rule.kind in (RuleKind.UNIQUE, RuleKind.DISJOINT))
    return {f"{holder}.{rule.names[0]}".lstrip(".") for rule in reserving if rule.group or "/" not in rule.names}
