"""What a check reports."""

from designer.languages.aos.checks.rules import ERROR, RULES, WARNING
from designer.model.findings import Edit, Finding
from designer.text import KeyPath


def found(rule: str, message: str, path: KeyPath, fix: Edit | None = None, certain: bool = True) -> Finding:
    """What is not `certain` is a warning at most."""
    severity = RULES[rule].severity
    return Finding(rule, WARNING if severity == ERROR and not certain else severity, message, path, fix)
