"""The command that compares us with OpenTofu: it finds every root, and overlooks no difference."""

import json
from collections import Counter

import pytest

from designer.model.plan import Placeholder, Plan
from tests.samples import SHARED
from tests.terraform.compare import oracle
from tests.terraform.compare.__main__ import main
from tests.terraform.compare.comparison import Expectation, disagreements, expectation_for
from tests.terraform.compare.oracle import Oracle, Verdict
from tests.terraform.compare.plans import plan_differences
from tests.terraform.compare.roots import resource_addresses, roots_under
from tests.terraform.compare.variables import made_up_inputs

needs_schema = pytest.mark.skipif(not SHARED.exists(), reason="the provider's schema is not beside this checkout")
needs_tofu = pytest.mark.skipif(not oracle.is_available(), reason="OpenTofu or plan-offline is missing")

VPC = 'resource "huaweicloud_vpc" "main" {\n  name = "main"\n  cidr = "10.0.0.0/16"\n}\n'
SERVER = "huaweicloud_compute_instance.web"


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def plan_of(records, undecided=()):
    wave = [
        {"name": name, "type": name.split(".")[-2], "properties": properties} for name, properties in records.items()
    ]
    return Plan([wave], [], {}, list(undecided))


def differences(ours, theirs, undecided=(), has_data_sources=True):
    return list(plan_differences(plan_of(ours, undecided), theirs, Counter(), lambda name: has_data_sources))


def test_a_root_is_a_folder_that_no_other_calls_or_one_of_several_alternatives(tmp_path):
    texts = {
        "site/main.tf": 'module "net" {\n  source = "../net/"\n}\n# module "old" { source = "../unused" }\n',
        "site/.terraform/modules/copy/main.tf": VPC,
        "net/main.tf": VPC,
        "unused/main.tf": VPC,
        "unused/main_override.tf": VPC,
        "either/large.tf": VPC,
        "either/small.tf.json": '{"resource": {"huaweicloud_vpc": {"main": {}}}}',
    }
    roots = [root.relative_to(tmp_path).as_posix() for root in roots_under(write(tmp_path, texts))]
    assert roots == ["either/large.tf", "either/small.tf.json", "site", "unused"]


def test_resources_are_counted_through_modules_and_not_in_comments_or_strings(tmp_path):
    main_text = """\ufeff
        module "a" { source = "./inner" }
        module b { source = "./inner" }
        /*
        resource "in" "comment" {}
        */
        resource "first" "one" {
          text = "} ${join("}", ["{"])} $${"
          script = <<-END
        }
        resource "in" "heredoc" {}
          END
        }
        data "not" "managed" {}
        resource second 名字 {}
    """
    inner = {"resource": [{"x": {"y": [{}]}}], "module": {"again": {"source": "../"}}}
    write(tmp_path, {"main.tf": main_text.replace("\n", "\r\n"), "inner/main.tf.json": json.dumps(inner)})
    assert resource_addresses(tmp_path) == {"first.one", "second.名字", "module.a.x.y", "module.b.x.y"}


def test_values_are_made_up_only_for_variables_that_lack_one(tmp_path):
    text = """
        variable "with_default" { default = null }
        variable "in_file" {}
        variable "vpc_cidr" {}
        variable "mode" {
          validation { condition = contains(["fast", "slow"], var.mode) }
        }
        variable "disks" {
          type = list(object({
            size = number # in GB
            tags = map(bool), note = optional(string)
          }))
        }
    """
    write(tmp_path, {"main.tf": text, "a.auto.tfvars": 'in_file = "x"'})
    expected = {"vpc_cidr": "192.168.0.0/16", "mode": "fast", "disks": '[{"size": 2, "tags": {"one": true}}]'}
    assert made_up_inputs(tmp_path) == expected


@needs_schema
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"system_disk_size": 40.0}, {"system_disk_size": 40, "name": None, "network": []}),
        ({"security_groups": ["b", "a"]}, {"security_groups": ["a", "b"]}),
        ({"security_groups": [Placeholder("x"), Placeholder("y")]}, {"security_groups": ["<cloud>"]}),
        ({"security_groups": [Placeholder("x"), "a"]}, {"security_groups": ["a", None]}),
        ({"network": [{"uuid": Placeholder("x")}]}, {"network": [{"access_network": None}]}),
        ({"user_data": "login ******"}, {"user_data": "login hunter2"}),
        ({"timeouts": [{"create": "5m"}]}, {"timeouts": {"create": "5m", "delete": None}}),
    ],
)
def test_values_that_agree(ours, theirs):
    assert differences({SERVER: ours}, {SERVER: theirs}) == []


@needs_schema
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"name": "hunter2"}, {"name": "hunter3"}),
        ({"name": "hunter2"}, {"name": "<cloud>"}),
        ({"name": "hunter2"}, {}),
        ({}, {"name": "hunter2"}),
        ({"name": 1}, {"name": "1"}),
        ({"stop_before_destroy": 1}, {"stop_before_destroy": True}),
        ({"system_disk_size": 40}, {"system_disk_size": 7777}),
        ({"tags": {"hunter2": "a"}}, {"tags": {}}),
        ({"network": [{"uuid": "b"}, {"uuid": "a"}]}, {"network": [{"uuid": "a"}, {"uuid": "b"}]}),
        ({"network": [{"uuid": "a"}]}, {"network": [{"uuid": "a"}, {"uuid": "a"}]}),
        ({"user_data": "login ******"}, {"user_data": "logout hunter2"}),
        ({"system_disk_size": 2**53}, {"system_disk_size": 2**53 + 1}),
        ({"security_groups": ["a"]}, {"security_groups": ["a", "b"]}),
        ({"security_groups": ["a", "a"]}, {"security_groups": ["a"]}),
        ({"security_groups": ["a", Placeholder("x")]}, {"security_groups": ["b", "c"]}),
    ],
)
def test_values_that_differ_are_reported_and_not_quoted(ours, theirs):
    found = differences({SERVER: ours}, {SERVER: theirs})
    assert found and "hunter" not in str(found)


@needs_schema
def test_a_set_of_blocks_has_no_order():
    table = "huaweicloud_vpc_route_table.main"
    first, second = {"destination": "10.1.0.0/16", "type": "nat"}, {"destination": "10.2.0.0/16", "type": "vpn"}
    ours = {table: {"route": [second | {"nexthop": Placeholder("x")}, first]}}
    assert differences(ours, {table: {"route": [first, second]}}) == []
    assert differences(ours, {table: {"route": [first | {"type": "vpn"}, second | {"type": "nat"}]}}) != []


@needs_schema
def test_both_sides_must_list_the_same_managed_instances():
    ours = {"a.b[0]": {}, "a.b[1]": {}, "module.m.data.c.d": {}}
    assert differences(ours, {"a.b[0]": {}, 'a.b["1"]': {}}) == [
        "a.b[1]: only we list it",
        'a.b["1"]: only OpenTofu lists it',
    ]


@needs_schema
def test_an_undecided_resource_stands_for_any_number_of_its_instances():
    name = 'module.m["x.y"].a.b'
    theirs = {f"{name}[0]": {"name": "n"}, f"{name}[1]": {"name": "other"}, 'module.m["z"].a.b[0]': {}}
    assert differences({name: {"name": "n"}}, theirs, [name]) == [
        f"{name}[1].name: we state a string, and OpenTofu has another",
        'module.m["z"].a.b[0]: only OpenTofu lists it',
    ]
    assert differences({name: {}}, {}, [name]) == []
    assert differences({name: {}}, {}, [name], has_data_sources=False) != []


@needs_schema
def test_only_a_data_source_excuses_a_value_that_we_do_not_know():
    ours, theirs = {SERVER: {"name": Placeholder("x")}}, {SERVER: {"name": "a"}}
    assert differences(ours, theirs) == []
    assert differences(ours, theirs, has_data_sources=False) != []


@needs_tofu
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (VPC.replace("10.0.0.0/16", "hunter2"), Verdict.REFUSED),
        ("resource {", Verdict.REFUSED),
        ('resource "random_id" "a" {}', Verdict.NOT_JUDGED),
        ('terraform {\n  required_version = "< 0.12"\n}', Verdict.NOT_JUDGED),
    ],
)
def test_only_a_fault_of_the_template_counts_as_a_refusal(tmp_path, text, verdict):
    found, reason = Oracle().validate(write(tmp_path, {"main.tf": text}))
    assert found == verdict and reason and "hunter2" not in reason


@needs_tofu
def test_the_cache_answers_until_the_template_changes(tmp_path, monkeypatch):
    root = write(tmp_path / "site", {"main.tf": VPC.replace('"10.0.0.0/16"', "var.cidr") + 'variable "cidr" {}'})
    cached = Oracle(tmp_path / "cache")
    expected = expectation_for(root, cached)
    assert expected.planned["huaweicloud_vpc.main"]["cidr"] == "192.168.0.0/16"
    monkeypatch.setattr(oracle, "TOOL", tmp_path / "missing")
    assert expectation_for(root, cached) == expected
    write(root, {"main.tf": VPC})
    assert expectation_for(root, cached).reason == "plan-offline failed"


@needs_tofu
def test_a_default_that_fails_its_validation_is_replaced(tmp_path):
    rule = {"condition": '${var.bucket != ""}', "error_message": "It is empty."}
    template = {"variable": {"bucket": {"default": "", "sensitive": True, "validation": rule}}}
    expected = expectation_for(write(tmp_path, {"main.tf.json": json.dumps(template, indent=1)}), Oracle())
    assert (expected.inputs, expected.planned) == ({"bucket": "bucket"}, {})


@needs_tofu
def test_the_command_counts_opentofus_verdicts(tmp_path, capsys):
    write(tmp_path, {"good/main.tf": VPC, "other/main.tf": VPC})
    assert main([str(tmp_path), "--oracle-only", "--only", "good"]) == 0
    assert "      1 OpenTofu: accepted and planned\n" in capsys.readouterr().out


@needs_tofu
def test_the_command_passes_where_we_agree_with_opentofu(tmp_path, capsys, qapp):
    caller = 'module "net" {\n  source = "./net"\n  count = 2\n}\n'
    texts = {"good/main.tf": caller, "good/net/main.tf": VPC, "bad/main.tf": VPC.replace('"10.0.0.0/16"', "var.x")}
    assert main([str(write(tmp_path / "roots", texts)), "--pictures", str(tmp_path / "pictures")]) == 0
    output = capsys.readouterr().out
    assert "1 check: an error where OpenTofu refuses" in output and "2 plan: instances that both list" in output
    assert sorted(path.name for path in tmp_path.glob("pictures/*")) == ["roots_bad.png", "roots_good.png"]


@pytest.mark.parametrize(
    ("text", "expected", "start"),
    [
        (VPC, Expectation(Verdict.REFUSED, "a cause", {}, None), "check: no error"),
        (VPC.replace('"10.0.0.0/16"', "var.x"), Expectation(Verdict.ACCEPTED, "", {}, None), "check: OpenTofu accepts"),
        (VPC, Expectation(Verdict.ACCEPTED, "", {}, {}), "plan: huaweicloud_vpc.main: only we"),
        ("resource {", Expectation(Verdict.NOT_JUDGED, "", {}, None), "open: main.tf:1"),
    ],
)
def test_another_result_than_opentofus_is_a_disagreement(tmp_path, qapp, text, expected, start):
    [found] = disagreements(write(tmp_path, {"main.tf": text}), expected, Counter())
    assert found.startswith(start)
