"""The text of a one-line field. It is a literal, unless it starts with `=` or as a reference does."""

import re
from typing import NamedTuple

from designer.languages.terraform import syntax
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.values.types import PRIMITIVE_KINDS, Type
from designer.model.forms import ParsedText

_LOOP_VALUES = ("count.index", "each.key", "each.value")
_CODE = ParsedText("code")
_ADDRESS = re.compile(r"(?:data\.)?[^\W\d][\w-]*\.[^\W\d][\w-]*")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_COMMAS, _SIGNS = re.compile("[,，]"), re.compile("[=:：]")


class Notation(NamedTuple):
    """How the text of one field is read."""

    module: Module
    type: Type
    is_code: bool = False  # whether it is never a literal, as in `depends_on`

    def parse(self, text: str) -> ParsedText:
        word, kind = text.strip(), self.type.kind
        if not word:
            return ParsedText("removal")
        if self.is_code or text.startswith("=") or self._is_reference(word):
            return _CODE
        if kind in ("number", "any") and _NUMBER.fullmatch(word):
            return _CODE
        if kind in ("bool", "any") and word in ("true", "false"):
            return _CODE
        if kind not in PRIMITIVE_KINDS and word[0] in "[{":
            return _CODE
        if kind in ("list", "set"):
            items = [item.strip() for item in _COMMAS.split(word) if item.strip()]
            is_numbers = self.type.element.kind == "number" and all(item.isascii() and item.isdigit() for item in items)
            return ParsedText("value", list(map(int, items)) if is_numbers else items)
        if kind == "map":
            pairs = [_SIGNS.split(item, maxsplit=1) for item in _COMMAS.split(word) if item.strip()]
            if all(len(pair) == 2 for pair in pairs):
                return ParsedText("value", {key.strip(): value.strip() for key, value in pairs})
        return ParsedText("value", text) if kind in (*PRIMITIVE_KINDS, "any") else _CODE

    def text_of(self, source: str, root: syntax.Expression) -> str:
        """The text that stands for an argument's source."""
        literal = syntax.literal_text(root)
        if literal is not None and self.parse(literal) == ("value", literal):
            return literal
        if source == "null":
            return ""
        is_bare = self.parse(source) == _CODE and (self.is_code or not self._is_reference(source))
        return source if is_bare else f"={source}"

    def _is_reference(self, word: str) -> bool:
        address = _ADDRESS.match(word)
        if address is None:
            return False
        return address[0] in self.module.declarations or address[0].startswith("var.") or word in _LOOP_VALUES
