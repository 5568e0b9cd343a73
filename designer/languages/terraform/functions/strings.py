"""Functions on strings."""

from collections.abc import Callable, Iterable
from unicodedata import category

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.graphemes import graphemes
from designer.languages.terraform.functions.signatures import (
    WHOLE,
    ArgumentError,
    Family,
    Parameter,
    Variadic,
    check_length,
)
from designer.languages.terraform.values import (
    BOOL,
    MAX_SIZE,
    STRING,
    WHITE_SPACE,
    List,
    Null,
    Unknown,
    Value,
    list_of,
    too_large,
)

FAMILY = Family()
STRINGS = list_of(STRING)


FAMILY.define("strcontains", BOOL, str=STRING, substr=STRING)(str.__contains__)
FAMILY.define("endswith", BOOL, str=STRING, suffix=STRING)(str.endswith)
FAMILY.define("trimprefix", STRING, str=STRING, prefix=STRING)(str.removeprefix)
FAMILY.define("trimsuffix", STRING, str=STRING, suffix=STRING)(str.removesuffix)


@FAMILY.define("startswith", BOOL, str=Parameter(STRING, unknowns="all"), prefix=STRING)
def _startswith(text: str | Unknown, prefix: str) -> Value:
    if isinstance(text, str):
        return text.startswith(prefix)
    start = text.parts[0] if text.parts and isinstance(text.parts[0], str) else ""
    return start.startswith(prefix) if len(start) >= len(prefix) else Unknown(BOOL, is_not_null=True)


@FAMILY.define("trim", STRING, str=STRING, cutset=STRING)
def _trim(text: str, cutset: str) -> str:
    cut = set(cutset)  # `strip` would search a long cutset once for each character
    start = next((index for index, character in enumerate(text) if character not in cut), len(text))
    end = next((index for index in range(len(text), start, -1) if text[index - 1] not in cut), start)
    return text[start:end]


@FAMILY.define("trimspace", STRING, str=STRING)
def _trimspace(text: str) -> str:
    return text.strip(WHITE_SPACE)


@FAMILY.define("chomp", STRING, str=STRING)
def _chomp(text: str) -> str:
    return text.rstrip("\r\n")


@FAMILY.define("upper", STRING, str=STRING)
def _upper(text: str) -> str:
    return text.upper() if text.isascii() else _each_character(text, _upper_case)


@FAMILY.define("lower", STRING, str=STRING)
def _lower(text: str) -> str:
    return text.lower() if text.isascii() else _each_character(text, lambda character: character.lower()[0])


@FAMILY.define("title", STRING, takes_context=True, str=STRING)
def _title(context: CallContext, text: str) -> str:
    context.spend(len(text) // 4)
    return "".join(
        _single(character.title(), character) if _is_separator(before) else character
        for before, character in zip(f" {text}", text, strict=False)
    )


def _each_character(text: str, change: Callable[[str], str]) -> str:
    """Terraform changes case one code point at a time, so `ß` stays and a final sigma is not special."""
    return text.translate({ord(character): change(character) for character in set(text)})


def _upper_case(character: str) -> str:
    return _single(character.upper(), _single(character.title(), character))


def _single(changed: str, otherwise: str) -> str:
    return changed if len(changed) == 1 else otherwise


def _is_separator(character: str) -> bool:
    if character.isascii():
        return not character.isalnum() and character != "_"
    return category(character).startswith("Z") or character == "\x85"


@FAMILY.define("strrev", STRING, takes_context=True, str=STRING)
def _strrev(context: CallContext, text: str) -> str:
    return "".join(graphemes(context, text)[::-1])


@FAMILY.define("substr", STRING, takes_context=True, str=STRING, offset=WHOLE, length=WHOLE)
def _substr(context: CallContext, text: str, offset: int, length: int) -> str:
    rest = graphemes(context, text)[offset:]
    is_to_end = length < 0 or (length == 0 and offset < 0)
    return "".join(rest if is_to_end else rest[:length])


@FAMILY.define("indent", STRING, spaces=WHOLE, str=STRING)
def _indent(spaces: int, text: str) -> str:
    if spaces < 0:
        raise ArgumentError("spaces", tr("It must not be negative."))
    check_length(len(text) + spaces * max(1, text.count("\n")))
    return text.replace("\n", "\n" + " " * spaces)


@FAMILY.define("split", STRINGS, takes_context=True, separator=STRING, str=STRING)
def _split(context: CallContext, separator: str, text: str) -> List:
    count = text.count(separator)
    if count > MAX_SIZE:
        raise too_large()
    context.spend(count // 8)
    return List(text.split(separator) if separator else text, STRING)


@FAMILY.define("join", STRING, separator=STRING, lists=Variadic(Parameter(STRINGS, unknowns="parts"), at_least=1))
def _join(separator: str, *lists: List) -> str | Unknown:
    items = [item for each in lists for item in each]
    check_length(len(separator) * (len(items) - 1) + sum(len(item) for item in items if type(item) is str))
    if any(each.summary.has_unknown for each in lists):
        if any(type(item) is Null for item in items):
            return Unknown(STRING, is_not_null=True)
        return joined([piece for item in items for piece in (separator, item)][1:])
    _refuse_nulls(items, "lists")
    return separator.join(items)


def joined(pieces: Iterable[str | Unknown]) -> Unknown:
    """A string that is partly known, which keeps what its unknown pieces refer to."""
    parts: list[str | Unknown] = []
    for piece in pieces:
        parts += piece.parts if isinstance(piece, Unknown) and piece.parts else [piece]
    return Unknown(STRING, parts=tuple(part for part in parts if part != ""), is_not_null=True)


@FAMILY.define("sort", STRINGS, list=STRINGS)
def _sort(items: List) -> List:
    _refuse_nulls(items, "list")
    return List(sorted(items), STRING)


@FAMILY.define("compact", STRINGS, list=STRINGS)
def _compact(items: List) -> List:
    return List((item for item in items if type(item) is str and item), STRING)


def _refuse_nulls(items: Iterable[Value], parameter: str) -> None:
    if any(type(item) is Null for item in items):
        raise ArgumentError(parameter, tr("Its elements must not be null."))
