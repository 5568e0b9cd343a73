"""Problems: mistakes that have no severity yet."""

from typing import NamedTuple

from designer.text import KeyPath


class Problem(NamedTuple):
    """A mistake at a key path."""

    rule: str
    message: str
    path: KeyPath
    instance: str = ""  # the address of the instance that has it, if evaluation found it
    is_certain: bool = True  # false if that instance may not be created
    suggestion: str = ""  # the name or the value that is probably meant
