"""Findings with their places in files, as text, JSON and SARIF."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from designer import VERSION
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.checks.rules import ERROR, INFO, RULES, WARNING
from designer.model.findings import Finding, Rule

_OF_THE_FILE = ("syntax", "version", "missing-section", "unknown-rule")  # no comment silences these
_MEANINGS = {
    ERROR: "It is an error where AOS is documented to refuse it, and otherwise a warning.",
    WARNING: "It is a warning: the blueprint is risky, or the fact behind the rule is uncertain.",
    INFO: "It is a note: AOS accepts the blueprint today.",
}


class Report(NamedTuple):
    file: str
    line: int
    column: int
    severity: str
    rule: str
    message: str


def located(file: Path, blueprint: Blueprint, findings: Iterable[Finding]) -> list[Report]:
    source = blueprint.source
    return [Report(str(file), *source.place_of(one.path), one.severity, one.rule, one.message) for one in findings]


def one_line(text: str) -> str:
    """A name in a blueprint may hold line breaks and terminal codes."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def as_text(reports: list[Report]) -> str:
    lines = (f"{one.file}:{one.line}:{one.column}: {one.severity} {one.rule} {one.message}" for one in reports)
    return "".join(one_line(line) + "\n" for line in lines)


def as_json(reports: list[Report]) -> str:
    return dumped([report._asdict() for report in reports])


def as_sarif(reports: list[Report], unreadable: dict[Path, str]) -> str:
    """`unreadable` has the files that could not be checked, each with the reason."""
    rules = [_descriptor(name, rule) for name, rule in RULES.items()]
    notifications = [_notification(file, reason) for file, reason in unreadable.items()]
    run = {
        "tool": {"driver": {"name": "aos-designer", "version": VERSION, "rules": rules}},
        "invocations": [{"executionSuccessful": not unreadable, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, reports)),
    }
    return dumped({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})


def dumped(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _descriptor(name: str, rule: Rule) -> dict[str, Any]:
    """With the three texts that GitHub's code scanning requires."""
    full = f"{rule.description} {_MEANINGS[rule.severity]}"
    advice = "The finding's message has the details."
    if name not in _OF_THE_FILE:
        advice += f" To silence the rule on one entry, write `# aos-designer: ignore {name}` above that entry."
    return {
        "id": name,
        "shortDescription": {"text": rule.description},
        "fullDescription": {"text": full},
        "help": {"text": f"{full} {advice}", "markdown": f"{full}\n\n{advice}"},
        "defaultConfiguration": {"level": _level(rule.severity)},
    }


def _notification(file: Path, reason: str) -> dict[str, Any]:
    return {
        "level": "error",
        "message": {"text": reason},
        "locations": [{"physicalLocation": {"artifactLocation": _artifact(file)}}],
    }


def _artifact(file: Path) -> dict[str, str]:
    return {"uri": file.as_uri() if file.is_absolute() else quote(file.as_posix(), errors="surrogateescape")}


def _result(report: Report) -> dict[str, Any]:
    region = {"startLine": report.line, "startColumn": report.column}
    place = {"artifactLocation": _artifact(Path(report.file)), "region": region}
    return {
        "ruleId": report.rule,
        "level": _level(report.severity),
        "message": {"text": report.message},
        "locations": [{"physicalLocation": place}],
    }


def _level(severity: str) -> str:
    return "note" if severity == INFO else severity
