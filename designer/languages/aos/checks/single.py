"""The forms of rule that are about one property at a time."""

import re
from collections.abc import Callable
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import call_of, references_in
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import label
from designer.languages.aos.checks.formats import FORMATS, network_of
from designer.languages.aos.checks.subject import Spot, Subject, TypeRule
from designer.languages.aos.evaluation.constraints import breaches
from designer.model.schema import UNSET
from designer.model.values import Unknown, alike, number_of
from designer.text import as_map, dig, is_scalar, to_text

_CLASSES = ("[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]")
_Form = Callable[[Subject, TypeRule], None]


def circumstance(rule: TypeRule) -> str:
    """Says why a rule applies, to follow its message."""
    names = ", ".join(name.lstrip("/") for name in rule.when or (rule.unless if rule.form == "absent" else None) or ())
    return " " + tr("This follows from {names}.", names=names) if names else ""


def _of_values(complaint_of: Callable[[Subject, Spot, Any], str], of_maps: bool = False) -> _Form:
    def form(subject: Subject, rule: TypeRule) -> None:
        for spot in (spot for name in rule.names for spot in subject.spots(name)):
            is_fit = isinstance(spot.value, dict) if of_maps else is_scalar(spot.value)
            if is_fit and (complaint := complaint_of(subject, spot, rule.to)):
                message = f"{label(spot.path)}: {complaint}{circumstance(rule)}"
                subject.report(rule.rule or "invalid-value", message, spot.path, rule.certain)

    return form


def _constrained(subject: Subject, spot: Spot, constraints: dict[str, Any]) -> str:
    return next(breaches(spot.value, constraints, subject.scope.patterns), ("", ""))[1]


def _formatted(subject: Subject, spot: Spot, name: str) -> str:
    return "" if FORMATS[name].fits(to_text(spot.value)) else tr(FORMATS[name].complaint)


def _multiple(subject: Subject, spot: Spot, step: int) -> str:
    return tr("It must be a multiple of {step}.", step=step) if (number_of(spot.value) or 0) % step else ""


def _bytes(subject: Subject, spot: Spot, most: int) -> str:
    is_long = len(to_text(spot.value).encode(errors="replace")) > most
    return tr("It must take at most {count} bytes as UTF-8.", count=most) if is_long else ""


def _password(subject: Subject, spot: Spot, least: int) -> str:
    if sum(bool(re.search(kind, to_text(spot.value))) for kind in _CLASSES) >= least:
        return ""
    return tr("It needs {count} of these four: upper case, lower case, digits, symbols.", count=least)


def _entries(subject: Subject, spot: Spot, ends: list[int]) -> str:
    if len(spot.value) < ends[0]:
        return tr("It must not be empty.")
    return tr("It must have at most {count} entries.", count=ends[1]) if ends[1:] and len(spot.value) > ends[1] else ""


def _characters(subject: Subject, spot: Spot, most: int) -> str:
    total = sum(len(key) + len(to_text(value)) * is_scalar(value) for key, value in spot.value.items())
    return tr("Its keys and values must have at most {count} characters in all.", count=most) if total > most else ""


def _keys(subject: Subject, spot: Spot, name: str) -> str:
    if all(map(FORMATS[name].fits, spot.value)):
        return ""
    return f"{tr('One of its keys is not valid.')} {tr(FORMATS[name].complaint)}"


def _manifest(subject: Subject, spot: Spot, _: None) -> str:
    missing = [key for key in ("apiVersion", "kind", "metadata") if spot.value and key not in spot.value]
    return tr("A Kubernetes object needs {keys}.", keys=", ".join(missing)) if missing else ""


def _needs(subject: Subject, rule: TypeRule) -> None:
    for name in rule.names:
        if not subject.spots(name):
            key, _, beyond = name.partition(".")
            path = (*subject.path, key)
            if beyond:
                message = tr("{element} must set {name}. Add it there.", element=subject.spots(key)[0], name=beyond)
            else:
                message = tr("{name} is required. Add it.", name=label(path)) + circumstance(rule)
            subject.report("missing-property", message, path, rule.certain)


def _absent(subject: Subject, rule: TypeRule) -> None:
    for spot in (spot for spot in subject.known(rule.names[0]) if not spot.is_default):
        message = tr("{name} does not apply here. Remove it.", name=label(spot.path)) + circumstance(rule)
        subject.report("inconsistent-values", message, spot.path, rule.certain)


def _has(subject: Subject, rule: TypeRule) -> None:
    values = [spot.value for spot in subject.spots(rule.names[0])]
    if values and not any(isinstance(value, Unknown) or alike(value, rule.to) for value in values):
        name, _, key = rule.names[0].partition(".")
        message = tr("One item of {name} must have {key}: {value}.", name=name, key=key, value=rule.to)
        subject.report("invalid-value", message, (*subject.path, name), rule.certain)


def _network(subject: Subject, rule: TypeRule) -> None:
    for spot in (spot for name in rule.names for spot in subject.known(name) if not spot.is_secret):
        block = to_text(spot.value)
        network = network_of(block)
        if "/" in block and network_of(block.partition("/")[0]) != network_of(network.partition("/")[0]):
            message = tr("{name} has host bits set. It stands for {network}.", name=label(spot.path), network=network)
            is_written_here = is_scalar(dig(subject.scope.blueprint.data, spot.path))
            fix = fixes.respelling(spot.path, network) if is_written_here else None
            subject.report("host-bits", message, spot.path, rule.certain, fix)


def _cloud_init(subject: Subject, rule: TypeRule) -> None:
    password, script = rule.names
    if subject.spots(password) and subject.spots(script):
        message = tr(
            "A Linux image with Cloud-Init ignores {password} when {script} is given. Log in with a key pair, "
            "or set the password in {script}.",
            password=password,
            script=script,
        )
        subject.report("ignored-password", message, (*subject.path, password), rule.certain)


def _from_input(subject: Subject, rule: TypeRule) -> None:
    written, path = subject.data.get(rule.names[0]), (*subject.path, rule.names[0])
    if is_scalar(written) and written not in ("", UNSET):
        message = tr("AOS takes {name} only from an input. Ask for it with a password input.", name=label(path))
        subject.report("password-needs-input", message, path, rule.certain, fixes.moving_password(path))


def _no_secret(subject: Subject, rule: TypeRule) -> None:
    name, secrets = rule.names[0], subject.scope.secrets
    for use in references_in(subject.data.get(name), (*subject.path, name)):
        if use.kind == "input" and use.name in secrets.passwords and use.name in secrets.inputs:
            message = tr("The input {input} is a secret, and {name} is no place for one. Keep it out of there.")
            subject.report("exposed-secret", message.format(input=use.name, name=name), use.path, rule.certain)


def _input_type(subject: Subject, rule: TypeRule) -> None:
    steps = tuple(rule.names[0].split("."))
    call, inputs = call_of(dig(subject.data, steps)), subject.scope.blueprint.inputs
    name = to_text(call.arguments[0]) if call and call.name == "get_input" and call.arguments else ""
    if name in inputs and (kind := as_map(inputs[name]).get("type")) != rule.to:
        path = (*subject.path, *steps)
        message = tr("{name} takes the type {type}. Declare the input {input} as that.")
        fix = fixes.setting(tr("Declare it as {type}", type=rule.to), ("inputs", name, "type"), rule.to)
        subject.report("input-type", message.format(name=label(path), type=rule.to, input=name), path, bool(kind), fix)


FORMS: dict[str, _Form] = {
    "constrain": _of_values(_constrained),
    "format": _of_values(_formatted),
    "multiple": _of_values(_multiple),
    "bytes": _of_values(_bytes),
    "password": _of_values(_password),
    "entries": _of_values(_entries, of_maps=True),
    "characters": _of_values(_characters, of_maps=True),
    "keys": _of_values(_keys, of_maps=True),
    "manifest": _of_values(_manifest, of_maps=True),
    "needs": _needs,
    "absent": _absent,
    "has": _has,
    "network": _network,
    "cloud_init": _cloud_init,
    "from_input": _from_input,
    "no_secret": _no_secret,
    "input_type": _input_type,
}
