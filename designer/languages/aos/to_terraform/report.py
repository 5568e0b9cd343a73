"""The omissions and notes that an export reports."""

from collections.abc import Iterable

from designer.model.export import Omission
from designer.model.findings import Finding, Severity
from designer.text import KeyPath

# Warnings that the deployment will differ from what the blueprint appears to say.
_RULES_SHOWN_AS_NOTES = ("host-bits", "ignored-password")


class Report:
    """Collects omissions and notes, in order and without duplicates.

    It starts with the errors among a blueprint's findings as omissions, and some of the warnings as notes.
    """

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self.omissions: dict[Omission, None] = {}
        self.notes: dict[str, None] = {}
        self.advice: set[str] = set()  # the notes that are no news to one who is asked for the variables' values
        self._entries_with_errors: set[KeyPath] = set()
        for finding in findings:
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

    def advise(self, text: str) -> None:
        """Notes which variables there are to set."""
        self.note(text)
        self.advice.add(text)
