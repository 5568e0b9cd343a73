"""The root modules under a folder, and the blocks that each one declares."""

import os
from collections import Counter
from functools import cache
from pathlib import Path

from tests.terraform.compare.outline import blocks_in

_SUFFIXES = (".tf", ".tf.json")


def roots_under(top):
    """The folders that no other calls as a module. Where a folder has alternative templates, each file is a root."""
    folders = []
    for folder, inner, _ in os.walk(top.resolve()):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        if files_of(Path(folder)):
            folders.append(Path(folder))
    called = {module for folder in folders for module in _local_modules(folder).values() if module != folder}
    roots = []
    for folder in folders:
        if folder not in called:
            roots += files_of(folder) if _declares_a_name_twice(folder) else [folder]
    return roots


def files_of(module):
    """The files of a module, which is a folder or a single file."""
    if module.is_file():
        return [module]
    paths = sorted(module.glob("[!.]*"))
    return [path for path in paths if path.name.endswith(_SUFFIXES) and path.is_file()]


def blocks_of(module, kind):
    return [block for path in files_of(module) for block in _blocks_in(path) if block.kind == kind]


def modules_of(root, prefix="", callers=()):
    """The root and its local modules to any depth, each with the prefix of its addresses."""
    yield prefix, root
    for name, module in _local_modules(root).items():
        if module not in (*callers, root):
            yield from modules_of(module, f"{prefix}module.{name}.", (*callers, root))


def resource_addresses(root):
    return {prefix + block.name for prefix, module in modules_of(root) for block in blocks_of(module, "resource")}


_blocks_in = cache(blocks_in)


def _local_modules(module):
    folder = module.parent if module.is_file() else module
    sources = {block.name: block.arguments.get("source", "") for block in blocks_of(module, "module")}
    return {name: (folder / source).resolve() for name, source in sources.items() if source.startswith(("./", "../"))}


def _declares_a_name_twice(folder):
    counts = Counter()
    for path in files_of(folder):
        stem = path.name.removesuffix(".json").removesuffix(".tf")
        if stem != "override" and not stem.endswith("_override"):
            counts.update({(block.kind, block.name) for block in _blocks_in(path)})
    return any(count > 1 for count in counts.values())
