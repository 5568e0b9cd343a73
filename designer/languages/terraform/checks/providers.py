"""Checks which provider configurations resources use, and which ones calls pass to modules."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.addresses import ProviderReference, provider_reference
from designer.languages.terraform.config.configuration import Configuration, Item, ModuleNode
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.locations import range_step
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.config.problems import Problem
from designer.text import KeyPath


class _Passed(NamedTuple):
    """An entry of a call's `providers`, with the ranges of its two sides."""

    inner: ProviderReference
    outer: ProviderReference
    inner_range: str
    outer_range: str


def check_providers(configuration: Configuration) -> Iterator[Problem]:
    passed = {node: passed_by(node.call) if node.call else {} for node in configuration.nodes}
    for item in configuration.items.values():
        key, node, declaration = item
        if "provider" in declaration.block.attributes and declaration.type:
            reference = provider_reference(declaration.block.attributes["provider"].code.root)
            if reference is None:
                message = tr("provider must be a provider's name, with or without an alias, such as huaweicloud.east.")
                yield Problem("wrong-shape", message, (key, "provider"))
            else:
                yield from _check_exists(reference, node, passed[node], (key, "provider"))
        elif declaration.kind == "module":
            yield from _check_call(item, passed[node])
    yield from _check_repeated_calls(configuration)


def providers_used(configuration: Configuration) -> list[str]:
    """For each item, the local name of the provider that it needs, or ''."""

    def provider_of(key: str) -> str:
        declaration = configuration.items[key].declaration
        return declaration.provider_reference.provider if declaration.type else ""

    return configuration.memo.results("providers", configuration.items, provider_of)


def configuration_of(item: Item) -> str:
    """The key of the provider block that configures a resource, or ''."""
    node, name = item.node, item.declaration.provider_reference.name
    while not _is_configured(node.module.declarations.get(f"provider.{name}")):
        if not (node.parent and node.call):
            return ""
        if entry := (passed_by(node.call) or {}).get(name):
            name = entry.outer.name
        node = node.parent
    return f"{node.prefix}provider.{name}"


def passed_by(call: Declaration) -> dict[str, _Passed] | None:
    """The entries of `providers`, by their name in the module. None if it has the wrong shape."""
    if "providers" not in call.block.attributes:
        return {}
    root, entries = call.block.attributes["providers"].code.root, {}
    if not isinstance(root, syntax.ObjectConstructor):
        return None
    for key, value in root.items:
        if isinstance(key, syntax.Invalid):  # as a value, the key `a.b` would be ambiguous
            text = call.block.attributes["providers"].code.text[key.start : key.end]
            key = syntax.Literal(key.start, key.end, text)
        inner, outer = provider_reference(key), provider_reference(value)
        if inner is None or outer is None:
            return None
        entries[inner.name] = _Passed(inner, outer, range_step(key.start, key.end), range_step(value.start, value.end))
    return entries


def _check_exists(
    reference: ProviderReference, node: ModuleNode, passed: dict[str, _Passed] | None, path: KeyPath
) -> Iterator[Problem]:
    if not reference.alias or passed is None or reference.name in passed:
        return
    provider = node.module.declarations.get(f"provider.{reference.name}")
    if provider is None and reference not in node.module.configuration_aliases(reference.provider):
        message = tr("There is no provider block with the alias {name}.", name=reference.name)
        yield Problem("unknown-element", message, path)
    elif provider and reference.has_key != ("for_each" in provider.block.attributes):
        message = tr("{name} takes a key in brackets if, and only if, its block has for_each.", name=reference.name)
        yield Problem("bad-index", message, path)


def _check_call(item: Item, inherited: dict[str, _Passed] | None) -> Iterator[Problem]:
    key, node, call = item
    passed, child = passed_by(call), node.children.get(call.address)
    if passed is None:
        message = tr("providers must be a map from the module's provider names to the caller's, without expressions.")
        yield Problem("wrong-shape", message, (key, "providers"))
        return
    for entry in passed.values():
        yield from _check_exists(entry.outer, node, inherited, (key, "providers", entry.outer_range))
        if child:
            yield from _check_passed(entry, node.module, child.module, (key, "providers", entry.inner_range))
    if child is None:
        return
    for provider in child.module.requirements:
        for alias in child.module.configuration_aliases(provider):
            if alias and alias.name not in passed and f"provider.{alias.name}" not in child.module.declarations:
                message = tr("The module needs the provider {name}. Pass it in providers.", name=alias.name)
                yield Problem("missing-key", message, (key,))


def _check_passed(entry: _Passed, caller: Module, called: Module, path: KeyPath) -> Iterator[Problem]:
    given, needed = _source_of(entry.outer.provider, caller), _source_of(entry.inner.provider, called)
    if _is_configured(called.declarations.get(f"provider.{entry.inner.name}")):
        message = tr("The module configures {name} itself, so it cannot be passed.", name=entry.inner.name)
        yield Problem("wrong-shape", message, path)
    elif given != needed:
        message = tr("This is {given}, but the module expects {needed}. Set one source in both required_providers.")
        yield Problem("wrong-type", message.format(given=given, needed=needed), path)


def _source_of(provider: str, module: Module) -> str:
    parts = (module.provider_source(provider) or provider).lower().split("/")
    if len(parts) == 1:
        return f"hashicorp/{parts[0]}"
    return "/".join(parts[-2:])  # without the host, whose default depends on the tool


def _check_repeated_calls(configuration: Configuration) -> Iterator[Problem]:
    configuring = set()
    for node in reversed(configuration.nodes[1:]):
        assert node.call
        if node in configuring or any(map(_is_configured, node.module.of_kind("provider"))):
            configuring.add(node.parent)
            for name in ("count", "for_each", "depends_on"):
                if name in node.call.block.attributes:
                    message = tr("The module configures its own provider, so its call cannot have {name}.", name=name)
                    yield Problem("wrong-shape", message, (node.key, name))


def _is_configured(provider: Declaration | None) -> bool:
    return provider is not None and bool(
        provider.block.attributes.keys() - {"alias", "version"} or provider.block.blocks
    )
