"""From text to a blueprint."""

import re

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint.blueprint import MAX_ELEMENTS, Blueprint, too_many_elements
from designer.languages.aos.blueprint.detect_format import refuse_foreign
from designer.languages.aos.blueprint.parse_diagnostics import checked_source, refuse_misreading
from designer.text import ReadError, as_map
from designer.text.yaml import Source

_MUCH_TEXT = 100_000  # characters
_ELEMENTS = re.compile(r"^node_templates:[ ]*(?:#.*)?\r?\n(?:[ ]*(?:#.*)?\r?\n)*+(?=([ ]+)[\w\"'])", re.MULTILINE)
_NEXT_SECTION = re.compile(r"\n[^\s#]")


def read_blueprint(text: str, previous: Blueprint | None = None) -> Blueprint:
    """Raises ReadError, with the cause and the place."""
    if len(text) - len(previous.text if previous else "") > _MUCH_TEXT:
        _refuse_too_many_elements(text)
    with gc_paused():
        return blueprint_from(checked_source(text, previous.source if previous else None), previous)


def blueprint_from(source: Source, previous: Blueprint | None) -> Blueprint:
    """Raises ReadError. `source` was read afresh, or after that of `previous`."""
    if "node_templates" not in as_map(source.data):
        refuse_foreign(source.text)
    refuse_misreading(source)
    if not isinstance(source.data, dict | None):
        cause = tr("A blueprint is a map of sections, such as node_templates.")
        raise ReadError(cause, source.text, source.root.start)
    return Blueprint(source, previous)


def _refuse_too_many_elements(text: str) -> None:
    """Counts a block-style text's names without parsing it, which would take seconds."""
    if text.count("\n") > MAX_ELEMENTS and (section := _ELEMENTS.search(text)):
        following = _NEXT_SECTION.search(text, section.end())
        end = following.start() if following else len(text)
        names = re.compile(rf"\n{section[1]}([\w\"'][^\n:]*):").findall(text, section.end() - 1, end)
        if len(set(names)) > MAX_ELEMENTS:
            raise too_many_elements(text, section.start())
