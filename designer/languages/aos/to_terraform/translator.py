"""Translates a blueprint's values into HCL expressions, and its mappings and conditions into locals."""

from collections.abc import Iterable
from typing import Any, NamedTuple, assert_never

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, call_of, functions
from designer.languages.aos.blueprint.secret_sites import LONGEST_SEPARATOR
from designer.languages.aos.blueprint.secrets import Secrets
from designer.languages.aos.evaluation.input_kinds import kind_of_type
from designer.languages.aos.evaluation.toposort import conditions_in_order
from designer.languages.aos.to_terraform.addresses import Addresses
from designer.languages.aos.to_terraform.coercion import check_argument_shape, coerce
from designer.languages.aos.to_terraform.functions import replace_placeholders, select_item
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.equality import equals
from designer.languages.aos.to_terraform.hcl.tree import (
    Call,
    Index,
    Symbol,
    Untranslatable,
    Value,
    common_kind,
    find_untranslatable,
    kind_of,
)
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.secrets import SecretVariables
from designer.languages.aos.to_terraform.variables import Variables
from designer.model.schema import UNSET, Property
from designer.text import BOOLEAN_WORDS, KeyPath, as_map, is_scalar, to_text
from designer.text.hcl.identifiers import Namespace


class Context(NamedTuple):
    """Where a value is in the blueprint."""

    path: KeyPath
    schema: Property | None = None  # of the property that takes the value
    condition: str = ""  # of the element that contains the value
    secret: bool = False

    def child(self, *steps: str | int, schema: Property | None = None) -> "Context":
        return self._replace(path=(*self.path, *steps), schema=schema)


class Translator:
    """Translates values and function calls. It also holds the locals that they refer to."""

    def __init__(self, blueprint: Blueprint, secrets: Secrets, variables: Variables, report: Report) -> None:
        self._secrets = secrets
        self._variables = variables
        self._secret_variables = SecretVariables(blueprint, secrets, variables)
        self._local_names = Namespace()
        self.locals: dict[str, Value] = {}
        self.local_sources: dict[str, list[KeyPath]] = {}
        self.conditions: dict[str, Symbol] = {}  # only those that could be translated
        # The caller replaces this later: the conditions decide which elements are exported.
        self.addresses = Addresses({}, variables, report)

        self._add_local("booleans", BOOLEAN_WORDS)
        self._tables = {name: self._translate_table(name, as_map(rows)) for name, rows in blueprint.mappings.items()}
        self._table_locals = {
            name: self._add_local(name, table, ("mappings", name)) for name, table in self._tables.items()
        }
        self._add_conditions(blueprint.conditions, report)

    def translate(self, data: Any, context: Context) -> Value:
        """`data` as HCL, with an Untranslatable in place of each part that has no equivalent."""
        if context.path in self._secrets.paths:
            context = context._replace(secret=True)
        schema = context.schema
        try:
            value = self._translate(data, context)
            return op.map_branches(value, lambda branch: coerce(branch, schema)) if schema else value
        except Untranslatable as error:
            return error

    def translate_fully(self, data: Any, context: Context) -> Value:
        """`data` as HCL. Raises Untranslatable if any part has no equivalent."""
        value = self.translate(data, context)
        if error := find_untranslatable(value):
            raise error
        return value

    def translate_condition(self, data: Any, context: Context) -> Value:
        """A condition's name, or a boolean value, as HCL. Raises Untranslatable."""
        if is_scalar(data) and not isinstance(data, bool):
            name = to_text(data)
            if name not in self.conditions:
                raise Untranslatable(tr("The condition {name} cannot be exported.", name=name))
            return self.conditions[name]
        return op.as_bool(self.translate_fully(data, context._replace(schema=None, secret=False)))

    def _add_local(self, name: str, value: Value, *sources: KeyPath) -> Symbol:
        name = self._local_names.allocate(name)
        self.local_sources[name] = list(sources)
        self.locals[name] = value
        return Symbol(f"local.{name}", kind_of(value))

    def _translate_table(self, name: str, rows: dict[str, Any]) -> dict[str, dict[str, Value]]:
        """One entry of the blueprint's `mappings` section, without its secrets."""
        table: dict[str, dict[str, Value]] = {}
        for row, cells in rows.items():
            table[row] = {}
            for column, data in as_map(cells).items():
                is_secret = self._secrets.is_secret_cell(name, row, column)
                table[row][column] = self._secret_variables.redact(data, ("mappings", name, row, column), is_secret)
        return table

    def _add_conditions(self, conditions: dict[str, Any], report: Report) -> None:
        for name in conditions_in_order(conditions):
            if report.has_error("conditions", name):
                continue
            path = ("conditions", name)
            try:
                value = self.translate_condition(conditions[name], Context(path))
                self.conditions[name] = self._add_local(name, value, path)
            except Untranslatable as error:
                report.omit(path, str(error))

    def _translate(self, data: Any, context: Context) -> Value:
        schema = context.schema
        if call := call_of(data):
            return self._translate_call(call, context)
        if isinstance(data, dict):
            schemas = schema.datatype.properties if schema and schema.datatype else {}
            return {
                key: self.translate(item, context.child(key, schema=schemas.get(key))) for key, item in data.items()
            }
        if isinstance(data, list):
            return [self.translate(item, context.child(index, schema=schema)) for index, item in enumerate(data)]
        if data in (None, "", UNSET):
            return None if schema else data
        return self._secret_variables.redact(data, context.path, context.secret)

    def _translate_call(self, call: functions.Call, context: Context) -> Value:
        data = call.arguments
        if not call.function.can_evaluate(len(data)):
            raise Untranslatable(tr("{function} has the wrong number of arguments.", function=call.name))
        match call.name:
            case functions.GET_INPUT:
                return self._get_input(to_text(data[0]), context.schema)
            case functions.GET_REFERENCE:
                return self.addresses.reference(to_text(data[0]), context.schema, context.condition)
            case functions.GET_ATTRIBUTE:
                return self._get_attribute(data, context)
            case functions.GET_IN_MAP:
                return self._get_in_map(*map(op.as_string, self._arguments(call, context)))
            case functions.CONCAT:
                return op.concatenate(self._arguments(call, context))
            case functions.SPLIT:
                return Call("split", tuple(map(op.as_string, self._arguments(call, context))), "list")
            case functions.SELECT:
                return select_item(*self._arguments(call, context))
            case functions.GET_LIST_LENGTH:
                return op.length_of(op.as_list(*self._arguments(call, context)))
            case functions.BASE64_ENCODE:
                return Call("base64encode", (op.as_string(*self._arguments(call, context)),), "string")
            case functions.REPLACE:
                return replace_placeholders(*self._arguments(call, context))
            case functions.COND_IF:
                if_true = self.translate(data[1], context.child(*call.path_of(1), schema=context.schema))
                if_false = self.translate(data[2], context.child(*call.path_of(2), schema=context.schema))
                condition = self.translate_condition(data[0], context.child(*call.path_of(0)))
                return op.conditional(condition, if_true, if_false)
            case functions.COND_EQ:
                return equals(*self._arguments(call, context))
            case functions.COND_NOT:
                return op.negate(*self._condition_arguments(call, context))
            case functions.COND_AND:
                return op.all_of(self._condition_arguments(call, context))
            case functions.COND_OR:
                return op.any_of(self._condition_arguments(call, context))
            case _:
                assert_never(call.name)

    def _condition_arguments(self, call: functions.Call, context: Context) -> list[Value]:
        return [
            self.translate_condition(data, context.child(*call.path_of(index)))
            for index, data in enumerate(call.arguments)
        ]

    def _arguments(self, call: functions.Call, context: Context) -> list[Value]:
        """The translated arguments of a function that takes plain values. Raises Untranslatable."""
        values = []
        for index, data in enumerate(call.arguments):
            argument_context = context.child(*call.path_of(index))
            if call.function.only_chooses(index) or _is_separator(call, data):
                argument_context = argument_context._replace(secret=False)
            value = self.translate_fully(data, argument_context)
            role = call.function.role(index)
            if role != "variables":
                check_argument_shape(value, expects_list=role == "list")
            values.append(value)
        return values

    def _get_input(self, name: str, schema: Property | None) -> Value:
        variable = self._variables.for_input(name)
        if schema is None or schema.required or kind_of_type(schema.type) not in ("number", "bool"):
            return variable
        if variable.kind == "string" and self._variables.has_empty_default(name):
            # "" converts to neither a number nor a bool. It means that the property is not set.
            return op.conditional(equals(variable, ""), None, variable)
        return variable

    def _get_attribute(self, data: list[Any], context: Context) -> Value:
        if not all(map(is_scalar, data)):
            raise Untranslatable(tr("Terraform requires literal names for the element and its attribute."))
        element, output, *indexes = data
        value = self.addresses.attribute(to_text(element), to_text(output), context.condition)
        for index in indexes:
            value = select_item(index, op.as_list(value))
        return value

    def _get_in_map(self, name: Value, row: Value, column: Value) -> Value:
        cells = _possible_cells(self._tables, (name, row, column))
        if not cells:
            raise Untranslatable(tr("The mapping has no such value."))
        table = self._table_locals[name] if isinstance(name, str) else Index((self._table_locals, name))
        return Index((Index((table, row)), column), common_kind(cells))


def _is_separator(call: functions.Call, data: Any) -> bool:
    """Whether an argument is a short literal in a concatenation, and so is not a secret even inside one."""
    return call.name == functions.CONCAT and is_scalar(data) and len(to_text(data)) <= LONGEST_SEPARATOR


def _possible_cells(tables: dict[str, Any], keys: Iterable[Value]) -> list[Value]:
    """The cells that `keys` may select. A key that is an expression may select any entry."""
    nodes: list[Value] = [tables]
    for key in keys:
        if isinstance(key, str):
            nodes = [node[key] for node in nodes if key in node]
        else:
            nodes = [child for node in nodes for child in node.values()]
    return nodes
