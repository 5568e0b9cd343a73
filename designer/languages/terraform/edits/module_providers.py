"""The provider settings that a new module needs, so that its resources keep their providers."""

from designer.languages.terraform import syntax
from designer.languages.terraform.config.addresses import ProviderReference, provider_reference
from designer.languages.terraform.config.configuration import ModuleNode
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.writing import block_source, quoted
from designer.languages.terraform.writing.source import object_source, tuple_source


def required_providers(caller: ModuleNode, declarations: list[Declaration]) -> str:
    """The source of the module's `terraform` block, or '' if it needs none. A source is never inherited."""
    used, entries = _configurations(declarations), {}
    for provider in dict.fromkeys(each.provider for each in used):
        source = caller.module.provider_source(provider)
        aliases = [each.name for each in used if each.provider == provider and each.alias]
        settings = [("source", quoted(source))] if source else []
        if aliases:
            settings.append(("configuration_aliases", tuple_source(aliases)))
        if settings:
            entries[provider] = object_source(settings)
    return block_source("terraform", {}, [block_source("required_providers", entries)]) if entries else ""


def passed_providers(declarations: list[Declaration]) -> str:
    """The source of the call's `providers`, or '' if the default configurations will do."""
    used = _configurations(declarations)
    return object_source([(each.name, each.name) for each in used]) if any(each.alias for each in used) else ""


def _configurations(declarations: list[Declaration]) -> list[ProviderReference]:
    used: list[ProviderReference | None] = []
    for declaration in declarations:
        passed = declaration.block.attributes.get("providers")
        if declaration.type:
            used.append(declaration.provider_reference)
        elif passed and isinstance(passed.code.root, syntax.ObjectConstructor):
            used += [provider_reference(value) for _, value in passed.code.root.items]
    return [each for each in dict.fromkeys(used) if each and each.provider != "terraform"]
