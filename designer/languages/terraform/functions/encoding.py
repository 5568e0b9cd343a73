"""Functions for Base64, URLs, character encodings and CSV."""

import base64
import io
import re
import zlib
from collections.abc import Iterator
from urllib.parse import quote_plus, unquote_plus

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import MAX_CHARACTERS, ArgumentError, Family, check_length
from designer.languages.terraform.values import ANY, MAX_SIZE, STRING, List, Object, Unknown, object_of, too_large

FAMILY = Family()
_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_BAD_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_CSV_FIELD = re.compile(r'(?:"((?:[^"]++|"")*+)"|([^",\n]*+))(,|\n+|\Z)')
# The IANA names that Terraform supports and Python knows by the same name.
_ENCODINGS = re.compile(
    r"utf-8|utf-16(?:[lb]e)?|us-ascii|iso[-_]8859-(?:[1-9]|10|1[3-6])|l(?:atin)?[1-68]|windows-125[0-8]|koi8-[ru]"
    r"|(?:ibm|cp)(?:037|437|85[025]|86[02356])|macintosh|gbk|cp936|ms936|gb18030|hz-gb-2312|big5|euc-jp|euc-kr"
    r"|shift_jis|iso-2022-jp"
)


def to_base64(content: bytes) -> str:
    check_length(len(content) * 4 // 3)
    return base64.b64encode(content).decode()


def _invalid(parameter: str, name: str) -> ArgumentError:
    return ArgumentError(parameter, tr("It is not valid {format}.", format=name))


def from_base64(text: str, parameter: str = "str") -> bytes:
    text = text.replace("\r", "").replace("\n", "")
    if len(text) % 4 or not _BASE64.fullmatch(text):
        raise _invalid(parameter, "Base64")
    return base64.b64decode(text)


def decoded(content: bytes, parameter: str, encoding: str = "utf-8") -> str:
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise ArgumentError(parameter, tr("Its bytes are not text in the expected encoding.")) from None


@FAMILY.define("base64encode", STRING, str=STRING)
def _base64encode(text: str) -> str:
    return to_base64(text.encode())


@FAMILY.define("base64decode", STRING, str=STRING)
def _base64decode(text: str) -> str:
    return decoded(from_base64(text), "str")


@FAMILY.define("base64gzip", STRING, str=STRING)
def _base64gzip(_: str) -> Unknown:
    """An unknown text, because zlib does not give the same bytes as Terraform's compressor."""
    return Unknown(STRING, is_not_null=True)


@FAMILY.define("base64gunzip", STRING, str=STRING)
def _base64gunzip(text: str) -> str:
    import gzip

    compressed = from_base64(text)
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(compressed)).read(MAX_CHARACTERS + 1)
    except (OSError, EOFError, zlib.error):
        raise _invalid("str", "gzip") from None
    if not compressed:
        raise _invalid("str", "gzip")
    check_length(len(content))
    return content.decode(errors="replace")


def _codec(name: str) -> str:
    name = name.strip().lower()
    if not _ENCODINGS.fullmatch(name):
        raise ArgumentError("encoding", tr("It is not the IANA name of a supported encoding, such as UTF-16LE."))
    return name


@FAMILY.define("textencodebase64", STRING, string=STRING, encoding=STRING)
def _textencodebase64(text: str, name: str) -> str:
    codec = _codec(name)
    if codec == "utf-16":  # Python would use this machine's byte order
        codec, text = "utf-16be", f"\ufeff{text}"
    try:
        return to_base64(text.encode(codec))
    except UnicodeError:
        raise ArgumentError("string", tr("The encoding cannot hold some of its characters.")) from None


@FAMILY.define("textdecodebase64", STRING, source=STRING, encoding=STRING)
def _textdecodebase64(source: str, name: str) -> str:
    codec, content = _codec(name), from_base64(source, "source")
    if codec == "utf-16" and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        codec = "utf-16be"
    return decoded(content, "source", codec)


@FAMILY.define("urlencode", STRING, takes_context=True, str=STRING)
def _urlencode(context: CallContext, text: str) -> str:
    context.spend(len(text) // 16)
    return quote_plus(text)


@FAMILY.define("urldecode", STRING, takes_context=True, str=STRING)
def _urldecode(context: CallContext, text: str) -> str:
    if _BAD_PERCENT.search(text):
        raise ArgumentError("str", tr("A % in it is not followed by two hexadecimal digits."))
    context.spend(text.count("%") // 4)
    return unquote_plus(text)


@FAMILY.define("csvdecode", ANY, takes_context=True, str=STRING)
def _csvdecode(context: CallContext, text: str) -> List:
    count = text.count(",") + text.count("\n")
    if count > MAX_SIZE:
        raise too_large()
    context.spend(count)
    header, *rows = list(_records(text.replace("\r\n", "\n").removesuffix("\r").lstrip("\n"))) or [[]]
    if not header or len(set(header)) < len(header):
        raise ArgumentError("str", tr("Its first line must give each column a name of its own."))
    if any(len(row) != len(header) for row in rows):
        raise ArgumentError("str", tr("Each of its lines must have as many fields as the first."))
    return List((Object(zip(header, row, strict=True)) for row in rows), object_of(dict.fromkeys(header, STRING)))


def _records(text: str) -> Iterator[list[str]]:
    """The fields of each line. The `csv` module accepts a stray quote, which Terraform refuses."""
    offset = 0
    record: list[str] = []
    while offset < len(text) or record:
        field = _CSV_FIELD.match(text, offset)
        if field is None:
            raise _invalid("str", "CSV")
        record.append(field[2] if field[1] is None else field[1].replace('""', '"'))
        offset = field.end()
        if field[3] != ",":
            yield record
            record = []
