"""What ties the blocks of an export to a blueprint."""

from collections.abc import Iterable

from designer.languages.aos.to_terraform.hcl.tree import Block
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.model.submission import Origin
from designer.text import KeyPath


def origins_of(blocks: Iterable[Block]) -> dict[str, Origin]:
    origins = {}
    for block in blocks:
        if block.type == "resource" and block.owner:
            sources: dict[str, list[KeyPath]] = {}
            for names, path in block.all_sources():
                sources.setdefault(".".join(names), []).append(path)
            origins[block.address] = Origin(block.owner, bool(block.origin), sources)
    return origins


def part_names() -> list[tuple[str, str, str]]:
    """As `Submission.part_names`."""
    return [(main.type, part.type, part.suffix) for main in type_mappings().values() for part in main.extra_resources]
