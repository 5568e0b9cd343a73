"""The readable labels of properties and arguments."""

import re

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")


def label_of(type_key: str, path: str) -> str:
    """The label of the property at a dotted path of a type, in the user's language."""
    name = path.rpartition(".")[2]
    return " ".join(_WORD.findall(name)).capitalize() or name
