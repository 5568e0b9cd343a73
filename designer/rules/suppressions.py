"""Suppression comments, which turn a rule off for one declaration: `# aos-designer: ignore open-port`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from designer.i18n import tr
from designer.model.findings import Finding, Rule
from designer.rules.spelling import SpellChecker, with_suggestion
from designer.rules.table import make_finding
from designer.text import KeyPath

# What follows a comment's marker. Its group holds the rule ids, separated by commas and blanks.
DIRECTIVE = re.compile(r"aos-designer:[ \t]*ignore[ \t]+([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)")


class Suppressions:
    """The suppression comments of one template.

    `suppressed` has each rule id in a comment, after the path of the declaration that the comment applies to.
    `declaration_of` gives the path of the declaration that a finding's path lies in.
    """

    def __init__(
        self,
        suppressed: Iterable[tuple[KeyPath, str]],
        rules: Mapping[str, Rule],
        declaration_of: Callable[[KeyPath], KeyPath],
    ) -> None:
        self._suppressed = dict.fromkeys(suppressed)  # an ordered set
        self._rules = rules
        self._declaration_of = declaration_of

    def __iter__(self) -> Iterator[tuple[KeyPath, str]]:
        return iter(self._suppressed)

    def filter(self, findings: list[Finding]) -> list[Finding]:
        """The findings that no comment suppresses."""
        if not self._suppressed:
            return findings
        return [finding for finding in findings if not self._suppresses(finding)]

    def unknown_rules(self) -> Iterator[Finding]:
        """A finding for each rule that a comment names and that does not exist."""
        rule_ids = SpellChecker(self._rules)
        for path, rule in self._suppressed:
            if rule not in self._rules:
                message = tr("Unknown rule {name} in an ignore comment.", name=rule)
                message = with_suggestion(message, rule_ids.closest(rule), tr("Remove it."))
                yield make_finding(self._rules, "unknown-rule", message, path)

    def _suppresses(self, finding: Finding) -> bool:
        is_named = (self._declaration_of(finding.path), finding.rule) in self._suppressed
        return is_named and self._rules[finding.rule].can_be_suppressed
