"""What an export has to tell: what it leaves out, and what the reader must know."""

from typing import NamedTuple

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.checks import check
from designer.text import KeyPath

# The warnings that say how the deployment will differ from what the blueprint seems to ask.
_NOTED_RULES = ("host-bits", "ignored-password")


class Omission(NamedTuple):
    path: KeyPath
    reason: str

    @property
    def place(self) -> str:
        return place_of(self.path)


class Report:
    """Starts with the blueprint's errors, and with some of its warnings as notes."""

    def __init__(self, blueprint: Blueprint) -> None:
        findings = check(blueprint)
        errors = [finding for finding in findings if finding.severity == "error"]
        self.omissions = dict.fromkeys(Omission(error.path, error.message) for error in errors)
        noted = (finding for finding in findings if finding.rule in _NOTED_RULES)
        self.notes = dict.fromkeys(f"{finding.path[1]}: {finding.message}" for finding in noted)
        self._faulty = {error.path[:2] for error in errors}

    def has_error(self, section: str, name: str) -> bool:
        return (section, name) in self._faulty

    def omit(self, path: KeyPath, reason: str) -> None:
        self.omissions[Omission(path, reason)] = None

    def note(self, text: str) -> None:
        self.notes[text] = None


def place_of(path: KeyPath) -> str:
    """Such as `web.nics[0].subnetId` for a property, or `outputs.address`."""
    if len(path) > 1 and path[0] == "node_templates":
        path = (path[1], *path[3:]) if path[2:3] == ("properties",) else path[1:]
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:] or "blueprint"
