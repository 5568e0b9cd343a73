"""A syntax tree node whose children are parsed on first use."""

from functools import cached_property
from typing import Any, cast

from designer.text.yaml.builder import build
from designer.text.yaml.tree import Collection, Key, Node, NodeStyle

# Text with these characters is left to the builder: the YAML parser rejects them, or takes them for a line break or a
# BOM, or they are the placeholders in `parser`. For use in a regex character class.
SPECIAL_CHARACTERS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0-\ufdd2\ufeff\ufffe\uffff"
MAX_LAZY_DEPTH = 40  # for block and for flow style each; even both together stay well below limits.MAX_DEPTH


class LazyCollection(Collection):
    """A map or list whose data came from a faster parser that records no positions.

    Positions take most of the time and memory of a parse, and are needed only for the few entries that are edited or
    reported. `text[parse_from:]` must be valid, with no aliases, merge keys or repeated keys.
    """

    def __init__(self, start: int, end: int, data: Any, style: NodeStyle, text: str, parse_from: int) -> None:
        Node.__init__(self, start, end, data, style)
        self.shifts = None
        self._text = text
        self._parse_from = parse_from

    @cached_property
    def children(self) -> list[Node]:  # type: ignore[override]
        return self._parsed.children

    @cached_property
    def keys(self) -> list[Key]:  # type: ignore[override]
        return self._parsed.keys

    @cached_property
    def _parsed(self) -> Collection:
        root = cast(Collection, build(self._text, start=self._parse_from).root)
        _share_data(root, self.data)
        return root


def _share_data(node: Node, data: Any) -> None:
    """Make the tree hold the objects that callers already have, because edits compare data by identity."""
    node.data = data
    if isinstance(node, Collection):
        for child, value in zip(node.children, data.values() if isinstance(data, dict) else data, strict=True):
            _share_data(child, value)
