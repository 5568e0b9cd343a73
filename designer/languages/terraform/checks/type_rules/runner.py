"""Runs the type rules on each instance, and turns what they find into findings."""

from collections.abc import Hashable
from functools import cache

from designer.i18n import tr
from designer.languages.terraform.checks.rules import RULES
from designer.languages.terraform.checks.type_rules.context import RuleContext, is_data_source
from designer.languages.terraform.checks.type_rules.link_targets import check_link_targets
from designer.languages.terraform.checks.type_rules.loader import CHECKS, provider_rules, short_name
from designer.languages.terraform.checks.type_rules.resolver import ArgumentResolver
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.display import Display
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Arguments, Instance
from designer.languages.terraform.values import LimitExceeded, Tuple
from designer.model.findings import Finding
from designer.rules.conflicts import ConflictIndex
from designer.rules.table import make_finding
from designer.rules.type_rules.engine import applies, trigger_of
from designer.rules.type_rules.records import TypeRule

_Rules = list[tuple[str | None, TypeRule]]  # each with its trigger


def check_type_rules(evaluation: Evaluation) -> list[Finding]:
    """The findings of the network and security rules on all evaluated instances."""
    context = RuleContext(evaluation.instances)
    for instance in evaluation.instances.values():
        try:
            check_link_targets(context, instance)
            if not is_data_source(instance):
                _check_instance(context, instance)
        except LimitExceeded as error:
            context.report(instance, "limit", str(error), instance.arguments.path, certain=False)
            break
    _report_conflicts(context, evaluation)
    return _findings(context.problems, evaluation) if context.problems else []


@cache
def _rules_of(type_key: str) -> list[tuple[str, _Rules]]:
    by_block = provider_rules().rules.get(short_name(type_key), {})
    return [(block, [(trigger_of(rule), rule) for rule in rules]) for block, rules in by_block.items()]


def _check_instance(context: RuleContext, instance: Instance) -> None:
    for name, rules in _rules_of(instance.type.key):
        if not name:
            _check_block(context, instance, instance.arguments, rules)
        elif type(blocks := instance.arguments.get(name)) is Tuple:
            for block in blocks:
                _check_block(context, instance, block, rules)


def _check_block(context: RuleContext, instance: Instance, block: Arguments, rules: _Rules) -> None:
    resolver = None
    for trigger, rule in rules:
        if trigger is None or trigger in block:
            resolver = resolver or ArgumentResolver(context, instance, block)
            if applies(resolver, rule):
                CHECKS[rule.kind](resolver, rule)


def _report_conflicts(context: RuleContext, evaluation: Evaluation) -> None:
    index = ConflictIndex()
    index.update(removed=(), added=context.reservations)
    order = {key: position for position, key in enumerate(evaluation.configuration.items)}
    for reservation, message, certain in index.conflicts(lambda each: order[str(each.path[0])]):
        context.report(context.instances[reservation.element], reservation.rule, message, reservation.path, certain)


def _findings(problems: list[Problem], evaluation: Evaluation) -> list[Finding]:
    """One finding for each written mistake, however many instances repeat it."""
    groups: dict[Hashable, list[Problem]] = {}
    for problem in problems:
        # The items of one `for_each` often open different ports, and each is a decision of its own.
        variant = problem.message if problem.rule == "open-port" else ""
        groups.setdefault((problem.rule, problem.path, problem.is_certain, variant), []).append(problem)
    display = Display(evaluation)
    findings = []
    for group in groups.values():
        first = group[0]
        others = len({problem.instance for problem in group}) - 1
        message = first.message
        if others:
            message = tr(
                "{message} ({address} and {count} more)", address=first.instance, count=others, message=message
            )
        elif first.instance.startswith("module.") or first.instance.endswith("]"):
            message = f"{message} ({first.instance})"
        findings.append(make_finding(RULES, first.rule, display.text(message), first.path, certain=first.is_certain))
    return findings
