"""Tells the security groups from the other elements."""

from designer.model.graph import Element
from designer.ui.document import Document


def has_rule_table(document: Document, element: Element) -> bool:
    """Whether it is a group whose rules are elements. Rules that are nested blocks are in their group's form."""
    from designer.topology.roles import role_of  # on first use, for a quick start

    role = role_of(document.language.name, element.type.key if element.type else "")
    return role.name == "group" and "rules" not in role.fields
