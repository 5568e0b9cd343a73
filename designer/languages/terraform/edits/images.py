"""Sets an image's id from a public image's name, through a lookup."""

import re

from designer.i18n import tr
from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.values import source_at
from designer.languages.terraform.writing import block_source, source_of
from designer.text import KeyPath

LOOKUP = "huaweicloud_images_image"


def use_public_image(change: Change, path: KeyPath, image: str) -> None:
    """Points an argument at the lookup of an image, which it adds if the module has none."""
    item = change.item(path[0])
    module, placement = item.node.module, _placement(item.declaration)
    lookups = (each for each in lookups_in(module) if text_of(each.block, "name") == image)
    address = next((each.address for each in lookups if _placement(each) == placement), "")
    if not address:
        wanted = "_".join(re.findall(r"[a-z0-9]+", re.sub(r"server|standard|64 ?bit", "", image.lower())))
        if not wanted[:1].isalpha():
            wanted = f"image_{wanted}".rstrip("_")
        name = change.free_name(module, f"data.{LOOKUP}", wanted)
        arguments = {**placement, "name": source_of(image), "visibility": '"public"', "most_recent": "true"}
        change.add(module, block_source(f'data "{LOOKUP}" "{name}"', arguments, []))
        address = f"data.{LOOKUP}.{name}"
        change.notices.append(tr("Added {name} to the text. A lookup is not drawn.", name=address))
    change.set(item, path[1:], f"{address}.id")


def lookups_in(module: Module) -> list[Declaration]:
    return [each for each in module.of_kind("data") if each.block.labels[0] == LOOKUP and not each.repetition]


def _placement(declaration: Declaration) -> dict[str, str]:
    """The arguments that choose its region, since an image has another id in each."""
    found = {name: source_at(declaration, (name,)) for name in ("provider", "region")}
    return {name: source for name, source in found.items() if source and not re.search(r"\b(each|count)\.", source)}
