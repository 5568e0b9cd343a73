import argparse
import sys
from pathlib import Path

from designer.cli.common import Commands, Failure, about, load
from designer.languages.aos.blueprint import Blueprint
from designer.text import ReadError, files

_BLUEPRINTS = (".yaml", ".yml", ".json")
_PICTURES = (".svg", ".png", ".pdf")
_TERRAFORM = ".tf"
_SUFFIXES = (*_BLUEPRINTS, *_PICTURES, _TERRAFORM)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write a blueprint as YAML, JSON, a picture or Terraform")
    parser.epilog = "example: aos-designer export site.yaml -o site.svg"
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", required=True, help=f"ends in one of {', '.join(_SUFFIXES)}"
    )
    parser.add_argument(
        "--layout",
        choices=("keep", "none", "arrange"),
        default="keep",
        help="keep the stored layout (the default), leave it out, or make a fresh one",
    )
    parser.add_argument(
        "--partial", action="store_true", help="for Terraform: write the rest where something cannot be carried over"
    )
    parser.add_argument("--force", action="store_true", help="replace a YAML, JSON or .tf file that has other content")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    source, output = options.file, options.output
    suffix = output.suffix.lower()
    if suffix not in _SUFFIXES:
        raise Failure(f"{output}: The name must end in one of {', '.join(_SUFFIXES)}.")
    if options.partial and suffix != _TERRAFORM:
        raise Failure(f"{output}: --partial is for Terraform, whose name ends in {_TERRAFORM}.")
    blueprint = load(source)
    if output.exists() and output.samefile(source):
        raise Failure(f"{output}: An export never replaces its own input. Choose another name.")
    content: str | bytes
    with about(source):
        if suffix == _TERRAFORM:
            content = _terraform(blueprint, source, options.partial)
        else:
            try:
                content = _content(_with_layout(blueprint, options.layout), suffix)
            except ReadError:
                _content(blueprint, suffix)  # raises it with the line of the file, which a layout shifts
                raise
    with about(output):
        if suffix in _PICTURES:
            files.write(output, content)
        elif not options.force and files.has_other_content(output, str(content)):
            advice = "Choose another name, or add --force to replace it."
            raise Failure(f"{output}: The file exists and has other content. {advice}", status=1)
        else:
            files.write(output, content, limit=files.permissions_of(source))
    return 0


def _terraform(blueprint: Blueprint, source: Path, partial: bool) -> str:
    from designer.cli.reports import one_line
    from designer.languages.aos.to_terraform import to_terraform

    export = to_terraform(blueprint)
    lines = []
    for omission in export.omissions:
        line, column = blueprint.source.place_of(omission.path)
        lines.append(f"{source}:{line}:{column}: {omission.place}: {omission.reason}")
    if lines and not partial:
        advice = "Nothing was written. Fix these, or add --partial to write the rest."
        raise Failure("\n".join([*map(one_line, lines), advice]), status=1)
    for text in [*lines, *(f"note: {note}" for note in export.notes)]:
        print(one_line(text), file=sys.stderr)
    return export.text


def _with_layout(blueprint: Blueprint, layout: str) -> Blueprint:
    from designer.languages.aos import edits
    from designer.languages.aos.console_layout import graph_of
    from designer.layout.arrange import arrange

    if layout == "arrange":
        return edits.place(blueprint, arrange(graph_of(blueprint)))
    return edits.without_layout(blueprint) if layout == "none" else blueprint


def _content(blueprint: Blueprint, suffix: str) -> str | bytes:
    if suffix in _PICTURES:
        from designer.ui.canvas.pictures import picture_without_window

        return picture_without_window(blueprint, suffix)
    from designer.languages.aos import edits

    return edits.convert(blueprint, to_json=suffix == ".json")
