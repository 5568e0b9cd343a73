"""The text of a one-line field. It is a literal, unless it starts with `=` or as a reference does."""

import re
from typing import NamedTuple

from designer.languages.terraform import syntax
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.values.types import PRIMITIVE_KINDS, Type
from designer.languages.terraform.writing.source import key_source, object_source, quoted, tuple_source
from designer.model.forms import ParsedText

_LOOP_VALUES = ("count.index", "each.key", "each.value")
_ADDRESS = re.compile(r"(?:data\.)?[^\W\d][\w-]*\.[^\W\d][\w-]*")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_ITEM = re.compile(f"(?:{_QUOTED}|[^,，])+")
_ENTRY = re.compile(f"({_QUOTED}\\s*|[^=:：]+)[=:：](.*)", re.DOTALL)


class Notation(NamedTuple):
    """How the text of one field is read."""

    module: Module
    type: Type
    is_code: bool = False  # whether it is never a literal, as in `depends_on`
    is_list_of_code: bool = False  # whether it is such a list, whose brackets need not be typed

    def parse(self, text: str) -> ParsedText:
        word, kind = text.strip(), self.type.kind
        if not word:
            return ParsedText("removal")
        if text.startswith("=") or self.is_code:
            code = word.removeprefix("=").strip()
            needs_brackets = self.is_list_of_code and code != "all" and not code.startswith("[")
            return ParsedText("code", f"[{code}]" if needs_brackets else code)
        items = [item.strip() for item in _ITEM.findall(word) if item.strip()]
        entries = list(filter(None, map(_ENTRY.fullmatch, items)))
        is_list = kind in ("list", "set")
        if self._is_bare_code(word, kind) and not (is_list and len(items) > 1 and word[0] != "["):
            return ParsedText("code", word)
        if is_list:
            return ParsedText("code", tuple_source([self._item(item) for item in items]))
        if kind == "map" and len(entries) == len(items):
            pairs = [(each[1].strip(), self._item(each[2].strip())) for each in entries]
            return ParsedText(
                "code", object_source([(key if key[0] == '"' else key_source(key), each) for key, each in pairs])
            )
        return ParsedText("value", text) if kind in (*PRIMITIVE_KINDS, "any") else ParsedText("code", word)

    def text_of(self, source: str, root: syntax.Expression) -> str:
        """The text that stands for an argument's source."""
        literal = syntax.literal_text(root)
        if literal is not None and self.parse(literal) == ("value", literal):
            return literal
        if source == "null":
            return ""
        is_bare = self.parse(source) == ("code", source) and (self.is_code or not self._is_reference(source))
        return source if is_bare else f"={source}"

    def _item(self, word: str) -> str:
        """The source of one item of a list or a map."""
        is_code = re.fullmatch(_QUOTED, word) or (word and self._is_bare_code(word, self.type.element.kind))
        return word if is_code else quoted(word)

    def _is_bare_code(self, word: str, kind: str) -> bool:
        """Whether a text is an expression although it does not start with `=`."""
        if kind in ("number", "any") and _NUMBER.fullmatch(word):
            return True
        if kind in ("bool", "any") and word in ("true", "false"):
            return True
        return self._is_reference(word) or (kind not in PRIMITIVE_KINDS and word[0] in "[{")

    def _is_reference(self, word: str) -> bool:
        address = _ADDRESS.match(word)
        if address is None:
            return False
        return address[0] in self.module.declarations or address[0].startswith("var.") or word in _LOOP_VALUES
