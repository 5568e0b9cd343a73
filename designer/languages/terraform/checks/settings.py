"""Checks `terraform` and `provider` blocks."""

import re
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.checks.constants import (
    bad_name,
    bad_version,
    check_text,
    check_version,
    is_name,
    is_version_constraint,
)
from designer.languages.terraform.config.blocks import nested_blocks, text_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.file_names import is_override
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.config.problems import Problem
from designer.rules.spelling import with_closest
from designer.text import KeyPath

_LOCAL_NAME = re.compile(r"[^\W_A-Z]+(?:-[^\W_A-Z]+)*")
_SOURCE = re.compile(r"(?:[^/\s]+/)?(?:[^\W_][\w-]*/)?[^\W_](?:[^\W_]|-)*")
_REQUIREMENT_KEYS = ("source", "version", "configuration_aliases")
_RESERVED_IN_PROVIDER = ("count", "depends_on", "source")
_ONCE = {"required_providers": "required_providers", "backend": "backend / cloud", "cloud": "backend / cloud"}


def check_provider(provider: Declaration, module: Module) -> Iterator[Problem]:
    block, path = provider.block, (provider.address,)
    yield from check_text(block, "alias", path)
    yield from check_version(block, "version", path)
    if (alias := text_of(block, "alias")) and not is_name(alias):
        yield bad_name((*path, "alias"))
    if "for_each" in block.attributes and "alias" not in block.attributes:
        yield Problem("wrong-shape", tr("A provider block with for_each needs an alias."), (*path, "for_each"))
    for name in _RESERVED_IN_PROVIDER:
        if name in block.attributes and provider.schema is None:
            yield Problem("unknown-key", tr("There is no argument {name} here.", name=name), (*path, name))


def check_settings(settings: Declaration, module: Module) -> Iterator[Problem]:
    yield from check_version(settings.block, "required_version", (settings.address,))
    if settings is module.settings[0]:
        yield from _check_duplicates(module)
    for step, requirements in nested_blocks(settings.block):
        if requirements.type != "required_providers":
            continue
        path = (settings.address, *step)
        for inner_step, nested in nested_blocks(requirements):
            message = tr("{name} is an argument. Write {name} = before its value.", name=nested.type)
            yield Problem("wrong-shape", message, (*path, *inner_step))
        for name, attribute in requirements.attributes.items():
            if module.requirements[name][1] is attribute:
                yield from _check_requirement(name, attribute.code.root, module, (*path, name))


def _check_duplicates(module: Module) -> Iterator[Problem]:
    files: dict[str, str] = {}
    for settings in module.settings:
        file = settings.parts[0].file
        for step, nested in nested_blocks(settings.block):
            name = _ONCE.get(nested.type)
            if name in files and not is_override(file):
                message = tr("A module has only one {name} block, and there is one in {file}. Merge them.")
                yield Problem("duplicate-key", message.format(name=name, file=files[name]), (settings.address, *step))
            elif name:
                files[name] = file


def _check_requirement(name: str, root: syntax.Expression, module: Module, path: KeyPath) -> Iterator[Problem]:
    if not _LOCAL_NAME.fullmatch(name):
        yield Problem("invalid-value", tr("A provider's name has only lower-case letters, digits and -."), path)
    is_object = isinstance(root, syntax.ObjectConstructor)
    version = module.requirement(name, "version") if is_object else root
    if version and not (isinstance(version, syntax.Literal) and is_version_constraint(version.value)):
        yield bad_version(path)
    if module.requirement(name, "source") and not _SOURCE.fullmatch(module.provider_source(name)):
        yield Problem("invalid-value", tr("A provider's source has the form [host/]namespace/name."), path)
    if any(alias is None or alias.provider != name for alias in module.configuration_aliases(name)):
        message = tr("configuration_aliases must be a list of names such as {name}.east.", name=name)
        yield Problem("invalid-value", message, path)
    if not isinstance(root, syntax.ObjectConstructor):
        return
    for key, _ in root.items:
        if isinstance(key, syntax.Literal) and key.value not in _REQUIREMENT_KEYS:
            message = tr("There is no argument {name} here.", name=key.value)
            yield Problem("unknown-key", with_closest(message, str(key.value), _REQUIREMENT_KEYS), path)
