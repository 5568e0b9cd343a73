import argparse
from pathlib import Path

from designer.cli.common import Commands, Failure, about, load, readable
from designer.text import files


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("rename", help="rename an element and every use of it, in place")
    parser.epilog = "example: aos-designer rename site.yaml web frontend"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("old", type=readable, metavar="OLD")
    parser.add_argument("new", type=readable, metavar="NEW")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from designer.languages.aos import edits

    if files.is_package(options.file):
        raise Failure(f"{options.file}: A package is never changed. Export its blueprint, and rename in that.")
    blueprint = load(options.file)
    with about(options.file):
        renamed = edits.rename(blueprint, "element", options.old, options.new)
        if renamed is not blueprint:
            files.write(options.file, renamed.text)
    return 0
