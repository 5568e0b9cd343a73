"""What every edit starts from: a draft of the blueprint's data, written back in the file's own habits."""

import re
from collections.abc import Callable, Container, Sequence
from typing import Any

from designer.blueprint import FUNCTIONS, Blueprint, call_of
from designer.syntax import Draft, LimitError, Path, Refused, rewrite, walk
from designer.syntax.lines import line_end, line_start, previous_line_end
from designer.syntax.tree import FLOW

_SECTIONS = (
    "tosca_definitions_version",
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

    def done(self) -> Blueprint:
        source = rewrite(self.blueprint.source, self.data, one_line_habit(self.blueprint))
        try:
            return self.blueprint if source is self.blueprint.source else Blueprint(source, self.blueprint)
        except LimitError as error:
            raise Refused(error.cause) from None

    def prune(self, path: Path, keep: int) -> None:
        """Removes `path`, and what that leaves empty, up to the first `keep` steps or a key that has a comment."""
        if self.get(path, self) is self:
            return
        self.remove(path)
        while len(path := path[:-1]) > keep and not self.get(path) and not self._has_comment(path):
            self.remove(path)

    def _has_comment(self, path: Path) -> bool:
        text, entry = self.blueprint.text, self.blueprint.source.entry(path)
        above = text[line_start(text, max(0, previous_line_end(text, entry.start))) : entry.start]
        return above.lstrip().startswith("#") or "#" in text[entry.start : line_end(text, entry.start)]


def free_name(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or else the same with the next free number."""
    numbered = re.fullmatch(r"(.*[-_])([0-9]{1,6})", wanted, re.DOTALL)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (wanted + "-", 1)
    while wanted in taken:
        number += 1
        wanted = f"{stem}{number}"
    return wanted


def one_line_habit(blueprint: Blueprint) -> Callable[[Any], bool]:
    """New calls and requirements are written on one line if the file's first ones are."""

    def habit(ways: Container[str]) -> bool:
        first = next((reference for reference in blueprint.references() if reference.via in ways), None)
        if first is None:
            return not blueprint.source.style.json
        entry = blueprint.source.entry(first.path[:5] if first.via == "requirement" else first.site)
        return entry.node.style == FLOW and line_end(entry.text, entry.value_start) >= entry.end

    def one_line(value: Any) -> bool:
        if call_of(value):
            return habit(FUNCTIONS) and not any(isinstance(part, str) and "\n" in part for _, part in walk(value))
        return isinstance(value, dict) and "node" in value and habit(("requirement",))

    return one_line


def _key_order(path: Path) -> Sequence[str]:
    if not path:
        return _SECTIONS
    return _ENTRY_KEYS.get(str(path[0]), ()) if len(path) == 2 else ()
