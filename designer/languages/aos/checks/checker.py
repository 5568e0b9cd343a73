"""Runs the checks: each entry on its own, then what only the whole blueprint shows."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain
from typing import Any

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.changes import LINKS, changed_facts, identical
from designer.languages.aos.checks.conflicts import conflicts
from designer.languages.aos.checks.context import Fact, Scope, Verdict
from designer.languages.aos.checks.cycles import condition_cycles, element_cycles
from designer.languages.aos.checks.elements import check_element
from designer.languages.aos.checks.finding import found
from designer.languages.aos.checks.inputs import check_input
from designer.languages.aos.checks.ordering import FileOrder
from designer.languages.aos.checks.sections import check_condition, check_map, check_name, check_output, check_top_level
from designer.languages.aos.checks.suppressions import without_silenced
from designer.languages.aos.evaluation.inputs import given_values
from designer.model.findings import Finding
from designer.text import KeyPath, as_map

_CHECKS = {"inputs": check_input, "mappings": check_map, "conditions": check_condition, "outputs": check_output}
_Kept = dict[str, dict[str, tuple[Any, Verdict]]]  # by section and name: what was written, and the verdict on it


def check(blueprint: Blueprint) -> list[Finding]:
    return Checker().check(blueprint)


def check_plan(blueprint: Blueprint, inputs: dict[str, str], region: str | None) -> list[Finding]:
    """With these values in place of the defaults, and without the values of what they skip. Raises InputError."""
    return Checker(given_values(blueprint, inputs, region)).check(blueprint)


class Checker:
    """Keeps each entry's verdict from one reading to the next, until the entry or a fact that it rests on changes."""

    def __init__(self, given: dict[str, Any] | None = None) -> None:
        self._given = given
        self._last: Scope | None = None
        self._kept: _Kept = {}
        self._cycles: list[Finding] = []

    def check(self, blueprint: Blueprint) -> list[Finding]:
        with gc_paused():
            scope, order = Scope(blueprint, self._given), FileOrder(blueprint.data)
            changed = changed_facts(self._last, scope) if self._last else None
            self._last = None
            self._kept = {
                section: self._verdicts(scope, section, changed, order)
                for section in blueprint.data
                if section in SECTION_OF.values()
            }
            if changed is None or LINKS in changed:
                self._cycles = [*element_cycles(blueprint), *condition_cycles(blueprint)]
            verdicts = [verdict for entries in self._kept.values() for _, verdict in entries.values()]
            findings = [finding for verdict in verdicts for finding in verdict.findings]
            findings = _merged(findings, [*_of_the_whole(scope, verdicts), *self._cycles], order)
            self._last = scope if scope.evaluator.allowance >= 0 else None
            return _merged(*without_silenced(blueprint.source, findings), order)

    def _verdicts(
        self, scope: Scope, section: str, changed: set[Fact] | None, order: FileOrder
    ) -> dict[str, tuple[Any, Verdict]]:
        kept = self._kept.get(section, {}) if changed is not None else {}
        stale = changed or set()
        verdicts = {}
        for name, written in as_map(scope.blueprint.data[section]).items():
            old = kept.get(name)
            if old and (old[0] is written or identical(old[0], written)) and stale.isdisjoint(old[1].facts):
                verdicts[name] = old if old[0] is written else (written, old[1])
            else:
                verdicts[name] = written, _verdict(scope, written, (section, name), order)
        return verdicts


def _verdict(scope: Scope, written: Any, path: KeyPath, order: FileOrder) -> Verdict:
    scope.begin()
    check_name(scope, path)
    if path[0] in _CHECKS:
        scope.verdict.facts.add(("input", str(path[1])))  # whether an input is secret depends on its uses
        _CHECKS[str(path[0])](scope, written, path)
    elif (
        element := scope.blueprint.node(str(path[1]))
        if path[0] == "node_templates"
        else scope.blueprint.element_at(path)
    ):
        check_element(scope, element)
    verdict = scope.end()
    if len(verdict.findings) > 1:
        verdict.findings[:] = order.sorted(verdict.findings)
    return verdict


def _of_the_whole(scope: Scope, verdicts: list[Verdict]) -> Iterator[Finding]:
    scope.begin()
    check_top_level(scope)
    yield from scope.verdict.findings
    yield from conflicts(chain.from_iterable([verdict.claims for verdict in verdicts]))
    used = set().union(*[verdict.inputs for verdict in verdicts])
    for name in scope.blueprint.inputs:
        if name not in used:
            message, path = tr("Nothing reads the input {name}. Use it, or remove it.", name=name), ("inputs", name)
            yield found("unused-input", message, path, fixes.removing(tr("Remove the input"), path))
    if scope.evaluator.allowance < 0:
        message = tr("The values grow beyond 60 million characters, so not all are evaluated. Make them smaller.")
        yield found("limit", message, ())


def _merged(ordered: list[Finding], others: list[Finding], order: FileOrder) -> list[Finding]:
    merged: list[Finding] = []
    start = 0
    for finding in order.sorted(others):
        end = bisect_right(ordered, order.place(finding), lo=start, key=order.place)
        merged += [*ordered[start:end], finding]
        start = end
    return merged + ordered[start:]
