"""How to write a zone that the picture shows, and another one."""

import re
from typing import Any

from designer.i18n import tr
from designer.intents.design import Design
from designer.intents.recipes import path_of
from designer.model.assignments import Expression, OtherZone, SameAs
from designer.model.graph import Element
from designer.model.pick_lists.cloud_values import cloud_values
from designer.model.protocols import Model
from designer.rules.remedies import facts_of
from designer.text import Refused

_LITERAL = re.compile(r"[a-z]+(-[a-z]+)*-[0-9]+[a-z]")


def zone_value(model: Model, design: Design, zone: str, element: Element) -> Any:
    """A zone as another host of an element's module writes it, so that both follow the same input."""
    for host in design.topology.hosts.values():
        zones = (*host.zones, *host.standby_zones)
        other = design.element(model, host.name) if zone in zones and design.is_created(host.name) else None
        if other is None or other.module != element.module:
            continue
        path, position = path_of(model, other, "zones"), zones.index(zone)
        if position and standby_path(other):
            path, position = standby_path(other), 0
        written = model.written(other.key).get(path)
        if isinstance(written, Expression):
            can_copy = written.is_by_index or not written.is_per_instance
        else:
            can_copy = written == zone
        if can_copy:
            return SameAs(other.key, path, position, host.name)
    if not _LITERAL.fullmatch(zone):
        raise Refused(tr("The zone {zone} cannot be written here. Set it in the form.", zone=zone))
    return zone


def other_zone(element: Element, path: str, zone: str) -> OtherZone:
    return OtherZone(element.key, path, zone, _sibling(zone))


def standby_path(element: Element) -> str:
    """The property of its standby's zone, if that is not an item of one list with the primary's."""
    paths = facts_of(element.type.key).zones if element.type else ()
    return paths[1] if len(paths) == 2 else ""


def _sibling(zone: str) -> str:
    """Another known zone of the same region, or ''."""
    values = cloud_values()
    region = values.regions.get(values.region_of(zone))
    return next((each for each in region.zones if each != zone), "") if region else ""
