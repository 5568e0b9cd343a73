"""What the checks of one entry look through, so that it is known what their verdict rests on."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.conflicts import Claim
from designer.languages.aos.checks.finding import found
from designer.languages.aos.checks.spelling import Speller, advised
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.evaluation.patterns import Patterns
from designer.model.findings import Edit, Finding
from designer.text import KeyPath

# (kind, name) for an input, or for an element's type and condition; ("property", element, key);
# ("names", kind) for all the names of a section.
Fact = tuple[str, ...]


class Verdict(NamedTuple):
    findings: list[Finding]
    facts: set[Fact]  # outside the entry, that it rests on
    claims: list[Claim]
    inputs: set[str]  # that the entry itself names


class Scope:
    """With `given` inputs, the checks are of that one deployment. Without, they are of the defaults and the choices."""

    def __init__(self, blueprint: Blueprint, given: dict[str, Any] | None) -> None:
        self.blueprint, self.given = blueprint, given
        self.region: str = (given or {}).get(f"{blueprint.prefix}.Region", "")
        self.secrets, self.patterns = secrets_of(blueprint), Patterns()
        self.evaluator = Evaluator(blueprint, given or {}, self.secrets)
        self.evaluator.truths()
        self.memo: dict[Hashable, Any] = {}
        self.sound: set[Hashable] = set()  # values that have been tried against a property, and passed
        self.begin()

    def begin(self) -> None:
        self.verdict = Verdict([], set(), [], set())
        self.dormant = False  # whether the defaults leave out what is being checked
        self.evaluator.inputs_read.clear()

    def end(self) -> Verdict:
        self.verdict.facts.update([("input", name) for name in self.evaluator.inputs_read | self.verdict.inputs])
        return self.verdict

    def report(self, rule: str, message: str, path: KeyPath, fix: Edit | None = None, certain: bool = True) -> None:
        self.verdict.findings.append(found(rule, message, path, fix, certain))

    def value(self, written: Any, path: KeyPath, report_faults: bool = False) -> Any:
        value, faults = self.evaluator.value(written, path), self.evaluator.faults
        if faults:
            for fault in faults if report_faults else ():
                self.report(*fault, certain=not self.dormant)
            faults.clear()
        return value

    def node(self, name: str) -> Element | None:
        self.verdict.facts.add(("element", name))
        return self.blueprint.node(name)

    def guess(self, word: str, key: Hashable, words: Iterable[str]) -> str:
        """The closest of `words`, which are the same whenever `key` is."""
        speller: Speller = self.memo.get(("speller", key)) or self.memo.setdefault(("speller", key), Speller(words))
        return speller.closest(word)

    def expect(self, kind: type, value: Any, path: KeyPath) -> bool:
        """Whether `value` is a map (`dict`) or a list. An empty value passes for an empty one."""
        if value is not None and not isinstance(value, kind):
            message = tr("{name} must be a map of keys and values.") if kind is dict else tr("{name} must be a list.")
            self.report("wrong-shape", message.format(name=label(path)), path)
        return isinstance(value, kind)

    def expect_keys(self, data: dict[str, Any], keys: tuple[str, ...], path: KeyPath) -> None:
        for key in data:
            if key not in keys:
                guess = self.guess(key, keys, keys)
                message = advised(
                    tr("AOS documents no key {key} here.", key=key), guess, tr("Use: {keys}.", keys=", ".join(keys))
                )
                fix = None if guess in data else fixes.respelling((*path, key), guess, is_key=True)
                self.report("unknown-key", message, (*path, key), fix)


def label(path: KeyPath) -> str:
    """A place as a message names it: `nics[0].subnetId`."""
    steps = path[3:] if path[2:3] == ("properties",) and len(path) > 3 else path[1:] or path
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")
