"""What all the fields of one model share."""

from designer.languages.terraform.config.locations import Locations
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.forms.secrets import Secrets


class FormContext:
    """An evaluation with its secrets."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.configuration = evaluation, evaluation.configuration
        self.locations = Locations(evaluation.configuration)
        self.secrets = Secrets(evaluation.configuration, evaluation.analysis.flow)

    def mask(self, text: str) -> str:
        return self.secrets.mask(self.evaluation.display.text(text))
