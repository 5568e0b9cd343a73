"""What the file on disk declares, and so what a stack may already have."""

from functools import cached_property
from typing import Any

from designer.languages.aos.blueprint import Blueprint, read_blueprint
from designer.text import KeyPath, ReadError, as_map, dig, same


class Saved:
    """The saved text of a blueprint. `written` is a parsed version, which spares parsing what is unchanged."""

    def __init__(self, text: str, written: Blueprint) -> None:
        self._text, self._written = text, written

    def has(self, blueprint: Blueprint, declaration: KeyPath) -> bool:
        """Whether it has one of a blueprint's entries, also under an earlier name. A syntax error means that it may."""
        if self._data is None:
            return True
        section, name = declaration[:2]
        saved, present = as_map(self._data.get(str(section))), as_map(dig(blueprint.data, (section,)))
        if name in saved:
            return True
        gone = [entry for key, entry in saved.items() if key not in present]
        return name in present and any(same(_identity(each), _identity(present[str(name)])) for each in gone)

    @cached_property
    def _data(self) -> dict[str, Any] | None:
        if self._text == self._written.text:
            return self._written.data
        try:
            return read_blueprint(self._text, self._written).data if self._text else {}
        except ReadError:
            return None


def _identity(entry: Any) -> Any:
    """What a rename leaves as it is: a saved element's type and its names in the cloud, or all of another entry."""
    properties = dig(entry, ("properties",))
    if properties is None:
        return entry
    return [entry.get("type"), dig(properties, ("name",)), dig(properties, ("k8sManifest", "metadata", "name"))]
