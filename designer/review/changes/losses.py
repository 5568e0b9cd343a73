"""Finds the data and the public addresses that a change destroys."""

import re
from collections.abc import Callable, Iterator, Sequence

from designer.i18n import tr
from designer.model.changes import Action, Certainty, Change, Comparison, PropertyChange
from designer.model.deployment import Deployment
from designer.review.changes.holdings import ADDRESSES, ROLES, Holding, holdings_of
from designer.review.changes.records import Loss
from designer.review.names import listed

_DESTROYING = (Action.REPLACE, Action.DELETE)
_MAX_PROPERTIES = 3


def losses_of(
    comparison: Comparison, old: Deployment, new: Deployment, shown: Callable[[Change], Change] = lambda change: change
) -> list[Loss]:
    """Data before addresses, and what is certain before what is not. `shown` may rename a change and its properties."""
    losses = [loss for change in comparison.changes for loss in _losses(change, old, new, shown)]
    return sorted(losses, key=lambda loss: (loss.kind != "data", not loss.is_certain))


def _losses(change: Change, old: Deployment, new: Deployment, shown: Callable[[Change], Change]) -> Iterator[Loss]:
    before = old.resources.get(change.old_name)
    if before is None or change.is_state_only or change.action in (Action.CREATE, Action.RENAME):
        return
    held = holdings_of(old.language, before)
    after = new.resources.get(change.name) if held and change.action is not Action.DELETE else None
    left = holdings_of(new.language, after) if after else []
    lost = [each for each in held if _is_destroyed(each, change) or _is_removed(each, left, change)]
    roles = {each.entry.role.name: each for each in lost}
    if "databases" in roles or "workloads" in roles:  # these go without saying
        roles = {name: each for name, each in roles.items() if name not in ("first_database", "namespace")}
    for role, holding in roles.items():
        is_certain = holding.is_certain and change.certainty is Certainty.CERTAIN
        deciding = shown(change._replace(properties=_deciding(holding, change))).properties
        reason = _reason(shown(change), deciding, _is_removed(holding, left, change))
        message = _message(shown(change), holding, reason, is_certain)
        yield Loss(change, "address" if role in ADDRESSES else "data", message, is_certain, tr(ROLES[role]))


def _is_destroyed(holding: Holding, change: Change) -> bool:
    """Whether what holds it is deleted or replaced. In a blueprint, that may be one part of an element."""
    parts = {part.type_name for part in change.parts if part.action in _DESTROYING}
    if change.action is Action.DELETE or (change.action is Action.REPLACE and change.certainty is Certainty.UNKNOWN):
        return True
    if parts and holding.entry.part:
        return holding.entry.part in parts
    return change.action is Action.REPLACE


def _is_removed(holding: Holding, left: Sequence[Holding], change: Change) -> bool:
    """Whether an update takes it away, or some of it."""
    amount = sum(each.amount for each in left if each.entry is holding.entry)
    is_setting = holding.entry.role.name in ("volumes", "bound_address")  # changing it only spares them
    return not is_setting and amount < holding.amount and bool(_deciding(holding, change))


def _deciding(holding: Holding, change: Change) -> list[PropertyChange]:
    """The changes to the properties that say whether it is held."""
    names = holding.entry.properties
    return [each for each in change.properties if re.split(r"[.\[]", each.name)[0] in names]


def _message(change: Change, holding: Holding, reason: str, is_certain: bool) -> str:
    fields = {"name": change.name, "what": tr(ROLES[holding.entry.role.name]), "why": reason}
    if is_certain:
        message = tr("{name} would lose {what}: {why}.", **fields)
    else:
        message = tr("{name} may lose {what}: {why}.", **fields)
    return f"{message} {_remark(holding)}".rstrip()


def _reason(change: Change, deciding: Sequence[PropertyChange], is_removed: bool) -> str:
    forcing = [each for each in change.properties if each.forces_replacement]
    if change.action is Action.DELETE:
        return tr("it is deleted")
    if change.certainty is Certainty.UNKNOWN:
        return tr("the effect of changing {properties} is not known", properties=_names(forcing or change.properties))
    if change.action is Action.UPDATE or is_removed:
        properties = _names(deciding or forcing or change.properties)
        return tr("changing {properties} destroys a part of it", properties=properties)
    if own := [each for each in forcing if not each.cause]:
        return tr("changing {properties} replaces it", properties=_names(own))
    if forcing:
        causes = listed(list(dict.fromkeys(each.cause for each in forcing)), _MAX_PROPERTIES)
        return tr("replacing {name} changes {properties}, which replaces it", name=causes, properties=_names(forcing))
    if change.old_name != change.name:
        return tr("renaming it from {name} replaces it", name=change.old_name)
    return tr("it is replaced")


def _names(properties: Sequence[PropertyChange]) -> str:
    return listed(list(dict.fromkeys(each.name for each in properties)), _MAX_PROPERTIES) or tr("its values")


def _remark(holding: Holding) -> str:
    role = holding.entry.role.name
    if role == "bound_address":
        return tr("To keep the address, first apply delete_eip_on_termination = false.")
    if not holding.is_kept:
        return ""
    if role == "objects":
        return tr("Without force_destroy, the deployment fails unless the bucket is empty.")
    if role == "address":
        return tr("The old address stays in the account, unbound.")
    return tr("The old storage stays in the account, unattached.")
