"""Check context. Collects an entry's findings, and records what its checks read, for cache invalidation."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.rules import make_finding
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.findings import Edit, Finding
from designer.rules.conflicts import Reservation
from designer.rules.spelling import SpellChecker, with_suggestion
from designer.text import KeyPath

# Something outside an entry that its checks read.
Dependency = (
    tuple[Literal["input"], str]  # an input's declaration, and whether it is secret
    | tuple[Literal["element"], str]  # an element's existence, type and condition
    | tuple[Literal["property"], str, str]  # an element's name and one of its properties
    | tuple[Literal["names"], str]  # all the names of one kind, from which a spelling is suggested
)


@dataclass(slots=True)
class EntryResult:
    """The result of checking one element, policy, input, output, mapping or condition."""

    written: Any  # the entry's data
    findings: list[Finding]
    dependencies: set[Dependency]
    reservations: list[Reservation]
    used_inputs: set[str]  # those that the entry itself names


class CheckContext:
    """The state of one run of the checks. Checks read other entries through it, so that it can record the dependency.

    With `input_values`, the checks are of that one deployment. Without, they are of the inputs' defaults and of
    every alternative that the inputs allow.
    """

    def __init__(self, blueprint: Blueprint, input_values: dict[str, Any] | None) -> None:
        self.blueprint = blueprint
        self.input_values = input_values
        self.region: str = (input_values or {}).get(f"{blueprint.prefix}.Region", "")
        self.secrets = secrets_of(blueprint)
        self.patterns = TimedMatcher()
        self.evaluator = Evaluator(blueprint, input_values or {}, self.secrets)
        self.evaluator.truths()  # up front, so that the inputs that conditions read are not charged to an entry
        self.memo: dict[Hashable, Any] = {}  # answers that many entries ask for
        self.accepted_values: set[Hashable] = set()  # pairs of a property and a value that gave no finding
        self._spell_checkers: dict[Hashable, SpellChecker] = {}
        self.begin_entry(None)

    def begin_entry(self, written: Any) -> None:
        self.result = EntryResult(written, [], set(), [], set())
        self.is_inactive = False  # whether a condition that is false leaves out what is being checked
        self.evaluator.inputs_read.clear()

    def end_entry(self) -> EntryResult:
        for name in self.evaluator.inputs_read | self.result.used_inputs:
            self.result.dependencies.add(("input", name))
        return self.result

    def depend_on(self, dependency: Dependency) -> None:
        self.result.dependencies.add(dependency)

    def report(self, rule: str, message: str, path: KeyPath, fix: Edit | None = None, certain: bool = True) -> None:
        """Adds a finding. One that is not `certain` is a warning at most."""
        self.result.findings.append(make_finding(rule, message, path, fix, certain))

    def evaluate(self, written: Any, path: KeyPath, report_errors: bool = False) -> Any:
        """The value with its function calls evaluated."""
        value = self.evaluator.value(written, path)
        if report_errors:
            for failure in self.evaluator.failures:
                self.report(failure.rule, failure.message, failure.path, certain=not self.is_inactive)
        self.evaluator.failures.clear()
        return value

    def element(self, name: str) -> Element | None:
        """The element that a reference names."""
        self.result.dependencies.add(("element", name))
        return self.blueprint.node(name)

    def suggest(self, word: str, cache_key: Hashable, candidates: Iterable[str]) -> str:
        """The candidate that is closest to `word`, or ''. One `cache_key` must always come with the same candidates."""
        if cache_key not in self._spell_checkers:
            self._spell_checkers[cache_key] = SpellChecker(candidates)
        return self._spell_checkers[cache_key].closest(word)

    def expect_map(self, value: Any, path: KeyPath) -> bool:
        """Whether `value` is a map. Reports any other value but null."""
        if isinstance(value, dict):
            return True
        if value is not None:
            self.report("wrong-shape", tr("{name} must be a map of keys and values.", name=short_label(path)), path)
        return False

    def expect_list(self, value: Any, path: KeyPath) -> bool:
        """Whether `value` is a list. Reports any other value but null."""
        if isinstance(value, list):
            return True
        if value is not None:
            self.report("wrong-shape", tr("{name} must be a list.", name=short_label(path)), path)
        return False

    def expect_keys(self, data: dict[str, Any], allowed: tuple[str, ...], path: KeyPath) -> None:
        """Reports each key of `data` that is not allowed."""
        for key in data:
            if key not in allowed:
                suggestion = self.suggest(key, allowed, allowed)
                advice = tr("Expected one of: {keys}.", keys=", ".join(allowed))
                message = with_suggestion(tr("Unknown key {key}.", key=key), suggestion, advice)
                fix = None if suggestion in data else fixes.change_key((*path, key), suggestion)
                self.report("unknown-key", message, (*path, key), fix)


def short_label(path: KeyPath) -> str:
    """A path as a message names it, such as `nics[0].subnetId`. The finding's location gives the rest."""
    label = label_of(path)
    if path[0] not in ("node_templates", "policies"):
        return label.removeprefix(f"{path[0]}.")
    if path[2:] == ("properties",):
        return f"{label}.properties"
    if path[2:3] == ("properties",):
        return label.removeprefix(f"{path[1]}.")
    return label
