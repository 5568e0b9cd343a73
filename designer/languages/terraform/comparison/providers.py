"""The provider configurations that resources use, and the other settings that are no arguments."""

from designer.languages.terraform.checks.providers import passed_by
from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.config.configuration import Item


def provider_configuration(item: Item) -> str:
    """The name of a resource's configuration where that is declared, such as `huaweicloud.east`."""
    name, node = item.declaration.provider_reference.name, item.node
    while node.parent and node.call:
        if passed := (passed_by(node.call) or {}).get(name):
            name = passed.outer.name
        node = node.parent
    return name


def settings_of(item: Item) -> dict[str, str | None]:
    """A resource's provider, or a remote module's source and providers."""
    if not item.is_remote_call:
        return {"provider": provider_configuration(item)}
    passed = sorted(f"{name} = {each.outer.name}" for name, each in (passed_by(item.declaration) or {}).items())
    settings = {name: text_of(item.declaration.block, name) or None for name in ("source", "version")}
    return settings | {"providers": ", ".join(passed) or None}
