"""The structure of a JSON file. Only the number of labels that a name takes tells a block from an attribute."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import attrgetter

from designer.i18n import tr
from designer.languages.terraform.syntax.expressions import Expression
from designer.languages.terraform.syntax.json_values import (
    SPACE,
    JsonParser,
    decoded,
)
from designer.languages.terraform.syntax.structure import Attribute, Block, Code, Entry
from designer.text import ReadError
from designer.text.lines import skip

_COMMENT_KEY = "//"


def json_entries(text: str, start: int, block_labels: Mapping[str, int]) -> list[Entry]:
    """Parse the top-level entries of a file."""
    parser = _BlockParser(text, skip(SPACE, text, start))
    entries = []
    for name, key in parser.properties():
        if name in block_labels:
            entries += parser.blocks(name, block_labels[name], (), key)
        else:
            attribute = parser.attribute(name, key.start, key.start)
            if name != _COMMENT_KEY:
                entries.append(Entry(key.start, attribute))
    parser.position = skip(SPACE, text, parser.position)
    if parser.position < len(text):
        raise parser.error(tr("There is more text after the end of the value."))
    return entries


def with_blocks(block: Block, block_labels: Mapping[str, int]) -> Block:
    """The block, with the JSON properties that `block_labels` names as nested blocks.

    A property of the wrong shape stays an attribute. What is left in `duplicates` is set twice.
    """
    if not block.is_json or block.attributes.keys().isdisjoint(block_labels):
        return block
    result = replace(block, attributes={}, blocks=[*block.blocks], duplicates=())
    attributes = []
    for attribute in sorted([*block.attributes.values(), *block.duplicates], key=attrgetter("start")):
        nested = _as_blocks(attribute, block_labels[attribute.name]) if attribute.name in block_labels else None
        if nested is None:
            attributes.append(attribute)
        else:
            result.blocks += nested
    _set_attributes(result, attributes)
    return result


def as_literal(code: Code) -> Expression:
    """The tree of `code`, with JSON strings taken literally."""
    return JsonParser(code.text, strings="literal").value(0) if code.is_json else code.root


def as_bare(code: Code) -> Expression:
    """The tree of `code`, with JSON strings parsed as native expressions."""
    return JsonParser(code.text, strings="expression").value(0) if code.is_json else code.root


def _as_blocks(attribute: Attribute, label_count: int) -> list[Block] | None:
    """The blocks that a property's value spells, or None if it has the wrong shape."""
    parser = _BlockParser(attribute.code.text, origin=-attribute.value_start)
    start = attribute.start - attribute.value_start
    key = range(start, start + len(attribute.name) + 2)
    try:
        return [item for _, item in parser.blocks(attribute.name, label_count, (), key) if isinstance(item, Block)]
    except ReadError:
        return None


def _set_attributes(block: Block, attributes: list[Attribute]) -> None:
    block.duplicates = tuple(each for each in attributes if block.attributes.setdefault(each.name, each) is not each)


class _BlockParser(JsonParser):
    """Parses blocks. Their offsets count from `origin`, or each from its own start if that is None."""

    def __init__(self, text: str, position: int = 0, origin: int | None = None) -> None:
        super().__init__(text, position)
        self._origin = origin
        self._codes: dict[str, Code] = {}

    def properties(self) -> Iterator[tuple[str, range]]:
        """The name and place of each key of an object, or of an array of objects."""
        for _ in self.items("]") if self.is_at("[") else [self.position]:
            if not self.is_at("{"):
                raise self.error(tr("An object in braces is expected here."))
            for source, start in self.keys():
                yield decoded(source), range(start, start + len(source))

    def blocks(self, kind: str, label_count: int, labels: tuple[str, ...], key: range) -> list[Entry]:
        """Parse the value of `key`, which is the blocks' type or the last of the `labels` that are known."""
        start = self.position
        entries = []
        if len(labels) < label_count:
            is_empty = True
            for label, label_key in self.properties():
                entries += self.blocks(kind, label_count, (*labels, label), label_key)
                is_empty = False
            if is_empty:
                cause = tr("This object needs a key, which names the {type} block. Add one, or remove it.", type=kind)
                raise ReadError(cause, self.text, start)
        elif self.is_at("["):
            entries = [self._block(kind, labels, range(brace, brace + 1)) for brace in self.items("]")]
        elif not self._take_null():
            entries = [self._block(kind, labels, key)]
        return entries

    def attribute(self, name: str, start: int, origin: int) -> Attribute:
        """Parse the value of the key at `start`."""
        value_start = self.position
        root = self.value(value_start)
        source = self.text[value_start : self.position]
        code = self._codes.get(source) or self._codes.setdefault(source, Code(source, root, True))
        return Attribute(name, start - origin, value_start - origin, code)

    def _block(self, kind: str, labels: tuple[str, ...], header: range) -> Entry:
        origin = header.start if self._origin is None else self._origin
        properties = () if self._take_null() else self.properties()
        attributes = [self.attribute(name, key.start, origin) for name, key in properties]
        block = Block(kind, labels, header.start - origin, header.stop - origin, self.position - origin, {}, [], True)
        _set_attributes(block, [each for each in attributes if each.name != _COMMENT_KEY])
        return Entry(origin, block)

    def _take_null(self) -> bool:
        if not self.is_at("null"):
            return False
        self.position += len("null")
        return True
