"""Which files Terraform reads, and in which order."""

import posixpath
from collections.abc import Iterable

CONFIGURATION_SUFFIXES = (".tf", ".tf.json")
VARIABLES_SUFFIXES = (".tfvars", ".tfvars.json")
_DEFAULT_VARIABLES = ("terraform.tfvars", "terraform.tfvars.json")


def is_configuration(name: str) -> bool:
    """Whether a file is part of its directory's module. A hidden one, such as an editor's lock file, is not."""
    return name.endswith(CONFIGURATION_SUFFIXES) and not posixpath.basename(name).startswith(".")


def is_override(name: str) -> bool:
    stem = posixpath.basename(name).removesuffix(".json").removesuffix(".tf")
    return stem == "override" or stem.endswith("_override")


def automatic_variables(names: Iterable[str]) -> list[str]:
    """The root's files of variable values that count without being asked for. A later one wins."""
    names = [name for name in names if "/" not in name]
    automatic = [name for name in names if name.endswith((".auto.tfvars", ".auto.tfvars.json"))]
    return [name for name in _DEFAULT_VARIABLES if name in names] + sorted(automatic)


def directory_of(name: str) -> str:
    return posixpath.dirname(name) or "."
