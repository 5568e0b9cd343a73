"""Input variables: their type constraints and defaults."""

from collections.abc import Callable
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.addresses import keyword_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.expressions import evaluate_constant, new_context
from designer.languages.terraform.evaluation.secrets import as_secret
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    NUMBER,
    STRING,
    EvaluationError,
    LimitExceeded,
    Null,
    Type,
    Value,
    convert,
    list_of,
    map_of,
    object_of,
    set_of,
    unmarked,
)
from designer.model.secrets import is_secret_name

_WORK_PER_CHARACTER = 100
_KEYWORDS = {"string": STRING, "number": NUMBER, "bool": BOOL, "any": ANY}
_BARE_COLLECTIONS = {"list": list_of(ANY), "map": map_of(ANY)}  # allowed only as the whole type
_COLLECTIONS: dict[str, Callable[[Type], Type]] = {"list": list_of, "set": set_of, "map": map_of}


class Variable(NamedTuple):
    """A variable's declaration. The paths of its `problems` lie within that."""

    name: str
    type: Type
    has_type: bool
    default: Value | None  # None if it is required
    is_sensitive: bool
    is_nullable: bool
    problems: list[Problem]

    def accept(self, given: Value) -> Value:
        """A given value, converted. Raises EvaluationError."""
        if self.is_nullable or type(unmarked(given)) is not Null:
            return convert(given, self.type)
        if self.default is None:
            raise EvaluationError(tr("The variable {name} must not be null.", name=self.name), "invalid-value")
        return self.default


def variable_of(declaration: Declaration) -> Variable:
    block, problems = declaration.block, []
    constraint, default = ANY, None
    is_nullable = constant_in(block, "nullable", BOOL) is not False
    if "type" in block.attributes:
        try:
            constraint = _whole_type(block.attributes["type"].code.root)
        except (EvaluationError, LimitExceeded) as error:
            problems.append(Problem("input-declaration", str(error), ("type",)))
    if "default" in block.attributes:
        try:
            default = convert(literal_value(block.attributes["default"].code), constraint)
            if type(default) is Null and not is_nullable:
                raise EvaluationError(tr("The variable {name} must not be null.", name=declaration.name))
        except (EvaluationError, LimitExceeded) as error:
            message = tr("The default is not valid. {cause}", cause=error)
            problems.append(Problem("invalid-default", message, ("default",)))
    is_sensitive = bool(constant_in(block, "sensitive", BOOL))
    return Variable(
        declaration.name, constraint, "type" in block.attributes, default, is_sensitive, is_nullable, problems
    )


def literal_value(code: syntax.Code) -> Value:
    """The value of a default or of a .tfvars entry, which may neither refer nor call. Raises EvaluationError."""
    if code.calls:
        raise EvaluationError(tr("A function call is not allowed here."))
    # Each literal has a budget of its own, so that must be small.
    return evaluate_constant(code.root, new_context(max_work=_WORK_PER_CHARACTER * (code.root.end - code.root.start)))


def constant_in(block: syntax.Block, name: str, kind: Type) -> Value | None:
    """The value of an argument that may neither refer nor call. None if it is missing, null or wrong."""
    if name not in block.attributes:
        return None
    try:
        value = unmarked(convert(literal_value(block.attributes[name].code), kind))
    except (EvaluationError, LimitExceeded):
        return None
    return None if type(value) is Null else value


def _whole_type(node: syntax.Expression) -> Type:
    if isinstance(node, syntax.Literal) and isinstance(node.value, str):
        raise EvaluationError(tr("A type is written without quotes, such as string or list(string)."))
    return _BARE_COLLECTIONS.get(keyword_of(node)) or _type(node)


def _type(node: syntax.Expression) -> Type:
    if keyword_of(node) in _KEYWORDS:
        return _KEYWORDS[keyword_of(node)]
    match node:
        case syntax.Call(name=name, arguments=[element]) if name in _COLLECTIONS:
            return _COLLECTIONS[name](_type(element))
        case syntax.Call(name="tuple", arguments=[syntax.TupleConstructor(items=items)]):
            return Type("tuple", tuple(map(_type, items)))
        case syntax.Call(name="object", arguments=[syntax.ObjectConstructor() as attributes]):
            return _object_type(attributes)
    raise EvaluationError(
        tr("This is not a type. Use string, number, bool, any, list(…), set(…), map(…), tuple([…]) or object(…).")
    )


def _is_quoted(key: syntax.Literal) -> bool:
    return key.end - key.start == len(str(key.value)) + len('""')


def _object_type(node: syntax.ObjectConstructor) -> Type:
    attributes, optional = {}, {}
    for key, value in node.items:
        if not isinstance(key, syntax.Literal) or not isinstance(key.value, str) or _is_quoted(key):
            raise EvaluationError(tr("The keys of an object type must be attribute names, without quotes."))
        if key.value in attributes:
            raise EvaluationError(syntax.duplicate_message(key.value))
        if isinstance(value, syntax.Call) and value.name == "optional" and len(value.arguments) in (1, 2):
            attributes[key.value] = _type(value.arguments[0])
            default = literal_value(syntax.Code("", value.arguments[1])) if len(value.arguments) == 2 else Null()
            default = convert(default, attributes[key.value])
            optional[key.value] = as_secret(default) if is_secret_name(key.value) else default
        else:
            attributes[key.value] = _type(value)
    return object_of(attributes)._replace(optional=optional)
