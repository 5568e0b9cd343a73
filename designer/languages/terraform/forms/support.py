"""A configuration's `FormSupport`."""

from collections.abc import Iterable
from dataclasses import replace

from designer.i18n import tr
from designer.languages.terraform.config.declarations import VALUE, Kind
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.forms.builder import FieldBuilder
from designer.languages.terraform.forms.field import TerraformField
from designer.languages.terraform.forms.inputs import input_info
from designer.languages.terraform.forms.providers import provider_fields
from designer.languages.terraform.transaction import not_editable
from designer.model.forms import DeclarationKind, Field, InputInfo, Table
from designer.text import KeyPath

_KINDS: dict[str, Kind] = {"variable": "variable", "local": "local", "output": "output"}


class TerraformForms:
    """Implements `FormSupport`, which documents these methods."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._configuration = evaluation.configuration
        self._builder = FieldBuilder(evaluation)

    def form(self, declaration: KeyPath) -> list[Field]:
        return [TerraformField(declaration, members=self._fields(declaration))]

    def field(self, path: KeyPath) -> Field | None:
        return _find(self._fields(path[:1]), path) or _find(self._fields(()), path)

    def table(self, declaration: KeyPath) -> Table:
        raise not_editable()

    def declaration_kinds(self) -> list[DeclarationKind]:
        return [
            DeclarationKind("variable", tr("Variables")),
            DeclarationKind("local", tr("Locals")),
            DeclarationKind("output", tr("Outputs"), has_usages=False),
        ]

    def declarations(self, kind: str) -> dict[str, KeyPath]:
        return {each.name: (each.address,) for each in self._configuration.root.module.of_kind(_KINDS[kind])}

    def kind_at(self, path: KeyPath) -> str | None:
        item = self._configuration.item_at(path)
        if item and item.node.parent is None and item.declaration.kind in _KINDS:
            return item.declaration.kind
        return None

    def name_of(self, declaration: KeyPath) -> str:
        item = self._configuration.item_at(declaration)
        return item.declaration.name if item else str(declaration[0])

    def suggested_name(self, kind: str) -> str:
        raise not_editable()

    def inputs(self) -> list[InputInfo]:
        variables = self._configuration.root.module.of_kind("variable")
        return [input_info(each, self._evaluation, self._builder.secrets) for each in variables]

    def _fields(self, declaration: KeyPath) -> list[TerraformField]:
        if not declaration:
            return provider_fields(self._configuration, self._builder)
        item = self._configuration.item_at(declaration)
        if item is None:
            return []
        if item.declaration.kind == "assignment":
            return self._assignments(item.declaration.name)
        fields = self._builder.fields_of(item)
        if self.kind_at(declaration) == "variable":
            fields += self._assignments(item.declaration.name)
        return fields

    def _assignments(self, variable: str) -> list[TerraformField]:
        """A field for each .tfvars file that gives a variable its value."""
        fields = []
        for each in self._configuration.assignments:
            if each.name == variable and each.kind == "assignment":
                item = self._configuration.items[each.address]
                field = self._builder.argument(item, (VALUE,), each.block)
                fields.append(replace(field, path=(item.key,), title=each.parts[0].file))
        return fields


def _find(fields: Iterable[TerraformField], path: KeyPath) -> TerraformField | None:
    for field in fields:
        if field.path == path:
            return field
        if found := _find(field.children(), path):
            return found
    return None
