"""The draft of a blueprint's data that every edit works on."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import VERSIONS, Blueprint, Element
from designer.languages.aos.blueprint.keys import VERSION_KEY
from designer.languages.aos.console_layout import layout_ids
from designer.model.schema import UNSET
from designer.text import KeyPath, ReadError, Refused, dig, same
from designer.text.yaml import Draft, written_entry
from designer.text.yaml.comments import has_comment

_SECTION_ORDER = (
    VERSION_KEY,
    "description",
    "inputs",
    "mappings",
    "conditions",
    "node_templates",
    "policies",
    "outputs",
)
_ELEMENT_KEY_ORDER = ("type", "condition", "properties", "requirements", "targets", "metadata")
_ENTRY_KEY_ORDER = {
    "node_templates": _ELEMENT_KEY_ORDER,
    "policies": _ELEMENT_KEY_ORDER,
    "inputs": ("type", "default", "description", "label", "constraints"),
}
# How many leading steps of a path have a shape that the language fixes. For other sections it is 2.
_FIXED_DEPTH = {"metadata": 0, "node_templates": 3, "policies": 3}


class Change(Draft):
    """A draft of `blueprint`'s data that adds keys in their usual order. `blueprint` itself stays as it is."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint.data, _key_order)
        self.blueprint = blueprint

    @cached_property
    def layout_ids(self) -> dict[str, str]:
        """Each element's id in the console's layout, as `blueprint` has it."""
        return layout_ids(self.blueprint)

    def set(self, path: KeyPath, value: Any) -> None:
        """Sets a value. Refuses to overwrite a section, an entry or an element's key that has the wrong shape."""
        for depth in range(1, min(len(path), _FIXED_DEPTH.get(str(path[0]), 2) + 1)):
            parent, needs_list = dig(self.data, path[:depth]), isinstance(path[depth], int)
            if parent and parent != UNSET and not isinstance(parent, list if needs_list else dict):
                name = ".".join(map(str, path[:depth]))
                if needs_list:
                    raise Refused(tr("{name} must be a list. Fix it in the text first.", name=name))
                raise Refused(tr("{name} must be a map. Fix it in the text first.", name=name))
        super().set(path, value)

    def prune(self, path: KeyPath, keep: int) -> None:
        """Removes `path` and the parents that this empties, except the first `keep` steps and any with a comment."""
        if not self.has(path):
            return
        self.remove(path)
        parent = path[:-1]
        while len(parent) > keep and not self.get(parent) and not self._has_comment(parent):
            self.remove(parent)
            parent = parent[:-1]

    def current(self, element: Element) -> Element:
        """`element` as the draft has it. Its data follows later operations, but its links do not."""
        return Element(element.key, element.path, self.get(element.path))

    def done(self) -> Blueprint:
        """The edited blueprint, unwritten. If nothing has changed, it is `blueprint` itself."""
        old = self.blueprint
        if same(old.data, self.data):
            return old
        if not old.data and VERSION_KEY not in self.data:
            self.set((VERSION_KEY,), next(iter(VERSIONS)))
        try:
            return Blueprint(old.source, old, edited_data=self.snapshot())
        except ReadError as error:
            raise Refused(error.cause) from None

    def _has_comment(self, path: KeyPath) -> bool:
        entry = written_entry(self.blueprint.source, self.data, path)
        return entry is not None and has_comment(entry)


def element_of(blueprint: Blueprint, key: str) -> Element:
    """The element with that key. Raises Refused if it is gone, as when pending typing removed it during a gesture."""
    if key not in blueprint.elements:
        raise Refused(tr("The blueprint has no element named {name}.", name=key))
    return blueprint.elements[key]


def _key_order(path: KeyPath) -> Sequence[str]:
    if not path:
        return _SECTION_ORDER
    return _ENTRY_KEY_ORDER.get(str(path[0]), ()) if len(path) == 2 else ()
