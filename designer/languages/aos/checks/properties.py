"""An element's properties against the catalog, data types to any depth."""

from functools import cache
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Call, Element, call_of
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.calls import check_call, check_failed_call, check_untyped
from designer.languages.aos.checks.choices import check_choices
from designer.languages.aos.checks.context import Scope, label
from designer.languages.aos.checks.forms import check_type_rules, has_alternative
from designer.languages.aos.checks.literals import Problem, count_complaint, problem_of, takes_map
from designer.languages.aos.checks.spelling import advised
from designer.languages.aos.checks.targets import check_target
from designer.model.schema import DataType, Property
from designer.model.values import Secret, Unknown, revealed
from designer.text import KeyPath, dig, is_scalar, to_text

_ZONE = "HuaweiCloud.ECS.AvailabilityZone.Name"
_UNSUITED_INPUTS = {"integer": ("boolean", "ip"), "float": ("boolean", "ip"), "boolean": ("float", "ip")}


class PropertyCheck:
    """`certain` is false below a property that is only inferred, and there nothing is an error."""

    def __init__(self, scope: Scope, element: Element) -> None:
        self.scope, self.element = scope, element
        self.origin = ""  # says where the value at hand comes from, if it is not written in place

    def record(self, holder: DataType, data: dict[str, Any], path: KeyPath, certain: bool = True) -> None:
        specs = holder.properties
        sound, findings = self.scope.sound, self.scope.verdict.findings
        misspelled = []
        for key, value in data.items():
            if (spec := specs.get(key)) is None:
                misspelled.append(self._unknown(holder, data, (*path, key)))
            elif value is not None and (trial := _trial(spec, value)) not in sound:
                count = len(findings)
                self._value(spec, value, (*path, key), certain and "property" not in spec.uncertain, spec.list)
                if trial and len(findings) == count and not self.origin:
                    sound.add(trial)
        for spec in _expected(holder):
            if data.get(spec.key) is None and spec.key not in misspelled:
                self._missing(holder, spec, data, (*path, spec.key), certain)
        if not self.origin:
            check_type_rules(self.scope, self.element, holder, data, path)

    def _value(self, spec: Property, value: Any, path: KeyPath, certain: bool, as_list: bool) -> None:
        if type(value) is Secret:
            value = value.value
        if isinstance(value, dict):
            if not self.origin and (call := call_of(value)):
                check_call(self.scope, call, path)
                self._call(spec, call, path, certain, as_list)
            else:
                self._map(spec, value, path, certain, as_list)
        elif isinstance(value, list):
            self._list(spec, value, path, certain, as_list)
        elif type(value) is Unknown:
            if value.element and spec.link:
                check_target(self.scope, self.element, spec, value, path, certain)
        elif problem := problem_of(spec, "" if value is None else value):
            self._report(problem, path, certain, spec, value)
        elif as_list and value != "":
            self._report(Problem("wrong-type", tr("It must be a list.")), path, certain and not self.origin)
        elif spec.type == _ZONE and value and not to_text(value).startswith(self.scope.region):
            complaint = tr("It must be a zone of the region {region}.", region=self.scope.region)
            self._report(Problem("invalid-value", complaint), path, certain=False)

    def _map(self, spec: Property, value: dict[str, Any], path: KeyPath, certain: bool, as_list: bool) -> None:
        if not takes_map(spec):
            is_meant_as_call = certain or any(key.startswith(("get_", "cond_")) for key in value)
            if self.origin or not check_failed_call(self.scope, value, path, is_meant_as_call):
                self._report(problem_of(spec, value), path, certain)
        elif as_list:
            self._report(Problem("wrong-type", tr("It must be a list.")), path, certain and spec.required != "unknown")
        elif spec.datatype:
            self.record(spec.datatype, value, path, certain)
        elif not self.origin:
            check_untyped(self.scope, value, path)

    def _list(self, spec: Property, items: list[Any], path: KeyPath, certain: bool, as_list: bool) -> None:
        if not as_list:
            # The documents of data types do not say which of their properties are lists.
            nested = sum(isinstance(step, str) for step in path) > 4
            self._report(problem_of(spec, items), path, certain and not nested)
            return
        if complaint := count_complaint(spec, items):
            self._report(Problem("invalid-value", complaint), path, certain)
        for index, item in enumerate(items):
            self._value(spec, item, (*path, index), certain, as_list=False)

    def _call(self, spec: Property, call: Call, path: KeyPath, certain: bool, as_list: bool) -> None:
        scope = self.scope
        if call.name == "cond_if" and len(call.arguments) == 3:
            self._branches(spec, call, path, certain, as_list)
            return
        value = scope.value({call.name: call.written}, path, report_faults=True)
        if type(value) is not Unknown or not value.element:
            check_choices(scope, call, path, spec)
            self._input_type(spec, call, value, path)
        self.origin = call.name if type(revealed(value)) is Unknown else self._origin(call)
        starts_blank = scope.given is None and revealed(value) == ""  # which is a prompt to fill it in
        may_not_happen = starts_blank or (scope.dormant and type(revealed(value)) is not Unknown)
        self._value(spec, value, path, certain and not may_not_happen, as_list)
        self.origin = ""

    def _branches(self, spec: Property, call: Call, path: KeyPath, certain: bool, as_list: bool) -> None:
        scope, was_dormant = self.scope, self.scope.dormant
        truth = scope.evaluator.truth(call.arguments[0], (*path, "cond_if", 0))
        for index in (1, 2):
            is_taken = truth is (index == 1)
            if not is_taken and truth is not None and scope.given is not None:
                continue
            branch, at, claims = call.arguments[index], (*path, "cond_if", index), len(scope.verdict.claims)
            scope.dormant = was_dormant or not is_taken
            if branch is not None:
                self._value(spec, branch, at, certain, as_list)  # repeats what check_call found, which is dropped
            if not is_taken:
                del scope.verdict.claims[claims:]
        scope.dormant = was_dormant

    def _origin(self, call: Call) -> str:
        if call.name != "get_input":
            return tr("The result of {function} does not fit here.", function=call.name)
        name = to_text(call.arguments[0])
        if name in (self.scope.given or ()):
            return tr("The value of the input {name} does not fit here.", name=name)
        return tr("The default of the input {name} does not fit here.", name=name)

    def _input_type(self, spec: Property, call: Call, value: Any, path: KeyPath) -> None:
        if call.name == "get_input" and type(revealed(value)) is Unknown and is_scalar(call.written):
            kind = dig(self.scope.blueprint.inputs, (to_text(call.written), "type"))
            if kind in _UNSUITED_INPUTS.get(spec.type, ()):
                message = tr("{name} takes the type {type}. Declare the input {input} as that.")
                message = message.format(name=label(path), type=spec.type, input=call.written)
                self.scope.report("input-type", message, path, certain=False)

    def _report(
        self, problem: Problem | None, path: KeyPath, certain: bool, spec: Property | None = None, value: Any = None
    ) -> None:
        if problem is None:
            return
        fix = None
        if spec and not self.origin:
            if problem.rule == "unset-value":
                fix, certain = None if takes_map(spec) else fixes.making_input(path), True
            elif problem.rule == "invalid-value" and spec.type not in ("integer", "float"):
                choices = map(to_text, spec.constraints.get("valid_values", ()))
                fix = fixes.respelling(path, self.scope.guess(to_text(value), spec, choices))
        message = " ".join(filter(None, (f"{label(path)}:", self.origin, problem.complaint)))
        self.scope.report(problem.rule, message, path, fix, certain)

    def _unknown(self, holder: DataType, data: dict[str, Any], path: KeyPath) -> str:
        """Gives the property that was probably meant."""
        key = str(path[-1])
        if not self.origin:
            check_untyped(self.scope, data[key], path)
        guess = self.scope.guess(key, holder, holder.properties)
        guess = "" if guess in data else guess
        if "properties" in holder.partial and not _is_slip(key, guess):
            return ""
        if data[key] is None and not guess:  # in `{password: a,b}`, the key is the end of a secret
            message = tr("{type} has no such property. If this is part of a value, put the value in quotes.")
            self.scope.report("unknown-property", message.format(type=holder.key), path)
            return ""
        statement = tr("{type} has no documented property {name}.", type=holder.key, name=key)
        fix = None if self.origin else fixes.respelling(path, guess, is_key=True)
        self.scope.report("unknown-property", advised(statement, guess, tr("Remove it.")), path, fix)
        return guess if guess and not _is_demanded(holder.properties[guess]) else ""

    def _missing(self, holder: DataType, spec: Property, data: dict[str, Any], path: KeyPath, certain: bool) -> None:
        is_demanded = _is_demanded(spec)
        if is_demanded or not (spec.type == "boolean" or has_alternative(holder, spec.key, data)):
            message = tr("{name} is required. Add it.") if is_demanded else tr("{name} is normally set. Add it.")
            self.scope.report("missing-property", message.format(name=label(path)), path, None, certain and is_demanded)


def _trial(spec: Property, value: Any) -> tuple[Any, ...] | None:
    """What the verdict on a simple value depends on, as large blueprints repeat most of theirs. None for any other."""
    if type(value) is dict:
        name = value.get("get_input") or value.get("get_reference")
        return (spec, *value, name) if type(name) is str and len(value) == 1 else None
    return (spec, type(value), value) if type(value) in (str, int, bool) else None


@cache
def _expected(holder: DataType) -> list[Property]:
    """Those that have no default to fall back on."""
    specs = holder.properties.values()
    return [spec for spec in specs if spec.expected and (spec.default is None or "'unset'" in repr(spec.default))]


def _is_demanded(spec: Property) -> bool:
    return spec.required is True and spec.default is None and "property" not in spec.uncertain


def _is_slip(key: str, guess: str) -> bool:
    """Of a partly documented type, `volumeSize` may well be a property beside `volumeType`, and `flavour` is not."""
    a, b = (word.lower().replace("_", "") for word in (key, guess))
    return bool(guess) and sum(abs(a.count(letter) - b.count(letter)) for letter in {*a, *b}) <= 2
