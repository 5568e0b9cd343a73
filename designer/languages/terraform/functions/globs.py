"""Finds the files that a pattern of `fileset` matches."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from glob import escape, has_magic
from itertools import pairwise

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import ArgumentError
from designer.languages.terraform.values import MAX_SIZE, LimitExceeded, too_large

_MAX_LENGTH = 1000
_MAX_ALTERNATIVES = 1000
_WORK_UNITS_PER_PATH = 30
_LITERAL = r"\\.|\[(?:\\.|[^\]\\])+\]"
_BRACE_TOKEN = re.compile(rf"{_LITERAL}|[{{,}}]", re.DOTALL)
_SPECIAL = re.compile(rf"{_LITERAL}|[\\\[]", re.DOTALL)


def matching_files(context: CallContext, pattern: str) -> Iterator[str]:
    """The paths of regular files. They are relative to the folder, and may repeat."""
    if len(pattern) > _MAX_LENGTH:
        raise _too_complex()
    count = 0
    for alternative in _alternatives(pattern):
        for path in _walk(context, posixpath.normpath(_SPECIAL.sub(_for_fnmatch, alternative))):
            count += 1
            if count > MAX_SIZE:
                raise too_large()
            yield path


def _too_complex() -> LimitExceeded:
    return LimitExceeded(tr("A file pattern has more than 1,000 characters or alternatives, which is the limit."))


def _invalid() -> ArgumentError:
    return ArgumentError("pattern", tr("It has an open bracket or brace, or ends with a backslash."))


def _alternatives(pattern: str) -> list[str]:
    """The pattern with each `{a,b}` expanded."""
    done, pending = [], [pattern]
    while pending:
        text = pending.pop()
        cuts = _first_braces(text)
        if not cuts:
            done.append(text)
        pending += (text[: cuts[0]] + text[a + 1 : b] + text[cuts[-1] + 1 :] for a, b in pairwise(cuts))
        if len(done) + len(pending) > _MAX_ALTERNATIVES:
            raise _too_complex()
    return done


def _first_braces(text: str) -> list[int]:
    """The offsets of the first pair of braces, and of its own commas."""
    cuts, depth = [], 0
    for token in _BRACE_TOKEN.finditer(text):
        depth += token[0] == "{"
        if depth == 1 and len(token[0]) == 1:
            cuts.append(token.start())
        if depth and token[0] == "}":
            depth -= 1
            if not depth:
                return cuts
    if depth:
        raise _invalid()
    return []


def _for_fnmatch(token: re.Match[str]) -> str:
    """`fnmatch` has no escapes, and negates a class only with `!`."""
    if len(token[0]) == 1:
        raise _invalid()
    if token[0].startswith("\\"):
        return escape(token[0][1])
    return re.sub(r"\\(.)", r"\1", re.sub(r"^\[\^", "[!", token[0]))


def _walk(context: CallContext, pattern: str) -> Iterator[str]:
    segments = pattern.split("/")
    if segments[-1] == "**":
        segments.append("*")
    pending = [("/" if pattern.startswith("/") else ".", 0)]
    seen = set(pending)  # several `**` reach one directory in many ways
    while pending:
        path, index = pending.pop()
        context.spend(_WORK_UNITS_PER_PATH)
        if index == len(segments):
            if context.files.kind_of(path) == "file":
                yield path
            continue
        steps = set(_steps(context, path, segments, index)) - seen
        seen |= steps
        pending += steps


def _steps(context: CallContext, path: str, segments: list[str], index: int) -> Iterator[tuple[str, int]]:
    """The paths that one segment leads to, each with the index of the segment that applies to it."""
    segment = segments[index]
    if not has_magic(segment):
        yield posixpath.join(path, segment), index + 1
        return
    listing = context.files.listing(path)
    if segment == "**":
        yield path, index + 1
        yield from ((posixpath.join(path, name), index) for name in listing.folders)
        return
    names = listing.files if index == len(segments) - 1 else listing.folders
    context.spend(len(names))
    yield from ((posixpath.join(path, name), index + 1) for name in names if fnmatchcase(name, segment))
