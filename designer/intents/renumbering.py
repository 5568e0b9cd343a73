"""Changing the range of a VPC or a subnet, so that what lies in it or spells it follows."""

from collections.abc import Callable
from ipaddress import IPv4Network

from designer.i18n import tr
from designer.intents.addresses import Addresses, Replacements
from designer.intents.recipes import role_name, users_of
from designer.model.errors import Offer
from designer.model.findings import CompoundEdit, Edit
from designer.model.graph import Element
from designer.model.protocols import Transaction
from designer.rules.renumbering import Renumbering, likely_network, place_subnets
from designer.text import KeyPath, Refused
from designer.text.names import short_list

_YES, _NO = "renumber", "keep"
_MAX_NAMED = 5


def change_value(transaction: Transaction, path: KeyPath, write: Callable[[Transaction], object]) -> None:
    """Writes the value at a path. If that is a VPC's or a subnet's range, it offers to renumber what that affects."""
    model = transaction.model
    element = model.element_at(path) if "cidr" in path else None
    role = role_name(model.language, element.type) if element else ""
    write(transaction)
    if element is None or role not in ("network", "subnet"):
        return
    before, now = Addresses(model), Addresses(transaction.model)
    old, new = before.range_of(element.key), now.range_of(element.key)
    if new and role == "subnet":
        _follow_subnet(transaction, now, element, old, new)
    elif old and new and old != new:
        _follow_network(transaction, before, now, element, old, new)


def renumbering_fix(subnet: str) -> Edit:
    """The quick fix for a subnet that lies outside its VPC."""
    return CompoundEdit(tr("Renumber the subnets"), _fix, (subnet,))


def _fix(transaction: Transaction, subnet: str) -> None:
    model, now = transaction.model, Addresses(transaction.model)
    targets = (model.graph.elements.get(link.target) for link in model.graph.elements[subnet].outgoing_links)
    network = next((each for each in targets if each and role_name(model.language, each.type) == "network"), None)
    new = now.range_of(network.key) if network else None
    ranges = _subnet_ranges(now, network) if network else {}
    strays = [each for each in ranges.values() if new and not each.subnet_of(new)]
    if not (network and new and strays):
        raise Refused(tr("The subnet is outside its VPC only for some inputs. Change its range by hand."))
    old = likely_network(strays)
    # While some subnets fit, it is more likely the others that were changed, and not the VPC.
    renumbering = _plan(now, ranges, {}, old, new, is_network_moved=len(strays) == len(ranges))
    if not any(before != after for before, after in renumbering.subnets.items()):
        raise Refused(tr("No subnet can be renumbered: its range is an expression, or the VPC has no room for it."))
    _renumber(transaction, now, network, renumbering, old)


def _follow_network(
    transaction: Transaction, before: Addresses, now: Addresses, network: Element, old: IPv4Network, new: IPv4Network
) -> None:
    ranges = _subnet_ranges(now, network)
    earlier = {key: found for key in ranges if (found := before.range_of(key))}
    computed = {earlier[key]: found for key, found in ranges.items() if earlier.get(key, found) != found}
    strays = [each for each in ranges.values() if not each.subnet_of(new)]
    if not strays and not computed:
        return
    if not all(each.subnet_of(old) for each in strays):  # they were left behind by an earlier change
        old = likely_network(strays)
    renumbering = _plan(now, ranges, computed, old, new, is_network_moved=True)
    if now.replacements(network.key, renumbering, old):
        moves = short_list([f"{a} → {b}" for a, b in renumbering.subnets.items() if a != b], 1)
        question = tr("Renumber the subnets of {name}? Their addresses, rules and routes follow.", name=network.name)
        options = {_YES: tr("Renumber: {moves}", moves=now.mask(moves)), _NO: tr("Change only the VPC's range")}
        if transaction.ask(Offer(question, options, declined=_NO)) == _NO:
            return
    _renumber(transaction, now, network, renumbering, old)


def _follow_subnet(
    transaction: Transaction, now: Addresses, subnet: Element, old: IPv4Network | None, new: IPv4Network
) -> None:
    renumbering = Renumbering({old: new} if old else {})
    transaction.replace_texts(now.gateway_in(subnet.key, new, renumbering))
    if old is None or old == new:
        return
    now = Addresses(transaction.model)
    if others := now.replacements(subnet.key, renumbering, old):
        question = tr("Renumber what uses the old range of {name}?", name=subnet.name)
        names = short_list(list(dict.fromkeys(map(now.model.label_of, others))), 2)
        options = {_YES: tr("Renumber: {moves}", moves=names), _NO: tr("Change only the range and the gateway")}
        if transaction.ask(Offer(question, options, declined=_NO)) == _NO:
            return
    _renumber(transaction, now, subnet, renumbering, old)


def _subnet_ranges(addresses: Addresses, network: Element) -> dict[str, IPv4Network]:
    """The range of each subnet, by key, apart from those in a secondary range."""
    secondary = addresses.secondary_ranges(network.key)
    ranges = {each.key: addresses.range_of(each.key) for each in users_of(addresses.model, network.key, "subnet")}
    return {key: each for key, each in ranges.items() if each and not any(map(each.subnet_of, secondary))}


def _plan(
    addresses: Addresses,
    ranges: dict[str, IPv4Network],
    computed: dict[IPv4Network, IPv4Network],
    old: IPv4Network,
    new: IPv4Network,
    is_network_moved: bool,
) -> Renumbering:
    """`computed` has the subnets whose expressions have moved them already."""
    fitting = [each for each in ranges.values() if each.subnet_of(new)]
    movable = [each for key, each in ranges.items() if not each.subnet_of(new) and addresses.is_literal(key)]
    moves = {each: each for each in ranges.values()} | computed | place_subnets(movable, old, new, fitting)
    return Renumbering(moves, (old, new) if is_network_moved else None)


def _renumber(
    transaction: Transaction, now: Addresses, owner: Element, renumbering: Renumbering, old: IPv4Network
) -> None:
    replacements: Replacements = now.replacements(owner.key, renumbering, old)
    transaction.replace_texts(replacements)
    after = Addresses(transaction.model)
    left = after.left_behind(now, owner.key, renumbering, old)
    if whole := after.range_of(owner.key):
        left += [
            f"{after.name_of(key)}.cidr"
            for key, each in _subnet_ranges(after, owner).items()
            if not each.subnet_of(whole)
        ]
    if replacements:
        transaction.notify(tr("Renumbered values: {count}.", count=len(replacements)))
    if left:
        message = tr("Still in the old range, to change by hand: {names}.")
        transaction.notify(message.format(names=short_list(list(dict.fromkeys(left)), _MAX_NAMED)))
