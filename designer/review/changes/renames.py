"""The resources that have another name in the new version."""

from designer.model.changes import Action, Comparison
from designer.model.deployment import Deployment
from designer.model.renames import likely_renames


def renames_in(comparison: Comparison, old: Deployment, new: Deployment) -> dict[str, str]:
    """Old name to new. It also pairs a deleted resource with a created one that is like it."""
    renames = {each.old_name: each.name for each in comparison.changes if each.old_name not in ("", each.name)}
    gone = [each.name for each in comparison.changes if each.action is Action.DELETE and each.name in old.resources]
    added = [each.name for each in comparison.changes if each.action is Action.CREATE and each.name in new.resources]
    return renames | likely_renames(old, new, gone, added) if gone and added else renames
