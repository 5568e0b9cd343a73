"""Runs the type rules on each instance."""

from functools import cache

from designer.languages.terraform.checks.type_rules.context import RuleContext, is_data_source
from designer.languages.terraform.checks.type_rules.link_targets import check_link_targets
from designer.languages.terraform.checks.type_rules.loader import CHECKS, provider_rules, short_name
from designer.languages.terraform.checks.type_rules.resolver import ArgumentResolver
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Arguments, Instance
from designer.languages.terraform.values import LimitExceeded, Tuple
from designer.rules.conflicts import ConflictIndex
from designer.rules.type_rules.engine import applies, trigger_of
from designer.rules.type_rules.records import TypeRule

_Rules = list[tuple[str | None, TypeRule]]  # each with its trigger


def check_type_rules(evaluation: Evaluation) -> list[Problem]:
    """The problems of the network and security rules on all evaluated instances."""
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
    return context.problems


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
