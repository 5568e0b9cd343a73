"""The names in the cloud that follow a resource when it is renamed."""

import re

from designer.languages.terraform.config.blocks import block_at, text_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.remedies import steps_to
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.schema import ResourceType
from designer.languages.terraform.writing import quoted
from designer.model.cloud_names import followed, is_named_after
from designer.model.free_names import free_name

_MANAGED_INSTANCE = re.compile(r"huaweicloud_(rds|dds|dcs|dms_\w+|gaussdb|geminidb|taurusdb)_instance")
_MIN_INSTANCE_NAME = 4  # characters


def named_starts(own_type: ResourceType) -> dict[str, str]:
    """The start values that are made from a resource's name, by dotted argument. Any `name` counts as one."""
    starts = {path: entry.start for path, entry in own_type.help.items() if is_named_after(entry.start)}
    return {"name": "$name"} | starts


def text_at(declaration: Declaration, argument: str) -> str:
    """The text of a dotted argument that is a plain string, or ''."""
    steps = steps_to(argument)
    block = block_at(declaration.block, steps[:-1])
    return text_of(block, str(steps[-1])) if block else ""


def follow_rename(change: Change, item: Item, name: str) -> None:
    """Changes the values that were made from the name of a resource that is getting another `name`."""
    declaration = item.declaration
    if declaration.kind != "resource" or declaration.type is None:
        return
    resources = item.node.module.of_kind("resource")
    others = [each for each in resources if each.type is declaration.type and each is not declaration]
    old, new = _long_enough(declaration.type, declaration.name), _long_enough(declaration.type, name)
    for argument, start in named_starts(declaration.type).items():
        if value := followed(text_at(declaration, argument), start, old, new):
            taken = {text_at(each, argument) for each in others}
            change.set(item, steps_to(argument), quoted(free_name(value, taken)))


def _long_enough(own_type: ResourceType, name: str) -> str:
    needs_more = len(name) < _MIN_INSTANCE_NAME and _MANAGED_INSTANCE.fullmatch(own_type.key)
    return f"{name}_{own_type.stem}" if needs_more else name
