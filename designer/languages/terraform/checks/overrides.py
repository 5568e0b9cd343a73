"""Checks what an override file may not change."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.config.blocks import nested_blocks
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.file_names import is_override
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.syntax import Block, TupleConstructor
from designer.text import KeyPath

_CONDITIONS = ("validation", "precondition", "postcondition")


def check_overrides(declaration: Declaration) -> Iterator[Problem]:
    path = (declaration.address,)
    if declaration.kind == "other":
        if declaration.name != "terraform" and is_override(declaration.parts[0].file):
            yield _not_allowed(declaration.name, path)
        return
    original, *overrides = (part.block for part in declaration.parts)
    for block in overrides:
        depends_on = block.attributes.get("depends_on")
        if depends_on and isinstance(depends_on.code.root, TupleConstructor) and depends_on.code.root.items:
            yield _not_allowed("depends_on", (*path, "depends_on"))
        yield from _check_conditions(block, path)
    if declaration.schema is None:
        return
    for name in declaration.schema.required:
        if name in declaration.block.attributes and name not in original.attributes:
            yield required_in_original(name, path)


def required_in_original(name: str, path: KeyPath) -> Problem:
    message = tr("{name} is required here too. An override can change it, but cannot supply it.", name=name)
    return Problem("missing-property", message, path)


def _check_conditions(block: Block, path: KeyPath) -> Iterator[Problem]:
    for step, nested in nested_blocks(block):
        if nested.type == "lifecycle":
            yield from _check_conditions(nested, (*path, *step))
        elif nested.type in _CONDITIONS:
            yield _not_allowed(nested.type, (*path, *step))


def _not_allowed(name: str, path: KeyPath) -> Problem:
    message = tr("{name} is not allowed in an override file. Move it to an ordinary file.", name=name)
    return Problem("unknown-key", message, path)
