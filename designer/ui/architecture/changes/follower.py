"""Builds a document's architecture together with its difference from an old version."""

from designer.diagram.architecture.builder import Architecture, ArchitectureBuilder, masked
from designer.diagram.architecture.difference.builder import DifferenceBuilder
from designer.diagram.architecture.difference.records import State
from designer.diagram.architecture.presentation import Presentation
from designer.model.deployment import Deployment
from designer.review.changes.records import Review
from designer.ui.architecture.changes.shown import ShownChanges, baseline_of


class ChangeFollower:
    """Draws the document as it is now, even while its review is one edit behind. The old arrangement thus stays."""

    def __init__(self, builder: ArchitectureBuilder) -> None:
        self._builder, self._differences = builder, DifferenceBuilder(is_for_drawing=True)

    def build(
        self, review: Review, deployment: Deployment, presentation: Presentation, name: str
    ) -> tuple[Architecture, ShownChanges]:
        """The architecture's sheet has no ghosts."""
        topology, flows = self._builder.analyze(deployment)
        difference = self._differences.build(
            baseline_of(review), State(deployment, topology, flows), presentation, name
        )
        title, notes, _, _ = masked(presentation, name, deployment)
        architecture = Architecture(title, deployment, topology, flows, difference.without_ghosts(), notes)
        return architecture, ShownChanges(review, difference)
