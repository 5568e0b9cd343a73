"""The references that fit a cursor."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from designer.languages.terraform.config.declarations import RESOURCE_KINDS, Declaration, Kind
from designer.languages.terraform.editor.completion.cursor import Cursor, Suggestion
from designer.languages.terraform.editor.completion.scope import Scope
from designer.languages.terraform.evaluation.variables import variable_of
from designer.languages.terraform.schema import Schema
from designer.languages.terraform.values import ANY, Type, object_of

ELEMENT_KINDS: tuple[Kind, ...] = (*RESOURCE_KINDS, "module")
_STEP = re.compile(r"\[[^\]]*\]|[^.\[]+")
_PATHS = ("path.module", "path.root", "path.cwd", "terraform.workspace")


def addresses(scope: Scope, kinds: Iterable[Kind]) -> list[str]:
    """The addresses of the module's declarations, but for that of the block itself."""
    declarations = (each for kind in kinds for each in scope.module.of_kind(kind))
    return [each.address for each in declarations if each.address != scope.address and not each.check]


def roots(cursor: Cursor) -> list[str]:
    """What an expression can start with, the nearest first."""
    scope, names = cursor.scope, list(cursor.loop_names)
    iterators = list(scope.iterators)
    if scope.block_type == "dynamic" and cursor.name == "for_each":
        iterators.pop()
    if scope.prefix or cursor.name != scope.repetition:
        iterators += ["each"] if scope.repetition == "for_each" else []
        names += ["count.index"] if scope.repetition == "count" else []
    names += [f"{iterator}.{part}" for iterator in iterators for part in ("value", "key")]
    names += ["self"] if scope.has_self else []
    return [*names, *addresses(scope, ("variable", "local", "module", *RESOURCE_KINDS)), *_PATHS]


def links(cursor: Cursor) -> Iterator[Suggestion]:
    """The attributes that the argument is known to refer to, of each resource and data source that has them."""
    scope, argument = cursor.scope, cursor.scope.argument(cursor.name)
    targets = scope.type.links.get(scope.prefix + cursor.name, {}) if scope.type else {}
    if not targets:
        return
    is_list = argument is not None and argument.type.kind in ("list", "set")
    typed = cursor.word.casefold()
    candidates = [*scope.module.of_kind("resource"), *scope.module.of_kind("data")]
    for target, attributes in targets.items():
        keys = (target, f"data.{target}")
        fitting = [each for each in candidates if each.type and each.type.key in keys and each.address != scope.address]
        for each, path in product(fitting, attributes):
            name = _access(each.schema, path)
            if name and typed in f"{each.address}.{name}".casefold():
                yield _link(cursor, each, name, as_list=is_list and cursor.is_first)


def members(cursor: Cursor) -> list[Suggestion]:
    """The attributes or outputs of what the word names before its last dot."""
    head = cursor.word.rpartition(".")[0]
    steps = _STEP.findall(head)
    scope, index = cursor.scope, ("", "")
    if steps[:1] == ["self"] and scope.has_self and scope.type:
        length, schema = 1, scope.type.schema
        value_type = schema.type if schema else ANY
    else:
        length = 3 if steps[:1] in (["data"], ["ephemeral"]) else 2
        declaration = scope.module.declarations.get(".".join(steps[:length]))
        if declaration is None:
            return []
        schema, value_type = declaration.schema, _type_of(scope, declaration)
        if declaration.repetition and len(steps) == length:
            index = _index(cursor, declaration)
        elif declaration.repetition:
            length += 1
    for step in steps[length:]:
        value_type = value_type.element if _is_collection(value_type) else value_type.attributes.get(step, ANY)
    if value_type.kind == "list":
        value_type, index = value_type.element, ("[0]", "")
    names = _visible(value_type.attributes, schema if len(steps) == length else None)
    return [_indexed(head, index, name) for name in names]


def _type_of(scope: Scope, declaration: Declaration) -> Type:
    if declaration.kind == "variable":
        return variable_of(declaration).type
    if child := scope.node.children.get(declaration.address):
        return object_of({each.name: ANY for each in child.module.of_kind("output")})
    if declaration.kind not in RESOURCE_KINDS:
        return ANY
    return declaration.schema.type if declaration.schema else object_of({"id": ANY})


def _is_collection(value_type: Type) -> bool:
    return value_type.kind in ("list", "set", "map")


def _visible(names: Iterable[str], schema: Schema | None) -> list[str]:
    """The attributes to offer, with a resource's `id` first."""
    if schema is None:
        return list(names)
    usable = [name for name, each in schema.arguments.items() if not each.is_deprecated and not each.is_internal]
    return sorted(usable, key=lambda name: name != "id")


def _access(schema: Schema | None, path: str) -> str:
    """How a dotted attribute is read, such as `network[0].port`. '' if it is missing, or lies in a set."""
    if schema and not schema.find(path):
        return ""
    name, _, rest = path.partition(".")
    if not rest:
        return name
    return f"{name}[0].{rest}" if schema and schema.arguments[name].type.kind == "list" else ""


def _link(cursor: Cursor, target: Declaration, attribute: str, as_list: bool) -> Suggestion:
    if as_list and target.repetition == "count":
        return _indexed(target.address, ("[*]", ""), attribute)
    link = _indexed(target.address, _index(cursor, target), attribute)
    return link._replace(text=f"[{link.text}", tail=f"{link.tail}]") if as_list else link


def _index(cursor: Cursor, target: Declaration) -> tuple[str, str]:
    """The index that picks one instance, before and after the place where a key is still to be typed."""
    is_alike = target.repetition == cursor.scope.repetition
    if target.repetition == "count":
        return "[count.index]" if is_alike else "[0]", ""
    if target.repetition == "for_each":
        quote = '\\"' if cursor.is_json else '"'
        return ("[each.key]", "") if is_alike else (f"[{quote}", f"{quote}]")
    return "", ""


def _indexed(head: str, index: tuple[str, str], name: str) -> Suggestion:
    """A reference with an index. Its label has none, so that it matches what is being typed."""
    label, (before, after) = f"{head}.{name}", index
    if after:
        return Suggestion(label, head + before, f"{after}.{name}")
    return Suggestion(label, f"{head}{before}.{name}")
