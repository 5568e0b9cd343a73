"""The design document as one HTML page, which needs no script and no other file."""

import math
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from designer import VERSION
from designer.i18n import localized, tr
from designer.paths import RESOURCES
from designer.review.tables import Cell, Column, Design, Row, Table, number_text
from designer.text.characters import legal_text

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_LANDSCAPE, _PORTRAIT = (1010, 620), (680, 940)  # the room for a picture on A4, in pixels
_MIN_SCALE = 0.5  # at which the picture's text can be read on paper
_OVERLAP = 120  # of the parts of an enlarged picture, so that a name on a border is whole in one of them
_MAX_PARTS = 12
_MAX_PORTRAIT_COLUMNS = 8
_SHORT = 14  # rows of a table that is kept on one page


def html_page(design: Design, picture: bytes) -> bytes:
    """`picture` is an SVG file."""
    html = Element("html", lang=localized("en", "zh-CN"))
    head = SubElement(html, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", text=design.title)
    _add(head, "style", text=(RESOURCES / "document.css").read_text(encoding="utf-8"))
    body = SubElement(html, "body")
    design = design._replace(picture_title=design.picture_title or tr("Architecture"))
    _add_first_page(body, design)
    for table in design.tables[: design.picture_place]:
        _add_table(body, table)
    _add_picture(body, picture, design.picture_title)
    for table in design.tables[design.picture_place :]:
        _add_table(body, table)
    return f"<!DOCTYPE html>\n{tostring(html, 'unicode', method='html')}\n".encode()


def is_own_page(content: bytes) -> bool:
    """Whether `html_page` has made a file."""
    return b'<p class="maker">AOS Designer ' in content


def _add(parent: Element, tag: str, classes: str = "", text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = legal_text(text)
    if classes.strip():
        element.set("class", classes.strip())
    if tag in ("section", "tr", "p", "li"):  # so that two versions can be compared line by line
        element.tail = "\n"
    return element


def _add_first_page(body: Element, design: Design) -> None:
    header = _add(body, "header")
    _add(header, "p", "subtitle", design.subtitle)
    _add(header, "h1", text=design.title)
    _add(header, "p", "statement", design.statement)
    figures = _add(header, "ul", "figures")
    for figure in design.figures:
        item = _add(figures, "li")
        _add(item, "span", text=figure.title)
        _add(item, "strong", text=number_text(figure.number))
        _add(item, "small", text=figure.remark)
    if design.notes:
        notes = _add(header, "div", "notes")
        _add(notes, "h3", text=tr("Notes"))
        for note in design.notes:
            _add(notes, "p", text=note)
    contents = _add(header, "nav")
    _add(contents, "h3", text=tr("Contents"))
    items = _add(contents, "ol")
    sections = [(each.key, each.title) for each in design.tables]
    sections.insert(design.picture_place, ("architecture", design.picture_title))
    for key, title in sections:
        _add(_add(items, "li"), "a", text=title, href=f"#{key}")
    _add(header, "p", "maker", f"AOS Designer {VERSION}")


def _add_picture(body: Element, picture: bytes, title: str) -> None:
    svg = fromstring(picture)
    for element in svg.iter():
        element.tag = element.tag.rpartition("}")[2]  # HTML knows SVG's elements without a namespace
    _, _, width, height = map(float, svg.attrib["viewBox"].split())
    room = max(_PORTRAIT, _LANDSCAPE, key=lambda room: min(room[0] / width, room[1] / height, 1))
    section = _add(body, "section", "picture " + ("landscape" if room == _LANDSCAPE else ""), id="architecture")
    _add(section, "h2", text=title)
    size = f"max-width: {width:g}px; min-width: {width * _MIN_SCALE:g}px"
    whole = _add(_add(section, "figure"), "svg", viewBox=f"0 0 {width:g} {height:g}", style=size, role="img")
    whole.set("aria-label", title)
    _add(whole, "g", id="picture").extend(each for each in svg if each.tag not in ("title", "desc"))
    _add_parts(section, width, height, room)


def _add_parts(section: Element, width: float, height: float, room: tuple[int, int]) -> None:
    """Prints a picture that is too large for one page again, in enlarged parts."""
    columns, rows = (
        max(1, math.ceil((whole - _OVERLAP) / (side / _MIN_SCALE - _OVERLAP)))
        for whole, side in zip((width, height), room, strict=True)
    )
    if not 1 < columns * rows <= _MAX_PARTS:
        return
    step_x, step_y = (width - _OVERLAP) / columns, (height - _OVERLAP) / rows
    for index in range(columns * rows):
        y, x = divmod(index, columns)
        figure = _add(section, "figure", "enlarged")
        _add(figure, "figcaption", text=tr("Enlarged: row {row}, column {column}", row=y + 1, column=x + 1))
        area = f"{x * step_x:.0f} {y * step_y:.0f} {step_x + _OVERLAP:.0f} {step_y + _OVERLAP:.0f}"
        _add(_add(figure, "svg", viewBox=area), "use", href="#picture")


def _add_table(body: Element, table: Table) -> None:
    is_wide = len(table.columns) > _MAX_PORTRAIT_COLUMNS
    classes = ["landscape"] * is_wide + ["short"] * (len(table.rows) <= _SHORT)
    section = _add(body, "section", " ".join(classes), id=table.key)
    _add(section, "h2", text=table.title)
    _add(section, "p", "about", table.about if table.rows else table.if_empty)
    if not table.rows:
        return
    element = _add(_add(section, "div", "scroll"), "table", "matrix" if table.is_matrix else "")
    heads, total = _add(_add(element, "thead"), "tr"), sum(column.width for column in table.columns)
    for column in table.columns:
        head = _add_cell(heads, "th", Cell(column.title, column.detail), column)
        head.attrib |= {"scope": "col", "style": f"width: {column.width / total:.1%}"}
    for group, rows in groupby(table.rows, key=lambda row: row.group):
        part = _add(element, "tbody")
        if group:
            _add(_add(part, "tr", "group"), "th", text=group, colspan=str(len(table.columns)), scope="rowgroup")
        for row in rows:
            _add_row(part, row, table)


def _add_row(parent: Element, row: Row, table: Table) -> None:
    line, (first, *others) = _add(parent, "tr", row.style), row.cells
    head = _add_cell(line, "th" if table.is_matrix else "td", first, table.columns[0])
    span = 1
    if row.style in ("muted", "total"):  # its first cell may be a sentence
        while span < len(row.cells) and row.cells[span] == Cell(""):
            span += 1
    if span > 1:
        head.set("colspan", str(span))
    for cell, column in zip(others[span - 1 :], table.columns[span:], strict=True):
        _add_cell(line, "td", cell, column)


def _add_cell(line: Element, tag: str, cell: Cell, column: Column) -> Element:
    text = cell.value if isinstance(cell.value, str) else number_text(cell.value)
    element = _add(line, tag, f"{cell.mark} {'number' if column.is_number else ''}", text)
    if cell.detail:
        element.text = f"{element.text} " if text else ""  # or a search and a copy would join the two
        _add(element, "small", text=cell.detail)
    return element
