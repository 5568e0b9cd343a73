"""Renames a declaration, and all that refers to it."""

import posixpath
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.file_names import VARIABLES_SUFFIXES, is_configuration
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.moves import record_move
from designer.languages.terraform.edits.occurrences import Replacement, occurrences, replace_all
from designer.languages.terraform.edits.output_uses import output_replacements
from designer.languages.terraform.writing import Body
from designer.languages.terraform.writing.body import cannot_write
from designer.languages.terraform.writing.source import is_identifier
from designer.text import ReadError, Refused, Splice, files
from designer.text.hcl.identifiers import RESERVED_VARIABLE_NAMES

_RENAMABLE = ("resource", "data", "ephemeral", "module", "variable", "local", "output")
_UNREAD = (".tofu", ".tofu.json", ".tftest.hcl", ".tofutest.hcl")
_MAX_DEPTH, _MAX_FOLDERS = 2, 200  # of the search for .tfvars files


def rename(change: Change, item: Item, name: str) -> None:
    declaration, module = item.declaration, item.node.module
    if declaration.kind not in _RENAMABLE:
        raise Refused(tr("{name} cannot be renamed.", name=item.key))
    prefix = declaration.address.rpartition(".")[0]
    name = name.removeprefix(f"{prefix}.").removeprefix(f"{declaration.kind}.")  # as an address, or as its shape has it
    if name == declaration.name:
        return
    check_name(module, prefix, name)
    if declaration.kind == "output":
        replace_all(change, output_replacements(change, item, name))
    else:
        replace_all(change, _references(module, declaration, 1, name))
    for part in declaration.parts:
        if declaration.kind == "local":
            change.body_of(declaration, part).rename((declaration.name,), name)
        elif declaration.check:
            raise cannot_write()
        else:
            change.editor(part.file).relabel(part.origin, declaration, len(part.block.labels) - 1, name)
    if declaration.kind == "variable":
        for body in given_values(change, item):
            body.rename((declaration.name,), name)
    record_move(change, item, f"{prefix}.{name}")
    for file in change.folder.files_in(module.directory) if change.folder else ():
        if file.endswith(_UNREAD):
            change.notices.append(tr("{file} is not read, and may still use the old name.", file=file))
    note_new_address(change, item, f"{prefix}.{name}")


def retype(change: Change, item: Item, type_name: str) -> None:
    """Corrects the type of a resource or a data source."""
    declaration, module = item.declaration, item.node.module
    prefix = type_name if declaration.kind == "resource" else f"{declaration.kind}.{type_name}"
    check_name(module, prefix, declaration.name)
    replace_all(change, _references(module, declaration, 2, type_name))
    for part in declaration.parts:
        change.editor(part.file).relabel(part.origin, declaration, 0, type_name)
    note_new_address(change, item, f"{prefix}.{declaration.name}")


def check_name(module: Module, prefix: str, name: str) -> None:
    """Refuses a name that a new declaration cannot have."""
    if not is_identifier(name):
        raise Refused(tr("A name starts with a letter or an underscore, and has only those, digits and hyphens."))
    if prefix == "var" and name in RESERVED_VARIABLE_NAMES:
        raise Refused(tr("Terraform reserves the name {name}. Choose another.", name=name))
    if f"{prefix}.{name}" in module.declarations:
        raise Refused(tr("{name} already exists. Choose another name.", name=f"{prefix}.{name}"))


def note_new_address(change: Change, item: Item, address: str) -> None:
    """Reports the new keys of a declaration, in each call of its module, and of all that it holds."""
    for node in change.calls_of(item.node.module):
        old, new = node.prefix + item.declaration.address, node.prefix + address
        change.renamed[old] = new
        if item.declaration.kind == "module":
            inner = [key for key in change.configuration.items if key.startswith(f"{old}.")]
            change.renamed |= {key: new + key.removeprefix(old) for key in inner}


def given_values(change: Change, variable: Item) -> Iterator[Body]:
    """The bodies that give a variable its value: its module's calls, or for the root all .tfvars files."""
    name = variable.declaration.name
    for call in dict.fromkeys(node.call for node in change.calls_of(variable.node.module)):
        if call:
            yield from (change.body_of(call, part) for part in call.parts if name in part.block.attributes)
    if variable.node.parent is None:
        for file in variable_files(change, name):
            if any(isinstance(item, syntax.Attribute) and item.name == name for _, item in file.entries):
                yield change.editor(file.name, file).whole()


def _references(module: Module, target: Declaration, from_end: int, word: str) -> Iterator[Replacement]:
    """Replaces one name of an address, counted from its end, wherever it is written."""
    for declaration, part, occurrence in occurrences(module):
        if occurrence.address == target.address:
            start, end = occurrence.name_range(occurrence.address_length - from_end)
            yield Replacement(declaration, part, Splice(start, end, word))


def variable_files(change: Change, variable: str) -> list[syntax.File]:
    """The .tfvars files, with those on disk that only `-var-file` reads and that mention a variable."""
    found = {name: file for name, file in change.configuration.files.items() if name.endswith(VARIABLES_SUFFIXES)}
    for name in _variable_file_names(change.folder) if change.folder else ():
        try:
            if change.folder and name not in found and variable.encode() in (content := change.folder.read_bytes(name)):
                found[name] = syntax.parse_file(name, files.decode(content))
        except (ReadError, files.FileError) as error:
            raise Refused(
                tr("{file} may set this variable, and cannot be read. {reason}", file=name, reason=error)
            ) from None
    return list(found.values())


def _variable_file_names(folder: files.Folder) -> Iterator[str]:
    """Those in the root, and in the folders below it that are not modules."""
    directories = ["."]
    for directory in directories:
        names = folder.files_in(directory)
        if directory != "." and any(map(is_configuration, names)):
            continue
        paths = [posixpath.normpath(f"{directory}/{name}") for name in names if not name.startswith(".")]
        yield from (path for path in paths if path.endswith(VARIABLES_SUFFIXES))
        if directory.count("/") < _MAX_DEPTH and len(directories) < _MAX_FOLDERS:
            directories += [f"{directory}/{name}" for name in folder.folders_in(directory) if not name.startswith(".")]
