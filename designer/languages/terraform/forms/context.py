"""What all the fields of one model share."""

from functools import cached_property

from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.locations import Locations
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.forms.pick_lists import used_in
from designer.languages.terraform.forms.secrets import Secrets
from designer.model.pick_lists import UsedValues


class FormContext:
    """An evaluation with its secrets."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.configuration = evaluation, evaluation.configuration
        self.locations = Locations(evaluation.configuration)
        self.secrets = Secrets(evaluation.configuration, evaluation.analysis.flow)

    @cached_property
    def used_values(self) -> UsedValues:
        items = (item for item in self.configuration.items.values() if not self._is_secret(item))
        found = used_in(dict.fromkeys(item.declaration for item in items))
        return UsedValues(found, is_secret=lambda text: self.mask(text) != text)

    def mask(self, text: str) -> str:
        return self.secrets.mask(self.evaluation.display.text(text))

    def _is_secret(self, item: Item) -> bool:
        is_assignment = item.declaration.kind == "assignment"
        return bool(self.secrets.parts_of(f"var.{item.declaration.name}" if is_assignment else item.key))
