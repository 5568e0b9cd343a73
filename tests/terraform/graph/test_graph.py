"""What the drawing of a Terraform configuration shows."""

import pytest

from designer.diagram import draw
from tests.terraform.evaluation.test_plan import NETWORK
from tests.terraform.samples import model_of

SUBNETS = """
    variable "key" {}
    resource "huaweicloud_vpc" "net" {}
    resource "huaweicloud_vpc_subnet" "a" { vpc_id = huaweicloud_vpc.net.id }
    resource "huaweicloud_vpc_subnet" "b" { vpc_id = huaweicloud_vpc.net.id }
    locals {
      ids = { first = huaweicloud_vpc_subnet.a.id, second = huaweicloud_vpc_subnet.b.id }
      all = [huaweicloud_vpc_subnet.a, huaweicloud_vpc_subnet.b]
    }
"""


def diagram_of(files):
    return draw(model_of(files)).diagram


def short(key):
    return key and key.rpartition(".")[2]


def parents(diagram):
    return {short(key): short(node.parent) for key, node in diagram.nodes.items()}


def lines(diagram):
    return sorted((short(edge.source), short(edge.target)) for edge in diagram.edges)


def test_a_module_holds_its_resources_and_lines_go_through_its_outputs():
    diagram = diagram_of(NETWORK)
    assert parents(diagram) == {"net": None, "web": None, "main": "net", "this": "main"}
    assert lines(diagram) == [("web", "this")]
    subnet = diagram.nodes["module.net.huaweicloud_vpc_subnet.this"]
    assert (subnet.multiplicity, subnet.subtitle) == ("2", "10.0.0.0/24 …")


def test_a_line_goes_through_a_modules_input():
    call = 'module "m" {\n source = "./m"\n ids = local.ids\n}'
    inner = 'variable "ids" {}\nresource "huaweicloud_nat_gateway" "nat" { subnet_id = var.ids.second }'
    diagram = diagram_of({"main.tf": SUBNETS + call, "m/main.tf": inner})
    assert parents(diagram)["nat"] == "m" and lines(diagram) == [("nat", "b")]


@pytest.mark.parametrize(
    "expression",
    [
        "huaweicloud_vpc_subnet.b.id",
        "local.ids.second",
        'local.ids["second"]',
        'lookup(local.ids, "second")',
        "local.all[1].id",
        "try(local.ids.second, null)",
        "merge(local.ids, {}).second",
        '{ for name in ["x"] : name => local.ids }["x"].second',
        'huaweicloud_vpc_subnet.a.id == "" ? local.ids.second : null',
        "one([huaweicloud_vpc_subnet.b][*].id)",
    ],
)
def test_a_resource_lies_in_the_one_subnet_that_its_value_comes_from(expression):
    nat = (
        f'resource "huaweicloud_nat_gateway" "nat" {{\n subnet_id = {expression}\n vpc_id = huaweicloud_vpc.net.id\n}}'
    )
    diagram = diagram_of(SUBNETS + nat)
    assert parents(diagram)["nat"] == "b" and lines(diagram) == []


@pytest.mark.parametrize(
    "body",
    [
        "network { uuid = local.ids[var.key] }",
        "for_each = local.ids\nnetwork { uuid = each.value }",
        'dynamic "network" {\n for_each = local.all\n content { uuid = network.value.id }\n}',
    ],
)
def test_a_resource_in_several_subnets_lies_in_their_vpc(body):
    diagram = diagram_of(SUBNETS + f'resource "huaweicloud_compute_instance" "web" {{\n{body}\n}}')
    assert parents(diagram)["web"] == "net" and lines(diagram) == [("web", "a"), ("web", "b")]


@pytest.mark.parametrize(
    ("argument", "multiplicity", "condition"),
    [
        ("", "", ""),
        ("count = 3", "3", ""),
        ("count = var.open", "?", ""),
        ("for_each = {}", "0", ""),
        ("count = var.on ? 1 : 0", "1", "on"),
        ('count = var.open == "" ? 0 : 1', "?", 'open != ""'),
        ("count = var.open > 1 ? 0 : 1", "?", "not (open > 1)"),
        ("count = (var.on || var.open) && var.on ? 1 : 0", "1", "(on || open) && on"),
        ("lifecycle { enabled = !var.on }", "0", "!on"),
    ],
)
def test_a_repeated_block_shows_its_number_or_its_condition(argument, multiplicity, condition):
    text = f'variable "on" {{ default = true }}\nvariable "open" {{}}\nresource "a_b" "c" {{\n{argument}\n}}'
    node = diagram_of(text).nodes["a_b.c"]
    assert (node.multiplicity, node.condition) == (multiplicity, condition)


def test_lookups_are_left_out_and_all_else_is_drawn():
    diagram = diagram_of("""
        data "huaweicloud_availability_zones" "zones" {}
        data "huaweicloud_vpc" "old" {}
        resource "huaweicloud_vpc_subnet" "new" {
          vpc_id            = data.huaweicloud_vpc.old.id
          availability_zone = data.huaweicloud_availability_zones.zones.names[0]
          depends_on        = [module.far]
        }
        resource "random_id" "suffix" { keepers = { a = huaweicloud_vpc.gone.id } }
        module "far" {
          source = "git::https://user:pass@example.com/team/cluster.git?ref=v1"
          name   = random_id.suffix.hex
        }
    """)
    assert parents(diagram) == {"old": None, "new": "old", "suffix": None, "far": None}
    assert lines(diagram) == [("far", "suffix"), ("new", "far")]
    assert diagram.nodes["data.huaweicloud_vpc.old"].label == "data.old"
    assert diagram.nodes["module.far"].subtitle == "cluster"
    assert diagram.nodes["random_id.suffix"].dangling == ("huaweicloud_vpc.gone",)


def test_resources_that_name_each_other_as_containers_are_still_a_tree():
    diagram = diagram_of("""
        resource "huaweicloud_elb_listener" "l" { loadbalancer_id = huaweicloud_elb_loadbalancer.b.id }
        resource "huaweicloud_elb_loadbalancer" "b" { description = huaweicloud_elb_listener.l.id }
    """)
    assert parents(diagram) == {"l": "b", "b": None}


def test_types_with_old_names_nest_too():
    diagram = diagram_of("""
        resource "huaweicloud_vpc_v1" "net" {}
        resource "huaweicloud_vpc_subnet_v1" "app" { vpc_id = "${huaweicloud_vpc_v1.net.id}" }
    """)
    assert parents(diagram) == {"net": None, "app": "net"}


def test_a_module_whose_folder_is_missing_is_not_called_remote():
    diagram = diagram_of('module "a" { source = "./gone" }\nmodule "b" { source = "team/net/huaweicloud" }')
    assert [node.type_title for node in diagram.nodes.values()] == ["Module", "Remote module"]
