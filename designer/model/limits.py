"""The limit on a template's elements, in any language."""

from designer.i18n import tr
from designer.text import LimitError

MAX_ELEMENTS = 10_000


def too_many_elements(text: str = "", offset: int = 0) -> LimitError:
    return LimitError(tr("The template has more than 10,000 elements, which is the limit."), text, offset)
