"""Applies a mapping's rules to an element's properties, to build arguments and nested blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from designer.i18n import localized_part
from designer.languages.aos.blueprint import PSEUDO_INPUTS
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import (
    Attribute,
    Block,
    Call,
    Index,
    Operation,
    Symbol,
    Untranslatable,
    Value,
    find_untranslatable,
)
from designer.languages.aos.to_terraform.mappings import records
from designer.languages.aos.to_terraform.mappings.conversions import look_up, other_attribute
from designer.languages.aos.to_terraform.mappings.records import Argument, BlockRule, ForEachBlockRule, Rule
from designer.languages.aos.to_terraform.predicates import selector_condition
from designer.languages.aos.to_terraform.properties import Properties, PropertyValue
from designer.languages.aos.to_terraform.provider_limits import check_limits, notes_for
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.rule_variables import Cause, RuleVariables, subject_of
from designer.text import KeyPath

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_INSTANCE_NUMBER = Operation("+", (op.COUNT_INDEX, 1), "number")


@dataclass(frozen=True)
class ArgumentBuilder:
    """Builds the arguments of one resource.

    In each method, `scope` is the value that property paths start at, and `name` is the argument's name.
    """

    properties: Properties
    variables: RuleVariables
    report: Report
    main_resource: Attribute | None = None  # set when building an extra resource
    item: Value = None  # the current item of `for_each`
    item_sources: Sequence[KeyPath] = ()  # the properties that its list is made of
    count: Value = 1

    def fill(self, block: Block, arguments: tuple[Argument, ...], scope: PropertyValue) -> Block:
        """Add `arguments` to `block`, and return it."""
        for argument in arguments:
            if isinstance(argument.rule, Rule):
                first_source = len(self.properties.sources)
                value = self.value(argument.rule, scope, argument.name, argument.required)
                if value is not None:
                    block.arguments[argument.name] = value
                    block.sources[argument.name] = self.properties.sources[first_source:]
                    if isinstance(argument.rule.source, records.Constant):
                        predicates = *argument.rule.when, *argument.rule.unless
                        block.switches[argument.name] = [
                            self.properties.find(scope, each.path).path for each in predicates
                        ]
                continue
            for rule in argument.rule:
                if isinstance(rule, ForEachBlockRule):
                    block.blocks += self._for_each_blocks(rule, scope, argument.name)
                else:
                    block.blocks += self._nested_blocks(rule, scope, argument.name, argument.required)
        return block

    def value(self, rule: Rule, scope: PropertyValue, name: str, required: bool = False) -> Value:
        """The value that `rule` gives. Where a required value is missing, a variable replaces it."""
        values = []
        for exists, item in self.properties.each(rule.each, scope):
            condition = op.all_of([exists, self.condition(rule, item)])
            values.append(op.conditional(condition, self._source_value(rule, item, name), None))
        value = _list_or_none(values) if rule.each else values[0]
        value = self._convert(value, rule, scope, name)
        if not required:
            return value
        condition = self.condition(rule, scope)
        value = op.or_else(
            op.assuming(condition, value), lambda: self.variables.generate(rule, scope, name, Cause.MISSING)
        )
        return op.conditional(condition, value, None)

    def condition(self, selector: records.Selector, scope: PropertyValue) -> Value:
        """The condition on which a rule applies."""
        return selector_condition(selector, scope, self.properties, self._property_value)

    def _property_value(self, path: str, scope: PropertyValue) -> Value:
        """The value of a property, or a variable if it cannot be translated.

        Falling back on a default instead could allow access that the blueprint denies.
        """
        prop = self.properties.read(scope, path)
        if error := find_untranslatable(prop.value):
            self.report.omit(prop.path, str(error))
            return self.variables.generate(Rule(records.FromProperty(path)), scope, "", Cause.OMITTED)
        return prop.value

    def _source_property(self, path: str, scope: PropertyValue) -> Value:
        """The value of a property that an argument is made of, and does not just depend on."""
        self.properties.sources.append(self.properties.find(scope, path).path)
        return self._property_value(path, scope)

    def _nested_blocks(self, rule: BlockRule, scope: PropertyValue, name: str, required: bool) -> Iterator[Block]:
        items = self.properties.each(rule.each, scope)
        if required and not items:
            items = [(True, self.properties.find(scope, rule.each[-1]))]
        for exists, item in items:
            block = Block(name, condition=op.all_of([exists, self.condition(rule, item)]))
            self.fill(block, rule.arguments, item)
            simplify_arguments(block, block.condition)
            if not required:  # the provider crashes on some empty blocks
                block.condition = op.all_of([block.condition, _has_content(block)])
            if block.condition is False:
                continue
            if rule.note:
                self.report.note(localized_part(rule.note))
            yield block

    def _for_each_blocks(self, rule: ForEachBlockRule, scope: PropertyValue, name: str) -> list[Block]:
        """One block for each item of a literal list, or one dynamic block for any other list."""
        items = op.as_list(self.value(rule.for_each, scope, name))
        if isinstance(items, list):
            return [replace(self, item=item).fill(Block(name), rule.arguments, scope) for item in items]
        builder = replace(self, item=Symbol(f"{name}.value", "string"))
        content = builder.fill(Block("content"), rule.arguments, scope)
        return [Block("dynamic", (name,), {"for_each": items}, [content])]

    def _source_value(self, rule: Rule, scope: PropertyValue, name: str) -> Value:
        match rule.source:
            case records.FromProperty(records.CURRENT_ITEM):
                self.properties.sources += self.item_sources
                return self.item
            case records.FromProperty(path):
                return self._source_property(path, scope)
            case records.FirstOf(rules):
                return self._first_value(rules, scope, name)
            case records.Constant(value):
                return value
            case records.Format(template):
                return self._format(template, scope)
            case records.MainAttribute(attribute):
                return replace(self.main_resource, name=attribute) if self.main_resource else None
            case records.ListOf(rules):
                return _list_or_none([self.value(item, scope, name) for item in rules])
            case records.ObjectOf(arguments):
                return self.fill(Block(name), arguments, scope).arguments
            case records.FromVariable(instead_of=instead_of):
                return self.variables.generate(rule, scope, name, Cause.OTHER_FORM if instead_of else Cause.MISSING)
            case _:
                assert_never(rule.source)

    def _first_value(self, rules: tuple[Rule, ...], scope: PropertyValue, name: str) -> Value:
        """The first value that a rule gives. All are evaluated, so that each property they name counts as read."""
        result = None
        for rule in reversed(rules):
            result = _with_fallback(self.value(rule, scope, name), result)
        return result

    def _format(self, template: str, scope: PropertyValue) -> Value:
        """`template` with its placeholders filled in, or None where any of them is not set."""
        parts: list[Value] = _PLACEHOLDER.split(template)
        for index in range(1, len(parts), 2):
            if parts[index] in PSEUDO_INPUTS:
                parts[index] = self.variables.for_pseudo_input(parts[index])
            else:
                parts[index] = self._source_property(parts[index], scope)
        return op.conditional(op.all_of(map(op.is_set, parts)), op.concatenate(parts), None)

    def _convert(self, value: Value, rule: Rule, scope: PropertyValue, name: str) -> Value:
        """`value` in the provider's form, or a variable if the provider would reject it."""
        try:
            if attribute := rule.attribute:
                value = op.map_if_set(value, lambda branch: other_attribute(branch, attribute))
            if rule.values:
                value = op.map_if_set(value, lambda branch: look_up(branch, rule.values))
            for conversion in rule.conversions:
                value = op.map_if_set(value, conversion)
            check_limits(value, rule)
        except Untranslatable as error:
            self.report.omit(subject_of(rule, self.properties, scope, name).path, str(error))
            return self.variables.generate(rule, scope, name, Cause.OMITTED)
        if rule.note or rule.limit_reason or rule.single_instance or rule.retired:
            place = label_of(subject_of(rule, self.properties, scope, name).path)
            for note in notes_for(value, rule, place, self.count):
                self.report.note(note)
        if rule.item_per_instance:
            value = op.map_if_set(value, self._instance_item)
        if rule.numbered and self.count != 1:
            value = self._numbered(value)
        return value

    def _instance_item(self, items: Value) -> Value:
        """This instance's item of a list, or null if there are fewer items than instances."""
        items = op.as_list(items)
        if self.count == 1 and isinstance(items, list):
            return items[0] if items else None
        item = Index((items, 0)) if self.count == 1 else op.current_item(items)
        return Call("try", (item, None), "string")

    def _numbered(self, value: Value) -> Value:
        """`value` with `-1`, `-2` and so on appended, where there are several instances."""
        is_several = self.count > 1 if isinstance(self.count, int) else Operation(">", (self.count, 1))
        return op.map_if_set(
            value, lambda text: op.conditional(is_several, op.concatenate([text, "-", _INSTANCE_NUMBER]), text)
        )


def simplify_arguments(block: Block, condition: Value) -> None:
    """Remove the conditionals that `condition` decides, for a block that exists only where it is true."""
    block.arguments = {name: op.assuming(condition, value) for name, value in block.arguments.items()}


def _list_or_none(values: list[Value]) -> Value:
    return op.flatten(values) or None


def _with_fallback(value: Value, fallback: Value) -> Value:
    return op.or_else(value, lambda: fallback)


def _has_content(block: Block) -> Value:
    return op.any_of([*map(op.is_set, block.arguments.values()), *(nested.condition for nested in block.blocks)])
