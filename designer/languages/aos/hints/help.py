"""The help text of a property."""

from typing import Any

from designer.i18n import tr
from designer.model.schema import Property
from designer.text import to_text


def help_for(schema: Property) -> list[str]:
    """The lines of a property's help: its description, its type and its constraints."""
    kind = tr("list of {type}", type=schema.type) if schema.list else schema.type
    details = [kind]
    if schema.required is True:
        details.append(tr("required"))
    if schema.default not in (None, ""):
        details.append(tr("default: {value}", value=to_text(schema.default)))
    lines = [schema.summary, " · ".join(filter(None, details))]
    lines += [f"{name}: {_limit_text(limit)}" for name, limit in schema.constraints.items()]
    if schema.link:
        lines.append(tr("Links to {types}.", types=", ".join(schema.link)))
    lines.append(schema.advice)
    return [line for line in lines if line]


def _limit_text(limit: Any) -> str:
    return ", ".join(map(to_text, limit)) if isinstance(limit, list) else to_text(limit)
