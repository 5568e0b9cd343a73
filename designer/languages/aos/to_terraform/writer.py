"""Writes the tree as text, laid out as `tofu fmt` would."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import regex

from designer.languages.aos.to_terraform.hcl import (
    MIXED,
    Amount,
    Attribute,
    Block,
    Call,
    Choice,
    For,
    Index,
    Operation,
    Symbol,
    Template,
    Value,
    is_written_as_text,
    kind_of,
)
from designer.languages.aos.to_terraform.operations import choice
from designer.text import KeyPath, as_list, to_text

_WIDTH = 100
_JOINER = "\u200d"  # holds an emoji together
_STEP = "  "
_BARE_KEY = re.compile(r"(?!(?:for|null|true|false)\Z)[A-Za-z_][A-Za-z0-9_]*")
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", '"': r"\"", "\\": r"\\"}
_READS_AS_SYNTAX = re.compile(r"(?<![$%])([$%]++)(\{|\Z)")
_FORMS = {
    Amount.ONE: "{}.{}",
    Amount.OPTIONAL: "one({}[*].{})",
    Amount.SEVERAL: "{}[*].{}",
    Amount.FIRST: "{}[0].{}",
    Amount.CURRENT: "{}[count.index].{}",
}
_BINDING = {"||": 1, "&&": 2, "==": 3, "!=": 3, "<": 4, "<=": 4, ">": 4, ">=": 4, "+": 5, "%": 6, "!": 7}
_TIGHTEST = 8
_CONVERTIBLE = ({"string", "number"}, {"string", "bool"})


def comment(text: str, bullet: str = "") -> str:
    text = "".join(character if character.isprintable() or character == _JOINER else " " for character in text)
    lines = textwrap.wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return "".join(f"# {' ' * len(bullet) if index else bullet}{line}\n" for index, line in enumerate(lines))


def written(block: Block, indent: str = "") -> str:
    if block.guard is not True:
        content = Block("content", (), block.arguments, block.blocks)
        block = Block("dynamic", (block.type,), {"for_each": choice(block.guard, [1], [])}, [content])
    head = " ".join([block.type, *(f'"{label}"' for label in block.labels)])
    body = "\n".join(filter(None, _paragraphs(block, indent + _STEP)))
    return comment(block.comment) + (f"{indent}{head} {{\n{body}{indent}}}\n" if body else f"{indent}{head} {{}}\n")


def _paragraphs(block: Block, indent: str) -> Iterator[str]:
    """`count` comes first and `depends_on` last. A value of several lines stands apart."""
    entries = {name: _spread(value, indent, may_heredoc=True) for name, value in block.arguments.items()}
    first, last = ([(name, entries.pop(name))] if name in entries else [] for name in ("count", "depends_on"))
    yield _aligned(first, indent)
    yield _aligned([entry for entry in entries.items() if "\n" not in entry[1]], indent)
    yield from (_aligned([entry], indent) for entry in entries.items() if "\n" in entry[1])
    yield from (written(inner, indent) for inner in block.blocks)
    yield _aligned(last, indent)


def _aligned(entries: Sequence[tuple[str, str]], indent: str) -> str:
    lines = []
    for is_long, run in groupby(entries, lambda entry: "\n" in entry[1]):
        sized = [(key, text, len(regex.findall(r"\X", key))) for key, text in run]
        widest = 0 if is_long else max(size for *_, size in sized)
        lines += [f"{indent}{key}{' ' * (widest - size)} = {text}\n" for key, text, size in sized]
    return "".join(lines)


def _spread(value: Value, indent: str, may_heredoc: bool = False) -> str:
    """On several lines where that reads better."""
    inner = indent + _STEP
    if isinstance(value, dict) and value:
        entries = [(_key(key), _spread(item, inner)) for key, item in value.items()]
        return f"{{\n{_aligned(entries, inner)}{indent}}}"
    if may_heredoc and (heredoc := _heredoc(value, indent)):
        return heredoc
    if isinstance(value, Call) and len(value.operands) == 1:
        operand = _spread(value.operands[0], indent, may_heredoc and not isinstance(value.operands[0], Call))
        return f"{value.function}({operand}\n{indent})" if operand.startswith("<<") else f"{value.function}({operand})"
    line = inline(value)
    if isinstance(value, list) and len(value) > 1 and len(line) > _WIDTH - 30:
        return "[\n" + "".join(f"{inner}{_spread(item, inner)},\n" for item in value) + f"{indent}]"
    return line


def _heredoc(value: Value, indent: str) -> str:
    """'' unless a heredoc gives back exactly this text: it ends every line, and drops the common indentation."""
    parts = value.operands if isinstance(value, Template) else (value,) if isinstance(value, str) else ()
    text = "".join(part if isinstance(part, str) else "_" for part in parts)
    if not text.endswith("\n") or text[0].isspace() or not re.sub("[\n\t]", "", text).isprintable():
        return ""
    if regex.search(r"(?m)^\p{Grapheme_Extend}|^\p{Mc}|^\p{Emoji_Modifier}", text):  # would fuse with the indentation
        return ""
    lines = _interpolated(parts, quoted=False).split("\n")[:-1]
    marker, taken = "EOT", {line.strip() for line in lines}
    while marker in taken:
        marker += "_"
    body = "".join(f"{indent}{_STEP}{line}\n" if line.strip() else f"{line}\n" for line in lines)
    return f"<<-{marker}\n{body}{indent}{marker}"


def inline(value: Value, binding: int = 0) -> str:
    """On one line, in brackets if it binds less tightly than `binding`."""
    match value:
        case None | bool():
            return {None: "null", True: "true", False: "false"}[value]
        case int() | float():
            return f'"{to_text(value)}"' if is_written_as_text(value) else to_text(value)
        case str():
            return f'"{_interpolated((value,), quoted=True)}"'
        case Template(parts):
            return f'"{_interpolated(parts, quoted=True)}"'
        case list():
            return f"[{', '.join(map(inline, value))}]"
        case dict():
            return f"{{ {', '.join(f'{_key(k)} = {inline(v)}' for k, v in value.items())} }}" if value else "{}"
        case Symbol(name):
            return name
        case Attribute(address, name, amount):
            text = _FORMS[amount].format(address, name)
            return f"({text})" if amount is Amount.SEVERAL and binding == _TIGHTEST else text
        case Call(function, operands):
            return f"{function}({', '.join(map(inline, operands))})"
        case Index((collection, key)):
            step = f".{key}" if isinstance(key, str) and _BARE_KEY.fullmatch(key) else f"[{inline(key)}]"
            return inline(collection, _TIGHTEST) + step
        case Operation(operator, operands):
            texts = [inline(operand, _BINDING[operator] + 1) for operand in operands]
            text = f" {operator} ".join(texts) if len(texts) > 1 else operator + texts[0]
            return f"({text})" if _BINDING[operator] < binding else text
        case For((item, items, result)):
            return f"[for {inline(item)} in {inline(items)} : {inline(result)}]"
        case Choice((condition, yes, no)) if _types_clash(value):
            encoded = Choice((condition, Call("jsonencode", (yes,), "string"), Call("jsonencode", (no,), "string")))
            return f"jsondecode({inline(encoded)})"
        case Choice(operands):
            text = "{} ? {} : {}".format(*(inline(operand, 1) for operand in operands))
            return f"({text})" if binding else text
    raise TypeError(value)


def _types_clash(value: Choice) -> bool:
    """Whether Terraform would find no one type for both results, as with a number and a bool."""
    kinds: dict[KeyPath, set[str]] = defaultdict(set)
    waiting: list[tuple[KeyPath, Value]] = [((), value)]
    while waiting:
        path, part = waiting.pop()
        if isinstance(part, Choice):
            waiting += [(path, branch) for branch in part.operands[1:]]
        elif isinstance(part, dict):
            kinds[path].add("map")
            waiting += [((*path, key), item) for key, item in part.items()]
        elif kind := "string" if is_written_as_text(part) else kind_of(part):
            kinds[path].add(kind)
            waiting += [((*path, 0), item) for item in as_list(part)]
    return any(MIXED in found or (len(found) > 1 and found not in _CONVERTIBLE) for found in kinds.values())


def _key(key: Value) -> str:
    if isinstance(key, str):
        return key if _BARE_KEY.fullmatch(key) else inline(key)
    return f"({inline(key)})"


def _interpolated(parts: tuple[Value, ...], quoted: bool) -> str:
    pieces = []
    for index, part in enumerate(parts):
        if isinstance(part, str):
            text = "".join(map(_escaped, part)) if quoted else part
            pieces.append(_defused(text, before_expression=index + 1 < len(parts)))
        else:
            pieces.append(f"${{{inline(part)}}}")
    return "".join(pieces)


def _defused(text: str, before_expression: bool) -> str:
    """`${` and `%{` are doubled. Signs that would run into an escape or an expression are interpolated."""

    def safe(found: re.Match[str]) -> str:
        signs, brace = found.groups()
        if brace and len(signs) == 1:
            return signs * 2 + brace
        return f'${{"{signs}"}}{brace}' if brace or before_expression else signs

    return _READS_AS_SYNTAX.sub(safe, text)


def _escaped(character: str) -> str:
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    return f"\\u{ord(character):04x}" if character <= "\uffff" else f"\\U{ord(character):08x}"
