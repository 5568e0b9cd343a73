"""Reads the built-in catalog files, leaving each type's properties unparsed until they are needed."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from designer.text import files
from designer.text.yaml import Source

SECTIONS = ("elements", "datatypes")
# The built-in files indent by two spaces, so this matches the `properties` of a type and nothing deeper.
_PROPERTIES_BLOCK = re.compile(r"(?m)^ {4}properties:\r?\n((?: {6}.*\n|\r?\n)++)")


class UnparsedProperties(NamedTuple):
    """The YAML text of a type's properties. These are most of the catalog, and a blueprint uses few of them."""

    text: str

    def parse(self) -> Any:
        return Source(self.text).data


def read_builtin(path: Path) -> dict[str, Any]:
    """A file's data, with an UnparsedProperties in place of each block of properties."""
    blocks: list[UnparsedProperties] = []

    def replace_with_index(block: re.Match[str]) -> str:
        blocks.append(UnparsedProperties(block[1]))
        return f"    properties: {len(blocks) - 1}\n"

    data: dict[str, Any] = Source(_PROPERTIES_BLOCK.sub(replace_with_index, files.read(path))).data
    for section in SECTIONS:
        for spec in data.get(section, {}).values():
            if isinstance(index := spec.get("properties"), int):
                spec["properties"] = blocks[index]
    return data
