"""Orders the nodes of each layer so that few lines cross."""

from bisect import bisect_right, insort
from itertools import pairwise
from random import Random

from designer.layout.arrange.layers import Node, Tie

SWEEPS = 4


def untangle(layers: list[list[Node]], retries: int) -> None:
    """Starts from the given order, which is the author's, and while lines still cross, from seeded shuffles."""
    fewest = _sweep(layers)
    for seed in range(retries):
        if not fewest:
            break
        chance = Random(seed)
        shuffled = [chance.sample(layer, len(layer)) for layer in layers]
        if (crossings := _sweep(shuffled)) < fewest:
            layers[:], fewest = shuffled, crossings


def _sweep(layers: list[list[Node]]) -> int:
    """Sorts each layer by where its neighbours are, to and fro. Keeps the best order, and counts its crossings."""
    for layer in layers:
        _number(layer)
    best, fewest = layers[:], _crossings(layers)
    for sweep in range(SWEEPS):
        if not fewest:
            break
        rightwards, before = sweep % 2 == 0, layers[:]
        for index in range(1, len(layers)) if rightwards else range(len(layers) - 2, -1, -1):
            layers[index] = sorted(layers[index], key=_leftward_pull if rightwards else _rightward_pull)
            _number(layers[index])
        if layers == before:
            if sweep:
                break
        elif (crossings := _crossings(layers)) < fewest:
            best, fewest = layers[:], crossings
    layers[:] = best
    return fewest


def _number(layer: list[Node]) -> None:
    for index, node in enumerate(layer):
        node.position, node.scale = index / len(layer), 1 / len(layer) / node.block.height


def _leftward_pull(node: Node) -> int:
    return _pull(node.left or node.right)


def _rightward_pull(node: Node) -> int:
    return _pull(node.right or node.left)


def _pull(ties: list[Tie]) -> int:
    """The mean position of the other ends. A neighbour with few lines counts for more than one that all share."""
    total = weights = 0.0
    for other, _, height in ties:
        weight = 1 / (len(other.left) + len(other.right))
        total += weight * (other.position + height * other.scale)
        weights += weight
    return round(total / weights * 1e9)  # rounded, so that twins stay in order


def _crossings(layers: list[list[Node]]) -> int:
    count = 0
    for previous, layer in pairwise(layers):
        if len(layer) > 1:
            ends: list[float] = []
            for node in layer:
                own = [
                    other.position + height * other.scale
                    for other, _, height in node.left
                    if other.layer == previous[0].layer
                ]
                for end in own:
                    count += len(ends) - bisect_right(ends, end)
                for end in own:
                    insort(ends, end)
    return count
