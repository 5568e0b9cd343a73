import argparse
import sys
from pathlib import Path

from designer.cli.common import Commands
from designer.languages.aos.blueprint import read_blueprint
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
    from designer.cli import reports
    from designer.languages.aos.checks import check

    found: list[reports.Report] = []
    unreadable: dict[Path, str] = {}
    for path in dict.fromkeys(options.files):
        try:
            blueprint = read_blueprint(files.read(path))
        except ReadError as error:
            rule = "limit" if isinstance(error, LimitError) else "syntax"
            found.append(reports.Report(str(path), error.line, error.column, "error", rule, error.cause))
        except files.FileError as error:
            print(reports.one_line(f"{path}: {error}"), file=sys.stderr)
            unreadable[path] = str(error)
        else:
            found += reports.located(path, blueprint, check(blueprint))
    if options.format == "sarif":
        sys.stdout.write(reports.as_sarif(found, unreadable))
    else:
        sys.stdout.write(reports.as_json(found) if options.format == "json" else reports.as_text(found))
    return 2 if unreadable else int(any(report.severity in ("error", options.fail_on) for report in found))
