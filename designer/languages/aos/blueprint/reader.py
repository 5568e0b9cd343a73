"""Parses text into a Blueprint."""

import re

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint.blueprint import Blueprint
from designer.languages.aos.blueprint.detect_format import reject_other_formats
from designer.languages.aos.blueprint.parse_diagnostics import parse_source, reject_misleading_characters
from designer.model.limits import MAX_ELEMENTS, too_many_elements
from designer.text import ReadError, as_map
from designer.text.yaml import Source

_LARGE_GROWTH = 100_000  # characters
_ELEMENTS_HEADER = re.compile(
    r"^node_templates:[ ]*(?:#.*)?\r?\n(?:[ ]*(?:#.*)?\r?\n)*+(?=([ ]+)[\w\"'])", re.MULTILINE
)
_NEXT_SECTION = re.compile(r"\n[^\s#]")


def read_blueprint(text: str, previous: Blueprint | None = None) -> Blueprint:
    """Parse a blueprint, reusing what is unchanged since `previous`. Raises ReadError."""
    if len(text) - len(previous.text if previous else "") > _LARGE_GROWTH:
        _check_element_count(text)
    with gc_paused():
        return blueprint_from(parse_source(text, previous.source if previous else None), previous)


def blueprint_from(source: Source, previous: Blueprint | None) -> Blueprint:
    """The blueprint in `source`, which was parsed from scratch or from `previous.source`. Raises ReadError."""
    if "node_templates" not in as_map(source.data):
        reject_other_formats(source.text)
    reject_misleading_characters(source)
    if not isinstance(source.data, dict | None):
        cause = tr("A blueprint must be a map of sections, such as node_templates.")
        raise ReadError(cause, source.text, source.root.start)
    return Blueprint(source, previous)


def _check_element_count(text: str) -> None:
    """Raise LimitError if block YAML has too many elements. Counting names is much faster than parsing."""
    if text.count("\n") <= MAX_ELEMENTS:
        return
    header = _ELEMENTS_HEADER.search(text)
    if not header:
        return
    next_section = _NEXT_SECTION.search(text, header.end())
    end = next_section.start() if next_section else len(text)
    indent = header[1]
    names = re.compile(rf"\n{indent}([\w\"'][^\n:]*):").findall(text, header.end() - 1, end)
    if len(set(names)) > MAX_ELEMENTS:
        raise too_many_elements(text, header.start())
