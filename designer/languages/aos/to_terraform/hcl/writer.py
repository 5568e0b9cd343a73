"""Writes HCL blocks and comments, formatted as `tofu fmt` would."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

import regex

from designer.languages.aos.to_terraform.hcl.expression_writer import write_expression, write_key, write_template
from designer.languages.aos.to_terraform.hcl.operations import conditional
from designer.languages.aos.to_terraform.hcl.tree import Block, Call, Template, Value

_COMMENT_WIDTH = 100
_MAX_INLINE_LIST = 70  # characters
_ZERO_WIDTH_JOINER = "\u200d"  # unprintable, but part of some emoji
_INDENT = "  "
_LINE_STARTS_WITH_COMBINING_MARK = regex.compile(r"(?m)^\p{Grapheme_Extend}|^\p{Mc}|^\p{Emoji_Modifier}")


def write_comment(text: str, bullet: str = "", indent: str = "") -> str:
    """`text` as wrapped comment lines, with a hanging indent after `bullet`."""
    text = "".join(char if char.isprintable() or char == _ZERO_WIDTH_JOINER else " " for char in text)
    lines = textwrap.wrap(text, _COMMENT_WIDTH, break_long_words=False, break_on_hyphens=False)
    hanging = " " * len(bullet)
    return "".join(f"{indent}# {bullet if index == 0 else hanging}{line}\n" for index, line in enumerate(lines))


def write_block(block: Block, indent: str = "") -> str:
    if block.condition is not True:
        content = Block("content", (), block.arguments, block.blocks, remarks=block.remarks | {"": []})
        block = Block(
            "dynamic",
            (block.type,),
            {"for_each": conditional(block.condition, [1], [])},
            [content],
            remarks={"": block.remarks.get("", [])},
        )
    header = " ".join([block.type, *(f'"{label}"' for label in block.labels)])
    body = "\n".join(_paragraphs(block, indent + _INDENT))
    braces = f"{{\n{body}{indent}}}" if body else "{}"
    return f"{_write_remarks(block, '', indent)}{write_comment(block.comment)}{indent}{header} {braces}\n"


def _write_remarks(block: Block, argument: str, indent: str) -> str:
    return "".join(write_comment(line, indent=indent) for line in block.remarks.get(argument, ()))


def _write_arguments(block: Block, entries: list[tuple[str, str]], indent: str) -> str:
    """Arguments with their comments. A comment starts a new run of aligned lines."""
    runs: list[tuple[str, list[tuple[str, str]]]] = []
    for name, text in entries:
        remarks = _write_remarks(block, name, indent)
        if remarks or not runs:
            runs.append((remarks, []))
        runs[-1][1].append((name, text))
    return "".join(remarks + _write_entries(run, indent) for remarks, run in runs)


def _paragraphs(block: Block, indent: str) -> Iterator[str]:
    """The parts of a block's body, in order: count, one-line arguments, longer arguments, blocks, depends_on."""
    entries = {name: _write_value(value, indent, allow_heredoc=True) for name, value in block.arguments.items()}
    count = entries.pop("count", None)
    depends_on = entries.pop("depends_on", None)
    if count:
        yield _write_arguments(block, [("count", count)], indent)
    if one_line := [(name, text) for name, text in entries.items() if "\n" not in text]:
        yield _write_arguments(block, one_line, indent)
    for name, text in entries.items():
        if "\n" in text:
            yield _write_arguments(block, [(name, text)], indent)
    for nested in block.blocks:
        yield write_block(nested, indent)
    if depends_on:
        yield _write_arguments(block, [("depends_on", depends_on)], indent)


def _write_entries(entries: Iterable[tuple[str, str]], indent: str) -> str:
    """`key = value` lines. The `=` signs of consecutive one-line entries are aligned."""
    lines = []
    for is_multiline, group in groupby(entries, lambda entry: "\n" in entry[1]):
        run = list(group)
        column = 0 if is_multiline else max(_width(key) for key, _ in run)
        lines += [f"{indent}{key}{' ' * (column - _width(key))} = {text}\n" for key, text in run]
    return "".join(lines)


def _width(text: str) -> int:
    """The number of grapheme clusters, which is how HCL counts columns."""
    return len(text) if text.isascii() else len(regex.findall(r"\X", text))


def _write_value(value: Value, indent: str, allow_heredoc: bool = False) -> str:
    """`value` as HCL. Maps, long lists and multi-line strings take several lines."""
    inner = indent + _INDENT
    if isinstance(value, dict) and value:
        entries = [(write_key(key), _write_value(item, inner)) for key, item in value.items()]
        return f"{{\n{_write_entries(entries, inner)}{indent}}}"
    if allow_heredoc and (heredoc := _write_heredoc(value, indent)):
        return heredoc
    if isinstance(value, Call) and len(value.operands) == 1:
        operand = _write_value(value.operands[0], indent, allow_heredoc and not isinstance(value.operands[0], Call))
        return f"{value.function}({operand}\n{indent})" if operand.startswith("<<") else f"{value.function}({operand})"
    line = write_expression(value)
    if isinstance(value, list) and len(value) > 1 and len(line) > _MAX_INLINE_LIST:
        return "[\n" + "".join(f"{inner}{_write_value(item, inner)},\n" for item in value) + f"{indent}]"
    return line


def _write_heredoc(value: Value, indent: str) -> str | None:
    """`value` as a heredoc, or None if a heredoc would change it.

    A heredoc ends every line with a newline, and strips the indentation that its lines share.
    """
    if not isinstance(value, str | Template):
        return None
    parts = value.operands if isinstance(value, Template) else (value,)
    text = "".join(part if isinstance(part, str) else "_" for part in parts)
    if not text.endswith("\n") or text[0].isspace() or not re.sub("[\n\t]", "", text).isprintable():
        return None
    if _LINE_STARTS_WITH_COMBINING_MARK.search(text):  # the mark would combine with the indentation
        return None
    lines = write_template(parts, quoted=False).split("\n")[:-1]
    stripped_lines = {line.strip() for line in lines}
    marker = "EOT"
    while marker in stripped_lines:
        marker += "_"
    body = "".join(f"{indent}{_INDENT}{line}\n" if line.strip() else f"{line}\n" for line in lines)
    return f"<<-{marker}\n{body}{indent}{marker}"
