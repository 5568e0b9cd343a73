"""Finds the declaration that each suppression comment applies to."""

from bisect import bisect_right
from collections.abc import Iterator

from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.declarations import Declaration
from designer.rules.suppressions import DIRECTIVE
from designer.text import KeyPath
from designer.text.lines import line_prefix

_JSON_COMMENT = '"//"'


def suppressed_in(configuration: Configuration) -> Iterator[tuple[KeyPath, str]]:
    """Each suppressed rule, after the path of an item. A comment on a module call covers all that the module holds."""
    rules_of: dict[Declaration, list[str]] = {}
    for name, file in configuration.files.items():
        if DIRECTIVE.search(file.text):
            for declaration, rule in _directives(file, _spans(configuration, name)):
                rules_of.setdefault(declaration, []).append(rule)
    if not rules_of:
        return
    inherited: dict[str, list[str]] = {"": []}
    for node in configuration.nodes[1:]:
        assert node.parent and node.call
        inherited[node.prefix] = inherited[node.parent.prefix] + rules_of.get(node.call, [])
    for key, node, declaration in configuration.items.values():
        for rule in rules_of.get(declaration, []) + inherited[node.prefix]:
            yield (key,), rule


def _spans(configuration: Configuration, file: str) -> list[tuple[int, int, Declaration]]:
    declarations = {item.declaration for item in configuration.items.values()}
    spans = [
        (part.origin + part.block.start, part.origin + part.block.end, declaration)
        for declaration in declarations
        for part in declaration.parts
        if part.file == file
    ]
    return sorted(spans, key=lambda span: span[0])


def _directives(file: syntax.File, spans: list[tuple[int, int, Declaration]]) -> Iterator[tuple[Declaration, str]]:
    """A comment applies to the declaration that it lies in or ends a line of, or else to the next one."""
    for start, end in _comments(file):
        directive = DIRECTIVE.search(file.text, start, end)
        if directive is None or file.text[start : directive.start()].strip('#/*" \t'):
            continue
        index = bisect_right(spans, start, key=lambda span: span[0])
        before = line_prefix(file.text, start)
        if index and spans[index - 1][1] > start - len(before):
            index -= 1
        if index < len(spans):
            for rule in directive[1].split(","):
                yield spans[index][2], rule.strip()


def _comments(file: syntax.File) -> Iterator[tuple[int, int]]:
    """The spans of the comments. In JSON, the value of a `"//"` property is one."""
    is_json, previous = file.name.endswith(".json"), ""
    for start, end, kind in syntax.tokens(file.text, is_json):
        if kind == "comment" or (is_json and previous == _JSON_COMMENT):
            yield start, end
        previous = file.text[start:end] if is_json else ""
