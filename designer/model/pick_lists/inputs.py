"""The pick-lists of the inputs that Preview and Deploy ask for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from designer.model.forms import Choice, InputChoices, InputInfo
from designer.model.pick_lists.account_choices import Place
from designer.model.pick_lists.choices import UsedValues, choice_for, pick_list
from designer.model.pick_lists.cloud_values import cloud_values
from designer.model.pick_lists.subjects import NETWORKS, VPC, Subject

Inputs = Sequence[tuple[InputInfo, Subject | None]]


def with_pick_lists(
    inputs: Inputs, find_used: Callable[[], UsedValues], network_uses: Callable[[str], Iterable[Subject]]
) -> list[InputInfo]:
    """Each input with the choices of its subject. One that allows only some values keeps those.

    `network_uses` tells which ids the properties take that are set to an input.
    """
    used = cache(find_used)
    choices_of = cache(lambda subject: () if subject in NETWORKS else tuple(pick_list(subject, used())))

    def with_account(info: InputInfo, subject: Subject, region: str, texts: Mapping[str, str]) -> list[Choice]:
        if subject in NETWORKS:  # its name does not tell which of a subnet's ids it is
            subject = next(iter(network_uses(info.name)), subject)
        region = used().region(_only_value(inputs, texts, Subject("region"), with_defaults=False), region)
        engines = (name for name, prefix in cloud_values().engines.items() if info.default.startswith(prefix))
        place = Place(region=region, vpc=_only_value(inputs, texts, VPC, with_defaults=True))
        return pick_list(subject, used(), next(engines, ""), place=place)

    infos = []
    for info, subject in inputs:
        if subject is None or info.is_secret:
            infos.append(info)
        elif info.choices:
            infos.append(info._replace(choices=tuple(choice_for(subject, each.text) for each in info.choices)))
        else:
            finder = InputChoices(partial(with_account, info, subject))
            infos.append(info._replace(choices=choices_of(subject), with_account=finder))
    return infos


def _only_value(inputs: Inputs, texts: Mapping[str, str], subject: Subject, with_defaults: bool) -> str:
    """The value of the one input of a subject, or '' if there are none or several."""
    infos = [info for info, each in inputs if each == subject]
    if len(infos) != 1:
        return ""
    return texts.get(infos[0].name, infos[0].default if with_defaults else "").strip()
