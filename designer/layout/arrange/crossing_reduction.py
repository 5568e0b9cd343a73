"""Crossing reduction: orders the nodes of each layer by the barycentre heuristic."""

from bisect import bisect_right, insort
from itertools import pairwise
from random import Random

from designer.layout.arrange.layering import Arc, Node

MAX_SWEEPS = 4


def reduce_crossings(layers: list[list[Node]], retries: int) -> None:
    """Reorders the layers in place. Starts from the author's order, and retries from seeded shuffles."""
    fewest = _sweep(layers)
    for seed in range(retries):
        if not fewest:
            break
        random = Random(seed)
        shuffled = [random.sample(layer, len(layer)) for layer in layers]
        crossings = _sweep(shuffled)
        if crossings < fewest:
            layers[:] = shuffled
            fewest = crossings


def _sweep(layers: list[list[Node]]) -> int:
    """Sorts the layers in alternating directions, keeps the best order, and returns its number of crossings."""
    for layer in layers:
        _set_positions(layer)
    best, fewest = layers[:], _count_crossings(layers)
    for sweep in range(MAX_SWEEPS):
        if not fewest:
            break
        before = layers[:]
        if sweep % 2 == 0:
            indexes, key = range(1, len(layers)), _left_barycentre
        else:
            indexes, key = range(len(layers) - 2, -1, -1), _right_barycentre
        for index in indexes:
            layers[index] = sorted(layers[index], key=key)
            _set_positions(layers[index])
        if layers != before:
            crossings = _count_crossings(layers)
            if crossings < fewest:
                best, fewest = layers[:], crossings
        elif sweep > 0:
            break
    layers[:] = best
    return fewest


def _set_positions(layer: list[Node]) -> None:
    for index, node in enumerate(layer):
        node.position = index / len(layer)
        node.scale = 1 / len(layer) / node.block.height


def _left_barycentre(node: Node) -> int:
    return _barycentre(node.left or node.right)


def _right_barycentre(node: Node) -> int:
    return _barycentre(node.right or node.left)


def _barycentre(arcs: list[Arc]) -> int:
    """The mean position of the other ends. A neighbour with few edges weighs more than one that all share."""
    total = weights = 0.0
    for arc in arcs:
        other = arc.other
        weight = 1 / (len(other.left) + len(other.right))
        total += weight * (other.position + arc.other_height * other.scale)
        weights += weight
    return round(total / weights * 1e9)  # rounded, so that nodes with the same neighbours keep their order


def _count_crossings(layers: list[list[Node]]) -> int:
    """The number of crossings among the edges that join adjacent layers."""
    count = 0
    for previous, layer in pairwise(layers):
        if len(layer) == 1:
            continue
        previous_layer = previous[0].layer
        earlier_ends: list[float] = []
        for node in layer:
            ends = [
                arc.other.position + arc.other_height * arc.other.scale
                for arc in node.left
                if arc.other.layer == previous_layer
            ]
            for end in ends:
                count += len(earlier_ends) - bisect_right(earlier_ends, end)
            for end in ends:
                insort(earlier_ends, end)
    return count
