"""Finds the secrets in a file's comments, which are often code that has been turned off."""

import re
from collections.abc import Collection, Iterator

from designer.languages.terraform import syntax
from designer.model.secrets import KnownSecrets, find_secrets, is_secret_name
from designer.model.secrets.values import is_literal
from designer.text import Splice, spliced

_JSON_COMMENT = re.compile(r'"//"\s*:\s*(?:"(?:[^"\\]|\\.)*+"|\[(?:[\s,]|"(?:[^"\\]|\\.)*+")*+\])')
_JSON_ESCAPE = re.compile(r'\\["nrt]')
_MARKERS = re.compile(r"\A(?:#+|//+|/\*)|\*/\Z")
_IN_LINE = re.compile(r"[^\r\n]")
_REFERENCE = re.compile(r"(?:var|local|data|module|each|[a-z]+_[a-z0-9_]+)\.[^\W\d][\w.\[\]*-]*(?:\s|\Z)")
_PLACEHOLDER = re.compile(r"(?i:x+|(?:your|my)[ _-].*)")
_VARIABLE_OR_DEFAULT = re.compile(
    r'\bvariable[ \t]++"?(?P<name>[\w-]++)"?\s*+\{|\bdefault\s*+=\s*+"(?P<text>[^"\n]*+)"'
)


def secrets_in_comments(file: syntax.File, variables: Collection[str], known: KnownSecrets) -> Iterator[int]:
    """Where each starts. `variables` has the names of those that are secrets."""
    comments = _only_comments(file)
    yield from (start for start, _ in known.find(comments))
    for start, end in find_secrets(comments):
        is_reference = comments[start - 1 : start] not in ('"', "'") and _REFERENCE.match(comments, start, end)
        if not is_reference and not _PLACEHOLDER.fullmatch(comments, start, end):
            yield start
    name = ""
    for match in _VARIABLE_OR_DEFAULT.finditer(file.text):
        name, text = match["name"] or name, match["text"]
        is_turned_off = comments.startswith("default", match.start())
        is_secret = name in variables or is_secret_name(name)
        if is_turned_off and is_secret and is_literal(text) and not _PLACEHOLDER.fullmatch(text):
            yield match.start()


def _only_comments(file: syntax.File) -> str:
    """The text with blanks for all but what its comments say. So a secret may span several, and keeps its offset."""
    text = file.text
    if file.name.endswith(".json"):
        found = [(*each.span(), _JSON_ESCAPE.sub(_unescaped, each[0])) for each in _JSON_COMMENT.finditer(text)]
    else:
        spans = [(start, end) for start, end, kind in syntax.tokens(text, is_json=False) if kind == "comment"]
        found = [(start, end, _MARKERS.sub(lambda each: " " * len(each[0]), text[start:end])) for start, end in spans]
    return spliced(_IN_LINE.sub(" ", text), [Splice(*each) for each in found])


def _unescaped(escape: re.Match[str]) -> str:
    """Two characters, as the escape has."""
    return " '" if escape[0] == '\\"' else " \n"
