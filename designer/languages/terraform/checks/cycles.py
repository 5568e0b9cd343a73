"""Finds the cycles in the dependency graph."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.checks.providers import configuration_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.text import KeyPath

_MAX_NAMED = 6


def check_cycles(analysis: Analysis) -> Iterator[Problem]:
    items, needs, further = analysis.configuration.items, analysis.dependencies.of, _further_needs(analysis)

    def successors(key: str) -> list[str]:
        return needs(key) + further[key] if key in further else needs(key)

    cycles: list[list[str]] = []
    seen: set[str] = set()
    for key in items:
        for _ in postorder(key, successors if further else needs, seen, cycles):
            pass
    for cycle in cycles:
        keys = [key for key in cycle if key in items]
        if any(items[key].is_remote_call for key in keys):  # its outputs need not depend on all its inputs
            continue
        names = keys if len(keys) <= _MAX_NAMED else [*keys[:_MAX_NAMED], "…"]
        message = tr(
            "These depend on each other in a circle: {names}. Remove one of the references.",
            names=" → ".join([*names, keys[0]]),
        )
        yield Problem("cycle", message, _place_of(items[keys[0]]))


def _further_needs(analysis: Analysis) -> dict[str, list[str]]:
    """The edges that evaluation does not follow: of validations, and from resources to their provider blocks."""
    items, dependencies = analysis.configuration.items, analysis.dependencies
    further, providers = {}, set()
    for key, node, declaration in items.values():
        if declaration.kind == "variable" and declaration.block.blocks:
            if others := [need for need in dependencies.of_uses(node, node.module.uses(declaration)) if need != key]:
                further[key] = others
        elif declaration.kind == "provider":
            needs = dependencies.of(key)
            if any(not need.startswith("var.") for need in needs):  # a root variable leads to no resource
                providers.add(key)
    if not providers:
        return further
    for item in items.values():
        if item.declaration.type and (provider := configuration_of(item)) in providers:
            further[item.key] = [provider]
    return further


def _place_of(item: Item) -> KeyPath:
    """Where an item's references are written. For a module's variable, that is the call."""
    call, name = item.node.call, item.declaration.name
    if item.declaration.kind == "variable" and call and name in call.block.attributes:
        return item.node.key, name
    return (item.key,)
