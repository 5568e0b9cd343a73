"""Evaluates a configuration lazily: in dependency order, within the limits, and only as far as it is asked to."""

from collections.abc import Callable, Mapping
from functools import cached_property

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import RESOURCE_KINDS
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation import repetition
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.declarations import DeclarationEvaluator
from designer.languages.terraform.evaluation.display import Display
from designer.languages.terraform.evaluation.evaluator import steps_of
from designer.languages.terraform.evaluation.expressions import new_context
from designer.languages.terraform.evaluation.inputs import Input
from designer.languages.terraform.evaluation.scope import Scope
from designer.languages.terraform.values import (
    LimitExceeded,
)

_STEPS_PER_DECLARATION = 5


class Evaluation:
    """The values and instances of a configuration.

    `inputs` has the root's variables that are given; the others take their defaults. Without `inputs` all of them are
    unknown. A static evaluation sees what `tofu validate` sees: every variable and resource is unknown, and each block
    is evaluated once.
    """

    def __init__(self, analysis: Analysis, inputs: Mapping[str, Input] | None, is_static: bool = False) -> None:
        self.analysis = analysis
        self.configuration = analysis.configuration
        self.is_static = is_static
        self.limit: Problem | None = None  # what has stopped the evaluation
        self._context = new_context(analysis.files)
        self._evaluator = DeclarationEvaluator(analysis, self._context, inputs, is_static)
        self._evaluated: set[str] = set()
        self._validated: set[str] = set()
        # The results, which grow as items are required
        self.root = self._evaluator.root
        self.instances = self._evaluator.instances  # by address
        self.instances_of = self._evaluator.instances_of  # by key
        self.repeats = self._evaluator.repeats  # of a repeated block, in each scope; None if not known
        self.problems = self._evaluator.problems  # by the key of the item whose evaluation found them

    def require_all(self) -> "Evaluation":
        """Evaluates every item, which makes the evaluation complete."""
        self._count_ahead()
        for key in self.configuration.items:
            self.require(key)
        return self

    def require(self, key: str) -> None:
        """Evaluates an item, after all that it needs."""
        self._evaluate_with_needs(key)
        item = self.configuration.items[key]
        if item.declaration.kind == "variable" and item.declaration.block.blocks and key not in self._validated:
            self._validated.add(key)
            uses = item.node.module.uses(item.declaration)
            for need in self.analysis.dependencies.of_uses(item.node, uses):  # these may depend on the variable
                self._evaluate_with_needs(need)
            self._in_each_scope(item, self._evaluator.validate)

    @cached_property
    def display(self) -> Display:
        """What shows its values without their secrets. Ask for it only when the evaluation is complete."""
        scopes = [scope for of_node in self._evaluator.scopes.values() for scope in of_node]
        values = [value for scope in scopes for value in scope.values.values()]
        for key in {item.key for item, _ in self.analysis.flow.secret_arguments}:
            values += [instance.arguments for instance in self.instances_of.get(key, ())]
        return Display(values, self._context.secrets, self._evaluator.secret_keys)

    def scopes_of(self, item: Item) -> list[Scope]:
        return self._evaluator.scopes.get(item.node.prefix, [])

    def _count_ahead(self) -> None:
        """Finds too many instances before any is evaluated, if the root's variables and locals tell their number."""
        node, total = self.root.node, 0
        for key, declaration in node.module.declarations.items():
            name = declaration.repetition
            if not name or declaration.kind not in (*RESOURCE_KINDS, "module"):
                continue
            root = declaration.block.attributes[name].code.root
            if isinstance(root, syntax.Literal):
                value = root.value
            elif isinstance(root, syntax.Traversal) and root.root in ("var", "local") and len(root.steps) == 1:
                address = f"{root.root}.{root.steps[0]}"
                if address in node.module.declarations:
                    self._evaluate_with_needs(address)
                value = self.root.values.get(address)
            else:
                continue
            total += repetition.number_asked(name, value)
            if total > repetition.MAX_INSTANCES:
                self.limit = self.limit or Problem("limit", str(repetition.too_many_instances()), (key,))
                return

    def _evaluate_with_needs(self, start: str) -> None:
        for key in postorder(start, self.analysis.dependencies.of, self._evaluated):
            if key in self.configuration.items:
                self._in_each_scope(self.configuration.items[key], self._evaluator.evaluate)

    def _in_each_scope(self, item: Item, evaluate: Callable[[Item, Scope], None]) -> None:
        """Evaluates an item in each instance of its module. Reaching a limit stops the whole evaluation."""
        if self.limit:
            return
        try:
            scopes = self.scopes_of(item)
            if len(scopes) > 1:
                uses = item.node.module.uses(item.declaration)
                steps = _STEPS_PER_DECLARATION + sum(steps_of(use.code.root) for use in uses)
                self._context.spend((len(scopes) - 1) * steps)
            for scope in scopes:
                evaluate(item, scope)
        except LimitExceeded as error:
            self.limit = Problem("limit", str(error), (item.key,))
        except RecursionError:
            self.limit = Problem("limit", tr("The expressions are nested too deeply to evaluate."), (item.key,))
