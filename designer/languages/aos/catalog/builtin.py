"""Reads the built-in catalog files, leaving each type's properties unparsed until they are needed."""

import re
from pathlib import Path
from typing import Any

from designer.text import files
from designer.text.yaml import Source
from designer.text.yaml.lazy import Unparsed

SECTIONS = ("elements", "datatypes")
# The built-in files indent by two spaces, so this matches the `properties` of a type and nothing deeper.
_PROPERTIES_BLOCK = re.compile(r"(?m)^ {4}properties:\r?\n((?: {6}.*\n|\r?\n)++)")


def read_builtin(path: Path) -> dict[str, Any]:
    """A file's data, with an Unparsed in place of each block of properties, since a blueprint uses few of them."""
    blocks: list[Unparsed] = []

    def replace_with_index(block: re.Match[str]) -> str:
        blocks.append(Unparsed(block[1]))
        return f"    properties: {len(blocks) - 1}\n"

    data: dict[str, Any] = Source(_PROPERTIES_BLOCK.sub(replace_with_index, files.read(path))).data
    for section in SECTIONS:
        for spec in data.get(section, {}).values():
            if isinstance(index := spec.get("properties"), int):
                spec["properties"] = blocks[index]
    return data
