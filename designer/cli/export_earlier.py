"""The options of `export` that name the deployed version, from which `moved` blocks are written."""

import argparse
from pathlib import Path

from designer.cli.common import Failure, Template, decoded_argument, load, reporting_errors
from designer.model.export import parse_pairs
from designer.model.protocols import Earlier
from designer.text import Refused


def add_options(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--from",
        dest="earlier",
        type=Path,
        metavar="OLD",
        help="for a blueprint as .tf or .zip: the version that is deployed; what is renamed since gets moved blocks",
    )
    choice.add_argument("--against", metavar="REVISION", help="as --from, with the blueprint at a git revision")
    parser.add_argument(
        "--moved",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="an element's rename that is not found by itself, or OLD= if it is not renamed; may be repeated",
    )


def why_not(options: argparse.Namespace, is_translation: bool) -> str:
    """The reason that the options do not fit the export, or ''."""
    has_version = options.earlier is not None or options.against is not None
    if (has_version or options.moved) and not is_translation:
        return (
            "--from, --against and --moved are for a blueprint's export to Terraform, whose name ends in .tf or .zip."
        )
    if options.moved and not has_version:
        return "--moved needs the version that is deployed. Add --from or --against."
    return ""


def earlier_version(template: Template, options: argparse.Namespace) -> Earlier | None:
    """The version that the options name. Raises Failure."""
    try:
        renames = parse_pairs(map(decoded_argument, options.moved))
    except Refused as refusal:
        raise Failure(f"--moved: {refusal}") from None
    if options.earlier is not None:
        earlier = load(options.earlier)
        if earlier.language is not template.language:
            raise Failure(f"{options.earlier}: --from takes the earlier blueprint, not its export.")
        return Earlier(earlier.model, renames)
    if options.against is None:
        return None
    try:
        with reporting_errors(options.file):
            project = template.language.open_revision(options.file, options.against)
            return Earlier(project.read(project.texts()), renames)
    except Failure as failure:
        raise Failure(f"--against {options.against}: {failure}") from None
