"""The one-click fixes. The edits are loaded when one is applied, so that checking stays quick."""

import re
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.model.findings import Edit
from designer.text import KeyPath, dig


def setting(title: str, path: KeyPath, value: Any) -> Edit:
    return Edit(title, _edited, ("set_value", path, value))


def removing(title: str, path: KeyPath) -> Edit:
    return Edit(title, _edited, ("remove_value", path))


def respelling(path: KeyPath, word: str, is_key: bool = False) -> Edit | None:
    title = tr("Change to {word}", word=word)
    return Edit(title, _edited, ("rename_key" if is_key else "set_value", path, word)) if word else None


def declaring(name: str) -> Edit:
    return Edit(tr("Declare the input {name}", name=name), _edited, ("declare_input", name))


def making_input(path: KeyPath) -> Edit:
    return Edit(tr("Ask for it with an input"), _edited, ("make_input", path))


def requiring(element: KeyPath, name: str, target: str) -> Edit:
    return Edit(tr("Add the requirement"), _with_requirement, ((*element, "requirements"), {name: {"node": target}}))


def moving_password(path: KeyPath) -> Edit:
    return Edit(tr("Move it to a password input"), _with_password_input, (path,))


def _edited(blueprint: Blueprint, edit: str, *arguments: Any) -> Blueprint:
    from designer.languages.aos import edits

    edited: Blueprint = getattr(edits, edit)(blueprint, *arguments)
    return edited


def _with_requirement(blueprint: Blueprint, path: KeyPath, entry: dict[str, Any]) -> Blueprint:
    entries = dig(blueprint.data, path)
    if isinstance(entries, list):
        return _edited(blueprint, "set_value", (*path, len(entries)), entry)
    return _edited(blueprint, "set_value", path, [entry])


def _with_password_input(blueprint: Blueprint, path: KeyPath) -> Blueprint:
    """The password leaves the file: it does not become the default."""
    from designer.languages.aos import edits

    name = edits.free_name(re.sub(r"[^\w-]", "_", "_".join(map(str, (path[1], *path[3:])))), blueprint.inputs)
    return edits.set_value(edits.add_entry(blueprint, "input", name, {"type": "password"}), path, {"get_input": name})
