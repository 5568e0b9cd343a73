"""Copy and paste, as YAML that is itself a small blueprint. Entries keep their comments."""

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
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.cloud_names import cloud_name, with_distinct_names
from designer.languages.aos.edits.console_layout import store_layout, without_layout
from designer.languages.aos.edits.manifests import with_unique_manifests
from designer.languages.aos.edits.removal import unlink
from designer.languages.aos.edits.renaming import rename_entries
from designer.languages.aos.edits.writing import one_line_style, written
from designer.layout.geometry import Boxes
from designer.model.free_names import free_names
from designer.text import KeyPath, ReadError, Refused, as_list, as_map, dig, is_scalar, same, to_text
from designer.text.lines import BOM, NEWLINE
from designer.text.yaml import Emitter, Style, excerpt

_NEEDED: tuple[EntryKind, ...] = ("input", "map", "condition")
_COPIED: tuple[EntryKind, ...] = (*_NEEDED, "element", "policy")
_YAML = Style()


def copy(blueprint: Blueprint, keys: Iterable[str], boxes: Boxes) -> str:
    """The text of the elements, their contents and positions, and the inputs, maps and conditions that they use."""
    blueprint = written(blueprint)
    elements = [blueprint.elements[key] for key in blueprint.with_contents(keys)]
    needed = _needed_entries(blueprint, [reference for element in elements for reference in element.references])
    data: dict[str, Any] = {}
    for section, name in (*needed, *(element.path for element in elements)):
        data.setdefault(str(section), {})[name] = excerpt(blueprint.source, (section, name))
    clip = read_blueprint(Emitter(_YAML, one_line_style(blueprint)).document(data))
    clip = _without_unused_secrets(clip, blueprint)
    positions = {}
    for element in elements:
        copied = clip.element_at(element.path)
        if copied and element.key in boxes:
            positions[copied.key] = boxes[element.key]
    return written(store_layout(without_layout(clip), positions)).text


def paste(blueprint: Blueprint, clip: Blueprint) -> tuple[Blueprint, dict[str, str]]:
    """Adds the entries of `clip` under free names. Returns the blueprint, and the new key for each key of `clip`."""
    keys = list(clip.elements)
    clip = _adapted(without_layout(clip), blueprint)
    for kind in _COPIED:
        clip = _with_free_names(clip, blueprint, kind)
    clip = written(with_distinct_names(with_unique_manifests(clip, blueprint), blueprint))
    change = Change(blueprint)
    for kind in _COPIED:
        for name in clip.section(kind):
            if name not in blueprint.section(kind):
                path = (SECTION_OF[kind], name)
                change.set(path, excerpt(clip.source, path))
    return change.done(), dict(zip(keys, clip.elements, strict=True))


def read_clip(text: str) -> Blueprint:
    """Parses pasted text: a whole blueprint, some sections of one, or bare elements at any indentation."""
    text = textwrap.dedent(NEWLINE.sub("\n", text.removeprefix(BOM))).removesuffix("\n") + "\n"
    try:
        clip = read_blueprint(text)
        if not clip.elements and clip.data and all("type" in as_map(entry) for entry in clip.data.values()):
            clip = read_blueprint(Emitter(_YAML).document({"node_templates": _excerpts(clip)}))
    except ReadError as error:
        raise Refused(
            tr("The clipboard contains no elements. Line {line}: {cause}", line=error.line, cause=error.cause)
        ) from None
    if not clip.elements:
        raise Refused(tr("The clipboard contains no elements."))
    return clip


def _excerpts(clip: Blueprint) -> dict[str, Any]:
    return {name: excerpt(clip.source, (name,)) for name in clip.data}


def _needed_entries(blueprint: Blueprint, references: list[Reference]) -> list[KeyPath]:
    """The paths of the inputs, maps and conditions that `references` use, directly or not."""
    found: set[tuple[str, str]] = set()
    while references:
        kind, name = references.pop()[:2]
        if kind in _NEEDED and (kind, name) not in found:
            found.add((kind, name))
            references += references_in(blueprint.section(kind).get(name), ())
    return [(SECTION_OF[kind], name) for kind in _NEEDED for name in blueprint.section(kind) if (kind, name) in found]


def _without_unused_secrets(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """Removes from the clip's maps the secrets that nothing in the clip can read."""
    change, secrets = Change(clip), secrets_of(blueprint)
    for name in clip.mappings:
        calls = (as_list(dig(clip.data, use.path[:-1])) for use in clip.usages("map", name))
        read = {tuple(to_text(step) if is_scalar(step) else None for step in call[1:]) for call in calls}
        for row, cells in as_map(blueprint.mappings[name]).items():
            for key, value in as_map(cells).items():
                is_secret = secrets.is_secret_cell(name, row, key) or secrets.contains_secret(value)
                if is_secret and read.isdisjoint(product((row, None), (key, None))):
                    change.prune(("mappings", name, row, key), keep=2)
    return change.done()


def _adapted(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """The clip in the blueprint's dialect, and unlinked from elements that neither has."""
    change = Change(clip)
    other = "Cloud." if blueprint.prefix == "HuaweiCloud" else "HuaweiCloud."
    prefixed = [(*element.path, "type") for element in clip.elements.values()]
    prefixed += [("inputs", name, "type") for name in clip.inputs]
    for use in clip.references():
        if use.via == "requirement":
            prefixed.append((*use.path[:5], "relationship"))
        elif use.kind == "input" and is_pseudo_input(use.name):
            prefixed.append(use.path)
    for path in prefixed:
        if isinstance(value := change.get(path), str) and value.startswith(other):
            change.set(path, f"{blueprint.prefix}.{value.removeprefix(other)}")
    uses = (use for element in clip.elements.values() for use in element.references if use.kind == "element")
    unlink(change, [use for use in uses if not (clip.node(use.name) or blueprint.node(use.name))])
    return change.done()


def _with_free_names(clip: Blueprint, blueprint: Blueprint, kind: EntryKind) -> Blueprint:
    """Renames the clip's entries whose names are taken. An identical input, map or condition is shared instead."""
    if kind in _NEEDED:
        existing = blueprint.section(kind)
        taken = {*existing, *clip.section(kind)}
        shared = _shared(clip, kind, existing)
    else:
        existing = blueprint.elements
        taken = {*existing, *clip.elements}
        shared = set()
    change = Change(clip)
    names = free_names([name for name in clip.section(kind) if name in existing and name not in shared], taken)
    for old, new in names.items():
        # A resource that was named after its element would clash with the original in the cloud.
        name_path = (SECTION_OF[kind], old, "properties", "name")
        element = clip.element_at(name_path)
        if element and change.get(name_path) == old and not element.is_kubernetes_object:
            change.set(name_path, (element.type and cloud_name(element.type, new)) or new)
    rename_entries(change, kind, names)
    return change.done()


def _shared(clip: Blueprint, kind: EntryKind, existing: dict[str, Any]) -> set[str]:
    """The names of the clip's entries that equal `existing` ones. A condition differs if one that it uses does."""
    copied = clip.section(kind)
    shared = {name for name, value in copied.items() if name in existing and _is_same(kind, value, existing[name])}
    differing = [name for name in copied if name in existing and name not in shared]
    while differing:
        users = {str(use.path[1]) for use in clip.usages(kind, differing.pop()) if use.path[0] == SECTION_OF[kind]}
        differing += users & shared
        shared -= users
    return shared


def _is_same(kind: EntryKind, copied: Any, existing: Any) -> bool:
    """Whether a copied entry equals an existing one. A copied map may lack the secrets that were left out."""
    if kind == "map" and isinstance(copied, dict) and all(isinstance(cells, dict) for cells in copied.values()):
        return all(
            same(value, dig(existing, (row, key))) for row, cells in copied.items() for key, value in cells.items()
        )
    return same(copied or {}, existing or {})
