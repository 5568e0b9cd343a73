"""The parser's complaints in plain words. None quotes the text, which may hold a password."""

import re

from ruamel.yaml.error import MarkedYAMLError

from designer.i18n import tr
from designer.text.errors import ReadError

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def explain(error: MarkedYAMLError, text: str, start: int) -> ReadError:
    problem, context = error.problem or "", error.context or ""
    at = start + (error.problem_mark.index if error.problem_mark else 0)
    opened = start + error.context_mark.index if error.context_mark else at
    if "alias" in context or "anchor" in context:
        cause, at = tr("A value that starts with * or & must be in quotes."), opened
    elif " tag" in context + problem:
        cause, at = no_tags(), opened
    elif "cannot start any token" in problem:
        cause = tr("A value that starts with this character must be in quotes.")
    elif "unexpected ':'" in problem:
        cause = tr("Put a space after this colon, or put the text in quotes.")
    elif "simple key" in context:
        cause, at = tr("This line needs a key, followed by a colon and a space."), opened
    elif "quoted scalar" in context and ("escape" in problem or "hex" in problem):
        cause = tr("This backslash starts no known escape. Double it, or use single quotes.")
    elif "quoted scalar" in context:
        cause, at = tr("This quote is never closed."), opened
    elif "flow node" in context:
        cause = tr("A value or a closing bracket is missing here.")
    elif "flow" in context:
        opening = ReadError("", text, opened)
        cause = tr("A comma or a closing bracket is missing, in the brackets opened on line {line}.", line=opening.line)
    elif "mapping values" in problem:
        cause = tr("A colon is not expected here. Check the indentation, or put the text in quotes.")
    elif "block mapping" in context or "block collection" in context or "document start" in problem:
        cause = tr("This does not line up with the entries above it. Check the indentation and the quotes.")
    else:
        cause = tr("This is not valid YAML or JSON: {problem}.", problem=problem)
    return ReadError(cause, text, min(at, len(text)))


def unreadable(text: str) -> ReadError:
    """For a failure that comes without a place."""
    if found := _UNPRINTABLE.search(text):
        cause = tr("The control character U+{code} is not allowed.", code=f"{ord(found[0]):04X}")
        return ReadError(cause, text, found.start())
    return ReadError(tr("This is not valid YAML or JSON. Check its backslashes and its % lines."))


def no_tags() -> str:
    return tr("AOS has no YAML tags. Remove the tag, or put the value in quotes.")
