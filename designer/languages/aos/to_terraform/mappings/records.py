"""The records that the mapping files load into."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from designer.languages.aos.evaluation.input_kinds import Kind
from designer.languages.aos.to_terraform.hcl.tree import Value

PROVIDER: Final = "huaweicloud"
CURRENT_ITEM: Final = "*"  # the property path that means the current item of `for_each`

Scalar = str | int | float | bool
Conversion = Callable[[Value], Value]


@dataclass(frozen=True)
class IsSet:
    """Tests that the blueprint sets a property. Its default does not count."""

    path: str


@dataclass(frozen=True)
class Equals:
    """Tests that a property has a value."""

    path: str
    value: Scalar


@dataclass(frozen=True)
class Matches:
    """Tests that a property matches a regular expression."""

    path: str
    pattern: str


Predicate = IsSet | Equals | Matches


@dataclass(frozen=True)
class FromProperty:
    """The value of the property at a dotted path."""

    path: str


@dataclass(frozen=True)
class FirstOf:
    """The value of the first rule that gives one."""

    rules: tuple["Rule", ...]


@dataclass(frozen=True)
class Constant:
    """A fixed value."""

    value: Scalar


@dataclass(frozen=True)
class Format:
    """A string with `{placeholders}` for property paths and pseudo inputs."""

    template: str


@dataclass(frozen=True)
class MainAttribute:
    """An attribute of the element's main resource."""

    name: str


@dataclass(frozen=True)
class ListOf:
    """The values of several rules, as one list."""

    rules: tuple["Rule", ...]


@dataclass(frozen=True)
class ObjectOf:
    """An object with a rule for each key."""

    arguments: tuple["Argument", ...]


@dataclass(frozen=True)
class FromVariable:
    """A generated variable."""

    description: str
    instead_of: str = ""  # the property that it replaces; there is no variable if that is not set


ValueSource = FromProperty | FirstOf | Constant | Format | MainAttribute | ListOf | ObjectOf | FromVariable


@dataclass(frozen=True, kw_only=True)
class Selector:
    """Where a rule applies: for which list items, and on what condition."""

    each: tuple[str, ...] = ()  # paths of lists; the first that is set is used
    when: tuple[Predicate, ...] = ()
    unless: tuple[Predicate, ...] = ()


@dataclass(frozen=True)
class VariableOptions:
    """The name, type and default of the variable that a rule generates, if it needs one."""

    name: str = ""
    kind: Kind | None = None
    default: Scalar | None = None


class ResourceAttribute(NamedTuple):
    """An attribute of a resource type, which is named without the provider's prefix."""

    resource: str
    name: str


@dataclass(frozen=True)
class Rule(Selector):
    """How to compute one value."""

    source: ValueSource
    variable: VariableOptions = VariableOptions()
    attribute: ResourceAttribute | None = None
    values: Mapping[str, Scalar] = field(default_factory=dict)
    conversions: tuple[Conversion, ...] = ()
    limits: dict[str, Any] = field(default_factory=dict)  # in the form of an input's constraints
    limit_reason: str = ""
    note: str = ""
    retired: tuple[str, ...] = ()
    single_instance: bool = False
    item_per_instance: bool = False
    numbered: bool = False


@dataclass(frozen=True)
class BlockRule(Selector):
    """How to build a nested block."""

    arguments: tuple["Argument", ...]
    note: str = ""


@dataclass(frozen=True)
class ForEachBlockRule:
    """How to build one nested block for each item of a list whose length may be unknown."""

    arguments: tuple["Argument", ...]
    for_each: Rule


@dataclass(frozen=True)
class Argument:
    """An argument of a resource with its rule, or a type of nested block with its rules."""

    name: str
    required: bool
    rule: Rule | tuple[BlockRule | ForEachBlockRule, ...]


@dataclass(frozen=True, kw_only=True)
class ResourceMapping:
    """How to build one resource."""

    resource: str = ""  # the resource type, without the provider's prefix
    arguments: tuple[Argument, ...] = ()
    count: str = ""  # the property that gives the number of instances
    for_each: Rule | None = None

    @property
    def type(self) -> str:
        return f"{PROVIDER}_{self.resource}"


@dataclass(frozen=True, kw_only=True)
class ExtraResource(ResourceMapping):
    """How to build a resource that accompanies an element's main resource."""

    suffix: str = ""
    each: tuple[str, ...] = ()
    when: tuple[Predicate, ...] = ()
    id_argument: str = ""  # the main resource's argument that takes this resource's id


class OutputAttribute(NamedTuple):
    """The resource attribute that an AOS output maps to."""

    name: str
    is_list: bool


class ImplicitDependency(NamedTuple):
    """A dependency on each element of a type whose `other_property` matches this element's `own_property`."""

    type_key: str
    own_property: str
    other_property: str


@dataclass(frozen=True, kw_only=True)
class TypeMapping(ResourceMapping):
    """How to export one element type. The inherited fields describe its main resource."""

    extra_resources: tuple[ExtraResource, ...]
    outputs: Mapping[str, OutputAttribute]
    parts: Mapping[str, str]  # alias -> type
    members: Mapping[str, str]  # a part's list property -> type
    after: tuple[ImplicitDependency, ...]
    ignored: tuple[str, ...]
    supported_values: Mapping[str, tuple[Scalar, ...]]
    incompatible_with: str
    existing: str  # why the element becomes a variable that names an existing resource
    unsupported: str  # why the element is not exported
    note: str
