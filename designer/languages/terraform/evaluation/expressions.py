"""Evaluates expressions."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.evaluation import operators
from designer.languages.terraform.evaluation.access import entries_of, follow, get_attribute, get_index
from designer.languages.terraform.evaluation.calls import result_of
from designer.languages.terraform.evaluation.context import MAX_WORK, Context, is_large, within_limits
from designer.languages.terraform.evaluation.secrets import (
    as_secret,
    is_secret_pair,
    with_secret_entries,
)
from designer.languages.terraform.evaluation.strings import concatenate
from designer.languages.terraform.functions import ProjectFiles
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    NULL,
    STRING,
    Dictionary,
    EvaluationError,
    List,
    Marks,
    Null,
    Object,
    Sensitive,
    Sequence,
    Set,
    Tuple,
    Unknown,
    Value,
    list_of,
    mismatch,
    summary_of,
    type_of,
    unmarked,
)
from designer.model.secrets import is_secret_name
from designer.text import ReadError

Resolve = Callable[[syntax.Traversal], Value]
_ITEM = "[*]"  # the name that a splat's current item is bound to
_KEY_NAMES = "[keys]"  # bound to the names that stand for the keys of maps and lists
_STEPS_PER_ERROR, _STEPS_PER_CALL, _STEPS_PER_FRACTION = 5, 5, 25
_COMPARED_PER_STEP, _UNIFIED_PER_STEP = 2, 2  # parts of a value
_PARSED_PER_STEP = 20  # characters


class Evaluator:
    """Evaluates with some names bound, such as `count` and loop variables. `resolve` looks up any other name.

    Raises EvaluationError or LimitExceeded.
    """

    __slots__ = ("bindings", "context", "resolve")

    def __init__(self, context: Context, resolve: Resolve, bindings: Mapping[str, Value]) -> None:
        self.context, self.resolve, self.bindings = context, resolve, bindings

    def bind(self, bindings: Mapping[str, Value]) -> "Evaluator":
        return Evaluator(self.context, self.resolve, {**self.bindings, **bindings})

    def evaluate(self, node: syntax.Expression) -> Value:
        try:
            return _HANDLERS[type(node)](self, node)
        except EvaluationError as error:
            if error.span is None:
                error.span = node.start, node.end
            raise

    def attempt(self, node: syntax.Expression) -> Value | EvaluationError:
        try:
            return Evaluator(self.context, self.resolve, self.bindings).evaluate(node)
        except EvaluationError as error:
            return error

    def recover(self, node: syntax.Expression) -> operators.Recovered:
        """Evaluates past errors, because even a branch that fails gives its type to a conditional."""
        errors: list[EvaluationError] = []
        value = _Recovering(self.context, self.resolve, self.bindings, errors).evaluate(node)
        return operators.Recovered(value, errors[0] if errors else None)

    def fail(self, error: EvaluationError) -> None:
        """Reports an error that an expression could go on from."""
        raise error


class _Recovering(Evaluator):
    """Collects errors in a list, and takes what failed as unknown."""

    __slots__ = ("errors",)

    def __init__(
        self, context: Context, resolve: Resolve, bindings: Mapping[str, Value], errors: list[EvaluationError]
    ) -> None:
        super().__init__(context, resolve, bindings)
        self.errors = errors

    def bind(self, bindings: Mapping[str, Value]) -> Evaluator:
        return _Recovering(self.context, self.resolve, {**self.bindings, **bindings}, self.errors)

    def evaluate(self, node: syntax.Expression) -> Value:
        before = len(self.errors)
        try:
            value = super().evaluate(node)
            if len(self.errors) == before or not isinstance(node, syntax.Call):
                return value
        except EvaluationError as error:
            self.fail(error)
        if isinstance(node, syntax.Binary | syntax.Unary):
            return Unknown(operators.result_type(node.operator))
        return Unknown(STRING) if isinstance(node, syntax.Template | syntax.TemplateFor) else operators.FAILED

    def fail(self, error: EvaluationError) -> None:
        self.context.spend(_STEPS_PER_ERROR)
        self.errors.append(error.with_traceback(None))


def new_context(files: ProjectFiles | None = None, max_work: int = MAX_WORK) -> Context:
    return Context(files or ProjectFiles(None, ()), _render, max_work)


def evaluate_constant(node: syntax.Expression, context: Context | None = None) -> Value:
    """The value of an expression that refers to nothing."""
    return within_limits(Evaluator(context or new_context(), _refuse_reference, {}).evaluate(node))


def evaluate_text(text: str) -> Value:
    """The value of an expression that refers to nothing, from its text. Raises ReadError too."""
    return evaluate_constant(syntax.parse_expression(text))


def _refuse_reference(node: syntax.Traversal) -> Value:
    raise EvaluationError(tr("A reference is not allowed here. Put text in double quotes."))


def _refuse_template_variable(node: syntax.Traversal) -> Value:
    raise EvaluationError(tr("The template uses {name}, which is not among its variables.", name=node.root))


@lru_cache(maxsize=4096)
def steps_of(node: syntax.Expression) -> int:
    """The work of evaluating an expression once, apart from what grows with its values."""
    return sum(_STEPS_PER_CALL if type(each) is syntax.Call else 1 for each in syntax.all_nodes(node))


@lru_cache(maxsize=4096)
def _free_names(node: syntax.Expression) -> frozenset[str]:
    return frozenset(traversal.root for traversal in syntax.free_traversals(node))


_parse_template = lru_cache(maxsize=16)(syntax.parse_template)


def _render(context: Context, template: str, variables: Mapping[str, Value]) -> Value:
    def parse() -> syntax.Code:
        context.spend(len(template) // _PARSED_PER_STEP)
        return syntax.Code(template, _parse_template(template))

    try:
        code = context.remembered("parse", (template,), parse)
        root = code.root
        context.spend(10 + steps_of(root))
        for traversal in code.traversals:  # also in a branch that is not taken
            if traversal.root not in variables:
                _refuse_template_variable(traversal)
        return Evaluator(context, _refuse_template_variable, variables).evaluate(root)
    except ReadError as error:
        message = tr("The template has a syntax error on its line {line}: {cause}", line=error.line, cause=error.cause)
        raise EvaluationError(message) from None
    except EvaluationError as error:
        error.span = None  # it lies in another text
        raise


def _literal(evaluator: Evaluator, node: syntax.Literal) -> Value:
    return NULL if node.value is None else node.value


def _invalid(evaluator: Evaluator, node: syntax.Invalid) -> Value:
    raise EvaluationError(node.cause)


def _traversal(evaluator: Evaluator, node: syntax.Traversal) -> Value:
    if node.root in evaluator.bindings:
        return follow(evaluator.bindings[node.root], node.steps)
    return evaluator.resolve(node)


def _template(evaluator: Evaluator, node: syntax.Template) -> Value:
    return concatenate([evaluator.evaluate(part) for part in node.parts], evaluator.context)


def _template_for(evaluator: Evaluator, node: syntax.TemplateFor) -> Value:
    marks = Marks()
    iterations = _iterations(evaluator, node, marks)
    if iterations is None:
        return marks.put(Unknown(STRING))
    return marks.put(concatenate([inner.evaluate(node.body) for inner in iterations], evaluator.context))


def _splat(evaluator: Evaluator, node: syntax.Splat) -> Value:
    marks = Marks()
    source = marks.take(evaluator.evaluate(node.source))

    def each(item: Value) -> Value:
        return evaluator.bind({_ITEM: item}).evaluate(node.each)

    def all_items() -> Value:
        evaluator.context.spend(2 * len(source))
        items = [each(item) for item in source]
        if type(source) is Tuple:
            return Tuple(items)
        return List(items, type_of(items[0] if items else each(Unknown(source.type.element))))

    if isinstance(source, Sequence):
        names = _attribute_names(node.each)
        if names is None or len(source) < 2:
            return marks.put(all_items())
        if type(evaluator) is Evaluator:
            return marks.put(evaluator.context.remembered(names, (source,), all_items))
        return marks.put(_recovered(evaluator, node, all_items))
    kind = type_of(source).kind
    if type(source) is Null:
        if kind in ("list", "set", "tuple"):
            raise EvaluationError(tr("The value is null, so there is nothing to iterate over."))
        return marks.put(Tuple())
    if type(source) is not Unknown:
        return marks.put(Tuple([each(source)]))
    is_list = kind in ("list", "set")
    item = marks.take(each(Unknown(source.type.element if is_list else ANY, source.source and source.source + _ITEM)))
    reference = item.source if type(item) is Unknown else ""
    return marks.put(Unknown(list_of(type_of(item)) if is_list else ANY, reference))


def _attribute_names(node: syntax.Expression) -> tuple[str, ...] | None:
    """The names that a splat reads from each item. None if it does more than that."""
    names = []
    while isinstance(node, syntax.GetAttribute):
        names.append(node.name)
        node = node.source
    return tuple(names) if isinstance(node, syntax.SplatItem) else None


def _recovered(evaluator: Evaluator, node: syntax.Expression, compute: Callable[[], Value]) -> Value:
    """The remembered value of a node while errors are collected. One that has an error is computed each time."""
    value = evaluator.attempt(node)
    return compute() if isinstance(value, EvaluationError) else value


def _call(evaluator: Evaluator, node: syntax.Call) -> Value:
    name = node.name.removeprefix("core::")
    if name in ("try", "can"):
        return _catch(evaluator, node, name)
    arguments = [evaluator.evaluate(argument) for argument in node.arguments]
    if node.expands_last:
        marks = Marks()
        last = marks.take(arguments.pop())
        if type(last) is Unknown and last.type.kind in ("any", "list", "set", "tuple"):
            marks.take_all(Tuple(arguments))
            return marks.put(Unknown())
        if not isinstance(last, Sequence):
            raise mismatch(type_of(last), "list")
        arguments += map(marks.put, last)
    return result_of(node.name, arguments, evaluator.context)


def _catch(evaluator: Evaluator, node: syntax.Call, name: str) -> Value:
    """`try` and `can`. A result that is not wholly known may still turn out to fail."""
    if not node.arguments or (name == "can" and len(node.arguments) > 1):
        raise EvaluationError(tr("{name} has the wrong number of arguments.", name=name), "function-shape")
    for argument in node.arguments:
        value = evaluator.attempt(argument)
        if isinstance(value, EvaluationError):
            continue
        if not summary_of(value).has_unknown:
            return value if name == "try" else True
        if name == "can":
            return Unknown(BOOL, is_not_null=True)
        return _undecided(value)
    if name == "can":
        return False
    raise EvaluationError(tr("Every argument of try fails. The last one: {cause}", cause=value))


def _undecided(value: Value) -> Value:
    """What `try` gives for a value that is not wholly known. It keeps what the unknown parts refer to."""
    if type(value) is Sensitive:
        return Sensitive(_undecided(value.value), is_declared=False)
    if type(value) is Unknown:
        return Unknown(ANY, value.source, value.instance, value.parts, operands=value.operands)
    parts = value.items() if isinstance(value, Dictionary) else ()
    return Unknown(known={name: _undecided(part) for name, part in parts if type(unmarked(part)) is Unknown})


def _binary(evaluator: Evaluator, node: syntax.Binary) -> Value:
    if node.operator in operators.LOGICAL:
        return operators.logical(node.operator, evaluator.recover(node.left), evaluator.recover(node.right))
    left, right = evaluator.evaluate(node.left), evaluator.evaluate(node.right)
    if work := min(_size(left), _size(right)) // _COMPARED_PER_STEP:
        evaluator.context.spend(work)
    result = operators.binary(node.operator, left, right)
    if Fraction in (type(unmarked(left)), type(unmarked(right)), type(unmarked(result))):
        evaluator.context.spend(_STEPS_PER_FRACTION)
    return result


def _conditional(evaluator: Evaluator, node: syntax.Conditional) -> Value:
    """A branch that is not taken gives only its type to the result, so an error in it does not count."""
    condition = evaluator.evaluate(node.condition)
    try:
        if type(unmarked(condition)) is not Unknown:
            condition = operators.operand(condition, BOOL)
    except EvaluationError as error:
        error.span = node.condition.start, node.condition.end
        evaluator.fail(error)
        condition = Unknown(BOOL)
    truth = unmarked(condition)
    if_true = evaluator.evaluate(node.if_true) if truth is True else evaluator.recover(node.if_true).value
    if_false = evaluator.evaluate(node.if_false) if truth is False else evaluator.recover(node.if_false).value

    def choose() -> Value:
        evaluator.context.spend((_size(if_true) + _size(if_false)) // _UNIFIED_PER_STEP)
        return operators.choose(condition, if_true, if_false)

    try:
        if is_large(if_true) or is_large(if_false):
            return evaluator.context.remembered("?", (condition, if_true, if_false), choose)
        return choose()
    except EvaluationError as error:
        evaluator.fail(error)
        return Unknown(operators.common_type(if_true, if_false))


def _size(value: Value) -> int:
    """The size of an operand whose parts may all be visited."""
    return 0 if type(value) is str else summary_of(within_limits(value)).size


def _object(evaluator: Evaluator, node: syntax.ObjectConstructor) -> Value:
    marks, attributes, is_known = Marks(), Object(), True
    for key_node, value_node in node.items:
        key, value = evaluator.evaluate(key_node), evaluator.evaluate(value_node)
        if type(key) is not str:
            key = marks.take(operators.operand(key, STRING))
        if type(key) is Unknown:
            is_known = False
        elif is_secret_name(key) and not _is_loop_key(evaluator, value_node):
            attributes[key] = as_secret(value)
            if type(value) is str:
                evaluator.context.secrets.add(value)
        else:
            attributes[key] = value
    if "value" in attributes and is_secret_pair(attributes):
        attributes["value"] = as_secret(attributes["value"])
    return marks.put(attributes if is_known else Unknown())


def _is_loop_key(evaluator: Evaluator, node: syntax.Expression) -> bool:
    """Whether it is the key of a map, which an attribute such as `server_key` does not make a secret."""
    return type(node) is syntax.Traversal and node.root in evaluator.bindings.get(_KEY_NAMES, ())


def _for(evaluator: Evaluator, node: syntax.For) -> Value:
    """A loop that does not depend on the instance, or on a loop around it, runs once."""
    if not evaluator.bindings or not _free_names(node).isdisjoint(evaluator.bindings):
        return _loop(evaluator, node)
    if type(evaluator) is Evaluator:
        return evaluator.context.remembered((node, evaluator.resolve), (), lambda: _loop(evaluator, node))
    return _recovered(evaluator, node, lambda: _loop(evaluator, node))


def _loop(evaluator: Evaluator, node: syntax.For) -> Value:
    marks = Marks()
    iterations = _iterations(evaluator, node, marks)
    is_known = iterations is not None
    values, keys = [], []
    for inner in iterations or ():
        is_included = operators.operand(inner.evaluate(node.condition), BOOL) if node.condition else True
        if type(is_included) is Sensitive:  # a secret that only selects items does not make them secrets
            is_included = marks.take(is_included) if is_included.is_declared else is_included.value
        if is_included is False:
            continue
        key = None
        if node.key and is_included is True:
            key = marks.take(operators.operand(inner.evaluate(node.key), STRING))
        if type(is_included) is Unknown or type(key) is Unknown:
            is_known = False
        else:
            keys.append(key)
            values.append(inner.evaluate(node.value))
    if not is_known:
        return marks.put(Unknown())
    return marks.put(_keyed(keys, values, node.is_grouped) if node.key else Tuple(values))


def _keyed(keys: list[Any], values: list[Value], is_grouped: bool) -> Value:
    groups: dict[str, list[Value]] = {}
    for key, value in zip(keys, values, strict=True):
        groups.setdefault(key, []).append(value)
    if is_grouped:
        return Object({key: Tuple(group) for key, group in groups.items()})
    if len(groups) < len(keys):
        raise EvaluationError(tr("Two items give the same key. Make the keys distinct, or group them with `...`."))
    return with_secret_entries(Object(zip(keys, values, strict=True)))


def _iterations(
    evaluator: Evaluator, node: syntax.For | syntax.TemplateFor, marks: Marks
) -> Iterator[Evaluator] | None:
    """An evaluator for each item of a loop's collection. None if the collection is unknown."""
    collection = marks.take(within_limits(evaluator.evaluate(node.collection)))
    entries = entries_of(collection)
    if isinstance(node, syntax.For) and node.condition and (entries is not None or type_of(collection) != ANY):
        # The condition is first checked on its own, so it may fail even with no items.
        check = evaluator.bind({node.key_name: Unknown(), node.value_name: Unknown()}).attempt(node.condition)
        if isinstance(check, EvaluationError):
            raise check
        operators.operand(check, BOOL)
    if entries is None:
        return None
    evaluator.context.spend(len(collection) * (1 + steps_of(node) - steps_of(node.collection)))
    names = {*evaluator.bindings.get(_KEY_NAMES, ()), node.key_name} - {node.value_name}
    evaluator = evaluator.bind({_KEY_NAMES: names - {node.key_name} if type(collection) is Set else names})
    return (evaluator.bind({node.key_name: key, node.value_name: value}) for key, value in entries)


_HANDLERS: dict[type, Callable[[Evaluator, Any], Value]] = {
    syntax.Literal: _literal,
    syntax.Invalid: _invalid,
    syntax.Traversal: _traversal,
    syntax.Template: _template,
    syntax.TemplateFor: _template_for,
    syntax.GetAttribute: lambda evaluator, node: get_attribute(evaluator.evaluate(node.source), node.name),
    syntax.Index: lambda evaluator, node: get_index(evaluator.evaluate(node.source), evaluator.evaluate(node.key)),
    syntax.Splat: _splat,
    syntax.SplatItem: lambda evaluator, node: evaluator.bindings[_ITEM],
    syntax.Call: _call,
    syntax.Unary: lambda evaluator, node: operators.unary(node.operator, evaluator.evaluate(node.operand)),
    syntax.Binary: _binary,
    syntax.Conditional: _conditional,
    syntax.TupleConstructor: lambda evaluator, node: Tuple([evaluator.evaluate(item) for item in node.items]),
    syntax.ObjectConstructor: _object,
    syntax.For: _for,
}
