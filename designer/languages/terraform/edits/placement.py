"""Where a new block goes."""

import posixpath

from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.file_names import directory_of, is_configuration, is_override
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.schema import catalog
from designer.languages.terraform.writing.lexer import NAME, TEXT, lex

_USUAL_FILES = {"variable": "variables", "output": "outputs", "locals": "locals", "data": "data"}


def place_for(
    configuration: Configuration, module: Module, block_type: str, type_name: str, near: Declaration | None
) -> tuple[str, int | None]:
    """The file for a block, and the origin of the entry above it, or None for the end."""
    files = [name for name in configuration.files if is_configuration(name) and not is_override(name)]
    files = [name for name in files if directory_of(name) == module.directory]
    by_stem = {posixpath.basename(name).partition(".")[0]: name for name in reversed(files)}
    others = [each for each in module.declarations.values() if each.block.type == block_type and not each.check]
    others = [each for each in others if each.parts[0].file in files]
    if block_type in ("resource", "data"):
        others = [each for each in others if each.block.labels[:1] == (type_name,)] or _related(others, type_name, near)
    elif block_type == "moved" and near:
        others = [each for each in others if each.parts[0].file == near.parts[0].file] or [near]
    usual = by_stem.get(_USUAL_FILES.get(block_type, ""))
    if usual and (block_type != "data" or not others):
        others = [each for each in others if each.parts[0].file == usual]
        if not others:
            return usual, None
    if others:
        file, origin, _ = others[-1].parts[0]
        return file, origin
    return by_stem.get("main") or _fullest(module, files), None


def header_of(source: str) -> list[str]:
    """The type and the labels of a block."""
    words = []
    for kind, start, end in lex(source):
        if kind == "{":
            break
        if kind in (NAME, TEXT):
            words.append(source[start:end])
    return words


def _related(others: list[Declaration], type_name: str, near: Declaration | None) -> list[Declaration]:
    """Those of the same service, or else those in the file of the container."""
    service = catalog().resource_type(type_name).service
    same_service = [each for each in others if each.type and each.type.service is service]
    return same_service or [each for each in others if near and each.parts[0].file == near.parts[0].file]


def _fullest(module: Module, files: list[str]) -> str:
    """The file with the most resources, or a new one if the module has only overrides."""
    holders = [each.parts[0].file for each in module.of_kind("resource")]
    return max(files, key=holders.count, default=posixpath.normpath(f"{module.directory}/main.tf"))
