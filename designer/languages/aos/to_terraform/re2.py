"""Converts a Python regular expression to RE2, the dialect that Terraform uses."""

import re

from designer.languages.aos.evaluation.patterns import InvalidPattern, PatternTimeout, TimedMatcher

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_RE2_ESCAPE = re.compile(r"[^A-Za-z1-9\x80-\U0010ffff]|[AbBdDfnpPrsStvwWxz]")
_BRACED_ESCAPE = re.compile(r"\\[xpP]\{\w+\}")
_CHARACTER_CLASS = re.compile(r"\[\^?\]?[^\]]*\]")
# Lookaround and other special groups, possessive quantifiers, {,n}, and repeat counts above 1000.
_UNSUPPORTED_SYNTAX = re.compile(r"\(\?(?!P<|[ims]*[:)])|[*+?}]\+|\{,|\{(?:[0-9]+,)?(?!1000[,}])[0-9]{4}")


def to_re2(pattern: str) -> str | None:
    """`pattern` in RE2 syntax, or None if it is invalid or uses something that RE2 lacks, such as a backreference.

    A validation with such a pattern would reject every value.
    """
    try:
        TimedMatcher().matches(pattern, "")
    except (InvalidPattern, PatternTimeout):
        return None
    pattern = _ESCAPE.sub(_convert_escape, pattern)
    if not all(map(_RE2_ESCAPE.fullmatch, _ESCAPE.findall(pattern))):
        return None
    structure = pattern
    for atom in (_BRACED_ESCAPE, _ESCAPE, _CHARACTER_CLASS):
        structure = atom.sub("_", structure)
    return None if _UNSUPPORTED_SYNTAX.search(structure) else pattern


def _convert_escape(match: re.Match[str]) -> str:
    code = match[1]
    if code == "Z":
        return r"\z"
    if len(code) > 1:  # uXXXX
        return f"\\x{{{code[1:]}}}"
    return match[0]
