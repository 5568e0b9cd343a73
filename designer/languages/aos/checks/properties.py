"""Checks an element's properties against the catalog's schema, including nested data types."""

from functools import cache
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Call, Element, call_of, references_in
from designer.languages.aos.blueprint.functions import COND_IF, GET_INPUT, GET_REFERENCE
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.calls import check_call, check_untyped, report_malformed_call
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.languages.aos.checks.link_targets import check_link_target
from designer.languages.aos.checks.literals import Problem, length_problem, literal_problem, takes_map
from designer.languages.aos.checks.type_rules import check_type_rules, has_alternative
from designer.model.regions import REGION_INPUTS
from designer.model.schema import UNSET, DataType, Property
from designer.model.values import Secret, Unknown, unwrap_secret
from designer.rules.spelling import with_suggestion
from designer.text import KeyPath, dig, is_scalar, to_text, walk

_ZONE_TYPE = "HuaweiCloud.ECS.AvailabilityZone.Name"
_INCOMPATIBLE_INPUT_TYPES = {"integer": ("boolean", "ip"), "float": ("boolean", "ip"), "boolean": ("float", "ip")}
_TOP_LEVEL_KEYS = 4  # in a property's path: the section, the element, `properties` and the property


class PropertyChecker:
    """Walks one element's properties together with their schema.

    `certain` is false below a property that the catalog only infers, so that nothing there is an error.
    `is_list` is whether a list is expected: it is false for the items of a list property.
    """

    def __init__(self, context: CheckContext, element: Element) -> None:
        self._context = context
        self._element = element
        # While a call's result is being checked: the sentence that says where the value comes from.
        self._origin: str | None = None
        # For another region the user would choose another zone, so a case judges only the zones that follow from it.
        self._region = context.region if context.is_plan else ""

    def check_record(self, data_type: DataType, data: dict[str, Any], path: KeyPath, certain: bool = True) -> None:
        """Checks the element's properties, or a value of a data type inside them."""
        accepted = self._context.accepted_values
        findings = self._context.result.findings
        misspelled = []
        for key, value in data.items():
            schema = data_type.properties.get(key)
            if schema is None:
                misspelled.append(self._check_unknown(data_type, data, (*path, key)))
                continue
            if value == UNSET and self._origin is None and _is_replaced(data_type, key, data):
                self._report_replaced((*path, key))
                continue
            cache_key = _cache_key(schema, value)
            if value is None or cache_key in accepted:
                continue
            count = len(findings)
            self._check_value(schema, value, (*path, key), certain and "property" not in schema.uncertain, schema.list)
            if cache_key and len(findings) == count and self._origin is None:
                accepted.add(cache_key)
        for schema in _expected_properties(data_type):
            if data.get(schema.key) is None and schema.key not in misspelled:
                self._report_missing(data_type, schema, data, (*path, schema.key), certain)
        if self._origin is None:
            check_type_rules(self._context, self._element, data_type, data, path)

    def _check_value(self, schema: Property, value: Any, path: KeyPath, certain: bool, is_list: bool) -> None:
        if type(value) is Secret:
            value = value.value
        if isinstance(value, dict):
            call = call_of(value) if self._origin is None else None
            if call:
                self._check_call(schema, call, path, certain, is_list)
            else:
                self._check_map(schema, value, path, certain, is_list)
        elif isinstance(value, list):
            self._check_list(schema, value, path, certain, is_list)
        elif type(value) is Unknown:
            if value.element and schema.link:
                check_link_target(self._context, self._element, schema, value, path, certain)
        else:
            self._check_scalar(schema, "" if value is None else value, path, certain, is_list)

    def _check_scalar(self, schema: Property, value: Any, path: KeyPath, certain: bool, is_list: bool) -> None:
        problem = literal_problem(schema, value)
        if problem and self._origin is None:
            self._report_literal(problem, schema, value, path, certain)
        elif problem:
            self._report(problem, path, certain)
        elif is_list and value != "":
            self._report(Problem("wrong-type", tr("It must be a list.")), path, certain and self._origin is None)
        elif schema.type == _ZONE_TYPE and value and not to_text(value).startswith(self._region):
            message = tr("It must be an availability zone in region {region}.", region=self._region)
            self._report(Problem("invalid-value", message), path, certain=False)

    def _check_map(self, schema: Property, value: dict[str, Any], path: KeyPath, certain: bool, is_list: bool) -> None:
        if not takes_map(schema):
            is_meant_as_call = certain or any(key.startswith(("get_", "cond_")) for key in value)
            if self._origin is not None or not report_malformed_call(self._context, value, path, is_meant_as_call):
                self._report(literal_problem(schema, value), path, certain)
        elif is_list:
            self._report(
                Problem("wrong-type", tr("It must be a list.")), path, certain and schema.required != "unknown"
            )
        elif schema.datatype:
            self.check_record(schema.datatype, value, path, certain)
        elif self._origin is None:
            check_untyped(self._context, value, path)

    def _check_list(self, schema: Property, items: list[Any], path: KeyPath, certain: bool, is_list: bool) -> None:
        if not is_list:
            # The vendor's documents do not say which of a data type's properties are lists.
            is_nested = sum(isinstance(step, str) for step in path) > _TOP_LEVEL_KEYS
            self._report(literal_problem(schema, items), path, certain and not is_nested)
            return
        if message := length_problem(schema, items):
            self._report(Problem("invalid-value", message), path, certain)
        for index, item in enumerate(items):
            self._check_value(schema, item, (*path, index), certain, is_list=False)

    def _check_call(self, schema: Property, call: Call, path: KeyPath, certain: bool, is_list: bool) -> None:
        context = self._context
        check_call(context, call, path)
        if call.name == COND_IF and call.function.accepts_count(len(call.arguments)):
            self._check_branches(schema, call, path, certain, is_list)
            return
        result = context.evaluate({call.name: call.written}, path, report_errors=True)
        region = self._region
        if context.region and any(each.name in REGION_INPUTS for each in references_in(call.written, path)):
            self._region = context.region
        value = unwrap_secret(result)
        if type(value) is Unknown:
            self._check_input_type(schema, call, path)
            self._origin = ""
        else:
            is_blank_default = not context.is_plan and value == ""  # which prompts the user for a value
            if is_blank_default or context.is_undecided:
                certain = False
            self._origin = self._describe_origin(call)
        self._check_value(schema, result, path, certain, is_list)
        self._origin, self._region = None, region

    def _check_branches(self, schema: Property, call: Call, path: KeyPath, certain: bool, is_list: bool) -> None:
        context = self._context
        was_undecided = context.is_undecided
        for index in 1, 2:
            is_taken = context.takes_branch(call, index, path)
            if is_taken is False or call.arguments[index] is None:
                continue
            reservation_count = len(context.result.reservations)
            context.is_undecided = was_undecided or not is_taken
            # This repeats findings of check_call, and sorting drops the duplicates.
            self._check_value(schema, call.arguments[index], (*path, COND_IF, index), certain, is_list)
            if not is_taken:
                del context.result.reservations[reservation_count:]
        context.is_undecided = was_undecided

    def _describe_origin(self, call: Call) -> str:
        if call.name != GET_INPUT:
            return tr("The result of {function} is not valid here.", function=call.name)
        name = to_text(call.arguments[0])
        if name in self._context.input_values:
            return tr("The value of input {name} is not valid here.", name=name)
        return tr("The default of input {name} is not valid here.", name=name)

    def _check_input_type(self, schema: Property, call: Call, path: KeyPath) -> None:
        """Checks the declared type of an input that has no value."""
        if call.name != GET_INPUT or not is_scalar(call.written):
            return
        declared = dig(self._context.blueprint.inputs, (to_text(call.written), "type"))
        if declared in _INCOMPATIBLE_INPUT_TYPES.get(schema.type, ()):
            message = tr("{name} must be of type {type}. Declare input {input} with that type.")
            message = message.format(name=short_label(path), type=schema.type, input=call.written)
            self._context.report("input-type", message, path, certain=False)

    def _check_unknown(self, data_type: DataType, data: dict[str, Any], path: KeyPath) -> str:
        """Checks a key that the schema lacks. Returns the optional property that was probably meant, or ''."""
        context = self._context
        key = str(path[-1])
        if self._origin is None:
            check_untyped(context, data[key], path)
        suggestion = context.suggest(key, data_type, data_type.properties)
        if suggestion in data:
            suggestion = ""
        if "properties" in data_type.partial and not _is_typo(key, suggestion):
            return ""  # a partly documented type may well have `volumeSize` as well as `volumeType`
        if data[key] is None and not suggestion:
            # The key is not quoted: in `{password: a,b}` it is the end of a secret.
            message = tr("Unknown property for {type}. If this is part of a value, put the value in quotes.")
            context.report("unknown-property", message.format(type=data_type.key), path)
            return ""
        message = tr("Unknown property {name} for {type}.", type=data_type.key, name=key)
        fix = fixes.change_key(path, suggestion) if self._origin is None else None
        context.report("unknown-property", with_suggestion(message, suggestion, tr("Remove it.")), path, fix)
        return suggestion if suggestion and not _is_required(data_type.properties[suggestion]) else ""

    def _report_missing(
        self, data_type: DataType, schema: Property, data: dict[str, Any], path: KeyPath, certain: bool
    ) -> None:
        if _is_required(schema):
            message = tr("{name} is required.", name=short_label(path))
            self._context.report("missing-property", message, path, certain=certain)
        elif schema.type != "boolean" and not has_alternative(data_type, schema.key, data):
            message = tr("{name} is usually required.", name=short_label(path))
            self._context.report("missing-property", message, path, certain=False)

    def _report_replaced(self, path: KeyPath) -> None:
        message = tr("{name} is unset, and its alternative has a value. Remove it.", name=short_label(path))
        fix = fixes.remove_value(tr("Remove {name}", name=path[-1]), path)
        self._context.report("unset-value", message, path, fix)

    def _report_literal(self, problem: Problem, schema: Property, value: Any, path: KeyPath, certain: bool) -> None:
        """Reports a scalar that is written in place, and so can have a quick fix."""
        context = self._context
        if problem.rule == "unset-value":
            fix = None if takes_map(schema) else fixes.make_input(path)
            context.report(problem.rule, tr("{name} is required.", name=short_label(path)), path, fix)
            return
        fix = None
        if problem.rule == "invalid-value" and schema.type not in ("integer", "float"):
            valid_values = map(to_text, schema.constraints.get("valid_values", ()))
            fix = fixes.change_value(path, context.suggest(to_text(value), schema, valid_values))
        context.report(problem.rule, f"{short_label(path)}: {problem.message}", path, fix, certain)

    def _report(self, problem: Problem | None, path: KeyPath, certain: bool) -> None:
        if problem:
            message = f"{self._origin} {problem.message}" if self._origin else problem.message
            self._context.report(problem.rule, f"{short_label(path)}: {message}", path, certain=certain)


def _is_replaced(data_type: DataType, key: str, data: dict[str, Any]) -> bool:
    """Whether a property that excludes `key` has a value, so that `key` must not get one."""
    return has_alternative(data_type, key, {name: value for name, value in data.items() if value not in ("", UNSET)})


def _cache_key(schema: Property, value: Any) -> tuple[Any, ...] | None:
    """A key for the result of checking a simple value, or None for any other. Large blueprints repeat most values."""
    value_type = type(value)
    if value_type is dict:
        name = value.get(GET_INPUT) or value.get(GET_REFERENCE)
        return (schema, *value, name) if type(name) is str and len(value) == 1 else None
    return (schema, value_type, value) if value_type in (str, int, bool) else None


@cache
def _expected_properties(data_type: DataType) -> list[Property]:
    """The properties that working blueprints set, and that have no usable default."""
    return [schema for schema in data_type.properties.values() if schema.expected and not _has_usable_default(schema)]


def _has_usable_default(schema: Property) -> bool:
    return schema.default is not None and not any(value == UNSET for _, value in walk(schema.default))


def _is_required(schema: Property) -> bool:
    return schema.required is True and schema.default is None and "property" not in schema.uncertain


def _is_typo(key: str, suggestion: str) -> bool:
    """Whether the two differ by at most two letters, as `flavour` and `flavor` do."""
    if not suggestion:
        return False
    a = key.lower().replace("_", "")
    b = suggestion.lower().replace("_", "")
    return sum(abs(a.count(letter) - b.count(letter)) for letter in {*a, *b}) <= 2
