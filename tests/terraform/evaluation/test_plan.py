"""The plan of a Terraform configuration."""

import pytest

from designer.model.plan import InputError, Placeholder
from designer.text import ReadError
from tests.terraform.samples import model_of

NETWORK = {
    "main.tf": """
        variable "zones" { default = ["a", "b"] }
        module "net" {
          source = "./net"
          cidr   = "10.0.0.0/16"
          zones  = var.zones
        }
        resource "huaweicloud_compute_instance" "web" {
          count = length(var.zones)
          name  = "web-${count.index}"
          network { uuid = module.net.subnets[var.zones[count.index]] }
          dynamic "data_disks" {
            for_each = [10, "20"]
            iterator = disk
            content {
              type = "SSD"
              size = disk.value
            }
          }
          description = null
        }
        output "names" { value = huaweicloud_compute_instance.web[*].name }
    """,
    "net/main.tf": """
        variable "cidr" { type = string }
        variable "zones" { type = list(string) }
        resource "huaweicloud_vpc" "main" {
          name = path.module
          cidr = var.cidr
        }
        resource "huaweicloud_vpc_subnet" "this" {
          for_each   = { for index, zone in var.zones : zone => cidrsubnet(var.cidr, 8, index) }
          name       = each.key
          vpc_id     = huaweicloud_vpc.main.id
          cidr       = each.value
          gateway_ip = cidrhost(each.value, 1)
        }
        output "subnets" { value = { for zone, subnet in huaweicloud_vpc_subnet.this : zone => subnet.id } }
    """,
}


def plan_of(files, var_files=None, **inputs):
    return model_of(files).plan(inputs, None, var_files or {})[0]


def properties_of(plan):
    return {each["name"]: each["properties"] for wave in plan.waves for each in wave}


def value_of(declaration, var_files=None, **inputs):
    files = declaration if isinstance(declaration, dict) else {"main.tf": declaration}
    return plan_of(files | {"out.tf": 'output "it" { value = var.x }'}, var_files, **inputs).outputs["it"]


def test_instances_come_in_waves_under_their_addresses():
    plan = plan_of(NETWORK)
    assert [[each["name"] for each in wave] for wave in plan.waves] == [
        ["module.net.huaweicloud_vpc.main"],
        ['module.net.huaweicloud_vpc_subnet.this["a"]', 'module.net.huaweicloud_vpc_subnet.this["b"]'],
        ["huaweicloud_compute_instance.web[0]", "huaweicloud_compute_instance.web[1]"],
    ]
    assert plan.outputs == {"names": ["web-0", "web-1"]}
    assert plan.keys["huaweicloud_compute_instance.web[1]"] == "huaweicloud_compute_instance.web"


def test_properties_are_the_arguments_that_are_set_in_their_types():
    assert properties_of(plan_of(NETWORK))["huaweicloud_compute_instance.web[1]"] == {
        "name": "web-1",
        "network": [{"uuid": 'known after deployment: module.net.huaweicloud_vpc_subnet.this["b"].id'}],
        "data_disks": [{"type": "SSD", "size": 10}, {"type": "SSD", "size": 20}],
    }


def test_a_block_with_no_instances_is_skipped():
    plan = plan_of(NETWORK | {"terraform.tfvars": "zones = []"})
    assert plan.skipped == ["huaweicloud_compute_instance.web", "module.net.huaweicloud_vpc_subnet.this"]


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("var.open", "<input open>"),
        ('"a-${var.open}"', "a-<input open>"),
        ("upper(var.open)", "<computed from var.open>"),
        ('"a-${basename(path.cwd)}"', "a-<computed from path.cwd>"),
        ("huaweicloud_vpc.v.id", "known after deployment: huaweicloud_vpc.v.id"),
        ('"x/${huaweicloud_vpc.v.id}"', "x/<known after deployment: huaweicloud_vpc.v.id>"),
        ('try(huaweicloud_vpc.v.id, "guess")', "known after deployment: huaweicloud_vpc.v.id"),
        ("try(huaweicloud_vpc.v, {}).id", "known after deployment: huaweicloud_vpc.v.id"),
        (
            "data.huaweicloud_availability_zones.z.names[1]",
            "known after deployment: data.huaweicloud_availability_zones.z.names[1]",
        ),
        ("upper(huaweicloud_vpc.v.id)", "known after deployment: computed from huaweicloud_vpc.v"),
        ("random_id.r.hex", "known after deployment: random_id.r.hex"),
        ("module.far.out", "known after deployment: module.far.out"),
    ],
)
def test_what_is_unknown_is_not_guessed(expression, shown):
    value = plan_of(f"""
        variable "open" {{}}
        data "huaweicloud_availability_zones" "z" {{}}
        resource "huaweicloud_vpc" "v" {{}}
        resource "random_id" "r" {{ byte_length = 4 }}
        module "far" {{ source = "someone/thing/huaweicloud" }}
        output "it" {{ value = {expression} }}
    """).outputs["it"]
    assert value == shown and isinstance(value, Placeholder)


def test_a_slice_of_an_unknown_list_has_a_known_length():
    plan = plan_of("""
        data "huaweicloud_availability_zones" "z" {}
        locals { zones = slice(data.huaweicloud_availability_zones.z.names, 1, 3) }
        resource "a_b" "c" {
          count = length(local.zones)
          zone  = local.zones[count.index]
        }
    """)
    zones = "known after deployment: data.huaweicloud_availability_zones.z.names"
    assert properties_of(plan) == {"a_b.c[0]": {"zone": f"{zones}[1]"}, "a_b.c[1]": {"zone": f"{zones}[2]"}}


def test_an_unknown_count_gives_one_undecided_instance():
    plan = plan_of("""
        variable "n" {}
        resource "null_resource" "a" { count = var.n }
        module "far" {
          source = "git::https://example.com/far.git"
          size   = 1 + 1
        }
    """)
    assert properties_of(plan) == {"null_resource.a[*]": {}, "module.far": {"size": 2}}
    assert plan.undecided == ["null_resource.a[*]"]


@pytest.mark.parametrize(
    ("declared", "typed", "value"),
    [
        ("", "[1]", "[1]"),
        ("type = string", '"a"', '"a"'),
        ("type = number", "1.50", 1.5),
        ("type = bool", "true", True),
        ("type = any", "[1]", [1]),
        ("type = set(string)", '["b", 1, "b"]', ["1", "b"]),
        ("type = object({ a = optional(number, 3), b = optional(bool) })", "{}", {"a": 3, "b": None}),
    ],
)
def test_an_input_is_read_as_its_type_asks(declared, typed, value):
    assert value_of(f'variable "x" {{ {declared} }}', x=typed) == value


def test_later_sources_of_a_value_win():
    files, sources = {"main.tf": 'variable "x" { default = "default" }'}, []
    for name in ("terraform.tfvars", "terraform.tfvars.json", "a.auto.tfvars", "b.auto.tfvars.json"):
        files[name] = f'{{"x": "{name}"}}' if name.endswith("json") else f'x = "{name}"'
        sources.append(value_of(files | {"other.tfvars": 'x = "never"'}))
    assert sources == list(files)[1:]
    var_files = {"1.tfvars": 'x = "first"', "2.tfvars": 'x = "second"\nundeclared = 1'}
    assert value_of(files, var_files) == "second"
    assert value_of(files, var_files, x="input") == "input"


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"port": "http"}, "type number is required"),
        ({"port": "0"}, "Ports start at 1"),
        ({"prot": "1"}, "Did you mean port?"),
    ],
)
def test_a_bad_input_is_refused(inputs, message):
    text = """
        variable "port" {
          type = number
          validation {
            condition     = var.port > 0
            error_message = "Ports start at 1."
          }
        }
    """
    with pytest.raises(InputError, match=message):
        plan_of(text, **inputs)


def test_a_bad_var_file_is_refused_at_its_line():
    with pytest.raises(ReadError) as raised:
        value_of('variable "x" { type = number }', {"prod.tfvars": '\nx = "many"'})
    assert (raised.value.file, raised.value.line) == ("prod.tfvars", 2)


def test_modules_may_read_each_others_outputs_without_a_cycle():
    relay = """
        variable "in" {}
        output "fixed" { value = 1 }
        output "echo" { value = var.in }
    """
    main = """
        module "a" {
          source = "./m"
          in     = module.b["k"].fixed
        }
        module "b" {
          for_each = { k = 1 }
          source   = "./m"
          in       = module.a.echo + 1
        }
        output "it" { value = module.b["k"].echo }
    """
    plan, findings = model_of({"main.tf": main, "m/main.tf": relay}).plan({}, None)
    assert (plan.outputs, findings) == ({"it": 2}, [])


def test_a_long_chain_of_locals_and_modules_needs_no_recursion():
    chain = "".join(f"v{n} = local.v{n + 1} + 1\n" for n in range(3000))
    files = {"main.tf": f'locals {{\n{chain}v3000 = module.m.it\n}}\noutput "it" {{ value = local.v0 }}\n'}
    files["main.tf"] += 'module "m" { source = "./m0" }'
    for n in range(400):
        files[f"m{n}/main.tf"] = f'module "m" {{ source = "../m{n + 1}" }}\noutput "it" {{ value = module.m.it }}'
    files["m400/main.tf"] = 'output "it" { value = 0 }'
    assert plan_of(files).outputs == {"it": 3000}


@pytest.mark.parametrize(("block", "expected"), [("resource", ["warning"]), ("data", [])])
def test_for_each_over_the_ids_of_new_resources_is_a_warning(block, expected):
    model = model_of(f"""
        {block} "huaweicloud_vpc" "a" {{
          name = "a"
          cidr = "10.0.0.0/16"
        }}
        resource "terraform_data" "b" {{ for_each = toset([{block}.huaweicloud_vpc.a.id]) }}
    """)
    assert [finding.severity for finding in model.check(None)] == expected


def test_an_address_escapes_what_cannot_be_printed():
    plan, _ = model_of(r"""resource "terraform_data" "a" { for_each = { "中\u0008\u00a0\n$${" = 1 } }""").plan({}, None)
    assert plan.waves[0][0]["name"] == r'terraform_data.a["中\u0008\u00a0\n$${"]'
