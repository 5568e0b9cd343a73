"""Functions on paths, files and templates."""

import posixpath

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.encoding import decoded, to_base64
from designer.languages.terraform.functions.globs import matching_files
from designer.languages.terraform.functions.signatures import DICTIONARIES, ArgumentError, Family, Parameter, structure
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    STRING,
    Dictionary,
    EvaluationError,
    Marks,
    Unknown,
    Value,
    make_set,
    normalized,
    set_of,
)

FAMILY = Family()
_BYTES_PER_WORK_UNIT = 512
_OF_THE_MACHINE = Unknown(STRING, is_not_null=True)
_VARIABLES = Parameter(kinds=DICTIONARIES, unknowns="parts", marks="undeclared parts")

FAMILY.define("abspath", STRING, path=STRING)(lambda _: _OF_THE_MACHINE)


@FAMILY.define("pathexpand", STRING, path=STRING)
def _pathexpand(path: str) -> str | Unknown:
    return _OF_THE_MACHINE if path.startswith("~") else path


@FAMILY.define("basename", STRING, path=STRING)
def _basename(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) or path[:1] or "."


@FAMILY.define("dirname", STRING, path=STRING)
def _dirname(path: str) -> str:
    return posixpath.normpath(posixpath.dirname(path)).replace("//", "/")


def read(context: CallContext, path: str) -> bytes:
    content = context.files.read(path)
    context.spend(len(content) // _BYTES_PER_WORK_UNIT)
    return content


@FAMILY.define("file", STRING, takes_context=True, path=STRING)
def _file(context: CallContext, path: str) -> str:
    return decoded(read(context, path), "path")


@FAMILY.define("filebase64", STRING, takes_context=True, path=STRING)
def _filebase64(context: CallContext, path: str) -> str:
    return to_base64(read(context, path))


@FAMILY.define("fileexists", BOOL, takes_context=True, path=STRING)
def _fileexists(context: CallContext, path: str) -> bool:
    kind = context.files.kind_of(path)
    if kind == "directory":
        raise ArgumentError("path", tr("It is a directory, not a file."))
    return kind == "file"


@FAMILY.define("fileset", set_of(STRING), takes_context=True, path=STRING, pattern=STRING)
def _fileset(context: CallContext, directory: str, pattern: str) -> Value:
    context.files.kind_of(directory)  # refuses one outside the project
    base = "/x" * (directory.count("..") + pattern.count(".."))  # `relpath` would ask for the working directory
    paths = matching_files(context, f"{directory or '.'}/{pattern}")
    names = (posixpath.relpath(f"{base}/{path}", f"{base}/{directory}") for path in paths)
    return make_set((normalized(name.encode(errors="replace").decode()) for name in names), STRING)


@FAMILY.define("templatefile", ANY, takes_context=True, path=STRING, vars=_VARIABLES)
def _templatefile(context: CallContext, path: str, variables: Dictionary) -> Value:
    _check_names(variables)
    return context.render(normalized(_file(context, path)), variables)


def _check_names(variables: Dictionary) -> None:
    if not all(name.replace("-", "0").isidentifier() for name in variables):
        message = tr("Each key must start with a letter, and have only letters, digits, underscores and dashes.")
        raise ArgumentError("vars", message)


@FAMILY.define(
    "templatestring", ANY, takes_context=True, data=Parameter(STRING, marks="all"), vars=structure(DICTIONARIES)
)
def _templatestring(context: CallContext, template: Value, variables: Dictionary) -> Value:
    _check_names(variables)
    marks = Marks()
    try:
        return marks.put(context.render(marks.take(template), variables))
    except EvaluationError as error:
        if not marks.is_sensitive:
            raise
        # The cause may quote a name from the template.
        raise ArgumentError("data", tr("The template is sensitive, so its error is not shown."), error.rule) from None
