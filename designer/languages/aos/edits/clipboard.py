"""Copy and paste, as YAML that is itself a small blueprint. Entries travel with their comments."""

import textwrap
from collections.abc import Iterable
from itertools import product
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import (
    SECTION_OF,
    Blueprint,
    EntryKind,
    Reference,
    is_pseudo_input,
    read_blueprint,
    references_in,
)
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.edits.change import Change, free_names, one_line_habit
from designer.languages.aos.edits.console_layout import place, without_layout
from designer.languages.aos.edits.manifests import with_unique_manifests
from designer.languages.aos.edits.naming import rename_in
from designer.languages.aos.edits.removal import unlink
from designer.layout.geometry import Boxes
from designer.text import KeyPath, ReadError, Refused, as_list, as_map, dig, is_scalar, same, to_text
from designer.text.lines import BOM, NEWLINE
from designer.text.yaml import Emitter, Style, excerpt

_NEEDED: tuple[EntryKind, ...] = ("input", "map", "condition")
_YAML = Style()


def copy(blueprint: Blueprint, keys: Iterable[str], boxes: Boxes) -> str:
    """The elements with their contents and their places, and the inputs, maps and conditions that they need."""
    elements = [blueprint.elements[key] for key in blueprint.with_contents(keys)]
    needed = _needed(blueprint, [reference for element in elements for reference in element.references])
    data: dict[str, Any] = {}
    for section, name in (*needed, *(element.path for element in elements)):
        data.setdefault(str(section), {})[name] = excerpt(blueprint.source, (section, name))
    clip = read_blueprint(Emitter(_YAML, one_line_habit(blueprint)).document(data))
    clip = _without_unused_secrets(clip, blueprint)
    places = {
        copied.key: boxes[each.key] for each in elements if each.key in boxes and (copied := clip.element_at(each.path))
    }
    return place(without_layout(clip), places).text


def paste(blueprint: Blueprint, clip: Blueprint) -> tuple[Blueprint, dict[str, str]]:
    """Also gives the key that each of the clip's elements now has."""
    keys = list(clip.elements)
    clip = _fitted(without_layout(clip), blueprint)
    for kind in (*_NEEDED, "element", "policy"):
        clip = _with_free_names(clip, blueprint, kind)
    clip = with_unique_manifests(clip, blueprint)
    change = Change(blueprint)
    for kind in (*_NEEDED, "element", "policy"):
        for name in (name for name in clip.section(kind) if name not in blueprint.section(kind)):
            change.set((SECTION_OF[kind], name), excerpt(clip.source, (SECTION_OF[kind], name)))
    return change.done(), dict(zip(keys, clip.elements, strict=True))


def read_clip(text: str) -> Blueprint:
    """A whole blueprint, some sections of one, or bare elements at any indentation."""
    text = textwrap.dedent(NEWLINE.sub("\n", text.removeprefix(BOM))).removesuffix("\n") + "\n"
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
    return {name: excerpt(clip.source, (name,)) for name in clip.data}


def _needed(blueprint: Blueprint, references: list[Reference]) -> list[KeyPath]:
    found: set[tuple[str, str]] = set()
    while references:
        kind, name = references.pop()[:2]
        if kind in _NEEDED and (kind, name) not in found:
            found.add((kind, name))
            references += references_in(blueprint.section(kind).get(name), ())
    return [(SECTION_OF[kind], name) for kind in _NEEDED for name in blueprint.section(kind) if (kind, name) in found]


def _without_unused_secrets(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """A map travels whole, but for the secrets that nothing in the clip can read."""
    change, secrets = Change(clip), secrets_of(blueprint)
    for name in clip.mappings:
        calls = (as_list(dig(clip.data, use.path[:-1])) for use in clip.usages("map", name))
        read = {tuple(to_text(step) if is_scalar(step) else None for step in call[1:]) for call in calls}
        for row, cells in as_map(blueprint.mappings[name]).items():
            for key, value in as_map(cells).items():
                is_secret = secrets.has_cell(name, row, key) or secrets.holds_any(value)
                if is_secret and read.isdisjoint(product((row, None), (key, None))):
                    change.prune(("mappings", name, row, key), keep=2)
    return change.done()


def _fitted(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """The clip in the blueprint's dialect, and unlinked from elements that neither has."""
    change = Change(clip)
    other = "Cloud." if blueprint.prefix == "HuaweiCloud" else "HuaweiCloud."
    typed = [(*element.path, "type") for element in clip.elements.values()]
    typed += [("inputs", name, "type") for name in clip.inputs]
    for use in clip.references():
        if use.via == "requirement":
            typed.append((*use.path[:5], "relationship"))
        elif use.kind == "input" and is_pseudo_input(use.name):
            typed.append(use.path)
    for path in typed:
        if isinstance(value := change.get(path), str) and value.startswith(other):
            change.set(path, f"{blueprint.prefix}.{value.removeprefix(other)}")
    uses = (use for element in clip.elements.values() for use in element.references if use.kind == "element")
    unlink(change, [use for use in uses if not (clip.node(use.name) or blueprint.node(use.name))])
    return change.done()


def _with_free_names(clip: Blueprint, blueprint: Blueprint, kind: EntryKind) -> Blueprint:
    """An input, map or condition that the blueprint has already, just the same, is shared."""
    is_shape = kind not in _NEEDED
    theirs = blueprint.elements if is_shape else blueprint.section(kind)
    taken = {*theirs, *(clip.elements if is_shape else clip.section(kind))}
    shared = set() if is_shape else _shared(clip, kind, theirs)
    change = Change(clip)
    names = free_names([name for name in clip.section(kind) if name in theirs and name not in shared], taken)
    for old, new in names.items() if is_shape else ():
        # A resource that was named after its element would clash with the original in the cloud.
        own_name = (SECTION_OF[kind], old, "properties", "name")
        element = clip.element_at(own_name)
        if element and change.get(own_name) == old and not element.is_kubernetes_object:
            change.set(own_name, new)
    rename_in(change, kind, names)
    return change.done()


def _shared(clip: Blueprint, kind: EntryKind, theirs: dict[str, Any]) -> set[str]:
    """A condition that reads the same is still another, if one that it names is."""
    ours = clip.section(kind)
    shared = {name for name, value in ours.items() if name in theirs and _is_same(kind, value, theirs[name])}
    differing = [name for name in ours if name in theirs and name not in shared]
    while differing:
        users = {str(use.path[1]) for use in clip.usages(kind, differing.pop()) if use.path[0] == SECTION_OF[kind]}
        differing += users & shared
        shared -= users
    return shared


def _is_same(kind: EntryKind, ours: Any, theirs: Any) -> bool:
    """A copied map may lack the secrets that stayed behind."""
    if kind == "map" and isinstance(ours, dict) and all(isinstance(cells, dict) for cells in ours.values()):
        return all(same(value, dig(theirs, (row, key))) for row, cells in ours.items() for key, value in cells.items())
    return same(ours or {}, theirs or {})
