"""The omissions and notes that an export reports."""

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.checks import check
from designer.model.export import Omission
from designer.model.findings import Severity
from designer.text import KeyPath

# Warnings that the deployment will differ from what the blueprint appears to say.
_RULES_SHOWN_AS_NOTES = ("host-bits", "ignored-password")


class Report:
    """Collects omissions and notes, in order and without duplicates.

    It starts with the blueprint's errors as omissions, and some of its warnings as notes.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        self.omissions: dict[Omission, None] = {}
        self.notes: dict[str, None] = {}
        self._entries_with_errors: set[KeyPath] = set()
        for finding in check(blueprint):
            if finding.severity == Severity.ERROR:
                self.omit(finding.path, finding.message)
                self._entries_with_errors.add(finding.path[:2])
            if finding.rule in _RULES_SHOWN_AS_NOTES:
                self.note(f"{finding.path[1]}: {finding.message}")

    def has_error(self, section: str, name: str) -> bool:
        return (section, name) in self._entries_with_errors

    def omit(self, path: KeyPath, reason: str) -> None:
        self.omissions[Omission(path, reason)] = None

    def note(self, text: str) -> None:
        self.notes[text] = None
