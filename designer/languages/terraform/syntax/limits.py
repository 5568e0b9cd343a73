"""The limits on the size of a file and the depth of a tree."""

import re

from designer.i18n import tr
from designer.languages.terraform.syntax.expressions import Expression, children_of
from designer.text import LimitError
from designer.text.limits import MAX_VALUES, check_bytes

MAX_HEIGHT = 200  # of a tree. A chain such as `a + b + c` is flat in the text, and deep in the tree
_BEFORE_VALUE = (*",=:?[({+-*/%<>&|!", "in", "if")
_FREE_TEXT = re.compile(
    r""" "(?:[^"\\\n]++|\\.)*+"? | \#.* | //.* | /\*(?s:.*?)(?:\*/|\Z)
       | <<-?([\w-]++)\r?\n(?s:.*?)(?:^[ \t]*+\1\r?$|\Z) """,
    re.VERBOSE | re.MULTILINE,
)


def check_size(text: str) -> None:
    """Raise LimitError, before parsing, for a text that is too large or clearly has too many values."""
    check_bytes(text)
    if len(text) <= MAX_VALUES:
        return
    interpolations = text.count("${") - text.count("$${")
    if interpolations > MAX_VALUES or (_is_crowded(text) and _is_crowded(_FREE_TEXT.sub("", text))):
        raise too_many_values(text, 0)


def may_have_too_many_values(text: str) -> bool:
    """False if the text is surely within the limit on values."""
    return len(text) > MAX_VALUES and sum(map(text.count, _BEFORE_VALUE)) > MAX_VALUES


def too_many_values(text: str, offset: int) -> LimitError:
    return LimitError(tr("The file contains more than a million values, which is the limit."), text, offset)


def check_height(root: Expression, text: str, offset: int) -> None:
    """Raise LimitError for a tree that is too deep to walk by recursion."""
    level = [root]
    for _ in range(MAX_HEIGHT):
        level = [child for node in level for child in children_of(node)]
        if not level:
            return
    raise too_long(text, offset)


def too_long(text: str, offset: int) -> LimitError:
    cause = tr("This expression chains more than {limit} operations, which is the limit.", limit=MAX_HEIGHT)
    return LimitError(cause, text, offset)


def _is_crowded(code: str) -> bool:
    """Whether the punctuation of a text without strings and comments shows too many values."""
    return any(code.count(mark) > MAX_VALUES for mark in ",{[:") or code.count("=") - code.count("==") > MAX_VALUES
