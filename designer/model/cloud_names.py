"""Names in the cloud: those that are made from an element's own name and follow it, and those of copies."""

import re
from collections import defaultdict
from collections.abc import Hashable

from designer.model.free_names import free_name


def is_named_after(start: object) -> bool:
    """Whether a start value is made from the element's name."""
    return isinstance(start, str) and ("$name" in start or "$host" in start)


def with_name(start: str, name: str) -> str:
    """A start value for the element `name`. `$host` is that name as a host name."""
    return start.replace("$name", name).replace("$host", re.sub(r"[_ ]", "-", name).lower())


def followed(value: object, start: str, old: str, new: str) -> str | None:
    """What a value becomes when its element is renamed. None if it was not made from the old name."""
    for pattern in start, start.replace("$name", "$host"), start.replace("$host", "$name"):
        if value == with_name(pattern, old):
            return with_name(pattern, new)
    return None


class TakenNames:
    """The names that a copy must not have. A name is a `stem`, which may be computed, and the text that ends it.

    Names of different kinds of resource do not clash, so a stem says the kind too.
    """

    def __init__(self) -> None:
        self._existing: set[tuple[Hashable, str]] = set()
        self._endings: defaultdict[Hashable, set[str]] = defaultdict(set)

    def add(self, stem: Hashable, ending: str, is_copy: bool = False) -> None:
        self._endings[stem].add(ending)
        if not is_copy:
            self._existing.add((stem, ending))

    def distinct(self, stem: Hashable, ending: str, separator: str = "-") -> str:
        """The ending that makes a copy's name differ from the existing ones. It is its own if that does."""
        if (stem, ending) not in self._existing:
            return ending
        free = free_name(ending, self._endings[stem], "_" if "_" in ending and "-" not in ending else separator)
        self._endings[stem].add(free)
        return free
