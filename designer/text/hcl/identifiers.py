"""Valid, unique HCL identifiers."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

# A module block uses these itself, and its other arguments are the module's variables.
RESERVED_VARIABLE_NAMES = (
    "source",
    "version",
    "providers",
    "count",
    "for_each",
    "depends_on",
    "lifecycle",
    "locals",
    "provider",
    "_",
)
_LETTERS = ("Lu", "Ll", "Lt", "Lm", "Lo", "Nl")
_MARKS_AND_DIGITS = ("Mn", "Mc", "Nd")


def identifier(name: str) -> str:
    """The words of `name`, in any script, joined by `_`. They are normalized to NFC, as Terraform's labels are."""
    runs = groupby(unicodedata.normalize("NFC", name), _is_id_continue)
    words = "_".join("".join(run) for is_word, run in runs if is_word) or "unnamed"
    return words if _is_id_start(words[0]) else f"_{words}"


def _is_id_start(character: str) -> bool:
    """Whether `character` has ID_Start and was in Unicode 3.2. HCL's tables are older than Python's."""
    return character == "_" or (character.isidentifier() and unicodedata.ucd_3_2_0.category(character) in _LETTERS)


def _is_id_continue(character: str) -> bool:
    """Whether `character` has ID_Continue and was in Unicode 3.2."""
    is_old = unicodedata.ucd_3_2_0.category(character) in _LETTERS + _MARKS_AND_DIGITS
    return character == "_" or (is_old and f"a{character}".isidentifier())


class Namespace:
    """Allocates unique identifiers, adding a number to one that is taken."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._last_number = dict.fromkeys(reserved, 1)

    def allocate(self, name: str) -> str:
        unique = stem = identifier(name)
        while unique in self._last_number:
            self._last_number[stem] += 1
            unique = f"{stem}_{self._last_number[stem]}"
        self._last_number[unique] = 1
        return unique

    def allocate_all(self, names: Iterable[str]) -> dict[str, str]:
        """An identifier for each name. Names that are already valid go first, so that they stay unchanged."""
        return {name: self.allocate(name) for name in sorted(names, key=lambda name: identifier(name) != name)}
