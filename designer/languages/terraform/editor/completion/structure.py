"""The names and the labels that fit a block."""

from functools import cache

from designer.languages.terraform.config.grammar import DYNAMIC
from designer.languages.terraform.editor.completion.scope import Scope
from designer.languages.terraform.schema import Argument, Catalog, catalog
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.schema.curation import curated_entries
from designer.languages.terraform.schema.records import DATA_PREFIX

_PROVISIONERS = ("file", "local-exec", "remote-exec")
_EXCLUSIVE = {"count": "for_each", "for_each": "count"}


def names_in(scope: Scope, is_json: bool) -> list[str]:
    """The arguments and blocks that may be added: the required ones, those that matter, and then the rest."""
    grammar = scope.grammar
    arguments = settable_arguments(scope)
    names = [*grammar.required, *(each.name for each in arguments), *grammar.attributes, *grammar.blocks]
    if scope.type and any(each.block for each in arguments):
        names.append("dynamic")
    repeatable = {"dynamic", *(name for name, block in grammar.blocks.items() if not block.is_single)}
    repeatable |= {each.name for each in arguments if each.block and each.nesting != "single" and each.max_items != 1}
    taken = {*scope.names} if is_json else {*scope.names} - repeatable  # JSON repeats a block in an array
    taken |= {_EXCLUSIVE[name] for name in _EXCLUSIVE if name in scope.names and name in grammar.attributes}
    return [name for name in names if name not in taken]


def settable_arguments(scope: Scope) -> list[Argument]:
    if scope.schema is None or scope.grammar is DYNAMIC:
        return []
    curated = scope.type.help if scope.type else {}
    ranks = {path: rank for rank, path in enumerate(curated)}

    def rank_of(argument: Argument) -> tuple[bool, int]:
        path = scope.prefix + argument.name
        is_required = argument.is_required or (path in curated and curated[path].required)
        return not is_required, ranks.get(path, len(ranks))

    usable = (each for each in scope.schema.arguments.values() if not each.is_deprecated and not each.is_internal)
    arguments = [each for each in usable if each.is_settable or each.block]
    if scope.block_type == "resource":  # the SDK lists it as optional, but it cannot be set
        arguments = [each for each in arguments if each.name != "id"]
    return sorted(arguments, key=rank_of)


def labels_of(scope: Scope, block_type: str) -> list[str]:
    """The first labels that a block in `scope` may have."""
    if scope.label_count(block_type) is None:
        return []
    if block_type == "resource":
        return [name for name in _type_names(catalog()) if not name.startswith(DATA_PREFIX)]
    if block_type == "data":
        return [name.removeprefix(DATA_PREFIX) for name in _type_names(catalog()) if name.startswith(DATA_PREFIX)]
    if block_type == "provider":
        return [PROVIDER_NAME, *scope.module.requirements]
    if block_type == "dynamic":
        return [each.name for each in settable_arguments(scope) if each.block]
    return list(_PROVISIONERS) if block_type == "provisioner" else []


@cache
def _type_names(types: Catalog) -> list[str]:
    """The curated types first. Within each group, a type precedes those whose names it starts."""
    curated = curated_entries()
    return sorted(types.type_names(), key=lambda name: name not in curated)
