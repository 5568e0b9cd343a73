"""User messages for the YAML parser's errors. None quotes the text, which may contain a password."""

import re

from ruamel.yaml.error import MarkedYAMLError

from designer.i18n import tr
from designer.text.errors import ReadError
from designer.text.lines import position_in
from designer.text.pasted import control_character_message

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def syntax_error(error: MarkedYAMLError, text: str, start: int) -> ReadError:
    """The ReadError for an error in parsing `text` from `start`."""
    problem = error.problem or ""
    context = error.context or ""
    offset = start + (error.problem_mark.index if error.problem_mark else 0)
    context_offset = start + error.context_mark.index if error.context_mark else offset
    if "alias" in context or "anchor" in context:
        cause = tr("A value that starts with * or & must be in quotes.")
        offset = context_offset
    elif " tag" in context + problem:
        cause = tags_not_supported()
        offset = context_offset
    elif "cannot start any token" in problem:
        cause = tr("A value that starts with this character must be in quotes.")
    elif "unexpected ':'" in problem:
        cause = tr("Put a space after this colon, or put the text in quotes.")
    elif "simple key" in context:
        cause = tr("This line needs a key, followed by a colon and a space.")
        offset = context_offset
    elif "quoted scalar" in context and ("escape" in problem or "hex" in problem):
        cause = tr("Unknown escape sequence. Double the backslash, or use single quotes.")
    elif "quoted scalar" in context:
        cause = tr("This quote is never closed.")
        offset = context_offset
    elif "flow node" in context:
        cause = tr("A value or a closing bracket is missing here.")
    elif "flow" in context:
        line, _ = position_in(text, context_offset)
        cause = tr("A comma or a closing bracket is missing, in the brackets opened on line {line}.", line=line)
    elif "mapping values" in problem:
        cause = tr("A colon is not expected here. Check the indentation, or put the text in quotes.")
    elif "block mapping" in context or "block collection" in context or "document start" in problem:
        cause = tr("This does not line up with the entries above it. Check the indentation and the quotes.")
    else:
        cause = tr("This is not valid YAML or JSON: {problem}.", problem=problem)
    return ReadError(cause, text, min(offset, len(text)))


def unlocated_error(text: str) -> ReadError:
    """The ReadError for a parser error that has no position."""
    if match := _UNPRINTABLE.search(text):
        return ReadError(control_character_message(match[0]), text, match.start())
    return ReadError(tr("This is not valid YAML or JSON. Check its backslashes and its % lines."))


def tags_not_supported() -> str:
    return tr("AOS does not support YAML tags. Remove the tag, or put the value in quotes.")
