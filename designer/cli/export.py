"""The `export` command: writes a template in another format, as a picture, or as a document."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from designer.cli import export_views
from designer.cli.common import PATH_HELP, Commands, Failure, Template, load, reporting_errors
from designer.cli.export_templates import LayoutOption, converted, remove_old_layout, translated
from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM, language_for
from designer.model.export import ExportTarget
from designer.model.protocols import Language
from designer.text import files

_EXAMPLES = """\
examples:
  aos-designer export site.yaml -o site.svg
  aos-designer export site.yaml -o prod.png --view architecture --input env=prod
  aos-designer export site.yaml -o main.tf --against v1.0
  aos-designer export infra -o design.html --var-file prod.tfvars --language zh"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "export", help="draw a template, write its design document, package it for RFS, or convert a blueprint"
    )
    parser.formatter_class, parser.epilog = argparse.RawDescriptionHelpFormatter, _EXAMPLES
    parser.add_argument("file", type=Path, metavar="PATH", help=PATH_HELP)
    for_blueprint, for_terraform = (", ".join(_suffixes(each)) for each in (DEFAULT_LANGUAGE, TERRAFORM))
    endings = f"ends in one of {for_blueprint}; from Terraform, in one of {for_terraform}"
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=True, help=endings)
    export_views.add_options(parser)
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
    add_earlier_options(parser, "a blueprint as .tf or .zip")
    parser.add_argument(
        "--force", action="store_true", help="replace a file that has other content; a picture is always replaced"
    )
    parser.set_defaults(run=run)


def add_earlier_options(parser: argparse.ArgumentParser, subject: str) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--from",
        dest="earlier",
        type=Path,
        metavar="OLD",
        help=f"for {subject}: the version that is deployed; what is renamed since gets moved blocks",
    )
    choice.add_argument("--against", metavar="REVISION", help="as --from, with the blueprint at a git revision")
    parser.add_argument(
        "--moved",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="an element's rename that is not found by itself, or OLD= if it is not renamed; may be repeated",
    )


def run(options: argparse.Namespace) -> int:
    output, suffix = options.output, options.output.suffix.lower()
    _check_options(options, suffix)
    # Reading a template already words some of its findings, so the language comes first.
    with export_views.language_of(options):
        template = load(options.file)
        inputs = [options.file, *template.paths.values(), *options.var_file, *filter(None, [options.earlier])]
        if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
            raise Failure(f"{output}: An export never replaces its own input. Choose another name.")
        contents = _contents(template, options, suffix)
    with reporting_errors(output):
        if suffix in export_views.PICTURES:
            files.write_all(contents)
            return 0
        for path, content in contents.items():
            if not options.force and files.has_other_content(path, content):
                advice = "Choose another name, or add --force to replace it."
                raise Failure(f"{path}: The file exists and has other content. {advice}", status=1)
        files.write_all(contents, limit=files.strictest_permissions(path for path in inputs if path.is_file()))
        if options.force and suffix in template.language.suffixes:
            remove_old_layout(output, contents)
    return 0


def _check_options(options: argparse.Namespace, suffix: str) -> None:
    output, language = options.output, language_for(options.file)
    if suffix not in _suffixes(language):
        raise Failure(f"{output}: The name must end in one of {', '.join(_suffixes(language))}.")
    if suffix in language.suffixes and not output.is_dir() and language_for(output) is not language:
        raise Failure(f"{output}: A file of this name would be read as {language_for(output).title}. Choose another.")
    is_translation = language is not TERRAFORM and suffix in language.export_suffixes
    if options.partial and not is_translation:
        raise Failure(f"{output}: --partial is for a blueprint's export to Terraform, whose name ends in .tf or .zip.")
    if options.target and suffix != ".tf" and (options.target, suffix) != ("rfs", ".zip"):
        raise Failure(f"{output}: --target is for an export to Terraform, whose name ends in .tf. A zip is for RFS.")
    if reason := export_views.why_not(options, suffix) or _why_not_earlier(options, is_translation):
        raise Failure(f"{output}: {reason}")


def _why_not_earlier(options: argparse.Namespace, is_translation: bool) -> str:
    """The reason that the options about an earlier version do not fit the export, or ''."""
    has_version = options.earlier is not None or options.against is not None
    if (has_version or options.moved) and not is_translation:
        return (
            "--from, --against and --moved are for a blueprint's export to Terraform, whose name ends in .tf or .zip."
        )
    if options.moved and not has_version:
        return "--moved needs the version that is deployed. Add --from or --against."
    return ""


def _suffixes(language: Language) -> list[str]:
    if language.is_tree:  # one file cannot be a copy of it
        return [*export_views.SUFFIXES, *language.export_suffixes]
    return [*language.suffixes, *export_views.SUFFIXES, *language.export_suffixes]


def _contents(template: Template, options: argparse.Namespace, suffix: str) -> Mapping[Path, str | bytes]:
    """The content of each file to write."""
    if suffix in export_views.SUFFIXES:
        return {options.output: export_views.content(template, options, suffix)}
    with reporting_errors(options.file):
        if suffix in template.language.export_suffixes:
            from designer.cli.export_earlier import earlier_version

            earlier = earlier_version(template, options)
            return {options.output: translated(template, suffix, options.target or "rfs", options.partial, earlier)}
        return converted(template, options.output, options.layout)
