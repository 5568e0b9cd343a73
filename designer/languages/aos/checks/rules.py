"""Every rule, with the severity that it has at most. A finding that rests on an uncertain fact is a warning."""

from designer.i18n import translatable
from designer.model.findings import Rule, Severity

ERROR, WARNING, INFO = Severity.ERROR, Severity.WARNING, Severity.INFO


GROUPS = {
    translatable("Language"): {
        "syntax": Rule(ERROR, translatable("The file is not YAML or JSON that AOS can read.")),
        "version": Rule(ERROR, translatable("The version line is missing, or names no known dialect.")),
        "missing-section": Rule(ERROR, translatable("There is no `node_templates` section.")),
        "unknown-key": Rule(
            WARNING, translatable("A section, or a key of an element, input or output, is not part of the language.")
        ),
        "wrong-shape": Rule(
            ERROR, translatable("A section or an entry is not the map, list or text that belongs there.")
        ),
        "missing-key": Rule(
            ERROR, translatable("An element has no `type`, an output no `value`, or a policy no targets.")
        ),
        "duplicate-key": Rule(ERROR, translatable("A key stands twice in one map, so that its first value is lost.")),
        "name-style": Rule(
            INFO, translatable("A name breaks the documented naming rule, as some of the vendor's own names do.")
        ),
        "limit": Rule(
            ERROR,
            translatable(
                "There are too many inputs or maps, a text is too long, or the values are too large to evaluate."
            ),
        ),
        "mixed-dialect": Rule(WARNING, translatable("A name has the prefix of the other dialect.")),
        "function-shape": Rule(ERROR, translatable("A function has the wrong number or kind of arguments.")),
        "function-placement": Rule(ERROR, translatable("A function stands where AOS does not evaluate it.")),
        "unknown-function": Rule(ERROR, translatable("A value looks like a call, but AOS has no such function.")),
        "bad-index": Rule(ERROR, translatable("`select` asks for an item that its list lacks.")),
        "unknown-rule": Rule(WARNING, translatable("A comment silences a rule that does not exist.")),
    },
    translatable("Schema"): {
        "unknown-type": Rule(ERROR, translatable("The type is not in the catalog, or stands in the wrong section.")),
        "retiring-type": Rule(INFO, translatable("Huawei Cloud is withdrawing the type.")),
        "unknown-property": Rule(WARNING, translatable("The type has no such property.")),
        "missing-property": Rule(ERROR, translatable("A required property has no value.")),
        "unset-value": Rule(ERROR, translatable("A value still reads `unset`.")),
        "wrong-type": Rule(ERROR, translatable("A value cannot be converted to its property's type.")),
        "converted-value": Rule(WARNING, translatable("An unquoted value may change its meaning when AOS reads it.")),
        "host-bits": Rule(WARNING, translatable("A CIDR block does not begin at its network address.")),
        "invalid-value": Rule(
            ERROR,
            translatable("A value, or the default or map value that reaches it, breaks its property's constraints."),
        ),
    },
    translatable("References"): {
        "unknown-element": Rule(ERROR, translatable("A reference names no element.")),
        "unknown-input": Rule(ERROR, translatable("`get_input` names no input.")),
        "unknown-attribute": Rule(
            WARNING, translatable("`get_attribute` reads an output that the type lacks, which gives an empty value.")
        ),
        "unknown-map": Rule(ERROR, translatable("`get_in_map` names no map.")),
        "unknown-map-key": Rule(
            ERROR, translatable("A map lacks the row or key that is asked for, or that an input can ask for.")
        ),
        "unknown-condition": Rule(ERROR, translatable("A condition is used but not defined.")),
        "unknown-requirement": Rule(WARNING, translatable("The type has no requirement of that name.")),
        "wrong-target": Rule(
            ERROR, translatable("A property, requirement or policy points at an element of the wrong type.")
        ),
        "wrong-subnet-id": Rule(
            ERROR, translatable("A subnet's network id is given where its `neutron_subnet_id` belongs, or the reverse.")
        ),
        "missing-requirement": Rule(
            WARNING, translatable("A property refers to an element, and no requirement orders the two.")
        ),
        "cycle": Rule(ERROR, translatable("Elements, or conditions, wait for each other.")),
        "conditional-target": Rule(WARNING, translatable("An element needs another that may not be created.")),
    },
    translatable("Inputs"): {
        "unused-input": Rule(WARNING, translatable("Nothing reads the input.")),
        "input-declaration": Rule(WARNING, translatable("An input's type or constraints are unknown or malformed.")),
        "invalid-default": Rule(ERROR, translatable("An input's default breaks its own type or constraints.")),
        "input-type": Rule(ERROR, translatable("An input's declared type does not suit the property that it feeds.")),
        "slow-pattern": Rule(WARNING, translatable("An input's `regex` takes too long to try, so it is not checked.")),
    },
    translatable("Across properties and elements"): {
        "subnet-outside-vpc": Rule(ERROR, translatable("A subnet's range is not inside its VPC's.")),
        "subnet-overlap": Rule(ERROR, translatable("Two subnets of one VPC share addresses.")),
        "address-outside-subnet": Rule(ERROR, translatable("A gateway or a fixed address is not inside its subnet.")),
        "network-mismatch": Rule(
            ERROR,
            translatable("An element's subnet is in another VPC, or a member is not in its load balancer's subnet."),
        ),
        "reversed-range": Rule(ERROR, translatable("A lower bound, such as the first port, is above its upper bound.")),
        "protocol-mismatch": Rule(ERROR, translatable("A pool's protocol is not its listener's.")),
        "exclusive-properties": Rule(ERROR, translatable("Properties that exclude each other are set together.")),
        "inconsistent-values": Rule(ERROR, translatable("Values that must agree do not.")),
        "already-taken": Rule(ERROR, translatable("A name, address, disk or path that must be unique is used twice.")),
        "over-capacity": Rule(ERROR, translatable("A server group, a cluster or its VPC holds more than it may.")),
    },
    translatable("Security"): {
        "literal-password": Rule(WARNING, translatable("A password or another secret is written in the file.")),
        "password-default": Rule(WARNING, translatable("A password input has a default.")),
        "password-needs-input": Rule(
            ERROR, translatable("A password that AOS takes only from an input is given in another way.")
        ),
        "exposed-secret": Rule(
            WARNING, translatable("A secret input reaches a ConfigMap or a function's environment.")
        ),
        "ignored-password": Rule(
            WARNING, translatable("A server has a password and user data, so Cloud-Init does not set the password.")
        ),
        "open-port": Rule(WARNING, translatable("SSH, RDP or a database port is open to every address.")),
        "public-bucket": Rule(WARNING, translatable("Anyone may write to the bucket.")),
    },
}
RULES = {name: rule for group in GROUPS.values() for name, rule in group.items()}
