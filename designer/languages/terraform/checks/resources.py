"""Checks the types of resources and data sources, with their repetition, `lifecycle` and provisioners."""

from collections.abc import Iterator
from functools import cache

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.checks.constants import check_flags
from designer.languages.terraform.checks.provisioners import check_provisioners
from designer.languages.terraform.config.addresses import Key, keyword_of, steps_of
from designer.languages.terraform.config.blocks import blocks_of, nested_blocks
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.grammar import Grammar
from designer.languages.terraform.config.locations import range_step
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.schema import Catalog, Schema, catalog
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.rules.spelling import SpellChecker, with_closest, with_suggestion
from designer.text import KeyPath

_NOT_RESOURCES = ("var", "local", "module", "data", "ephemeral", "path", "terraform", "self", "count", "each")


def check_resource(declaration: Declaration) -> Iterator[Problem]:
    resource_type, path, block = declaration.type, (declaration.address,), declaration.block
    assert resource_type
    if resource_type.deprecated:
        message = tr("{name} is deprecated. See the provider's documentation.", name=resource_type.key)
        yield Problem("deprecated", message, path)
    elif declaration.schema is None and _are_types_known(declaration):
        message = tr("The provider has no type {name}.", name=resource_type.key)
        prefix, _, name = resource_type.key.partition("_")
        closest = _type_names(catalog(), f"{prefix}_").closest(name)
        closest = closest and f"{prefix}_{closest}"
        correction = "", closest.removeprefix(f"{declaration.kind}.")
        yield Problem("unknown-type", with_suggestion(message, closest), path, correction=correction)
    if "count" in block.attributes or "for_each" in block.attributes:
        yield from check_repetition(declaration)
    if lifecycles := blocks_of(block, "lifecycle"):
        yield from _check_lifecycle(lifecycles[0], declaration, (*path, "lifecycle", 0))
    if declaration.kind == "resource" and any(nested.type == "provisioner" for nested in block.blocks):
        yield from check_provisioners(block, path)


def check_repetition(declaration: Declaration) -> Iterator[Problem]:
    path = (declaration.address,)
    if declaration.check:
        message = tr("The data source of a check block cannot have {name}. Remove it.", name=declaration.repetition)
        yield Problem("unknown-key", message, (*path, declaration.repetition))
    elif any("count" in part.block.attributes and "for_each" in part.block.attributes for part in declaration.parts):
        yield Problem("exclusive-properties", tr("Use either count or for_each, not both."), (*path, "for_each"))
    elif declaration.repetition and declaration.switch:
        message = tr("{name} cannot be set together with {others}.", name="enabled", others=declaration.repetition)
        yield Problem("exclusive-properties", message, (*path, "lifecycle", 0, "enabled"))


def check_conditions(block: syntax.Block, grammar: Grammar, path: KeyPath) -> Iterator[Problem]:
    for step, nested in nested_blocks(block):
        condition = nested.attributes.get("condition")
        if condition and nested.type in grammar.blocks and not condition.code.traversals:
            message = tr("The condition checks nothing. It must refer to a variable, a resource or another value.")
            yield Problem("wrong-shape", message, (*path, *step, "condition"))


def _are_types_known(declaration: Declaration) -> bool:
    if declaration.kind == "ephemeral":  # the built-in provider has none, and the user's schemas are not read for them
        return declaration.provider_name == PROVIDER_NAME and catalog().is_builtin
    return catalog().has_provider(declaration.provider_name)


@cache
def _type_names(known: Catalog, prefix: str) -> SpellChecker:
    """The types that have a prefix, without it, because it would make any two of them look alike."""
    return SpellChecker(name.removeprefix(prefix) for name in known.type_names() if name.startswith(prefix))


def _check_lifecycle(lifecycle: syntax.Block, declaration: Declaration, path: KeyPath) -> Iterator[Problem]:
    yield from check_conditions(lifecycle, declaration.grammar.blocks["lifecycle"], path)
    if declaration.kind != "resource":
        return
    yield from check_flags(lifecycle, ("create_before_destroy", "prevent_destroy"), path)
    if ignored := lifecycle.attributes.get("ignore_changes"):
        yield from _check_ignored(ignored.code.root, declaration.schema, (*path, "ignore_changes"))
    if triggers := lifecycle.attributes.get("replace_triggered_by"):
        root = triggers.code.root
        if not isinstance(root, syntax.TupleConstructor) or not all(map(_is_trigger, root.items)):
            message = tr("replace_triggered_by must be a list of resources or their attributes.")
            yield Problem("wrong-shape", message, (*path, "replace_triggered_by"))


def _check_ignored(root: syntax.Expression, schema: Schema | None, path: KeyPath) -> Iterator[Problem]:
    if keyword_of(root) == "all":
        return
    if not isinstance(root, syntax.TupleConstructor) or not all(map(_is_argument, root.items)):
        yield Problem("wrong-shape", tr("ignore_changes must be all, or a list of argument names."), path)
        return
    for item in root.items:
        name = str(steps_of(item)[0])
        if schema and name not in schema.arguments:
            message = with_closest(tr("There is no argument {name} here.", name=name), name, schema.arguments)
            yield Problem("unknown-attribute", message, (*path, range_step(item.start, item.end)))


def _is_argument(node: syntax.Expression) -> bool:
    steps = steps_of(node)
    return bool(steps) and Key(None) not in steps


def _is_trigger(node: syntax.Expression) -> bool:
    while isinstance(node, syntax.Index | syntax.GetAttribute):
        node = node.source
    return isinstance(node, syntax.Traversal) and node.root not in _NOT_RESOURCES
