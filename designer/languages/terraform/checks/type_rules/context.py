"""The state of one run of the type rules."""

from designer.i18n import tr
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.schema.records import DATA_PREFIX
from designer.languages.terraform.values import LimitExceeded, Unknown
from designer.rules.conflicts import Reservation
from designer.text import KeyPath

MAX_WORK = 500_000


class RuleContext:
    """The instances that are checked, and what the rules have found in them."""

    def __init__(self, instances: dict[str, Instance]) -> None:
        self.instances = instances
        self.problems: list[Problem] = []
        self.reservations: list[Reservation] = []
        self.work = 0

    def can_spend(self, items: int) -> bool:
        return self.work + items <= MAX_WORK

    def spend(self, items: int) -> None:
        """Accounts for reading a list or a long text, which many instances may share. Raises LimitExceeded."""
        if not self.can_spend(items):
            message = tr("The network and security rules stopped here, at their limit of 500,000 list items.")
            raise LimitExceeded(message)
        self.work += items

    def report(
        self,
        instance: Instance,
        rule: str,
        message: str,
        path: KeyPath,
        certain: bool,
        correction: tuple[str, str] = ("", ""),
    ) -> None:
        self.problems.append(
            Problem(rule, message, path, instance.address, certain and instance.is_certain, correction)
        )


def attribute_of(value: Unknown) -> str:
    """The attribute of its instance that an unknown is, such as `id` or `publicip[0].ip_address`."""
    return value.source[len(value.instance) + 1 :]


def is_data_source(instance: Instance) -> bool:
    return instance.type.key.startswith(DATA_PREFIX)
