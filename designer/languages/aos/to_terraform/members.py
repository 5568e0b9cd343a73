"""The elements that a part lists and that are written in its place, as an ACL policy's rules are."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.functions import Site, Translator
from designer.languages.aos.to_terraform.hcl import Value
from designer.text import KeyPath, to_text


class Member(NamedTuple):
    guard: Value  # the condition on which it is in the list
    path: KeyPath  # of the list's item
    element: Element | None  # None if the item is no reference to an exported element


def members_in(written: Any, path: KeyPath, elements: dict[str, Element], translator: Translator) -> Iterator[Member]:
    """The items of the list `written`, in order, through any cond_if."""
    call = call_of(written)
    if isinstance(written, list):
        for index, item in enumerate(written):
            yield from members_in(item, (*path, index), elements, translator)
    elif call and call.name == "cond_if" and len(call.arguments) == 3:
        condition = translator.value({"cond_and": call.arguments[:1]}, Site(path))
        if op.lost_in(condition):
            yield Member(True, path, None)
            return
        for index, holds in (1, condition), (2, op.negation(condition)):
            for member in members_in(call.arguments[index], (*path, "cond_if", index), elements, translator):
                yield member._replace(guard=op.all_of([holds, member.guard]))
    elif call and call.name in ("get_reference", "get_attribute") and call.arguments:
        element = elements.get(to_text(call.arguments[0]))
        yield Member(translator.conditions.get(element.condition, True) if element else True, path, element)
    elif written not in (None, ""):
        yield Member(True, path, None)
