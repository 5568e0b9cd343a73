"""What all evaluations of one configuration share."""

from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.dependencies import Dependencies
from designer.languages.terraform.config.flow import Flow
from designer.languages.terraform.evaluation.inputs import stored_inputs
from designer.languages.terraform.evaluation.variables import Variable, variable_of
from designer.languages.terraform.functions import ProjectFiles
from designer.text.files import Folder


class Analysis:
    """A configuration with all that is known about it before any inputs are given."""

    def __init__(self, configuration: Configuration, folder: Folder | None) -> None:
        self.configuration = configuration
        self.dependencies = Dependencies(configuration)
        self.flow = Flow(configuration)
        self.files = ProjectFiles(folder, list(configuration.modules))
        self.stored_inputs, self.input_problems = stored_inputs(configuration)
        self._variables: dict[Declaration, Variable] = {}

    def variable(self, declaration: Declaration) -> Variable:
        if declaration not in self._variables:
            self._variables[declaration] = variable_of(declaration)
        return self._variables[declaration]
