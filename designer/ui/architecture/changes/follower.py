"""Builds a document's architecture together with its difference from an old version."""

from designer.diagram.architecture.builder import Architecture, ArchitectureBuilder, masked
from designer.diagram.architecture.difference.builder import DifferenceBuilder
from designer.diagram.architecture.difference.records import State
from designer.diagram.architecture.presentation import Presentation
from designer.model.changes import Action, Change, Comparison
from designer.model.deployment import Deployment
from designer.model.renames import likely_renames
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
        baseline = baseline_of(review)._replace(comparison=_with_later_renames(review, deployment))
        difference = self._differences.build(baseline, State(deployment, topology, flows), presentation, name)
        title, notes, _, _ = masked(presentation, name, deployment)
        architecture = Architecture(title, deployment, topology, flows, difference.without_ghosts(), notes)
        return architecture, ShownChanges(review, difference)


def _with_later_renames(review: Review, deployment: Deployment) -> Comparison:
    """The review's comparison, with what has been renamed since. Until the next review, that would be drawn twice."""
    reviewed, resources = review.new.deployment.resources, deployment.resources
    gone, added = reviewed.keys() - resources.keys(), resources.keys() - reviewed.keys()
    renames = likely_renames(review.new.deployment, deployment, gone, added)
    if not renames:
        return review.comparison
    changes = {change.name: change for change in review.comparison.changes}
    for old_name, name in renames.items():
        key, type_name = resources[name].key, resources[name].type_name
        change = changes.pop(old_name, None) or Change(name, key, type_name, Action.RENAME, old_name)
        changes[name] = change._replace(name=name, key=key)
    return review.comparison._replace(changes=list(changes.values()))
