"""Checks that span modules: the arguments of calls, provider aliases and cycles."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import name_of
from designer.languages.terraform.config.configuration import Item, ModuleNode
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.rules.spelling import with_suggestion

_MAX_NAMED = 6


def check_module_tree(analysis: Analysis) -> Iterator[Problem]:
    configuration = analysis.configuration
    for node in configuration.nodes[1:]:
        yield from _check_call(node)
    for item in configuration.items.values():
        if item.declaration.type and "provider" in item.declaration.block.attributes:
            yield from _check_alias(item)
    yield from _check_cycles(analysis)


def _check_call(node: ModuleNode) -> Iterator[Problem]:
    assert node.call
    module, given = node.module, node.call.block.attributes
    for name in given:
        if name not in node.call.grammar.attributes and f"var.{name}" not in module.declarations:
            message = tr("The module has no variable {name}.", name=name)
            closest = module.closest(f"var.{name}").removeprefix("var.")
            yield Problem("unknown-property", with_suggestion(message, closest, "").strip(), (node.key, name))
    for variable in module.of_kind("variable"):
        if variable.name not in given and "default" not in variable.block.attributes:
            yield Problem("missing-property", tr("{name} is required.", name=variable.name), (node.key,))
    if any(_is_configured(provider) for provider in module.of_kind("provider")):
        for name in ("count", "for_each", "depends_on"):
            if name in given:
                message = tr("The module configures its own provider, so its call cannot have {name}.", name=name)
                yield Problem("wrong-shape", message, (node.key, name))


def _is_configured(provider: Declaration) -> bool:
    return bool(provider.block.attributes.keys() - {"alias"} or list(map(name_of, provider.block.blocks)))


def _check_alias(item: Item) -> Iterator[Problem]:
    root = item.declaration.block.attributes["provider"].code.root
    if not isinstance(root, syntax.Traversal) or len(root.steps) != 1:
        return
    module, name = item.node.module, f"{root.root}.{root.steps[0]}"
    is_passed = item.node.call is not None and "providers" in item.node.call.block.attributes
    is_expected = module.requirement(root.root, "configuration_aliases") is not None
    if f"provider.{name}" not in module.declarations and not is_passed and not is_expected:
        message = tr("There is no provider block with the alias {name}.", name=name)
        yield Problem("unknown-element", message, (item.key, "provider"))


def _check_cycles(analysis: Analysis) -> Iterator[Problem]:
    items = analysis.configuration.items
    cycles: list[list[str]] = []
    seen: set[str] = set()
    for key in items:
        for _ in postorder(key, analysis.dependencies.of, seen, cycles):
            pass
    for cycle in cycles:
        keys = [key for key in cycle if key in items]
        if any(items[key].is_remote_call for key in keys):  # its outputs need not depend on all its inputs
            continue
        names = keys if len(keys) <= _MAX_NAMED else [*keys[:_MAX_NAMED], "…"]
        message = tr("These depend on each other in a circle: {names}.", names=" → ".join([*names, keys[0]]))
        yield Problem("cycle", message, (keys[0],))
