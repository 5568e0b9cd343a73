"""Type rules about the value of one property."""

import re
from collections.abc import Callable
from typing import Any

from designer.i18n import tr
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.languages.aos.checks.formats import FORMATS, has_host_bits, network_of
from designer.languages.aos.checks.resolver import PropertyResolver
from designer.languages.aos.checks.type_rules.records import RuleCheck, RuleKind, TypeRule
from designer.languages.aos.evaluation.constraints import first_violation
from designer.model.values import Unknown, loosely_equal, number_of
from designer.text import dig, is_scalar, scalar_text, to_text

_CHARACTER_CLASSES = ("[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]")
_MANIFEST_KEYS = ("apiVersion", "kind", "metadata")
_Validator = Callable[[CheckContext, TypeRule, Any], str]  # returns what is wrong with the value, or ''


def _for_each(accepts: Callable[[Any], bool], validate: _Validator) -> RuleCheck:
    """The check that validates each value that `accepts` selects. The schema's checks report the others."""

    def check(resolver: PropertyResolver, rule: TypeRule) -> None:
        for name in rule.names:
            for resolved in resolver.values(name):
                if accepts(resolved.value) and (problem := validate(resolver.context, rule, resolved.value)):
                    message = rule.with_reason(f"{short_label(resolved.path)}: {problem}")
                    resolver.report(rule.id or "invalid-value", message, resolved.path, rule.certain)

    return check


def _is_map(value: Any) -> bool:
    return isinstance(value, dict)


def _satisfies(context: CheckContext, rule: TypeRule, value: Any) -> str:
    return first_violation(value, rule.constraints, context.patterns)


def _format(context: CheckContext, rule: TypeRule, value: Any) -> str:
    expected = FORMATS[rule.format_name]
    return "" if expected.matches(to_text(value)) else tr(expected.message)


def _multiple(context: CheckContext, rule: TypeRule, value: Any) -> str:
    number = number_of(value)
    if number is not None and number % rule.step:
        return tr("It must be a multiple of {step}.", step=rule.step)
    return ""


def _byte_length(context: CheckContext, rule: TypeRule, value: Any) -> str:
    if rule.max is not None and len(to_text(value).encode(errors="replace")) > rule.max:
        return tr("It must be at most {count} bytes in UTF-8.", count=rule.max)
    return ""


def _character_classes(context: CheckContext, rule: TypeRule, value: Any) -> str:
    used = [pattern for pattern in _CHARACTER_CLASSES if re.search(pattern, to_text(value))]
    if len(used) < rule.min:
        return tr(
            "It must contain at least {count} of: uppercase letters, lowercase letters, digits, symbols.",
            count=rule.min,
        )
    return ""


def _entry_count(context: CheckContext, rule: TypeRule, value: dict[str, Any]) -> str:
    if len(value) < rule.min:
        return tr("It must not be empty.")
    if rule.max is not None and len(value) > rule.max:
        return tr("It must have at most {count} entries.", count=rule.max)
    return ""


def _total_length(context: CheckContext, rule: TypeRule, value: dict[str, Any]) -> str:
    total = sum(len(key) + len(scalar_text(child)) for key, child in value.items())
    if rule.max is not None and total > rule.max:
        return tr("Its keys and values must total at most {count} characters.", count=rule.max)
    return ""


def _key_format(context: CheckContext, rule: TypeRule, value: dict[str, Any]) -> str:
    expected = FORMATS[rule.format_name]
    if all(expected.matches(key) for key in value):
        return ""
    return f"{tr('One of its keys is not valid.')} {tr(expected.message)}"


def _manifest(context: CheckContext, rule: TypeRule, value: dict[str, Any]) -> str:
    missing = [key for key in _MANIFEST_KEYS if key not in value]
    if value and missing:
        return tr("A Kubernetes object needs {keys}.", keys=", ".join(missing))
    return ""


def _contains(resolver: PropertyResolver, rule: TypeRule) -> None:
    values = [resolved.value for resolved in resolver.values(rule.names[0])]
    if values and not any(isinstance(value, Unknown) or loosely_equal(value, rule.value) for value in values):
        name, _, key = rule.names[0].partition(".")
        message = tr("One item of {name} must have {key}: {value}.", name=name, key=key, value=rule.value)
        resolver.report("invalid-value", message, (*resolver.path, name), rule.certain)


def _no_host_bits(resolver: PropertyResolver, rule: TypeRule) -> None:
    for name in rule.names:
        for resolved in resolver.scalars(name):
            block = to_text(resolved.value)
            if not has_host_bits(block) or resolver.is_secret(resolved):
                continue
            network = network_of(block)
            message = tr("{name} has host bits set. The network is {network}.")
            message = message.format(name=short_label(resolved.path), network=network)
            is_literal = is_scalar(dig(resolver.context.blueprint.data, resolved.path))
            fix = fixes.change_value(resolved.path, network) if is_literal else None
            resolver.report("host-bits", message, resolved.path, rule.certain, fix)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.SATISFIES: _for_each(is_scalar, _satisfies),
    RuleKind.FORMAT: _for_each(is_scalar, _format),
    RuleKind.MULTIPLE: _for_each(is_scalar, _multiple),
    RuleKind.BYTE_LENGTH: _for_each(is_scalar, _byte_length),
    RuleKind.CHARACTER_CLASSES: _for_each(is_scalar, _character_classes),
    RuleKind.NO_HOST_BITS: _no_host_bits,
    RuleKind.CONTAINS: _contains,
    RuleKind.ENTRY_COUNT: _for_each(_is_map, _entry_count),
    RuleKind.TOTAL_LENGTH: _for_each(_is_map, _total_length),
    RuleKind.KEY_FORMAT: _for_each(_is_map, _key_format),
    RuleKind.MANIFEST: _for_each(_is_map, _manifest),
}
