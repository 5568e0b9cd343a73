"""The data of the pick-lists, their search, and the fields that choices make necessary."""

import re

import pytest

from designer.languages.aos.catalog import catalog
from designer.languages.aos.model import AosModel
from designer.languages.terraform.schema import Catalog
from designer.model.flavors import may_be_flavors
from designer.model.pick_lists import Subject, UsedValues, input_subject, pick_list, property_subject
from designer.model.pick_lists.cloud_values import cloud_values
from designer.model.pick_lists.search import matching
from designer.rules.type_rules.needs import form_rules
from tests.samples import blueprint_of
from tests.terraform.samples import model_of

SERVER, ZONE = Subject("flavor", "server"), Subject("zone")
TYPES = Catalog()


def has_property(type_name, path):
    if type_name[0].isupper():
        return catalog().elements[type_name].property_at(tuple(path.split("."))) is not None
    schemas = (TYPES.resource_type(f"{prefix}huaweicloud_{type_name}").schema for prefix in ("", "data."))
    return any(schema and schema.find(path) for schema in schemas)


def test_a_family_names_properties_that_exist_and_values_of_its_pattern():
    for family in (each for by_name in cloud_values().families.values() for each in by_name.values()):
        assert [site for site in family.properties.split() if not has_property(*site.split(":"))] == []
        assert [value for value in family.values if not re.fullmatch(family.pattern, value)] in ([], ["ESSD"])
    assert all(may_be_flavors(value) for each in cloud_values().families["flavor"].values() for value in each.values)


@pytest.mark.parametrize(
    ("subject", "query", "expected"),
    [
        (SERVER, "16 vCPUs", ["c6.4xlarge.4"]),
        (SERVER, "4 cpu 16", ["s6.xlarge.4"]),
        (SERVER, "2 cpu 8gb", ["s6.large.4", "c6.large.4"]),
        (SERVER, "1 vcpu, 4 GB", ["s6.medium.4", "s7n.medium.4"]),
        (SERVER, "4核 鲲鹏", ["kc1.xlarge.2"]),
        (SERVER, "4u8g c6", ["c6.xlarge.2"]),
        (SERVER, "(", ["kc1.large.2", "kc1.xlarge.2", "kc1.2xlarge.2"]),
        (Subject("region"), "beijing", ["cn-north-4"]),
        (Subject("region"), "北京", ["cn-north-4"]),
        (ZONE, "guangzhou 2b", ["cn-south-2b"]),
        (Subject("disk type", "server"), "extreme", ["ESSD", "ESSD2"]),
        (Subject("image name"), "centos 7", ["CentOS 7.9 64bit", "CentOS 7.6 64bit"]),
    ],
)
def test_search(subject, query, expected):
    assert [each.text for each in matching(pick_list(subject, UsedValues()), query)] == expected


def test_zones_follow_the_region_of_the_design():
    used = UsedValues([(Subject("region"), "tr-west-1"), (ZONE, "tr-west-1z")])
    first = pick_list(ZONE, used)[:2]
    assert [(each.text, each.detail) for each in first] == [("tr-west-1z", "Istanbul"), ("tr-west-1a", "Istanbul")]


@pytest.mark.parametrize(
    ("type_name", "path", "expected"),
    [
        ("compute_instance", "data_disks.type", Subject("disk type", "server")),
        ("images_image", "name", Subject("image name")),
        ("nat_gateway", "name", None),
        ("NAT.Instance", "flavor", Subject("flavor", "NAT.Instance:flavor")),
        ("as_configuration", "instance_config.disk.disk_type", None),
        ("dns_zone_retrieval", "zone_name", None),
        ("cce_cluster", "multi_az", None),
    ],
)
def test_the_subject_of_a_property(type_name, path, expected):
    assert property_subject(type_name, path) == expected


@pytest.mark.parametrize(
    ("name", "default", "expected"),
    [
        ("flavor", "", SERVER),
        ("dbFlavor", "", Subject("flavor", "rds")),
        ("flavor", "rds.pg.n1.large.2", Subject("flavor", "rds")),
        ("flavor", "redis.ha.xu1.large.r2.4", None),
        ("cache_flavor", "", None),
        ("image", "CentOS 7.9 64bit", Subject("image name")),
        ("image", "nginx:latest", None),
    ],
)
def test_the_subject_of_an_input(name, default, expected):
    assert input_subject(name, default) == expected


def test_the_needs_name_properties_that_exist():
    for key, rules in form_rules().items():
        type_name, _, block = (key, "", "") if key[0].isupper() else key.partition(".")
        names = {name for rule in rules for name in (*rule.names, *(each.name for each in (*rule.when, *rule.unless)))}
        paths = [f"{block}.{name}".lstrip(".") for name in names]
        assert [path for path in paths if not has_property(type_name.replace("huaweicloud", "vpc_eip"), path)] == [], (
            key
        )


def needed_in(fields):
    found = set()
    for field in fields:
        if field.tag == "needed":
            assert field.is_listed
            found.add(field.name)
        found |= needed_in(field.children())
    return found


@pytest.mark.parametrize(
    ("type_name", "body", "expected"),
    [
        ("elb_listener", 'protocol = "HTTP"', set()),
        ("elb_listener", 'protocol = upper("https")', {"server_certificate"}),
        ("elb_listener", 'protocol = "HTTPS"\nserver_certificate = "x"', set()),
        ("elb_listener", 'count = 2\nprotocol = ["HTTP", "HTTPS"][count.index]', {"server_certificate"}),
        ("compute_instance", 'charging_mode = "postPaid"', set()),
        ("compute_instance", 'charging_mode = "prePaid"', {"period_unit", "period"}),
        ("css_cluster", 'charging_mode = "prePaid"', {"period_unit", "period"}),
        ("compute_instance", "period = 1", {"period_unit"}),  # as the schema says
        ("vpc_eip", 'bandwidth {\nshare_type = "WHOLE"\n}', {"id"}),
    ],
)
def test_what_terraform_needs(type_name, body, expected):
    model = model_of({"main.tf": f'resource "huaweicloud_{type_name}" "x" {{\n{body}\n}}\n'})
    assert needed_in(model.forms.form((f"huaweicloud_{type_name}.x",))) == expected


@pytest.mark.parametrize(
    ("type_name", "properties", "expected"),
    [
        ("RDS.MySQL", "{HA: {enable: 'false'}}", set()),
        ("RDS.MySQL", "{HA: {enable: {get_input: ha}}}", {"slaveAvailabilityZone"}),
        ("DCS.Redis", "{instanceMode: HA}", {"availablityZone2"}),
        ("CDN.Https", "{httpsStatus: 1}", {"certificate", "privateKey"}),
        ("VPC.EIP", "{bandwidth: {shareType: WHOLE}}", {"id"}),
        ("APIG.API", "{backendType: FUNCTION}", {"funcInfo"}),
    ],
)
def test_what_aos_needs(type_name, properties, expected):
    blueprint = blueprint_of(f"""
        inputs:
          ha: {{default: 'true'}}
        node_templates:
          x: {{type: HuaweiCloud.{type_name}, properties: {properties}}}
    """)
    assert needed_in(AosModel("site.yaml", blueprint).forms.form(("node_templates", "x"))) == expected
