"""What a reading comes to, in a form that two readings can be compared by."""

from designer.languages.aos.blueprint import read_blueprint
from designer.text import ReadError


def spans(entry):
    """Every entry of a syntax tree, with its place."""
    value = None if isinstance(entry.node.data, dict | list) else repr(entry.node.data)
    yield entry.key, entry.start, entry.key_end, entry.value_start, entry.end, entry.node.style, value
    for child in entry.entries():
        yield from spans(child)


def summary(blueprint):
    source = blueprint.source
    facts = repr(blueprint.data), source.has_aliases, source.repeated_keys, list(spans(source.root))
    return *facts, list(blueprint.elements), list(blueprint.references()), blueprint.links, blueprint.containment


def outcome(text, previous=None):
    try:
        return summary(read_blueprint(text, previous))
    except ReadError as error:
        return error.line, error.column, error.cause
