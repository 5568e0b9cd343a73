"""A blueprint's values and functions as expressions, and its mappings and conditions as locals."""

from collections.abc import Callable
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos import blueprint as language
from designer.languages.aos.blueprint.functions import PLACEHOLDER
from designer.languages.aos.blueprint.secret_sites import LONGEST_SEPARATOR
from designer.languages.aos.blueprint.secrets import Secrets
from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.addresses import Addresses
from designer.languages.aos.to_terraform.hcl import (
    Attribute,
    Call,
    Choice,
    Expression,
    For,
    Index,
    Symbol,
    Value,
    common_kind,
    kind_of,
    parts_of,
)
from designer.languages.aos.to_terraform.input_kinds import kind_for
from designer.languages.aos.to_terraform.names import Names
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.secrets import Redacted, SecretValues
from designer.languages.aos.to_terraform.selection import in_order
from designer.languages.aos.to_terraform.variables import Variables
from designer.model.schema import UNSET, Property
from designer.model.values import converted
from designer.text import TRUTHS, KeyPath, as_map, is_scalar, to_text

_PIECE_OF_TEXT = r"\$\{[^${}]*\}|[^$]+|\$"  # a placeholder, or text between placeholders


class Site(NamedTuple):
    """Where a value stands."""

    path: KeyPath
    spec: Property | None = None  # of the property that takes it
    condition: str = ""  # of the element that holds it
    secret: bool = False

    def at(self, *steps: str | int, spec: Property | None = None) -> "Site":
        return self._replace(path=(*self.path, *steps), spec=spec)


class Translator:
    def __init__(self, blueprint: language.Blueprint, secrets: Secrets, variables: Variables, report: Report) -> None:
        self._secrets, self._variables = secrets, variables
        self._secret_values = SecretValues(blueprint, variables)
        self.addresses = Addresses({}, variables, report)  # no element is known until the conditions are
        self.locals: dict[str, Value] = {}
        self.conditions: dict[str, Symbol] = {}
        self._names = Names()
        self._local("booleans", TRUTHS)
        self._tables = {name: self._table(name, as_map(rows)) for name, rows in blueprint.mappings.items()}
        self._maps = {name: self._local(name, table) for name, table in self._tables.items()}
        self._add_conditions(blueprint.conditions, report)

    def value(self, written: Any, site: Site) -> Value:
        """A part that cannot be carried over is a Lost."""
        site = site._replace(secret=True) if site.path in self._secrets.paths else site
        try:
            value = self._translated(written, site)
            return op.in_each_case(value, lambda case: _fitted(case, site)) if site.spec else value
        except Untranslatable as lost:
            return lost

    def whole(self, written: Any, site: Site) -> Value:
        """Raises Lost if any part is."""
        value = self.value(written, site)
        if lost := op.lost_in(value):
            raise lost
        return value

    def _local(self, name: str, value: Value) -> Symbol:
        name = self._names.new(name)
        self.locals[name] = value
        return Symbol(f"local.{name}", kind_of(value))

    def _table(self, name: str, rows: dict[str, Any]) -> dict[str, dict[str, Value]]:
        def cell(row: str, key: str, written: Any) -> Value:
            path = ("mappings", name, row, key)
            return self._secret_values.withheld(written, path, is_secret=self._secrets.has_cell(name, row, key))

        return {row: {key: cell(row, key, item) for key, item in as_map(cells).items()} for row, cells in rows.items()}

    def _add_conditions(self, conditions: dict[str, Any], report: Report) -> None:
        uses = {name: language.references_in(written, ()) for name, written in conditions.items()}
        for name in in_order({name: [use.name for use in uses[name] if use.kind == "condition"] for name in uses}):
            if not report.has_error("conditions", name):
                try:
                    self.conditions[name] = self._local(name, self._truth(conditions[name], Site(("conditions", name))))
                except Untranslatable as lost:
                    report.omit(("conditions", name), str(lost))

    def _translated(self, written: Any, site: Site) -> Value:
        if call := language.call_of(written):
            return self._called(call, site)
        if isinstance(written, dict):
            specs = site.spec.datatype.properties if site.spec and site.spec.datatype else {}
            return {key: self.value(item, site.at(key, spec=specs.get(key))) for key, item in written.items()}
        if isinstance(written, list):
            return [self.value(item, site.at(index, spec=site.spec)) for index, item in enumerate(written)]
        if written in (None, "", UNSET):
            return None if site.spec else written
        return self._secret_values.withheld(written, site.path, site.secret)

    def _truth(self, written: Any, site: Site) -> Value:
        if is_scalar(written) and not isinstance(written, bool):
            if to_text(written) not in self.conditions:
                raise Untranslatable(tr("The condition {name} cannot be carried over.", name=to_text(written)))
            return self.conditions[to_text(written)]
        return op.as_truth(self.whole(written, site._replace(spec=None, secret=False)))

    def _called(self, call: language.Call, site: Site) -> Value:
        function, written = language.FUNCTIONS[call.name], call.arguments
        if not written or (not function.repeats and len(written) != len(function.arguments)):
            raise Untranslatable(tr("{function} has the wrong number of arguments.", function=call.name))
        sites = [site.at(*call.path_of(index)) for index in range(len(written))]
        match call.name:
            case "get_input":
                return self._input(to_text(written[0]), site.spec)
            case "get_reference":
                return self.addresses.reference(to_text(written[0]), site.spec, site.condition)
            case "get_attribute":
                return self._attribute(written, site)
            case "cond_if":
                yes, no = (self.value(written[index], sites[index]._replace(spec=site.spec)) for index in (1, 2))
                return op.choice(self._truth(written[0], sites[0]), yes, no)
            case "cond_not":
                return op.negation(self._truth(written[0], sites[0]))
            case "cond_and" | "cond_or":
                return (op.all_of if call.name == "cond_and" else op.any_of)(map(self._truth, written, sites))
        arguments = [
            self._argument(call.name, index, *pair) for index, pair in enumerate(zip(written, sites, strict=True))
        ]
        return self._cell(*arguments) if call.name == "get_in_map" else _OF_VALUES[call.name](arguments)

    def _input(self, name: str, spec: Property | None) -> Value:
        variable = self._variables.of_input(name)
        is_optional = spec and not spec.required and kind_for(spec.type) in ("number", "bool")
        if is_optional and variable.kind == "string" and self._variables.starts_empty(name):
            return op.choice(op.equality(variable, ""), None, variable)  # an empty text is no number, but no value
        return variable

    def _argument(self, function: str, index: int, written: Any, site: Site) -> Value:
        role = language.FUNCTIONS[function].role(index)
        only_chooses = function == "get_in_map" or role in ("index", "delimiter")
        is_separator = function == "concat" and is_scalar(written) and len(to_text(written)) <= LONGEST_SEPARATOR
        value = self.whole(written, site._replace(secret=False) if only_chooses or is_separator else site)
        if role != "variables":
            op.in_each_case(value, lambda case: _of_shape(case, is_list=role == "list"))
        return value

    def _attribute(self, written: list[Any], site: Site) -> Value:
        if len(written) < 2 or not all(map(is_scalar, written)):
            raise Untranslatable(tr("Terraform needs the element and its attribute written out."))
        value = self.addresses.attribute(to_text(written[0]), to_text(written[1]), site.condition)
        for key in written[2:]:
            value = _select(key, op.as_list(value))
        return value

    def _cell(self, *steps: Value) -> Value:
        name, row, key = map(op.as_text, steps)
        cells: list[Value] = [self._tables]
        for step in (name, row, key):
            if isinstance(step, str):
                cells = [at[step] for at in cells if step in at]
            else:
                cells = [item for at in cells for item in at.values()]
        if not cells:
            raise Untranslatable(tr("The mapping has no such value."))
        table = self._maps[name] if isinstance(name, str) else Index((self._maps, name))
        return Index((Index((table, row)), key), common_kind(cells))


def _fitted(value: Value, site: Site) -> Value:
    """With the type of its property."""
    spec = site.spec
    if value is None or spec is None or isinstance(value, Untranslatable) or spec.type == "dict":
        return value
    if spec.datatype:
        if not isinstance(value, dict | list):
            raise Untranslatable(
                tr("The keys of this structure must be written out. Of the functions, only cond_if can give it.")
            )
        return value
    if isinstance(value, dict):
        raise Untranslatable(tr("A map stands where a single value belongs."))
    if spec.list and (kind_of(value) == "list" or isinstance(value, Expression)):
        return op.flattened(value) if isinstance(value, list) else value
    value, kind = op.as_one(value), kind_for(spec.type)
    if isinstance(value, Expression):
        if kind == "bool":
            return op.as_truth(value)
        return value if kind == value.kind else Call(f"to{kind}", (value,), kind)
    if value is not None and (value := converted(value, "string" if kind == "string" else spec.type)) is None:
        raise Untranslatable(tr("The value does not have the property's type."))
    return value


def _of_shape(argument: Value, is_list: bool) -> Value:
    """Refuses a list where a function takes one value, and the reverse. An attribute may be either."""
    kind = kind_of(argument)
    if kind and is_list != (kind == "list") and not any(isinstance(part, Attribute) for part in parts_of(argument)):
        if is_list:
            raise Untranslatable(tr("A single value stands where a list belongs."))
        raise Untranslatable(tr("A list or a map stands where text belongs."))
    return argument


def _possible_items(items: Value) -> list[Value]:
    if isinstance(items, Choice):
        return _possible_items(items.operands[1]) + _possible_items(items.operands[2])
    if isinstance(items, list):
        return items
    if isinstance(items, Index):  # one list of several
        return [item for inner in _possible_items(items.operands[0]) for item in _possible_items(inner)]
    return [Index((items, 0), "string" if kind_of(items) == "list" else "")]


def _select(index: Value, items: Value) -> Value:
    if not isinstance(index, Expression):
        index = converted(index, "integer")
        if index is None or index < 0 or (isinstance(items, list) and index >= len(items)):
            raise Untranslatable(tr("The list has no item at this index."))
        if isinstance(items, list):
            return items[index]
    return Index((items, index), common_kind(_possible_items(items)))


def _replace(text: Value, variables: Value) -> Value:
    """A placeholder that has no value stays as it is."""
    if not isinstance(variables, dict):
        raise Untranslatable(tr("Terraform needs the variables of replace written out."))
    if isinstance(text, Redacted):
        return op.joined(_filled(part, variables) if isinstance(part, str) else part for part in text.operands)
    if isinstance(text := op.as_text(text), str):
        return _filled(text, variables)
    fillings = {f"${{{name}}}": op.as_text(value) for name, value in variables.items()}
    fillings = {placeholder: value for placeholder, value in fillings.items() if PLACEHOLDER.fullmatch(placeholder)}
    if not fillings:
        return text
    if len(fillings) == 1:
        return Call("replace", (text, *fillings.popitem()), "string")
    # In one pass: a chain of replace calls would also fill the placeholders that the values bring in.
    piece, pieces = Symbol("piece", "string"), Call("regexall", (_PIECE_OF_TEXT, text), "list")
    return Call("join", ("", For((piece, pieces, Call("lookup", (fillings, piece, piece), "string")))), "string")


def _filled(text: str, variables: dict[str, Value]) -> Value:
    parts: list[Value] = PLACEHOLDER.split(text)
    parts[1::2] = [variables.get(name, f"${{{name}}}") for name in parts[1::2]]
    return op.joined(parts)


_OF_VALUES: dict[str, Callable[[list[Value]], Value]] = {
    "concat": op.joined,
    "split": lambda given: Call("split", tuple(map(op.as_text, given)), "list"),
    "select": lambda given: _select(*given),
    "get_list_length": lambda given: op.length_of(op.as_list(*given)),
    "base64_encode": lambda given: Call("base64encode", (op.as_text(*given),), "string"),
    "replace": lambda given: _replace(*given),
    "cond_eq": lambda given: op.equality(*given),
}
