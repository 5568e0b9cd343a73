"""Where each exported element is found in the template, and what a reference to it becomes."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.to_terraform.hcl import Amount, Attribute, Symbol, Value
from designer.languages.aos.to_terraform.mappings import mappings
from designer.languages.aos.to_terraform.names import Names, identifier
from designer.languages.aos.to_terraform.operations import Untranslatable, as_list
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.variables import Question, Variables
from designer.model.schema import Property
from designer.model.values import converted
from designer.text import is_scalar, to_text


class Addresses:
    def __init__(self, elements: dict[str, Element], variables: Variables, report: Report) -> None:
        self._elements, self._variables, self._report = elements, variables, report
        self._names: dict[str, Names] = defaultdict(Names)
        self.labels: dict[str, tuple[str, str]] = {}
        self.existing: dict[str, Symbol] = {}  # what RFS may not create
        for element in sorted(elements.values(), key=lambda element: identifier(element.name) != element.name):
            mapping = mappings()[element.type_key]
            if mapping.existing:
                self.existing[element.key] = self._variable_for(element)
            else:
                self.labels[element.key] = self.new_labels(mapping.type, element.name)

    def new_labels(self, resource_type: str, wanted: str) -> tuple[str, str]:
        return resource_type, self._names[resource_type].new(wanted)

    def amount(self, element: Element) -> Amount:
        mapping = mappings()[element.type_key]
        count = element.properties.get(mapping.count) if mapping.count else None
        if mapping.spread or (count is not None and converted(count, "integer") != 1):
            return Amount.SEVERAL
        return Amount.OPTIONAL if element.condition else Amount.ONE

    def reference(self, name: str, spec: Property | None, condition: str) -> Value:
        """The id or the name, whichever the receiving property takes. Raises Lost."""
        outputs = mappings()[self._element(name).type_key].outputs
        wanted = [spec.by, "refName" if spec.key.lower().endswith("name") else ""] if spec else []
        return self.attribute(name, next((key for key in (*wanted, "refID") if key in outputs), "refName"), condition)

    def attribute(self, name: str, output: str, condition: str) -> Value:
        """As seen from an element with that `condition`. Raises Lost."""
        element = self._element(name)
        found = mappings()[element.type_key].outputs.get(output)
        if found is None:
            raise Untranslatable(tr("The provider has no attribute for {output} of {name}.", output=output, name=name))
        if name in self.existing:
            return self.existing[name]
        attribute = Attribute(".".join(self.labels[name]), found if isinstance(found, str) else found[0])
        amount = self.amount(element)
        is_certain = amount is Amount.OPTIONAL and element.condition == condition
        attribute = replace(attribute, amount=Amount.FIRST if is_certain else amount)
        return attribute if isinstance(found, str) else as_list(attribute)

    def note_existing(self, used: set[str]) -> None:
        """Tells of each element that is not created, with its variable if that is `used`."""
        for key, symbol in self.existing.items():
            element = self._elements[key]
            if symbol.name in used:
                note = tr(
                    "{name} is not created. The variable {variable} must name an existing one.",
                    name=element.name,
                    variable=symbol.name.removeprefix("var."),
                )
            else:
                note = tr("{name} is not created, and nothing in the export uses it.", name=element.name)
            self._report.note(f"{localized_part(mappings()[element.type_key].existing)} {note}")

    def _element(self, name: str) -> Element:
        if name not in self._elements:
            raise Untranslatable(tr("It refers to {name}, which has no resource in the export.", name=name))
        return self._elements[name]

    def _variable_for(self, element: Element) -> Symbol:
        name = element.properties.get("name")
        call = call_of(name)
        symbol = None
        if call and call.name == "get_input" and call.arguments:
            with suppress(Untranslatable):
                symbol = self._variables.of_input(to_text(call.arguments[0]))
        if symbol is None:
            description = tr("The name of an existing one that stands for {name}.", name=element.name)
            default = to_text(name) if is_scalar(name) else None
            symbol = self._variables.ask(element.path, Question(description, default=default))
        return symbol
