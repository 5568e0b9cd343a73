"""Type rules about inputs and passwords."""

from designer.i18n import tr
from designer.languages.aos.blueprint import call_of, references_in
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.alternatives import input_name
from designer.languages.aos.checks.context import short_label
from designer.languages.aos.checks.resolver import PropertyResolver
from designer.languages.aos.checks.type_rules.records import RuleCheck, RuleKind, TypeRule
from designer.model.schema import UNSET
from designer.text import as_map, dig, is_scalar


def _from_input(resolver: PropertyResolver, rule: TypeRule) -> None:
    written = resolver.data.get(rule.names[0])
    if is_scalar(written) and written not in ("", UNSET):
        path = (*resolver.path, rule.names[0])
        message = tr("{name} must come from an input. Move it to a password input.", name=short_label(path))
        resolver.report("password-needs-input", message, path, rule.certain, fixes.make_password_input(path))


def _input_type(resolver: PropertyResolver, rule: TypeRule) -> None:
    steps = tuple(rule.names[0].split("."))
    call = call_of(dig(resolver.data, steps))
    name = input_name(call) if call else ""
    inputs = resolver.context.blueprint.inputs
    if name not in inputs:
        return
    declared = as_map(inputs[name]).get("type")
    if declared != rule.value:
        path = (*resolver.path, *steps)
        message = tr("{name} must be of type {type}. Declare input {input} with that type.")
        message = message.format(name=short_label(path), type=rule.value, input=name)
        fix = fixes.set_value(tr("Declare it as {type}", type=rule.value), ("inputs", name, "type"), rule.value)
        resolver.report("input-type", message, path, bool(declared), fix)


def _no_secret(resolver: PropertyResolver, rule: TypeRule) -> None:
    name = rule.names[0]
    secrets = resolver.context.secrets
    for reference in references_in(resolver.data.get(name), (*resolver.path, name)):
        if reference.kind == "input" and reference.name in secrets.passwords and reference.name in secrets.inputs:
            message = tr("Input {input} is a secret, and {name} would expose it. Remove it from there.")
            message = message.format(input=reference.name, name=name)
            resolver.report("exposed-secret", message, reference.path, rule.certain)


def _cloud_init(resolver: PropertyResolver, rule: TypeRule) -> None:
    password, script = rule.names
    if resolver.values(password) and resolver.values(script):
        message = tr(
            "A Linux image with Cloud-Init ignores {password} when {script} is given. Log in with a key pair, "
            "or set the password in {script}.",
            password=password,
            script=script,
        )
        resolver.report("ignored-password", message, (*resolver.path, password), rule.certain)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.FROM_INPUT: _from_input,
    RuleKind.INPUT_TYPE: _input_type,
    RuleKind.NO_SECRET: _no_secret,
    RuleKind.CLOUD_INIT: _cloud_init,
}
