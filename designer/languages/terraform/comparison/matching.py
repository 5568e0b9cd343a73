"""Finds the deployed instance, if any, that each instance of the new version stands for."""

from typing import NamedTuple

from designer.languages.terraform.comparison.addresses import Address, parsed, spelled, without_keys
from designer.languages.terraform.comparison.state_blocks import StateBlocks, containers_of
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance

_FIRST = "[0]"


class Matching(NamedTuple):
    """The managed instances of two evaluations, paired."""

    previous: dict[Instance, Instance]  # the old instance of each new one that has any
    deleted: list[Instance]
    moved: dict[str, str]  # the new address of each old one that moves


def match(old: Evaluation, new: Evaluation, blocks: StateBlocks) -> Matching:
    deployed = {each.address: each for each in managed_instances(old)}
    wanted = {each.address: each for each in managed_instances(new)}
    moved = _moves(deployed, wanted, blocks)
    previous, gone = {}, []
    for address, instance in deployed.items():
        if successor := wanted.pop(moved.get(address, address), None):
            previous[successor] = instance
        else:
            gone.append(instance)
    # Where the number of instances is known on one side only, the placeholder stands for all on the other.
    by_block: dict[str, list[Instance]] = {}
    for instance in wanted.values():
        by_block.setdefault(instance.key, []).append(instance)
    deleted = []
    for instance in gone:
        block = spelled(without_keys(parsed(moved.get(instance.address, instance.address))))
        successors = by_block.get(block, [])[: 1 if instance.is_certain else None]
        if successors and not (instance.is_certain and successors[0].is_certain):
            for successor in successors:
                previous.setdefault(successor, instance)
        else:
            deleted.append(instance)
    return Matching(previous, deleted, moved)


def managed_instances(evaluation: Evaluation) -> list[Instance]:
    """The instances that a plan lists, in file order."""
    items = evaluation.configuration.items
    return [each for key, item in items.items() if item.is_created for each in evaluation.instances_of.get(key, ())]


def _moves(deployed: dict[str, Instance], wanted: dict[str, Instance], blocks: StateBlocks) -> dict[str, str]:
    addresses = {address: parsed(address) for address in deployed if blocks.has_moves or address not in wanted}
    occupied = {
        each for address in addresses.values() if blocks.moved(address) == address for each in containers_of(address)
    }
    targets = {}
    for address, tokens in addresses.items():
        instance, moved_to = deployed[address], blocks.moved(tokens, occupied)
        if without_keys(moved_to) == without_keys(tokens):  # Terraform implies no move after a rename
            moved_to = _with_implied_move(moved_to, wanted, blocks)
        target = spelled(moved_to)
        if target != address and (target not in wanted or wanted[target].type.key == instance.type.key):
            targets[address] = target
    moved, taken = {}, deployed.keys() - targets.keys()
    for address, target in targets.items():
        if target not in taken:  # Terraform moves nothing onto what exists
            moved[address] = target
            taken.add(target)
    return moved


def _with_implied_move(address: Address, wanted: dict[str, Instance], blocks: StateBlocks) -> Address:
    """Adding `count` to a resource makes its one instance the first, and removing `count` does the reverse."""
    other = address[:-1] if address[-1] == _FIRST else (*address, _FIRST)
    successor = wanted.get(spelled(other))
    if successor is None or successor.type.key == "module" or blocks.moves_instances_of(address):
        return address
    return other
