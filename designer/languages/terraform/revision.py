"""A revision: one version of a configuration, with what is computed from it."""

from collections.abc import Collection
from functools import cached_property

from designer.gc_pause import gc_paused
from designer.languages.terraform.checks.checker import check_template
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.graph.graph import TerraformGraph
from designer.model.findings import Finding
from designer.model.protocols import Target


class Revision:
    """The evaluation, the graph and the findings of a configuration. Each is computed on first use."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.configuration = analysis, analysis.configuration

    @cached_property
    def defaults(self) -> Evaluation:
        """The evaluation with the variables' defaults and .tfvars files, which the drawing shows."""
        with gc_paused():
            return Evaluation(self.analysis, self.analysis.stored_inputs).require_all()

    @cached_property
    def graph(self) -> TerraformGraph:
        with gc_paused():
            return TerraformGraph(self.defaults)

    def findings(self, target: Target | None) -> list[Finding]:
        with gc_paused():
            return check_template(self.defaults, target)

    def changed_since(self, previous: "Revision") -> Collection[str]:
        """The keys of the elements that are new, or whose shapes may look different."""
        return self.graph.elements.keys()  # a variable or a local can change any of them
