"""YAML and JSON text with its spans, and changes to it. Knows nothing about AOS."""

from designer.syntax.draft import Draft
from designer.syntax.emitter import Emitter, Inline
from designer.syntax.errors import LimitError, ReadError, Refused
from designer.syntax.excerpts import excerpt
from designer.syntax.rewrite import rewrite
from designer.syntax.source import Source
from designer.syntax.splices import Splice, difference, inverse, spliced
from designer.syntax.style import Style
from designer.syntax.tree import Entry
from designer.syntax.values import (
    TRUTHS,
    Ambiguous,
    Path,
    as_list,
    as_map,
    dig,
    is_scalar,
    resolve,
    same,
    scalar_text,
    spell,
    truth_of,
    walk,
)

__all__ = [
    "TRUTHS",
    "Ambiguous",
    "Draft",
    "Emitter",
    "Entry",
    "Inline",
    "LimitError",
    "Path",
    "ReadError",
    "Refused",
    "Source",
    "Splice",
    "Style",
    "as_list",
    "as_map",
    "difference",
    "dig",
    "excerpt",
    "inverse",
    "is_scalar",
    "resolve",
    "rewrite",
    "same",
    "scalar_text",
    "spell",
    "spliced",
    "truth_of",
    "walk",
]
