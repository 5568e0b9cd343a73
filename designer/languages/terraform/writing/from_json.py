"""Converts the JSON syntax to native source."""

from designer.languages.terraform import syntax
from designer.languages.terraform.config.grammar import PLAIN, Grammar, Role, nested_grammar
from designer.languages.terraform.syntax.json_values import decoded
from designer.languages.terraform.writing.lexer import END_INTERPOLATION, TEXT, lex
from designer.languages.terraform.writing.source import block_source, key_source, object_source, quoted, tuple_source
from designer.text.hcl.escaping import escape_quoted


def native_value(code: syntax.Code, role: Role) -> str:
    """The source of a JSON value in that role. A native one, as a block with overrides may have, stays as it is."""
    if not code.is_json:
        return code.text
    return _source(code.text, syntax.as_literal(code), role)


def native_block(block: syntax.Block, grammar: Grammar) -> str:
    """The source of a JSON block whose nested blocks have been told from its arguments."""
    arguments = {
        name: native_value(attribute.code, grammar.role_of(name)) for name, attribute in block.attributes.items()
    }
    blocks = [native_block(nested, nested_grammar(grammar, nested.type) or PLAIN) for nested in block.blocks]
    return block_source(" ".join([block.type, *map(quoted, block.labels)]), arguments, blocks)


def _source(text: str, node: syntax.Expression, role: Role) -> str:
    if isinstance(node, syntax.TupleConstructor):
        return tuple_source([_source(text, item, role) for item in node.items])
    if isinstance(node, syntax.ObjectConstructor):
        return object_source([(_key(text, key, role), _source(text, value, role)) for key, value in node.items])
    written = text[node.start : node.end]
    if not written.startswith('"'):
        return written
    if role == "expression":
        return _template(decoded(written))
    return quoted(decoded(written)) if role == "constant" else decoded(written)


def _key(text: str, key: syntax.Expression, role: Role) -> str:
    name, source = decoded(text[key.start : key.end]), _source(text, key, role)
    if source == quoted(name):
        return key_source(name)
    return source if source.startswith('"') or role != "expression" else f"({source})"


def _template(content: str) -> str:
    """A template in quotes, or the expression of one that is a single interpolation."""
    parts: list[str] = []
    position, depth, ends = 0, 0, []
    for token in lex(content, is_template=True):
        depth += token.nesting
        if depth == 0 and token.kind == TEXT:
            parts += content[position : token.start], escape_quoted(content[token.start : token.end])
            position = token.end
        elif depth == 0 and token.kind == END_INTERPOLATION:
            ends.append(token.end)
    if content.startswith("${") and ends == [len(content)]:
        source = content[2:-1].strip("~ \t\r\n")
        return f"(\n{source}\n)" if "\n" in source and source[0] not in "<[{(" else source
    return '"' + "".join(parts) + content[position:] + '"'
