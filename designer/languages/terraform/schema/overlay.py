"""Another version of the built-in provider, with the built-in facts that an exported schema lacks."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from designer.languages.terraform.schema.records import Argument, Definition, Provider, Schema


class OverlaidProvider:
    """The types and the structure of `exported`, with the validators, defaults and links of `builtin`."""

    def __init__(self, exported: Provider, builtin: Provider) -> None:
        self._exported = exported
        self._builtin = builtin

    @property
    def type_names(self) -> Collection[str]:
        return self._exported.type_names

    @cached_property
    def schema(self) -> Schema:
        return _merged(self._exported.schema, self._builtin.schema, self._exported.schema)

    def definition(self, name: str) -> Definition | None:
        new, old = self._exported.definition(name), self._builtin.definition(name)
        if not (new and old):
            return new
        return replace(old, schema=_merged(new.schema, old.schema, new.schema), is_deprecated=new.is_deprecated)


def _merged(new: Schema, old: Schema, root: Schema) -> Schema:
    return Schema({name: _argument(each, old.arguments.get(name), root) for name, each in new.arguments.items()})


def _argument(new: Argument, old: Argument | None, root: Schema) -> Argument:
    if old is None or old.type.kind != new.type.kind:
        return new

    def remaining(paths: Sequence[str]) -> list[str]:
        return [path for path in paths if root.find(path)]

    merged = replace(
        old,
        type=new.type,
        block=new.block,
        attributes=new.attributes,
        nesting=new.nesting,
        is_required=new.is_required,
        is_optional=new.is_optional,
        is_computed=new.is_computed,
        is_sensitive=new.is_sensitive or old.is_sensitive,
        is_deprecated=new.is_deprecated,
        conflicts_with=remaining(old.conflicts_with),
        exactly_one_of=remaining(old.exactly_one_of),
        at_least_one_of=remaining(old.at_least_one_of),
        required_with=remaining(old.required_with),
    )
    if new.block:
        merged.block = _merged(new.block, old.nested or Schema(), root)
        merged.min_items, merged.max_items = new.min_items, new.max_items
        merged.is_computed = old.is_computed  # an export does not say this of a block
    elif new.attributes:
        merged.attributes = _merged(new.attributes, old.nested or Schema(), root)
    else:
        merged.attributes, merged.nesting = old.nested, old.nesting  # an export has no marks inside a plain value
    return merged
