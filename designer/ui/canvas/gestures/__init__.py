"""One small class a gesture. It only previews while the button is down, and makes at most one edit at the end."""

from designer.ui.canvas.gestures.band import Band
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.dropping import Drop
from designer.ui.canvas.gestures.moving import Move
from designer.ui.canvas.gestures.panning import Pan
from designer.ui.canvas.gestures.resizing import Resize
from designer.ui.canvas.gestures.wiring import Wire

__all__ = ["Band", "Drop", "Gesture", "Move", "Pan", "Resize", "Wire"]
