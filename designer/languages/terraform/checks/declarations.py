"""Checks what is particular to each kind of declaration."""

import re
from collections.abc import Iterator
from functools import cache

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.checks.structure import suggesting
from designer.languages.terraform.config.blocks import blocks_of, flag_of, nested_blocks, text_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.config.references import reference_of
from designer.languages.terraform.schema import Catalog, catalog
from designer.rules.spelling import SpellChecker, with_suggestion

_RESERVED_VARIABLES = (
    "source",
    "version",
    "providers",
    "count",
    "for_each",
    "lifecycle",
    "depends_on",
    "locals",
    "provider",
)
_FLAGS = ("sensitive", "nullable", "ephemeral")
_PROVIDER_SOURCE = re.compile(r"(?:[^/\s]+/)?(?:[^\W_][\w-]*/)?[^\W_](?:[^\W_]|-)*")
_VERSION = re.compile(r"\s*(?:[<>!]?=|[<>]|~>)?\s*v?\d+(?:\.\d+)*(?:[-+][\w.+-]+)?\s*")


def check_declaration(declaration: Declaration, module: Module) -> Iterator[Problem]:
    if declaration.kind in ("invalid", "rejected", "local"):
        return
    for label in declaration.block.labels:
        if not label.replace("-", "_").isidentifier() or label[0] == "-":
            message = tr("A name must start with a letter or _, and contain only letters, digits, _ and -.")
            yield Problem("wrong-shape", message, (declaration.address,))
    if declaration.type:
        yield from _check_resource(declaration)
    elif declaration.kind in ("variable", "output"):
        yield from _check_flags(declaration)
        if declaration.kind == "variable":
            yield from _check_variable(declaration)
    elif declaration.kind == "module":
        yield from _check_source(declaration, module)
    elif declaration in module.settings:
        yield from _check_settings(declaration, module)
    elif declaration.block.type == "import":
        yield from _check_import(declaration, module)


def _check_resource(declaration: Declaration) -> Iterator[Problem]:
    resource_type, path = declaration.type, (declaration.address,)
    assert resource_type
    if declaration.schema is None:
        if declaration.kind != "ephemeral" and catalog().has_provider(declaration.provider_name):
            message = tr("The provider has no type {name}.", name=resource_type.key)
            closest = _type_names(catalog()).closest(resource_type.key)
            yield Problem("unknown-type", with_suggestion(message, closest, "").strip(), path)
        return
    if resource_type.deprecated:
        message = tr("{name} is deprecated. See the provider's documentation.", name=resource_type.key)
        yield Problem("deprecated", message, path)
    for lifecycle in blocks_of(declaration.block, "lifecycle")[:1]:
        ignored = lifecycle.attributes.get("ignore_changes")
        for traversal in ignored.code.traversals if ignored and ignored.code.text.strip('"') != "all" else ():
            if traversal.root not in declaration.schema.arguments:
                message = tr("There is no argument {name} here.", name=traversal.root)
                message = suggesting(message, traversal.root, declaration.schema.arguments)
                yield Problem("unknown-attribute", message, (*path, "lifecycle", 0, "ignore_changes"))
        for name in ("create_before_destroy", "prevent_destroy"):
            if name in lifecycle.attributes and lifecycle.attributes[name].code.traversals:
                yield _not_a_flag(name, (*path, "lifecycle", 0, name))


@cache
def _type_names(known: Catalog) -> SpellChecker:
    return SpellChecker(known.type_names())


def _check_flags(declaration: Declaration) -> Iterator[Problem]:
    block = declaration.block
    for name in _FLAGS:
        attribute = block.attributes.get(name)
        if attribute and flag_of(block, name) is None and attribute.code.text != "null":
            yield _not_a_flag(name, (declaration.address, name))
    if "description" in block.attributes:
        code = block.attributes["description"].code
        if code.traversals or code.calls:
            message = tr("A description must be plain text in double quotes. Write $${ for ${.")
            yield Problem("wrong-shape", message, (declaration.address, "description"))


def _not_a_flag(name: str, path: tuple[str | int, ...]) -> Problem:
    return Problem("wrong-type", tr("{name} must be true or false.", name=name), path)


def _check_variable(variable: Declaration) -> Iterator[Problem]:
    if variable.name in _RESERVED_VARIABLES:
        message = tr("{name} has a meaning in a module block, so a variable cannot have that name.", name=variable.name)
        yield Problem("input-declaration", message, (variable.address,))
    for step, validation in nested_blocks(variable.block):
        condition = validation.attributes.get("condition")
        references = map(reference_of, condition.code.traversals) if condition else ()
        if condition and not any(each and each.address == variable.address for each in references):
            message = tr("The condition must refer to {name}, the variable that it validates.", name=variable.address)
            yield Problem("input-declaration", message, (variable.address, *step, "condition"))


def _check_source(call: Declaration, module: Module) -> Iterator[Problem]:
    attributes = call.block.attributes
    if "version" in attributes and module.source_directory(call):
        yield Problem("wrong-shape", tr("A local module has no version. Remove it."), (call.address, "version"))
    source = text_of(call.block, "source")
    if source and not module.source_directory(call) and re.fullmatch(r"[\w-]+(?:/[\w-]+)?/?|\.\.?", source):
        message = tr("The source of a local module must start with ./ or ../")
        yield Problem("unknown-module", message, (call.address, "source"))


def _check_settings(settings: Declaration, module: Module) -> Iterator[Problem]:
    if not _is_version_constraint(text_of(settings.block, "required_version")):
        yield _bad_version((settings.address, "required_version"))
    for provider, (owner, attribute) in module.requirements.items():
        if owner is not settings:
            continue
        path = (settings.address, "required_providers", 0, provider)
        root = attribute.code.root
        version = module.requirement(provider, "version") or root
        if isinstance(version, syntax.Literal) and not _is_version_constraint(str(version.value)):
            yield _bad_version(path)
        source = module.requirement(provider, "source")
        if source and not _PROVIDER_SOURCE.fullmatch(module.provider_source(provider)):
            yield Problem("invalid-value", tr("A provider's source has the form [host/]namespace/name."), path)
        keys = [key for key, _ in root.items] if isinstance(root, syntax.ObjectConstructor) else []
        for key in keys:
            if isinstance(key, syntax.Literal) and key.value not in ("source", "version", "configuration_aliases"):
                yield Problem("unknown-key", tr("There is no argument {name} here.", name=key.value), path)


def _is_version_constraint(text: str) -> bool:
    return not text or all(_VERSION.fullmatch(part) for part in text.split(","))


def _bad_version(path: tuple[str | int, ...]) -> Problem:
    return Problem("invalid-value", tr("This is not a version constraint, such as >= 1.70.1."), path)


def _check_import(declaration: Declaration, module: Module) -> Iterator[Problem]:
    target = declaration.block.attributes.get("to")
    for traversal in target.code.traversals[:1] if target else ():
        reference = reference_of(traversal)
        if reference and reference.address not in module.declarations:
            message = tr("{name} is not declared.", name=reference.address)
            yield Problem("unknown-element", message, (declaration.address, "to"))
