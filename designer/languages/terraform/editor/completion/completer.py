"""Turns the suggestions for a cursor into edits of its line."""

import re
from collections.abc import Iterable, Sequence

from designer.gc_pause import gc_paused
from designer.languages.terraform.config.blocks import iterator_of, nested_blocks
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.grammar import PLAIN
from designer.languages.terraform.editor.completion import structure, values
from designer.languages.terraform.editor.completion.cursor import Cursor, Suggestion
from designer.languages.terraform.editor.completion.json_cursor import json_cursor
from designer.languages.terraform.editor.completion.native_cursor import expression_cursor, native_cursor
from designer.languages.terraform.editor.completion.scope import Scope, declaration_scope, file_scope
from designer.languages.terraform.syntax import Block
from designer.languages.terraform.values.types import PRIMITIVE_KINDS
from designer.model.editor import Completion, Completions
from designer.text import KeyPath

_REST_OF_WORD = re.compile(r"[\w-]*")
_REST_OF_STRING = re.compile(r'[\w./:-]*"|[\w-]*')
_REFERENCE_ROOTS = ("var", "local", "module", "data")


def complete_file(configuration: Configuration, file: str, lines: Sequence[str], line: int, column: int) -> Completions:
    find_cursor = json_cursor if file.endswith(".json") else native_cursor
    return _completions(find_cursor(file_scope(configuration, file), lines, line, column), lines[line], column)


def complete_value(configuration: Configuration, path: KeyPath, text: str, offset: int, is_code: bool) -> Completions:
    """The suggestions in a field of a form. Its text is an expression only if it is code, or starts as one."""
    scope, argument = _argument_at(configuration, path)
    before = text[:offset]
    if not is_code and before.startswith("="):
        before = before[1:]
    elif not is_code and not _is_expression(scope, argument, before):
        return Completions()
    start = text.rfind("\n", 0, offset) + 1
    return _completions(expression_cursor(scope, argument, before), text[start:].partition("\n")[0], offset - start)


def _is_expression(scope: Scope, name: str, text: str) -> bool:
    """Whether a line is one without `=`: its argument takes no text, or it starts as a reference or a list does."""
    argument = scope.argument(name)
    if scope.role(name) in ("keyword", "references") or (name in ("for_each", "condition") and argument is None):
        return True
    if text.startswith(("[", "{")):
        return argument is not None and argument.type.kind not in PRIMITIVE_KINDS
    root, dot, _ = text.partition(".")
    types = (each.block.labels[0] for each in scope.module.of_kind("resource"))
    return bool(dot) and (root in _REFERENCE_ROOTS or root in types)


def _argument_at(configuration: Configuration, path: KeyPath) -> tuple[Scope, str]:
    """The block and the name of the argument that a key path leads to, or into. The block need not exist yet."""
    item = configuration.item_at(path)
    if item is None:
        return Scope(configuration.root, PLAIN), ""
    scope, steps = declaration_scope(item.node, item.declaration), path[1:]
    block: Block | None = item.declaration.block
    while len(steps) > 2:
        name, number = str(steps[0]), steps[1]
        block = dict(nested_blocks(block)).get((name, number)) if block and isinstance(number, int) else None
        if block:
            scope = scope.enter(block.type, block.labels, block.attributes, iterator_of(block))
        elif scope.label_count(name) is not None:
            scope = scope.enter(name, (), ())
        else:
            break
        steps = steps[2:]
    return scope, str(steps[0]) if steps else ""


def _completions(cursor: Cursor | None, line: str, column: int) -> Completions:
    """Each suggestion replaces the whole word at the cursor, with its quotes."""
    if cursor is None:
        return Completions()
    match = (_REST_OF_STRING if cursor.is_quoted else _REST_OF_WORD).match(line, column)
    start, end = column - len(cursor.word) - cursor.is_quoted, match.end() if match else column
    typed, items = cursor.word.casefold(), {}
    with gc_paused():
        for label, text, tail in _suggestions(cursor, line[end:].lstrip()):
            if typed in label.casefold() and label not in items:
                items[label] = Completion(label, start, end, text + tail, len(text))
    return Completions(cursor.word, list(items.values()), separators="._")


def _suggestions(cursor: Cursor, rest: str) -> Iterable[Suggestion]:
    """`rest` is what follows the word in its line, which is not inserted again."""
    colon = ": " if cursor.is_json and not rest.startswith(":") else ""
    if cursor.place == "label":
        return (Suggestion(name, f'"{name}"{colon}') for name in structure.labels_of(cursor.scope, cursor.name))
    if cursor.place == "name":
        names = structure.names_in(cursor.scope, cursor.is_json)
        if cursor.is_json:
            return (Suggestion(name, f'"{name}"{colon}') for name in names)
        has_ending = rest.startswith(("=", "{", '"'))
        return (Suggestion(name, name if has_ending else name + _ending(cursor.scope, name)) for name in names)
    if cursor.place == "string":
        return values.strings(cursor)
    suggestions = values.expressions(cursor)
    if rest.startswith("("):
        return (Suggestion(each.label, each.text[:-1]) if each.tail == ")" else each for each in suggestions)
    return suggestions


def _ending(scope: Scope, name: str) -> str:
    """What follows the name of an argument or a block."""
    labels = scope.label_count(name)
    if labels is None:
        return " = "
    return ' "' if labels else " {"
