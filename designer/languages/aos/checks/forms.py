"""Applies resources/rules.yaml: the documented rules of each type that a property's constraints cannot say."""

from collections.abc import Callable
from functools import cache
from typing import Any

from designer.languages.aos.blueprint import Element
from designer.languages.aos.checks import relations, single
from designer.languages.aos.checks.context import Scope
from designer.languages.aos.checks.subject import Subject, TypeRule
from designer.model.schema import DataType, ElementType
from designer.model.values import alike
from designer.paths import RESOURCES
from designer.text import KeyPath, files, is_scalar
from designer.text.yaml import Source

FORMS: dict[str, Callable[[Subject, TypeRule], None]] = single.FORMS | relations.FORMS
_ABOUT_ABSENCE = ("needs", "any_of")


@cache
def type_rules() -> dict[tuple[bool, str], list[TypeRule]]:
    """By whether it is an element type, and its name."""
    rules: dict[tuple[bool, str], list[TypeRule]] = {}
    for section, entries in Source(files.read(RESOURCES / "rules.yaml")).data.items():
        for keys, written in entries.items():
            for key in keys.split():
                rules.setdefault((section == "elements", key), []).extend(map(_rule, written))
    return rules


def check_type_rules(scope: Scope, element: Element, holder: DataType, data: dict[str, Any], path: KeyPath) -> None:
    subject = None
    for rule in _rules_of(holder):
        if rule.trigger in data or not rule.trigger:
            subject = subject or Subject(scope, element, holder, data, path)
            subject.is_computed = False
            if _applies(subject, rule):
                FORMS[rule.form](subject, rule)


def has_alternative(holder: DataType, key: str, data: dict[str, Any]) -> bool:
    """Whether a property that excludes `key` is set."""
    rivals = (rule.names for rule in _rules_of(holder) if rule.form == "exclusive" and key in rule.names)
    return any(data.get(name) is not None for names in rivals for name in names)


@cache
def _rules_of(holder: DataType) -> list[TypeRule]:
    """A property that has a default is there even when it is left out."""
    rules = type_rules().get((isinstance(holder, ElementType), holder.key), [])
    defaults = {key for key, spec in holder.properties.items() if spec.default}
    return [rule._replace(trigger="") if rule.trigger in defaults else rule for rule in rules]


def _rule(written: dict[str, Any]) -> TypeRule:
    (form, names), *options = written.items()
    names = names if isinstance(names, list) else [names]
    trigger = "" if form in _ABOUT_ABSENCE else names[0].partition(".")[0]
    return TypeRule(form, names, trigger, **dict(options))


def _applies(subject: Subject, rule: TypeRule) -> bool:
    if rule.when and not _is_met(subject, rule.when):
        return False
    return not rule.unless or _is_met(subject, rule.unless) is False


def _is_met(subject: Subject, conditions: dict[str, Any]) -> bool | None:
    """None while a value is not known. `set` asks only that the property is set; `written`, not by default."""
    for name, wanted in conditions.items():
        value = subject.value(name)
        if value is None:
            return False
        if wanted == "written" and subject.spots(name)[0].is_default:
            return False
        if wanted in ("set", "written"):
            continue
        if not is_scalar(value):
            return None
        if not any(alike(value, item) for item in (wanted if isinstance(wanted, list) else [wanted])):
            return False
    return True
