import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.cli.common import Commands, Failure, load

if TYPE_CHECKING:
    from designer.languages.aos.evaluation import Plan


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("plan", help="list what a blueprint would create, offline")
    parser.epilog = "example: aos-designer plan site.yaml --input env=prod --region cn-north-4"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--input", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument("--region", metavar="R", help="the value of the pseudo input Region, such as cn-north-4")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from designer.cli import reports
    from designer.languages.aos.checks import check_plan
    from designer.languages.aos.evaluation import InputError, plan
    from designer.model.regions import REGIONS

    inputs, blueprint = _inputs(options.input), load(options.file)
    try:
        result = plan(blueprint, inputs, options.region)
    except InputError as error:
        raise Failure(reports.one_line(f"{options.file}: {error}")) from None
    if options.region and options.region not in REGIONS:
        print(f"{options.region} is not a known region. It is used as given.", file=sys.stderr)
    if options.format == "json":
        sys.stdout.write(reports.dumped({"waves": result.waves, "skipped": result.skipped, "outputs": result.outputs}))
    else:
        print(*map(reports.one_line, _lines(result)), sep="\n")
    findings = [finding for finding in check_plan(blueprint, inputs, options.region) if finding.severity != "info"]
    sys.stdout.flush()
    sys.stderr.write(reports.as_text(reports.located(options.file, blueprint, findings)))
    return int(any(finding.severity == "error" for finding in findings))


def _inputs(pairs: list[str]) -> dict[str, str]:
    inputs: dict[str, str] = {}
    for name, sign, value in (pair.partition("=") for pair in pairs):
        if not (name and sign):
            raise Failure("--input takes NAME=VALUE.")  # what was typed may be a password
        if inputs.setdefault(name, value) != value:
            raise Failure(f"--input gives {name} two values. Keep one.")
    return inputs


def _lines(result: "Plan") -> Iterator[str]:
    undecided = set(result.undecided)
    for number, wave in enumerate(result.waves, 1):
        yield f"Wave {number}"
        for record in wave:
            doubt = ", if its condition holds" if record["name"] in undecided else ""
            yield f"  {record['name']} ({record['type']}){doubt}"
            yield from _values(record["properties"], "    ")
    if not result.waves:
        yield "Nothing is created."
    if result.skipped:
        yield "Skipped"
        yield from (f"  {name}" for name in result.skipped)
    if result.outputs:
        yield "Outputs"
        yield from _values(result.outputs, "  ")


def _values(values: dict[str, Any], lead: str) -> Iterator[str]:
    for key, value in values.items():
        if value and isinstance(value, dict):
            yield f"{lead}{key}:"
            yield from _values(value, lead + "  ")
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            yield from _values({f"{key}[{index}]": item for index, item in enumerate(value)}, lead)
        elif isinstance(value, str) and "\n" in value:
            yield f"{lead}{key}: |"
            yield from (f"{lead}  {line.expandtabs(4)}".rstrip() for line in value.splitlines())
        else:
            yield f"{lead}{key}: {value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
