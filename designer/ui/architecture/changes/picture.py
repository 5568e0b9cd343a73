"""The difference in the architecture view, as a picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from designer.diagram.architecture.difference.builder import DifferenceBuilder
from designer.diagram.architecture.presentation import Presentation
from designer.review.changes.records import Review
from designer.ui.architecture.changes.painter import DifferencePainter
from designer.ui.architecture.changes.shown import baseline_of, state_of
from designer.ui.picture_files import BasePicture, start_without_window
from designer.ui.theme import LIGHT, Colours


class SheetChangePicture(BasePicture):
    """Both versions on one sheet, with a legend of the marks. `name` is the title unless the presentation has one."""

    def __init__(
        self, review: Review, theme: Colours = LIGHT, presentation: Presentation | None = None, name: str = ""
    ) -> None:
        presentation = (presentation or Presentation())._replace(has_legend=True)
        self.sheet = DifferenceBuilder().build(baseline_of(review), state_of(review.new), presentation, name).sheet
        super().__init__(QRectF(0, 0, self.sheet.width, self.sheet.height), theme, len(self.sheet.shapes))

    def _paint(self, painter: QPainter) -> None:
        DifferencePainter(self.sheet).paint(painter, self._theme)


def architecture_change_picture(
    review: Review, suffix: str, theme: Colours = LIGHT, presentation: Presentation | None = None, name: str = ""
) -> bytes:
    """A picture file of a review, for a program that has not started Qt. The presentation is the new version's."""
    start_without_window()
    return SheetChangePicture(review, theme, presentation, name).content(suffix)
