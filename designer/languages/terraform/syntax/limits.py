"""The limits on the size of a file and the depth of a tree."""

from designer.i18n import tr
from designer.languages.terraform.syntax.expressions import Expression, children_of
from designer.text import LimitError
from designer.text.limits import check_bytes

MAX_HEIGHT = 200  # of a tree. A chain such as `a + b + c` is flat in the text, and deep in the tree


def check_size(text: str, is_json: bool) -> None:
    """Raise LimitError, before parsing, for a text that is too large or has too many values."""
    check_bytes(text)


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
