"""Reads blocks in one way, whether they are native or JSON, static or `dynamic`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from designer.languages.terraform import syntax
from designer.languages.terraform.config.grammar import DYNAMIC, Grammar, Role, nested_grammar
from designer.languages.terraform.schema import Schema
from designer.languages.terraform.syntax import Attribute, Block, Code
from designer.text import ReadError

BlockStep = tuple[str, int]


def name_of(block: Block) -> str:
    """The type of the blocks that a nested block stands for."""
    return block.labels[0] if block.type == "dynamic" and block.labels else block.type


def nested_blocks(block: Block) -> Iterator[tuple[BlockStep, Block]]:
    """Each nested block with its steps in a key path: its name, and its number among those of that name."""
    counts: dict[str, int] = {}
    for nested in block.blocks:
        name = name_of(nested)
        counts[name] = counts.get(name, -1) + 1
        yield (name, counts[name]), nested


def blocks_of(block: Block, block_type: str) -> list[Block]:
    return [nested for nested in block.blocks if nested.type == block_type]


def iterator_of(dynamic: Block) -> str:
    """The name that a `dynamic` block binds."""
    attribute = dynamic.attributes.get("iterator")
    if attribute and isinstance(attribute.code.root, syntax.Traversal):
        return attribute.code.root.root
    return name_of(dynamic)


def constant_of(block: Block, name: str) -> object:
    """The value of an argument that is a plain literal, or None."""
    attribute = block.attributes.get(name)
    return attribute.code.root.value if attribute and isinstance(attribute.code.root, syntax.Literal) else None


def text_of(block: Block, name: str) -> str:
    """The text of an argument that is a plain string, or ''."""
    value = constant_of(block, name)
    return value if isinstance(value, str) else ""


def flag_of(block: Block, name: str) -> bool | None:
    """The value of an argument that is true or false, also in quotes, or None."""
    value = constant_of(block, name)
    return {"true": True, "false": False}.get(str(value).lower())


def inner_schema(schema: Schema | None, block: Block) -> Schema | None:
    """The schema of a nested block's arguments, or of those in a `dynamic` block's `content`."""
    argument = schema.arguments.get(name_of(block)) if schema else None
    return argument.block if argument else None


def normalized(block: Block, grammar: Grammar, schema: Schema | None) -> Block:
    """A block as if it were written in today's native syntax."""
    if block.is_json:
        return _from_json(block, grammar, schema)
    attribute = block.attributes.get("depends_on")
    if attribute and '"' in attribute.code.text:
        return replace(block, attributes=block.attributes | {"depends_on": _unquoted(attribute)})
    return block


def _from_json(block: Block, grammar: Grammar, schema: Schema | None) -> Block:
    labels = {name: nested.labels for name, nested in grammar.blocks.items()}
    if grammar.others == "expression" and block.type not in ("locals", "module"):
        labels["dynamic"] = DYNAMIC.labels
        if schema:
            labels |= {name: 0 for name, argument in schema.arguments.items() if argument.block}
    block = syntax.with_blocks(block, labels)
    attributes = {
        name: _in_role(attribute, grammar.attributes.get(name, grammar.others))
        for name, attribute in block.attributes.items()
    }
    blocks = []
    for nested in block.blocks:
        inner = schema if grammar is DYNAMIC else inner_schema(schema, nested)
        blocks.append(_from_json(nested, nested_grammar(grammar, nested.type) or Grammar(), inner))
    return replace(block, attributes=attributes, blocks=blocks)


def _in_role(attribute: Attribute, role: Role | None) -> Attribute:
    if role in ("expression", None):
        return attribute
    root = syntax.as_literal(attribute.code) if role == "constant" else syntax.as_bare(attribute.code)
    return replace(attribute, code=Code(attribute.code.text, root, is_json=True))


def _unquoted(attribute: Attribute) -> Attribute:
    """A list of references without the quotes that Terraform 0.11 needed, and that are still accepted."""
    root = attribute.code.root
    if not isinstance(root, syntax.TupleConstructor):
        return attribute
    items = list(root.items)
    for index, item in enumerate(items):
        if isinstance(item, syntax.Literal) and isinstance(item.value, str):
            with suppress(ReadError):
                items[index] = replace(syntax.parse_expression(item.value), start=item.start, end=item.end)
    return replace(attribute, code=Code(attribute.code.text, replace(root, items=tuple(items))))
