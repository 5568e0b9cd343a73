"""The table of Terraform's rules: the shared ones, and its own."""

from designer.i18n import translatable
from designer.model.findings import Rule, Severity
from designer.rules import table

_UNUSED = ("unused-input", "over-capacity")


def _stricter(*names: str) -> dict[str, Rule]:
    """Shared rules that AOS may tolerate, and Terraform does not."""
    return {name: table.RULES[name]._replace(severity=Severity.ERROR) for name in names}


_OWN = {
    translatable("Language"): {
        **_stricter("unknown-key"),
        "invalid-expression": Rule(Severity.ERROR, translatable("An expression cannot be evaluated.")),
        "bad-index": Rule(Severity.ERROR, translatable("An index is out of range, or a key does not exist.")),
        "failed-condition": Rule(Severity.ERROR, translatable("A precondition or a postcondition is false.")),
        "failed-check": Rule(Severity.WARNING, translatable("An assertion in a `check` block is false.")),
        "outside-project": Rule(
            Severity.WARNING, translatable("A function names a file outside the project, which is not read.")
        ),
        "slow-pattern": Rule(
            Severity.WARNING, translatable("A regular expression is too slow to match, so its result is unknown.")
        ),
    },
    translatable("Schema"): {
        **_stricter("unknown-property"),
        "deprecated": Rule(Severity.WARNING, translatable("The provider has deprecated a type or an argument.")),
    },
    translatable("References"): {
        **_stricter("unknown-attribute"),
        "unknown-module": Rule(Severity.ERROR, translatable("A local module's folder has no Terraform files.")),
    },
    translatable("Inputs"): {
        **_stricter("input-declaration"),
        "invalid-input": Rule(
            Severity.ERROR,
            translatable("A value in a `.tfvars` file does not match its variable's type or validation."),
        ),
        "unused-value": Rule(Severity.WARNING, translatable("A `.tfvars` file sets a variable that does not exist.")),
    },
    translatable("Security"): {
        "sensitive-value": Rule(
            Severity.ERROR,
            translatable("A sensitive value is used in `for_each`, or in an output that is not sensitive."),
        ),
    },
    "RFS": {
        "rfs-provider": Rule(Severity.ERROR, translatable("A provider does not have the source that RFS requires.")),
        "rfs-forbidden": Rule(Severity.ERROR, translatable("RFS forbids a feature, a function or a resource type.")),
        "rfs-limit": Rule(Severity.ERROR, translatable("The template exceeds one of the size limits of RFS.")),
    },
}
GROUPS = {
    title: {name: rule for name, rule in group.items() if name not in _UNUSED}
    for title, group in table.groups_with(_OWN).items()
}
RULES = table.rules_in(GROUPS)
