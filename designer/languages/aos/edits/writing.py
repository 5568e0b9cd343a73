"""Writes an edited blueprint's data back to its text, in the file's own style."""

from collections.abc import Callable
from functools import cache
from typing import Any

from designer.gc_pause import gc_paused
from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, call_of
from designer.languages.aos.blueprint.reader import blueprint_from
from designer.text import ReadError, Refused, Splice, difference, walk
from designer.text.lines import NEWLINE
from designer.text.yaml import rewrite
from designer.text.yaml.tree import BLOCK

_CALLS = tuple(FUNCTIONS)


def write(before: Blueprint, after: Blueprint) -> tuple[Blueprint, list[Splice]]:
    """The written form of `after`, and the splices that make its text from that of `before`. Raises Refused.

    `before` is the written blueprint that the edits started from. The text is rewritten and verified once.
    """
    result, splices = _rewrite(after)
    if after.source is not before.source:  # an edit needed the text, and wrote early
        splices = list(difference(before.text, result.text))
    return (result, splices) if splices else (before, [])


def written(blueprint: Blueprint) -> Blueprint:
    """`blueprint` with its text up to date, for code that reads the text. Raises Refused."""
    return _rewrite(blueprint)[0]


def one_line_style(blueprint: Blueprint) -> Callable[[Any], bool]:
    """The test for values to write on one line: calls and requirements, if the first ones in the text are."""
    blueprint = blueprint.last_written

    @cache
    def first_is_one_line(vias: tuple[str, ...]) -> bool:
        first = next((reference for reference in blueprint.references() if reference.via in vias), None)
        if first is None:
            return not blueprint.source.style.json
        entry = blueprint.source.entry(first.path[:5] if first.via == "requirement" else first.site)
        return entry.node.style != BLOCK and not NEWLINE.search(entry.text, entry.value_start, entry.end)

    def one_line(value: Any) -> bool:
        if call_of(value):
            has_line_break = any(isinstance(part, str) and "\n" in part for _, part in walk(value))
            return not has_line_break and first_is_one_line(_CALLS)
        return isinstance(value, dict) and "node" in value and first_is_one_line(("requirement",))

    return one_line


def _rewrite(blueprint: Blueprint) -> tuple[Blueprint, list[Splice]]:
    base = blueprint.last_written
    if blueprint is base or not (blueprint.data or base.data):
        return base, []
    with gc_paused():
        source, splices = rewrite(base.source, blueprint.data, one_line_style(base))
        if not splices:
            return base, []
        try:
            return blueprint_from(source, base), splices
        except ReadError as error:
            raise Refused(error.cause) from None
