"""Finds a module's environment variable, and the locals that have a value for each environment."""

from collections.abc import Iterator

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import blocks_of, flag_of
from designer.languages.terraform.config.declarations import VALUE, Declaration
from designer.languages.terraform.config.module import Module
from designer.model.environments import Lookup, names_environment
from designer.text import KeyPath


def lookup_of(module: Module, node: syntax.Expression, follows_alias: bool = True) -> Lookup | None:
    """The read of a local that an expression is. Its `input` is '' if all its keys are constant.

    It goes through an alias such as `current = local.settings[var.env]`.
    """
    match node:
        case syntax.Traversal(root="local", steps=(str(name), *steps)) if f"local.{name}" in module.declarations:
            root = module.declarations[f"local.{name}"].block.attributes[VALUE].code.root
            alias = lookup_of(module, root, follows_alias=False) if follows_alias else None
            found = alias if alias and alias.input else Lookup(name, (), "")
            return found._replace(keys=(*found.keys, *map(str, steps)))
        case (
            syntax.GetAttribute(source=source, name=key)
            | syntax.Index(source=source, key=syntax.Literal(value=str(key)))
        ):
            inner = lookup_of(module, source, follows_alias)
            return inner and inner._replace(keys=(*inner.keys, key))
        case syntax.Index(source=source, key=key_node) if names_environment(name := variable_read_by(key_node)):
            inner = lookup_of(module, source, follows_alias)
            return Lookup(inner.table, (*inner.keys, None), name) if inner and not inner.input else None
    return None


def variable_read_by(node: syntax.Expression | None) -> str:
    """The name of the variable that an expression is, or ''."""
    match node:
        case syntax.Traversal(root="var", steps=(str(name),)):
            return name
    return ""


def lookups_in(module: Module) -> Iterator[tuple[Declaration, KeyPath, Lookup]]:
    """Each read of a local, with the declaration and the argument that it is in."""
    for declaration in module.declarations.values():
        for use in module.uses(declaration):
            pending = [use.code.root] if any(each.root == "local" for each in use.code.traversals) else []
            while pending:
                if lookup := lookup_of(module, node := pending.pop()):
                    yield declaration, use.path, lookup
                else:
                    pending += syntax.children_of(node)


def environment_variable(module: Module) -> Declaration | None:
    """The variable that names the environment. One that a lookup reads comes first."""
    variables = [each for each in module.of_kind("variable") if names_environment(each.name) and _takes_text(each)]
    read = {lookup.input for _, _, lookup in lookups_in(module)} if len(variables) > 1 else set()
    return next((each for each in variables if each.name in read), variables[0] if variables else None)


def allowed_list(variable: Declaration) -> tuple[int, syntax.TupleConstructor] | None:
    """The list in a validation that reads `contains([…], var.name)`, with that validation's number."""
    for number, block in enumerate(blocks_of(variable.block, "validation")):
        match block.attributes["condition"].code.root if "condition" in block.attributes else None:
            case syntax.Call(name="contains", arguments=(syntax.TupleConstructor() as items, tested)):
                if variable_read_by(tested) == variable.name:
                    return number, items
    return None


def listed_environments(variable: Declaration) -> list[str]:
    found = allowed_list(variable)
    return [text for item in found[1].items if (text := syntax.literal_text(item))] if found else []


def compared_texts(module: Module, variable: str) -> Iterator[str]:
    """The texts that a module tests a variable for."""
    for declaration in module.declarations.values():
        for use in module.uses(declaration):
            reads_it = any(variable_read_by(each) == variable for each in use.code.traversals)
            for node in syntax.all_nodes(use.code.root) if reads_it else ():
                match node:
                    case syntax.Binary(operator="==" | "!=", left=left, right=right):
                        operands = [left, right]
                    case syntax.Call(name="contains", arguments=(syntax.TupleConstructor(items=items), tested)):
                        operands = [*items, tested]
                    case _:
                        continue
                if variable in map(variable_read_by, operands):
                    yield from filter(None, map(syntax.literal_text, operands))


def _takes_text(variable: Declaration) -> bool:
    declared, default = variable.block.attributes.get("type"), variable.block.attributes.get("default")
    if flag_of(variable.block, "sensitive") or (default and not isinstance(default.code.root, syntax.Literal)):
        return False
    return declared is None or declared.code.text.strip('"') in ("string", "any")
