"""Evaluates functions and conditions. What cannot be evaluated is Unknown, and what would fail is noted as a fault."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, Call, call_of, is_pseudo_input, references_in
from designer.languages.aos.blueprint.functions import PLACEHOLDER
from designer.languages.aos.blueprint.secrets import Secrets
from designer.model.secrets import MASK, decoded_base64, masked
from designer.model.values import Secret, Unknown, alike, concealed, converted, revealed, shown
from designer.text import KeyPath, as_map, dig, is_scalar, to_text, truth_of, walk

MAX_CHARACTERS = 60_000_000  # of all values together, where a map or a list counts for some too
_COST_OF_AN_ITEM = 16
_READABLE = re.compile(r"^[^<]*(?:\s|://|=)")  # outside the words of an unknown value
_FAILED = Unknown("<?>")


class Fault(NamedTuple):
    rule: str
    message: str
    path: KeyPath


class _Failure(Exception):
    """With a rule and a message, or without if the call is malformed, which the checks see for themselves."""


class Evaluator:
    def __init__(self, blueprint: Blueprint, given: dict[str, Any], secrets: Secrets) -> None:
        self.blueprint, self.given, self.secrets = blueprint, given, secrets
        self.faults: list[Fault] = []
        self.inputs_read: set[str] = set()
        self.allowance = MAX_CHARACTERS
        self._truths: dict[str, bool | None] | None = None

    def value(self, written: Any, path: KeyPath) -> Any:
        self.allowance -= len(written) + 1 if isinstance(written, str) else _COST_OF_AN_ITEM
        value: Any
        if self.allowance < 0:
            value = _too_large()
        elif isinstance(written, dict):
            call = call_of(written)
            value = self._called(call, path) if call else {k: self.value(v, (*path, k)) for k, v in written.items()}
        elif isinstance(written, list):
            value = [self.value(item, (*path, index)) for index, item in enumerate(written)]
        else:
            value = self._guarded(written, path)
        return concealed(value) if path in self.secrets.paths else value

    def holds(self, condition: str) -> bool | None:
        """None if that is not known. No condition at all holds."""
        return self.truths().get(condition) if condition else True

    def truths(self) -> dict[str, bool | None]:
        """Each condition is evaluated once, after those that it names. Those that rest on a cycle are left out."""
        if self._truths is None:
            self._truths, conditions, faults = {}, self.blueprint.conditions, len(self.faults)
            order: TopologicalSorter[str] = TopologicalSorter()
            for name, written in conditions.items():
                order.add(name, *(use.name for use in references_in(written, ()) if use.kind == "condition"))
            with suppress(CycleError):
                order.prepare()
            while ready := order.get_ready():
                for name in ready:
                    self._truths[name] = truth_of(revealed(self.value(conditions.get(name), ("conditions", name))))
                order.done(*ready)
            del self.faults[faults:]  # they are not the asker's
        return self._truths

    def truth(self, written: Any, path: KeyPath) -> bool | None:
        """Of a call, a boolean, or a condition's name."""
        if isinstance(written, str) and written in self.blueprint.conditions:
            return self.holds(written)
        return truth_of(revealed(self.value(written, path)))

    def _called(self, call: Call, path: KeyPath) -> Any:
        function, written = FUNCTIONS[call.name], call.arguments
        if not function.can_evaluate(len(written)):
            return _FAILED
        if function.role(0) in ("input", "element") and not all(map(is_scalar, written[:2])):
            return _FAILED
        if call.name in ("get_reference", "get_attribute"):
            return Unknown(element=to_text(written[0]), attribute=to_text(written[1]) if written[1:] else "")
        if call.name == "get_input":
            return self._input(to_text(written[0]), is_compared="cond_eq" in path)
        paths = [(*path, *call.path_of(index)) for index in range(len(written))]
        if function.role(0) == "condition":
            return self._decided(call.name, written, paths)
        arguments = list(map(self.value, written, paths))
        try:
            result = _OF_VALUES[call.name](self, *arguments)
        except _Failure as failure:
            if failure.args:
                self.faults.append(Fault(failure.args[0], failure.args[1], path))
            return _FAILED if self.allowance >= 0 else _too_large()
        if not _holds_secret(arguments):
            return result
        return Secret(revealed(result), self._masked_result(call.name, arguments))

    def _masked_result(self, function: str, arguments: list[Any]) -> str:
        """A script or a URL stays readable round its secrets. Any other result is masked whole."""
        arguments = list(map(_with_masks, arguments))
        if function == "base64_encode":
            return shown(arguments[0])
        with suppress(_Failure):
            if function in ("concat", "replace"):
                text = shown(_OF_VALUES[function](self, *arguments))
                if _READABLE.search(text):
                    return text
        return MASK

    def _guarded(self, scalar: Any, path: KeyPath = ()) -> Any:
        """The scalar, as a Secret if it is or holds one. A script in Base64 is masked as its text."""
        if self.secrets.is_alias(scalar):
            return Secret(scalar)
        text = to_text(scalar)
        spans = self.secrets.spans_in(text, path)
        if not spans:
            return scalar
        if (script := decoded_base64(text)) and (inner := self.secrets.spans_in(script)):
            text, spans = script, inner
        return Secret(scalar, masked(text, spans))

    def _decided(self, name: str, written: list[Any], paths: list[KeyPath]) -> Any:
        if name == "cond_if":
            truth = self.truth(written[0], paths[0])
            if truth is None:
                return Unknown(tr("<depends on a condition>"))
            return self.value(written[2 - truth], paths[2 - truth])
        truths = set(map(self.truth, written, paths))
        deciding = name == "cond_or"
        result = deciding if deciding in truths else None if None in truths else not deciding
        return _FAILED if result is None else result != (name == "cond_not")

    def _input(self, name: str, is_compared: bool) -> Any:
        self.inputs_read.add(name)
        declaration = as_map(self.blueprint.inputs.get(name))
        value = self.given.get(name, declaration.get("default"))
        if value is None:
            chosen_by_user = not is_pseudo_input(name) or name.endswith(("Region", "StackName"))
            return Unknown(tr("<input {name}>", name=name) if chosen_by_user else "", is_input=chosen_by_user)
        if is_compared and not declaration.get("type"):
            value = _as_spelled(value)
        typed = converted(value, to_text(declaration["type"])) if declaration.get("type") else None
        value = self._copied(value if typed is None else typed)
        return concealed(value) if name in self.secrets.inputs else value

    def _copied(self, value: Any) -> Any:
        if call_of(value):  # in a default or a map, where none is evaluated
            return _FAILED
        if self.allowance >= 0:
            parts = [value] if is_scalar(value) else [part for _, part in walk(value)]
            self.allowance -= sum(len(part) if isinstance(part, str) else _COST_OF_AN_ITEM for part in parts)
            if is_scalar(value):
                value = self._guarded(value)
            elif self.allowance >= 0 and self.secrets.holds_any(value):
                value = Secret(value)
        return value if self.allowance >= 0 else _too_large()

    def _spend(self, characters: int) -> None:
        """Comes before the work, so that nothing too large is ever built."""
        self.allowance -= characters
        if self.allowance < 0:
            raise _Failure

    def _get_in_map(self, *steps: Any) -> Any:
        if not all(is_scalar(revealed(step)) for step in steps):
            return Unknown(tr("<from the map {name}>", name=_piece(steps[0], shown)))
        name, row, key = (to_text(revealed(step)) for step in steps)
        if name not in self.blueprint.mappings:
            raise _Failure
        value = dig(self.blueprint.mappings, (name, row, key))
        if value is None:
            message = tr("The map {map} has no row {row}. Add the row, or choose another.")
            if row in as_map(self.blueprint.mappings[name]):
                message = tr("The row {row} of the map {map} has no key {key}. Add the key, or choose another.")
            words = dict(zip(("map", "row", "key"), map(shown, steps), strict=True))
            raise _Failure("unknown-map-key", message.format(**words))
        value = self._copied(value)
        return concealed(value) if self.secrets.has_cell(name, row, key) else value

    def _replace(self, text: Any, variables: Any) -> Any:
        text, variables = revealed(text), as_map(revealed(variables))
        if not is_scalar(text):
            return _unknown_like(text)
        parts: list[Any] = PLACEHOLDER.split(to_text(text))
        self._spend(_COST_OF_AN_ITEM * len(parts))
        parts[1::2] = [variables.get(name, f"${{{name}}}") for name in parts[1::2]]
        return self._joined(parts)

    def _joined(self, parts: list[Any]) -> Any:
        parts = list(map(revealed, parts))
        pieces = [_piece(part, to_text) for part in parts]
        self._spend(sum(map(len, pieces)))
        return Unknown("".join(pieces)) if any(isinstance(part, Unknown) for part in parts) else "".join(pieces)

    def _split(self, delimiter: Any, text: Any) -> Any:
        delimiter, text = revealed(delimiter), revealed(text)
        if not (is_scalar(delimiter) and is_scalar(text)):
            return _unknown_like(text if is_scalar(delimiter) else delimiter)
        delimiter, text = to_text(delimiter), to_text(text)
        self._spend(len(text) + _COST_OF_AN_ITEM * text.count(delimiter))
        return text.split(delimiter) if delimiter else list(text)

    def _select(self, index: Any, items: Any) -> Any:
        index, items = revealed(index), revealed(items)
        if isinstance(index, Unknown) or not isinstance(items, list):
            return _unknown_like(index if isinstance(items, list) else items)
        position = converted(index, "integer")
        if position is None or not 0 <= position < len(items):
            raise _Failure("bad-index", tr("The list has no item at this index. The first item has the index 0."))
        return items[position]

    def _get_list_length(self, items: Any) -> Any:
        return len(revealed(items)) if isinstance(revealed(items), list) else _unknown_like(revealed(items))

    def _base64_encode(self, text: Any) -> Any:
        if not is_scalar(text := revealed(text)):
            is_script = isinstance(text, Unknown) and not text.is_input
            return Unknown(text.text) if is_script else _unknown_like(text)
        self._spend(2 * len(to_text(text)))
        return b64encode(to_text(text).encode(errors="replace")).decode()

    def _cond_eq(self, a: Any, b: Any) -> Any:
        a, b = revealed(a), revealed(b)
        return _FAILED if isinstance(a, Unknown) or isinstance(b, Unknown) else alike(a, b)


_OF_VALUES: dict[str, Callable[..., Any]] = {
    "get_in_map": Evaluator._get_in_map,
    "concat": lambda evaluator, *parts: evaluator._joined(list(parts)),
    "replace": Evaluator._replace,
    "split": Evaluator._split,
    "select": Evaluator._select,
    "get_list_length": Evaluator._get_list_length,
    "base64_encode": Evaluator._base64_encode,
    "cond_eq": Evaluator._cond_eq,
}


def _too_large() -> Unknown:
    return Unknown(tr("<too large to evaluate>"))


def _as_spelled(value: Any) -> Any:
    """An untyped input is compared as text, unless it is a boolean: the version 1.20 is not '1.2'."""
    if isinstance(value, list):
        return [to_text(item) if is_scalar(item) else item for item in value]
    return to_text(value) if is_scalar(value) and not isinstance(value, bool) else value


def _holds_secret(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_secret, value.values() if isinstance(value, dict) else value))
    return isinstance(value, Secret)


def _with_masks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_masks(child) for key, child in value.items()}
    return value.masked if isinstance(value, Secret) else value


def _piece(part: Any, as_text: Callable[[Any], str]) -> str:
    if isinstance(part, Unknown):
        return part.text or f"<{shown(part)}>"
    if isinstance(part, dict | list):
        raise _Failure
    return as_text(part)


def _unknown_like(cause: Any) -> Unknown:
    """The result of a call that waits for `cause`."""
    if not isinstance(cause, Unknown):
        raise _Failure
    return Unknown(cause.text and tr("<computed from {value}>", value=cause.text))
