"""Reads the deployed version that the options of `export` name, from which `moved` blocks are written."""

import argparse

from designer.cli.common import Failure, Template, decoded_argument, load, reporting_errors
from designer.model.export import parse_pairs
from designer.model.protocols import Earlier
from designer.text import Refused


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
