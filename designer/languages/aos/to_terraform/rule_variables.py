"""Generates a variable for a rule that gets no usable value from the blueprint."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from designer.i18n import localized_part, tr, translatable
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.evaluation.input_kinds import Kind, kind_of_type
from designer.languages.aos.to_terraform.hcl.tree import Symbol
from designer.languages.aos.to_terraform.mappings.records import FirstOf, FromProperty, FromVariable, Rule
from designer.languages.aos.to_terraform.properties import Properties, PropertyValue
from designer.languages.aos.to_terraform.variables import Variables, VariableSpec
from designer.model.schema import Property
from designer.text import is_scalar, to_text


class Cause(Enum):
    """Why a rule needs a variable."""

    MISSING = auto()
    OTHER_FORM = auto()
    OMITTED = auto()


_NOTES = {
    Cause.MISSING: translatable(
        "The provider requires {place}, which is not in the blueprint. Set the variable {variable}."
    ),
    Cause.OTHER_FORM: translatable("The provider requires {place} in a different form. Set the variable {variable}."),
    Cause.OMITTED: translatable("{place} is not exported. Set the variable {variable} instead."),
}
_DEFAULT_NOTE = translatable(
    "The provider requires {place}, so the export chose a default for the variable {variable}."
)


@dataclass(frozen=True)
class RuleVariables:
    """Generates the variables for one element's rules."""

    element_name: str
    properties: Properties
    variables: Variables

    def for_pseudo_input(self, name: str) -> Symbol:
        return self.variables.for_input(f"Cloud.{name}")

    def generate(self, rule: Rule, scope: PropertyValue, argument: str, cause: Cause) -> Symbol | None:
        """The variable for `rule`, or None if it would replace a property that is not set."""
        subject = subject_of(rule, self.properties, scope, argument)
        schema = None
        suffix = ""
        if isinstance(rule.source, FromVariable):
            description = localized_part(rule.source.description)
            if rule.source.instead_of:
                if self.properties.read(scope, rule.source.instead_of).value is None:
                    return None
                if is_scalar(subject.value):
                    description += " " + tr("The blueprint has {value}.", value=to_text(subject.value))
                suffix = rule.variable.name or argument
        else:
            schema = subject.schema
            description = schema.summary if schema else label_of(subject.path)
            if isinstance(rule.source, FromProperty | FirstOf):
                suffix = rule.variable.name

        default = rule.variable.default
        if isinstance(default, str):
            default = default.format(name=_cloud_name(self.element_name))
        note = _DEFAULT_NOTE if cause is Cause.MISSING and default is not None else _NOTES[cause]
        kind = rule.variable.kind or _kind_of_property(schema)
        sensitive = schema is not None and schema.is_secret
        return self.variables.generate(subject.path, VariableSpec(description, note, kind, default, sensitive, suffix))


def subject_of(rule: Rule, properties: Properties, scope: PropertyValue, argument: str) -> PropertyValue:
    """The property that `rule` is about. If it has none, a property named after its variable or its argument."""
    if isinstance(rule.source, FromProperty):
        return properties.find(scope, rule.source.path)
    if isinstance(rule.source, FromVariable) and rule.source.instead_of:
        return properties.find(scope, rule.source.instead_of)
    return scope.child(rule.variable.name or argument)


def _kind_of_property(schema: Property | None) -> Kind:
    if schema is None:
        return "string"
    return "list" if schema.list else kind_of_type(schema.type)


def _cloud_name(name: str) -> str:
    """`name` in a form that every service accepts: lowercase ASCII with hyphens."""
    return "-".join(re.findall(r"[A-Za-z0-9_]+", name)).strip("_").replace("_", "-").lower() or "unnamed"
