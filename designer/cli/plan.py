"""The `plan` command: lists what a template would create, offline."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from designer.cli import reports
from designer.cli.common import Commands, Failure, load, one_line, warn
from designer.model.findings import Severity
from designer.model.plan import InputError, Plan
from designer.model.regions import REGIONS


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("plan", help="list what a blueprint would create, offline")
    parser.epilog = "example: aos-designer plan site.yaml --input env=prod --region cn-north-4"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--input", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument("--region", metavar="R", help="the value of the pseudo input Region, such as cn-north-4")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    inputs, template = _inputs(options.input), load(options.file)
    try:
        plan, findings = template.model.plan(inputs, options.region)
    except InputError as error:
        raise Failure(one_line(f"{options.file}: {error}")) from None
    if options.region and options.region not in REGIONS:
        warn(f"{options.region} is not a known region. It is used as given.")
    if options.format == "json":
        sys.stdout.write(reports.json_text({"waves": plan.waves, "skipped": plan.skipped, "outputs": plan.outputs}))
    else:
        print(*map(one_line, _lines(plan)), sep="\n")
    findings = [finding for finding in findings if finding.severity != Severity.INFO]
    sys.stdout.flush()
    sys.stderr.write(reports.as_text(reports.located(template, findings)))
    return 1 if any(finding.severity == Severity.ERROR for finding in findings) else 0


def _inputs(pairs: list[str]) -> dict[str, str]:
    inputs: dict[str, str] = {}
    for name, sign, value in (pair.partition("=") for pair in pairs):
        if not (name and sign):
            raise Failure("--input takes NAME=VALUE.")  # what was typed may be a password
        if inputs.setdefault(name, value) != value:
            raise Failure(f"--input gives {name} two values. Keep one.")
    return inputs


def _lines(plan: Plan) -> Iterator[str]:
    undecided = set(plan.undecided)
    for number, wave in enumerate(plan.waves, 1):
        yield f"Wave {number}"
        for record in wave:
            suffix = ", if its condition holds" if record["name"] in undecided else ""
            yield f"  {record['name']} ({record['type']}){suffix}"
            yield from _values(record["properties"], "    ")
    if not plan.waves:
        yield "Nothing is created."
    if plan.skipped:
        yield "Skipped"
        yield from (f"  {name}" for name in plan.skipped)
    if plan.outputs:
        yield "Outputs"
        yield from _values(plan.outputs, "  ")


def _values(values: dict[str, Any], indent: str) -> Iterator[str]:
    for key, value in values.items():
        if value and isinstance(value, dict):
            yield f"{indent}{key}:"
            yield from _values(value, indent + "  ")
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            yield from _values({f"{key}[{index}]": item for index, item in enumerate(value)}, indent)
        elif isinstance(value, str) and "\n" in value:
            yield f"{indent}{key}: |"
            yield from (f"{indent}  {line.expandtabs(4)}".rstrip() for line in value.splitlines())
        elif value and isinstance(value, str):
            yield f"{indent}{key}: {value}"
        else:
            yield f"{indent}{key}: {json.dumps(value, ensure_ascii=False)}"
