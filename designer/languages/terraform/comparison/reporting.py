"""Turns the steps of a plan into changes, which hold no secret."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.terraform.comparison.arguments import Difference
from designer.languages.terraform.comparison.display import ExpressionDisplay
from designer.languages.terraform.comparison.effects import Effect
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance
from designer.model.changes import Action, PropertyChange
from designer.model.deployment import Deployment
from designer.model.property_changes import dotted_name, property_change


class Side(NamedTuple):
    """One version, evaluated."""

    evaluation: Evaluation
    deployment: Deployment


class Shown:
    """The names and the values of one version's instances, as they may be shown beside those of another."""

    def __init__(self, side: Side, other: Side) -> None:
        evaluation, masks = side.evaluation, (side.deployment.mask, other.deployment.mask)
        instances = (each for key in evaluation.configuration.items for each in evaluation.instances_of.get(key, ()))
        self.names = {each.address: name for each, name in zip(instances, side.deployment.resources, strict=True)}
        self.display = ExpressionDisplay(evaluation, masks, has_lookups=False)
        self.with_lookups = ExpressionDisplay(evaluation, masks, has_lookups=True)

    def arguments(self, instance: Instance) -> Iterator[tuple[str, Any]]:
        return iter(self.display.arguments(instance.arguments, instance.type.schema).items())


def shown_difference(difference: Difference, before: Shown, after: Shown) -> PropertyChange:
    mask, cause = after.display.text, difference.cause
    old, new = before.display.data(difference.old), after.display.data(difference.new)
    if old == new and not cause:
        old, new = before.with_lookups.data(difference.old), after.with_lookups.data(difference.new)
    change = property_change(mask(dotted_name(difference.steps)), old, new, difference.path, mask)
    change = change._replace(forces_replacement=difference.effect >= Effect.NON_UPDATABLE)
    if cause is None:
        return change
    replaced = after.names[cause.address] if cause.action is Action.REPLACE else ""
    return change._replace(new=tr("known after deployment"), is_secret=False, cause=replaced)
