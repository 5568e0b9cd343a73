"""Terraform equivalents of the AOS functions `select` and `replace`."""

from designer.i18n import tr
from designer.languages.aos.blueprint.functions import PLACEHOLDER
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import (
    Call,
    Conditional,
    Expression,
    For,
    Index,
    Symbol,
    Untranslatable,
    Value,
    common_kind,
    kind_of,
)
from designer.languages.aos.to_terraform.secrets import RedactedText
from designer.model.values import convert_scalar

_TOKEN_PATTERN = r"\$\{[^${}]*\}|[^$]+|\$"  # a placeholder, or the text between placeholders


def select_item(index: Value, items: Value) -> Value:
    """The item of `items` at `index`. Raises Untranslatable."""
    if not isinstance(index, Expression):
        index = convert_scalar(index, "integer")
        if index is None or index < 0 or (isinstance(items, list) and index >= len(items)):
            raise Untranslatable(tr("The list has no item at this index."))
        if isinstance(items, list):
            return items[index]
    return Index((items, index), common_kind(_possible_items(items)))


def _possible_items(items: Value) -> list[Value]:
    """Values with the kinds that an item of `items` may have."""
    if isinstance(items, Conditional):
        return [item for branch in items.branches for item in _possible_items(branch)]
    if isinstance(items, list):
        return items
    if isinstance(items, Index):  # one list out of a list of lists
        return [item for inner in _possible_items(items.operands[0]) for item in _possible_items(inner)]
    return [Index((items, 0), "string" if kind_of(items) == "list" else "any")]


def replace_placeholders(text: Value, variables: Value) -> Value:
    """`text` with each `${name}` replaced from `variables`. Other placeholders stay. Raises Untranslatable."""
    if not isinstance(variables, dict):
        raise Untranslatable(tr("Terraform requires the variables of replace to be a literal map."))
    if isinstance(text, RedactedText):
        return op.concatenate(
            _replace_in_literal(part, variables) if isinstance(part, str) else part for part in text.operands
        )
    text = op.as_string(text)
    if isinstance(text, str):
        return _replace_in_literal(text, variables)
    return _replace_in_expression(text, variables)


def _replace_in_literal(text: str, variables: dict[str, Value]) -> Value:
    parts: list[Value] = PLACEHOLDER.split(text)
    parts[1::2] = [variables.get(name, f"${{{name}}}") for name in parts[1::2]]
    return op.concatenate(parts)


def _replace_in_expression(text: Expression, variables: dict[str, Value]) -> Value:
    strings = {f"${{{name}}}": op.as_string(value) for name, value in variables.items()}
    replacements = {placeholder: value for placeholder, value in strings.items() if PLACEHOLDER.fullmatch(placeholder)}
    if not replacements:
        return text
    if len(replacements) == 1:
        return Call("replace", (text, *replacements.popitem()), "string")
    # Use one pass, because chained replace calls would also fill placeholders inside the replacements.
    token = Symbol("piece", "string")
    tokens = Call("regexall", (_TOKEN_PATTERN, text), "list")
    replaced = Call("lookup", (replacements, token, token), "string")
    return Call("join", ("", For((token, tokens, replaced))), "string")
