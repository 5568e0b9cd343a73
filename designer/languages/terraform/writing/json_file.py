"""Edits a file in the JSON syntax."""

import json
import re
from functools import cached_property
from typing import Any

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import normalized
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.grammar import PLAIN, TOP_LEVEL, Grammar
from designer.languages.terraform.syntax import Block, File
from designer.languages.terraform.syntax.json_values import SPACE, STRING_TEXT, decoded
from designer.languages.terraform.writing import json_items
from designer.languages.terraform.writing.body import cannot_write
from designer.languages.terraform.writing.from_json import native_block
from designer.languages.terraform.writing.json_body import JsonBody, body_start
from designer.languages.terraform.writing.json_items import members_of, value_at
from designer.languages.terraform.writing.lexer import COMMENT, lex
from designer.languages.terraform.writing.style import Style, indent_at
from designer.languages.terraform.writing.to_json import json_body, labelled
from designer.text import Splice, spliced
from designer.text.lines import BOM, skip

_COMMENT = re.compile(rf'"//"\s*:\s*("{STRING_TEXT}")')
_VALUES = Grammar(others="constant")  # of a .tfvars.json file


class JsonFile:
    """Collects the changes to one file. `NativeFile` documents these methods."""

    def __init__(self, file: File, style: Style) -> None:
        is_minified = '"' in file.text and "\n" not in file.text.strip()
        self._text, self.style = file.text, style._replace(indent="") if is_minified else style
        self._items = dict(file.entries)
        self._bodies: dict[int, tuple[int, int, JsonBody]] = {}
        self._labels: list[Splice] = []
        self._removed: set[int] = set()
        self._added: dict[tuple[str, ...], list[tuple[str | None, Any]]] = {}  # by the keys above their own

    def body(self, origin: int, declaration: Declaration) -> JsonBody:
        item = self._items[origin]
        if not isinstance(item, Block):
            return self.whole()
        if origin not in self._bodies:
            start, end = body_start(self._text, origin), origin + item.end
            text, indent = self._text[start:end], indent_at(self._text, start)
            body = JsonBody(text, indent, self.style, item.type, declaration.grammar, declaration.schema)
            self._bodies[origin] = start, end, body
        return self._bodies[origin][2]

    def whole(self) -> JsonBody:
        if -1 not in self._bodies:
            start, end = self._root.start, self._root.end
            self._bodies[-1] = start, end, JsonBody(self._text[start:end], "", self.style, "", _VALUES, None)
        return self._bodies[-1][2]

    def source(self, origin: int, declaration: Declaration) -> str:
        item = self._items[origin]
        assert isinstance(item, Block)
        comments = [decoded(each) for each in _COMMENT.findall(self._text, origin, origin + item.end)]
        lines = [f"# {line}".rstrip() for comment in comments for line in comment.splitlines()]
        block = normalized(item, declaration.grammar, declaration.schema)
        return "\n".join([*lines, native_block(block, declaration.grammar)])

    def splice(self, origin: int, declaration: Declaration, splices: list[Splice]) -> None:
        body = self.body(origin, declaration)
        shift = origin - self._bodies[origin][0] + len(body.head)
        body.splice([Splice(start + shift, end + shift, text) for start, end, text in splices])

    def relabel(self, origin: int, declaration: Declaration, index: int, label: str) -> None:
        keys, node = [], self._root
        while node.start < origin:
            member = next(each for each in members_of(self._text, node) if origin < each.value.end)
            if member.key is not None:
                keys.append(member)
            node = member.value
        key = keys[1 + index]
        if index + 2 < len(keys) and len(members_of(self._text, key.value)) > 1:  # other blocks share that label
            raise cannot_write()
        self._labels.append(Splice(key.start, key.key_end, json.dumps(label, ensure_ascii=False)))

    def remove(self, origin: int) -> None:
        self._removed.add(origin)

    def add(self, source: str, above: int | None) -> None:
        ((_, block),) = syntax.parse_file("", source + "\n").entries
        assert isinstance(block, Block)
        comments = [source[start:end].strip("#/* \r\n") for kind, start, end in lex(source) if kind == COMMENT]
        body = {"//": "\n".join(comments)} if comments else {}
        body |= json_body(block, TOP_LEVEL.get(block.type, PLAIN))
        name = block.labels[-1] if block.labels else None
        self._added.setdefault((block.type, *block.labels[:-1]), []).append((name, body))

    def result(self) -> str:
        bodies = [each for origin, each in self._bodies.items() if origin not in self._removed]
        splices = [*self._labels, *(Splice(start, end, body.result) for start, end, body in bodies)]
        if self._removed:
            splices += json_items.pruned(self._text, self._root, self._removed)
        text = spliced(self._text, sorted(splices))
        for keys, blocks in self._added.items():
            text = text or "{}" + self.style.newline
            text = spliced(text, self._addition(text, _root_of(text), keys, blocks))
        return text

    @cached_property
    def _root(self) -> syntax.Expression:
        return _root_of(self._text)

    def _addition(
        self, text: str, node: syntax.Expression, keys: tuple[str, ...], blocks: list[tuple[str | None, Any]]
    ) -> list[Splice]:
        """Adds blocks under some keys of `node`, and adds those of the keys that are missing."""
        has_names, members = blocks[0][0] is not None, members_of(text, node)
        bodies = [body for _, body in blocks]
        if not keys and not has_names:
            return json_items.another_block(text, node, bodies, self.style)
        if isinstance(node, syntax.TupleConstructor) and members:
            return self._addition(text, members[-1].value, keys, blocks)
        if not isinstance(node, syntax.ObjectConstructor):
            raise cannot_write()
        if not keys:
            return [json_items.insertion(text, node, blocks, self.style)]
        for member in reversed(members):
            if member.key == keys[0]:
                return self._addition(text, member.value, keys[1:], blocks)
        value: Any = dict(blocks) if has_names else bodies
        if keys[0] in ("terraform", "locals"):
            value = bodies[0] if len(bodies) == 1 else bodies
        return [json_items.insertion(text, node, [(keys[0], labelled(keys[1:], value))], self.style)]


def _root_of(text: str) -> syntax.Expression:
    return value_at(text, skip(SPACE, text, len(BOM) if text.startswith(BOM) else 0))
