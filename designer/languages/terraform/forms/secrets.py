"""Masks the secrets in source text. References stay readable, because they only say where a secret is kept."""

from collections.abc import Callable, Iterator
from functools import cached_property

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import flag_of
from designer.languages.terraform.config.configuration import Configuration, Item
from designer.languages.terraform.config.declarations import VALUE
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.flow import Flow, Place
from designer.languages.terraform.config.references import Steps, dotted
from designer.languages.terraform.config.sources import ANY_KEY
from designer.languages.terraform.syntax import Code, Expression, Literal
from designer.model.secrets import KnownSecrets, find_secrets, is_secret_in_group, is_secret_name, masked, merged
from designer.text import KeyPath

_WHOLE: list[Steps] = [()]
_VALUE_ARGUMENTS = {"variable": "default", "local": VALUE, "output": VALUE, "assignment": VALUE}
_INTERPOLATION = "\ue000"  # what the secret scanner takes for one


class Secrets:
    """Which parts of a configuration's arguments are secrets, whatever its inputs are."""

    def __init__(self, configuration: Configuration, flow: Flow) -> None:
        self._items, self._flow = configuration.items, flow

    def parts_of(self, key: str) -> list[Steps]:
        """The secret parts of a variable, a local or an output."""
        return self._places.get(key, [])

    def parts_at(self, item: Item, steps: KeyPath) -> list[Steps]:
        """The secret parts of an argument."""
        key, node, declaration = item
        if declaration.kind in _VALUE_ARGUMENTS:
            parts = self.parts_of(f"var.{declaration.name}" if declaration.kind == "assignment" else key)
            if is_secret_name(declaration.name):
                parts = _WHOLE
            if steps == (_VALUE_ARGUMENTS[declaration.kind],):
                return parts
            if parts and steps[-1] == "condition":
                return _WHOLE
        if is_secret_name(str(steps[-1])) or (steps == (VALUE,) and is_secret_name(declaration.name)):
            return _WHOLE
        if child := node.children.get(declaration.address):
            return self.parts_of(f"{child.prefix}var.{steps[0]}")
        name, secrets = dotted(steps), declaration.type.secret_arguments if declaration.type else ()
        argument = declaration.schema.find(name) if declaration.schema else None
        if (argument and argument.is_sensitive) or any(f"{name}.".startswith(f"{each}.") for each in secrets):
            return _WHOLE
        inner = [tuple(each.removeprefix(f"{name}.").split(".")) for each in secrets if each.startswith(f"{name}.")]
        return [*inner, *((ANY_KEY, *each) for each in inner)]

    def prose(self, text: str) -> str:
        """A text without the secrets that it holds, or that it repeats from an argument."""
        return masked(text, merged([*find_secrets(text), *self._known.find(text)]))

    @cached_property
    def _places(self) -> dict[str, list[Steps]]:
        """What reaches a secret argument, and what reaches a variable, local or output that is a secret."""
        places = {key: list(parts) for key, parts in self._flow.secret_places.items()}
        seen: set[Place] = set()
        for key, item in self._items.items():
            declaration = item.declaration
            if declaration.kind in _VALUE_ARGUMENTS and (
                is_secret_name(declaration.name) or flag_of(declaration.block, "sensitive")
            ):
                for place in postorder(Place(key), self._sources, seen):
                    places.setdefault(place.key, []).append(place.steps)
        return places

    def _sources(self, place: Place) -> list[Place]:
        definition = self._flow.definition(place.key)
        return self._flow.places(definition.item.node, definition.use, place.steps) if definition else []

    @cached_property
    def _known(self) -> KnownSecrets:
        arguments = [(item, use.path, use.code) for item, use in self._flow.secret_arguments]
        for item in self._items.values():
            if not item.declaration.type:
                arguments += [(item, (name,), each.code) for name, each in item.declaration.block.attributes.items()]
        nodes = (node for item, steps, code in arguments for node in secret_literals(code, self.parts_at(item, steps)))
        return KnownSecrets(node.value for node in nodes if isinstance(node.value, str))


def masked_source(code: Code, parts: list[Steps], mask: Callable[[str], str]) -> str:
    """An argument's source text without its secret `parts`, and without what `mask` hides in any text."""
    text = code.text
    spans = [_inside_quotes(text, node) for node in secret_literals(code, parts)]
    if spans and not code.is_json:  # a comment may hold the previous secret
        spans += [(start, end) for start, end, kind in syntax.tokens(text, False) if kind == "comment"]
    for node in syntax.all_nodes(code.root):
        if _has_escapes(text[node.start : node.end], node, code.is_json) and mask(_text_of(node)) != _text_of(node):
            spans.append(_inside_quotes(text, node))
    return mask(masked(text, merged(spans)))


def secret_literals(code: Code, parts: list[Steps]) -> Iterator[Literal]:
    """The literals in an argument's secret `parts`, under a key with a secret's name, or in a call of `sensitive`."""
    waiting = [(code.root, parts, "")]
    while waiting:
        node, parts, group = waiting.pop()
        match node:
            case Literal(value=value):
                if parts and value not in (None, "") and not isinstance(value, bool):
                    yield node
            case syntax.ObjectConstructor():
                for key, value_node in node.items:
                    name = str(key.value) if isinstance(key, Literal) else ANY_KEY
                    inner = _WHOLE if is_secret_key(group, name) else parts_under(parts, name)
                    waiting.append((value_node, inner, name))
            case syntax.TupleConstructor():
                waiting += [(item, parts_under(parts, index), group) for index, item in enumerate(node.items)]
            case syntax.Conditional():
                waiting += [(node.condition, [], ""), (node.if_true, parts, group), (node.if_false, parts, group)]
            case syntax.Index():
                waiting.append((node.source, parts and _WHOLE, group))
            case syntax.Call(name="sensitive"):
                waiting += [(argument, _WHOLE, group) for argument in node.arguments]
            case _:
                waiting += [(child, parts and _WHOLE, group) for child in syntax.children_of(node)]


def is_secret_key(group: str, name: str) -> bool:
    """Whether a key of the map `group` holds a secret."""
    return is_secret_name(name) or is_secret_in_group(group, name)


def parts_under(parts: list[Steps], step: str | int) -> list[Steps]:
    """The secret parts of one item of a collection."""
    return [each[1:] for each in parts if not each or ANY_KEY in (step, each[0]) or str(each[0]) == str(step)]


def _inside_quotes(text: str, node: Expression) -> tuple[int, int]:
    if node.end - node.start > 2 and text[node.start] == text[node.end - 1] == '"':
        return node.start + 1, node.end - 1
    return node.start, node.end


def _has_escapes(source: str, node: Expression, is_json: bool) -> bool:
    """Whether a string is written otherwise than it reads, so that a search of its source could miss a secret."""
    if not isinstance(node, Literal | syntax.Template):
        return False
    return "$${" in source or "%%{" in source or ("\\" in source and (is_json or source.startswith('"')))


def _text_of(node: Expression) -> str:
    if isinstance(node, syntax.Template):
        return "".join(map(_text_of, node.parts))
    return str(node.value) if isinstance(node, Literal) else _INTERPOLATION
