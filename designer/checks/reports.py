"""Findings with their places in files, as text, JSON and SARIF."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from designer import VERSION
from designer.blueprint import Blueprint
from designer.checks.finding import Finding
from designer.checks.rules import INFO, RULES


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


def as_sarif(reports: list[Report]) -> str:
    rules = [
        {
            "id": name,
            "shortDescription": {"text": rule.description},
            "defaultConfiguration": {"level": _level(rule.severity)},
        }
        for name, rule in RULES.items()
    ]
    run = {
        "tool": {"driver": {"name": "aos-designer", "version": VERSION, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, reports)),
    }
    return dumped({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})


def dumped(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _result(report: Report) -> dict[str, Any]:
    file = Path(report.file)
    uri = file.as_uri() if file.is_absolute() else quote(file.as_posix(), errors="surrogateescape")
    place = {"artifactLocation": {"uri": uri}, "region": {"startLine": report.line, "startColumn": report.column}}
    return {
        "ruleId": report.rule,
        "level": _level(report.severity),
        "message": {"text": report.message},
        "locations": [{"physicalLocation": place}],
    }


def _level(severity: str) -> str:
    return "note" if severity == INFO else severity
