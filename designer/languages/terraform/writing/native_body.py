"""Edits a block in the native syntax."""

import re

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import name_of
from designer.languages.terraform.config.grammar import Grammar, Role
from designer.languages.terraform.syntax import Attribute, Block
from designer.languages.terraform.writing.body import Body, moved_attribute, moved_by
from designer.languages.terraform.writing.formatter import INDENT, formatted
from designer.languages.terraform.writing.lexer import COMMENT, HEREDOC, NEWLINE, Range, items_in, lex
from designer.languages.terraform.writing.native_lines import (
    BLANK_LINE,
    is_after_blank_line,
    line_end_after,
    next_line,
    previous_line,
    start_with_comments,
)
from designer.languages.terraform.writing.style import Style, indent_at, style_of
from designer.text import Splice
from designer.text.lines import line_prefix, line_start

_FIRST = ("count", "for_each")
_LAST = ("depends_on", "lifecycle")
_COMMA = re.compile(r"[ \t]*,[ \t]*")


class NativeBody(Body):
    """A block, or with `is_file` the arguments of a whole .tfvars file. One that was formatted stays so."""

    def __init__(self, text: str, style: Style, grammar: Grammar, is_file: bool = False) -> None:
        self._is_file = is_file
        if "\n" in text:  # a file may mix line ends
            style = style._replace(newline=style_of([text]).newline)
        super().__init__(text, style, grammar)
        self._original = text
        # A block with no indented line does not say how it is indented, so its file does.
        self._may_format = (style.indent == INDENT or "\n" in text or is_file) and not _has_old_quotes(self.block)

    @property
    def result(self) -> str:
        if self.text == self._original or not self._may_format:
            return self.text
        tidy = formatted(self.text)
        return tidy if tidy == self.text or formatted(self._original) == self._original else self.text

    def _parse(self) -> Block:
        entries = syntax.parse_file("", self.text + "\n").entries
        if not self._is_file:
            ((origin, block),) = entries
            assert isinstance(block, Block)
            return moved_by(block, origin) if origin else block
        attributes = {item.name: moved_attribute(item, at) for at, item in entries if isinstance(item, Attribute)}
        return Block("", (), 0, 0, len(self.text), attributes, [])

    def _replace_value(self, attribute: Attribute, source: str, role: Role) -> list[Splice]:
        indent = indent_at(self.text, attribute.start)
        splices = [Splice(attribute.value_start, attribute.end, self.style.place(source, indent))]
        rest = self.text[attribute.end : line_end_after(self.text, attribute.end)]
        if rest.strip() and list(lex(source))[-1].kind == HEREDOC:  # nothing may follow its marker
            splices.append(Splice(attribute.end, attribute.end + len(rest) - len(rest.lstrip()), self._break(indent)))
        return splices

    def _add_attribute(self, block: Block, name: str, source: str, role: Role) -> list[Splice]:
        indent = self._inner_indent(block)
        value, entries = self.style.place(source, indent), _entries(block)
        ordinary = [each for each in entries if _name(each) not in (*_FIRST, *_LAST)]
        neighbours = [each for each in ordinary if isinstance(each, Attribute) and "\n" not in each.code.text]
        first_block = min((nested.start for nested in block.blocks), default=block.end)
        neighbours = [each for each in neighbours if each.start < first_block] or neighbours
        if name in _FIRST:
            return self._insert(block, None, f"{name} = {value}", is_apart=True)
        if name in _LAST:
            return self._insert(block, entries[-1] if entries else None, f"{name} = {value}", is_apart=True)
        if not neighbours:
            above = next((each for each in entries[:1] if _name(each) in _FIRST), None)
            return self._insert(block, above, f"{name} = {value}", is_apart=True)
        widths = [len(self.text[each.start : each.value_start].rpartition("=")[0]) - 1 for each in neighbours]
        is_aligned = any(width > len(each.name) for width, each in zip(widths, neighbours, strict=True))
        return self._insert(block, neighbours[-1], f"{name:{widths[-1] if is_aligned else 1}} = {value}")

    def _add_block(self, parent: Block, name: str) -> list[Splice]:
        entries = [each for each in _entries(parent) if name in _LAST or _name(each) not in _LAST]
        entries = [each for each in entries if _name(each) == name] or entries
        text = f"{name} {{{self._break(self._inner_indent(parent))}}}"
        return self._insert(parent, entries[-1] if entries else None, text, is_apart=True)

    def _remove(self, parent: Block, node: Attribute | Block) -> list[Splice]:
        text = self.text
        if not self._is_file and self._is_on_one_line(parent):
            return [Splice(self._brace(parent) + 1, parent.end - 1, "")]
        top = 0 if self._is_file else next_line(text, self._brace(parent))
        earlier = [each.end for each in _entries(parent) if each.start < node.start]
        gap = next_line(text, earlier[-1]) if earlier else top
        start, end = start_with_comments(text, gap, node.start, self._is_file and not gap), next_line(text, node.end)
        blank_below, is_after_blank = BLANK_LINE.match(text, end), is_after_blank_line(text, start)
        if blank_below and (start == top or is_after_blank):
            end = blank_below.end()
        elif is_after_blank and not text[end : parent.end - 1].strip():
            start = previous_line(text, start)
        return [Splice(start, end, "")]

    def _rename(self, node: Attribute | Block, name: str) -> Splice:
        start = self.text.index(_name(node), node.start + (len("dynamic") if _is_dynamic(node) else 0))
        return Splice(start, start + len(_name(node)), name)

    def _append(self, attribute: Attribute, source: str, role: Role) -> list[Splice]:
        text = self.text
        items, closer = items_in(text, attribute.value_start)
        if not items and "\n" in attribute.code.text:
            position, indent = line_start(text, closer), indent_at(text, closer) + self.style.indent
            if not text[position:closer].strip():
                return [Splice(position, position, f"{indent}{source},{self.style.newline}")]
        if not items:
            return [Splice(closer, closer, source)]
        last = items[-1]
        comma = next((token for token in lex(text[:closer], last.end) if token.kind == ","), None)
        end = line_end_after(text, comma.end if comma else last.end)
        if line_prefix(text, last.start).strip() or end > closer:
            return [Splice(last.end, last.end, f", {source}")]
        line = self._break(indent_at(text, last.start)) + source
        if comma:
            return [Splice(end, end, line + ",")]
        return [Splice(last.end, end, "," + text[last.end : end] + line)]

    def _remove_item(self, attribute: Attribute, index: int) -> list[Splice]:
        text = self.text
        items, closer = items_in(text, attribute.value_start)
        item = items[index]
        limit = items[index + 1].start if index + 1 < len(items) else closer
        comma = next((token for token in lex(text[:limit], item.end) if token.kind == ","), None)
        end = comma.end if comma else item.end
        if not line_prefix(text, item.start).strip() and line_end_after(text, end) < limit:
            return [Splice(line_start(text, item.start), next_line(text, end), "")]
        if comma:
            return [Splice(item.start, len(text) - len(text[end:].lstrip(" \t")), "")]
        if index and _COMMA.fullmatch(text, items[index - 1].end, item.start):
            item = Range(items[index - 1].end, item.end)
        return [Splice(*item, "")]

    def _insert(self, block: Block, above: Attribute | Block | None, new: str, is_apart: bool = False) -> list[Splice]:
        """Adds lines below an entry, or at the top. With `is_apart`, a blank line separates them from the rest."""
        text, newline, line = self.text, self.style.newline, self._break(self._inner_indent(block))
        brace, gap = self._brace(block), newline if is_apart else ""
        if self._is_on_one_line(block):
            old = text[brace + 1 : block.end - 1].strip()
            lines = [old, new] if above else [new, old]
            body = (gap + line).join(filter(None, lines))
            return [Splice(brace + 1, block.end - 1, line + body + self._break(indent_at(text, block.start)))]
        position = line_end_after(text, above.end if above else brace + 1)
        if above:
            return [Splice(position, position, gap + line + new)]
        needs_gap = _entries(block) and not BLANK_LINE.match(text, next_line(text, position))
        return [Splice(position, position, line + new + (gap if needs_gap else ""))]

    def _break(self, indent: str) -> str:
        return self.style.newline + indent

    def _brace(self, block: Block) -> int:
        return next(token.start for token in lex(self.text, block.header_end) if token.kind == "{")

    def _is_on_one_line(self, block: Block) -> bool:
        """Whether it has no line break after its opening brace. Its one value may still span lines."""
        return next(token for token in lex(self.text, self._brace(block) + 1) if token.kind != COMMENT).kind != NEWLINE

    def _inner_indent(self, block: Block) -> str:
        entries = _entries(block)
        if entries and not self._is_on_one_line(block):
            return indent_at(self.text, entries[0].start)
        return indent_at(self.text, block.start) + self.style.indent


def _entries(block: Block) -> list[Attribute | Block]:
    entries: list[Attribute | Block] = [*block.attributes.values(), *block.blocks]
    return sorted(entries, key=lambda entry: entry.start)


def _name(entry: Attribute | Block) -> str:
    return entry.name if isinstance(entry, Attribute) else name_of(entry)


def _is_dynamic(entry: Attribute | Block) -> bool:
    return isinstance(entry, Block) and entry.type != name_of(entry)


def _has_old_quotes(block: Block) -> bool:
    """Whether it has a value such as `"${var.name}"`, which `tofu fmt` would take out of its quotes."""
    codes = (attribute.code for attribute in block.attributes.values())
    is_wrapped = any(code.text.startswith('"${') and not isinstance(code.root, syntax.Template) for code in codes)
    return is_wrapped or any(map(_has_old_quotes, block.blocks))
