"""Moves elements into and out of containers."""

from collections.abc import Mapping

from designer.i18n import tr
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.link_sites import Site, inside_expression, sites_of
from designer.languages.terraform.edits.links import add_link, remove_plain, set_link
from designer.languages.terraform.edits.ports import Ports, holding_argument, is_local_module, type_of
from designer.languages.terraform.edits.ranges import Ranges, literal_range
from designer.languages.terraform.schema import ResourceType
from designer.text import Refused


def move_all_into(change: Change, containers: Mapping[str, str | None]) -> None:
    """Gives each element its new container. None is the top level."""
    elements, ranges = change.configuration.items, Ranges(change)
    ports = Ports(change.graph, change.evaluation.analysis)
    moved = set()
    for key, container_key in containers.items():
        item, container = elements[key], elements[container_key] if container_key else None
        if container_key == change.graph.parent(key) or item.declaration in moved:
            continue
        moved.add(item.declaration)
        if _module_key(container) != item.node.key:
            raise Refused(tr("An element cannot be dragged to another module. Use Make a module, or edit the text."))
        if container and is_local_module(container):
            container = None
        if container and ports.depends_on(container.key, key):
            message = tr("{target} already depends on {source}, so this would create a cycle.")
            raise Refused(message.format(source=key, target=container.key))
        _move(change, item, container)
        if container and (own := literal_range(item.declaration.block)):
            for name, source in ranges.for_subnet(own, container).items():
                change.set(item, (name,), source)


def container_links(change: Change, own_type: ResourceType, container: Item | None) -> dict[str, Item]:
    """The targets of the arguments that put an element into a container: that, and those around it that it needs."""
    if container is None:
        return {}
    port = holding_argument(own_type, type_of(container))
    if port is None:
        raise Refused(tr("{container} cannot hold {name}.", container=container.declaration.name, name=own_type.title))
    links = {port: container}
    for outer in _around(change, container):
        port = holding_argument(own_type, type_of(outer))
        if port and own_type.needs(port):
            links.setdefault(port, outer)
    return links


def _move(change: Change, item: Item, container: Item | None) -> None:
    own_type = type_of(item)
    wanted = container_links(change, own_type, container)
    left = set(change.graph.ancestors(item.key))
    around = [container, *_around(change, container)] if container else []
    unlinked: list[Site] = []
    by_port: dict[str, list[Site]] = {}
    for site in sites_of(change, item):
        by_port.setdefault(site.port, []).append(site)
    for port in own_type.containers:
        sites = by_port.get(port, [])
        linked = [site for site in sites if site.targets]
        if len({target for site in linked for target in site.targets}) > 1 and len(linked) > 1:
            raise Refused(
                tr("{name} is linked to several by {port}. Unlink the others first.", name=item.key, port=port)
            )
        target = wanted.get(port)
        if target is None and any(not left.isdisjoint(site.targets) for site in linked):
            target = next((each for each in around if own_type.attribute_for(port, type_of(each))), None)
            if target is None:
                unlinked += linked
        if target and not (linked and all(site.targets == [target.key] for site in linked)):
            _relink(change, item, port, linked or sites[:1], target)
    remove_plain(change, item, unlinked)


def _relink(change: Change, item: Item, port: str, sites: list[Site], target: Item) -> None:
    for site in sites:
        if not site.is_plain:
            raise inside_expression(change, item, site.steps)
        if site.index_in_list is not None:
            body, steps = change.site(item, site.steps)
            body.remove_item(steps, site.index_in_list)
        set_link(change, item, site.steps, target)
    if not sites:
        add_link(change, item, port, target)


def _around(change: Change, container: Item) -> list[Item]:
    return [change.configuration.items[key] for key in change.graph.ancestors(container.key)]


def _module_key(container: Item | None) -> str:
    if container is None:
        return ""
    return container.key if is_local_module(container) else container.node.key
