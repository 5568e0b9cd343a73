"""Text and plain data: splices, lines, key paths, files and YAML. Independent of any template language."""

from designer.text.errors import LimitError, ReadError, Refused
from designer.text.splices import Splice, difference, inverse, spliced
from designer.text.values import (
    TRUTHS,
    Ambiguous,
    KeyPath,
    as_list,
    as_map,
    dig,
    is_scalar,
    resolve,
    same,
    scalar_text,
    to_text,
    truth_of,
    walk,
)

__all__ = [
    "TRUTHS",
    "Ambiguous",
    "KeyPath",
    "LimitError",
    "ReadError",
    "Refused",
    "Splice",
    "as_list",
    "as_map",
    "difference",
    "dig",
    "inverse",
    "is_scalar",
    "resolve",
    "same",
    "scalar_text",
    "spliced",
    "to_text",
    "truth_of",
    "walk",
]
