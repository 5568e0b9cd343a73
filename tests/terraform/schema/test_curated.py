"""The curated types, the joins and the table of services: all that they name exists, and they are complete."""

import csv
import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from string import Template

import pytest

from designer.languages.terraform.schema import Catalog
from designer.languages.terraform.schema.curation import FOLDER, Curation, curated_entries
from designer.languages.terraform.schema.naming import provider_of
from designer.languages.terraform.schema.services import TABLE
from designer.model.schema import CATEGORIES
from designer.text.yaml import Source
from tests.terraform.checks.case_files import found_in

MOST_USED = """
    vpc_subnet vpc data.availability_zones networking_secgroup networking_secgroup_rule compute_instance vpc_eip
    data.compute_flavors evs_volume compute_volume_attach random_password data.images_image obs_bucket
    data.images_images data.networking_secgroup nat_gateway dcs_instance rds_instance nat_snat_rule smn_topic
    cce_cluster ces_alarmrule compute_eip_associate lts_group lts_stream data.dcs_flavors elb_loadbalancer
    data.enterprise_project kps_keypair data.vpc_subnet lb_member lb_loadbalancer vpc_route data.rds_flavors cce_node
    sfs_turbo lb_pool lb_listener smn_subscription cce_addon elb_listener kms_key cce_node_pool data.elb_flavors
    networking_vip networking_vip_associate cbr_vault obs_bucket_object data.vpc data.cce_addon_template
    data.gaussdb_nosql_flavors geminidb_instance elb_pool vpc_peering_connection vpn_gateway compute_keypair
    fgs_function data.dms_kafka_flavors dms_kafka_instance cbr_policy gaussdb_instance geminidb_backup identity_role
    dns_zone er_instance vpn_connection vpn_customer_gateway vpc_network_acl vpc_eip_associate null_resource
    data.identity_projects as_configuration lb_monitor data.taurusdb_flavors taurusdb_instance cts_tracker
    er_vpc_attachment dds_instance enterprise_project nat_dnat_rule
"""
WHOLE_SERVICES = re.compile(r"huaweicloud_(elb|as|dns|vpn|er|vpc_peering)(v\d+)?_")
CHINESE = re.compile("[\u4e00-\u9fff]")
each_file = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
JOINS = Source(FOLDER.with_name("joins.yaml").read_text("utf-8"))
KINDS = {str: ["string"], int: ["number"], float: ["number"], bool: ["bool"], list: ["list", "set"], dict: ["map"]}
catalog = cache(Catalog)
entries = cache(curated_entries)


@cache
def icons():
    fonts = Path(find_spec("qtawesome").origin).parent / "fonts"
    return json.loads(next(fonts.glob("materialdesignicons6-webfont-charmap*.json")).read_bytes())


@cache
def services():
    return list(csv.DictReader(TABLE.read_text("utf-8").splitlines()))


def mistakes_in(name):
    found, curation = catalog().resource_type(name), Curation(*entries()[name])
    arguments = curation.parse_help()
    patterns = [found.subtitle] if isinstance(found.subtitle, str) else found.subtitle
    shown = re.findall(r"\{(.*?)\}", "".join(patterns))
    if found.icon not in icons():
        yield f"no icon {found.icon}"
    if not (found.name and found.name_zh):
        yield "no name"
    for path, texts in {name: found, **arguments}.items():
        if not texts.about or CHINESE.search(texts.about) or not CHINESE.search(texts.about_zh):
            yield f"{path} needs English and Chinese"
    yield from (f"inside {path}, which is no link" for path in curation.containers if path not in curation.links)
    yield from (f"shows the secret {path}" for path in shown if re.sub(r"\.\d+", "", path) in found.secret_arguments)
    for targets in curation.links.values():
        for target, attributes in targets.items():
            schema = catalog().resource_type(target).schema
            if target.startswith("data.") or not (schema and all(map(schema.find, attributes))):
                yield f"no resource {target} with {attributes}"
    if found.is_lookup and not name.startswith("data."):
        yield "a resource is no lookup"
    if found.schema:
        yield from (f"no {path}" for path in (*arguments, *curation.links, *shown) if not found.schema.find(path))
        yield from (f"no help for the required {path}" for path in found.schema.required if path not in arguments)
    elif catalog().has_provider(provider_of(name)):
        yield "no such type"


@each_file
def test_all_that_a_file_names_exists(path):
    source = Source(path.read_text("utf-8"))
    types = source.data["types"]
    assert not source.repeated_keys
    assert [f"{name}: {mistake}" for name in types for mistake in mistakes_in(name)] == []
    for name, entry in types.items():  # the lazy reader sees what a whole parse sees
        found, arguments = catalog().resource_type(name), entry.get("arguments", {})
        assert found.name == entry["name"] and list(found.help) == list(arguments)
        assert {key for key, fields in arguments.items() if fields.get("secret")} <= found.secret_arguments


def test_a_service_is_the_same_in_every_place():
    variants = {(row["name"], row["name_zh"], row["category"]) for row in services()}
    for name in entries():
        service = catalog().resource_type(name).service
        assert provider_of(name) != "huaweicloud" or (service.name, service.name_zh, service.category) in variants
        assert service.category in CATEGORIES and service.name_zh


def test_the_table_of_services():
    prefixes = [prefix for row in services() for prefix in row["prefixes"].split()]
    assert len(prefixes) == len(set(prefixes))
    assert [row for row in services() if row["icon"] not in icons() or row["category"] not in CATEGORIES] == []
    assert [row for row in services() if not CHINESE.search(row["name_zh"])] == []


def test_no_type_is_curated_twice():
    names = [name for path in FOLDER.glob("*.yaml") for name in re.findall(r"(?m)^  (\S+):", path.read_text("utf-8"))]
    assert sorted(names) == sorted(entries())


def test_the_most_used_types_and_the_network_services_are_curated():
    wanted = [re.sub(r"^(data\.)?+(?!random_|null_)", r"\1huaweicloud_", name) for name in MOST_USED.split()]
    assert len(wanted) == 80
    wanted += filter(WHOLE_SERVICES.match, catalog().type_names())
    assert [name for name in wanted if not catalog().resource_type(name).is_curated] == []


def starts_of(name):
    return {path: each.start for path, each in catalog().resource_type(name).help.items() if each.start is not None}


def new_element(name):
    """The body of a resource that has only its starts, in JSON syntax."""
    body = {}
    for path, start in starts_of(name).items():
        *blocks, last = path.split(".")
        holder = body
        for block in blocks:
            holder = holder.setdefault(block, {})
        holder[last] = start
    return json.loads(Template(json.dumps(body)).substitute(name="new_1", host="new-1"))


@each_file
def test_each_start_has_its_type_and_is_a_suggested_value(path):
    for name in Source(path.read_text("utf-8")).data["types"]:
        found = catalog().resource_type(name)
        for at, start in starts_of(name).items():
            assert at not in found.secret_arguments and not re.search("zone|region", at), (name, at)
            if found.schema:
                argument = found.schema.find(at)
                assert argument.is_settable and argument.type.kind in KINDS[type(start)], (name, at)
            if values := found.help[at].values:
                assert set(start if isinstance(start, list) else [start]) <= set(values), (name, at)


def test_the_checks_find_no_fault_in_the_starts():
    resources = {name: {"new_1": new_element(name)} for name in entries() if starts_of(name)}
    findings = found_in({"main.tf.json": json.dumps({"resource": resources}, indent=1)})
    assert [each for each in findings if each[0].rule not in ("missing-property", "deprecated")] == []


def test_a_name_has_a_start_unless_it_is_a_domain():
    named = [
        name for name in entries() if not name.startswith("data.") and "name" in catalog().resource_type(name).help
    ]
    unnamed = [name for name in named if "name" not in starts_of(name)]
    assert [name for name in unnamed if not re.match("huaweicloud_dns_(zone|recordset|ptrrecord)", name)] == []


def test_a_new_rule_and_a_new_bucket_are_private():
    assert starts_of("huaweicloud_networking_secgroup_rule")["remote_ip_prefix"].startswith("192.168.")
    assert starts_of("huaweicloud_obs_bucket")["acl"] == "private"


@pytest.mark.parametrize("name", JOINS.data)
def test_a_join_names_curated_links(name):
    found, join = catalog().resource_type(name), JOINS.data[name]
    ends, further = join["between"], join.get("with", {})
    assert found.is_curated and not JOINS.repeated_keys
    assert set(join) <= {"between", "with"} and len(set(ends)) == 2
    assert {*ends, *further} <= set(found.links)
    for argument, end in further.items():
        assert end in ends
        usual = catalog().resource_type(next(iter(found.links[end])))
        assert set(found.links[argument]) & set(usual.links[usual.containers[0]])
