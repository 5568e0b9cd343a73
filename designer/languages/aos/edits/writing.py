"""Writes an edited blueprint's data back to its text."""

from designer.languages.aos.blueprint import Blueprint
from designer.text import Splice, difference


def write(before: Blueprint, after: Blueprint) -> tuple[Blueprint, list[Splice]]:
    """The written form of `after`, which edits made from `before`, and the splices that give its text."""
    if after.text == before.text:
        return before, []
    return after, difference(before.text, after.text)
