"""From text to a blueprint."""

from designer.blueprint.causes import checked_source, refuse_misreading
from designer.blueprint.foreign import refuse_foreign
from designer.blueprint.model import Blueprint
from designer.syntax import ReadError, Source, as_map
from designer.syntax.source import collector_paused
from designer.wording import tr


def read_blueprint(text: str, previous: Blueprint | None = None) -> Blueprint:
    """Raises ReadError, with the cause and the place."""
    with collector_paused():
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
