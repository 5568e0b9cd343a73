"""The sentences that explain a step of a plan."""

from collections.abc import Iterator, Mapping

from designer.i18n import tr
from designer.languages.terraform.comparison.effects import Effect
from designer.languages.terraform.comparison.lifecycle import Lifecycle
from designer.languages.terraform.comparison.planning import Step
from designer.languages.terraform.config.blocks import flag_of
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.values import unmarked
from designer.model.changes import Action, Certainty


def notes_on(step: Step, instance: Instance, configuration: Configuration, names: Mapping[str, str]) -> Iterator[str]:
    """`names` has the name that may be shown for each address."""
    if step.certainty is Certainty.UNKNOWN:
        yield _why_unknown(step, instance)
    elif not instance.is_certain:
        yield tr("It is not known whether, or how often, it is created.")
    fixed = [str(each.steps[0]) for each in step.differences if each.effect is Effect.NON_UPDATABLE]
    if fixed and not _enables_force_new(instance, configuration):
        message = tr("The provider cannot update {names}, so the plan fails unless enable_force_new is true.")
        yield message.format(names=", ".join(dict.fromkeys(fixed)))
    for cause in dict.fromkeys(each.cause for each in step.differences if each.cause and each.cause.data_source):
        message = tr("{data} depends on {name}, which changes. So it is read only during the apply.")
        yield message.format(data=names[cause.data_source], name=names.get(cause.address, cause.address))
    for each in step.differences:
        if each.steps == ("replace_triggered_by",):
            yield tr("It is replaced because {name} changes.", name=each.new)
        old, new = unmarked(each.old), unmarked(each.new)
        if type(old) is str and type(new) is str and old != new and old.splitlines() == new.splitlines():
            yield tr("Only the line ends of {name} differ.", name=each.steps[0])
    if step.action is Action.REPLACE and step.certainty is not Certainty.UNKNOWN:
        yield from notes_on_destroying(step.lifecycle)
        if step.lifecycle.creates_first:
            yield tr("The new one is created before the old one is deleted.")


def notes_on_destroying(lifecycle: Lifecycle) -> Iterator[str]:
    if lifecycle.prevents_destroy:
        yield tr("It has prevent_destroy, so the plan fails.")


def _why_unknown(step: Step, instance: Instance) -> str:
    names = [str(each.steps[0]) for each in step.differences if each.effect is Effect.UNKNOWN]
    if set(names) <= {"count", "for_each"}:
        return tr("The number of instances is not known, and may change. Give the inputs that it depends on.")
    if instance.type.key == "module":
        return tr("The module's files are not at hand, so nothing is known of what the change does inside it.")
    if "provider" in names:
        return tr("It gets another provider configuration. In another account, it would be created again.")
    if instance.type.schema is None or not instance.type.key.startswith(PROVIDER_NAME):
        return tr("Nothing is known of how resources of the type {type} change.", type=instance.type.key)
    return tr("The provider's schema lacks {names}, so the effect is not known.", names=", ".join(dict.fromkeys(names)))


def _enables_force_new(instance: Instance, configuration: Configuration) -> bool:
    if "enable_force_new" in instance.arguments:
        return bool(instance.arguments["enable_force_new"] == "true")
    name = configuration.items[instance.key].declaration.provider_reference.name
    provider = configuration.root.module.declarations.get(f"provider.{name}")
    return provider is not None and bool(flag_of(provider.block, "enable_force_new"))
