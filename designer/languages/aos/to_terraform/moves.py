"""The `moved` blocks that keep what an earlier version has deployed, and the notes on them."""

from collections.abc import Iterator, Mapping

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.checks import check
from designer.languages.aos.to_terraform.counterparts import element_of, paired_resources, renamed_elements
from designer.languages.aos.to_terraform.export import build_blocks
from designer.languages.aos.to_terraform.hcl.tree import Block, Symbol, Value, walk
from designer.languages.aos.to_terraform.mappings import PROVIDER
from designer.languages.aos.to_terraform.report import Report

# The provider cannot change the name of these. Each has the argument that holds it.
FIXED_NAMES = {f"{PROVIDER}_obs_bucket": "bucket"} | {
    f"{PROVIDER}_{name}": "name"
    for name in (
        *("cce_cluster", "cce_namespace", "cdn_domain", "compute_servergroup", "fgs_function"),
        *("identity_agency", "rds_mysql_account", "rds_mysql_database", "smn_topic"),
    )
}


class Moves:
    """What has moved from `old` to `new`. `given` has the user's own pairs, in which '' stands for no element."""

    def __init__(self, old: Blueprint, new: Blueprint, given: Mapping[str, str]) -> None:
        """Raises Refused for a wrong pair."""
        self._old, self._new = old, new
        self._renames = renamed_elements(old, new, given)
        self._blocks = build_blocks(old, secrets_of(old), Report(check(old)))

    def blocks(self, exported: list[Block], report: Report) -> list[Block]:
        """The `moved` blocks for the blocks of the new export. It adds its notes to `report`."""
        olds, news = ([each for each in blocks if each.type == "resource"] for blocks in (self._blocks, exported))
        pairs = paired_resources(olds, news, self._renames)
        used_before, used_now = ({each.address for each in side} for side in (olds, news))
        variables = _Variables(self._blocks, exported)
        moves, warnings = [], []
        for old, new in pairs:
            if old.address not in used_now and new.address not in used_before:
                moves.append(_moved_block(old, new))
            elif old.address != new.address:
                warnings.append(_why_not_moved(old, new))
            if old.origin and old.owner in self._renames:
                warnings += variables.notes_on_name(old, new)
        warnings += self._notes_on_losses(olds, {element_of(old) for old, _ in pairs})
        warnings += self._notes_on_omitted(olds, news)
        message = tr("{old} is taken to be renamed to {new}.")
        listed = [message.format(old=old, new=new) for old, new in self._renames.items()]
        renamed_variables = [note for old, new in pairs for note in variables.notes_on_renames(old, new)]
        general = [] if moves else [tr("No resource moves from the earlier version.")]
        report.notes = dict.fromkeys([*warnings, *listed, *general, *renamed_variables, *report.notes])
        return moves

    def _notes_on_omitted(self, olds: list[Block], news: list[Block]) -> Iterator[str]:
        before, after = ({each.owner for each in side} for side in (olds, news))
        for old, new in self._renames.items():
            if old not in before and new in after:
                yield tr("The earlier version's export leaves out {name}, so it is not moved.", name=old)

    def _notes_on_losses(self, olds: list[Block], kept: set[str]) -> Iterator[str]:
        exported = set(map(element_of, olds))
        added = self._new.elements.keys() - self._old.elements.keys() - set(self._renames.values())
        added_types = {self._new.elements[key].type_key for key in added}
        for key, element in self._old.elements.items():
            if key in kept or key not in exported:
                continue
            note = tr("The export lacks the earlier resources of {name}, so they would be deleted.", name=key)
            if element.type_key in added_types and key not in self._renames:
                note += " " + tr(
                    "If it was renamed, name the pair: --moved {name}=NEW, or Renamed in the window.", name=key
                )
            yield note


class _Variables:
    """The variables of both exports. One that the export generates is named after its element."""

    def __init__(self, old: list[Block], new: list[Block]) -> None:
        self._old, self._new = (
            {f"var.{block.labels[0]}": block for block in blocks if block.type == "variable"} for blocks in (old, new)
        )

    def notes_on_name(self, old: Block, new: Block) -> Iterator[str]:
        """That a renamed element's name in the cloud changes too, if the provider cannot do that."""
        argument = FIXED_NAMES.get(old.labels[0], "")
        before = _text_of(old.arguments.get(argument), self._old)
        after = _text_of(new.arguments.get(argument), self._new)
        if before and after and before != after:
            message = tr(
                "The name of {element} in the cloud would change from {old} to {new}, which the provider cannot do "
                "without replacing it. To keep it, set its name to {old}."
            )
            yield message.format(element=new.owner, old=before, new=after)

    def notes_on_renames(self, old: Block, new: Block) -> Iterator[str]:
        before, after = _only_in(old, self._old, self._new), _only_in(new, self._new, self._old)
        for path, name in before.items():
            if path in after:
                message = tr("The variable {old} is now {new}. If you have set it, set the new one to the same value.")
                yield message.format(old=name, new=after[path])


def _only_in(block: Block, own: dict[str, Block], other: dict[str, Block]) -> dict[tuple[str, ...], str]:
    """The generated variables of a block that the other export lacks, by their place in the block."""
    found: dict[tuple[str, ...], str] = {}
    for name, value in block.arguments.items():
        symbols = [node.name for node in walk(value) if isinstance(node, Symbol)]
        generated = [own[each] for each in symbols if each in own and each not in other and own[each].stands_for]
        found |= {(name, str(index)): variable.labels[0] for index, variable in enumerate(generated)}
    numbers: dict[str, int] = {}
    for nested in block.blocks:
        number = numbers[nested.type] = numbers.get(nested.type, 0) + 1
        found |= {(nested.type, str(number), *path): name for path, name in _only_in(nested, own, other).items()}
    return found


def _text_of(value: Value, variables: dict[str, Block]) -> str:
    """A text, or the default of a variable. '' for any other value."""
    if isinstance(value, Symbol) and value.name in variables:
        value = variables[value.name].arguments.get("default")
    return value if isinstance(value, str) else ""


def _moved_block(old: Block, new: Block) -> Block:
    """Terraform adds or drops the index `[0]` by itself only if the name stays."""
    had_count, has_count = "count" in old.arguments, "count" in new.arguments
    source = old.address + ("[0]" if had_count and not has_count else "")
    target = new.address + ("[0]" if has_count and not had_count else "")
    return Block("moved", arguments={"from": Symbol(source), "to": Symbol(target)})


def _why_not_moved(old: Block, new: Block) -> str:
    message = tr(
        "{old} cannot be moved to {new}, because both versions use one of these addresses. It would be deleted, or "
        "changed into another resource. Use a name that neither version has, or deploy the change in two steps."
    )
    return message.format(old=old.address, new=new.address)
