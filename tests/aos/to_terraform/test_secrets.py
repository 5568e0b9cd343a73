"""Secrets become sensitive variables, and never appear in an export."""

import pytest

from tests.aos.to_terraform.exports import export_of, lines_of
from tests.aos.to_terraform.tofu import plan

SECRET = "Hunter2-9x"


def server_with(password, sections=""):
    return export_of(
        f"""
        {sections}
        node_templates:
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
              name: web
              flavor: s6.small.1
              imageId: 11111111-0000-0000-0000-000000000000
              availabilityZone: az-a
              vpcId: 22222222-0000-0000-0000-000000000000
              nics: [{{subnetId: 33333333-0000-0000-0000-000000000000}}]
              adminPwd: {password}
        """
    )


@pytest.mark.parametrize(
    ("password", "sections", "variable"),
    [
        (SECRET, "", "web_admin_pwd"),
        ("{get_input: word}", f"inputs: {{word: {{default: {SECRET}}}}}", "word"),
        (f"{{concat: [{SECRET}, '-', {{get_input: n}}]}}", "inputs: {n: {}}", "web_admin_pwd_concat_0"),
        ("{get_in_map: [m, r, k]}", f"mappings: {{m: {{r: {{k: {SECRET}}}}}}}", "mappings_m_r_k"),
        (f"{{cond_if: [c, {SECRET}, '']}}", "conditions: {c: {cond_eq: [1, 1]}}", "web_admin_pwd_cond_if_1"),
    ],
)
def test_a_literal_secret_becomes_a_sensitive_variable_and_the_export_says_so(password, sections, variable):
    export = server_with(password, sections)
    assert export.omissions == []
    assert SECRET not in repr(export)
    assert "sensitive = true" in lines_of(export, variable)
    assert [note for note in export.notes if variable in note and "not copied" in note]


def test_a_secret_that_breaks_its_rules_is_not_shown_either():
    export = export_of(
        f"""
        inputs:
          word: {{type: password, constraints: {{valid_values: [{SECRET}]}}}}
        node_templates:
          db: {{type: HuaweiCloud.RDS.MySQL, properties: {{availabilityZone: a, dbRootPassword: {SECRET} spaced}}}}
        outputs:
          word: {{value: {{get_input: word}}}}
        """
    )
    assert export.omissions
    assert SECRET not in repr(export)


def test_outputs_that_depend_on_a_secret_are_sensitive():
    export = export_of(
        """
        inputs:
          hidden: {invisible: true}
          open: {}
        conditions:
          is-a: {cond_eq: [{get_input: hidden}, a]}
        node_templates:
          topic: {type: HuaweiCloud.SMN.Topic, properties: {name: {get_input: hidden}}}
        outputs:
          direct: {value: {concat: [a, {get_input: hidden}]}}
          by-resource: {value: {get_attribute: [topic, refName]}}
          by-local: {value: {cond_if: [is-a, 1, 2]}}
          untouched: {value: {get_input: open}}
        """
    )
    assert "sensitive = true" not in lines_of(export, "untouched")
    assert plan(export.text) == {"smn_topic.topic": {"name": "hidden"}}
