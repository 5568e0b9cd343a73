"""Chunks: the entries of a map, each parsed by itself, and how they are joined into one syntax tree."""

from typing import NamedTuple

from designer.text.values import KeyPath
from designer.text.yaml.builder import Tree
from designer.text.yaml.tree import Collection, Key, Node, NodeStyle

Span = tuple[int, int]

LARGE_CHUNK = 1500  # characters; the value of a larger entry is split into chunks too
MAX_SPLIT_DEPTH = 3  # deep enough for the entries of metadata.Designer


class NotSplittable(Exception):
    """The text cannot be parsed in chunks."""


class Chunk(NamedTuple):
    """One entry of a map. Its offsets are relative to its own start, so it stays valid when the text before it changes.

    The fields from `node` to `repeated_keys` are the `Tree` of its value.
    """

    key: Key
    node: Node
    value_count: int
    has_aliases: bool
    repeated_keys: tuple[KeyPath, ...]
    nested: "ChunkedMap | None" = None  # the value's own chunks, if it is split too


class ChunkedMap(NamedTuple):
    """The text of a map, its chunks, and where each starts in that text."""

    text: str
    starts: list[int]
    chunks: list[Chunk]
    column: int | None = None  # of the keys in block style; None for JSON


class ParseResult(NamedTuple):
    """A syntax tree, the chunks that the next parse can reuse, and the spans that had to be parsed."""

    tree: Tree
    chunked: ChunkedMap | None
    parsed_spans: list[Span]


def join_chunks(chunked: ChunkedMap, offset: int, style: NodeStyle) -> Tree:
    """The syntax tree of a map whose text starts at `offset`. It spans from the first key to the last value."""
    keys, nodes, value_counts, has_aliases, repeated_keys, _ = zip(*chunked.chunks, strict=True)
    data = {key[0]: node.data for key, node in zip(keys, nodes, strict=True)}
    root = Collection(offset + keys[0][1], data, style)
    root.keys = list(keys)
    root.children = list(nodes)
    root.shifts = [start + offset for start in chunked.starts]
    root.end = root.shifts[-1] + nodes[-1].end
    has_repeats = len(data) < len(keys) or any(repeated_keys)
    return Tree(root, sum(value_counts) + 1, any(has_aliases), _repeated_keys(chunked.chunks) if has_repeats else ())


def _repeated_keys(chunks: list[Chunk]) -> tuple[KeyPath, ...]:
    repeated: list[KeyPath] = []
    seen: set[str] = set()
    for chunk in chunks:
        name = chunk.key[0]
        repeated += [(name, *path) for path in chunk.repeated_keys]
        if name in seen:
            repeated.append((name,))
        seen.add(name)
    return tuple(repeated)
