"""Tells which arguments have a pick-list, and finds the values that a configuration uses for them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from designer.languages.terraform import syntax
from designer.languages.terraform.checks.type_rules.loader import short_name
from designer.languages.terraform.config.blocks import flag_of, name_of
from designer.languages.terraform.config.declarations import VALUE, Declaration
from designer.languages.terraform.schema import ResourceType
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.model.pick_lists import Subject, input_subject, property_subject


def subject_at(declaration: Declaration, path: str) -> Subject | None:
    """What the argument at a dotted path takes. A variable, a local or a module's input tells that by its name."""
    if declaration.type:
        return argument_subject(declaration.type, path)
    if declaration.kind == "provider":
        return Subject("region") if (declaration.block.labels[0], path) == (PROVIDER_NAME, "region") else None
    if declaration.kind == "module":
        name = path
    elif (declaration.kind, path) in (("variable", "default"), ("local", VALUE), ("assignment", VALUE)):
        name = declaration.name
    else:
        return None
    if flag_of(declaration.block, "sensitive"):
        return None
    return input_subject(name, next(iter(literals_of(declaration.block.attributes.get(path))), ""))


@lru_cache(maxsize=8192)
def argument_subject(own_type: ResourceType, path: str) -> Subject | None:
    type_name = short_name(own_type.key)
    subject = property_subject(type_name, path) if type_name else None
    argument = own_type.schema.find(path) if subject and own_type.schema else None
    if argument is None or path in own_type.secret_arguments:
        return None
    item_type = argument.type.element if argument.type.kind in ("list", "set") else argument.type
    return subject if item_type.kind == "string" else None


def used_in(declarations: Iterable[Declaration]) -> Iterator[tuple[Subject, str]]:
    """The literal values that belong to a pick-list."""
    for declaration in declarations:
        yield from _used_in_block(declaration, declaration.block, "")


def literals_of(attribute: syntax.Attribute | None) -> list[str]:
    """An argument's text, or the texts in its list."""
    if attribute is None:
        return []
    root = attribute.code.root
    items = root.items if isinstance(root, syntax.TupleConstructor) else [root]
    return [item.value for item in items if isinstance(item, syntax.Literal) and isinstance(item.value, str)]


def _used_in_block(declaration: Declaration, block: syntax.Block, prefix: str) -> Iterator[tuple[Subject, str]]:
    for name, attribute in block.attributes.items():
        if subject := subject_at(declaration, prefix + name):
            yield from ((subject, text) for text in literals_of(attribute))
    for nested in block.blocks if declaration.type else ():
        yield from _used_in_block(declaration, nested, f"{prefix}{name_of(nested)}.")
