"""Restores the links that a cut removed, once the same elements are pasted."""

from designer.languages.terraform.config.blocks import block_at
from designer.languages.terraform.config.configuration import is_element
from designer.languages.terraform.config.file_names import directory_of
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.moves import imports_of
from designer.languages.terraform.edits.removal import direct_sites, removable
from designer.languages.terraform.edits.values import source_at
from designer.languages.terraform.writing.lexer import items_in


def restore_links(change: Change, before: Change, after: Change) -> None:
    """Restores what `before` had and `after` lacks: plain references, and the joins, outputs and imports that went."""
    items, kept = change.configuration.items, after.configuration.items
    cut = [item for key, item in before.configuration.items.items() if key not in kept]
    cut = [item for item in cut if item.node.parent is None or item.node.key in kept]
    for block in imports_of(before, cut):
        if holder := change.configuration.modules.get(directory_of(block.parts[0].file)):
            change.add(holder, before.source(block))
    for module, node in {item.node.module: item.node for item in cut}.items():
        addresses = {item.declaration.address for item in cut if item.node is node and is_element(item.declaration)}
        now = next((each.module for each in change.configuration.nodes if each.prefix == node.prefix), None)
        if now is None:
            continue
        for address, declaration in module.declarations.items():
            key = node.prefix + address
            if key not in items and key not in kept and declaration.kind in ("resource", "output"):
                change.add(now, before.source(declaration))
            elif key in items and key in kept:
                _restore_sites(change, before, key, addresses)


def _restore_sites(change: Change, before: Change, key: str, addresses: set[str]) -> None:
    old, item = before.item(key), change.item(key)
    if item.declaration.kind in ("local", "output", "other"):
        return
    for steps, index, _, _ in removable(old, list(direct_sites(before, old, addresses))):
        source, block = source_at(old.declaration, steps), block_at(old.declaration.block, steps[:-1])
        body, _ = change.site(item, steps)
        if len(steps) > 1 and block and len(block.attributes) == 1 and not block.blocks:  # the block went too
            steps = (*steps[:-2], body.count(steps[:-2]), steps[-1])
        if index is not None:
            start, end = items_in(source, 0)[0][index]
            body.append(steps, source[start:end])
        elif body.attribute_at(steps) is None:
            body.set(steps, source)
