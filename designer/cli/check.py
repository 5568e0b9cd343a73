"""The `check` command: finds the mistakes in templates."""

import argparse
import sys
from pathlib import Path

from designer.cli import reports
from designer.cli.common import Commands, file_of, read_template, warn
from designer.model.findings import Severity
from designer.text import LimitError, ReadError, files


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("check", help="find the mistakes in blueprints")
    parser.epilog = "Exits with 1 for findings at the threshold, and with 2 for a file that cannot be read."
    parser.add_argument("files", type=Path, metavar="FILE", nargs="+")
    parser.add_argument("--format", choices=("text", "json", "sarif"), default="text", help="default: text")
    parser.add_argument(
        "--fail-on", choices=("error", "warning"), default="error", help="the least severity that fails; default: error"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    found: list[reports.Report] = []
    unreadable: dict[Path, str] = {}
    for path in dict.fromkeys(options.files):
        try:
            template = read_template(path)
        except ReadError as error:
            rule = "limit" if isinstance(error, LimitError) else "syntax"
            file = str(file_of(error, path))
            found.append(reports.Report(file, error.line, error.column, Severity.ERROR, rule, error.cause))
        except files.FileError as error:
            warn(f"{path}: {error}")
            unreadable[path] = str(error)
        else:
            found += reports.located(template, template.language.checker().check(template.model))
    if options.format == "sarif":
        sys.stdout.write(reports.as_sarif(found, unreadable))
    elif options.format == "json":
        sys.stdout.write(reports.as_json(found))
    else:
        sys.stdout.write(reports.as_text(found))
    if unreadable:
        return 2
    return 1 if any(report.severity in (Severity.ERROR, options.fail_on) for report in found) else 0
