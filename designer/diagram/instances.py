"""The number of instances on each repeated shape, for other inputs than the stored ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from designer.diagram.diagram import Diagram
from designer.model.deployment import Deployment
from designer.model.protocols import Model

_STEP = re.compile(r'[^.\[]+(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?')  # of an address, with its index
_Address = tuple[str, ...]


def multiplicities(model: Model, deployment: Deployment) -> dict[str, str]:
    """As `Element.multiplicity`, by key, where the deployment has another. A module is counted by its resources."""
    elements = model.graph.elements
    instances: defaultdict[str, set[_Address]] = defaultdict(set)
    for resource in deployment.resources.values():
        key, steps = resource.key, tuple(_STEP.findall(resource.name))
        while key in elements:
            instances[key].add(steps[: _length(key)])
            key = elements[key].module
    found = {}
    for key, element in elements.items():
        if element.multiplicity:
            modules = instances[element.module] if element.module else {()}
            counts = Counter(address[: _length(element.module)] for address in instances[key])
            least, most = min((counts[each] for each in modules), default=0), max(counts.values(), default=0)
            if any(address[-1].endswith("[*]") for address in instances[key]):
                found[key] = "?"
            else:
                found[key] = str(most) if least == most else f"{least}–{most}"
    return {key: text for key, text in found.items() if text != elements[key].multiplicity}


def with_multiplicities(diagram: Diagram, texts: Mapping[str, str]) -> Diagram:
    nodes = diagram.nodes
    counted = {key: nodes[key]._replace(multiplicity=text) for key, text in texts.items() if key in nodes}
    return Diagram(nodes | counted, diagram.edges, diagram) if counted else diagram


def _length(key: str) -> int:
    """How many steps the addresses of an element have."""
    return key.count(".") + 1 if key else 0
