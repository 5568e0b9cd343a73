"""The mapping loader builds typed records, and rejects a mistake with its location."""

import re

import pytest

from designer.languages.aos.to_terraform.mappings import records
from designer.languages.aos.to_terraform.mappings.fields import MappingError
from designer.languages.aos.to_terraform.mappings.loader import parse_type_mapping
from designer.text.yaml import Source


def parse(text):
    return parse_type_mapping(Source(f"entry: {text}\n").data["entry"], "T")


def parse_argument(rule):
    return parse(f"{{resource: vpc, arguments: {{a!: {rule}}}}}").arguments[0]


def test_a_path_and_a_list_are_short_for_from():
    first_of = records.FirstOf((records.Rule(records.FromProperty("name")), records.Rule(records.Constant(False))))
    assert parse_argument("[name, {value: false}]") == records.Argument("a", True, records.Rule(first_of))


def test_a_block_rule_with_predicates():
    (rule,) = parse_argument("{block: {}, each: nics, when: {size: 1, flavor: {regex: s2}}, unless: id}").rule
    when = (records.Equals("size", 1), records.Matches("flavor", "s2"))
    assert rule == records.BlockRule((), each=("nics",), when=when, unless=(records.IsSet("id"),))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{from: name, wen: id}", "T.arguments.a: unexpected key 'wen'"),
        ("{from: name, value: 1}", "T.arguments.a: unexpected key 'value'"),
        ("{when: name}", "T.arguments.a: a rule needs one of"),
        ("[name, 7]", "T.arguments.a.from[1].from: expected str"),
        ("{from: name, numbered: often}", "T.arguments.a.numbered: expected bool"),
        ("{from: name, convert: upper}", "T.arguments.a.convert: unknown conversion 'upper'"),
        ("{from: name, type: text}", "T.arguments.a.type: unknown type 'text'"),
        ("{from: name, limits: {max_len: 3}}", "T.arguments.a.limits: unknown constraint 'max_len'"),
        ("{from: name, attribute: id}", "T.arguments.a.attribute: expected resource.attribute"),
        ("{from: name, when: {size: [1]}}", "T.arguments.a.when: expected a scalar"),
        ("{block: {b: {form: name}}}", "T.arguments.a.block.b: a rule needs one of"),
        ("{block: {}, for_each: ids, when: name}", "T.arguments.a: unexpected key 'when'"),
        ("[{block: {}}, {value: 1}]", "T.arguments.a: a list cannot mix"),
    ],
)
def test_an_invalid_rule_is_rejected(rule, message):
    with pytest.raises(MappingError, match=re.escape(message)):
        parse_argument(rule)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{resource: vpc, output: {}}", "T: unexpected key 'output'"),
        ("{arguments: {}}", "T: a type needs one of"),
        ("{resource: vpc, outputs: {refID: [a, b]}}", "T.outputs: expected attribute or [attribute]"),
        ("{resource: vpc, after: {VPC.VPC: name}}", "T.after: expected two property names"),
        ("{resource: vpc, extra_resources: [{suffix: a}]}", "T.extra_resources[0].resource: expected str"),
        ("{resource: vpc, extra_resources: [{resource: a, b: c}]}", "T.extra_resources[0]: unexpected key 'b'"),
    ],
)
def test_an_invalid_type_is_rejected(entry, message):
    with pytest.raises(MappingError, match=re.escape(message)):
        parse(entry)
