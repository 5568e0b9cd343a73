"""Evaluates a configuration, one declaration at a time and only as far as it is asked to."""

from collections.abc import Mapping
from functools import cached_property

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import flag_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import RESOURCE_KINDS, VALUE
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation import repetition
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.bodies import BodyEvaluator, steps_of_block
from designer.languages.terraform.evaluation.conditions import failed_conditions
from designer.languages.terraform.evaluation.context import is_large
from designer.languages.terraform.evaluation.display import Display
from designer.languages.terraform.evaluation.evaluator import steps_of
from designer.languages.terraform.evaluation.expressions import new_context
from designer.languages.terraform.evaluation.inputs import Input, invalid_input
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.evaluation.repetition import Repeat
from designer.languages.terraform.evaluation.scope import Expansion, Scope
from designer.languages.terraform.evaluation.secrets import as_secret_at, as_sensitive
from designer.languages.terraform.schema import ResourceType
from designer.languages.terraform.values import (
    BOOL,
    EvaluationError,
    LimitExceeded,
    Sensitive,
    Set,
    Unknown,
    Value,
    summary_of,
    unmarked,
)

MODULE_TYPE = ResourceType("module")  # of the instances of a remote module
_STEPS_PER_DECLARATION = 5


class Evaluation:
    """The values and instances of a configuration.

    `inputs` has the root's variables that are given; the others take their defaults. Without `inputs` all of them are
    unknown. A static evaluation sees what `tofu validate` sees: every variable and resource is unknown, and each block
    is evaluated once.
    """

    def __init__(self, analysis: Analysis, inputs: Mapping[str, Input] | None, is_static: bool = False) -> None:
        self.configuration = analysis.configuration
        self.root = Scope(self.configuration.root)
        self.instances: dict[str, Instance] = {}  # by address
        self.instances_of: dict[str, list[Instance]] = {}  # by key
        self.repeats: dict[str, list[int | None]] = {}  # of a repeated block, in each scope; None if not known
        self.problems: dict[str, list[Problem]] = {}  # by the key of the item whose evaluation found them
        self.limit: Problem | None = None  # what has stopped the evaluation
        self.analysis, self._inputs, self.is_static = analysis, inputs, is_static
        self._context = new_context(analysis.files)
        self._scopes = {"": [self.root]}  # by the prefix of their node
        self._evaluated: set[str] = set()
        self._validated: set[str] = set()
        self._secret_keys: set[str] = set()  # of instances
        self._repetitions = 0

    def require_all(self) -> "Evaluation":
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
            self._guarded(item, is_validation=True)

    @cached_property
    def display(self) -> Display:
        """What shows its values without their secrets. Ask for it only when the evaluation is complete."""
        values = [value for scopes in self._scopes.values() for scope in scopes for value in scope.values.values()]
        for key in {item.key for item, _ in self.analysis.flow.secret_arguments}:
            values += [instance.arguments for instance in self.instances_of.get(key, ())]
        return Display(values, self._context.secrets, self._secret_keys)

    def scopes_of(self, item: Item) -> list[Scope]:
        return self._scopes.get(item.node.prefix, [])

    def _count_ahead(self) -> None:
        """Finds too many instances before any is evaluated, if the root's variables and locals tell their number."""
        node, total = self.root.node, 0
        for key, declaration in node.module.declarations.items():
            name = declaration.repetition if declaration.kind in (*RESOURCE_KINDS, "module") else ""
            if not name or not (use := node.module.use_of(declaration, name)):
                continue
            if isinstance(root := use.code.root, syntax.Literal):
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
                self._guarded(self.configuration.items[key])

    def _guarded(self, item: Item, is_validation: bool = False) -> None:
        if self.limit:
            return
        try:
            scopes = self.scopes_of(item)
            if len(scopes) > 1:
                uses = item.node.module.uses(item.declaration)
                steps = _STEPS_PER_DECLARATION + sum(steps_of(use.code.root) for use in uses)
                self._context.spend((len(scopes) - 1) * steps)
            for scope in scopes:
                if is_validation:
                    self._validate(item, scope)
                else:
                    self._evaluate(item, scope)
        except LimitExceeded as error:
            self.limit = Problem("limit", str(error), (item.key,))
        except RecursionError:
            self.limit = Problem("limit", tr("The expressions are nested too deeply to evaluate."), (item.key,))

    def _evaluate(self, item: Item, scope: Scope) -> None:
        kind = item.declaration.kind
        if kind in RESOURCE_KINDS or item.is_remote_call:
            self._resource(item, scope)
        elif kind == "module":
            self._call(item, scope)
        elif kind == "variable":
            self._variable(item, scope)
        elif kind in ("local", "output"):
            self._value(item, scope)
        elif kind == "provider" and "for_each" not in item.declaration.block.attributes:
            declaration = item.declaration
            body = self._body(item, scope)
            body.arguments(declaration.block, declaration.schema, (item.key,), (), declaration.grammar.attributes)
        elif kind == "other" and item.declaration.name == "check":
            self._check_conditions(item, self._body(item, scope), "failed-check")

    def _body(self, item: Item, scope: Scope, repeat: Repeat = repetition.ONCE, is_known: bool = True) -> BodyEvaluator:
        problems = self.problems.setdefault(item.key, [])
        address = scope.prefix + item.declaration.address + repeat.suffix
        return BodyEvaluator(self._context, scope, problems, address, repeat.bindings, is_known and scope.is_certain)

    def _check_conditions(self, item: Item, body: BodyEvaluator, rule: str = "failed-condition") -> None:
        for path, message in failed_conditions(body, item.declaration.block, (item.key,)):
            body.report(rule, message, path)

    # Resources and module calls

    def _resource(self, item: Item, scope: Scope) -> None:
        key, _, declaration = item
        resource_type = declaration.type or MODULE_TYPE
        skipped = {*declaration.grammar.attributes, *declaration.grammar.blocks}
        repeats, is_known = self._repeats(item, scope)
        members = {}
        for repeat in repeats:
            body = self._body(item, scope, repeat, is_known)
            secrets = resource_type.secret_arguments
            arguments = body.arguments(declaration.block, declaration.schema, (key,), secrets, skipped)
            instance = Instance(body.address, key, resource_type, arguments, body.is_certain)
            members[repeat.key] = self.instances[instance.address] = instance
            if any(block.type == "lifecycle" for block in declaration.block.blocks):
                self._check_conditions(item, body.bind({"self": Unknown() if self.is_static else instance.value}))
        self.instances_of.setdefault(key, []).extend(members.values())
        if is_known and declaration.type and not self.is_static:
            scope.resources[declaration.address] = Expansion(declaration.repetition, members)

    def _call(self, item: Item, scope: Scope) -> None:
        declaration = item.declaration
        node = item.node.children[declaration.address]
        repeats, is_known = self._repeats(item, scope)
        members = {}
        for key, suffix, bindings in repeats:
            prefix = f"{scope.prefix}{declaration.address}{suffix}."
            members[key] = Scope(node, prefix, scope, bindings, is_known and scope.is_certain)
        self._scopes.setdefault(node.prefix, []).extend(members.values())
        if is_known:
            scope.calls[declaration.address] = Expansion(declaration.repetition, members)

    def _repeats(self, item: Item, scope: Scope) -> tuple[list[Repeat], bool]:
        """A block's repetitions, and whether they are known. If they are not, one stands for all."""
        repeats: list[Repeat] | None = [repetition.ONCE]
        name = item.declaration.repetition
        if name or item.declaration.switch:
            repeats, value = self._asked_repeats(item, self._body(item, scope))
            self.repeats.setdefault(item.key, []).append(None if repeats is None else len(repeats))
            if repeats is None or self.is_static:
                return [repetition.placeholder(name, None if self.is_static else value)], False
        assert repeats is not None
        self._repetitions += len(repeats)
        if self._repetitions > repetition.MAX_INSTANCES:
            raise repetition.too_many_instances()
        if len(repeats) > 1:
            self._context.spend(
                (len(repeats) - 1) * steps_of_block(item.declaration.block, (*repeats[0].bindings, "self"))
            )
        return repeats, True

    def _asked_repeats(self, item: Item, body: BodyEvaluator) -> tuple[list[Repeat] | None, Value]:
        """What `count`, `for_each` or `enabled` asks for, if that is known, and the value that asks."""
        declaration, name = item.declaration, item.declaration.repetition
        if not name and declaration.switch:
            value = unmarked(body.value(declaration.switch.code, (item.key, "lifecycle", 0, "enabled"), BOOL))
            return ([repetition.ONCE] * value if type(value) is bool else None), value
        value = body.value(declaration.block.attributes[name].code, (item.key, name))
        try:
            if name == "for_each":
                repeats = repetition.keyed(value)
                if repeats is None and self._has_new_ids(value):
                    message = tr("for_each has ids that are known only after deployment. Use a map with fixed keys.")
                    body.bind({}, is_certain=False).report("invalid-value", message, (item.key, name))
                if type(value) is Sensitive:
                    secrets = self._context.secrets if value.is_released else self._secret_keys
                    secrets.update(str(repeat.key) for repeat in repeats or ())
                return repeats, value
            count = repetition.count_of(value)
            return (None if count is None else repetition.counted(count)), value
        except EvaluationError as error:
            body.report(error.rule, str(error), (item.key, name))
            return None, value

    def _has_new_ids(self, collection: Value) -> bool:
        """Whether a set has the id of a resource, which Terraform cannot plan with until that resource exists."""
        ids = [each for each in collection if type(each) is Unknown] if type(collection) is Set else []
        owners = [self.instances.get(each.instance) for each in ids if each.source == f"{each.instance}.id"]
        return any(owner and self.configuration.items[owner.key].is_created for owner in owners)

    # Variables, locals and outputs

    def _variable(self, item: Item, scope: Scope) -> None:
        key, node, declaration = item
        variable = self.analysis.variable(declaration)
        value = variable.default
        if scope.parent is None:
            given = self._inputs.get(variable.name) if self._inputs is not None else Input(None, ())
            value = given.value if given else value
        elif node.call and variable.name in node.call.block.attributes:
            path = (node.key, variable.name)
            problems = self.problems.setdefault(key, [])
            address = scope.prefix.removesuffix(".")
            body = BodyEvaluator(self._context, scope.parent, problems, address, scope.call_bindings, scope.is_certain)
            try:
                value = body.value(node.call.block.attributes[variable.name].code, path)
                value = self._context.converted(value, variable.type) if is_large(value) else variable.accept(value)
            except EvaluationError as error:
                body.report(error.rule, invalid_input(variable.name, error), path)
                value = None
        if value is None or self.is_static:
            value = Unknown(variable.type.without_optional(), scope.prefix + declaration.address)
        if variable.is_sensitive:
            value = as_sensitive(value)
        scope.values[declaration.address] = self._with_secrets(key, value)

    def _validate(self, item: Item, scope: Scope) -> None:
        """Reports a failed validation where the value is written."""
        key, node, declaration = item
        body = self._body(item, scope)
        for _, message in failed_conditions(body, declaration.block, (key,)):
            message = invalid_input(declaration.name, message)
            if node.call and declaration.name in node.call.block.attributes:
                body.report("invalid-value", message, (node.key, declaration.name))
            elif node.call is None and self._inputs and declaration.name in self._inputs:
                body.report("invalid-input", message, self._inputs[declaration.name].path)
            else:
                body.report("invalid-default", message, (key, "default"))

    def _value(self, item: Item, scope: Scope) -> None:
        key, _, declaration = item
        block, body = declaration.block, self._body(item, scope)
        value = body.value(block.attributes[VALUE].code, (key, VALUE)) if VALUE in block.attributes else Unknown()
        if declaration.kind == "output":
            self._check_conditions(item, body)
            if flag_of(block, "sensitive"):
                value = as_sensitive(value)
            elif scope.parent is None and summary_of(value).has_declared:
                message = tr("The output holds a sensitive value. Add sensitive = true.")
                body.report("sensitive-value", message, (key, VALUE))
        scope.values[declaration.address] = self._with_secrets(key, value)

    def _with_secrets(self, key: str, value: Value) -> Value:
        places = self.analysis.flow.secret_places.get(key)
        if not places:
            return value

        def mark() -> Value:
            self._context.spend(summary_of(value).size // 2)
            return as_secret_at(value, places)

        return self._context.remembered(("secrets", key), (value,), mark) if is_large(value) else mark()
