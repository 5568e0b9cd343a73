"""Labels for key paths, and the kind of declaration that a path lies in."""

from designer.languages.aos.blueprint.references import SECTION_OF, EntryKind
from designer.text import KeyPath


def label_of(path: KeyPath, with_indexes: bool = True) -> str:
    """A label such as `web.nics[0].subnetId` for a property, or `outputs.address`. Empty for the root."""
    if len(path) > 1 and path[0] in ("node_templates", "policies"):
        if path[2:3] == ("properties",):
            path = (path[1], *path[3:])
        else:
            path = path[1:]
    label = ""
    for step in path:
        if isinstance(step, str):
            label += f".{step}"
        elif with_indexes:
            label += f"[{step}]"
    return label[1:]


def kind_of(declaration: KeyPath) -> EntryKind:
    return next(kind for kind, section in SECTION_OF.items() if section == declaration[0])


def last_key(path: KeyPath) -> str:
    """The last step of a path that is not a list index, or ''."""
    return next((step for step in reversed(path) if isinstance(step, str)), "")
