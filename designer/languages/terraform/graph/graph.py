"""The graph of a configuration's elements."""

from functools import cache, cached_property

from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.graph.elements import TerraformElement, elements_of
from designer.languages.terraform.schema.naming import current_name
from designer.languages.terraform.schema.records import DATA_PREFIX
from designer.model.graph import ElementGraph, Link

_MODULE = "module"  # the name of the link from an element to the module that holds it
_MAX_NESTING = 8  # within one module


class TerraformGraph(ElementGraph[TerraformElement]):
    """An element lies in its module, and within that in the container that its type names."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._memo = evaluation.memo
        self.elements = elements_of(evaluation)

    @cached_property
    def containment(self) -> dict[str, Link]:
        nesting: dict[str, Link] = {}
        for link in self._memo.results("containers", self.elements, self._container_link):
            if link and _may_nest(link, nesting):
                nesting[link.source] = link
        others = [element for key, element in self.elements.items() if key not in nesting]
        for element in others:
            link = self._common_container_link(element, nesting)
            if link and _may_nest(link, nesting):
                nesting[element.key] = link
        for element in others:
            if element.module and element.key not in nesting:
                nesting[element.key] = Link(element.key, element.module, "property", _MODULE)
        return nesting

    @cached_property
    def links(self) -> list[Link]:
        """One link for each pair, without those that the nesting implies.

        A server that lies in a subnet, or has a line to one, needs none to that subnet's VPC.
        """
        links, containment = [], self.containment
        ancestors_of = cache(lambda key: tuple(self.ancestors(key)))
        for key, element in self.elements.items():
            if not element.links:
                continue
            nesting = containment.get(key)
            if len(element.links) > 1 or element.links[0] != nesting:
                chosen = {link.target: link for link in reversed(element.links)}
                implied = {nesting.target, *ancestors_of(nesting.target)} if nesting else set()
                for target in chosen:
                    implied.update(ancestors_of(target))
                links += [link for link in reversed(chosen.values()) if link.target not in implied]
            if nesting and nesting.name != _MODULE:
                links.append(nesting)
        return links

    def _candidates(self, element: TerraformElement, argument: str) -> list[Link]:
        """The links of one argument to possible containers. Where it chooses, those that are created are preferred."""
        types = element.type.links.get(argument, {})
        links = {}
        for link in element.links:
            target = self.elements[link.target]
            if link.name != argument or target.module != element.module:
                continue
            if current_name(target.type_name.removeprefix(DATA_PREFIX)) in types:
                links[link.target] = link
        if len(links) < 2:
            return list(links.values())
        created = [link for link in links.values() if self.elements[link.target].multiplicity != "0"]
        managed = [link for link in created if self.elements[link.target].kind == "resource"]
        return managed or created or list(links.values())[:1]

    def _container_link(self, key: str) -> Link | None:
        element = self.elements[key]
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
