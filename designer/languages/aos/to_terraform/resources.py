"""Builds the `resource` blocks for the exported elements."""

from collections.abc import Mapping
from dataclasses import replace

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.to_terraform.arguments import ArgumentBuilder, simplify_arguments
from designer.languages.aos.to_terraform.depends_on import add_depends_on
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import Attribute, Block, Instances, Value
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.mappings.records import (
    FromProperty,
    ResourceMapping,
    Rule,
    Selector,
    TypeMapping,
)
from designer.languages.aos.to_terraform.privileges import PRIVILEGE_TYPE, Grant, merge_grants
from designer.languages.aos.to_terraform.properties import Properties, PropertyValue
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.rule_variables import RuleVariables
from designer.languages.aos.to_terraform.selection import Selection
from designer.languages.aos.to_terraform.translator import Translator
from designer.languages.aos.to_terraform.unmapped import unmapped_properties
from designer.languages.aos.to_terraform.variables import Variables
from designer.text import scalar_text

_MAX_INSTANCES = 1024
# How one resource of an element selects the matching instance of another.
_MATCHING_INSTANCE = {
    Instances.SINGLE: Instances.SINGLE,
    Instances.OPTIONAL: Instances.FIRST,
    Instances.ALL: Instances.CURRENT,
}


class ResourceBuilder:
    """Builds a main resource, and any extra resources, for each selected element."""

    def __init__(
        self,
        blueprint: Blueprint,
        selection: Selection,
        translator: Translator,
        variables: Variables,
        report: Report,
        mappings: Mapping[str, TypeMapping],
    ) -> None:
        """`mappings` has the mapping of each element that does not take that of its type."""
        self._mappings = mappings
        self._blueprint = blueprint
        self._selection = selection
        self._translator = translator
        self._addresses = translator.addresses
        self._variables = variables
        self._report = report
        self._grants: list[Grant] = []

    def singles(self) -> set[str]:
        """The keys of the elements that could have several instances, but always have one."""
        elements = (each for key, each in self._selection.elements.items() if key in self._addresses.labels)
        counted = (each for each in elements if self._addresses.instances_of(each) is Instances.ALL)
        return {each.key for each in counted if self._count_of(each) == 1}

    def build(self) -> list[Block]:
        """All resources, in the order of their elements. The merged privilege resources come last."""
        by_element = {
            key: self._element_resources(element)
            for key, element in self._selection.elements.items()
            if key in self._addresses.labels
        }
        resources = [block for blocks in by_element.values() for block in blocks]
        privileges = list(merge_grants(self._grants, resources, self._addresses))
        add_depends_on(self._blueprint, self._selection, by_element, privileges)
        return resources + [privilege.block for privilege in privileges]

    def _builder_of(self, element: Element) -> ArgumentBuilder:
        mapping = self._mappings.get(element.key) or type_mappings()[element.type_key]
        properties = Properties(element, mapping, self._selection.parts[element.key], self._translator)
        variables = RuleVariables(element.name, properties, self._variables)
        return self._with_count(ArgumentBuilder(properties, variables, self._report), mapping, properties.root)

    def _count_of(self, element: Element) -> Value:
        exists = self._translator.conditions.get(element.condition, True)
        return op.conditional(exists, self._builder_of(element).count, 0)

    def _element_resources(self, element: Element) -> list[Block]:
        builder = self._builder_of(element)
        properties, mapping = builder.properties, builder.properties.mapping
        exists = self._translator.conditions.get(element.condition, True)
        main = _build_resource(builder, mapping, properties.root, exists, self._addresses.instances_of(element))
        main.labels = self._addresses.labels[element.key]
        main.origin = element.path
        main.sources["count"] = [(*properties.root.path, mapping.count), (*element.path, "condition")]
        main.sources["depends_on"] = [(*element.path, "requirements")]
        main.comment = scalar_text(element.data.get("description"))
        extras = self._extra_resources(element, main, builder, exists)
        for omission in unmapped_properties(properties):
            self._report.omit(omission.path, omission.reason)
        if mapping.note:
            self._report.note(localized_part(mapping.note))
        for block in main, *extras:
            block.owner = element.key
        return [main, *extras]

    def _extra_resources(self, element: Element, main: Block, builder: ArgumentBuilder, exists: Value) -> list[Block]:
        """The element's extra resources, except its grants, which are saved for merging."""
        instances = self._addresses.instances_of(element)
        properties = builder.properties
        builder = replace(builder, main_resource=Attribute(main.address, "id", _MATCHING_INSTANCE[instances]))
        extras = []
        for mapping in properties.mapping.extra_resources:
            for item_exists, scope in properties.each(mapping.each, properties.root):
                applies = op.all_of([item_exists, builder.condition(Selector(when=mapping.when), scope)])
                condition = op.all_of([exists, applies])
                extra = _build_resource(self._with_count(builder, mapping, scope), mapping, scope, condition, instances)
                if extra.arguments.get("count") == 0:
                    continue
                if mapping.type == PRIVILEGE_TYPE:
                    self._grants.append(Grant(element.key, condition, extra))
                    continue
                extra.labels = self._addresses.allocate_labels(mapping.type, f"{element.name}_{mapping.suffix}")
                if mapping.id_argument:
                    fallback = main.arguments.get(mapping.id_argument)
                    main.arguments[mapping.id_argument] = op.conditional(applies, _id_of(extra, instances), fallback)
                    main.switches[mapping.id_argument] = [scope.path]
                extras.append(extra)
        return extras

    def _with_count(self, builder: ArgumentBuilder, mapping: ResourceMapping, scope: PropertyValue) -> ArgumentBuilder:
        """`builder` with the resource's count. An extra resource without its own count keeps the main resource's."""
        if mapping.for_each:
            first_source = len(builder.properties.sources)
            items = op.as_list(builder.value(mapping.for_each, scope, "items"))
            builder = replace(builder, item_sources=builder.properties.sources[first_source:])
            count = op.length_of(items)
            builder = replace(builder, count=count, item=items[0] if count == 1 else op.current_item(items))
        elif mapping.count:
            count = builder.value(Rule(FromProperty(mapping.count)), scope, "count")
            builder = replace(builder, count=op.or_else(count, lambda: 1))
        if isinstance(builder.count, int) and builder.count > _MAX_INSTANCES:
            self._report.omit(scope.path, tr("RFS creates at most 1,024 instances of one resource."))
        return builder


def _build_resource(
    builder: ArgumentBuilder, mapping: ResourceMapping, scope: PropertyValue, condition: Value, instances: Instances
) -> Block:
    """A resource without labels, which exists where `condition` is true. `instances` is its element's."""
    block = builder.fill(Block("resource"), mapping.arguments, scope)
    simplify_arguments(block, condition)
    count = op.conditional(condition, builder.count, 0)
    if count != 1 or instances is Instances.ALL:
        block.arguments["count"] = count
    return block


def _id_of(extra: Block, instances: Instances) -> Attribute:
    """The id of an extra resource, as its main resource refers to it."""
    if instances is Instances.SINGLE and "count" in extra.arguments:
        instances = Instances.OPTIONAL
    return Attribute(extra.address, "id", _MATCHING_INSTANCE[instances])
