"""Converts a Python regular expression to RE2, the dialect that Terraform uses."""

import re

from designer.languages.aos.evaluation.patterns import InvalidPattern, PatternTimeout, TimedMatcher
from designer.text.re2 import NotRe2, translate

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
# RE2 accepts these with another meaning: {,n} as plain text, and a two-digit backreference as a character code.
_MISREAD = re.compile(r"\\[1-9]|\{,")
_LITERAL = re.compile(r"\\[^1-9]|\[\^?\]?(?:\\.|[^\]\\])*\]", re.DOTALL)


def to_re2(pattern: str) -> str | None:
    """`pattern` in RE2 syntax, or None if it is invalid or uses something that RE2 lacks, such as a backreference.

    A validation with such a pattern would reject every value.
    """
    try:
        TimedMatcher().matches(pattern, "")
    except (InvalidPattern, PatternTimeout):
        return None
    pattern = _ESCAPE.sub(_convert_escape, pattern)
    try:
        translate(pattern)
    except NotRe2:
        return None
    return None if _MISREAD.search(_LITERAL.sub("_", pattern)) else pattern


def _convert_escape(match: re.Match[str]) -> str:
    code = match[1]
    if code == "Z":
        return r"\z"
    if len(code) > 1:  # uXXXX
        return f"\\x{{{code[1:]}}}"
    return match[0]
