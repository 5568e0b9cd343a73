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
    correction: tuple[str, str] = ("", "")  # a word as it is written, and the one that is probably meant
