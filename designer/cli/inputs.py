"""The options that give a template its inputs, and the evaluation that uses them."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from designer.cli.common import Failure, Template, one_line, reporting_errors, warn
from designer.model.deployment import Deployment
from designer.model.findings import Finding, Severity
from designer.model.plan import InputError, Plan
from designer.model.protocols import Language, Project, Texts
from designer.model.regions import REGIONS
from designer.text import ReadError, files

_Result = TypeVar("_Result")


def add_input_options(parser: argparse.ArgumentParser) -> None:
    """Adds --input, --var-file and --region. The command's template must be its argument `file`."""
    add_value_options(parser, "for Terraform: ")
    parser.add_argument(
        "--region", metavar="R", help="for AOS: the value of the pseudo input Region, such as cn-north-4"
    )


def add_value_options(parser: argparse.ArgumentParser, condition: str) -> None:
    """Adds --input and --var-file, whose help starts with `condition`."""
    parser.add_argument("--input", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument(
        "--var-file",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help=f"{condition}a .tfvars or .tfvars.json file; may be repeated; a later file wins, and --input over all",
    )


def plan_for(template: Template, options: argparse.Namespace) -> tuple[Plan, list[Finding]]:
    """The plan for the options' inputs, and its findings. Raises Failure."""
    result = _evaluate(template.model.plan, template, options)
    warn_of_region(options.region)
    return result


def deployment_for(template: Template, options: argparse.Namespace) -> Deployment:
    """The deployment for the options' inputs. Raises Failure."""
    deployment = _evaluate(template.model.deployment, template, options)
    warn_of_region(options.region)
    return deployment


def has_errors(template: Template, options: argparse.Namespace) -> bool:
    """Whether `plan` would report an error for the options' inputs. Raises Failure."""
    _, findings = _evaluate(template.model.plan, template, options)
    return any(finding.severity == Severity.ERROR for finding in findings)


def _evaluate(
    method: Callable[[dict[str, str], str | None, Texts], _Result], template: Template, options: argparse.Namespace
) -> _Result:
    inputs = parse_inputs(options.input)
    check_region(options.region, options.file, template.language)
    var_files = read_var_files(options.var_file)
    with reporting_input_errors(options.file, template.project, var_files):
        return method(inputs, options.region, var_files)


def check_region(region: str | None, path: Path, language: Language) -> None:
    """Raises Failure for a --region that the language does not take."""
    if region is not None and not language.has_regions:
        advice = "Terraform takes its region from the provider block: set that, or its variable with --input."
        raise Failure(f"{path}: --region is for AOS blueprints. {advice}")


@contextmanager
def reporting_input_errors(path: Path, project: Project, var_files: Texts) -> Iterator[None]:
    """As `reporting_errors`, and also for an error in an input or in one of `var_files`."""
    with reporting_errors(path, project):
        try:
            yield
        except InputError as error:
            raise Failure(one_line(f"{path}: {error}")) from None
        except ReadError as error:
            if error.file in var_files:
                raise Failure(f"{error.file}:{error.line}:{error.column}: {error.cause}") from None
            raise


def warn_of_region(region: str | None) -> None:
    if region and region not in REGIONS:
        warn(f"{region} is not a known region. It is used as given.")


def parse_inputs(pairs: list[str]) -> dict[str, str]:
    """The values of --input, by name. Raises Failure."""
    inputs: dict[str, str] = {}
    for name, sign, value in (pair.partition("=") for pair in pairs):
        if not (name and sign):
            raise Failure("--input takes NAME=VALUE.")  # what was typed may be a password
        if inputs.setdefault(name, value) != value:
            raise Failure(f"--input gives {name} two values. Keep one.")
    return inputs


def read_var_files(paths: list[Path]) -> Texts:
    texts: dict[str, str] = {}
    for path in paths:
        texts.pop(str(path), None)  # one that is named twice counts at its last place
        with reporting_errors(path):
            texts[str(path)] = files.read(path)
    return texts
