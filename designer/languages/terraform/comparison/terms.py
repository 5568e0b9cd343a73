"""Terms: what values are made of. Two values with the same term are equal, even if neither is known."""

import re
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from designer.languages.terraform import syntax
from designer.languages.terraform.comparison.addresses import ANY_KEY
from designer.languages.terraform.comparison.references import origin_of, simplified
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Instance
from designer.languages.terraform.values import STRING, Dictionary, Null, Sequence, Set, Unknown, Value, convert
from designer.model.changes import Action, Certainty

_ATTRIBUTE = re.compile(r"^\.\w+")
_NAMED_KEY = re.compile(r'\["([\w-]+)"\]')


class Cause(NamedTuple):
    """Why an instance's attributes are not known until the new version is applied."""

    certainty: Certainty
    address: str  # of the instance that changes
    action: Action  # of that instance
    data_source: str = ""  # the one that waits for it, if that is why


class Term(NamedTuple):
    """A value's identity, and the cause if it reads what only the apply will tell."""

    identity: Hashable
    cause: Cause | None = None


class Terms:
    """The terms of one version's values. Two versions that are compared share `numbers`, which interns them.

    `moved` has the addresses that its instances have in the new version. `causes` is by the address of an instance or
    of one attribute. It may grow, as long as no value that reads what is added has been asked for.
    """

    def __init__(
        self,
        evaluation: Evaluation,
        numbers: dict[Hashable, int],
        moved: Mapping[str, str],
        causes: Mapping[str, Cause],
    ) -> None:
        self.evaluation = evaluation
        self._numbers, self._moved, self._causes = numbers, moved, causes
        self._memo: dict[int, tuple[Term, Value]] = {}  # by id; holding the value keeps its id in use

    def of(self, value: Value) -> Term:
        """Raises RecursionError."""
        if type(value) is str:
            return Term(value)
        if id(value) not in self._memo:
            self._memo[id(value)] = self._term(simplified(value)), value
        return self._memo[id(value)][0]

    def of_instance(self, instance: Instance) -> Term:
        """A data source is what it looks up, whatever its name."""
        cause = self._causes.get(instance.address)
        if self.evaluation.configuration.items[instance.key].is_created:
            return Term(self._moved.get(instance.address, instance.address).removesuffix(ANY_KEY), cause)
        return self._combined("data", [Term(instance.type.key, cause), self.of(instance.arguments)])

    def _term(self, value: Value) -> Term:
        if value is None or type(value) is Null:
            return Term(None)
        if isinstance(value, Dictionary):
            names = sorted(value)
            return self._combined(tuple(names), (self.of(value[name]) for name in names))
        if type(value) is Set:
            items = list(map(self.of, value))
            return self._combined("set", sorted(items, key=lambda item: repr(item.identity)))
        if isinstance(value, Sequence):
            return self._combined("list", map(self.of, value))
        if type(value) is Unknown:
            return self._unknown(value)
        return Term(convert(value, STRING))

    def _unknown(self, value: Unknown) -> Term:
        if value.derivation:
            operation = value.derivation.operation
            shape = _shape_of(operation) if isinstance(operation, syntax.Expression) else operation
            return self._combined(("derived", shape), map(self.of, value.derivation.operands))
        if value.parts:
            parts = merged_parts(value.parts)
            return self.of(parts[0]) if len(parts) == 1 else self._combined("text", map(self.of, parts))
        instance, rest = origin_of(value.source, self.evaluation)
        if instance is None:
            return self._combined(("unknown", value.source or value.operands), ())
        rest = _NAMED_KEY.sub(r".\1", rest)
        owner = self.of_instance(instance)
        cause = owner.cause or self._causes.get(instance.address + "".join(_ATTRIBUTE.findall(rest)))
        # Joined, an instance's attribute is the same whether or not the number of instances is known.
        name = owner.identity + rest if isinstance(owner.identity, str) else (owner.identity, rest)
        return self._combined(("attribute", name), ())._replace(cause=cause)

    def _combined(self, kind: Hashable, parts: Iterable[Term]) -> Term:
        parts = list(parts)
        key = kind, *(part.identity for part in parts)
        return Term(self._numbers.setdefault(key, len(self._numbers)), surest(part.cause for part in parts))


def surest(causes: Iterable[Cause | None]) -> Cause | None:
    return max(filter(None, causes), key=lambda cause: cause.certainty, default=None)


def merged_parts(parts: Iterable[str | Unknown]) -> list[str | Unknown]:
    """The parts of a text, with adjacent known ones joined."""
    merged: list[str | Unknown] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        elif part != "":
            merged.append(part)
    return merged


@lru_cache(maxsize=1024)
def _shape_of(loop: syntax.Expression) -> Hashable:
    """A loop's syntax without its layout, the names that it binds, and its free references, which are operands."""
    free, nodes = set(syntax.free_traversals(loop)), syntax.all_nodes(loop)
    bound: dict[str, int] = {}
    shape: list[Hashable] = []
    for node in nodes:
        match node:
            case syntax.For() | syntax.TemplateFor():
                bound |= {node.key_name: len(shape), node.value_name: -len(shape) - 1}
                shape.append((node.key is None, node.is_grouped) if isinstance(node, syntax.For) else ())
            case syntax.Traversal() if node not in free:
                shape.append((bound[node.root], node.steps))
            case syntax.Literal():
                shape.append(repr(node.value))
            case syntax.Call() | syntax.GetAttribute():
                shape.append(node.name)
            case syntax.Unary() | syntax.Binary():
                shape.append(node.operator)
        shape.append((type(node).__name__, len(syntax.children_of(node))))
    return tuple(shape)
