"""The `rename` command: renames an element and every use of it, in place."""

import argparse
from pathlib import Path

from designer.cli.common import Commands, Failure, decoded_argument, load, reporting_errors
from designer.languages.registry import language_for
from designer.text import Refused, files


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("rename", help="rename a blueprint's element and every use of it, in place")
    parser.epilog = "example: aos-designer rename site.yaml web frontend"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("old", type=decoded_argument, metavar="OLD")
    parser.add_argument("new", type=decoded_argument, metavar="NEW")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from designer.cli.layout_files import follow_renames

    language = language_for(options.file)
    if not language.is_editable:
        raise Failure(
            f"{options.file}: rename takes AOS blueprints, not {language.title}. Change the name in the text."
        )
    if files.is_package(options.file):
        raise Failure(f"{options.file}: A package is never changed. Export its blueprint, and rename in that.")
    template = load(options.file)
    with reporting_errors(options.file, template.project):
        element = template.model.graph.elements.get(options.old)
        if element is None:
            raise Refused(f"There is no element named {options.old}.")
        transaction = template.model.begin()
        transaction.rename(element.path, options.new)
        commit = transaction.commit()
        if commit.splices:
            texts = {template.paths[file]: commit.model.texts[file] for file in commit.splices}
            files.write_all(texts)
            try:
                follow_renames(template, commit)
            except files.FileError as error:
                error.written = list(texts)
                raise
    return 0
