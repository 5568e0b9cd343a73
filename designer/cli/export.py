import argparse
from pathlib import Path

from designer import files
from designer.blueprint import Blueprint
from designer.cli.common import Commands, Failure, about, load

_BLUEPRINTS = (".yaml", ".yml", ".json")
_PICTURES = (".svg", ".png", ".pdf")
_SUFFIXES = (*_BLUEPRINTS, *_PICTURES)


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
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    source, output = options.file, options.output
    suffix = output.suffix.lower()
    if suffix not in _SUFFIXES:
        raise Failure(f"{output}: The name must end in one of {', '.join(_SUFFIXES)}.")
    blueprint = load(source)
    if output.exists() and output.samefile(source):
        raise Failure(f"{output}: An export never replaces its own input. Choose another name.")
    with about(source):
        content = _content(_with_layout(blueprint, options.layout), suffix)
    with about(output):
        files.write(output, content)
    return 0


def _with_layout(blueprint: Blueprint, layout: str) -> Blueprint:
    from designer import edits
    from designer.diagram import graph_of
    from designer.layout import arrange

    if layout == "arrange":
        return edits.place(blueprint, arrange(graph_of(blueprint)))
    return edits.without_layout(blueprint) if layout == "none" else blueprint


def _content(blueprint: Blueprint, suffix: str) -> str | bytes:
    if suffix in _PICTURES:
        from designer.ui.canvas.pictures import picture_without_window

        return picture_without_window(blueprint, suffix)
    from designer import edits

    return edits.convert(blueprint, to_json=suffix == ".json")
