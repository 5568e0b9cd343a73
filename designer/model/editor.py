"""What the text editor needs of a language."""

from typing import Protocol


class EditorSupport(Protocol):
    """Highlighting, completion and help for one model."""
