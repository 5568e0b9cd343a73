"""Instances: what one resource block stands for, once `count` or `for_each` is known."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from designer.languages.terraform.config.blocks import block_schema
from designer.languages.terraform.schema import Argument, ResourceType, Schema
from designer.languages.terraform.values import (
    List,
    Map,
    Null,
    Object,
    Sensitive,
    Tuple,
    Unknown,
    Value,
    convert,
    make_set,
    unmarked,
)
from designer.text import KeyPath


class Arguments(Object):
    """The arguments that one block sets. The blocks of one name are a Tuple of these, or an Unknown."""

    path: KeyPath
    undeclared: Mapping[str, Value] = {}  # those that the schema lacks, as another version of the provider may not


@dataclass(eq=False)
class Instance:
    """One resource or data source that a deployment would have."""

    address: str  # as OpenTofu writes it, with `[*]` for a key that is not known
    key: str  # of its element
    type: ResourceType
    arguments: Arguments
    is_certain: bool  # false if the number of instances is not known
    counted_by: tuple[Value, ...] = ()  # then, the values that its own number and those of its modules depend on
    _attributes: dict[str, Value] = field(default_factory=dict, init=False, repr=False)  # a cache

    def attribute(self, name: str) -> Value | None:
        """One attribute, without the cost of the whole value. None if the schema does not have it."""
        schema = self.type.schema
        if schema is None or name not in schema.arguments:
            return None
        if name not in self._attributes:
            self._attributes[name] = self._attribute(schema.arguments[name], self.arguments, self.address)
        return self._attributes[name]

    @cached_property
    def value(self) -> Value:
        """What a reference to it gives."""
        if self.type.schema:
            return self._object(self.type.schema, self.arguments, self.address)
        known = {name: value for name, value in self.arguments.items() if not _holds_blocks(value)}
        return Unknown(source=self.address, instance=self.address, known=known, is_not_null=True)

    def _object(self, schema: Schema, arguments: Arguments, source: str) -> Object:
        return Object(
            {name: self._attribute(argument, arguments, source) for name, argument in schema.arguments.items()}
        )

    def _attribute(self, argument: Argument, arguments: Arguments, source: str) -> Value:
        source = f"{source}.{argument.name}"
        value = arguments.get(argument.name)
        if value is None and (argument.is_computed or argument.default is not None):
            unknown = Unknown(argument.type, source, self.address)
            return Sensitive(unknown) if argument.is_sensitive else unknown
        if argument.block is None and _holds_blocks(value) and (schema := block_schema(argument)):
            objects = [self._object(schema, each, f"{source}[{index}]") for index, each in enumerate(value or ())]
            return convert(Tuple(objects), argument.type)
        if argument.block is None:
            return Null(argument.type) if value is None else value
        if type(value) is Unknown:
            return Unknown(argument.type, source, self.address)
        blocks = [self._object(argument.block, each, f"{source}[{index}]") for index, each in enumerate(value or ())]
        if argument.nesting == "single":
            return blocks[0] if blocks else Null(argument.type)
        if argument.nesting == "map":
            return Unknown(argument.type, source, self.address) if blocks else Map({}, argument.block.type)
        return make_set(blocks, argument.block.type) if argument.nesting == "set" else List(blocks, argument.block.type)


def _holds_blocks(value: Value) -> bool:
    value = unmarked(value)
    return type(value) is Tuple and bool(value) and type(value[0]) is Arguments
