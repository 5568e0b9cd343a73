"""The dependency graph, which gives the order of evaluation and of creation."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Configuration, Item, ModuleNode
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.memo import without
from designer.languages.terraform.config.references import Steps, Use, reference_of

Key = TypeVar("Key", bound=Hashable)
_MAY_REFER_TO_ITSELF = ("provisioner", "connection", "depends_on")
_EXPANSION = ("count", "for_each", "depends_on", "lifecycle")
_MAX_CYCLES = 100


class Dependencies:
    """What each item needs first, by key. A module's prefix stands for all that it holds."""

    def __init__(self, configuration: Configuration) -> None:
        self._items = configuration.items
        self._nodes = {node.prefix: node for node in configuration.nodes}
        self._needs: dict[str, list[str]] = {}
        self._of_code: dict[tuple[ModuleNode, syntax.Code], list[str]] = {}

    def inherit(self, previous: "Dependencies", dirty: Iterable[str]) -> None:
        self._needs = without(previous._needs, dirty)

    def of(self, key: str) -> list[str]:
        """The keys that an item, or a module by its prefix, directly needs."""
        if key not in self._needs:
            self._needs[key] = self._of_item(self._items[key]) if key in self._items else self._of_module(key)
        return self._needs[key]

    def of_uses(self, node: ModuleNode, uses: Iterable[Use]) -> list[str]:
        """The keys that some arguments refer to."""
        return [key for use in uses if use.code.traversals for key in self._of_use(node, use)]

    def _of_module(self, prefix: str) -> list[str]:
        node = self._nodes[prefix]
        inner = [child.prefix for child in node.children.values()]
        return [node.key, *(prefix + address for address in node.module.declarations), *inner]

    def _of_item(self, item: Item) -> list[str]:
        key, node, declaration = item
        if declaration.kind == "variable":
            needs = self.of_uses(node.parent, given_uses(node, declaration)) if node.parent else []
        elif declaration.address in node.children:
            needs = self.of_uses(node, expansion_uses(node, declaration))
        else:
            uses = node.module.uses(declaration)
            needs = self.of_uses(node, uses)
            if key in needs:
                others = [use for use in uses if use.path[0] not in _MAY_REFER_TO_ITSELF]
                if key not in self.of_uses(node, others):
                    needs = [need for need in needs if need != key]
        return [node.key, *needs] if node.parent else needs

    def _of_use(self, node: ModuleNode, use: Use) -> list[str]:
        if use.loops:
            return self._referred(node, use)
        if (node, use.code) not in self._of_code:
            self._of_code[node, use.code] = self._referred(node, use)
        return self._of_code[node, use.code]

    def _referred(self, node: ModuleNode, use: Use) -> list[str]:
        keys, keyed = [], None
        for traversal in use.code.traversals:
            reference = None if traversal.root in use.loops else reference_of(traversal)
            if reference is None or reference.address not in node.module.declarations:
                continue
            child = node.children.get(reference.address)
            if child is None:
                keys.append(node.prefix + reference.address)
                continue
            if keyed is None and not reference.steps:
                keyed = _steps_after_keys(use.code.root)
            output = output_at(child, reference.steps or (keyed or {}).get(traversal, ()))
            keys.append(child.prefix + output)
        return keys


def given_uses(node: ModuleNode, variable: Declaration) -> list[Use]:
    """The argument of a module's call that gives one of its variables a value, if there is one."""
    given = node.parent and node.call and node.parent.module.use_of(node.call, variable.name)
    return [given] if given else []


def expansion_uses(node: ModuleNode, call: Declaration) -> list[Use]:
    """The arguments of a call that all of its module waits for."""
    return [use for use in node.module.uses(call) if use.path[0] in _EXPANSION]


def output_at(node: ModuleNode, steps: Steps) -> str:
    """The address of the one output that steps into a module's value lead to, or '' if they may lead to any."""
    if node.call and node.call.repetition:
        steps = steps[1:]
    address = f"output.{steps[0]}" if steps else ""
    return address if address in node.module.declarations else ""


def _steps_after_keys(root: syntax.Expression) -> dict[syntax.Expression, Steps]:
    """The steps of each `source["key"].name`, which Terraform reads as one reference, by its source."""
    steps: dict[syntax.Expression, Steps] = {}
    for node in syntax.all_nodes(root):
        match node:
            case syntax.GetAttribute(source=syntax.Index(source=source, key=syntax.Literal())):
                steps[source] = "", node.name
    return steps


def postorder(
    start: Key, successors: Callable[[Key], Iterable[Key]], seen: set[Key], cycles: list[list[Key]] | None = None
) -> Iterator[Key]:
    """`start` and what it reaches, each after its successors, without those that are `seen`. It needs no recursion."""
    if start in seen:
        return
    seen.add(start)
    path = {start: iter(successors(start))}
    while path:
        key = next(reversed(path))
        for successor in path[key]:
            if successor not in seen:
                seen.add(successor)
                path[successor] = iter(successors(successor))
                break
            if cycles is not None and successor in path and len(cycles) < _MAX_CYCLES:
                members = list(path)
                cycles.append(members[members.index(successor) :])
        else:
            path.popitem()
            yield key
