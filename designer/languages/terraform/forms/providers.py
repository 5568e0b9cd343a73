"""The form of the whole configuration: its providers."""

from dataclasses import replace

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import blocks_of
from designer.languages.terraform.config.configuration import Configuration, ModuleNode
from designer.languages.terraform.forms.builder import FieldBuilder
from designer.languages.terraform.forms.field import TerraformField


def provider_fields(configuration: Configuration, builder: FieldBuilder) -> list[TerraformField]:
    """The source and the version of each provider that a module requires, configures or uses."""
    fields: dict[str, TerraformField] = {}
    for node in configuration.nodes:
        for name in node.module.requirements.keys() - fields.keys():
            fields[name] = _required(node, name, builder)
    blocks_first = sorted(configuration.items.values(), key=lambda item: item.declaration.kind != "provider")
    for key, _, declaration in blocks_first:
        if declaration.type or declaration.kind == "provider":
            name = declaration.provider_name
            if name not in fields and name != "terraform":  # which is built in
                result = tr("It is not in required_providers, so this is the default source.")
                fields[name] = TerraformField((key,), name, f"hashicorp/{name}", result)
    return [replace(fields[name], tag=tr("provider")) for name in sorted(fields)]


def _required(node: ModuleNode, name: str, builder: FieldBuilder) -> TerraformField:
    module = node.module
    settings, attribute = module.requirements[name]
    blocks = blocks_of(settings.block, "required_providers")
    number = next(index for index, block in enumerate(blocks) if block.attributes.get(name) is attribute)
    path = (node.prefix + settings.address, "required_providers", number, name)
    version = module.requirement(name, "version") or attribute.code.root  # Terraform 0.12 had only the version
    result = tr("Any version")
    if isinstance(version, syntax.Literal):
        result = tr("Version {version}", version=builder.mask(str(version.value)))
    return TerraformField(path, name, builder.mask(module.provider_source(name) or f"hashicorp/{name}"), result)
