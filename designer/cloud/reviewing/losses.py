"""The losses of changes to Terraform's instances, also to those that the stack's template does not tell of."""

from collections.abc import Callable, Sequence

from designer.cloud.placement import address_of
from designer.cloud.reviewing.matching import candidates_by_address
from designer.cloud.reviewing.versions import Versions
from designer.model.changes import Certainty, Change, Comparison
from designer.model.deployment import Resource
from designer.review.changes.holdings import holdings_of
from designer.review.changes.losses import losses_of
from designer.review.changes.records import Loss


def instance_losses(changes: Sequence[Change], versions: Versions, shown: Callable[[Change], Change]) -> list[Loss]:
    """Each has one of `changes`. `shown` gives a change the design's names."""
    before, candidates = versions.before, candidates_by_address(versions.old_addresses)
    resources, judged, originals = dict(before.resources), [], {}
    for change in changes:
        judged.append(change)
        if change.destroys and not (change.key and change.old_name in before.resources):
            address = address_of(change.old_name)
            alike = [before.resources[name] for name in candidates(address)] if address else []
            alike = alike or [_of_type(change, versions)]
            held = [holdings_of(before.language, each) for each in alike]
            certainty = Certainty.CERTAIN if all(each == held[0] for each in held) else Certainty.POSSIBLE
            # It stands for whichever of them has the most to lose, under a name that no instance has.
            name = f"\0{len(judged)}"
            resources[name] = alike[held.index(max(held, key=len))]
            judged[-1] = change._replace(old_name=name, certainty=min(certainty, change.certainty))
        originals[id(judged[-1])] = change

    def renamed(change: Change) -> Change:
        return shown(change._replace(old_name=change.name) if change.old_name.startswith("\0") else change)

    losses = losses_of(Comparison(judged), before._replace(resources=resources), versions.after, renamed)
    return [loss._replace(change=originals[id(loss.change)]) for loss in losses]


def _of_type(change: Change, versions: Versions) -> Resource:
    return Resource(change.name, "", "", change.type_name, versions.new.model.element_type(change.type_name), {})
