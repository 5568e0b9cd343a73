"""Evaluates the conditions that a template sets for itself: validations, preconditions and assertions."""

from designer.i18n import tr
from designer.languages.terraform.config.blocks import nested_blocks
from designer.languages.terraform.evaluation.bodies import BodyEvaluator
from designer.languages.terraform.syntax import Block
from designer.languages.terraform.values import BOOL, STRING, unmarked
from designer.model.secrets import find_secrets, masked
from designer.text import KeyPath

_CONDITIONS = ("validation", "precondition", "postcondition", "assert")
_MAX_MESSAGE = 300


def failed_conditions(body: BodyEvaluator, block: Block, path: KeyPath) -> list[tuple[KeyPath, str]]:
    """The path and the message of each condition in a block or its `lifecycle` that is false."""
    failed = []
    for step, nested in nested_blocks(block):
        inner = (*path, *step)
        if nested.type == "lifecycle":
            failed += failed_conditions(body, nested, inner)
        elif nested.type in _CONDITIONS and "condition" in nested.attributes:
            holds = body.value(nested.attributes["condition"].code, (*inner, "condition"), BOOL)
            if unmarked(holds) is False:
                failed.append(((*inner, "condition"), _message(body, nested, inner)))
    return failed


def _message(body: BodyEvaluator, condition: Block, path: KeyPath) -> str:
    """The template's own message, unless that is made from a secret."""
    attribute = condition.attributes.get("error_message")
    text = body.value(attribute.code, (*path, "error_message"), STRING) if attribute else None
    if type(text) is not str:
        return tr("The condition is false.")
    return " ".join(masked(text, find_secrets(text)).split())[:_MAX_MESSAGE]
