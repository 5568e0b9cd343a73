"""Trees and files in forms that tests can compare."""

import re
from dataclasses import fields
from unittest import mock

from designer.languages.terraform import syntax
from designer.languages.terraform.syntax import expression_parser, native
from designer.text import ReadError

LABELS = {"resource": 2, "data": 2, "variable": 1, "output": 1, "module": 1, "provider": 1, "locals": 0, "terraform": 0}
NESTED = {"disk": 0, "dynamic": 1, "content": 0}


def parse(text, name="main.tf", previous=None):
    return syntax.parse_file(name, text, previous, LABELS)


def shape(node):
    """A tree as short text, without its offsets."""
    match node:
        case syntax.Literal():
            return repr(node.value)
        case syntax.Traversal():
            return "/".join(map(str, (node.root, *node.steps)))
        case syntax.Invalid():
            return "Invalid"
        case syntax.Expression():
            parts = [shape(getattr(node, field.name)) for field in fields(node)[2:]]
            return f"{type(node).__name__}({' '.join(filter(None, parts))})"
        case tuple():
            return " ".join(map(shape, node))
    return str(node or "")


def sources(root, text):
    """The text of each node."""
    return [text[node.start : node.end] for node in syntax.all_nodes(root)]


def outcome(text, name="main.tf", previous=None):
    """All that a parse gives: its entries with their offsets, or its error."""
    try:
        return repr(parse(text, name, previous).entries)
    except ReadError as error:
        return error.cause, error.offset


def general_outcome(text):
    """The outcome without the fast path."""
    never = re.compile("(?!)")
    with (
        mock.patch.object(native, "_COMMON_LINE", never),
        mock.patch.multiple(expression_parser, _DOTTED_NAMES=never, _KEY_END=never),
    ):
        return outcome(text)


def check_offsets(file):
    """Assert that each item lies where its offsets say, and each node within its parent."""
    for origin, item in file.entries:
        assert item.start == 0
        _check_item(item, file.text, origin)


def _check_item(item, text, origin):
    if isinstance(item, syntax.Block):
        block = syntax.with_blocks(item, NESTED)
        assert block.start < block.header_end <= block.end
        assert block.is_json or (
            text.startswith(block.type, origin + block.start) and text[origin + block.end - 1] == "}"
        )
        for child in (*block.attributes.values(), *block.duplicates, *block.blocks):
            assert block.start < child.start < child.end <= block.end
            _check_item(child, text, origin)
        return
    code = item.code
    assert text.startswith(code.text, origin + item.value_start)
    assert text.startswith('"' if code.is_json else item.name, origin + item.start)
    for root in {code.root, syntax.as_literal(code), syntax.as_bare(code)}:
        assert 0 <= root.start <= root.end <= len(code.text)
        for node in syntax.all_nodes(root):
            assert all(node.start <= child.start <= child.end <= node.end for child in syntax.children_of(node))
        for traversal in syntax.free_traversals(root):
            assert code.text.startswith((traversal.root[0], "\\u"), traversal.start)


def check_tokens(text, is_json):
    """Assert that the tokens are in order, and within the text."""
    position = 0
    for start, end, _ in syntax.tokens(text, is_json):
        assert position <= start < end <= len(text)
        position = end
