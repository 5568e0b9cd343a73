"""Evaluates one declaration of any kind, in one instance of its module."""

from collections.abc import Mapping

from designer.i18n import tr
from designer.languages.terraform.config.blocks import flag_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import RESOURCE_KINDS, VALUE
from designer.languages.terraform.evaluation import repetition
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.bodies import BodyEvaluator, steps_of_block
from designer.languages.terraform.evaluation.conditions import failed_conditions
from designer.languages.terraform.evaluation.context import Context, is_large
from designer.languages.terraform.evaluation.inputs import Input, invalid_input
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.evaluation.repetition import Repeat
from designer.languages.terraform.evaluation.results import Results
from designer.languages.terraform.evaluation.scope import Expansion, Scope
from designer.languages.terraform.evaluation.secrets import as_secret_at, as_sensitive
from designer.languages.terraform.schema import ResourceType
from designer.languages.terraform.values import (
    BOOL,
    EvaluationError,
    Sensitive,
    Set,
    Unknown,
    Value,
    summary_of,
    unmarked,
)

_MODULE_TYPE = ResourceType("module")  # of the instances of a remote module


class DeclarationEvaluator:
    """Evaluates declarations whose dependencies have their values, and adds to `results`. Raises LimitExceeded.

    `Evaluation` documents the inputs and the results.
    """

    def __init__(
        self,
        analysis: Analysis,
        context: Context,
        inputs: Mapping[str, Input] | None,
        is_static: bool,
        results: Results,
    ) -> None:
        self._analysis = analysis
        self._context = context
        self._inputs = inputs
        self._is_static = is_static
        self._results = results
        self.kept: Mapping[str, Mapping[str, Value]] = {}  # by address: the arguments that stand in for written ones

    def evaluate(self, item: Item, scope: Scope) -> None:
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
            values = body.arguments(
                declaration.block, declaration.schema, (item.key,), (), declaration.grammar.attributes
            )
            scope.values[declaration.address] = values.get("region", "")  # all that a deployment shows of it
        elif kind == "other" and item.declaration.name == "check":
            self._check_conditions(item, self._body(item, scope), "failed-check")

    def validate(self, item: Item, scope: Scope) -> None:
        """Checks a variable's `validation` blocks, and reports a failure where the value is written."""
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

    def _body(self, item: Item, scope: Scope, repeat: Repeat = repetition.ONCE, is_known: bool = True) -> BodyEvaluator:
        problems = self._results.problems.setdefault(item.key, [])
        address = scope.prefix + item.declaration.address + repeat.suffix
        return BodyEvaluator(self._context, scope, problems, address, repeat.bindings, is_known and scope.is_certain)

    def _check_conditions(self, item: Item, body: BodyEvaluator, rule: str = "failed-condition") -> None:
        for path, message in failed_conditions(body, item.declaration.block, (item.key,)):
            body.report(rule, message, path)

    # Resources and module calls

    def _resource(self, item: Item, scope: Scope) -> None:
        key, _, declaration = item
        resource_type = declaration.type or _MODULE_TYPE
        skipped = {*declaration.grammar.attributes, *declaration.grammar.blocks}
        repeats, is_known = self._repeats(item, scope)
        members = {}
        for repeat in repeats:
            body = self._body(item, scope, repeat, is_known)
            secrets = resource_type.secret_arguments
            arguments = body.arguments(declaration.block, declaration.schema, (key,), secrets, skipped)
            arguments.update(self.kept.get(body.address, ()))
            counted_by = scope.counted_by + repeat.counted_by
            instance = Instance(body.address, key, resource_type, arguments, body.is_certain, counted_by)
            members[repeat.key] = self._results.instances[instance.address] = instance
            if any(block.type == "lifecycle" for block in declaration.block.blocks):
                self._check_conditions(item, body.bind({"self": Unknown() if self._is_static else instance.value}))
        self._results.instances_of.setdefault(key, []).extend(members.values())
        if is_known and declaration.type and not self._is_static:
            scope.resources[declaration.address] = Expansion(declaration.repetition, members)

    def _call(self, item: Item, scope: Scope) -> None:
        declaration = item.declaration
        node = item.node.children[declaration.address]
        repeats, is_known = self._repeats(item, scope)
        members = {}
        for key, suffix, bindings, counted_by in repeats:
            prefix = f"{scope.prefix}{declaration.address}{suffix}."
            is_certain = is_known and scope.is_certain
            members[key] = Scope(node, prefix, scope, bindings, is_certain, scope.counted_by + counted_by)
        self._results.scopes.setdefault(node.prefix, []).extend(members.values())
        if is_known:
            scope.calls[declaration.address] = Expansion(declaration.repetition, members)

    def _repeats(self, item: Item, scope: Scope) -> tuple[list[Repeat], bool]:
        """A block's repetitions, and whether they are known. If they are not, one stands for all."""
        repeats = [repetition.ONCE]
        name = item.declaration.repetition
        if name or item.declaration.switch:
            asked, value = self._asked_repeats(item, self._body(item, scope))
            self._results.repeats.setdefault(item.key, []).append(None if asked is None else len(asked))
            if asked is None or self._is_static:
                return [repetition.placeholder(name, None if self._is_static else value)], False
            repeats = asked
        self._results.instance_count += len(repeats)
        if self._results.instance_count > repetition.MAX_INSTANCES:
            raise repetition.too_many_instances()
        if len(repeats) > 1:
            steps = steps_of_block(item.declaration.block, (*repeats[0].bindings, "self"))
            self._context.spend((len(repeats) - 1) * steps)
        return repeats, True

    def _asked_repeats(self, item: Item, body: BodyEvaluator) -> tuple[list[Repeat] | None, Value]:
        """What `count`, `for_each` or `enabled` asks for, if that is known, and the value that asks."""
        declaration, name = item.declaration, item.declaration.repetition
        if not name and declaration.switch:
            value = unmarked(body.value(declaration.switch.code, (item.key, "lifecycle", 0, "enabled"), BOOL))
            if type(value) is not bool:
                return None, value
            return ([repetition.ONCE] if value else []), value
        value = body.value(declaration.block.attributes[name].code, (item.key, name))
        try:
            if name == "for_each":
                repeats = repetition.keyed(value)
                if repeats is None and self._has_new_ids(value):
                    message = tr("for_each has ids that are known only after deployment. Use a map with fixed keys.")
                    body.bind({}, is_certain=False).report("invalid-value", message, (item.key, name))
                if type(value) is Sensitive:
                    secrets = self._context.secrets if value.is_released else self._context.secret_keys
                    secrets.update(str(repeat.key) for repeat in repeats or ())
                return repeats, value
            count = repetition.count_of(value)
            return (None if count is None else repetition.counted(count)), value
        except EvaluationError as error:
            body.report(error.rule, str(error), (item.key, name))
            return None, value

    def _has_new_ids(self, collection: Value) -> bool:
        """Whether a set has the id of a resource, which Terraform cannot plan with until that resource exists."""
        if type(collection) is not Set:
            return False
        ids = [each for each in collection if type(each) is Unknown]
        owners = [self._results.instances.get(each.instance) for each in ids if each.source == f"{each.instance}.id"]
        return any(owner and self._analysis.configuration.items[owner.key].is_created for owner in owners)

    # Variables, locals and outputs

    def _variable(self, item: Item, scope: Scope) -> None:
        key, node, declaration = item
        variable = self._analysis.variable(declaration)
        value = variable.default
        if scope.parent is None:
            if self._inputs is None:
                value = None
            elif variable.name in self._inputs:
                value = self._inputs[variable.name].value
        elif node.call and variable.name in node.call.block.attributes:
            path = (node.key, variable.name)
            problems = self._results.problems.setdefault(key, [])
            address = scope.prefix.removesuffix(".")
            body = BodyEvaluator(self._context, scope.parent, problems, address, scope.call_bindings, scope.is_certain)
            try:
                value = body.value(node.call.block.attributes[variable.name].code, path)
                value = self._context.converted(value, variable.type) if is_large(value) else variable.accept(value)
            except EvaluationError as error:
                body.report(error.rule, invalid_input(variable.name, error), path)
                value = None
        if value is None or self._is_static:
            value = Unknown(variable.type.without_optional(), scope.prefix + declaration.address)
        if variable.is_sensitive:
            value = as_sensitive(value)
        scope.values[declaration.address] = self._with_secrets(key, value)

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
        places = self._analysis.flow.secret_places.get(key)
        if not places:
            return value

        def mark() -> Value:
            self._context.spend(summary_of(value).size // 2)
            return as_secret_at(value, places)

        return self._context.memoized(("secrets", key), (value,), mark) if is_large(value) else mark()
