"""Evaluates a configuration lazily: in dependency order, within the limits, and only as far as it is asked to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.changes import with_calls
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import RESOURCE_KINDS
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.memo import Memo
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation import repetition
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.context import MAX_WORK
from designer.languages.terraform.evaluation.declarations import DeclarationEvaluator
from designer.languages.terraform.evaluation.display import Display
from designer.languages.terraform.evaluation.evaluator import steps_of
from designer.languages.terraform.evaluation.expressions import new_context
from designer.languages.terraform.evaluation.inputs import Input
from designer.languages.terraform.evaluation.results import Results
from designer.languages.terraform.evaluation.scope import Scope
from designer.languages.terraform.values import LimitExceeded, Value, summary_of

_STEPS_PER_DECLARATION, _STEPS_PER_INSTANCE = 5, 100


class Evaluation:
    """The values and instances of a configuration.

    `inputs` has the root's variables that are given; the others take their defaults. Without `inputs` all of them are
    unknown. A static evaluation sees what `tofu validate` sees: every variable and resource is unknown, and each block
    is evaluated once.
    """

    def __init__(
        self,
        analysis: Analysis,
        inputs: Mapping[str, Input] | None,
        is_static: bool = False,
        results: Results | None = None,
    ) -> None:
        self.analysis = analysis
        self.configuration = analysis.configuration
        self.is_static = is_static
        self.limit: Problem | None = None  # what has stopped the evaluation
        self.memo = Memo()  # for what is computed from its results
        self._results = results or Results(self.configuration)
        self._context = new_context(analysis.files)
        self._evaluator = DeclarationEvaluator(analysis, self._context, inputs, is_static, self._results)
        self._required: set[str] = set()  # with what those need
        self._cycles: list[list[str]] = []
        self._without_inputs: dict[bool, Evaluation] = {}  # by whether it is static
        self._inputs = inputs
        self._inherited_work = 0
        self._with_inputs: tuple[object, Evaluation] | None = None  # the last one asked for, after its version
        # The results, which grow as items are required
        self.root = self._results.scopes[""][0]
        self.scopes = self._results.scopes  # by the prefix of a node
        self.instances = self._results.instances  # by address
        self.instances_of = self._results.instances_of  # by key
        self.repeats = self._results.repeats  # of a repeated block, in each scope; None if not known
        self.problems = self._results.problems  # by the key of the item whose evaluation found them

    @property
    def keys(self) -> Collection[str]:
        """The items that have been required or needed, in the order of the configuration."""
        return list(filter(self._required.__contains__, self.configuration.items))

    @property
    def is_reusable(self) -> bool:
        """Whether its results would be the same in any order, because it has met no cycle and is far from a limit."""
        return not self.limit and not self._cycles and self._context.work < MAX_WORK / 2

    @property
    def size(self) -> int:
        """The work that it has taken, in instances. What it has inherited counts only by their number."""
        return max(len(self.instances), (self._context.work - self._inherited_work) // _STEPS_PER_INSTANCE)

    def has_found_secrets(self, keys: Iterable[str]) -> bool:
        """Whether one of the items was the first to find a secret, which others may have taken from a cache."""
        return not self._results.secrets.keys().isdisjoint(keys)

    def updated(self, analysis: Analysis, dirty: set[str]) -> "Evaluation":
        """The complete evaluation of a later revision with its stored inputs. Only the dirty items are evaluated."""
        evaluation = self._kept(analysis, analysis.stored_inputs, dirty)
        evaluation._required = set(evaluation._results.evaluated)
        for is_static, partial in list(self._without_inputs.items()):
            if partial.is_reusable:
                evaluation._without_inputs[is_static] = partial._kept(analysis, None, dirty)
        if self._with_inputs and not any(key.startswith("var.") for key in dirty):
            version, given = self._with_inputs
            if given.is_reusable and not given.has_found_secrets(dirty):
                kept = given._kept(analysis, given._inputs, dirty)
                kept._required = set(kept._results.evaluated)
                evaluation._with_inputs = version, kept
        return evaluation._require_changed(dirty)

    def with_inputs(self, given: Mapping[str, Input], version: object) -> "Evaluation":
        """The complete evaluation with some given inputs. For an equal `version` of them, it starts from the last."""
        last, self._with_inputs = self._with_inputs, None  # so that no other thread sees it half done
        evaluation = None
        if last and last[0] == version:
            evaluation = last[1]._require_changed(self.configuration.items.keys() - last[1]._required)
        if evaluation is None or not evaluation.is_reusable:
            evaluation = Evaluation(self.analysis, self.analysis.stored_inputs | dict(given)).require_all()
        self._with_inputs = version, evaluation
        return evaluation

    def varied(self, analysis: Analysis, inputs: Mapping[str, Input], dirty: set[str] | None) -> "Evaluation":
        """The complete evaluation of a revision with some inputs, in which only the `dirty` items can differ."""
        if dirty is not None and self.is_reusable and not self.has_found_secrets(dirty):
            evaluation = self._kept(analysis, inputs, dirty)
            evaluation._required = set(evaluation._results.evaluated)
            if evaluation._require_changed(dirty).is_reusable:
                return evaluation
        return Evaluation(analysis, inputs).require_all()

    def with_arguments(self, kept: Mapping[str, Mapping[str, Value]]) -> "Evaluation":
        """The complete evaluation in which some instances, by address, have other values for some arguments."""
        evaluation = Evaluation(self.analysis, self._inputs)
        evaluation._evaluator.kept = kept
        return evaluation.require_all()

    def without_inputs(self, keys: Collection[str], is_static: bool) -> "Evaluation":
        """An evaluation of some items with unknown inputs. The keys must be the same in each call."""
        evaluation = self._without_inputs.get(is_static)
        if evaluation is None or not evaluation._require_each(keys).is_reusable:
            evaluation = Evaluation(self.analysis, None, is_static)._require_each(keys)
            self._without_inputs[is_static] = evaluation
        return evaluation

    def require_all(self) -> "Evaluation":
        """Evaluates every item, which makes the evaluation complete."""
        self._count_ahead()
        return self._require_each(self.configuration.items)

    def require(self, key: str) -> None:
        """Evaluates an item, after all that it needs."""
        self._evaluate_with_needs(key)
        item = self.configuration.items[key]
        validated = self._results.validated
        if item.declaration.kind == "variable" and item.declaration.block.blocks and key not in validated:
            validated.add(key)
            uses = item.node.module.uses(item.declaration)
            for need in self.analysis.dependencies.of_uses(item.node, uses):  # these may depend on the variable
                self._evaluate_with_needs(need)
            self._in_each_scope(item, self._evaluator.validate)

    @cached_property
    def display(self) -> Display:
        """What shows its values without their secrets. Ask for it only when the evaluation is complete."""
        scopes = [scope for of_node in self._results.scopes.values() for scope in of_node]
        values = [value for scope in scopes for value in scope.values.values()]
        values += self.memo.collect("marked arguments", self.analysis.flow.secret_uses, self._marked_arguments)
        found = self._results.secrets.values()
        texts, keys = (text for texts, _ in found for text in texts), {key for _, keys in found for key in keys}
        return Display(values, texts, keys)

    def scopes_of(self, item: Item) -> list[Scope]:
        return self._results.scopes.get(item.node.prefix, [])

    def _marked_arguments(self, key: str) -> list[Value]:
        values = (value for instance in self.instances_of.get(key, ()) for value in instance.arguments.values())
        return [value for value in values if type(value) is not str and summary_of(value).has_sensitive]

    def _kept(self, analysis: Analysis, inputs: Mapping[str, Input] | None, dirty: set[str]) -> "Evaluation":
        evaluation = Evaluation(analysis, inputs, self.is_static, self._results.kept(analysis.configuration, dirty))
        evaluation.memo.inherit(self.memo, with_calls(dirty))
        # So that it is at least that of a full evaluation.
        evaluation._context.work = evaluation._inherited_work = self._context.work
        return evaluation

    def _require_changed(self, keys: Collection[str]) -> "Evaluation":
        items = self.configuration.items
        missing = [key for key in items if key in keys]
        if any(items[key].declaration.repetition for key in missing):
            self._count_ahead()
        return self._require_each(missing)

    def _require_each(self, keys: Iterable[str]) -> "Evaluation":
        for key in keys:
            self.require(key)
        return self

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
        items, evaluated = self.configuration.items, self._results.evaluated
        for key in postorder(start, self.analysis.dependencies.of, self._required, self._cycles):
            if key not in evaluated:
                evaluated.add(key)
                if key in items:
                    self._in_each_scope(items[key], self._evaluator.evaluate)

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
        if self._cycles:  # it may have read what has no value yet, and others with the same code must not get that
            self._context.clear_cache()
            for scope in self.scopes_of(item):
                scope.clear_cache()
        if self._context.secrets or self._context.secret_keys:
            texts, keys = self._results.secrets.get(item.key, (set(), set()))
            self._results.secrets[item.key] = texts | self._context.secrets, keys | self._context.secret_keys
            self._context.secrets.clear()
            self._context.secret_keys.clear()
