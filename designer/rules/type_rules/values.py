"""Type rules about the value of one property."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from designer.i18n import tr
from designer.model.secrets import MASK
from designer.model.values import Unknown, loosely_equal, number_of
from designer.rules.addresses import has_host_bits, network_of
from designer.rules.formats import Format
from designer.rules.type_rules.records import RuleKind, TypeRule
from designer.rules.type_rules.resolver import Resolver, RuleCheck
from designer.text import is_scalar, scalar_text, to_text

_CHARACTER_CLASSES = ("[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]")
_Resolver = TypeVar("_Resolver", bound=Resolver)


def for_each(
    accepts: Callable[[Any], bool], validate: Callable[[_Resolver, TypeRule, Any], str]
) -> Callable[[_Resolver, TypeRule], None]:
    """The check that validates each value that `accepts` selects. The schema's checks report the others.

    `validate` returns what is wrong with a value, or ''.
    """

    def check(resolver: _Resolver, rule: TypeRule) -> None:
        for name in rule.names:
            for resolved in resolver.values(name):
                if accepts(resolved.value) and (problem := validate(resolver, rule, resolved.value)):
                    message = rule.with_reason(f"{resolver.label(resolved.path)}: {problem}")
                    resolver.report(rule.id or "invalid-value", message, resolved.path, rule.certain)

    return check


def format_check(formats: Mapping[str, Format]) -> RuleCheck:
    """The check of the kind `format`, for a language's formats."""

    def validate(resolver: Resolver, rule: TypeRule, value: Any) -> str:
        expected = formats[rule.format_name]
        return "" if expected.matches(to_text(value)) else tr(expected.message)

    return for_each(is_scalar, validate)


def is_map(value: Any) -> bool:
    return isinstance(value, dict)


def _multiple(resolver: Resolver, rule: TypeRule, value: Any) -> str:
    number = number_of(value)
    if number is not None and number % rule.step:
        return tr("It must be a multiple of {step}.", step=rule.step)
    return ""


def _byte_length(resolver: Resolver, rule: TypeRule, value: Any) -> str:
    if rule.max is not None and len(to_text(value).encode(errors="replace")) > rule.max:
        return tr("It must be at most {count} bytes in UTF-8.", count=rule.max)
    return ""


def _character_classes(resolver: Resolver, rule: TypeRule, value: Any) -> str:
    used = [pattern for pattern in _CHARACTER_CLASSES if re.search(pattern, to_text(value))]
    if len(used) < rule.min:
        return tr(
            "It must contain at least {count} of: uppercase letters, lowercase letters, digits, symbols.",
            count=rule.min,
        )
    return ""


def _entry_count(resolver: Resolver, rule: TypeRule, value: dict[str, Any]) -> str:
    if len(value) < rule.min:
        return tr("It must not be empty.")
    if rule.max is not None and len(value) > rule.max:
        return tr("It must have at most {count} entries.", count=rule.max)
    return ""


def _total_length(resolver: Resolver, rule: TypeRule, value: dict[str, Any]) -> str:
    total = sum(len(key) + len(scalar_text(child)) for key, child in value.items())
    if rule.max is not None and total > rule.max:
        return tr("Its keys and values must total at most {count} characters.", count=rule.max)
    return ""


def _contains(resolver: Resolver, rule: TypeRule) -> None:
    values = [resolved.value for resolved in resolver.values(rule.names[0])]
    if values and not any(isinstance(value, Unknown) or loosely_equal(value, rule.value) for value in values):
        name, _, key = rule.names[0].partition(".")
        message = tr("One item of {name} must have {key}: {value}.", name=name, key=key, value=rule.value)
        resolver.report("invalid-value", message, (*resolver.path, name), rule.certain)


def _no_host_bits(resolver: Resolver, rule: TypeRule) -> None:
    for name in rule.names:
        for resolved in resolver.scalars(name):
            block = to_text(resolved.value)
            if not has_host_bits(block):
                continue
            network = network_of(block)
            message = tr("{name} has host bits set. The network is {network}.")
            message = message.format(
                name=resolver.label(resolved.path), network=MASK if resolver.is_secret(resolved) else network
            )
            resolver.report_correction("host-bits", message, resolved, network, rule.certain)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.MULTIPLE: for_each(is_scalar, _multiple),
    RuleKind.BYTE_LENGTH: for_each(is_scalar, _byte_length),
    RuleKind.CHARACTER_CLASSES: for_each(is_scalar, _character_classes),
    RuleKind.NO_HOST_BITS: _no_host_bits,
    RuleKind.CONTAINS: _contains,
    RuleKind.ENTRY_COUNT: for_each(is_map, _entry_count),
    RuleKind.TOTAL_LENGTH: for_each(is_map, _total_length),
}
