"""Writes an HCL expression on one line."""

import re
from collections import defaultdict

from designer.languages.aos.evaluation.input_kinds import Kind
from designer.languages.aos.to_terraform.hcl.tree import (
    Attribute,
    Call,
    Conditional,
    For,
    Index,
    Instances,
    Operation,
    Operator,
    Symbol,
    Template,
    Value,
    is_quoted_number,
    kind_of,
)
from designer.text import KeyPath, as_list, to_text
from designer.text.hcl.escaping import escape_quoted, escape_template

_BARE_KEY = re.compile(r"(?!(?:for|null|true|false)\Z)[A-Za-z_][A-Za-z0-9_]*")
_ATTRIBUTE_FORMATS = {
    Instances.SINGLE: "{}.{}",
    Instances.OPTIONAL: "one({}[*].{})",
    Instances.ALL: "{}[*].{}",
    Instances.FIRST: "{}[0].{}",
    Instances.CURRENT: "{}[count.index].{}",
}
_PRECEDENCE: dict[Operator, int] = {
    "||": 1,
    "&&": 2,
    "==": 3,
    "!=": 3,
    "<": 4,
    "<=": 4,
    ">": 4,
    ">=": 4,
    "+": 5,
    "%": 6,
    "!": 7,
}
_INDEX_PRECEDENCE = 8
_CONVERTIBLE_KINDS: tuple[set[Kind], ...] = ({"string", "number"}, {"string", "bool"})


def write_expression(value: Value, precedence: int = 0) -> str:
    """`value` as HCL, in parentheses if its own precedence is below `precedence`."""
    match value:
        case None:
            return "null"
        case bool():
            return "true" if value else "false"
        case int() | float():
            return f'"{to_text(value)}"' if is_quoted_number(value) else to_text(value)
        case str():
            return f'"{write_template((value,), quoted=True)}"'
        case Template(parts):
            return f'"{write_template(parts, quoted=True)}"'
        case list():
            return f"[{', '.join(map(write_expression, value))}]"
        case dict():
            entries = ", ".join(f"{write_key(key)} = {write_expression(item)}" for key, item in value.items())
            return f"{{ {entries} }}" if entries else "{}"
        case Symbol(name):
            return name
        case Attribute(address, name, instances):
            text = _ATTRIBUTE_FORMATS[instances].format(address, name)
            return f"({text})" if instances is Instances.ALL and precedence == _INDEX_PRECEDENCE else text
        case Call(function, operands):
            return f"{function}({', '.join(map(write_expression, operands))})"
        case Index((collection, key)):
            step = f".{key}" if isinstance(key, str) and _BARE_KEY.fullmatch(key) else f"[{write_expression(key)}]"
            return write_expression(collection, _INDEX_PRECEDENCE) + step
        case Operation(operator, operands):
            texts = [write_expression(operand, _PRECEDENCE[operator] + 1) for operand in operands]
            text = f" {operator} ".join(texts) if len(texts) > 1 else operator + texts[0]
            return f"({text})" if _PRECEDENCE[operator] < precedence else text
        case For((item, items, result)):
            return f"[for {write_expression(item)} in {write_expression(items)} : {write_expression(result)}]"
        case Conditional((condition, if_true, if_false)) if _has_inconsistent_types(value):
            encoded = Conditional((condition, _json(if_true), _json(if_false)))
            return f"jsondecode({write_expression(encoded)})"
        case Conditional(operands):
            text = "{} ? {} : {}".format(*(write_expression(operand, 1) for operand in operands))
            return f"({text})" if precedence else text
    raise TypeError(value)


def write_key(key: Value) -> str:
    """The key of an object entry."""
    if isinstance(key, str):
        return key if _BARE_KEY.fullmatch(key) else write_expression(key)
    return f"({write_expression(key)})"


def write_template(parts: tuple[Value, ...], quoted: bool) -> str:
    """The content of a quoted string or of a heredoc."""
    texts = []
    for index, part in enumerate(parts):
        if isinstance(part, str):
            literal = escape_quoted(part) if quoted else part
            texts.append(escape_template(literal, before_expression=index + 1 < len(parts)))
        else:
            texts.append(f"${{{write_expression(part)}}}")
    return "".join(texts)


def _json(value: Value) -> Call:
    return Call("jsonencode", (value,), "string")


def _has_inconsistent_types(value: Conditional) -> bool:
    """Whether Terraform cannot convert the branches to one type, as with a number and a bool."""
    kinds_at: dict[KeyPath, set[Kind]] = defaultdict(set)
    stack: list[tuple[KeyPath, Value]] = [((), value)]
    while stack:
        path, node = stack.pop()
        if isinstance(node, Conditional):
            stack += [(path, branch) for branch in node.branches]
        elif isinstance(node, dict):
            kinds_at[path].add("any")  # a map converts to no other kind
            stack += [((*path, key), item) for key, item in node.items()]
        elif is_quoted_number(node):
            kinds_at[path].add("string")
        elif kind_of(node) != "any":
            kinds_at[path].add(kind_of(node))
            stack += [((*path, 0), item) for item in as_list(node)]
    return any("mixed" in kinds or (len(kinds) > 1 and kinds not in _CONVERTIBLE_KINDS) for kinds in kinds_at.values())
