"""The names, services, links and containers of types that are not curated."""

import pytest

from designer.languages.terraform.schema import Catalog
from designer.languages.terraform.schema.builtin import BuiltinProvider
from designer.languages.terraform.schema.links import links_by_name
from designer.languages.terraform.schema.naming import is_lookup
from designer.languages.terraform.schema.services import service_of
from tests.terraform.schema import build
from tests.terraform.schema.test_builtin import needs_source


@pytest.fixture
def catalog(monkeypatch):
    monkeypatch.setattr("designer.languages.terraform.schema.loader.curated_entries", dict)
    return Catalog()


@pytest.mark.parametrize(
    "name, title, service",
    [
        ("huaweicloud_dms_rabbitmq_queue", "RabbitMQ queue", "Distributed Message Service"),
        ("huaweicloud_rds_backup", "RDS backup", "Relational Database Service"),
        ("huaweicloud_evsv3_volume", "EVS volume", "Elastic Volume Service"),
        ("huaweicloud_vpc_eip_v1", "EIP", "Elastic IP"),
        ("data.huaweicloud_vpcv3_eips", "EIPs", "Elastic IP"),
        ("data.huaweicloud_vpcs", "VPCs", "Virtual Private Cloud"),
        ("huaweicloud_access_analyzer", "Access analyzer", "IAM Access Analyzer"),
        ("huaweicloud_gaussdb_mysql_account_privilege", "Account privilege", "TaurusDB"),
        ("huaweicloud_novel_ipv6_range", "Novel IPv6 range", "huaweicloud"),
        ("tls_private_key", "Private key", "tls"),
        ("data.external", "External", "external"),
    ],
)
def test_names_and_services(catalog, name, title, service):
    found = catalog.resource_type(name)
    assert (found.title, found.service.name, found.is_curated) == (title, service, False)


def test_every_type_has_a_service(catalog):
    assert [name for name in catalog.type_names() if not service_of(name)] == []


def test_another_providers_type_is_neutral(catalog):
    found = catalog.resource_type("aws_vpc_endpoint")
    assert (found.icon, found.links, found.schema) == ("cube-outline", {}, None)
    assert catalog.has_provider("huaweicloud") and not catalog.has_provider("aws")
    assert catalog.provider_schema("aws") is None


def test_lookups():
    lookups = "huaweicloud_dds_flavors_v3 huaweicloud_evs_availability_zones huaweicloud_dcs_quotas aws_ami "
    lookups += "huaweicloud_rds_engine_versions huaweicloud_account google_compute_zones template_file"
    things = (
        "huaweicloud_vpcs huaweicloud_dns_zones aws_route53_zone huaweicloud_rds_instances huaweicloud_dcs_accounts"
    )
    assert [name for name in lookups.split() if not is_lookup(f"data.{name}")] == []
    assert [name for name in things.split() if is_lookup(f"data.{name}")] == []
    assert not is_lookup("huaweicloud_images_image")


@pytest.mark.parametrize(
    "name, argument, target, attribute",
    [
        ("dms_rabbitmq_queue", "instance_id", "dms_rabbitmq_instance", "id"),
        ("dms_kafkav2_smart_connect_task", "instance_id", "dms_kafka_instance", "id"),
        ("css_logstash_pipeline", "cluster_id", "css_logstash_cluster", "id"),
        ("workspace_desktop", "nic.network_id", "vpc_subnet", "id"),
        ("iec_server", "vpc_id", "iec_vpc", "id"),
        ("rfs_template_version", "template_name", "rfs_template", "template_name"),
        ("rds_instance", "restore.backup_id", "rds_backup", "id"),
        ("obs_bucket_acl", "bucket", "obs_bucket", "bucket"),
    ],
)
def test_links_by_name(name, argument, target, attribute):
    provider, name = BuiltinProvider(), f"huaweicloud_{name}"
    links = links_by_name(name, provider.definition(name).schema, provider)
    assert links[argument] == {f"huaweicloud_{target}": [attribute]}


def test_public_templates_outrank_names(catalog):
    assert catalog.resource_type("huaweicloud_elb_member").links["subnet_id"] == {
        "huaweicloud_vpc_subnet": ["ipv4_subnet_id"]
    }


def test_a_copied_setting_or_a_script_is_no_link(catalog):
    assert "user_data" not in catalog.resource_type("huaweicloud_compute_instance").links
    assert list(catalog.resource_type("huaweicloud_drs_connection").links["vpc.vpc_id"]) == ["huaweicloud_vpc"]
    assert "bucket" not in catalog.resource_type("huaweicloud_obs_bucket").links


@pytest.mark.parametrize(
    "name, containers",
    [
        ("dms_rabbitmq_queue", ["instance_id"]),
        ("secmaster_pipe_consumption", ["pipe_id", "workspace_id"]),
        ("apig_api", ["group_id", "instance_id"]),
        ("dms_rabbitmq_instance", ["network_id", "vpc_id"]),
        ("workspace_desktop", ["vpc_id"]),
        ("compute_interface_attach", ["network_id"]),
        ("waf_address_group", []),
    ],
)
def test_containers(catalog, name, containers):
    assert catalog.resource_type(f"huaweicloud_{name}").containers == containers


def test_an_old_name_shares_the_curation_of_the_same_type():
    catalog = Catalog()
    assert catalog.resource_type("huaweicloud_vpc_subnet_v1").shape == "container"
    assert not catalog.resource_type("huaweicloud_vpc_subnet_v9").is_curated


@needs_source
def test_names_agree_with_public_templates():
    provider = BuiltinProvider()
    agreements = []
    for name, usual in build.read_links(build.SOURCE, build.types_in(build.read_schema(build.SOURCE))).items():
        guessed = links_by_name(name, provider.definition(name).schema, provider)
        agreements += [bool(guessed[path].keys() & usual[path].keys()) for path in guessed.keys() & usual.keys()]
    assert len(agreements) > 350 and sum(agreements) / len(agreements) > 0.95
