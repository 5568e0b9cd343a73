"""The evaluator of function calls and conditions."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import (
    BASE64_ENCODE,
    CONCAT,
    COND_AND,
    COND_EQ,
    COND_IF,
    COND_NOT,
    COND_OR,
    GET_IN_MAP,
    GET_INPUT,
    GET_LIST_LENGTH,
    REPLACE,
    SELECT,
    SPLIT,
    Blueprint,
    Call,
    call_of,
    is_pseudo_input,
    references_in,
)
from designer.languages.aos.blueprint.functions import PLACEHOLDER
from designer.languages.aos.blueprint.secrets import Secrets
from designer.model.secrets import MASK, decode_base64, masked
from designer.model.values import Secret, Unknown, as_secret, convert_scalar, display_text, loosely_equal, unwrap_secret
from designer.text import KeyPath, as_map, dig, is_scalar, to_bool, to_text, walk

MAX_CHARACTERS = 60_000_000  # of all values together
_ITEM_COST = 16  # the characters that any value other than a text counts as
_SCRIPT_OR_URL = re.compile(r"^[^<]*(?:\s|://|=)")  # looks only before the first placeholder of an unknown value
_FAILED = Unknown("<?>")


class Fault(NamedTuple):
    """A call that would fail in a deployment."""

    rule: str
    message: str
    path: KeyPath


class _CallError(Exception):
    """A failed call. It has no rule if the call is malformed, because the checks find that themselves."""

    def __init__(self, rule: str = "", message: str = "") -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message


class Evaluator:
    """Evaluates a blueprint's values for given inputs. What it cannot evaluate is Unknown; failures go to `faults`."""

    def __init__(self, blueprint: Blueprint, given: dict[str, Any], secrets: Secrets) -> None:
        self.blueprint = blueprint
        self.given = given
        self.secrets = secrets
        self.faults: list[Fault] = []
        self.inputs_read: set[str] = set()
        self.budget = MAX_CHARACTERS  # the characters that it may still produce
        self._truths: dict[str, bool | None] | None = None

    def value(self, written: Any, path: KeyPath) -> Any:
        """The evaluated value of what is written at `path`. Any part of it may be Unknown or Secret."""
        self.budget -= len(written) + 1 if isinstance(written, str) else _ITEM_COST
        value: Any
        if self.budget < 0:
            value = _too_large()
        elif isinstance(written, dict):
            if call := call_of(written):
                value = self._evaluate_call(call, path)
            else:
                value = {key: self.value(child, (*path, key)) for key, child in written.items()}
        elif isinstance(written, list):
            value = [self.value(item, (*path, index)) for index, item in enumerate(written)]
        else:
            value = self._mark_secrets(written, path)
        return as_secret(value) if path in self.secrets.paths else value

    def holds(self, condition: str) -> bool | None:
        """Whether the named condition is true, or None if that is unknown. The empty name is always true."""
        return self.truths().get(condition) if condition else True

    def truths(self) -> dict[str, bool | None]:
        """The value of each condition, except those that depend on a cycle."""
        if self._truths is not None:
            return self._truths
        self._truths = {}
        conditions = self.blueprint.conditions
        fault_count = len(self.faults)
        # In dependency order, a long chain of conditions needs neither recursion nor repeated work.
        order: TopologicalSorter[str] = TopologicalSorter()
        for name, written in conditions.items():
            order.add(name, *(use.name for use in references_in(written, ()) if use.kind == "condition"))
        with suppress(CycleError):
            order.prepare()
        while ready := order.get_ready():
            for name in ready:
                self._truths[name] = to_bool(unwrap_secret(self.value(conditions.get(name), ("conditions", name))))
            order.done(*ready)
        del self.faults[fault_count:]  # they do not belong to the value that the caller is evaluating
        return self._truths

    def truth(self, written: Any, path: KeyPath) -> bool | None:
        """The truth of a call, a boolean or a condition's name, or None if it is unknown."""
        if isinstance(written, str) and written in self.blueprint.conditions:
            return self.holds(written)
        return to_bool(unwrap_secret(self.value(written, path)))

    def _evaluate_call(self, call: Call, path: KeyPath) -> Any:
        function, written = call.function, call.arguments
        if not function.can_evaluate(len(written)):
            return _FAILED
        if function.takes_name and not all(map(is_scalar, written[:2])):
            return _FAILED
        if function.reads_element:
            attribute = to_text(written[1]) if len(written) > 1 else ""
            return Unknown(element=to_text(written[0]), attribute=attribute)
        if call.name == GET_INPUT:
            return self._get_input(to_text(written[0]), is_compared=COND_EQ in path)
        paths = [(*path, *call.path_of(index)) for index in range(len(written))]
        if call.name == COND_IF:
            return self._cond_if(written, paths)
        if call.name in _OPERATORS:
            truth = _OPERATORS[call.name](list(map(self.truth, written, paths)))
            return _FAILED if truth is None else truth
        return self._apply(call.name, list(map(self.value, written, paths)), path)

    def _apply(self, function: str, arguments: list[Any], path: KeyPath) -> Any:
        """The result of a function of evaluated arguments. It is a Secret if any argument contains one."""
        try:
            result = _IMPLEMENTATIONS[function](self, *arguments)
        except _CallError as error:
            if error.rule:
                self.faults.append(Fault(error.rule, error.message, path))
            return _FAILED if self.budget >= 0 else _too_large()
        if not _contains_secret(arguments):
            return result
        return Secret(unwrap_secret(result), self._masked_result(function, arguments))

    def _masked_result(self, function: str, arguments: list[Any]) -> str:
        """The text to show for a secret result. A script or a URL stays readable around its secrets."""
        arguments = list(map(_with_masks, arguments))
        if function == BASE64_ENCODE:
            return display_text(arguments[0])
        if function in (CONCAT, REPLACE):
            with suppress(_CallError):
                text = display_text(_IMPLEMENTATIONS[function](self, *arguments))
                if _SCRIPT_OR_URL.search(text):
                    return text
        return MASK

    def _mark_secrets(self, scalar: Any, path: KeyPath = ()) -> Any:
        """The scalar, as a Secret if it is or contains one. A script in Base64 is masked in its decoded form."""
        if self.secrets.is_alias(scalar):
            return Secret(scalar)
        text = to_text(scalar)
        spans = self.secrets.spans_in(text, path)
        if not spans:
            return scalar
        script = decode_base64(text)
        if script and (script_spans := self.secrets.spans_in(script)):
            return Secret(scalar, masked(script, script_spans))
        return Secret(scalar, masked(text, spans))

    def _literal(self, value: Any) -> Any:
        """An input's or a map's value, charged to the allowance and with its secrets marked."""
        if call_of(value):  # AOS evaluates no call in a default or a map
            return _FAILED
        if self.budget >= 0:
            parts = [value] if is_scalar(value) else [part for _, part in walk(value)]
            self.budget -= sum(len(part) if isinstance(part, str) else _ITEM_COST for part in parts)
        if self.budget < 0:
            return _too_large()
        if is_scalar(value):
            return self._mark_secrets(value)
        return Secret(value) if self.secrets.contains_secret(value) else value

    def _spend(self, characters: int) -> None:
        """Charges the allowance. Call it before the work, so that nothing too large is ever built."""
        self.budget -= characters
        if self.budget < 0:
            raise _CallError

    def _cond_if(self, written: list[Any], paths: list[KeyPath]) -> Any:
        truth = self.truth(written[0], paths[0])
        if truth is None:
            return Unknown(tr("<depends on a condition>"))
        branch = 1 if truth else 2
        return self.value(written[branch], paths[branch])

    def _get_input(self, name: str, is_compared: bool) -> Any:
        self.inputs_read.add(name)
        declaration = as_map(self.blueprint.inputs.get(name))
        value = self.given.get(name, declaration.get("default"))
        if value is None:
            if is_pseudo_input(name) and not name.endswith(("Region", "StackName")):
                return Unknown()  # the user does not choose it
            return Unknown(tr("<input {name}>", name=name), is_input=True)
        if kind := declaration.get("type"):
            typed = convert_scalar(value, to_text(kind))
            if typed is not None:
                value = typed
        elif is_compared:
            value = _as_text(value)
        value = self._literal(value)
        return as_secret(value) if name in self.secrets.inputs else value

    def _get_in_map(self, *steps: Any) -> Any:
        if not all(is_scalar(unwrap_secret(step)) for step in steps):
            return Unknown(tr("<from the map {name}>", name=_text_part(steps[0], display_text)))
        name, row, key = (to_text(unwrap_secret(step)) for step in steps)
        if name not in self.blueprint.mappings:
            raise _CallError
        value = dig(self.blueprint.mappings, (name, row, key))
        if value is None:
            if row in as_map(self.blueprint.mappings[name]):
                message = tr("The row {row} of the map {map} has no key {key}. Add the key, or choose another.")
            else:
                message = tr("The map {map} has no row {row}. Add the row, or choose another.")
            message = message.format(map=display_text(steps[0]), row=display_text(steps[1]), key=display_text(steps[2]))
            raise _CallError("unknown-map-key", message)
        value = self._literal(value)
        return as_secret(value) if self.secrets.is_secret_cell(name, row, key) else value

    def _replace(self, text: Any, variables: Any) -> Any:
        text, variables = unwrap_secret(text), as_map(unwrap_secret(variables))
        if not is_scalar(text):
            return _computed_from(text)
        parts: list[Any] = PLACEHOLDER.split(to_text(text))  # every second part is a variable's name
        self._spend(_ITEM_COST * len(parts))
        parts[1::2] = [variables.get(name, f"${{{name}}}") for name in parts[1::2]]
        return self._concat(*parts)

    def _concat(self, *arguments: Any) -> Any:
        parts = list(map(unwrap_secret, arguments))
        texts = [_text_part(part, to_text) for part in parts]
        self._spend(sum(map(len, texts)))
        text = "".join(texts)
        return Unknown(text) if any(isinstance(part, Unknown) for part in parts) else text

    def _split(self, delimiter: Any, text: Any) -> Any:
        delimiter, text = unwrap_secret(delimiter), unwrap_secret(text)
        for argument in delimiter, text:
            if not is_scalar(argument):
                return _computed_from(argument)
        delimiter, text = to_text(delimiter), to_text(text)
        self._spend(len(text) + _ITEM_COST * text.count(delimiter))
        return text.split(delimiter) if delimiter else list(text)

    def _select(self, index: Any, items: Any) -> Any:
        index, items = unwrap_secret(index), unwrap_secret(items)
        if not isinstance(items, list):
            return _computed_from(items)
        if isinstance(index, Unknown):
            return _computed_from(index)
        position = convert_scalar(index, "integer")
        if position is None or not 0 <= position < len(items):
            raise _CallError("bad-index", tr("The list has no item at this index. The first item has the index 0."))
        return items[position]

    def _get_list_length(self, items: Any) -> Any:
        items = unwrap_secret(items)
        return len(items) if isinstance(items, list) else _computed_from(items)

    def _base64_encode(self, text: Any) -> Any:
        text = unwrap_secret(text)
        if isinstance(text, Unknown) and not text.is_input:
            return Unknown(text.text)  # a script with unknown parts is shown as text
        if not is_scalar(text):
            return _computed_from(text)
        self._spend(2 * len(to_text(text)))
        return b64encode(to_text(text).encode(errors="replace")).decode()

    def _cond_eq(self, a: Any, b: Any) -> Any:
        a, b = unwrap_secret(a), unwrap_secret(b)
        return _FAILED if isinstance(a, Unknown) or isinstance(b, Unknown) else loosely_equal(a, b)


def _all_true(truths: list[bool | None]) -> bool | None:
    if False in truths:
        return False
    return None if None in truths else True


def _any_true(truths: list[bool | None]) -> bool | None:
    if True in truths:
        return True
    return None if None in truths else False


def _negation(truths: list[bool | None]) -> bool | None:
    return None if truths[0] is None else not truths[0]


# The functions of conditions, in three-valued logic: None is unknown.
_OPERATORS: dict[str, Callable[[list[bool | None]], bool | None]] = {
    COND_AND: _all_true,
    COND_OR: _any_true,
    COND_NOT: _negation,
}
# The functions of evaluated arguments.
_IMPLEMENTATIONS: dict[str, Callable[..., Any]] = {
    GET_IN_MAP: Evaluator._get_in_map,
    CONCAT: Evaluator._concat,
    REPLACE: Evaluator._replace,
    SPLIT: Evaluator._split,
    SELECT: Evaluator._select,
    GET_LIST_LENGTH: Evaluator._get_list_length,
    BASE64_ENCODE: Evaluator._base64_encode,
    COND_EQ: Evaluator._cond_eq,
}


def _too_large() -> Unknown:
    return Unknown(tr("<too large to evaluate>"))


def _as_text(value: Any) -> Any:
    """An untyped input's value for a comparison: text, unless it is a boolean. The version 1.20 is not '1.2'."""
    if isinstance(value, list):
        return [to_text(item) if is_scalar(item) else item for item in value]
    return to_text(value) if is_scalar(value) and not isinstance(value, bool) else value


def _contains_secret(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_contains_secret, value.values()))
    if isinstance(value, list):
        return any(map(_contains_secret, value))
    return isinstance(value, Secret)


def _with_masks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_masks(child) for key, child in value.items()}
    return value.masked if isinstance(value, Secret) else value


def _text_part(part: Any, as_text: Callable[[Any], str]) -> str:
    """A value as a part of a longer text. An unknown value is its placeholder."""
    if isinstance(part, Unknown):
        return part.text or f"<{display_text(part)}>"
    if isinstance(part, dict | list):
        raise _CallError
    return as_text(part)


def _computed_from(argument: Any) -> Unknown:
    """The result of a call with an argument that it cannot use: unknown if that is, and otherwise an error."""
    if not isinstance(argument, Unknown):
        raise _CallError
    if not argument.text:
        return Unknown()
    return Unknown(tr("<computed from {value}>", value=argument.text))
