"""The `export` command: writes a template in another format, or as a picture."""

import argparse
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal, get_args

from designer.cli.common import PATH_HELP, Commands, Failure, Template, load, one_line, reporting_errors, warn
from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM, language_for
from designer.model.export import ExportTarget, Omission
from designer.model.protocols import Language
from designer.text import ReadError, files

LayoutOption = Literal["keep", "console", "arrange", "none"]

_PICTURES = (".svg", ".png", ".pdf")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "export", help="draw a template, package it for RFS, or write a blueprint as YAML, JSON or Terraform"
    )
    parser.epilog = "example: aos-designer export site.yaml -o site.svg"
    parser.add_argument("file", type=Path, metavar="PATH", help=PATH_HELP)
    for_blueprint, for_terraform = (", ".join(_suffixes(each)) for each in (DEFAULT_LANGUAGE, TERRAFORM))
    endings = f"ends in one of {for_blueprint}; from Terraform, in one of {for_terraform}"
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True, help=endings)
    parser.add_argument(
        "--layout",
        choices=get_args(LayoutOption),
        default="keep",
        help="keep the layout where it is (the default), put it into the template for the console, "
        "put a fresh one there, or leave it out",
    )
    parser.add_argument(
        "--target",
        choices=get_args(ExportTarget),
        help="for a .tf output: what will run it, which decides the provider's source (the default is rfs)",
    )
    parser.add_argument(
        "--partial",
        action="store_true",
        help="for a blueprint as .tf or .zip: write the rest where something cannot be exported",
    )
    parser.add_argument("--force", action="store_true", help="replace a template or a zip that has other content")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    source, output = options.file, options.output
    language, suffix = language_for(source), output.suffix.lower()
    if suffix not in _suffixes(language):
        raise Failure(f"{output}: The name must end in one of {', '.join(_suffixes(language))}.")
    if suffix in language.suffixes and not output.is_dir() and language_for(output) is not language:
        raise Failure(f"{output}: A file of this name would be read as {language_for(output).title}. Choose another.")
    if options.partial and (language is TERRAFORM or suffix not in language.export_suffixes):
        raise Failure(f"{output}: --partial is for a blueprint's export to Terraform, whose name ends in .tf or .zip.")
    if options.target and suffix != ".tf" and (options.target, suffix) != ("rfs", ".zip"):
        raise Failure(f"{output}: --target is for an export to Terraform, whose name ends in .tf. A zip is for RFS.")
    template = load(source)
    inputs = [source, *template.paths.values()]
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise Failure(f"{output}: An export never replaces its own input. Choose another name.")
    if suffix in _PICTURES:
        with reporting_errors(source, template.project):
            template.model.check_limits()
        with reporting_errors(output):
            files.write(output, _picture(template, suffix, options.layout))
        return 0
    texts: Mapping[Path, str | bytes]
    with reporting_errors(source):
        if suffix in language.export_suffixes:
            texts = {output: _translated(template, suffix, options.target or "rfs", options.partial)}
        else:
            texts = _converted(template, output, options.layout)
    with reporting_errors(output):
        for path, text in texts.items():
            if not options.force and files.has_other_content(path, text):
                advice = "Choose another name, or add --force to replace it."
                raise Failure(f"{path}: The file exists and has other content. {advice}", status=1)
        files.write_all(texts, limit=files.strictest_permissions(path for path in inputs if path.is_file()))
        if options.force and suffix in language.suffixes:
            _remove_old_layout(output, texts)
    return 0


def _suffixes(language: Language) -> list[str]:
    if language.is_tree:  # one file cannot be a copy of it
        return [*_PICTURES, *language.export_suffixes]
    return [*language.suffixes, *_PICTURES, *language.export_suffixes]


def _remove_old_layout(output: Path, written: Collection[Path]) -> None:
    """Removes the layout file of the template that `output` has replaced."""
    from designer.diagram.layout_file import layout_path

    if layout_path(output) not in written:
        files.remove(layout_path(output))


def _translated(template: Template, suffix: str, target: ExportTarget, partial: bool) -> str | bytes:
    """The template in another language, or as a package. Prints what that leaves out."""
    export = template.model.export(suffix, target)
    if export.obstacles:
        lines = [_located(template, obstacle) for obstacle in export.obstacles]
        raise Failure("\n".join([*lines, "Nothing was written. Fix these first."]), status=1)
    lines = [_located(template, omission) for omission in export.omissions]
    if lines and not partial:
        advice = "Nothing was written. Fix these, or add --partial to write the rest."
        raise Failure("\n".join([*lines, advice]), status=1)
    for text in [*lines, *(f"note: {note}" for note in export.notes)]:
        warn(text)
    return export.package or export.text


def _located(template: Template, omission: Omission) -> str:
    if template.language.is_tree and not omission.path:
        return one_line(f"{template.project.path}: {omission.reason}")
    file, line, column = template.locate(omission.path)
    label = template.model.label_of(omission.path, with_indexes=True) or "blueprint"
    return one_line(f"{file}:{line}:{column}: {label}: {omission.reason}")


def _converted(template: Template, output: Path, layout: LayoutOption) -> dict[Path, str]:
    """The template in a format of its own language, with its layout file if it keeps one."""
    from designer.cli.layout_files import copy_for, read_layout
    from designer.diagram import draw
    from designer.diagram.template_layout import store_in_template

    model, suffix = template.model, output.suffix.lower()
    if layout == "keep":
        return {output: model.export(suffix).text} | copy_for(template, output)
    transaction = model.begin()
    if layout == "none":
        transaction.remove_layout()
    elif layout == "arrange":
        store_in_template(transaction, draw(model).arranged())
    else:
        store_in_template(transaction, draw(model, read_layout(template)))
    try:
        return {output: transaction.commit().model.export(suffix).text}
    except ReadError:
        model.export(suffix)  # raises it with the line in the file, which the layout has shifted
        raise


def _picture(template: Template, suffix: str, layout: LayoutOption) -> bytes:
    from designer.cli.layout_files import read_layout
    from designer.diagram import draw
    from designer.ui.canvas.pictures import picture_without_window

    drawing = draw(template.model, None if layout == "none" else read_layout(template))
    if layout in ("arrange", "none"):
        drawing = drawing.arranged()
    return picture_without_window(drawing, suffix)
