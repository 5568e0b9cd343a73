"""Parse results in a form that tests can compare."""

from designer.languages.aos.blueprint import read_blueprint
from designer.text import ReadError


def spans(entry):
    """Every entry of a syntax tree, with its offsets."""
    value = None if isinstance(entry.node.data, dict | list) else repr(entry.node.data)
    yield entry.key, entry.start, entry.key_end, entry.value_start, entry.end, entry.node.style, value
    for child in entry.entries():
        yield from spans(child)


def summary(blueprint):
    """A blueprint's data, syntax tree and graph."""
    source = blueprint.source
    syntax = repr(blueprint.data), source.has_aliases, source.repeated_keys, list(spans(source.root))
    return *syntax, list(blueprint.elements), list(blueprint.references()), blueprint.links, blueprint.containment


def outcome(text, previous=None):
    """The summary of the parsed text, or the line, column and message of its error."""
    try:
        return summary(read_blueprint(text, previous))
    except ReadError as error:
        return error.line, error.column, error.cause
