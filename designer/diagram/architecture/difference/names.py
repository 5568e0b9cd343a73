"""Translates the names of the old version into those of the new one."""

from designer.diagram.architecture.contents import Contents
from designer.diagram.architecture.difference.records import State
from designer.diagram.architecture.grouping import Grouping
from designer.model.changes import Comparison
from designer.model.deployment import Deployment


class Renames:
    """The names that differ between two versions."""

    def __init__(self, old: State, new: State, comparison: Comparison) -> None:
        self._new = {each.old_name: each.name for each in comparison.changes if each.old_name not in ("", each.name)}
        self._new = _renamed_lookups(old, new, {each.name for each in comparison.changes}) | self._new
        self._new |= comparison.new_names
        self._old = {name: old_name for old_name, name in self._new.items()}

    def new_name(self, name: str) -> str:
        """A name of the old version in the new one. If another resource has taken it, it is one that nothing has."""
        return self._new.get(name) or (f"\0{name}" if name in self._old else name)

    def old_name(self, name: str) -> str:
        return self._old.get(name) or (f"\0{name}" if name in self._new else name)


def grouping_of(old: Contents, renames: Renames, new: Deployment) -> Grouping:
    """The old version's cards and entries by the new names. A further instance joins the others of its element."""
    cards = [*(stack.node for stack in old.stacks), *old.outside, *old.service_cards]
    tables = []
    for nodes in cards, old.service_entries:
        keys = {renames.new_name(name): node.key for node in nodes for name in node.resources + node.ranges}
        by_element = {new.resources[name].key: key for name, key in keys.items() if name in new.resources}
        tables.append(
            {name: by_element[each.key] for name, each in new.resources.items() if each.key in by_element} | keys
        )
    return Grouping(*tables)


def _renamed_lookups(old: State, new: State, changed: set[str]) -> dict[str, str]:
    """The VPCs and subnets that are only named in another way, which is no change: what they hold has none."""
    before, after = old.topology, new.topology
    pairs = []
    for name, host in before.hosts.items():
        if name in after.hosts and name not in changed:
            pairs.append((host.network, after.hosts[name].network))
            pairs += zip(host.subnets, after.hosts[name].subnets, strict=False)
    for name, subnet in before.subnets.items():
        if name in after.subnets and name not in changed:
            pairs.append((subnet.network, after.subnets[name].network))
    gone = {*before.networks, *before.subnets} - {*after.networks, *after.subnets} - changed
    come = {*after.networks, *after.subnets} - {*before.networks, *before.subnets} - changed
    return {old_name: name for old_name, name in pairs if old_name in gone and name in come}
