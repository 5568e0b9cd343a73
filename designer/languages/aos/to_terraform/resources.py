"""Each exported element as one resource or several, with their counts."""

from collections.abc import Iterator
from dataclasses import replace

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.arguments import Filler, settled
from designer.languages.aos.to_terraform.functions import Translator
from designer.languages.aos.to_terraform.grants import PRIVILEGE, Grant, privileges
from designer.languages.aos.to_terraform.hcl import Amount, Attribute, Block, Value
from designer.languages.aos.to_terraform.mappings import Recipe, mappings
from designer.languages.aos.to_terraform.ordering import Ordering
from designer.languages.aos.to_terraform.properties import Field, Properties
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.selection import Selection
from designer.languages.aos.to_terraform.variables import Variables
from designer.text import is_scalar, to_text

_MOST_INSTANCES = 1024
_FROM_WITHIN = {Amount.ONE: Amount.ONE, Amount.OPTIONAL: Amount.FIRST, Amount.SEVERAL: Amount.CURRENT}


class Resources:
    def __init__(
        self, blueprint: Blueprint, selection: Selection, translator: Translator, variables: Variables, report: Report
    ) -> None:
        self._selection, self._translator = selection, translator
        self._addresses, self._variables, self._report = translator.addresses, variables, report
        self._grants: list[Grant] = []
        created = (element for key, element in selection.elements.items() if key in self._addresses.labels)
        by_element = {element.key: list(self._of_element(element)) for element in created}
        self._blocks = [block for blocks in by_element.values() for block in blocks]
        merged = list(privileges(self._grants, self._blocks, self._addresses))
        self._blocks += [privilege.block for privilege in merged]
        Ordering(blueprint, selection, by_element).write(merged)

    def blocks(self) -> Iterator[Block]:
        return iter(self._blocks)

    def _of_element(self, element: Element) -> Iterator[Block]:
        mapping, amount = mappings()[element.type_key], self._addresses.amount(element)
        properties = Properties(element, self._selection.parts[element.key], self._translator)
        filler = Filler(element, properties, self._variables, self._report)
        exists = self._translator.conditions.get(element.condition, True)
        description = element.data.get("description")
        about = to_text(description) if is_scalar(description) else ""
        main = Block("resource", self._addresses.labels[element.key], comment=about)
        yield self._filled(main, mapping, filler, properties.root, exists, always_counted=amount is Amount.SEVERAL)
        filler.own = Attribute(main.address, "id", _FROM_WITHIN[amount])
        for recipe in mapping.also:
            for there, scope in filler.scopes(recipe.each, properties.root):
                there = op.all_of([there, filler.holds(recipe.when, scope)])
                guard = op.all_of([exists, there])
                extra = self._filled(Block("resource"), recipe, replace(filler), scope, guard, amount is Amount.SEVERAL)
                if extra.arguments.get("count") == 0:
                    continue
                if recipe.type == PRIVILEGE:
                    self._grants.append(Grant(element.key, guard, extra))
                else:
                    extra.labels = self._addresses.new_labels(recipe.type, f"{element.name}_{recipe.suffix}")
                    if recipe.feeds:
                        _feed(main, recipe.feeds, extra, there, amount)
                    yield extra
        properties.report_unread(self._report)
        if mapping.note:
            self._report.note(localized_part(mapping.note))

    def _filled(
        self, block: Block, recipe: Recipe, filler: Filler, scope: Field, guard: Value, always_counted: bool
    ) -> Block:
        """A further resource that has no count of its own has that of the main one."""
        if recipe.spread:
            items = op.as_list(filler.value(recipe.spread, scope, "items"))
            filler.count = op.length_of(items)
            filler.item = items[0] if filler.count == 1 else op.current_item(items)
        elif recipe.count:
            filler.count = op.or_else(filler.value(recipe.count, scope, "count"), lambda: 1)
        if isinstance(filler.count, int) and filler.count > _MOST_INSTANCES:
            self._report.omit(scope.path, tr("RFS creates at most 1,024 instances of one resource."))
        settled(filler.fill(block, recipe.arguments, scope), guard)
        count = op.choice(guard, filler.count, 0)
        if count != 1 or always_counted:
            block.arguments["count"] = count
        return block


def _feed(main: Block, argument: str, extra: Block, there: Value, amount: Amount) -> None:
    """Gives the main resource the id of a further one."""
    if amount is Amount.ONE and "count" in extra.arguments:
        amount = Amount.OPTIONAL
    own = Attribute(extra.address, "id", _FROM_WITHIN[amount])
    main.arguments[argument] = op.choice(there, own, main.arguments.get(argument))
