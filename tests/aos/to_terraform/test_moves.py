"""The `moved` blocks of an export."""

import json
import re

import pytest

from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.moves import FIXED_NAMES
from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from designer.languages.terraform.schema import catalog
from designer.model.protocols import Earlier
from designer.text import Refused
from tests.aos.to_terraform.exports import EVERY_TYPE
from tests.terraform.compare import oracle

needs_tofu = pytest.mark.skipif(not oracle.is_available(), reason="needs OpenTofu and plan-offline")
TEXTS = {each.name: next(iter(each.texts.values())) for each in DEFAULT_LANGUAGE.starters()}
TEXTS["every type"] = EVERY_TYPE.source.text
ADDRESS = {"publicIP": {"type": "5_bgp"}, "bandwidth": {"shareType": "PER", "size": 5}}
SWITCH = {
    "inputs": {"wanted": {"type": "boolean", "default": True}},
    "conditions": {"on": {"cond_eq": [{"get_input": "wanted"}, True]}, "off": {"cond_not": "on"}},
}


def read(text):
    return DEFAULT_LANGUAGE.read({"site.yaml": text})


def blueprint(elements):
    data = {"tosca_definitions_version": "huaweicloud_tosca_version_1_0", **SWITCH, "node_templates": elements}
    return read(json.dumps(data))


def element(type_key, condition=None, **properties):
    return {"type": f"HuaweiCloud.{type_key}", "properties": properties} | (
        {"condition": condition} if condition else {}
    )


def vpc(number, condition=None):
    return element("VPC.VPC", condition, name=f"n{number}", cidr=f"10.{number}.0.0/16")


def renamed(model, names):
    transaction = model.begin()
    for old, new in names.items():
        transaction.rename(transaction.model.declaration_named(old), new)
    return transaction.commit().model


def exported(old, new, **given):
    return new.export(".tf", earlier=Earlier(old, given))


def moves(export):
    return dict(re.findall(r"moved \{\n  from = huaweicloud_(\S+)\n  to   = huaweicloud_(\S+)\n\}", export.text))


def noted(export, words):
    return [note for note in export.notes if words in note]


@pytest.fixture
def destroyed(tmp_path):
    """What OpenTofu would destroy in going from a blueprint to an export."""

    def with_defaults(text):  # the tool takes one set of values, and the variables' names differ
        samples = {"string": '"10.0.0.1"', "number": "2", "bool": "true", "list(string)": '["a"]', "any": "{}"}

        def complete(match):
            if re.search(r"(?m)^  default +=", match[2]):
                return match[0]
            kind = re.search(r"type += (\S+)", match[2])[1]
            return f"{match[1]}  type = {kind}\n  default = {samples[kind]}\n}}"

        return re.sub(r'(?ms)^(variable "\w+" \{\n)(.*?)^\}', complete, text)

    def plan(old, export):
        for name, text in ("old", old.export(".tf").text), ("new", export.text):
            (tmp_path / f"{name}.tf").write_text(with_defaults(text), encoding="utf-8")
        answer = oracle.run_tool(tmp_path / "new.tf", ["--from", tmp_path / "old.tf"])
        assert answer.status == 0, answer.errors
        return [address for address, actions in json.loads(answer.output).items() if "delete" in actions]

    return plan


@needs_tofu
@pytest.mark.parametrize("name", TEXTS)
def test_renaming_every_element_destroys_nothing(name, destroyed):
    old = read(TEXTS[name])
    names = {key: f"x{number}" for number, key in enumerate(old.graph.elements)}
    new = renamed(old, names)
    export = exported(old, new)
    assert noted(export, "taken to be") == [f"{key} is taken to be renamed to {name}." for key, name in names.items()]
    assert len(moves(export)) == len(re.findall(r"(?m)^resource ", export.text))
    if name != "every type":  # the tool cannot validate all of those with the latest schema
        assert destroyed(old, export) == noted(export, "in the cloud would") == []
    assert not noted(export, "would be deleted")
    findings = TERRAFORM.checker("rfs").check(TERRAFORM.read({"main.tf": export.text}))
    assert [each for each in findings if "moved" in str(each.path)] == []


@needs_tofu
def test_a_condition_may_come_or_go_with_a_rename(destroyed):
    old, new = blueprint({"a": vpc(1), "b": vpc(2, "on")}), blueprint({"c": vpc(1, "on"), "d": vpc(2)})
    assert moves(exported(old, new)) == {"vpc.a": "vpc.c[0]", "vpc.b[0]": "vpc.d"}
    assert destroyed(old, exported(old, new)) == []
    assert len(destroyed(old, new.export(".tf"))) == 2


def test_an_element_that_the_defaults_switch_off_moves_too():
    assert moves(exported(blueprint({"a": vpc(1, "off")}), blueprint({"b": vpc(1, "off")}))) == {"vpc.a": "vpc.b"}


def test_a_numbered_name_moves_when_its_namesake_goes():
    old = blueprint({"a-b": vpc(1), "a_b": vpc(2)})
    assert moves(exported(blueprint({"a-b": vpc(1)}), blueprint({"a_b": vpc(1)}))) == {}
    assert moves(exported(old, blueprint({"a-b": vpc(1), "a.b": vpc(3), "a_b": vpc(2)}))) == {}
    export = exported(old, blueprint({"a-b": vpc(1)}))
    assert moves(export) == {}
    assert noted(export, "vpc.a_b_2 cannot be moved to huaweicloud_vpc.a_b,")
    assert noted(export, "resources of a_b, so they would be deleted")


def test_the_resources_of_a_list_follow_their_items():
    def group(*roles):
        return element("IAM.UserGroup", name="g", roles=[{"roleId": role, "projectId": "p"} for role in roles])

    export = exported(blueprint({"a": group("r1", "r2")}), blueprint({"b": group("r2")}))
    assert moves(export) == {
        "identity_group.a": "identity_group.b",
        "identity_group_role_assignment.a_roles_2": "identity_group_role_assignment.b_roles",
    }


@needs_tofu
@pytest.mark.parametrize("given", [{"a": "b", "b": "a"}, {"a": "b", "b": "c"}])
def test_swaps_and_chains_are_noted_and_leave_a_valid_file(given, destroyed):
    old = blueprint({"a": vpc(1), "b": vpc(2)})
    export = exported(old, blueprint({given["a"]: vpc(1), given["b"]: vpc(2)}), **given)
    assert (moves(export), len(noted(export, "cannot be moved"))) == ({}, 2)
    assert destroyed(old, export) == (["huaweicloud_vpc.a"] if given["b"] == "c" else [])


def test_an_element_with_an_error_in_the_earlier_version_is_noted():
    export = exported(blueprint({"a": element("VPC.VPC", name="n1", cidr="wrong")}), blueprint({"b": vpc(1)}))
    assert moves(export) == {}
    assert noted(export, "leaves out a, so it is not moved")


def test_the_user_names_or_denies_a_pair():
    address = element("VPC.EIP", **ADDRESS)
    old, new = blueprint({"a": address, "b": address}), blueprint({"c": address, "d": address})
    assert moves(exported(old, new)) == {}
    assert len(noted(exported(old, new), "If it was renamed")) == 2
    assert moves(exported(old, new, a="d")) == {"vpc_eip.a": "vpc_eip.d", "vpc_eip.b": "vpc_eip.c"}
    assert moves(exported(blueprint({"a": vpc(1)}), blueprint({"b": vpc(1)}), a="")) == {}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"x": "c"}, "earlier version has no"),
        ({"a": "x"}, "This version has no"),
        ({"a": "ip"}, "another type"),
        ({"a": "c", "b": "c"}, "Only one"),
    ],
)
def test_a_wrong_pair_is_refused(given, message):
    old, new = blueprint({"a": vpc(1), "b": vpc(2)}), blueprint({"c": vpc(1), "ip": element("VPC.EIP", **ADDRESS)})
    with pytest.raises(Refused, match=message):
        exported(old, new, **given)


@needs_tofu
def test_a_default_name_that_forces_a_replacement_is_noted(destroyed):
    group, network = element("ECS.ServerGroup", policies="anti-affinity"), element("VPC.VPC", cidr="10.0.0.0/16")
    old = blueprint({"a": group, "v": network})
    export = exported(old, blueprint({"b": group, "w": network}))
    assert [note[:54] for note in noted(export, "in the cloud would")] == [
        "The name of b in the cloud would change from a to b, w"
    ]
    assert noted(export, "The variable v_name is now w_name.")
    assert destroyed(old, export) == ["huaweicloud_compute_servergroup.b"]
    export = exported(
        old, blueprint({"b": element("ECS.ServerGroup", name="a", policies="anti-affinity"), "w": network})
    )
    assert (noted(export, "in the cloud would"), destroyed(old, export)) == ([], [])


def test_the_fixed_names_are_those_of_the_providers_schema():
    expected = {}
    for mapping in (each for main in type_mappings().values() for each in (main, *main.extra_resources)):
        for name in {"name", "bucket"} & {argument.name for argument in mapping.arguments}:
            argument = catalog().resource_type(mapping.type).schema.arguments[name]
            if argument.forces_replacement or argument.is_non_updatable:
                expected[mapping.type] = name
    assert expected == FIXED_NAMES
