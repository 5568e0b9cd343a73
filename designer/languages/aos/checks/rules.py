"""The table of AOS's rules: the shared ones, and its own."""

from functools import partial

from designer.i18n import translatable
from designer.model.findings import Rule, Severity
from designer.rules import table

_OWN_GROUPS = {
    translatable("Language"): {
        "version": Rule(Severity.ERROR, translatable("The version is missing or unknown."), can_be_suppressed=False),
        "missing-section": Rule(
            Severity.ERROR, translatable("The `node_templates` section is missing."), can_be_suppressed=False
        ),
        "name-style": Rule(
            Severity.INFO,
            translatable(
                "A name does not follow the documented naming rule. Some of the vendor's own names do not either."
            ),
        ),
        "mixed-dialect": Rule(Severity.WARNING, translatable("A name has the prefix of the other dialect.")),
        "function-placement": Rule(Severity.ERROR, translatable("A function is used where AOS does not evaluate it.")),
        "bad-index": Rule(Severity.ERROR, translatable("The index of `select` is out of range.")),
    },
    translatable("Schema"): {
        "retiring-type": Rule(Severity.INFO, translatable("Huawei Cloud is retiring the type.")),
        "unset-value": Rule(Severity.ERROR, translatable("A value is still the placeholder `unset`.")),
        "converted-value": Rule(
            Severity.WARNING, translatable("An unquoted value may change its meaning when AOS reads it.")
        ),
    },
    translatable("References"): {
        "unknown-map": Rule(Severity.ERROR, translatable("`get_in_map` names a mapping that does not exist.")),
        "unknown-map-key": Rule(
            Severity.ERROR,
            translatable("A mapping does not have a row or key that is read, or that an input can select."),
        ),
        "unknown-condition": Rule(Severity.ERROR, translatable("A condition is used but not defined.")),
        "unknown-requirement": Rule(Severity.WARNING, translatable("The type has no requirement of that name.")),
        "missing-requirement": Rule(
            Severity.WARNING,
            translatable("A property refers to an element, but there is no requirement on that element."),
        ),
        "conditional-target": Rule(Severity.WARNING, translatable("An element needs another that may not be created.")),
    },
    translatable("Inputs"): {
        "input-type": Rule(
            Severity.ERROR, translatable("An input's declared type does not match the property that uses it.")
        ),
        "slow-pattern": Rule(
            Severity.WARNING, translatable("An input's `regex` is too slow to match, so it is not checked.")
        ),
    },
    translatable("Security"): {
        "password-needs-input": Rule(Severity.ERROR, translatable("A password that must come from an input does not.")),
        "exposed-secret": Rule(
            Severity.WARNING, translatable("A secret input is used in a ConfigMap or in a function's environment.")
        ),
        "ignored-password": Rule(
            Severity.WARNING,
            translatable("A server has a password and user data, so Cloud-Init does not set the password."),
        ),
    },
}
GROUPS = table.groups_with(_OWN_GROUPS)
RULES = table.rules_in(GROUPS)
make_finding = partial(table.make_finding, RULES)
