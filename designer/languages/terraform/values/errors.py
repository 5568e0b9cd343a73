"""The errors of evaluation. No message quotes a value, because it may be a secret."""

from designer.i18n import tr

MAX_SIZE = 1_000_000  # of one value: each of its parts counts 1, and so do 10 characters of text
CHARACTERS_PER_UNIT = 10


class EvaluationError(Exception):
    """An expression has no value. `try` and `can` catch this."""

    def __init__(self, message: str, rule: str = "invalid-expression") -> None:
        super().__init__(message)
        self.rule = rule
        self.span: tuple[int, int] | None = None  # of the innermost expression that failed


class LimitExceeded(Exception):
    """An evaluation would take too much time or memory."""


def mixed_element_types() -> EvaluationError:
    return EvaluationError(tr("All elements must have the same type."), "wrong-type")


def too_large() -> LimitExceeded:
    return LimitExceeded(tr("A value has more than a million parts or 10 MB of text, which is the limit."))
