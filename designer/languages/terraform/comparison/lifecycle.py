"""Reads the `lifecycle` block of a resource."""

from typing import NamedTuple

from designer.languages.terraform import syntax
from designer.languages.terraform.comparison.addresses import Address, token_of
from designer.languages.terraform.config.addresses import Key, Step, keyword_of, steps_of
from designer.languages.terraform.config.blocks import blocks_of, flag_of
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.syntax import Block
from designer.text import KeyPath


class Lifecycle(NamedTuple):
    """What a resource's `lifecycle` block asks for."""

    ignored: frozenset[KeyPath] = frozenset()  # the empty path stands for `all`
    triggers: tuple[Address, ...] = ()  # of `replace_triggered_by`, within the resource's module
    prevents_destroy: bool = False
    creates_first: bool = False

    def ignores(self, steps: KeyPath) -> bool:
        return any(steps[:length] in self.ignored for length in range(len(steps) + 1))


def lifecycle_of(declaration: Declaration) -> Lifecycle:
    for block in blocks_of(declaration.block, "lifecycle")[:1]:
        references = (steps for steps in _references(block, "ignore_changes") if not _dots_into_map(steps, declaration))
        ignored = {tuple(map(_plain, steps)) for steps in references}
        if "ignore_changes" in block.attributes and keyword_of(block.attributes["ignore_changes"].code.root) == "all":
            ignored = {()}
        triggers = tuple(tuple(map(token_of, steps)) for steps in _references(block, "replace_triggered_by"))
        flags = (bool(flag_of(block, name)) for name in ("prevent_destroy", "create_before_destroy"))
        return Lifecycle(frozenset(ignored), triggers, *flags)
    return Lifecycle()


def _references(block: Block, name: str) -> list[list[Step]]:
    root = block.attributes[name].code.root if name in block.attributes else None
    return list(filter(None, map(steps_of, root.items))) if isinstance(root, syntax.TupleConstructor) else []


def _dots_into_map(steps: list[Step], declaration: Declaration) -> bool:
    """Terraform accepts `tags.a`, but ignores only `tags["a"]`."""
    argument = declaration.schema.arguments.get(str(steps[0])) if declaration.schema else None
    return argument is not None and argument.type.kind == "map" and len(steps) > 1 and isinstance(steps[1], str)


def _plain(step: Step) -> str | int:
    if not isinstance(step, Key):
        return step
    return step.value if isinstance(step.value, int) else str(step.value)
