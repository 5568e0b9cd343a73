"""Builds the architecture of a deployment: its topology, its traffic and its picture."""

from typing import NamedTuple

from designer.diagram.architecture.composition import compose
from designer.diagram.architecture.contents import contents_of
from designer.diagram.architecture.memo import Memo
from designer.diagram.architecture.presentation import Presentation
from designer.diagram.architecture.sheet import Shape, Sheet
from designer.diagram.architecture.typesetting import SEPARATOR
from designer.gc_pause import gc_paused
from designer.model.deployment import Deployment
from designer.topology.builder import TopologyBuilder
from designer.topology.flows import Flow
from designer.topology.records import Topology
from designer.topology.traffic import TrafficAnalyzer

_EMPTY = '""'
_MAX_INPUTS, _MAX_INPUT_LENGTH = 3, 24  # of the values that the subtitle shows


class Architecture(NamedTuple):
    """All that the architecture view and the design document show."""

    title: str
    deployment: Deployment
    topology: Topology
    flows: list[Flow]
    sheet: Sheet
    notes: tuple[str, ...] = ()  # the user's, with any secret in them masked


class ArchitectureBuilder:
    """Builds the architectures of one document, and reuses what has not changed.

    A sheet that `is_for_drawing` always has the internet, and room in what is empty. An exported one has neither.
    """

    def __init__(self, is_for_drawing: bool = False) -> None:
        self._is_for_drawing = is_for_drawing
        self._topologies, self._traffic = TopologyBuilder(), TrafficAnalyzer()
        self._memo = Memo()

    def build(self, deployment: Deployment, presentation: Presentation, name: str) -> Architecture:
        """`name` is the title unless the presentation has one."""
        presentation = masked(presentation, name, deployment)
        with gc_paused():
            topology, flows = self.analyze(deployment)
            self._memo.begin(memo_context(topology, presentation))
            contents = contents_of(deployment, topology, flows, self._memo, self._is_for_drawing)
            sheet = compose(contents, presentation, subtitle_of(deployment), self._memo)
            shapes = tuple(with_known_resources(shape, deployment) for shape in sheet.shapes)
        sheet = sheet._replace(shapes=shapes)
        return Architecture(presentation.title, deployment, topology, flows, sheet, presentation.notes)

    def analyze(self, deployment: Deployment) -> tuple[Topology, list[Flow]]:
        with gc_paused():
            topology = self._topologies.build(deployment)
            return topology, self._traffic.flows(topology)


def masked(presentation: Presentation, name: str, deployment: Deployment) -> Presentation:
    """The presentation with a title, which is `name` unless it has one, and without the deployment's secrets."""
    title, notes = deployment.mask(presentation.title or name), tuple(map(deployment.mask, presentation.notes))
    return presentation._replace(title=title, notes=notes)


def memo_context(topology: Topology, presentation: Presentation) -> object:
    groups = [(group.name, group.label) for group in topology.groups.values()]
    return (topology.networks, topology.subnets, topology.acls), groups, topology.parts, presentation.order


def subtitle_of(deployment: Deployment) -> str:
    """The region and the given inputs, which tell one picture of a template from another."""
    given = [each for each in deployment.inputs if each.is_given and not each.is_secret]
    values = [f"{each.name} = {each.text or _EMPTY}" for each in given if len(each.text) <= _MAX_INPUT_LENGTH]
    values = [text for text in values if not (deployment.region and text.endswith(f"= {deployment.region}"))]
    if len(values) > _MAX_INPUTS:
        values[_MAX_INPUTS:] = ["…"]
    return SEPARATOR.join(filter(None, [deployment.region, *values]))


def with_known_resources(shape: Shape, deployment: Deployment) -> Shape:
    """The shape without the names of what is only given by an id, which is no resource of the template."""
    known = deployment.resources.__contains__
    if all(map(known, shape.resources)) and all(map(known, shape.parts)):
        return shape
    resources, parts = tuple(filter(known, shape.resources)), tuple(filter(known, shape.parts))
    return shape._replace(resources=resources, parts=parts, row=shape.row if resources else "")
