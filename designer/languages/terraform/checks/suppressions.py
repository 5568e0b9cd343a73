"""Finds the declaration that each suppression comment applies to."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from designer.languages.terraform import syntax
from designer.languages.terraform.checks.rules import RULES
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.declarations import Declaration
from designer.rules.suppressions import DIRECTIVE
from designer.text import KeyPath
from designer.text.lines import line_prefix

_JSON_COMMENT = re.compile(r'"//"\s*:\s*')
_Span = tuple[int, int, Declaration]


def suppressed_in(configuration: Configuration) -> Iterator[tuple[KeyPath, str]]:
    """Each suppressed rule, after the path of an item. A comment on a module call covers all that the module holds."""
    rules_of: dict[Declaration, list[str]] = {}
    files = [file for file in configuration.files.values() if DIRECTIVE.search(file.text)]
    if not files:
        return
    spans = _spans(configuration)
    for file in files:
        for declaration, rule in _directives(file, spans.get(file.name, [])):
            rules_of.setdefault(declaration, []).append(rule)
    inherited: dict[str, list[str]] = {"": []}
    for node in configuration.nodes[1:]:
        assert node.parent and node.call
        known = [rule for rule in RULES if rule in rules_of.get(node.call, ())]  # any other is reported at the call
        inherited[node.prefix] = list(dict.fromkeys(inherited[node.parent.prefix] + known))
    for key, node, declaration in configuration.items.values():
        for rule in rules_of.get(declaration, []) + inherited[node.prefix]:
            yield (key,), rule


def _spans(configuration: Configuration) -> dict[str, list[_Span]]:
    """Where each file's declarations lie, in order."""
    spans: dict[str, list[_Span]] = {}
    for declaration in dict.fromkeys(item.declaration for item in configuration.items.values()):
        for file, origin, block in declaration.parts:
            spans.setdefault(file, []).append((origin + block.start, origin + block.end, declaration))
    return {file: sorted(each, key=lambda span: span[0]) for file, each in spans.items()}


def _directives(file: syntax.File, spans: list[_Span]) -> Iterator[tuple[Declaration, str]]:
    """A comment applies to the declaration that it lies in or ends a line of, or else to the next one."""
    for start, end in _comments(file):
        directive = DIRECTIVE.search(file.text, start, end)
        if directive is None or file.text[start : directive.start()].strip('#/*" \t\r\n'):
            continue
        index = bisect_right(spans, start, key=lambda span: span[0])
        before = line_prefix(file.text, start)
        if index and spans[index - 1][1] > start - len(before):
            index -= 1
        if index < len(spans):
            for rule in directive[1].split(","):
                yield spans[index][2], rule.strip()


def _comments(file: syntax.File) -> Iterator[tuple[int, int]]:
    """The spans of the comments that may be directives. In JSON, the value of a `"//"` property is one."""
    if file.name.endswith(".json"):
        previous = 0
        for start, end, kind in syntax.tokens(file.text, is_json=True):
            if kind == "comment" or _JSON_COMMENT.fullmatch(file.text, previous, start):
                yield start, end
            previous = start
        return
    bounds = [0, *(entry.origin for entry in file.entries), len(file.text)]
    for index in dict.fromkeys(bisect_right(bounds, match.start()) for match in DIRECTIVE.finditer(file.text)):
        origin = bounds[index - 1]
        for start, end in _native_comments(file.text[origin : bounds[index]]):
            yield origin + start, origin + end


@lru_cache(maxsize=256)  # most entries are the same after an edit
def _native_comments(entry: str) -> list[tuple[int, int]]:
    return [(start, end) for start, end, kind in syntax.tokens(entry, is_json=False) if kind == "comment"]
