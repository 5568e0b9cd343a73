"""The sentences about what differs in a configuration, but in none of its instances."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.comparison.reporting import Side
from designer.languages.terraform.evaluation.variables import Variable
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.values import Null, Type, Unknown, Value, unmarked


def notes_on_regions(old: Side, new: Side) -> Iterator[str]:
    message = tr(
        "The provider's region changes from {old} to {new}. What exists stays in {old}, but data sources read "
        "{new}, so more may be replaced than is listed."
    )
    first, second = _regions(old), _regions(new)
    for before, after in dict.fromkeys((first[key], second[key]) for key in second if key in first):
        if before != after:
            yield message.format(old=before, new=after)


def _regions(side: Side) -> dict[str, str]:
    """The known region of each provider configuration."""
    providers = side.evaluation.configuration.root.module.of_kind("provider")
    regions = {
        each.name: side.evaluation.root.values.get(each.address)
        for each in providers
        if each.name.startswith(PROVIDER_NAME)
    }
    return {name: side.deployment.mask(region) for name, region in regions.items() if type(region) is str and region}


def notes_on_defaults(old: Side, new: Side) -> Iterator[str]:
    """The defaults that fill the gaps in a value cannot be applied to one that is not known."""
    first, second = old.evaluation, new.evaluation
    for key, item in second.configuration.items.items():
        earlier = first.configuration.items.get(key)
        if item.declaration.kind != "variable" or earlier is None or earlier.declaration is item.declaration:
            continue
        before, after = first.analysis.variable(earlier.declaration), second.analysis.variable(item.declaration)
        values = (scope.values.get(item.declaration.address) for scope in second.scopes_of(item))
        if _defaults(before) != _defaults(after) and any(type(unmarked(value)) is Unknown for value in values):
            message = tr(
                "The defaults of {name} differ, and its value is not known. Give the inputs to see the effect."
            )
            yield message.format(name=key)


def _defaults(variable: Variable) -> tuple[Value, dict[tuple[str, ...], Value]]:
    return None if variable.is_nullable else variable.default, dict(_optional(variable.type, ()))


def _optional(kind: Type, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Value]]:
    yield from (((*path, name), value) for name, value in kind.optional.items() if type(value) is not Null)
    for name, part in (*kind.attributes.items(), *enumerate(kind.items)):
        yield from _optional(part, (*path, str(name)))
