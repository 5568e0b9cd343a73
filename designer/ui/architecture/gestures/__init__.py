"""The architecture view's gestures, one class each. Each previews a drag, and makes at most one edit."""

from designer.ui.architecture.gestures.connect import Connect
from designer.ui.architecture.gestures.drop import Drop
from designer.ui.architecture.gestures.move import Move
from designer.ui.architecture.gestures.reorder import Reorder
from designer.ui.architecture.gestures.rubber_band import RubberBand

__all__ = ["Connect", "Drop", "Move", "Reorder", "RubberBand"]
