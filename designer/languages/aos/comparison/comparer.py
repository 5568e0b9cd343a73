"""The comparison of two versions of a blueprint."""

from collections.abc import Iterable

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.comparison.differences import Differ, Side
from designer.languages.aos.comparison.exports import Exports, Outcome
from designer.languages.aos.comparison.narrowing import Narrowing
from designer.languages.aos.comparison.selection import Links
from designer.languages.aos.comparison.verdicts import Judge
from designer.languages.aos.to_terraform.mappings.narrowing import readable_attributes
from designer.model.changes import Action, Comparison
from designer.model.property_changes import notes_on_ignored
from designer.model.protocols import Language, Version
from designer.model.renames import likely_renames


def compare(old: Version, new: Version, terraform: Language) -> Comparison:
    """`terraform` compares the exports. Raises as `Language.compare` does."""
    with gc_paused():
        changes, notes, *_ = _compare(Side(old), Side(new), terraform)
    return Comparison(changes, [*notes, tr("A blueprint is judged as RFS would judge its Terraform export.")])


def _compare(old: Side, new: Side, terraform: Language) -> Comparison:
    before, after = old.deployment.resources, new.deployment.resources
    gone, added = [key for key in before if key not in after], [key for key in after if key not in before]
    new_keys = _renames(old, new, gone, added)
    previous = {key: key for key in after if key in before} | {key: old_key for old_key, key in new_keys.items()}
    differences = Differ(old, new).suspects(previous)
    keys = {*gone, *added, *differences}
    if not keys:
        return Comparison([])
    links = Links(old.blueprint, new.blueprint)
    keys |= links.with_dependants([*gone, *added])

    def exports_of(keys: set[str]) -> Exports:
        narrowing = Narrowing(old.blueprint, new.blueprint, keys, differences)
        copies = narrowing.copies([key for key in after if key in before])
        exported = links.with_context(keys - copies.keys(), [*gone, *added])
        exports = Exports(old, new, {key: narrowing.of(key) for key in exported}, new_keys, terraform)
        for key in copies.keys() - exported:
            exports.add_copy(key, copies[key])
        return exports

    # Most changes do not spread, so what depends on them is left out at first, unless that saves little.
    if len(dependants := links.with_dependants(keys)) <= 2 * len(keys):
        keys = dependants
    exports = exports_of(keys)
    spreading = [key for key, outcomes in exports.outcomes.items() if _may_spread(outcomes)]
    # What has no resource of its own, such as a key pair, shows only in what reads it.
    reached = links.with_dependants([*spreading, *(key for key in differences if exports.omits((key, "type")))])
    if not reached <= keys:
        exports = exports_of(keys | reached)
    judge = Judge(old, new, exports, links, previous, differences)
    changes = list(filter(None, map(judge.change_of, after)))
    changes += (judge.deletion_of(key) for key in gone if key not in new_keys)
    return Comparison(changes, notes_on_ignored(judge.ignored))


def _renames(old: Side, new: Side, gone: list[str], added: list[str]) -> dict[str, str]:
    """An element that its condition switches on or off has not been renamed."""
    gone = [key for key in gone if key not in new.blueprint.elements]
    added = [key for key in added if key not in old.blueprint.elements]
    return likely_renames(old.deployment, new.deployment, gone, added) if gone and added else {}


def _may_spread(outcomes: Iterable[Outcome]) -> bool:
    """Whether what refers to an element may read something else now."""
    return any(
        outcome.change.action is not Action.UPDATE
        or any(each.name in readable_attributes() for each in outcome.change.properties)
        for outcome in outcomes
    )
