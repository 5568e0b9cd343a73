"""Writes a module's files in the native syntax, with their overrides applied, where that surely means the same."""

import re
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import name_of
from designer.languages.terraform.config.declarations import VALUE, Declaration, Part
from designer.languages.terraform.config.file_names import is_override
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.writing.from_json import native_block, native_value
from designer.text import ReadError, Refused, Splice, spliced

_ESCAPE_BLOCK = re.compile(r'\b_\s*\{|"_"\s*:')  # its arguments are read as the outer block's, so it is lost
_TRIMMING = re.compile(r"[$%]\{~|~\}")  # it trims one line in JSON, and several in quotes
_NOT_REPLACED = ("depends_on", "lifecycle")  # Terraform has rules of its own for these in an override


def native_texts(module: Module) -> Iterator[str]:
    """A text for each file. What is native and not overridden stays as it is written. Raises Refused."""
    by_file: dict[str, list[Declaration]] = {}
    for declaration in module.declarations.values():
        by_file.setdefault(declaration.parts[0].file, []).append(declaration)
    texts = {file.name: file.text for file in module.files}
    for name, text in texts.items():
        declarations = by_file.get(name, [])
        if name.endswith(".json") or is_override(name):
            yield "\n\n".join(_block(each, texts) for each in declarations)
        else:
            yield spliced(text, sorted(_overridden(each, texts) for each in declarations if len(each.parts) > 1))


def _overridden(declaration: Declaration, texts: dict[str, str]) -> Splice:
    _, origin, block = declaration.parts[0]
    return Splice(origin + block.start, origin + block.end, _source(declaration, texts))


def _block(declaration: Declaration, texts: dict[str, str]) -> str:
    source = _source(declaration, texts)
    return f"locals {{\n{source}\n}}" if declaration.kind == "local" else source


def _source(declaration: Declaration, texts: dict[str, str]) -> str:
    """A block, or the argument that is a local."""
    for part in declaration.parts:
        if not _can_convert(declaration, part, texts[part.file]):
            raise _refusal(declaration, part)
    try:
        if declaration.kind == "local":
            value = native_value(declaration.block.attributes[VALUE].code, "expression")
            # What follows it on its line must not follow a heredoc's marker.
            source = f"{declaration.name} = (\n{value}\n)" if "\n" in value else f"{declaration.name} = {value}"
        else:
            source = native_block(declaration.block, declaration.grammar)
        syntax.parse_file("", f"{source}\n")
    except ReadError:
        raise _refusal(declaration, declaration.parts[-1]) from None
    return source


def _can_convert(declaration: Declaration, part: Part, text: str) -> bool:
    file, origin, block = part
    source = text[origin + block.start : origin + block.end]
    if declaration.kind in ("invalid", "rejected") or _ESCAPE_BLOCK.search(source):
        return False
    if file.endswith(".json") and (_TRIMMING.search(source) or _is_ambiguous(declaration, block)):
        return False
    return not is_override(file) or _is_plain_override(declaration, block)


def _is_ambiguous(declaration: Declaration, block: syntax.Block) -> bool:
    """Whether a JSON block has what only a schema that we lack could tell: which objects are blocks."""
    if declaration.check:
        return True
    if declaration.kind == "other":
        return any('"configuration_aliases"' in each.code.text for each in _attributes_in(block))
    if declaration.schema or not (declaration.type or declaration.kind == "provider"):
        return False
    own = declaration.grammar
    values = [each.code.root for name, each in block.attributes.items() if name not in own.attributes]
    values += (item for value in list(values) if isinstance(value, syntax.TupleConstructor) for item in value.items)
    has_objects = any(isinstance(value, syntax.ObjectConstructor) for value in values)
    return has_objects or any(nested.type not in own.blocks for nested in block.blocks)


def _attributes_in(block: syntax.Block) -> list[syntax.Attribute]:
    return [attribute for nested in block.blocks for attribute in nested.attributes.values()]


def _is_plain_override(declaration: Declaration, block: syntax.Block) -> bool:
    """Whether all that an override does is to replace arguments and nested blocks."""
    names = {*block.attributes, *map(name_of, block.blocks)}
    if declaration.kind == "other" or not names.isdisjoint(_NOT_REPLACED):
        return False
    if declaration.kind == "variable" and "type" in names:  # the default would be converted twice
        return False
    merged = declaration.block
    return merged.attributes.keys().isdisjoint(map(name_of, merged.blocks))


def _refusal(declaration: Declaration, part: Part) -> Refused:
    message = tr("The files cannot go as one text, because {name} in {file} might mean something else there.")
    return Refused(message.format(name=declaration.address.partition("#")[0], file=part.file))
