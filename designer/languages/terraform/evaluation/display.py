"""Evaluated values as JSON data that is safe to show."""

import re
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from typing import Any

from designer.i18n import tr
from designer.languages.terraform.evaluation.access import index_text
from designer.languages.terraform.evaluation.instances import Arguments
from designer.languages.terraform.schema import Schema
from designer.languages.terraform.values import (
    Dictionary,
    Null,
    Sensitive,
    Sequence,
    Tuple,
    Unknown,
    Value,
    number_text,
    summary_of,
)
from designer.model.plan import Placeholder
from designer.model.secrets import MASK, KnownSecrets, find_secrets, is_distinctive, masked, merged

_MAX_FLOAT = 1e300
_NOT_A_RESOURCE = re.compile(r"(?:^|\.)(?:var|local|module|each|path)\.[^.]*$")
_KEY = re.compile(r'\["(?:[^"\\]|\\.)*+"\]')  # in an address


class Display:
    """Shows the values of one evaluation. A secret's text is masked wherever else it occurs, too."""

    def __init__(self, values: Iterable[Value], texts: Iterable[str], keys: Collection[str]) -> None:
        """`values` and `texts` hold the secrets of the evaluation. `keys` are those that tell instances apart."""
        seen: set[tuple[int, bool]] = set()
        marked = [text for value in values for text in _secret_texts(value, False, seen)]
        self._known = KnownSecrets([*marked, *texts, *keys])
        self._keys, self._spelled_keys = keys, set(map(index_text, keys))
        self.version = self._known.values, frozenset(keys)  # equal for two that mask the same
        self._found: set[str] = set()  # inside the texts that it has shown

    def learn(self) -> bool:
        """Takes the secrets that it has found inside texts as known. Returns whether any of them is new."""
        new = set(filter(is_distinctive, self._found)) - self._known.values
        if new:
            self._known = KnownSecrets(self._known.values | new)
        return bool(new)

    def text(self, text: str) -> str:
        """A text with the secrets in it masked."""
        if text in self._keys:
            return MASK
        text = self._without_keys(text)
        spans = self._known.find(text)
        for start, end in find_secrets(text):
            self._found.add(text[start:end])
            spans.append((start, end))
        return masked(text, merged(spans)) if spans else text

    def without_known_secrets(self, text: str) -> str:
        """An address or a message, in which a key of `for_each` may be a secret."""
        text = self._without_keys(text)
        return masked(text, self._known.find(text))

    def data(self, value: Value) -> Any:
        if type(value) is str:
            return self.text(value)
        if type(value) is Sensitive:
            return MASK if value.outline is None else self.data(value.outline)
        if type(value) is Unknown:
            return Placeholder(self.text(_placeholder(value)))
        if type(value) is Null:
            return None
        if type(value) is Fraction:
            return float(value) if abs(value) < _MAX_FLOAT else number_text(value)
        if isinstance(value, Dictionary):
            return {self.text(key): self.data(part) for key, part in value.items()}
        if not isinstance(value, Sequence):
            return value
        items = [self.data(item) for item in value]
        return _without_passwords(items) if any(type(item) is str and item[:1] == "-" for item in items) else items

    def arguments(self, arguments: Arguments, schema: Schema | None) -> dict[str, Any]:
        """A block's arguments. Nested blocks are lists, except those that OpenTofu shows as one object."""
        shown: dict[str, Any] = {}
        for name, value in arguments.items():
            argument = schema.arguments[name] if schema else None
            if argument and argument.block and type(value) is Tuple:
                blocks = [self.arguments(block, argument.block) for block in value]
                if argument.nesting == "set":
                    blocks = _distinct(blocks, value)
                shown[name] = blocks[0] if argument.nesting == "single" else blocks
            else:
                shown[name] = self.data(value)
        return shown

    def _without_keys(self, text: str) -> str:
        if not self._keys:
            return text
        return _KEY.sub(lambda key: index_text(MASK) if key[0] in self._spelled_keys else key[0], text)


def _without_passwords(words: list[Any]) -> list[Any]:
    """The words of a command, without those that are secrets because of the words before them."""
    texts = [word if type(word) is str else MASK for word in words]
    spans = list(reversed(find_secrets(" ".join(texts))))
    shown, start = [], 0
    for word, text in zip(words, texts, strict=True):
        end = start + len(text)
        while spans and spans[-1][1] <= start:
            spans.pop()
        shown.append(MASK if spans and spans[-1][0] < end else word)
        start = end + 1
    return shown


def _distinct(shown: list[dict[str, Any]], blocks: Tuple) -> list[dict[str, Any]]:
    """The blocks of a set. Those that are not wholly shown may differ, and are all kept."""
    distinct: dict[object, dict[str, Any]] = {}
    for index, (data, block) in enumerate(zip(shown, blocks, strict=True)):
        is_plain = not block.summary.has_unknown and MASK not in repr(data)
        distinct.setdefault(repr(sorted(data.items())) if is_plain else index, data)
    return list(distinct.values())


def _placeholder(value: Unknown, is_in_text: bool = False) -> str:
    if value.parts:
        return "".join(part if isinstance(part, str) else _placeholder(part, True) for part in value.parts)
    if value.source.startswith("var."):
        return "<" + tr("input {name}", name=value.source.removeprefix("var.")) + ">"
    source = value.source
    if value.operands and not source:
        source = tr("computed from {names}", names=", ".join(value.operands))
        if any(_NOT_A_RESOURCE.search(operand) for operand in value.operands):
            return f"<{source}>"
    text = tr("known after deployment")
    if source:
        text = f"{text}: {source}"
    return f"<{text}>" if is_in_text else text


def _secret_texts(value: Value, is_secret: bool, seen: set[tuple[int, bool]]) -> Iterator[str]:
    if type(value) is Sensitive:
        yield from _secret_texts(value.value, True, seen)
    elif type(value) is str and is_secret:
        yield value
    elif isinstance(value, Sequence | Dictionary) and (is_secret or summary_of(value).has_sensitive):
        identity = id(value), is_secret
        if identity not in seen:
            seen.add(identity)
            for part in value.values() if isinstance(value, Dictionary) else value:
                yield from _secret_texts(part, is_secret, seen)
