"""Errors that any language may raise."""

from collections.abc import Callable, Mapping

from designer.text import Refused


class CatalogError(Exception):
    """A mistake in one of the user's own type files, as `file:line:column: cause`."""


class Question(Refused):
    """An edit needs a choice. The message asks for it, and `options` has each answer with its title.

    With `title_of`, a typed text is an answer too, if that gives it a title.
    """

    def __init__(self, message: str, options: Mapping[str, str], title_of: Callable[[str], str] | None = None) -> None:
        super().__init__(message)
        self.options, self.title_of = options, title_of

    def answer_in(self, answers: Mapping[str, str]) -> str:
        """The answer that the user has given. Raises the question if there is none."""
        answer = answers.get(str(self))
        if answer is None or not (answer in self.options or (self.title_of and self.title_of(answer))):
            raise self
        return answer


class Offer(Question):
    """A question about doing more than a typed value asks for. The value is written even if it gets no answer."""

    def __init__(self, message: str, options: Mapping[str, str], declined: str) -> None:
        super().__init__(message, options)
        self.declined = declined  # the option that does no more
