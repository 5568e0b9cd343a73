"""Names that HCL and RFS accept, each given out once."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

# The words of a module block, whose other arguments are the module's variables.
_NOT_FOR_VARIABLES = (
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
    """The words of a name in any script, composed (NFC) as Terraform composes its labels."""
    runs = groupby(unicodedata.normalize("NFC", name), _continues_identifier)
    word = "_".join("".join(run) for is_word, run in runs if is_word) or "unnamed"
    return word if _starts_identifier(word[0]) else f"_{word}"


def cloud_name(name: str) -> str:
    """A name that every service accepts: ASCII, in lower case, with hyphens."""
    return "-".join(re.findall(r"[A-Za-z0-9_]+", name)).strip("_").replace("_", "-").lower() or "unnamed"


def _starts_identifier(character: str) -> bool:
    """Unicode's ID_Start, less the characters since Unicode 3.2, because HCL's tables are older than Python's."""
    return character == "_" or (character.isidentifier() and unicodedata.ucd_3_2_0.category(character) in _LETTERS)


def _continues_identifier(character: str) -> bool:
    """Likewise for ID_Continue."""
    is_old = unicodedata.ucd_3_2_0.category(character) in _LETTERS + _MARKS_AND_DIGITS
    return character == "_" or (is_old and f"a{character}".isidentifier())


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
