"""File errors, in the user's language."""

from designer.i18n import tr, translatable

_USUAL_REASONS = (  # the system words these in English only
    translatable("No such file or directory"),
    translatable("Permission denied"),
    translatable("Is a directory"),
    translatable("No space left on device"),
)


class FileError(Exception):
    """A file that cannot be read or written, with the reason."""


def reason_for(error: OSError) -> str | None:
    return tr(error.strerror) if error.strerror in _USUAL_REASONS else error.strerror
