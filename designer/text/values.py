"""Parsed data: plain maps, lists and scalars, addressed by key paths."""

import re
from collections.abc import Iterator
from typing import Any, Self

KeyPath = tuple[str | int, ...]


class Ambiguous(str):
    """Unquoted text such as `on`, `0755` or `22:22`, which YAML 1.1 reads as a boolean or a number."""


class LiteralInt(int):
    """An integer that prints as it was written: `0x1F`, `+5`."""

    literal: str

    def __new__(cls, literal: str) -> Self:
        number = super().__new__(cls, literal, 0)
        number.literal = literal
        return number

    def __repr__(self) -> str:
        return self.literal


class LiteralFloat(float):
    """A float that prints as it was written: `1.10`."""

    def __init__(self, literal: str) -> None:
        self.literal = literal

    def __repr__(self) -> str:
        return self.literal


_KEYWORDS: dict[str, Any] = {"": None, "~": None} | {
    literal: value
    for word, value in {"null": None, "true": True, "false": False}.items()
    for literal in (word, word.title(), word.upper())
}
_KEYWORDS |= {
    literal: Ambiguous(literal)
    for word in ("y", "n", "yes", "no", "on", "off")
    for literal in (word, word.title(), word.upper())
}
BOOLEAN_WORDS = {
    "true": True,
    "yes": True,
    "y": True,
    "on": True,
    "false": False,
    "no": False,
    "n": False,
    "off": False,
}
_NUMBER = re.compile(
    r"""[-+]?(?: (?P<int>0|[1-9][0-9]{0,99}|0x[0-9a-fA-F]{1,99})
               | (?P<float>(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?|[0-9]+[eE][-+]?[0-9]{1,2})
               | [0-9][0-9_]*(?::[0-5]?[0-9])*(?:\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?
               | 0[box][0-9a-fA-F_]+ | \.(?i:inf|nan) )""",
    re.VERBOSE,
)


def resolve(plain: str) -> Any:
    """The value of an unquoted scalar."""
    if plain in _KEYWORDS:
        return _KEYWORDS[plain]
    if plain[0] not in "0123456789+-.":
        return plain
    number = _NUMBER.fullmatch(plain)
    if not number:
        return plain
    if number.lastgroup == "int":
        return int(plain) if plain.isdigit() else LiteralInt(plain)
    return LiteralFloat(plain) if number.lastgroup == "float" else Ambiguous(plain)


def to_text(scalar: Any) -> str:
    """A scalar as text, the way that a blueprint writes it."""
    if isinstance(scalar, bool):
        return "true" if scalar else "false"
    return "" if scalar is None else str(scalar)


def same(a: Any, b: Any) -> bool:
    """Whether two values are equal. Unlike `==`, it distinguishes 1, 1.0 and true."""
    if a is b:
        return True
    if isinstance(a, dict):
        return isinstance(b, dict) and a.keys() == b.keys() and all(v is b[k] or same(v, b[k]) for k, v in a.items())
    if isinstance(a, list):
        return isinstance(b, list) and len(a) == len(b) and all(map(same, a, b))
    return bool(a == b) and to_text(a) == to_text(b)


def dig(data: Any, path: KeyPath, missing: Any = None) -> Any:
    """The value at `path`, or `missing`."""
    for step in path:
        if isinstance(data, dict):
            if step not in data:
                return missing
        elif not (isinstance(data, list) and isinstance(step, int) and step < len(data)):
            return missing
        data = data[step]
    return data


def is_scalar(value: Any) -> bool:
    """Whether `value` is a string, a number or a boolean."""
    return isinstance(value, str | int | float)


def scalar_text(value: Any) -> str:
    """A scalar as text, or "" for any other value."""
    return to_text(value) if is_scalar(value) else ""


def to_bool(value: Any) -> bool | None:
    """The boolean that `value` is or that YAML 1.1 reads it as, or None."""
    if isinstance(value, bool):
        return value
    return BOOLEAN_WORDS.get(value.lower()) if isinstance(value, str) else None


def as_map(value: Any) -> dict[str, Any]:
    """`value` if it is a map, or else an empty one."""
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    """`value` if it is a list, or else an empty one."""
    return value if isinstance(value, list) else []


def walk(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value with its path, parents first."""
    yield path, value
    children = value.items() if isinstance(value, dict) else enumerate(as_list(value))
    for step, child in children:
        yield from walk(child, (*path, step))
