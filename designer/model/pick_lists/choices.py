"""The entries of a pick-list, best first."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from designer.i18n import localized, tr
from designer.model.flavors import flavor_size
from designer.model.forms import Choice, InputInfo
from designer.model.pick_lists.cloud_values import Name, Region, cloud_values
from designer.model.pick_lists.subjects import Subject

_MAX_USED = 30
_MAX_LENGTH = 100  # of a value


class UsedValues:
    """The literal values that a design has, by subject."""

    def __init__(
        self, found: Iterable[tuple[Subject, str]] = (), is_secret: Callable[[str], bool] | None = None
    ) -> None:
        self._counts, self._is_secret = Counter(found), is_secret

    def of(self, subject: Subject) -> list[str]:
        """The most frequent first."""
        values = (value for (each, value), _ in self._counts.most_common() if each == subject)
        short = [value for value in values if value.isprintable() and 0 < len(value) <= _MAX_LENGTH][:_MAX_USED]
        return [value for value in short if not (self._is_secret and self._is_secret(value))]

    def regions(self) -> list[str]:
        """The regions that the design names, and then those of its zones."""
        of_zones = map(cloud_values().region_of, self.of(Subject("zone")))
        return list(dict.fromkeys([*self.of(Subject("region")), *filter(None, of_zones)]))


def pick_list(subject: Subject, used: UsedValues, engine: str = "", allowed: Sequence[str] = ()) -> list[Choice]:
    """The values that the design uses, and then the known ones.

    `engine` is a database's, and `allowed` has the only values that a schema accepts, if it limits them.
    """
    values = [*used.of(subject), *_known_values(subject, used), *allowed]
    if allowed:
        values = [value for value in values if value in allowed]
    if subject.kind == "flavor" and (prefix := cloud_values().engines.get(engine.lower())):
        values = [value for value in values if value.startswith(prefix) or not value.startswith("rds.")]
    return [choice_for(subject, value) for value in dict.fromkeys(values)]


def with_pick_lists(
    inputs: Iterable[tuple[InputInfo, Subject | None]], find_used: Callable[[], UsedValues]
) -> list[InputInfo]:
    """Each input with the choices of its subject. One that allows only some values keeps those."""
    used = cache(find_used)
    choices_of = cache(lambda subject: tuple(pick_list(subject, used())))
    infos = []
    for info, subject in inputs:
        if subject and not info.is_secret:
            allowed = tuple(choice_for(subject, each.text) for each in info.choices)
            info = info._replace(choices=allowed or choices_of(subject))
        infos.append(info)
    return infos


def for_standby(zones: Sequence[Choice], primary: str) -> list[Choice]:
    """The choices of a standby's zone: the other zones of its primary's region come first."""
    region_of = cloud_values().region_of
    region = region_of(primary)
    return sorted(zones, key=lambda zone: zone.text == primary or not region or region_of(zone.text) != region)


def choice_for(subject: Subject, value: str) -> Choice:
    """A value with what is known of it. A search finds it by its name in either language."""
    name = _name_of(subject, value)
    details, keywords = [localized(*name)] if name else [], list(name)
    if subject.kind == "flavor":
        cpus, memory = flavor_size(value)
        if value.endswith(".ha"):
            details.append(tr("with standby"))
        if cpus:
            details.insert(0, tr("{cpus} vCPU, {memory} GB", cpus=cpus, memory=memory))
            keywords.append(f"{cpus}vcpus {cpus}cpus {cpus}cores {cpus}核 {cpus}u{memory}g {memory}gb")
    elif subject.kind == "image name" and value in cloud_values().images:
        details.append(tr("public image"))
    return Choice(value, " · ".join(details), " ".join(keywords))


def _known_values(subject: Subject, used: UsedValues) -> list[str]:
    known = cloud_values()
    if subject.kind in ("region", "zone"):
        regions = [*used.regions(), *known.regions]
        if subject.kind == "region":
            return regions
        return [zone for each in regions for zone in known.regions.get(each, Region()).zones]
    if subject.kind == "image name":
        return known.images
    family = known.families.get(subject.kind, {}).get(subject.family)
    return list(family.values) if family else []


def _name_of(subject: Subject, value: str) -> Name:
    known = cloud_values()
    if subject.kind in ("region", "zone"):
        return known.regions.get(value if subject.kind == "region" else known.region_of(value), Region()).name
    family = known.families.get(subject.kind, {}).get(subject.family)
    return family.values.get(value, ()) if family else ()
