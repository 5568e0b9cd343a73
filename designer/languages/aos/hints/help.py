"""The help text of a property."""

from typing import Any

from designer.i18n import tr
from designer.model.schema import Property
from designer.text import to_text


def help_for(spec: Property) -> list[str]:
    """The lines of a property's help: its description, its type and its constraints."""
    kind = tr("list of {type}", type=spec.type) if spec.list else spec.type
    details = [kind]
    if spec.required is True:
        details.append(tr("required"))
    if spec.default not in (None, ""):
        details.append(tr("default: {value}", value=to_text(spec.default)))
    lines = [spec.summary, " · ".join(filter(None, details))]
    lines += [f"{name}: {_limit_text(limit)}" for name, limit in spec.constraints.items()]
    if spec.link:
        lines.append(tr("Links to {types}.", types=", ".join(spec.link)))
    lines.append(spec.advice)
    return [line for line in lines if line]


def _limit_text(limit: Any) -> str:
    return ", ".join(map(to_text, limit)) if isinstance(limit, list) else to_text(limit)
