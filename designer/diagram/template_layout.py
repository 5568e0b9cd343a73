"""Puts a layout into the template itself, where the vendor's console reads it."""

from designer.diagram.drawing import Drawing
from designer.i18n import tr
from designer.model.protocols import Transaction
from designer.text import Refused


def store_in_template(transaction: Transaction, drawing: Drawing) -> None:
    """Stores a drawing's boxes, with every container unfolded because the console has no folds. Raises Refused."""
    transaction.store_layout(drawing.with_folded(frozenset()).boxes)
    if drawing.boxes and not transaction.model.has_layout:
        raise Refused(tr("The layout cannot be stored, because the template's metadata is not a map."))
