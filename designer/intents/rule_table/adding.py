"""Adds a row. It asks for the traffic and its source first, so no rule opens anything by default."""

from designer.i18n import tr
from designer.intents import ports
from designer.intents.admitting import Peer, add_rule
from designer.intents.recipes import create_part, part_type
from designer.intents.rule_table.cells import row_in, set_cell, set_peer
from designer.intents.rule_table.peers import Peers
from designer.intents.rule_table.rows import USUAL_PORTS
from designer.model.assignments import Reference
from designer.model.errors import Question
from designer.model.graph import Element
from designer.model.protocols import Transaction
from designer.rules.remedies import ports_text


def add_row(transaction: Transaction, key: str) -> None:
    """Adds an inbound rule to a group."""
    elements = transaction.model.graph.elements
    group, traffic = elements[key], _ask_for_traffic(transaction, elements[key])
    peer = Peer(traffic.range, traffic.range) if traffic.range else _ask_for_peer(transaction, traffic)
    other = peer.group or peer.subnet
    if not group.multiplicity and not peer.subnet and not (other and elements[other.key].multiplicity):
        add_rule(transaction, Reference(key), peer, traffic, is_inbound=True)
        return
    # These need an instance or a range to be worked out, as the cells do.
    name = f"{group.name} {traffic.word} from {peer.label}"
    fields = {"group": Reference(key)}
    rule = create_part(transaction, part_type(transaction.model, "rule"), name, fields, near=key, for_each=True)
    set_cell(transaction, rule, "protocol", traffic.protocol)
    if traffic.ports:
        set_cell(transaction, rule, "ports", ports_text(traffic.ports))
    set_peer(transaction, row_in(transaction, rule), peer)


def _ask_for_traffic(transaction: Transaction, group: Element) -> ports.Traffic:
    def title_of(text: str) -> str:
        traffic = ports.parse(text)
        return f"{traffic.title} {traffic.range}".strip() if traffic else ""

    options = {text: title_of(text) for text in (*USUAL_PORTS, "ping")}
    question = Question(tr("Which traffic should {group} admit?", group=group.name), options, title_of)
    traffic = ports.parse(transaction.ask(question))
    assert traffic
    return traffic


def _ask_for_peer(transaction: Transaction, traffic: ports.Traffic) -> Peer:
    peers = Peers(transaction.model)

    def title_of(text: str) -> str:
        peer = peers.parse(text)
        return peer.range if peer else ""

    options = {text: text for text in peers.choices()}
    peer = peers.parse(transaction.ask(Question(tr("{traffic} from where?", traffic=traffic.title), options, title_of)))
    assert peer
    return peer
