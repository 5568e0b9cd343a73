"""One small class a gesture. It only previews while the button is down, and makes at most one edit at the end."""

from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.drop import Drop
from designer.ui.canvas.gestures.move import Move
from designer.ui.canvas.gestures.pan import Pan
from designer.ui.canvas.gestures.resize import Resize
from designer.ui.canvas.gestures.rubber_band import Band
from designer.ui.canvas.gestures.wire import Wire

__all__ = ["Band", "Drop", "Gesture", "Move", "Pan", "Resize", "Wire"]
