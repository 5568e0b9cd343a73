"""The fields of a property that varies by environment."""

from collections.abc import Callable
from dataclasses import replace

from designer.languages.aos.blueprint import GET_IN_MAP
from designer.languages.aos.blueprint.environments import cell_path, environments_of, input_read_by, lookup_of
from designer.languages.aos.blueprint.placement import misplacement
from designer.languages.aos.forms.site import ValueSite
from designer.model.forms import Field
from designer.model.schema import UNSET
from designer.model.varied_fields import EnvironmentField, VariedField


def can_vary(site: ValueSite) -> bool:
    """Whether it is a property with a plain value or an input. A secret is refused later, with the reason."""
    return _is_single_property(site) and (not site.is_collection or bool(input_read_by(site.value)))


def by_environment(whole: Field, site: ValueSite, field_for: Callable[[str, ValueSite], Field]) -> Field:
    """The field itself, or a group of its environments if it is a lookup of plain values."""
    blueprint = site.blueprint
    lookup = lookup_of(blueprint, site.value)
    if lookup is None or UNSET in lookup.keys or not _is_single_property(site):  # an unset key still needs its field
        return whole
    schema = site.schema and replace(site.schema, link=())  # a mapping holds no link
    members = []
    for name in environments_of(blueprint, lookup):
        cell, plain = ValueSite(blueprint, cell_path(lookup, name)), site.child(schema=schema, is_item=site.is_item)
        if cell.is_collection:
            return whole
        plain.value = UNSET if cell.is_empty else cell.value
        members.append(EnvironmentField(field_for(whole.title, plain), name, cell.is_secret))
    return VariedField(whole, lookup.input, ("mappings", lookup.table), members) if members else whole


def _is_single_property(site: ValueSite) -> bool:
    is_property = site.path[2:3] == ("properties",) and not site.role and not site.takes_list
    return is_property and not (site.schema and site.schema.datatype) and not misplacement(GET_IN_MAP, site.path)
