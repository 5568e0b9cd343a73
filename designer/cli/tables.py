"""Tables for a terminal."""

from collections.abc import Iterator

from designer.cli.common import one_line
from designer.text.lines import display_width


def aligned(table: list[tuple[str, ...]]) -> Iterator[str]:
    """The lines of a table whose first row is its header. The last column is left out if it is empty."""
    end = None if any(cells[-1] for cells in table[1:]) else -1
    table = [tuple(map(one_line, cells[:end])) for cells in table]
    widths = [max(map(display_width, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  ".join(
            cell + " " * (width - display_width(cell)) for cell, width in zip(cells, widths, strict=True)
        ).rstrip()
