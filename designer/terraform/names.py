"""Names that HCL and RFS accept, each given out once."""

import re
from collections.abc import Iterable

_NOT_FOR_VARIABLES = ("source", "version", "providers", "count", "for_each", "lifecycle", "depends_on", "locals")


def identifier(name: str) -> str:
    word = "_".join(re.findall(r"[A-Za-z0-9_]+", name)) or "unnamed"
    return f"_{word}" if word[0].isdigit() else word


class Names:
    def __init__(self, for_variables: bool = False) -> None:
        self._last_number = dict.fromkeys(_NOT_FOR_VARIABLES if for_variables else (), 1)

    def new(self, wanted: str) -> str:
        name = stem = identifier(wanted)
        while name in self._last_number:
            self._last_number[stem] += 1
            name = f"{stem}_{self._last_number[stem]}"
        self._last_number[name] = 1
        return name

    def for_all(self, wanted: Iterable[str]) -> dict[str, str]:
        """A name that needs no change keeps its spelling."""
        return {name: self.new(name) for name in sorted(wanted, key=lambda name: identifier(name) != name)}
