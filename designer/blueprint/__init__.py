"""An immutable reading of a blueprint's text: its elements, their links, and every use of a name."""

from designer.blueprint.elements import Element, Link
from designer.blueprint.functions import FUNCTIONS, PSEUDO_INPUTS, Call, Function, call_of, is_pseudo_input
from designer.blueprint.model import NEW_TEXT, VERSIONS, Blueprint
from designer.blueprint.reading import read_blueprint
from designer.blueprint.references import SECTION_OF, Reference, references_in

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
    "Link",
    "Reference",
    "call_of",
    "is_pseudo_input",
    "read_blueprint",
    "references_in",
]
