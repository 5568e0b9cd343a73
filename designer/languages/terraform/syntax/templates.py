"""Building a template's tree from its text, interpolations and directives."""

from dataclasses import dataclass

from designer.i18n import tr
from designer.languages.terraform.syntax.expressions import Conditional, Expression, Literal, Template, TemplateFor
from designer.languages.terraform.values import WHITE_SPACE, normalized
from designer.text import ReadError
from designer.text.limits import MAX_DEPTH, too_deep


@dataclass(slots=True)
class Text:
    """Literal text, up to the next interpolation or directive."""

    start: int
    end: int
    lines: list[str]  # `~` strips white space from one line only. A quoted string is one line


@dataclass(slots=True)
class Directive:
    """One `%{ }`."""

    start: int
    end: int
    keyword: str
    operand: Expression | None = None
    names: tuple[str, str] = ("", "")


Piece = Text | Directive | Expression


def remove_indentation(pieces: list[Piece]) -> None:
    """Remove the indentation that the lines of a `<<-` heredoc share. Blank lines stay as they are."""
    indented: list[tuple[list[str], int]] = []
    widths = set()
    starts_line = True
    for piece in pieces:
        if not isinstance(piece, Text):
            if starts_line:
                return
            continue
        for index, line in enumerate(piece.lines):
            content = line.lstrip(WHITE_SPACE)
            if starts_line and (content or not line.endswith("\n")):
                indented.append((piece.lines, index))
                widths.add(len(line) - len(content))
            starts_line = line.endswith("\n")
    width = min(widths, default=0)
    for lines, index in indented:
        lines[index] = lines[index][width:]


def template_of(pieces: list[Piece], start: int, end: int, text: str, origin: int) -> Expression:
    """The tree of a template. Offsets count from `origin` in `text`."""
    if not pieces:
        return Literal(start, end, "")
    if len(pieces) == 1 and isinstance(pieces[0], Expression):
        return pieces[0]
    if len(pieces) == 1 and isinstance(pieces[0], Text):
        return Literal(start, end, normalized("".join(pieces[0].lines)))
    parts: list[Expression] = []
    opened: list[tuple[Directive, list[Expression]]] = []  # with the parts before each
    for piece in pieces:
        if isinstance(piece, Text):
            if value := "".join(piece.lines):
                parts.append(Literal(piece.start, piece.end, normalized(value)))
        elif isinstance(piece, Expression):
            parts.append(piece)
        elif piece.keyword in ("if", "for"):
            if len(opened) >= MAX_DEPTH:
                raise too_deep(text, origin + piece.start)
            opened.append((piece, parts))
            parts = []
        elif not opened or (opened[-1][0].keyword, piece.keyword) not in _SEQUENCES:
            cause = tr("This {keyword} does not match the directive that is open here.", keyword=piece.keyword)
            raise ReadError(cause, text, origin + piece.start)
        elif piece.keyword == "else":
            opened.append((piece, parts))
            parts = []
        else:
            parts = _closed(opened, parts, piece)
    if opened:
        directive = opened[-1][0]
        closer = "endfor" if directive.keyword == "for" else "endif"
        cause = tr("This directive is never closed. Add the missing {keyword}.", keyword=closer)
        raise ReadError(cause, text, origin + directive.start)
    return Template(start, end, tuple(parts))


_SEQUENCES = {("if", "else"), ("if", "endif"), ("else", "endif"), ("for", "endfor")}


def _closed(
    opened: list[tuple[Directive, list[Expression]]], parts: list[Expression], closer: Directive
) -> list[Expression]:
    """Close the innermost directive, whose last branch has `parts`. Returns the parts of the template around it."""
    opener, outer = opened.pop()
    body = Template(opener.end, closer.start, tuple(parts))
    otherwise = Template(closer.start, closer.start, ())
    if opener.keyword == "else":
        middle, parts, otherwise = opener, outer, body
        opener, outer = opened.pop()
        body = Template(opener.end, middle.start, tuple(parts))
    assert opener.operand
    if opener.keyword == "for":
        outer.append(TemplateFor(opener.start, closer.end, *opener.names, opener.operand, body))
    else:
        outer.append(Conditional(opener.start, closer.end, opener.operand, body, otherwise))
    return outer
