"""Which types the Terraform export does not create. It reads only what it needs of the mappings, for the palette."""

from functools import cache

from designer.i18n import localized_part, tr
from designer.paths import RESOURCES
from designer.text.yaml.lazy import Unparsed


def why_not_converted(type_key: str) -> str:
    """The reason that elements of a type get no resource, or '' if they do."""
    reason = _reasons().get(type_key)
    return tr("The Terraform export does not support this type.") if reason is None else localized_part(reason)


@cache
def _reasons() -> dict[str, str]:
    """For each type that the mappings name, the reason that it has no resource, or ''."""
    reasons = {}
    for path in sorted((RESOURCES / "terraform").glob("*.yaml")):
        for type_key, mapping in Unparsed(path.read_bytes().decode()).entries(0).items():
            fields = mapping.entries(2)
            reason = fields.get("unsupported") or fields.get("existing")
            reasons[type_key] = reason.parse() if reason else ""
            for name in ("parts", "members"):
                if name in fields:
                    reasons |= dict.fromkeys(fields[name].parse().values(), "")
    return reasons
