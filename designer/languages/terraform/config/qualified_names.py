"""Names that say which module they are in, such as `net.cidr` for the variable `cidr` of `module.net`."""

from designer.languages.terraform.config.configuration import Configuration, ModuleNode


def qualified_name(node: ModuleNode, name: str) -> str:
    return ".".join([*node.prefix.split(".")[1::2], name])


def split_name(configuration: Configuration, name: str) -> tuple[ModuleNode, str]:
    """The module that a qualified name leads to, and the rest of the name."""
    node = configuration.root
    while "." in name and (child := node.children.get(f"module.{name.partition('.')[0]}")):
        node, name = child, name.partition(".")[2]
    return node, name
