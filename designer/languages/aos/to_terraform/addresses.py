"""The Terraform address of each exported element, and references to it."""

from collections import defaultdict
from collections.abc import Set
from contextlib import suppress

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.blueprint.functions import GET_INPUT
from designer.languages.aos.to_terraform.hcl.operations import as_list
from designer.languages.aos.to_terraform.hcl.tree import Attribute, Instances, Symbol, Untranslatable, Value
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.variables import Variables, VariableSpec
from designer.model.schema import Property
from designer.model.values import convert_scalar
from designer.text import is_scalar, to_text
from designer.text.hcl.identifiers import Namespace, identifier


class Addresses:
    """Names the exported elements' resources, and translates references to those elements."""

    def __init__(
        self, elements: dict[str, Element], variables: Variables, report: Report, singles: Set[str] = frozenset()
    ) -> None:
        """`singles` are the keys of the elements that could have several instances, but always have one."""
        self._singles = singles
        self._elements = elements
        self._variables = variables
        self._report = report
        self._namespaces: dict[str, Namespace] = defaultdict(Namespace)  # by resource type
        self._existing: dict[str, Symbol] = {}  # the variable for each element that RFS cannot create
        self.labels: dict[str, tuple[str, str]] = {}  # the type and name of each element's main resource
        # Names that are already valid go first, so that they stay unchanged.
        for element in sorted(elements.values(), key=lambda element: identifier(element.name) != element.name):
            mapping = type_mappings()[element.type_key]
            if mapping.existing:
                self._existing[element.key] = self._variable_for(element)
            else:
                self.labels[element.key] = self.allocate_labels(mapping.type, element.name)

    def allocate_labels(self, resource_type: str, name: str) -> tuple[str, str]:
        return resource_type, self._namespaces[resource_type].allocate(name)

    def reference(self, name: str, schema: Property | None, condition: str) -> Value:
        """The element's id or name, whichever the property's `schema` takes. Raises Untranslatable."""
        outputs = type_mappings()[self._element(name).type_key].outputs
        candidates = []
        if schema:
            candidates.append(schema.by)
            if schema.key.lower().endswith("name"):
                candidates.append("refName")
        candidates.append("refID")
        output = next((candidate for candidate in candidates if candidate in outputs), "refName")
        return self.attribute(name, output, condition)

    def attribute(self, name: str, output: str, condition: str) -> Value:
        """An output of the element `name`, for use in an element that has `condition`. Raises Untranslatable."""
        element = self._element(name)
        mapped = type_mappings()[element.type_key].outputs.get(output)
        if mapped is None:
            raise Untranslatable(tr("The provider has no attribute for {output} of {name}.", output=output, name=name))
        if name in self._existing:
            return self._existing[name]
        instances = self.instances_of(element)
        if instances is Instances.OPTIONAL and element.condition == condition:
            instances = Instances.FIRST  # it exists whenever the element that refers to it does
        attribute = Attribute(".".join(self.labels[name]), mapped.name, instances)
        return as_list(attribute) if mapped.is_list or name in self._singles else attribute

    def instances_of(self, element: Element) -> Instances:
        """The instances that a reference to the whole of `element` selects: SINGLE, OPTIONAL or ALL."""
        if element.key in self._singles:
            return Instances.SINGLE
        mapping = type_mappings()[element.type_key]
        count = element.properties.get(mapping.count) if mapping.count else None
        if mapping.for_each or (count is not None and convert_scalar(count, "integer") != 1):
            return Instances.ALL
        return Instances.OPTIONAL if element.condition else Instances.SINGLE

    def note_existing(self, used_names: set[str]) -> None:
        """Add a note for each element that RFS cannot create."""
        for key, variable in self._existing.items():
            element = self._elements[key]
            if variable.name in used_names:
                note = tr(
                    "{name} is not created. Set the variable {variable} to the name of an existing one.",
                    name=element.name,
                    variable=variable.name.removeprefix("var."),
                )
            else:
                note = tr("{name} is not created, and nothing in the export uses it.", name=element.name)
            self._report.note(f"{localized_part(type_mappings()[element.type_key].existing)} {note}")

    def _element(self, name: str) -> Element:
        if name not in self._elements:
            raise Untranslatable(tr("It refers to {name}, which has no resource in the export.", name=name))
        return self._elements[name]

    def _variable_for(self, element: Element) -> Symbol:
        """The variable that names an existing resource: the input in the element's `name`, or a new variable."""
        name = element.properties.get("name")
        call = call_of(name)
        if call and call.name == GET_INPUT and call.arguments:
            with suppress(Untranslatable):
                return self._variables.for_input(to_text(call.arguments[0]))
        description = tr("The name of an existing resource to use for {name}.", name=element.name)
        default = to_text(name) if is_scalar(name) else None
        return self._variables.generate(element.path, VariableSpec(description, default=default))
