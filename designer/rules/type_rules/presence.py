"""Type rules about which properties must be set, and which must not."""

from designer.i18n import tr
from designer.model.schema import UNSET
from designer.model.values import Unknown
from designer.rules.type_rules.records import RuleKind, TypeRule
from designer.rules.type_rules.resolver import Resolver, RuleCheck


def _required(resolver: Resolver, rule: TypeRule) -> None:
    for name in rule.names:
        if resolver.values(name):
            continue
        key, _, linked_name = name.partition(".")
        path = (*resolver.path, key)
        if linked_name:
            element = resolver.describe(resolver.values(key)[0])
            message = tr("{element} must set {name}. Add it there.", element=element, name=linked_name)
        else:
            message = rule.with_reason(tr("{name} is required.", name=resolver.label(path)))
        resolver.report("missing-property", message, path, rule.certain)


def _forbidden(resolver: Resolver, rule: TypeRule) -> None:
    for resolved in resolver.scalars(rule.names[0]):
        if not resolved.is_default:
            message = rule.with_reason(tr("{name} does not apply here. Remove it.", name=resolver.label(resolved.path)))
            resolver.report("inconsistent-values", message, resolved.path, rule.certain)


def _at_least_one(resolver: Resolver, rule: TypeRule) -> None:
    if not any(resolver.values(name) for name in rule.names):
        message = tr("One of {names} is required.", names=" / ".join(rule.names))
        resolver.report("missing-property", message, resolver.path, rule.certain)


def _at_most_one(resolver: Resolver, rule: TypeRule) -> None:
    if sum(resolver.data.get(name, UNSET) != UNSET for name in rule.names) < 2:  # an unset one has its own finding
        return
    values = {name: resolver.first(name) for name in rule.names}
    present = [name for name in rule.names if values[name] not in (None, {})]
    if len(present) > 1:
        # An input without a value may yet be left blank.
        may_be_blank = any(isinstance(value, Unknown) and value.text for value in values.values())
        message = tr("{names} are mutually exclusive. Keep only one.", names=" / ".join(present))
        path = (*resolver.path, present[-1])
        resolver.report("exclusive-properties", message, path, rule.certain and not may_be_blank)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.REQUIRED: _required,
    RuleKind.FORBIDDEN: _forbidden,
    RuleKind.AT_LEAST_ONE: _at_least_one,
    RuleKind.AT_MOST_ONE: _at_most_one,
}
