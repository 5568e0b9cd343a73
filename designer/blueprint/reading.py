"""From text to a blueprint."""

from designer.blueprint.model import Blueprint
from designer.syntax import ReadError, Source
from designer.wording import tr


def read_blueprint(text: str, previous: Blueprint | None = None) -> Blueprint:
    """Raises ReadError, with the cause and the place."""
    source = Source(text, previous.source if previous else None)
    if not isinstance(source.data, dict | None):
        raise ReadError(tr("A blueprint is a map of sections, such as node_templates."), text, source.root.start)
    return Blueprint(source, previous)
