"""Finds a cursor's place in native syntax that may not parse."""

import re
from collections.abc import Sequence
from dataclasses import replace

from designer.languages.terraform.config.grammar import TOP_LEVEL
from designer.languages.terraform.editor.completion.cursor import Cursor, word_before
from designer.languages.terraform.editor.completion.scanner import COMMENT, HEREDOC, QUOTE, Body, Scanner
from designer.languages.terraform.editor.completion.scope import Scope

# Reading starts at such a line, which is quick, and keeps a mistake in one block from affecting the next.
_TOP_LEVEL_HEADER = re.compile(rf'(?:{"|".join(TOP_LEVEL)})\b(?:[ \t]*+(?:"[^"]*+"|[\w-]++))*+[ \t]*+\{{')
_MAX_FOLLOWING = 2000  # lines
_LOOP_NAMES = re.compile(r"\bfor (\w[\w-]*)(?: , (\w[\w-]*))? in\b")
_BEFORE_OPERAND = {"in", "if", "=", "=>", "==", "!=", "<=", ">=", "${", *"([{,?:+-*/%<>!&|~"}


def native_cursor(file: Scope, lines: Sequence[str], line: int, column: int) -> Cursor | None:
    """The cursor in a file, or None where nothing can be suggested."""
    first = next((index for index in reversed(range(line)) if _TOP_LEVEL_HEADER.match(lines[index])), 0)
    scanner = Scanner()
    for text in lines[first:line]:
        scanner.read_line(text)
    if _TOP_LEVEL_HEADER.match(lines[line]):
        scanner = Scanner()
    cursor = _read_to_cursor(scanner, file, lines[line][:column])
    if cursor is None:
        return None
    bodies = list(scanner.bodies)
    _read_rest(scanner, cursor, lines[line][column:], lines[line + 1 : line + _MAX_FOLLOWING])
    return cursor._replace(scope=_scope_of(file, bodies))


def expression_cursor(scope: Scope, argument: str, before: str) -> Cursor | None:
    """The cursor at the end of some text, which starts an argument's value."""
    scanner = Scanner()
    scanner.words, scanner.value, scanner.opened = [argument], [], [""]  # so that a line break does not end it
    *earlier, last = before.split("\n")
    for text in earlier:
        scanner.read_line(text)
    return _read_to_cursor(scanner, scope, last)


def _read_to_cursor(scanner: Scanner, scope: Scope, before: str) -> Cursor | None:
    word = word_before(before)
    scanner.read(before.removesuffix(word))
    if scanner.innermost in ("#", COMMENT) or scanner.innermost.startswith(HEREDOC):
        return None
    is_quoted = scanner.innermost == QUOTE
    if is_quoted:
        word = before.rpartition(QUOTE)[2]
    if scanner.value is None:
        words = scanner.words[:-1] if is_quoted else scanner.words
        if len(words) == 1:
            return Cursor(scope, "label", word, words[0], is_quoted)
        return None if words or is_quoted else Cursor(scope, "name", word)
    name, tokens = scanner.words[0] if scanner.words else "", scanner.value
    is_operand = not set(scanner.opened[: -1 if is_quoted else None]) <= {"", "["}
    if is_quoted:
        is_plain = tokens[-1] == QUOTE and not is_operand
        return Cursor(scope, "string", word, name, is_quoted) if is_plain else None
    if not _expects_operand(scanner.innermost, tokens):
        return None
    names = tuple(each for pair in _LOOP_NAMES.findall(" ".join(tokens)) for each in pair if each)
    return Cursor(scope, "expression", word, name, is_operand=is_operand, is_first=not tokens, loop_names=names)


def _expects_operand(bracket: str, tokens: Sequence[str]) -> bool:
    """False after an operand, and where a new name is typed: an object's key, or a variable of a `for`."""
    if not tokens:
        return True
    if (bracket == "{" and tokens[-1] in ("{", ",")) or (tokens[-1] == "," and tokens[-3:-2] == ["for"]):
        return False
    return tokens[-1] in _BEFORE_OPERAND


def _read_rest(scanner: Scanner, cursor: Cursor, rest: str, following: Sequence[str]) -> None:
    """Reads on to the end of the top-level block, for the names that are set after the cursor."""
    if cursor.place == "name":  # the name that is being typed does not count
        scanner.words, rest = [""], re.sub(r"^[\w-]+", "", rest)
    is_in_block = len(scanner.bodies) > 1
    scanner.read(rest)
    if cursor.place != "name" and not any(each.startswith(HEREDOC) for each in scanner.opened):
        scanner.opened = [each for each in scanner.opened if each == "{"]  # the others may not be closed yet
    scanner.end_line()
    for text in following:
        if (is_in_block and len(scanner.bodies) == 1) or _TOP_LEVEL_HEADER.match(text):
            return
        scanner.read_line(text)


def _scope_of(file: Scope, bodies: Sequence[Body]) -> Scope:
    scope = replace(file, names=bodies[0].names)
    for body in bodies[1:]:
        block_type, *labels = body.header or [""]
        scope = scope.enter(block_type, labels, body.names, body.iterator)
    return scope
