"""Node placement: a layered layout, incremental placement and overlap removal."""

from designer.layout.arrange.copies import place_copies
from designer.layout.arrange.incremental import complete
from designer.layout.arrange.nested_layout import arrange, arrange_inside
from designer.layout.arrange.overlap_removal import expand, remove_overlaps

__all__ = ["arrange", "arrange_inside", "complete", "expand", "place_copies", "remove_overlaps"]
