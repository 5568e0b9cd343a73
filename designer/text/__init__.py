"""Text and plain data: splices, lines, key paths, files and YAML. Independent of any template language."""

from designer.text.errors import LimitError, ReadError, Refused
from designer.text.splices import Splice, difference, inverse, spliced
from designer.text.values import (
    BOOLEAN_WORDS,
    Ambiguous,
    KeyPath,
    as_list,
    as_map,
    dig,
    is_scalar,
    resolve,
    same,
    scalar_text,
    to_bool,
    to_text,
    walk,
)

__all__ = [
    "BOOLEAN_WORDS",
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
    "to_bool",
    "to_text",
    "walk",
]
