"""Runs the checks on each entry of a blueprint, then those on the whole, and caches the results."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext, Dependency, EntryResult
from designer.languages.aos.checks.cycles import ElementCycles, condition_cycles
from designer.languages.aos.checks.elements import check_element
from designer.languages.aos.checks.inputs import check_input
from designer.languages.aos.checks.invalidation import changed_dependencies, identical
from designer.languages.aos.checks.ordering import FileOrder
from designer.languages.aos.checks.rules import make_finding
from designer.languages.aos.checks.sections import (
    check_condition,
    check_mapping,
    check_name,
    check_output,
    check_top_level,
)
from designer.languages.aos.checks.suppressions import suppressions_in
from designer.languages.aos.evaluation.evaluator import MAX_CHARACTERS
from designer.languages.aos.evaluation.inputs import parse_inputs
from designer.model.findings import Finding
from designer.rules.conflicts import ConflictIndex, Reservation
from designer.text import KeyPath, as_map


def check(blueprint: Blueprint) -> list[Finding]:
    """The blueprint's findings with the defaults, in file order."""
    return Checker().check(blueprint)


def check_plan(blueprint: Blueprint, inputs: dict[str, str], region: str | None) -> list[Finding]:
    """The findings for one deployment. The properties of elements that it skips are not checked. Raises InputError."""
    return Checker(is_plan=True).check(blueprint, parse_inputs(blueprint, inputs, region))


def merged(blueprint: Blueprint, findings: list[Finding], others: Iterable[Finding]) -> list[Finding]:
    """Findings that are in file order, with those of `others` that no comment suppresses."""
    return FileOrder(blueprint.data).merge(findings, suppressions_in(blueprint.source).filter(list(others)))


class Checker:
    """Checks successive versions of a blueprint.

    An entry's result is reused until the entry, or something that its checks read, changes.
    """

    def __init__(self, is_plan: bool = False, keeps_suppressed: bool = False) -> None:
        self._is_plan, self._keeps_suppressed = is_plan, keeps_suppressed
        self.characters = 0  # that the last check has evaluated
        self._previous: CheckContext | None = None
        self._condition_cycles: list[Finding] = []
        self._clear_cache()

    @property
    def reservations(self) -> list[Reservation]:
        """Those of the last check."""
        return [item for results in self._results.values() for each in results.values() for item in each.reservations]

    def fork(self) -> "Checker":
        """A checker that starts from the results of this one."""
        other = copy(self)
        other._conflicts, other._element_cycles = self._conflicts.copy(), copy(self._element_cycles)
        return other

    def check(self, blueprint: Blueprint, input_values: dict[str, Any] | None = None) -> list[Finding]:
        """The blueprint's findings with some values in place of the defaults, in file order."""
        with gc_paused():
            context = CheckContext(blueprint, input_values or {}, self._is_plan)
            order = FileOrder(blueprint.data)
            changed = changed_dependencies(self._previous, context) if self._previous else None
            self._previous = None  # if a check raises, the half-updated cache is not used again
            if changed is None:
                self._clear_cache()
                self._condition_cycles = condition_cycles(blueprint)
            results = self._check_entries(context, changed or set(), order)
            global_findings = [
                *_check_top_level(context, results),
                *self._conflict_findings(order),
                *self._element_cycles.findings(blueprint),
                *self._condition_cycles,
            ]
            self.characters = MAX_CHARACTERS - context.evaluator.budget
            if context.evaluator.budget >= 0:
                self._previous = context
            findings = order.merge([finding for result in results for finding in result.findings], global_findings)
            if self._keeps_suppressed:
                return findings
            suppressions = suppressions_in(blueprint.source)
            return order.merge(suppressions.filter(findings), suppressions.unknown_rules())

    def _conflict_findings(self, order: FileOrder) -> Iterator[Finding]:
        for reservation, message, certain in self._conflicts.conflicts(lambda each: order.position(each.path[:2])):
            yield make_finding(reservation.rule, message, reservation.path, certain=certain)

    def _clear_cache(self) -> None:
        self._results: dict[str, dict[str, EntryResult]] = {}  # by section and name
        self._conflicts = ConflictIndex()
        self._element_cycles = ElementCycles()

    def _check_entries(self, context: CheckContext, changed: set[Dependency], order: FileOrder) -> list[EntryResult]:
        """Brings the cache up to date, and returns every entry's result in file order."""
        # A result that is reused is taken out, so the outdated ones are left.
        unused = {section: results.copy() for section, results in self._results.items()}
        self._results = {}
        fresh = []
        for section, entries in context.blueprint.data.items():
            if section not in _ENTRY_CHECKS:
                continue
            cached = unused.get(section, {})
            results = self._results[section] = {}
            for name, written in as_map(entries).items():
                result = cached.get(name)
                if result and changed.isdisjoint(result.dependencies) and identical(result.written, written):
                    result.written = written  # the next comparison is then by identity
                    del cached[name]
                else:
                    result = _check_entry(context, written, (section, name), order)
                    fresh.append(result)
                results[name] = result
        self._conflicts.update(
            removed=[item for results in unused.values() for old in results.values() for item in old.reservations],
            added=[item for result in fresh for item in result.reservations],
        )
        return [result for results in self._results.values() for result in results.values()]


def _check_entry(context: CheckContext, written: Any, path: KeyPath, order: FileOrder) -> EntryResult:
    context.begin_entry(written)
    check_name(context, path)
    _ENTRY_CHECKS[str(path[0])](context, written, path)
    result = context.end_entry()
    if len(result.findings) > 1:
        result.findings = order.sort(result.findings)
    return result


def _check_element_at(context: CheckContext, written: Any, path: KeyPath) -> None:
    element = context.blueprint.node(str(path[1])) if path[0] == "node_templates" else None
    element = element or context.blueprint.element_at(path)
    if element:
        check_element(context, element)


_ENTRY_CHECKS: dict[str, Callable[[CheckContext, Any, KeyPath], None]] = {
    SECTION_OF["element"]: _check_element_at,
    SECTION_OF["policy"]: _check_element_at,
    SECTION_OF["input"]: check_input,
    SECTION_OF["map"]: check_mapping,
    SECTION_OF["condition"]: check_condition,
    SECTION_OF["output"]: check_output,
}


def _check_top_level(context: CheckContext, results: list[EntryResult]) -> Iterator[Finding]:
    context.begin_entry(context.blueprint.data)
    check_top_level(context)
    yield from context.end_entry().findings
    used_inputs = set().union(*[result.used_inputs for result in results])
    for name in context.blueprint.inputs:
        if name not in used_inputs:
            path = ("inputs", name)
            message = tr("Input {name} is not used. Use it or remove it.", name=name)
            yield make_finding("unused-input", message, path, fixes.remove_value(tr("Remove the input"), path))
    if context.evaluator.budget < 0:
        message = tr("The values exceed 60 million characters, so some were not evaluated. Make them smaller.")
        yield make_finding("limit", message, ())
