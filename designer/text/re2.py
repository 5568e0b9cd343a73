"""Reads regular expressions in RE2's syntax, which Terraform uses, and writes them for the `regex` package."""

import re
import sys
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

_MAX_REPEAT = 1000
_Ranges = tuple[str, ...]  # the first and last character of each range, in order
_WORD: _Ranges = ("09", "AZ", "__", "az")
_ANY_CASE: _Ranges = ("AZ", "az", "\u0130\u0131", "\u017f\u017f", "\u212a\u212a")  # all that fold to ASCII letters
_PERL_CLASSES: dict[str, _Ranges] = {"d": ("09",), "s": ("\t\n", "\f\r", "  "), "w": _WORD}
_POSIX_CLASSES: dict[str, _Ranges] = {
    "alnum": ("09", "AZ", "az"),
    "alpha": ("AZ", "az"),
    "ascii": ("\0\x7f",),
    "blank": ("\t\t", "  "),
    "cntrl": ("\0\x1f", "\x7f\x7f"),
    "digit": ("09",),
    "graph": ("!~",),
    "lower": ("az",),
    "print": (" ~",),
    "punct": ("!/", ":@", "[`", "{~"),
    "space": ("\t\r", "  "),
    "upper": ("AZ",),
    "word": _WORD,
    "xdigit": ("09", "AF", "af"),
}
_CONTROLS = dict(zip("afnrtv", "\a\f\n\r\t\v", strict=True))
_ASSERTIONS = {
    "A": r"\A",
    "z": r"\Z",
    "b": "(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", "[0-9A-Z_a-z]"),
    "B": "(?:(?<=W)(?=W)|(?<!W)(?!W))".replace("W", "[0-9A-Z_a-z]"),
}
_REPEAT = re.compile(r"(?:([*+?])|\{(0|[1-9][0-9]{0,9})(,(0|[1-9][0-9]{0,9})?)?\})(\??)")
_GROUP = re.compile(r"\((?!\?)|\(\?P?<(\w+)>", re.ASCII)
_FLAGS = re.compile(r"\(\?([imsU]*)(?:-([imsU]+))?([:)])")
_QUOTED = re.compile(r"\\Q(.*?)(?:\\E|\Z)", re.DOTALL)
_ASSERTION = re.compile(r"\\([AzbB])")
_NAMED_CLASS = re.compile(r"\\([dswDSW])|\\([pP])(?:\{(\^?)([\w -]+)\}|([A-Za-z]))", re.ASCII)
_POSIX_CLASS = re.compile(r"\[:(\^?)(.*?):\]", re.DOTALL)
_CHARACTER = re.compile(
    r"([^\\])|\\(?:(0[0-7]{0,2}|[1-7][0-7]{1,2})|x([0-9a-fA-F]{2})|x\{([0-9a-fA-F]+)\}"
    r"|([afnrtv]|[^0-9A-Za-z\x80-\U0010ffff]))"
)


class NotRe2(Exception):
    """Text that RE2 rejects."""


class Translation(NamedTuple):
    """A pattern for the `regex` package that means the same as one for RE2."""

    pattern: str
    names: tuple[str, ...]  # of each capture group, empty if it has none
    size: int  # its length with each repeat unrolled, to which the time to compile it is proportional


class _Piece(NamedTuple):
    text: str
    size: int
    copies: int = 1  # the product of the counts of its nested repeats, which RE2 limits


_BAR = _Piece("|", 1)


@dataclass
class _Group:
    opening: str
    flags: frozenset[str]
    pieces: list[_Piece] = field(default_factory=list)

    def closed(self) -> _Piece:
        text = self.opening + "".join(piece.text for piece in self.pieces) + ")"
        copies = max((piece.copies for piece in self.pieces), default=1)
        return _Piece(text, 1 + sum(piece.size for piece in self.pieces), copies)


def translate(pattern: str) -> Translation:
    """An RE2 pattern, written for the `regex` package. Raises NotRe2."""
    return _Reader(pattern).read()


class _Reader:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self._offset = 0
        self._groups = [_Group("(?:", frozenset())]
        self._names: list[str] = []

    def read(self) -> Translation:
        while self._offset < len(self._pattern):
            if repeat := self._take(_REPEAT):
                self._repeat(repeat)
            elif not self._structure():
                self._add(self._atom())
        if len(self._groups) > 1:
            raise NotRe2
        whole = self._groups[0].closed()
        return Translation(whole.text, tuple(self._names), whole.size)

    def _take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        match = token.match(self._pattern, self._offset)
        if match:
            self._offset = match.end()
        return match

    def _skip(self, text: str) -> bool:
        is_there = self._pattern.startswith(text, self._offset)
        if is_there:
            self._offset += len(text)
        return is_there

    def _add(self, atom: str) -> None:
        self._groups[-1].pieces.append(_Piece(atom, 1 + len(atom) // 8))

    def _structure(self) -> bool:
        """Read a bracket, a bar, flags or quoted text, if that comes next."""
        group = self._groups[-1]
        if match := self._take(_GROUP):
            self._names.append(match[1] or "")
            self._groups.append(_Group("(", group.flags))
        elif match := self._take(_FLAGS):
            flags = group.flags.union(match[1]).difference(match[2] or "")
            if match[3] == ":":
                self._groups.append(_Group("(?:", flags))
            else:
                group.flags = flags
        elif match := self._take(_QUOTED):
            for character in match[1]:
                self._add(self._cased(_literal(character)))
        elif len(self._groups) > 1 and self._skip(")"):
            self._groups.pop()
            self._groups[-1].pieces.append(group.closed())
        elif self._skip("|"):
            group.pieces.append(_BAR)
        else:
            return False
        return True

    def _repeat(self, match: re.Match[str]) -> None:
        group = self._groups[-1]
        if not group.pieces or group.pieces[-1] is _BAR or self._take(_REPEAT):
            raise NotRe2
        piece = group.pieces.pop()
        least = int(match[2] or match[1] == "+")
        most = int(match[4] or match[2] or 1)
        copies = piece.copies * most or 1
        if least > most or copies > _MAX_REPEAT:
            raise NotRe2
        lazy = "?" if bool(match[5]) != ("U" in group.flags) else ""
        text = f"(?:{piece.text}){match[0].removesuffix(match[5])}{lazy}"
        group.pieces.append(_Piece(text, piece.size * (least + 1), copies))

    def _atom(self) -> str:
        flags = self._groups[-1].flags
        if self._skip("(") or self._skip(")"):
            raise NotRe2
        if self._skip("."):
            return "(?s:.)" if "s" in flags else "."
        if self._skip("^"):
            return "(?m:^)" if "m" in flags else r"\A"
        if self._skip("$"):
            return "(?m:$)" if "m" in flags else r"\Z"
        if match := self._take(_ASSERTION):
            return _ASSERTIONS[match[1]]
        if self._skip("["):
            return self._cased(self._class())
        if match := self._take(_NAMED_CLASS):
            return self._cased(f"[{_named_class(match, self._ignores_case)}]")
        return self._cased(_literal(self._character()))

    @property
    def _ignores_case(self) -> bool:
        return "i" in self._groups[-1].flags

    def _cased(self, atom: str) -> str:
        return f"(?i:{atom})" if self._ignores_case else atom

    def _class(self) -> str:
        negation = "^" if self._skip("^") else ""
        members = [self._member()]
        while not self._skip("]"):
            members.append(self._member())
        return f"[{negation}{''.join(members)}]"

    def _member(self) -> str:
        if match := self._take(_POSIX_CLASS):
            if match[2] not in _POSIX_CLASSES:
                raise NotRe2
            return _members(_POSIX_CLASSES[match[2]], bool(match[1]), self._ignores_case)
        if match := self._take(_NAMED_CLASS):
            return _named_class(match, self._ignores_case)
        first = self._character()
        if self._pattern.startswith("-]", self._offset) or not self._skip("-"):
            return _literal(first)
        last = self._character()
        if last < first:
            raise NotRe2
        return f"{_literal(first)}-{_literal(last)}"

    def _character(self) -> str:
        match = self._take(_CHARACTER)
        if match is None:
            raise NotRe2
        plain, octal, short, long, escaped = match.groups()
        if plain or escaped:
            return plain or _CONTROLS.get(escaped, escaped)
        code = int(octal, 8) if octal else int(short or long, 16)
        if code > sys.maxunicode:
            raise NotRe2
        return chr(code)


def _literal(character: str) -> str:
    return character if character.isalnum() or not character.isascii() else f"\\x{ord(character):02x}"


def _members(ranges: _Ranges, is_negated: bool, ignores_case: bool) -> str:
    """What goes between brackets for some ranges, or for all the other characters."""
    pairs = [(ord(each[0]), ord(each[1])) for each in ranges]
    if is_negated:
        if ignores_case and any(first <= ord(letter) <= last for first, last in pairs for letter in "Aa"):
            pairs += [(ord(each[0]), ord(each[1])) for each in _ANY_CASE]
        gaps, start = [], 0
        for first, last in sorted(pairs):
            if start < first:
                gaps.append((start, first - 1))
            start = max(start, last + 1)
        pairs = [*gaps, (start, sys.maxunicode)]
    return "".join(f"{_literal(chr(first))}-{_literal(chr(last))}" for first, last in pairs)


def _named_class(match: re.Match[str], ignores_case: bool) -> str:
    """What goes between brackets for a class such as `\\d` or `\\p{Han}`."""
    if match[1]:
        return _members(_PERL_CLASSES[match[1].lower()], match[1].isupper(), ignores_case)
    letter = "P" if (match[2] == "P") != bool(match[3]) else "p"
    name = match[4] or match[5]
    for prefix in ("",) if name.lower() in ("any", "ascii", "assigned") else ("gc=", "script="):
        members = f"\\{letter}{{{prefix}{name}}}"
        try:
            regex.compile(members)
        except regex.error:
            continue
        return members
    raise NotRe2
