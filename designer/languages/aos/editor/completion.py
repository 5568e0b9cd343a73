"""Turns the suggestions for a cursor into edits of its line."""

import json
import re
from collections.abc import Sequence

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.editor.context import context_of
from designer.languages.aos.editor.suggestions import suggestions
from designer.languages.aos.hints.typed_values import typed_value
from designer.model.editor import Completion, Completions
from designer.model.forms import Choice
from designer.text.yaml.emitter import can_be_plain

_LABEL = re.compile(r"^(\{?)(.*?)(: \}?|)$", re.DOTALL)  # `value`, `key: ` or `{function: }`
_PLAIN = re.compile(r"\w[\w. -]*\w")


def complete(blueprint: Blueprint, lines: Sequence[str], line: int, column: int) -> Completions:
    text = lines[line]
    context = context_of(text[:column], reversed(lines[:line]), lines[line + 1 :])
    if context is None:
        return Completions()
    start = column - len(context.prefix)
    is_json = blueprint.source.style.json
    items = []
    for each in suggestions(blueprint, context):
        if isinstance(each, Choice):
            items.append(_value_completion(each, text, start, column, is_json))
        else:
            items.append(_completion(each, text, start, column, is_json))
    return Completions(context.prefix, items)


def _value_completion(choice: Choice, line: str, word_start: int, column: int, is_json: bool) -> Completion:
    """Replaces the word at the cursor with any text, in the quotes that it needs."""
    word = _completion("word", line, word_start, column, is_json)
    if _PLAIN.fullmatch(choice.text) and can_be_plain(choice.text):
        text = word.text.replace("word", choice.text)
    else:
        text = json.dumps(choice.text, ensure_ascii=False)
    return Completion(choice.label, word.start, word.end, text, len(text))


def _completion(label: str, line: str, word_start: int, column: int, is_json: bool) -> Completion:
    """Replaces the whole word at the cursor. It keeps the word's quotes, and adds those that JSON needs."""
    brace, name, ending = _LABEL.findall(label)[0]
    start = word_start
    quote = ""
    rest_of_word = r"[\w.-]*"
    if line.endswith(("'", '"'), 0, word_start):
        start -= 1
        quote = line[start]
        rest_of_word += f"{quote}?"
    elif is_json and isinstance(typed_value(label), str):
        quote = '"'
    if ending == ": ":
        rest_of_word += "(?:: ?)?"
    match = re.compile(rest_of_word).match(line, column)
    text = f"{brace}{quote}{name}{quote}{ending}"
    cursor = len(text) - 1 if brace else len(text)
    return Completion(label, start, match.end() if match else column, text, cursor)
