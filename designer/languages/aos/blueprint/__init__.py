"""An immutable reading of a blueprint's text: its elements, their links, and every use of a name."""

from designer.languages.aos.blueprint.blueprint import NEW_TEXT, VERSIONS, Blueprint
from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.functions import (
    FUNCTIONS,
    PSEUDO_INPUTS,
    Call,
    Function,
    call_of,
    is_pseudo_input,
)
from designer.languages.aos.blueprint.reader import read_blueprint
from designer.languages.aos.blueprint.references import SECTION_OF, Reference, references_in

__all__ = [
    "FUNCTIONS",
    "NEW_TEXT",
    "PSEUDO_INPUTS",
    "SECTION_OF",
    "VERSIONS",
    "Blueprint",
    "Call",
    "Element",
    "Function",
    "Reference",
    "call_of",
    "is_pseudo_input",
    "read_blueprint",
    "references_in",
]
