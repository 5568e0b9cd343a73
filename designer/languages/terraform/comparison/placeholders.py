"""Placeholders: the one instance that stands for an unknown number of a resource or of a module."""

from collections.abc import Iterable, Iterator

from designer.languages.terraform import syntax
from designer.languages.terraform.comparison.addresses import TOKEN
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.evaluation.scope import Scope
from designer.languages.terraform.values import INDEX, Derivation, Unknown, Value

Placeholder = Instance | Scope


def uncounted_calls(evaluation: Evaluation) -> dict[str, Scope]:
    """The placeholder of each module call that has one, by the address of the call."""
    return {
        scope.parent.prefix + scope.node.call.address: scope
        for scopes in evaluation.scopes.values()
        for scope in scopes
        if scope.parent and scope.node.call and scope.node.call.address not in scope.parent.calls
    }


def call_of(source: str, calls: dict[str, Scope]) -> tuple[Scope | None, str]:
    """The innermost of the calls that a reference starts with, and the rest of the reference."""
    for token in reversed([*TOKEN.finditer(source)]):
        if scope := calls.get(source[: token.end()]):
            return scope, source[token.end() :]
    return None, source


def attributes_of(placeholders: Iterable[Placeholder]) -> dict[str, list[Value]]:
    """The values of their arguments and outputs, by name."""
    found: dict[str, list[Value]] = {}
    for each in placeholders:
        if isinstance(each, Scope):
            outputs = each.node.module.of_kind("output")
            values = {output.name: each.values.get(output.address) for output in outputs}
        else:
            values = each.arguments
        for name, value in values.items():
            found.setdefault(name, []).append(value)
    return found


def names_read(derivation: Derivation) -> Iterator[str]:
    """The attributes that an operation may read from its operands, or from their items."""
    operation, operands = derivation.operation, derivation.operands
    if isinstance(operation, syntax.Expression):
        for node in syntax.all_nodes(operation):
            if isinstance(node, syntax.Traversal):
                yield from (step for step in node.steps if isinstance(step, str))
            elif isinstance(node, syntax.GetAttribute):
                yield node.name
    elif operation in (INDEX, "lookup") and type(operands[1]) is str:
        yield operands[1]
    elif operation == "splat":
        item = operands[1]
        while type(item) is Unknown and item.derivation and item.derivation.operation == INDEX:
            yield from names_read(item.derivation)
            item = item.derivation.operands[0]
