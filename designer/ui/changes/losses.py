"""The losses that a gesture has added to those of the document."""

from collections.abc import Callable, Iterator, Sequence

from designer.model.changes import Action
from designer.model.protocols import Language, Version
from designer.review.changes.losses import losses_of
from designer.review.changes.records import Loss, Review

Old = Version | Callable[[Version], Review]  # a baseline that is in another language reviews a version itself

_DESTROYING = Action.REPLACE, Action.DELETE


class NewLosses:
    """It keeps the last losses, as the next gesture usually starts from them."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._last: tuple[tuple[Old, Version], Sequence[Loss]] | None = None

    def between(self, baseline: Old, before: Version, after: Version) -> list[Loss]:
        """What `after` loses of the baseline, and `before` did not, or less surely. Raises as `Model.plan` does."""
        last, losses = self._last, self._losses(baseline, after)
        self._last = (baseline, after), losses
        if not losses:
            return []
        earlier = last[1] if last and last[0] == (baseline, before) else self._losses(baseline, before)
        known = {
            (thing, is_certain)
            for loss in earlier
            for thing in _things(loss)
            for is_certain in (loss.is_certain, False)
        }
        return [loss for loss in losses if any((thing, loss.is_certain) not in known for thing in _things(loss))]

    def _losses(self, old: Old, new: Version) -> Sequence[Loss]:
        if not isinstance(old, Version):
            return old(new).losses
        if old.model is new.model:
            return ()
        comparison = self._language.compare(old, new)
        if all(change.action in (Action.CREATE, Action.RENAME) for change in comparison.changes):
            return ()
        return losses_of(comparison, old.deployment(), new.deployment())


def _things(loss: Loss) -> Iterator[tuple[str, str, str]]:
    """What is lost, by its name in the baseline, which no rename changes. A blueprint's element may lose parts."""
    name = loss.change.old_name or loss.change.name
    yield loss.kind, name, ""
    if loss.change.action is Action.UPDATE:
        yield from ((loss.kind, name, part.address) for part in loss.change.parts if part.action in _DESTROYING)
