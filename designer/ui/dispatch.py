"""The one entry through which a user's action reaches a document."""

from collections.abc import Callable
from typing import TypeVar

from designer.ui.document import Document

T = TypeVar("T")


def dispatch(document: Document, action: Callable[[], T]) -> T:
    """Runs a command, or the handler of a key or a click, after the document has taken in all typed input.

    The action therefore sees the model, the selection and the drawing that the user expects.
    """
    document.flush()
    return action()
