"""Functions that match regular expressions."""

import re
from collections.abc import Iterator
from functools import lru_cache
from time import thread_time
from typing import TYPE_CHECKING, NamedTuple

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import ArgumentError, Family, Undetermined, check_length
from designer.languages.terraform.values import (
    ANY,
    MAX_SIZE,
    STRING,
    List,
    Null,
    Object,
    Tuple,
    Type,
    Unknown,
    Value,
    list_of,
    object_of,
    summary_of,
    too_large,
)

if TYPE_CHECKING:
    import regex

FAMILY = Family()
_SECONDS_PER_CALL = 0.5
_WORK_UNITS_PER_SECOND = 500_000
_MAX_LENGTH = 10_000
_MAX_UNROLLED_LENGTH = 100_000
_REFERENCE = re.compile(r"\$(?:(\$)|(\w+)|\{(\w+)\})")
_GROUP_NUMBER = re.compile(r"0|[1-9][0-9]{0,7}")


class _Pattern(NamedTuple):
    compiled: "regex.Pattern[str]"
    names: tuple[str, ...]  # of each capture group, empty if it has none


def _too_slow() -> Undetermined:
    """RE2 never backtracks, so Terraform has a result where we have none."""
    return Undetermined("slow-pattern", tr("A regular expression is too slow to match, so its result is unknown."))


@lru_cache(maxsize=256)
def _compile(pattern: str) -> _Pattern | None:
    """None if RE2 rejects the pattern."""
    import regex

    from designer.text.re2 import NotRe2, translate

    if len(pattern) > _MAX_LENGTH:
        raise _too_slow()
    try:
        translation = translate(pattern)
        if translation.size > _MAX_UNROLLED_LENGTH:  # compiling has no timeout
            raise _too_slow()
        return _Pattern(regex.compile(translation.pattern, cache_pattern=False), translation.names)
    except NotRe2:
        return None
    except RecursionError:
        raise _too_slow() from None


def _pattern(context: CallContext, text: str, parameter: str = "pattern") -> _Pattern:
    started = thread_time()
    try:
        pattern = _compile(text)
    finally:
        _spend_since(context, started)
    if pattern is None:
        raise ArgumentError(parameter, tr("It is not a regular expression in RE2's syntax."))
    return pattern


def _spend_since(context: CallContext, started: float) -> None:
    context.spend(int((thread_time() - started) * _WORK_UNITS_PER_SECOND))


def _matches(context: CallContext, pattern: _Pattern, text: str) -> Iterator["regex.Match[str]"]:
    """Each match, except an empty one that touches the one before."""
    deadline = thread_time() + _SECONDS_PER_CALL
    offset, last_end = 0, -1
    while offset <= len(text):
        started = thread_time()
        if started >= deadline:
            raise _too_slow()
        try:
            match = pattern.compiled.search(text, offset, timeout=deadline - started)
        except (TimeoutError, MemoryError):
            raise _too_slow() from None
        finally:
            _spend_since(context, started)
        if match is None:
            return
        if match.end() > last_end:
            yield match
        last_end = match.end()
        offset = last_end + (match.start() == last_end)


def _match_type(pattern: _Pattern) -> Type:
    if not pattern.names:
        return STRING
    if all(pattern.names):
        return object_of(dict.fromkeys(pattern.names, STRING))
    if any(pattern.names):
        raise ArgumentError("pattern", tr("It must not have both named and unnamed capture groups."))
    return Type("tuple", (STRING,) * len(pattern.names))


def _captured(match: "regex.Match[str]", pattern: _Pattern) -> Value:
    if not pattern.names:
        return match[0]
    check_length(sum(end - start for start, end in match.regs[1:]))
    groups = (Null(STRING) if group is None else group for group in match.groups())
    return Object(zip(pattern.names, groups, strict=True)) if pattern.names[0] else Tuple(groups)


def _regex_type(text: str | Unknown, _: Value) -> Type:
    try:
        pattern = _compile(text) if isinstance(text, str) else None
    except Undetermined:
        return ANY
    return _match_type(pattern) if pattern else ANY


@FAMILY.define("regex", _regex_type, takes_context=True, pattern=STRING, string=STRING)
def _regex(context: CallContext, source: str, text: str) -> Value:
    pattern = _pattern(context, source)
    _match_type(pattern)
    for match in _matches(context, pattern, text):
        return _captured(match, pattern)
    raise ArgumentError("string", tr("The pattern does not match it."))


@FAMILY.define(
    "regexall", lambda *given: list_of(_regex_type(*given)), takes_context=True, pattern=STRING, string=STRING
)
def _regexall(context: CallContext, source: str, text: str) -> List:
    pattern = _pattern(context, source)
    element = _match_type(pattern)
    found, size = [], 0
    for match in _matches(context, pattern, text):
        found.append(_captured(match, pattern))
        size += summary_of(found[-1]).size
        if size > MAX_SIZE:
            raise too_large()
    return List(found, element)


@FAMILY.define("replace", STRING, takes_context=True, str=STRING, substr=STRING, replace=STRING)
def _replace(context: CallContext, text: str, old: str, new: str) -> str:
    if len(old) < 2 or old[0] != "/" or old[-1] != "/":
        check_length(len(text) + text.count(old) * (len(new) - len(old)))
        return text.replace(old, new)
    pattern = _pattern(context, old[1:-1], "substr")
    template = _replacement(context, new, pattern)
    pieces: list[str] = []
    length = end = 0
    for match in _matches(context, pattern, text):
        context.spend(len(template))
        pieces.append(text[end : match.start()])
        end = match.end()
        for part in template:
            pieces.append(part if isinstance(part, str) else _first_captured(match, part))
            length += len(pieces[-1])
            check_length(length)
    return "".join(pieces) + text[end:]


def _replacement(context: CallContext, text: str, pattern: _Pattern) -> list[str | list[int]]:
    """The literal texts of a replacement, and the groups that each `$1` or `${name}` between them may mean."""
    context.spend(text.count("$") * (1 + len(pattern.names) // 16))
    parts: list[str | list[int]] = []
    end = 0
    for reference in _REFERENCE.finditer(text):
        parts.append(text[end : reference.start()])
        end = reference.end()
        name = reference[2] or reference[3]
        if reference[1]:
            parts.append("$")
        elif _GROUP_NUMBER.fullmatch(name):
            parts.append([int(name)] if int(name) <= len(pattern.names) else [])
        else:
            parts.append([number for number, each in enumerate(pattern.names, 1) if each == name])
    return [*parts, text[end:]]


def _first_captured(match: "regex.Match[str]", groups: list[int]) -> str:
    return next((match[group] for group in groups if match.start(group) >= 0), "")
