"""The graph of a configuration's elements. Links follow the text, so they are the same for any inputs."""

from functools import cached_property

from designer.languages.terraform.config.configuration import is_element
from designer.languages.terraform.config.references import dotted
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.graph.elements import TerraformElement
from designer.languages.terraform.schema.naming import current_name
from designer.languages.terraform.schema.records import DATA_PREFIX
from designer.model.graph import ElementGraph, Link

_NOT_LINKING = ("count", "for_each", "lifecycle", "provider", "providers")
_MODULE = "module"  # the name of the link from an element to the module that holds it
_MAX_NESTING = 8  # within one module


class TerraformGraph(ElementGraph[TerraformElement]):
    """An element lies in its module, and within that in the container that its type names."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._analysis = evaluation.analysis
        items = evaluation.configuration.items
        self.elements = {
            key: TerraformElement(item, evaluation) for key, item in items.items() if is_element(item.declaration)
        }
        for element in self.elements.values():
            element.links = self._links_of(element)

    @cached_property
    def containment(self) -> dict[str, Link]:
        nesting: dict[str, Link] = {}
        for key, element in self.elements.items():
            link = self._container_link(element)
            if link and _may_nest(link, nesting):
                nesting[key] = link
        for key, element in self.elements.items():
            link = None if key in nesting else self._common_container_link(element, nesting)
            if link and _may_nest(link, nesting):
                nesting[key] = link
        for key, element in self.elements.items():
            if key not in nesting and element.item.node.parent:
                nesting[key] = Link(key, element.item.node.key, "property", _MODULE)
        return nesting

    @cached_property
    def links(self) -> list[Link]:
        """One link for each pair, without those that the nesting implies.

        A server that lies in a subnet, or has a line to one, needs none to that subnet's VPC.
        """
        links = []
        for key, element in self.elements.items():
            if not element.links:
                continue
            chosen = {link.target: link for link in reversed(element.links)}
            implied = {key, *self.ancestors(key)}
            for target in chosen:
                implied.update(self.ancestors(target))
            links += [link for link in reversed(chosen.values()) if link.target not in implied]
            if key in self.containment and self.containment[key].name != _MODULE:
                links.append(self.containment[key])
        return links

    def _links_of(self, element: TerraformElement) -> list[Link]:
        """All its links, with the dependencies last. The arguments of a local module are followed from inside it."""
        key, node, declaration = element.item
        is_opened = declaration.address in node.children
        links, dependencies = [], []
        for use in node.module.uses(declaration):
            if not use.code.traversals or use.path[0] in _NOT_LINKING or use.path[-1] == "for_each":
                continue
            if use.path[0] == "depends_on":
                for need in self._analysis.dependencies.of_uses(node, [use]):
                    dependencies.append(Link(key, need.removesuffix("."), "dependency", "depends_on"))
            elif not is_opened:
                for target in self._analysis.flow.origins(node, use):
                    links.append(Link(key, target, "property", dotted(use.path)))
        return [link for link in links + dependencies if link.target in self.elements and link.target != key]

    def _candidates(self, element: TerraformElement, argument: str) -> list[Link]:
        """The links of one argument to possible containers. Where it chooses, those that are created are preferred."""
        types = element.type.links.get(argument, {})
        links = {}
        for link in element.links:
            target = self.elements[link.target]
            if link.name != argument or target.item.node is not element.item.node:
                continue
            if current_name(target.type_name.removeprefix(DATA_PREFIX)) in types:
                links[link.target] = link
        if len(links) < 2:
            return list(links.values())
        created = [link for link in links.values() if self.elements[link.target].multiplicity != "0"]
        managed = [link for link in created if self.elements[link.target].item.declaration.kind == "resource"]
        return managed or created or list(links.values())[:1]

    def _container_link(self, element: TerraformElement) -> Link | None:
        if not element.links:
            return None
        for argument in element.type.containers:
            candidates = self._candidates(element, argument)
            if len(candidates) == 1:
                return candidates[0]
        return None

    def _common_container_link(self, element: TerraformElement, nesting: dict[str, Link]) -> Link | None:
        """For an element in several subnets: a link to the one VPC that holds them."""
        if not element.links:
            return None
        for argument in element.type.containers:
            targets = [link.target for link in self._candidates(element, argument)]
            outer = {nesting[target].target if target in nesting else "" for target in targets}
            if len(outer) == 1 and "" not in outer:
                return Link(element.key, outer.pop(), "property", argument)
        return None


def _may_nest(link: Link, nesting: dict[str, Link]) -> bool:
    """Whether a link keeps the nesting a shallow forest."""
    key = link.target
    for _ in range(_MAX_NESTING):
        if key == link.source:
            return False
        if key not in nesting:
            return True
        key = nesting[key].target
    return False
