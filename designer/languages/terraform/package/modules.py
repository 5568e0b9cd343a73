"""Brings the local modules under the root of a package."""

import json
import posixpath

from designer.i18n import tr
from designer.languages.terraform.package.copy import Copy
from designer.model.export import Omission
from designer.text.files import Folder


def report_links_out(copy: Copy, folder: Folder) -> None:
    """Reports each file that a symbolic link takes from outside the root and the folders that the calls name."""
    named = {"."}
    for node in copy.configuration.nodes:
        if node.parent and node.call and node.parent.module.source_directory(node.call) == node.module.directory:
            named.add(node.module.directory)
    trees = [folder.real_path(directory) for directory in named]
    for name in copy.names:
        if not any(folder.real_path(name).is_relative_to(tree) for tree in trees):
            reason = tr(
                "{name} is reached by a link that leads out of the project. Replace the link with a copy.", name=name
            )
            copy.obstacles.append(Omission((), reason))


def move_modules_in(copy: Copy) -> None:
    """Moves each module that lies outside the root, or in a hidden folder. No address changes with that."""
    called = copy.configuration.nodes[1:]
    for node in called:
        assert node.call
        directory = node.module.directory
        if any(part.startswith(".") for part in copy.directories[directory].split("/")):
            copy.directories[directory] = new = _free_directory(node.call.name, copy)
            copy.notes.append(tr("The module in {old} is in {new} in the package.", old=directory, new=new))
    for node in called:
        assert node.parent and node.call
        caller = node.parent.module
        old, new = caller.source_directory(node.call), copy.directories[node.module.directory]
        start = copy.directories[caller.directory]
        if old != new or start != caller.directory:
            source = posixpath.relpath(f"/{new}", f"/{start}")
            if not source.startswith("../"):
                source = f"./{source}"
            value = node.call.block.attributes["source"].code.root
            copy.replace((node.key, "source"), value.start, value.end, json.dumps(source, ensure_ascii=False))


def _free_directory(name: str, copy: Copy) -> str:
    taken = {directory.casefold() for directory in copy.directories.values()}
    stem = "".join(character if character.isalnum() or character == "-" else "_" for character in name)
    directory, number = f"modules/{stem}", 1
    while directory.casefold() in taken:
        number += 1
        directory = f"modules/{stem}_{number}"
    return directory
