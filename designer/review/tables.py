"""The records of a design document, which the HTML page and the workbook both show."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Value = str | int | float
Mark = Literal["", "muted", "allowed", "uncertain", "blank", "error", "warning", "info"]
RowStyle = Literal["", "part", "muted", "total"]  # a part belongs to the row above it

UNKNOWN = "?"


class Cell(NamedTuple):
    """A plain text of one or more lines, or a number."""

    value: Value
    detail: str = ""  # in smaller print, under a text
    mark: Mark = ""


class Column(NamedTuple):
    """A column's head, and its share of the width."""

    title: str
    width: int = 1  # relative to the others of its table
    is_number: bool = False
    detail: str = ""
    details_title: str = ""  # if its cells' details get a column of their own in a workbook


class Row(NamedTuple):
    """One row. Those of a group follow each other."""

    cells: tuple[Cell, ...]
    group: str = ""
    style: RowStyle = ""


class Table(NamedTuple):
    """A section of the document, and a sheet of the workbook."""

    key: str  # the same in every language
    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    about: str = ""  # how to read it
    if_empty: str = ""  # what to say in its place. Without that, an empty table is left out
    group_title: str = ""  # what its groups are, if it has any
    is_matrix: bool = False  # its first column has heads too


class Figure(NamedTuple):
    """One of the totals on the first page."""

    title: str
    number: int | float
    remark: str = ""


class Design(NamedTuple):
    """All that a design document says, apart from its picture."""

    title: str
    subtitle: str
    statement: str  # how it came about
    figures: Sequence[Figure]
    notes: Sequence[str]
    tables: Sequence[Table]
    picture_title: str = ""  # if the picture is not of the architecture
    picture_place: int = 0  # the number of tables before it


def row(*cells: Cell | Value, group: str = "", style: RowStyle = "") -> Row:
    return Row(tuple(cell if isinstance(cell, Cell) else Cell(cell) for cell in cells), group, style)


def number_text(number: int | float) -> str:
    """A number with separators between thousands, and at most two decimals."""
    return f"{number:,.2f}".rstrip("0").removesuffix(".")


def joined(*facts: str) -> str:
    """The facts that are not empty, on one line."""
    return " · ".join(filter(None, facts))
