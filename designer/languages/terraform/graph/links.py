"""An element's links. They follow the text, so they are the same for any inputs."""

from designer.languages.terraform.config.configuration import Item, is_element
from designer.languages.terraform.config.references import dotted
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.model.graph import Link

_NOT_LINKING = ("count", "for_each", "lifecycle", "provider", "providers")


def links_of(item: Item, analysis: Analysis) -> list[Link]:
    """All its links, with the dependencies last. The arguments of a local module are followed from inside it."""
    key, node, declaration = item
    is_opened = declaration.address in node.children
    links, dependencies = [], []
    for use in node.module.uses(declaration):
        if not use.code.traversals or use.path[0] in _NOT_LINKING or use.path[-1] == "for_each":
            continue
        if use.path[0] == "depends_on":
            for need in analysis.dependencies.of_uses(node, [use]):
                dependencies.append(Link(key, need.removesuffix("."), "dependency", "depends_on"))
        elif not is_opened:
            for target in analysis.flow.origins(node, use):
                links.append(Link(key, target, "property", dotted(use.path)))
    items = analysis.configuration.items
    return [link for link in links + dependencies if link.target != key and is_element(items[link.target].declaration)]
