"""The outline of a Terraform file: its top-level blocks, read without the parser that is under test."""

import json
from contextlib import suppress
from typing import NamedTuple

import regex

# A string, a heredoc or a bracketed group is one token, whatever it holds.
_TOKEN = regex.compile(
    r"""
    (?(DEFINE)
        (?P<comment> \#[^\n]* | //[^\n]* | /\*.*?\*/ )
        (?P<string> " (?: \\. | \$\$\{ | %%\{ | [$%](?=\{)(?&group) | [^"\n] )*+ " )
        (?P<heredoc> <<-?(?P<tag>[\w-]+)\n (?:[^\n]*\n)*? [ \t]*(?P=tag)[ \t]*(?=\n|\Z) )
        (?P<group> [{(\[] (?: (?&comment) | (?&string) | (?&heredoc) | (?&group) | [^{}()\[\]] )*+ (?:[})\]]|\Z) )
    )
    (?&comment) | (?&string) | (?&heredoc) | (?&group) | [\w-]+ | \S | \n
    """,
    regex.VERBOSE | regex.DOTALL,
)
_LABEL_COUNTS = {"resource": 2, "data": 2, "module": 1, "variable": 1, "output": 1}


class Block(NamedTuple):
    """A named top-level block. Its arguments are source text, without the quotes around a string."""

    kind: str
    name: str  # its labels, joined by a dot
    arguments: dict[str, str]
    text: str


def blocks_in(path):
    if path.suffix == ".json":
        return [
            Block(kind, name, {key: str(value) for key, value in body.items()}, json.dumps(body))
            for kind, count in _LABEL_COUNTS.items()
            for name, body in _labelled(_json_in(path).get(kind), count)
        ]
    blocks = []
    for kind, *rest in entries(_text_of(path)):
        if _LABEL_COUNTS.get(kind) == len(rest) - 1 and rest[-1].startswith("{"):
            *labels, body = rest
            blocks.append(Block(kind, ".".join(label.strip('"') for label in labels), arguments_in(body[1:-1]), body))
    return blocks


def names_set_in(path):
    """The variables that a .tfvars file sets."""
    return set(_json_in(path) if path.suffix == ".json" else arguments_in(_text_of(path)))


def arguments_in(body):
    pairs = [entry for entry in entries(body) if entry[1:2] in (["="], [":"])]
    return {name.strip('"'): "".join(value).strip('"') for name, _, *value in pairs}


def entries(body):
    """The tokens of each entry, where commas and line ends separate entries."""
    found = [[]]
    for match in _TOKEN.finditer(body):
        if match[0] in (",", "\n"):
            found.append([])
        elif not match[0].startswith(("#", "//", "/*")):
            found[-1].append(match[0])
    return [entry for entry in found if entry]


def _text_of(path):
    return path.read_text(encoding="utf-8-sig", errors="replace")


def _json_in(path):
    with suppress(ValueError):
        if isinstance(data := json.loads(_text_of(path), strict=False), dict):
            return data
    return {}


def _labelled(value, count, labels=()):
    """The bodies that lie `count` labels deep. JSON may have a list in place of any object."""
    if isinstance(value, list):
        for item in value:
            yield from _labelled(item, count, labels)
    elif isinstance(value, dict) and len(labels) == count:
        yield ".".join(labels), value
    elif isinstance(value, dict):
        for label, inner in value.items():
            yield from _labelled(inner, count, (*labels, label))
