from designer.text.lines import place_in


class ReadError(Exception):
    """A text that cannot be read, with the cause and the place."""

    def __init__(self, cause: str, text: str = "", offset: int = 0) -> None:
        super().__init__(cause)
        self.cause, self.offset = cause, offset
        self.line, self.column = place_in(text, offset)


class LimitError(ReadError):
    """A text past one of the stated limits."""


class Refused(Exception):
    """An edit that is not made, with the reason."""
