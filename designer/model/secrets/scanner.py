"""Finds secrets inside text: scripts, command lines, URLs and configuration files."""

import re
from collections.abc import Iterator
from functools import lru_cache

from designer.model.secrets.encoding import decode_base64
from designer.model.secrets.names import is_secret_name
from designer.model.secrets.patterns import ASSIGNMENT, LISTED_PASSWORD, NAMED_VALUES, PASSWORD_LIST, PATTERNS
from designer.model.secrets.spans import Span, merged
from designer.model.secrets.values import is_distinctive, is_literal

UNKNOWN_PART = "\ue000"  # stands for an interpolation or a call in a text that is scanned; the patterns allow for it
_PLAIN_WORD = re.compile(r"[\w.-]{0,15}|[a-z0-9_.\ue000-]++")  # a token with a known format has capital letters
_QUOTED = re.compile(r"""\\"([^"\n]{0,4000}?)\\"|"((?:[^"\\\n]|\\.)*+)"|'([^'\n]*+)'""")
_BETWEEN_STRINGS = re.compile(r"\s|\+.*\+$|[,;)]\s")  # the quote that seemed to open a value closed another
_WORD = re.compile(r"""(?:[^\s"'`\\]|\\(?![\r\n"n]))*+""")
_WORD_IN = {"&": re.compile(r"""[^\s"'&#]*+"""), ";": re.compile(r"""[^\s"';]*+""")}  # a query, a connection string
_LINE = re.compile(r"(?:\S|[ \t]++(?=[^\s#]))*+")
_NON_SPACE = re.compile(r"\S*+")
_BLOCK = re.compile(r"[|>][+-]?[ \t]*+\r?\n([ \t]++)((?:[^\r\n]|\r?\n\1)*+)")
_EXPRESSION = re.compile(r"\s(?:[+%?]|\|\||&&|or|and|if)\s")
_BASE64 = re.compile(
    r"""(?<![\w+/]) (?P<lines>(?:[A-Za-z0-9+/]{60,}+\r?\n[ \t]*+(?=[A-Za-z0-9+/]++={0,2}(?![^\s'"])))*+)
        [A-Za-z0-9+/]++={0,2}""",
    re.VERBOSE,
)
_MIN_BASE64_LENGTH = 12
_MAX_BASE64_DEPTH = 2
_MAX_SHORT_LENGTH = 2000
_KEYWORDS = {keyword for pattern in PATTERNS for keyword in pattern.keywords}


def find_secrets(text: str) -> tuple[Span, ...]:
    """The spans of the secrets in `text`, in order and not overlapping. Base64 that contains a secret is one."""
    if _PLAIN_WORD.fullmatch(text):
        return ()
    return _cached_short(text) if len(text) <= _MAX_SHORT_LENGTH else _cached_long(text)


def _find(text: str) -> tuple[Span, ...]:
    return tuple(merged(_scan(text, _MAX_BASE64_DEPTH)))


# The checks ask about a text several times. Few long texts are cached, because each edit makes a new one.
_cached_short = lru_cache(maxsize=32768)(_find)
_cached_long = lru_cache(maxsize=16)(_find)


def _scan(text: str, base64_depth: int) -> Iterator[Span]:
    for start, end in (*_by_pattern(text), *_by_name(text)):
        if is_literal(text[start:end]) or _is_single_quoted_dollar(text, start, end):
            yield start, end
    if base64_depth == 0:
        return
    for run in _BASE64.finditer(text):
        for encoded in run[0], run["lines"].rstrip():  # the last line may be the end mark of a here-document
            inner = decode_base64(encoded) if len(encoded) >= _MIN_BASE64_LENGTH else None
            if inner and any(_scan(inner, base64_depth - 1)):
                yield run.start(), run.start() + len(encoded)
                break


def _is_single_quoted_dollar(text: str, start: int, end: int) -> bool:
    """Whether it is a literal such as `'$ecret1'`. `'$DB_PASS'` inside double quotes is still a variable."""
    value = text[start:end]
    return text[start - 1 : start] == "'" and value[1:].isalnum() and is_distinctive(value[1:])


def _by_pattern(text: str) -> Iterator[Span]:
    lowered = text.lower()
    present = {keyword for keyword in _KEYWORDS if keyword in lowered}
    if not present:  # chpasswd, which PASSWORD_LIST needs, is a keyword too
        return
    for pattern in PATTERNS:
        if not present.isdisjoint(pattern.keywords):
            yield from _matches_of(pattern.regex, text)
    for lines in PASSWORD_LIST.finditer(text):
        yield from (line.span(1) for line in LISTED_PASSWORD.finditer(text, *lines.span(1)))


def _by_name(text: str) -> Iterator[Span]:
    for regex in NAMED_VALUES:
        yield from _matches_of(regex, text)
    position = 0
    while match := ASSIGNMENT.search(text, position):
        position = match.end()
        if is_secret_name(match["name"]) and (span := _assigned_value(text, match)):
            yield span
            position = span[1]


def _matches_of(regex: re.Pattern[str], text: str) -> Iterator[Span]:
    position = 0
    while match := regex.search(text, position):
        position = match.end()
        if "name" not in regex.groupindex or is_secret_name(match["name"]):
            span = match.span("secret") if "secret" in regex.groupindex else _value_at(text, match.end(), _WORD)
            yield span
            position = max(position, span[1])


def _value_at(text: str, start: int, unquoted: re.Pattern[str]) -> Span:
    """The quoted text at `start`, or else what the pattern `unquoted` matches there."""
    if quoted := _QUOTED.match(text, start):
        group = quoted.lastindex or 0
        return (start, start) if _BETWEEN_STRINGS.match(quoted[group]) else quoted.span(group)
    found = unquoted.match(text, start)
    value = found[0] if found and not found[0].startswith(("'", '"')) else ""
    trailing = ";,:" + "".join(closing for opening, closing in ("()", "{}", "[]") if opening not in value)
    return start, start + len(value.rstrip(trailing))


def _assigned_value(text: str, assignment: re.Match[str]) -> Span | None:
    """The span of an assigned value. Where it ends depends on the kind of text around its name."""
    name, sign, start = assignment["name"], assignment["sign"], assignment.end()
    before = text[max(0, assignment.start() - 40) : assignment.start()].rpartition("\n")[2]
    starts_line = not before.strip(" \t-#")
    if block := _BLOCK.match(text, start):
        return block.span(2)
    if before.endswith(("?", "&")):
        unquoted = _WORD_IN["&"]
    elif before.endswith(";"):
        unquoted = _WORD_IN[";"]
    elif starts_line:
        unquoted = _NON_SPACE if sign == "=" and "." not in name else _LINE
    else:
        unquoted = _WORD
    span = _value_at(text, start, unquoted)
    value = text[span[0] : span[1]]
    if span[0] > start:  # in quotes
        return span
    if sign.strip() in (":", "："):
        is_entry = starts_line or bool(assignment["closing"]) or before.rstrip().endswith(("'", '"', "{", ","))
        return span if (is_entry and sign != ":") or is_distinctive(value) else None
    return None if _is_variable(name, value) else span


def _is_variable(name: str, value: str) -> bool:
    """Whether an unquoted value is code, as in `password=password` or `token = old_token or new_token`."""
    if _EXPRESSION.search(value):
        return True
    if name.isupper() or not re.fullmatch("[A-Za-z_]+", value):
        return False
    is_compound = "_" in value or not (value.islower() or value.istitle())
    return value in (name, name.removeprefix("self.").removeprefix("this.")) or (is_compound and is_secret_name(value))
