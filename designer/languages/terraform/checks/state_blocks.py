"""Checks the blocks that change the state's addresses: `moved`, `removed` and `import`."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.checks.constants import check_flags
from designer.languages.terraform.config.addresses import Key, Step, steps_of
from designer.languages.terraform.config.blocks import blocks_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.config.problems import Problem


class _Address(NamedTuple):
    """A resource or a module call, or one of their instances, at any depth of modules."""

    steps: list[Step]
    is_module: bool

    @property
    def first(self) -> str:
        """The address of the declaration that it starts with."""
        return ".".join(map(str, self.steps[: 3 if self.steps[0] == "data" else 2]))

    @property
    def is_declaration(self) -> bool:
        return self.first == ".".join(map(str, self.steps))

    @property
    def keys(self) -> list[object]:
        return [step.value for step in self.steps if isinstance(step, Key)]


def check_moved(moved: Declaration, module: Module) -> Iterator[Problem]:
    source, target = _address_in(moved, "from"), _address_in(moved, "to")
    for name, address in (("from", source), ("to", target)):
        if name in moved.block.attributes and (address is None or None in address.keys):
            yield _not_an_address(moved, name)
    if source and target and source.is_module != target.is_module:
        message = tr("from and to must both be resources, or both be modules.")
        yield Problem("wrong-shape", message, (moved.address, "to"))
    elif source and target and not target.keys:  # with a key, only the one instance moves
        yield from _check_gone(moved, source, module)


def check_removed(removed: Declaration, module: Module) -> Iterator[Problem]:
    source = _address_in(removed, "from")
    for lifecycle in blocks_of(removed.block, "lifecycle")[:1]:
        yield from check_flags(lifecycle, ("destroy",), (removed.address, "lifecycle", 0))
    if source and source.keys:
        message = tr("A removed block covers all instances. Remove the index.")
        yield Problem("wrong-shape", message, (removed.address, "from"))
    elif source:
        yield from _check_gone(removed, source, module)
    elif "from" in removed.block.attributes:
        yield _not_an_address(removed, "from")


def check_import(declaration: Declaration, module: Module) -> Iterator[Problem]:
    attributes, target = declaration.block.attributes, _address_in(declaration, "to")
    if "id" not in attributes and "identity" not in attributes:
        yield Problem("missing-key", tr("{name} is required.", name="id"), (declaration.address,))
    if "to" in attributes and (target is None or target.is_module):
        yield _not_an_address(declaration, "to")
    elif target and target.first not in module.declarations:
        yield Problem("unknown-element", tr("{name} is not declared.", name=target.first), (declaration.address, "to"))


def check_imports(module: Module, prefix: str) -> Iterator[Problem]:
    """Checks the `import` blocks of the module at one place in the tree."""
    targets = set()
    for declaration in module.of_kind("other"):
        if declaration.name != "import":
            continue
        target = _address_in(declaration, "to")
        if prefix:
            message = tr("An import block is allowed only in the root module. Move it there.")
            yield Problem("unknown-key", message, (prefix + declaration.address,))
        elif target and None not in target.keys:
            if tuple(target.steps) in targets:
                message = tr("Another import block has the same target. Remove one.")
                yield Problem("duplicate-key", message, (declaration.address, "to"))
            targets.add(tuple(target.steps))


def _address_in(declaration: Declaration, name: str) -> _Address | None:
    attribute = declaration.block.attributes.get(name)
    steps = steps_of(attribute.code.root) if attribute else []
    start = 0
    while steps[start : start + 1] == ["module"] and _is_name(steps, start + 1):
        start += 3 if start + 2 < len(steps) and not _is_name(steps, start + 2) else 2
    match steps[start:]:
        case [] if steps:
            return _Address(steps, is_module=True)
        case ["data", str(), str()] | ["data", str(), str(), Key()] | [str(), str()] | [str(), str(), Key()]:
            return _Address(steps, is_module=False)
    return None


def _is_name(steps: list[Step], index: int) -> bool:
    return index < len(steps) and isinstance(steps[index], str)


def _check_gone(declaration: Declaration, source: _Address, module: Module) -> Iterator[Problem]:
    if source.is_declaration and source.first in module.declarations:
        message = tr("{name} is still declared. Remove that block, or this one.", name=source.first)
        yield Problem("wrong-shape", message, (declaration.address, "from"))


def _not_an_address(declaration: Declaration, name: str) -> Problem:
    message = tr("{name} must be an address such as huaweicloud_vpc.main, with no quotes and no attribute.", name=name)
    return Problem("wrong-shape", message, (declaration.address, name))
