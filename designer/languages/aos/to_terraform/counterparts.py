"""Finds, for each element and each exported resource of an earlier blueprint, the one that it has become."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.evaluation.deployment import deployment
from designer.languages.aos.evaluation.evaluator import unknown_input
from designer.languages.aos.to_terraform.hcl.tree import Attribute, Block, Expression, Symbol, Value, walk
from designer.languages.aos.to_terraform.privileges import PRIVILEGE_TYPE
from designer.model.renames import likely_renames
from designer.text import Refused, is_scalar


def renamed_elements(old: Blueprint, new: Blueprint, given: Mapping[str, str]) -> dict[str, str]:
    """The new key of each renamed element: those `given`, and the likely ones. Raises Refused for a wrong pair."""
    _check_pairs(old, new, given)
    renames = dict(given)
    # An element that the defaults switch off is seen only where no input has a value.
    for knows_inputs in True, False:
        taken = set(renames.values())
        gone = [key for key in old.elements if key not in new.elements and key not in renames]
        added = [key for key in new.elements if key not in old.elements and key not in taken]
        if gone and added:
            before, after = (
                deployment(each, {} if knows_inputs else {name: unknown_input(name) for name in each.inputs})
                for each in (old, new)
            )
            renames |= likely_renames(before, after, gone, added)
    return {key: renames[key] for key in old.elements if renames.get(key) not in (None, "", key)}


def element_of(resource: Block) -> str:
    """The key of a resource's element. '' for a privilege, which several elements share."""
    return "" if resource.labels[0] == PRIVILEGE_TYPE else resource.owner


def paired_resources(olds: list[Block], news: list[Block], renames: Mapping[str, str]) -> list[tuple[Block, Block]]:
    """Each old resource that is still there, with its new self. Their addresses may be the same."""
    taken = set(renames.values())
    olds = [each for each in olds if element_of(each) in renames or element_of(each) not in taken]
    pairs: dict[str, Block] = {}  # by old address

    def pair_by(fits: Callable[[Block], bool], key_of: Callable[[Block, Callable[[str], str]], Hashable]) -> None:
        """Pairs the resources of one element and type that have the same key, in their order."""
        moved = {address: new.address for address, new in pairs.items()}
        paired = set(moved.values())
        waiting: defaultdict[Hashable, list[Block]] = defaultdict(list)
        for new in reversed(news):
            if fits(new) and new.address not in paired:
                waiting[element_of(new), new.labels[0], key_of(new, str)].append(new)
        for old in olds:
            if fits(old) and old.address not in pairs:
                key, element = key_of(old, lambda address: moved.get(address, address)), element_of(old)
                if candidates := waiting[renames.get(element, element), old.labels[0], key]:
                    pairs[old.address] = candidates.pop()

    pair_by(lambda each: bool(each.origin), lambda *_: None)
    pair_by(_is_extra, _content)  # an item of a list keeps its resource when another item goes
    pair_by(_is_extra, lambda *_: None)
    for argument in "db_name", "depends_on":  # the name may be in a variable that is named after an element
        pair_by(lambda each: not element_of(each), _database_by(argument))
    return [(old, pairs[old.address]) for old in olds if old.address in pairs]


def _is_extra(resource: Block) -> bool:
    return bool(element_of(resource)) and not resource.origin


def _database_by(argument: str) -> Callable[[Block, Callable[[str], str]], Hashable]:
    def key_of(block: Block, now: Callable[[str], str]) -> Hashable:
        if argument not in block.arguments:
            return object()  # like no other
        return _content([block.arguments["instance_id"], block.arguments[argument]], now)

    return key_of


def _content(value: Value, now: Callable[[str], str]) -> Hashable:
    """The constants and the references in a value. `now` gives a resource's address in the new export."""
    parts: list[object] = []
    for node in walk(value):
        if isinstance(node, Attribute):
            parts.append((now(node.address), node.name))
        elif isinstance(node, Symbol):
            parts.append(now(node.name))
        elif not isinstance(node, Expression) and is_scalar(node):
            parts.append(node)
    return tuple(parts)


def _check_pairs(old: Blueprint, new: Blueprint, given: Mapping[str, str]) -> None:
    taken = set()
    for old_key, key in given.items():
        if old_key not in old.elements:
            raise Refused(tr("The earlier version has no element {name}.", name=old_key))
        if key and key not in new.elements:
            raise Refused(tr("This version has no element {name}.", name=key))
        if key and key in taken:
            raise Refused(tr("Only one element can be renamed to {name}.", name=key))
        if key and old.elements[old_key].type_key != new.elements[key].type_key:
            raise Refused(tr("{old} cannot be renamed to {new}, which has another type.", old=old_key, new=key))
        taken.add(key)
