"""The errors of parsing and editing text."""

from designer.text.lines import position_in


class ReadError(Exception):
    """A text cannot be parsed.

    `cause` is the message for the user. `offset`, `line` and `column` locate the error. `file` names the file, in a
    document of several files, and `others` has the errors of its later files.
    """

    def __init__(self, cause: str, text: str = "", offset: int = 0, file: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.offset = offset
        self.file = file
        self.others: list[ReadError] = []
        self.line, self.column = position_in(text, offset)


class LimitError(ReadError):
    """A text exceeds a limit on its size, its depth or its number of values."""


class Refused(Exception):
    """An edit is rejected. The message gives the reason."""
