"""Resolves a part's list of members, such as the rules of a network ACL policy."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.blueprint.functions import COND_IF
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import Untranslatable, Value
from designer.languages.aos.to_terraform.translator import Context, Translator
from designer.text import KeyPath, to_text


class Member(NamedTuple):
    """One item of a list of members."""

    condition: Value  # on which it is in the list
    path: KeyPath  # of the list item
    element: Element | None  # None if the item does not refer to an exported element


def members_in(data: Any, path: KeyPath, elements: dict[str, Element], translator: Translator) -> Iterator[Member]:
    """The items of the list `data`, in order, including those in both branches of a conditional."""
    call = call_of(data)
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from members_in(item, (*path, index), elements, translator)
    elif call and call.name == COND_IF and call.function.can_evaluate(len(call.arguments)):
        try:
            condition = translator.translate_condition(call.arguments[0], Context((*path, *call.path_of(0))))
        except Untranslatable:
            yield Member(True, path, None)
            return
        for index, is_taken in (1, condition), (2, op.negate(condition)):
            for member in members_in(call.arguments[index], (*path, *call.path_of(index)), elements, translator):
                yield member._replace(condition=op.all_of([is_taken, member.condition]))
    elif call and call.function.reads_element and call.arguments:
        element = elements.get(to_text(call.arguments[0]))
        yield Member(translator.conditions.get(element.condition, True) if element else True, path, element)
    elif data not in (None, ""):
        yield Member(True, path, None)
