"""The values that deployed instances keep although the template says otherwise, for the sake of what reads them."""

from collections.abc import Mapping, Sequence

from designer.languages.terraform.comparison.arguments import Difference
from designer.languages.terraform.comparison.planning import Step
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.values import Value, summary_of
from designer.model.changes import Action


def with_kept_values(
    new: Evaluation,
    previous: Mapping[Instance, Instance],
    steps: Mapping[Instance, Step],
    ignored: Sequence[tuple[Instance, Difference]],
) -> Evaluation | None:
    """The evaluation with the old value of each argument that only differs without effect. None if it is not needed."""
    items, needs = new.configuration.items, new.analysis.dependencies.of
    read = {need for key in items for need in needs(key)} if ignored else set()
    kept: dict[str, dict[str, Value]] = {}
    for instance, difference in ignored:
        name, step = str(difference.steps[0]), steps.get(instance)
        value = previous[instance].arguments.get(name)
        changes = step and (step.action is Action.REPLACE or any(each.steps[0] == name for each in step.differences))
        if instance.key in read and not changes and value is not None and not summary_of(value).has_unknown:
            kept.setdefault(instance.address, {})[name] = value
    if not kept:
        return None
    evaluation = new.with_arguments(kept)
    return evaluation if evaluation.instances.keys() == new.instances.keys() else None
