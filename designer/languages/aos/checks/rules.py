"""The table of rules: each one's id, highest severity and description."""

from designer.i18n import translatable
from designer.model.findings import Edit, Finding, Rule, Severity
from designer.text import KeyPath

GROUPS = {
    translatable("Language"): {
        "syntax": Rule(
            Severity.ERROR, translatable("The file is not valid YAML or JSON for AOS."), can_be_suppressed=False
        ),
        "version": Rule(Severity.ERROR, translatable("The version is missing or unknown."), can_be_suppressed=False),
        "missing-section": Rule(
            Severity.ERROR, translatable("The `node_templates` section is missing."), can_be_suppressed=False
        ),
        "unknown-key": Rule(
            Severity.WARNING, translatable("A section, or a key of an element, input or output, is unknown.")
        ),
        "wrong-shape": Rule(
            Severity.ERROR, translatable("A section or an entry is not the expected map, list or string.")
        ),
        "missing-key": Rule(
            Severity.ERROR,
            translatable("An element has no `type`, an output has no `value`, or a policy has no targets."),
        ),
        "duplicate-key": Rule(
            Severity.ERROR, translatable("A key appears twice in one map, so its first value is lost.")
        ),
        "name-style": Rule(
            Severity.INFO,
            translatable(
                "A name does not follow the documented naming rule. Some of the vendor's own names do not either."
            ),
        ),
        "limit": Rule(
            Severity.ERROR,
            translatable(
                "There are too many inputs or mappings, a string is too long, or the values are too large to evaluate."
            ),
        ),
        "mixed-dialect": Rule(Severity.WARNING, translatable("A name has the prefix of the other dialect.")),
        "function-shape": Rule(Severity.ERROR, translatable("A function has the wrong number or kind of arguments.")),
        "function-placement": Rule(Severity.ERROR, translatable("A function is used where AOS does not evaluate it.")),
        "unknown-function": Rule(
            Severity.ERROR, translatable("A value looks like a call, but AOS has no such function.")
        ),
        "bad-index": Rule(Severity.ERROR, translatable("The index of `select` is out of range.")),
        "unknown-rule": Rule(
            Severity.WARNING,
            translatable("An ignore comment names a rule that does not exist."),
            can_be_suppressed=False,
        ),
    },
    translatable("Schema"): {
        "unknown-type": Rule(
            Severity.ERROR, translatable("The type is not in the catalog, or is in the wrong section.")
        ),
        "retiring-type": Rule(Severity.INFO, translatable("Huawei Cloud is retiring the type.")),
        "unknown-property": Rule(Severity.WARNING, translatable("The type has no such property.")),
        "missing-property": Rule(Severity.ERROR, translatable("A required property has no value.")),
        "unset-value": Rule(Severity.ERROR, translatable("A value is still the placeholder `unset`.")),
        "wrong-type": Rule(Severity.ERROR, translatable("A value cannot be converted to its property's type.")),
        "converted-value": Rule(
            Severity.WARNING, translatable("An unquoted value may change its meaning when AOS reads it.")
        ),
        "host-bits": Rule(Severity.WARNING, translatable("A CIDR block does not start at its network address.")),
        "invalid-value": Rule(
            Severity.ERROR,
            translatable(
                "A value violates its property's constraints. It may come from an input's default or from a mapping."
            ),
        ),
    },
    translatable("References"): {
        "unknown-element": Rule(Severity.ERROR, translatable("A reference names an element that does not exist.")),
        "unknown-input": Rule(Severity.ERROR, translatable("`get_input` names an input that does not exist.")),
        "unknown-attribute": Rule(
            Severity.WARNING,
            translatable("`get_attribute` reads an output that the type does not have, which gives an empty value."),
        ),
        "unknown-map": Rule(Severity.ERROR, translatable("`get_in_map` names a mapping that does not exist.")),
        "unknown-map-key": Rule(
            Severity.ERROR,
            translatable("A mapping does not have a row or key that is read, or that an input can select."),
        ),
        "unknown-condition": Rule(Severity.ERROR, translatable("A condition is used but not defined.")),
        "unknown-requirement": Rule(Severity.WARNING, translatable("The type has no requirement of that name.")),
        "wrong-target": Rule(
            Severity.ERROR, translatable("A property, requirement or policy refers to an element of the wrong type.")
        ),
        "wrong-subnet-id": Rule(
            Severity.ERROR,
            translatable("A subnet's network ID is used instead of its `neutron_subnet_id`, or the reverse."),
        ),
        "missing-requirement": Rule(
            Severity.WARNING,
            translatable("A property refers to an element, but there is no requirement on that element."),
        ),
        "cycle": Rule(Severity.ERROR, translatable("Elements or conditions have a circular dependency.")),
        "conditional-target": Rule(Severity.WARNING, translatable("An element needs another that may not be created.")),
    },
    translatable("Inputs"): {
        "unused-input": Rule(Severity.WARNING, translatable("The input is not used.")),
        "input-declaration": Rule(
            Severity.WARNING, translatable("An input's type or constraints are unknown or malformed.")
        ),
        "invalid-default": Rule(
            Severity.ERROR, translatable("An input's default does not match its type or constraints.")
        ),
        "input-type": Rule(
            Severity.ERROR, translatable("An input's declared type does not match the property that uses it.")
        ),
        "slow-pattern": Rule(
            Severity.WARNING, translatable("An input's `regex` is too slow to match, so it is not checked.")
        ),
    },
    translatable("Across properties and elements"): {
        "subnet-outside-vpc": Rule(Severity.ERROR, translatable("A subnet's CIDR block is not within its VPC's.")),
        "subnet-overlap": Rule(Severity.ERROR, translatable("Two subnets of one VPC overlap.")),
        "address-outside-subnet": Rule(
            Severity.ERROR, translatable("A gateway or a fixed address is not within its subnet.")
        ),
        "network-mismatch": Rule(
            Severity.ERROR,
            translatable("An element's subnet is in another VPC, or a member is not in its load balancer's subnet."),
        ),
        "reversed-range": Rule(
            Severity.ERROR, translatable("A lower bound, such as the first port, is above its upper bound.")
        ),
        "protocol-mismatch": Rule(Severity.ERROR, translatable("A pool's protocol differs from its listener's.")),
        "exclusive-properties": Rule(Severity.ERROR, translatable("Mutually exclusive properties are set together.")),
        "inconsistent-values": Rule(Severity.ERROR, translatable("The values of related properties are inconsistent.")),
        "already-taken": Rule(
            Severity.ERROR, translatable("A name, address, disk or path that must be unique is used twice.")
        ),
        "over-capacity": Rule(
            Severity.ERROR, translatable("A server group, a cluster or its VPC exceeds its capacity.")
        ),
    },
    translatable("Security"): {
        "literal-password": Rule(Severity.WARNING, translatable("A password or another secret is stored in the file.")),
        "password-default": Rule(Severity.WARNING, translatable("A password input has a default.")),
        "password-needs-input": Rule(Severity.ERROR, translatable("A password that must come from an input does not.")),
        "exposed-secret": Rule(
            Severity.WARNING, translatable("A secret input is used in a ConfigMap or in a function's environment.")
        ),
        "ignored-password": Rule(
            Severity.WARNING,
            translatable("A server has a password and user data, so Cloud-Init does not set the password."),
        ),
        "open-port": Rule(Severity.WARNING, translatable("SSH, RDP or a database port is open to every address.")),
        "public-bucket": Rule(Severity.WARNING, translatable("Anyone can write to the bucket.")),
    },
}
RULES = {name: rule for group in GROUPS.values() for name, rule in group.items()}


def make_finding(rule: str, message: str, path: KeyPath, fix: Edit | None = None, certain: bool = True) -> Finding:
    """A finding with its rule's severity. An error that is not `certain` becomes a warning."""
    severity = RULES[rule].severity
    if severity is Severity.ERROR and not certain:
        severity = Severity.WARNING
    return Finding(rule, severity, message, path, fix)
