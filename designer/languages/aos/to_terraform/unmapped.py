"""Finds the properties that no rule exported, so that none is dropped silently."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.aos.to_terraform.hcl.tree import Conditional, Untranslatable, Value
from designer.languages.aos.to_terraform.mappings.records import Scalar
from designer.languages.aos.to_terraform.properties import EMPTY_VALUES, Properties, PropertyValue
from designer.model.export import Omission
from designer.model.values import loosely_equal
from designer.text import is_scalar, to_text


def unmapped_properties(properties: Properties) -> Iterator[Omission]:
    """The omissions of one element. Call this after all of its rules have run."""
    for path in properties.unresolved_members:
        reason = tr(
            "The provider supports only direct references to rules in this blueprint. "
            "A partial export replaces this rule with one that denies all traffic."
        )
        yield Omission(path, reason)
    for root in properties.roots():
        yield from _omissions_in(root, properties)


def _omissions_in(prop: PropertyValue, properties: Properties) -> Iterator[Omission]:
    supported = properties.mapping.supported_values.get(prop.name)
    was_read = prop.name in properties.read_names
    if was_read and supported is None:
        return
    if error := _untranslatable_item(prop.value):
        yield Omission(prop.path, str(error))
    for _, item in prop.items():
        if item.value in EMPTY_VALUES:
            continue
        if supported is not None:
            if not _is_supported(item.value, supported, was_read):
                values = ", ".join(map(to_text, supported))
                yield Omission(item.path, tr("The provider supports only these values here: {values}.", values=values))
        elif isinstance(item.value, dict) and _is_structure(item, properties):
            for key in item.value:
                yield from _omissions_in(item.child(key, with_default=False), properties)
        elif item.schema is None:
            yield Omission(prop.path, tr("The export does not recognize this property."))
        else:
            yield Omission(prop.path, tr("The provider has no argument for this property."))


def _is_supported(value: Value, supported: tuple[Scalar, ...], was_read: bool) -> bool:
    """Whether a literal is in `supported`. Any other value is supported only if a rule has read it."""
    if is_scalar(value):
        return any(loosely_equal(value, candidate) for candidate in supported)
    return was_read


def _is_structure(prop: PropertyValue, properties: Properties) -> bool:
    """Whether the keys of a map are properties, which are checked one by one."""
    if prop.schema and prop.schema.datatype and prop.schema.datatype.properties:
        return True
    return any(name.startswith(f"{prop.name}.") for name in properties.read_names)


def _untranslatable_item(value: Value) -> Untranslatable | None:
    """The first Untranslatable among the items that `PropertyValue.items` visits, which skips them."""
    if isinstance(value, Untranslatable):
        return value
    if isinstance(value, Conditional):
        value = list(value.branches)
    if isinstance(value, list):
        for item in value:
            if error := _untranslatable_item(item):
                return error
    return None
