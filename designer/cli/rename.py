import argparse
import os
from pathlib import Path

from designer import files
from designer.cli.common import Commands, Failure, about, load


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("rename", help="rename an element and every use of it, in place")
    parser.epilog = "example: aos-designer rename site.yaml web frontend"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("old", type=_name, metavar="OLD")
    parser.add_argument("new", type=_name, metavar="NEW")
    parser.set_defaults(run=run)


def _name(argument: str) -> str:
    """An ASCII locale leaves the bytes of other scripts undecoded."""
    return argument if argument.isprintable() else os.fsencode(argument).decode(errors="surrogateescape")


def run(options: argparse.Namespace) -> int:
    from designer import edits

    if files.is_package(options.file):
        raise Failure(f"{options.file}: A package is never changed. Export its blueprint, and rename in that.")
    blueprint = load(options.file)
    with about(options.file):
        renamed = edits.rename(blueprint, "element", options.old, options.new)
        if renamed is not blueprint:
            files.write(options.file, renamed.text)
    return 0
