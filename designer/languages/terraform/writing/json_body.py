"""Edits a block in the JSON syntax."""

import json
from dataclasses import replace

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import normalized
from designer.languages.terraform.config.grammar import Grammar, Role
from designer.languages.terraform.schema import Schema
from designer.languages.terraform.syntax import Attribute, Block
from designer.languages.terraform.writing import json_items
from designer.languages.terraform.writing.body import Body, cannot_write, moved_by
from designer.languages.terraform.writing.json_items import members_of, value_at
from designer.languages.terraform.writing.style import Style, indent_at
from designer.languages.terraform.writing.to_json import json_value
from designer.text import Splice

_HEAD = '{"_":'


class JsonBody(Body):
    """The object that is a block's body. `indent` is that of the line on which it starts."""

    def __init__(
        self, text: str, indent: str, style: Style, block_type: str, grammar: Grammar, schema: Schema | None
    ) -> None:
        self.head, self._type, self._schema = f"{_HEAD}\n{indent}", block_type, schema
        super().__init__(self.head + text + "}", style, grammar)  # a file of its own

    @property
    def result(self) -> str:
        return self.text[len(self.head) : -1]

    def _parse(self) -> Block:
        entries = syntax.parse_file(".json", self.text, block_labels={"_": 0}).entries
        if len(entries) != 1 or not isinstance(block := entries[0].item, Block):
            raise cannot_write()
        return moved_by(normalized(replace(block, type=self._type), self.grammar, self._schema), entries[0].origin)

    def _replace_value(self, attribute: Attribute, source: str, role: Role) -> list[Splice]:
        is_on_own_line = self.text[: attribute.start].rstrip(" \t").endswith("\n")
        indent = indent_at(self.text, attribute.start) if is_on_own_line else None
        text = json_items.dumped(json_value(source, role), self.style, indent)
        return [Splice(attribute.value_start, attribute.end, text)]

    def _add_attribute(self, block: Block, name: str, source: str, role: Role) -> list[Splice]:
        return [json_items.insertion(self.text, self._object(block), [(name, json_value(source, role))], self.style)]

    def _add_block(self, parent: Block, name: str) -> list[Splice]:
        node = self._object(parent)
        for member in reversed(members_of(self.text, node)):
            if member.key == name:
                return json_items.another_block(self.text, member.value, [{}], self.style)
        return [json_items.insertion(self.text, node, [(name, {})], self.style)]

    def _remove(self, parent: Block, node: Attribute | Block) -> list[Splice]:
        return json_items.pruned(self.text, self._object(parent), {node.start})

    def _rename(self, node: Attribute | Block, name: str) -> Splice:
        if not self.text.startswith('"', node.start):  # one of an array of blocks
            raise cannot_write()
        return Splice(node.start, value_at(self.text, node.start).end, json.dumps(name, ensure_ascii=False))

    def _append(self, attribute: Attribute, source: str, role: Role) -> list[Splice]:
        node = value_at(self.text, attribute.value_start)
        return [json_items.insertion(self.text, node, [(None, json_value(source, role))], self.style)]

    def _remove_item(self, attribute: Attribute, index: int) -> list[Splice]:
        node = value_at(self.text, attribute.value_start)
        return json_items.removals(node, members_of(self.text, node), {index})

    def _object(self, block: Block) -> syntax.Expression:
        node = value_at(self.text, body_start(self.text, block.start))
        if not isinstance(node, syntax.ObjectConstructor):
            raise cannot_write()
        return node


def body_start(text: str, start: int) -> int:
    """Where the body of the block that starts at `start` does."""
    if text[start] != '"':
        return start
    start = text.index(":", value_at(text, start).end) + 1
    while text[start].isspace():
        start += 1
    return start
