"""What every edit starts from: a draft of the blueprint's data, written back in the file's own habits."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache
from typing import Any

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, VERSIONS, Blueprint, Element, call_of
from designer.languages.aos.blueprint.reader import blueprint_from
from designer.model.schema import UNSET
from designer.text import KeyPath, ReadError, Refused, dig, walk
from designer.text.lines import NEWLINE
from designer.text.yaml import Draft, rewrite
from designer.text.yaml.comments import has_comment
from designer.text.yaml.tree import BLOCK

_VERSION_KEY = "tosca_definitions_version"
_CALLS = tuple(FUNCTIONS)
_SECTIONS = (
    _VERSION_KEY,
    "description",
    "inputs",
    "mappings",
    "conditions",
    "node_templates",
    "policies",
    "outputs",
)
_ELEMENT_KEYS = ("type", "condition", "properties", "requirements", "targets", "metadata")
_ENTRY_KEYS = {
    "node_templates": _ELEMENT_KEYS,
    "policies": _ELEMENT_KEYS,
    "inputs": ("type", "default", "description", "label", "constraints"),
}


class Change(Draft):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint.source.data, _key_order)
        self.blueprint = blueprint

    def set(self, path: KeyPath, value: Any) -> None:
        """Refuses to overwrite, on the way to `path`, a section, entry or element's key of the wrong shape."""
        deepest = 0 if path[0] == "metadata" else 3 if _ENTRY_KEYS.get(str(path[0])) is _ELEMENT_KEYS else 2
        held = self.data
        for depth, step in enumerate(path[1 : deepest + 1], 1):
            held, is_list = dig(held, (path[depth - 1],)), isinstance(step, int)
            if held and not isinstance(held, list if is_list else dict) and held != UNSET:
                name = ".".join(map(str, path[:depth]))
                if is_list:
                    raise Refused(tr("{name} must be a list. Mend it in the text first.", name=name))
                raise Refused(tr("{name} must be a map. Mend it in the text first.", name=name))
        super().set(path, value)

    def done(self) -> Blueprint:
        old = self.blueprint
        if self.data and not old.data and _VERSION_KEY not in self.data:
            self.set((_VERSION_KEY,), next(iter(VERSIONS)))
        with gc_paused():
            source = rewrite(old.source, self.data, one_line_habit(old))
            try:
                return old if source is old.source else blueprint_from(source, old)
            except ReadError as error:
                raise Refused(error.cause) from None

    def prune(self, path: KeyPath, keep: int) -> None:
        """Removes `path`, and what that leaves empty, up to the first `keep` steps or a key that has a comment."""
        if self.get(path, self) is self:
            return
        self.remove(path)
        while len(path := path[:-1]) > keep and not self.get(path) and not self._has_comment(path):
            self.remove(path)

    def _has_comment(self, path: KeyPath) -> bool:
        entry = self.blueprint.source.entry(path)
        return entry.key == path[-1] and has_comment(entry)


def element_of(blueprint: Blueprint, key: str) -> Element:
    """A gesture may outlive its element, when typing is taken in just before it."""
    if key not in blueprint.elements:
        raise Refused(tr("The blueprint has no element named {name}.", name=key))
    return blueprint.elements[key]


def free_name(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or else the same with the next free number."""
    return free_names([wanted], taken)[wanted]


def free_names(wanted: Iterable[str], taken: Container[str]) -> dict[str, str]:
    """A `free_name` for each, all different."""
    names: dict[str, str] = {}
    given: set[str] = set()
    reached: dict[str, int] = {}
    for original in wanted:
        numbered = re.fullmatch(r"(.*[-_])([0-9]{1,6})", original, re.DOTALL)
        stem, number = (numbered[1], int(numbered[2])) if numbered else (original + "-", 1)
        name = original
        while name in taken or name in given:
            number = reached[stem] = max(number, reached.get(stem, 0)) + 1
            name = f"{stem}{number}"
        names[original] = name
        given.add(name)
    return names


def one_line_habit(blueprint: Blueprint) -> Callable[[Any], bool]:
    """New calls and requirements are written on one line if the file's first ones are."""

    @cache
    def habit(ways: tuple[str, ...]) -> bool:
        first = next((reference for reference in blueprint.references() if reference.via in ways), None)
        if first is None:
            return not blueprint.source.style.json
        entry = blueprint.source.entry(first.path[:5] if first.via == "requirement" else first.site)
        return entry.node.style != BLOCK and not NEWLINE.search(entry.text, entry.value_start, entry.end)

    def one_line(value: Any) -> bool:
        if call_of(value):
            return habit(_CALLS) and not any(isinstance(part, str) and "\n" in part for _, part in walk(value))
        return isinstance(value, dict) and "node" in value and habit(("requirement",))

    return one_line


def _key_order(path: KeyPath) -> Sequence[str]:
    if not path:
        return _SECTIONS
    return _ENTRY_KEYS.get(str(path[0]), ()) if len(path) == 2 else ()
