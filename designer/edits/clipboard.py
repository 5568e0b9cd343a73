"""Copy and paste, as YAML that is itself a small blueprint. Entries travel with their comments."""

import textwrap
from collections.abc import Iterable
from typing import Any

from designer.blueprint import SECTION_OF, Blueprint, Reference, read_blueprint, references_in
from designer.edits.change import Change, free_name, one_line_habit
from designer.edits.naming import rename_in
from designer.edits.placing import place, without_layout
from designer.edits.removal import unlink
from designer.layout.geometry import Boxes
from designer.syntax import Emitter, Path, ReadError, Refused, Style, Verbatim, as_map, dig, same
from designer.syntax.lines import NEWLINE, line_end, line_prefix, line_start
from designer.wording import tr

_NEEDED = ("input", "map", "condition")
_YAML = Style()


def copy(blueprint: Blueprint, keys: Iterable[str], boxes: Boxes) -> str:
    """The elements with their contents and their places, and the inputs, maps and conditions that they need."""
    elements = [blueprint.elements[key] for key in blueprint.with_contents(keys)]
    needed = _needed(blueprint, [reference for element in elements for reference in element.references])
    data: dict[str, Any] = {}
    for section, name in (*needed, *(element.path for element in elements)):
        data.setdefault(str(section), {})[name] = _with_lines(blueprint, (section, name))
    clip = read_blueprint(Emitter(_YAML, one_line_habit(blueprint)).document(data))
    return place(without_layout(clip), {element.key: boxes[element.key] for element in elements if boxes}).text


def paste(blueprint: Blueprint, clip: Blueprint) -> tuple[Blueprint, dict[str, str]]:
    """Also gives the key that each of the clip's elements now has."""
    keys = list(clip.elements)
    clip = _fitted(without_layout(clip), blueprint)
    for kind in (*_NEEDED, "element", "policy"):
        clip = _with_free_names(clip, blueprint, kind)
    change = Change(blueprint)
    for kind in (*_NEEDED, "element", "policy"):
        for name in (name for name in clip.section(kind) if name not in blueprint.section(kind)):
            change.set((SECTION_OF[kind], name), _with_lines(clip, (SECTION_OF[kind], name)))
    return change.done(), dict(zip(keys, clip.elements, strict=True))


def read_clip(text: str) -> Blueprint:
    """A whole blueprint, some sections of one, or bare elements at any indentation."""
    first, *rest = NEWLINE.split(text.strip("\r\n"))
    text = textwrap.dedent("\n".join([first, *rest])) + "\n"
    try:
        clip = read_blueprint(text)
        if not clip.elements and clip.data and all("type" in as_map(entry) for entry in clip.data.values()):
            clip = read_blueprint(Emitter(_YAML).document({"node_templates": _entries_with_lines(clip)}))
    except ReadError as error:
        raise Refused(
            tr("The clipboard holds no elements. Line {line}: {cause}", line=error.line, cause=error.cause)
        ) from None
    if not clip.elements:
        raise Refused(tr("The clipboard holds no elements."))
    return clip


def _entries_with_lines(clip: Blueprint) -> dict[str, Any]:
    return {name: _with_lines(clip, (name,)) for name in clip.data}


def _needed(blueprint: Blueprint, references: list[Reference]) -> list[Path]:
    found: set[tuple[str, str]] = set()
    while references:
        kind, name = references.pop()[:2]
        if kind in _NEEDED and (kind, name) not in found:
            found.add((kind, name))
            references += references_in(blueprint.section(kind).get(name), ())
    return [(SECTION_OF[kind], name) for kind in _NEEDED for name in blueprint.section(kind) if (kind, name) in found]


def _fitted(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """The clip in the blueprint's dialect, and unlinked from elements that neither has."""
    change = Change(clip)
    other = "Cloud." if blueprint.prefix == "HuaweiCloud" else "HuaweiCloud."
    typed = [(*element.path, "type") for element in clip.elements.values()]
    typed += [("inputs", name, "type") for name in clip.inputs]
    for use in clip.references():
        typed += {"input": [use.path], "element": [(*use.path[:-1], "relationship")]}.get(use.kind, [])
    for path in typed:
        if isinstance(value := change.get(path), str) and value.startswith(other):
            change.set(path, f"{blueprint.prefix}.{value.removeprefix(other)}")
    uses = (use for element in clip.elements.values() for use in element.references if use.kind == "element")
    unlink(change, [use for use in uses if not (clip.node(use.name) or blueprint.node(use.name))])
    return change.done()


def _with_free_names(clip: Blueprint, blueprint: Blueprint, kind: str) -> Blueprint:
    """An input, map or condition that the blueprint has already, just the same, is shared."""
    is_shape = kind not in _NEEDED
    theirs = blueprint.elements if is_shape else blueprint.section(kind)
    taken = {*theirs, *(clip.elements if is_shape else clip.section(kind))}
    names = {}
    for name, value in clip.section(kind).items():
        if name in theirs and (is_shape or not same(value, theirs[name])):
            names[name] = free_name(name, taken)
            taken.add(names[name])
    change = Change(clip)
    rename_in(change, kind, names)
    return change.done()


def _with_lines(blueprint: Blueprint, path: Path) -> Any:
    """The value at `path`, bringing its own lines where they can stand alone."""
    value, entry, text = dig(blueprint.data, path), blueprint.source.entry(path), blueprint.text
    margin = line_prefix(text, entry.start)
    if not isinstance(value, dict) or margin.strip() or blueprint.source.style.json or blueprint.source.has_aliases:
        return value
    lines = NEWLINE.split(text[line_start(text, entry.start) : line_end(text, entry.end)])
    lines = [line.removeprefix(margin) if line.startswith(margin) else line.lstrip() for line in lines]
    try:
        stands_alone = same(read_blueprint("\n".join(lines) + "\n").data, {path[-1]: value})
    except ReadError:
        stands_alone = False
    return Verbatim(value, lines) if stands_alone else value
