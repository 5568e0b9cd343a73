"""Checks the arguments that Terraform reads before it evaluates anything: flags, texts, names and versions."""

import re
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.variables import constant_in
from designer.languages.terraform.syntax import Block
from designer.languages.terraform.values import BOOL, STRING
from designer.text import KeyPath

_VERSION = re.compile(r"\s*+(?:[<>!]?=|[<>]|~>)?\s*+v?\d+(?:\.\d+)*(?:[-+][\w.+-]+)?\s*")


def is_name(text: str) -> bool:
    return text.replace("-", "_").isidentifier() and text[0] != "-"


def bad_name(path: KeyPath) -> Problem:
    message = tr("A name must start with a letter or _, and contain only letters, digits, _ and -.")
    return Problem("wrong-shape", message, path)


def check_flags(block: Block, names: tuple[str, ...], path: KeyPath) -> Iterator[Problem]:
    for name in names:
        if name in block.attributes and constant_in(block, name, BOOL) is None:
            yield Problem("wrong-type", tr("{name} must be true or false.", name=name), (*path, name))


def check_text(block: Block, name: str, path: KeyPath) -> Iterator[Problem]:
    if name in block.attributes and constant_in(block, name, STRING) is None:
        message = tr("{name} must be plain text in double quotes, with no references or functions.", name=name)
        yield Problem("wrong-shape", message, (*path, name))


def check_version(block: Block, name: str, path: KeyPath) -> Iterator[Problem]:
    yield from check_text(block, name, path)
    version = constant_in(block, name, STRING)
    if version is not None and not is_version_constraint(version):
        yield bad_version((*path, name))


def is_version_constraint(value: object) -> bool:
    if not isinstance(value, str):
        return value is not None and not isinstance(value, bool)
    return not value or all(_VERSION.fullmatch(part) for part in value.split(","))


def bad_version(path: KeyPath) -> Problem:
    return Problem("invalid-value", tr("This is not a version constraint, such as >= 1.70.1."), path)
