"""Where the provider's defaults and formats differ from those of AOS, the export follows the blueprint."""

import pytest

from tests.aos.to_terraform.elements import ID, PASSWORD, element, export_with, get_input, reference
from tests.aos.to_terraform.exports import lines_of, places
from tests.aos.to_terraform.tofu import PlanFailed, plan

DISK = {"volumeType": "SSD", "size": 100}


def has_note(export, words):
    return any(words in note for note in export.notes)


def test_a_server_deletes_its_own_disks_and_no_address():
    new_address = {"eip": {"ipType": "5_bgp", "bandwidth": {"shareType": "PER", "size": 1}}}
    export = export_with(
        borrower=element("ECS.CloudServer", publicIP={"id": ID}, dataVolumes=[DISK]),
        owner=element(
            "ECS.CloudServer", publicIP=new_address, mountedVolumes=[{"volumeId": ID, "mountPath": "/dev/sdb"}]
        ),
        varied=element("ECS.CloudServer", dataVolumes={"cond_if": ["is-big", [DISK], []]}),
    )
    planned = plan(export.text, big="false")
    servers = [planned[f"compute_instance.{name}"] for name in ("borrower", "owner", "varied")]
    assert [server["delete_eip_on_termination"] for server in servers] == [False, False, False]
    assert [server["delete_disks_on_termination"] for server in servers] == [True, False, False]
    assert has_note(export, "dataVolumes deletes them")
    assert not has_note(export_with(web=element("ECS.CloudServer")), "dataVolumes")


def test_several_servers_cannot_share_an_address():
    fixed = {"publicIP": {"id": ID}, "nics": [{"subnetId": ID, "ipAddress": "192.168.1.10"}]}
    export = export_with(web=element("ECS.CloudServer", instances=2, **fixed))
    assert set(places(export)) == {"web.publicIP.id", "web.nics[0].ipAddress"}
    export = export_with({"n": {"default": 1}}, web=element("ECS.CloudServer", instances=get_input("n"), **fixed))
    assert export.omissions == []
    assert has_note(export, "web.publicIP.id can be used by only one")
    assert has_note(export, "web.nics[0].ipAddress can be used by only one")


def test_a_password_beside_user_data_is_noted():
    export = export_with(web=element("ECS.CloudServer", adminPwd=PASSWORD, userData={"base64_encode": "date"}))
    assert has_note(export, "web: A Linux image with Cloud-Init ignores adminPwd")


def test_a_retired_disk_type_is_noted():
    export = export_with(
        web=element("ECS.CloudServer", rootVolume=None),
        db=element("RDS.MySQL", volume={"volumetype": "COMMON", "size": 40}),
    )
    assert has_note(export, "web.rootVolume.volumeType is SATA")
    assert has_note(export, "db.volume.volumetype is COMMON")


def test_redis_always_has_a_password():
    export = export_with(cache=element("DCS.Redis"))
    assert "password = var.cache_password" in lines_of(export, "huaweicloud_dcs_instance", "cache")
    assert "sensitive = true" in lines_of(export, "cache_password")
    assert has_note(export, "Only Redis 3.0 uses a security group")
    with pytest.raises(PlanFailed, match="coalesce"):
        plan(export_with(cache=element("DCS.Redis", password=PASSWORD)).text, password="")


def test_a_standby_without_a_zone_asks_for_one():
    export = export_with(db=element("RDS.MySQL", HA={"enable": "true", "replicationMode": "async"}))
    assert plan(export.text)["rds_instance.db"]["availability_zone"] == ["az-a", "db_slave_availability_zone"]


def test_a_replica_set_has_three_nodes():
    nodes = {"nodeType": "replica", "specCode": "dds.small", "storage": "ULTRAHIGH", "size": 20, "num": 1}
    store = {"dbtype": "DDS-Community", "version": "4.0", "storageEngine": "wiredTiger"}
    export = export_with(db=element("DDS.CommunityReplicaSetOrSingle", flavor={"nodeOneset": nodes}, dataStore=store))
    assert export.omissions == []
    assert "num = 3" in lines_of(export, "huaweicloud_dds_instance", "db")


@pytest.mark.parametrize(
    ("kind", "key", "dropped", "kept"),
    [("ULB.Member", "weight", 0, 1), ("FGS.TimerEventMap", "trigger_status", "DISABLED", "ACTIVE")],
)
def test_a_value_that_the_provider_drops_is_reported(kind, key, dropped, kept):
    def export(value):
        return export_with({"value": {"default": kept}}, it=element(kind, **{key: value}))

    assert export(kept).omissions == []
    assert not has_note(export(kept), f"it.{key}")
    assert places(export(dropped)) == [f"it.{key}"]
    assert places(export({"cond_if": ["is-big", kept, dropped]})) == [f"it.{key}"]
    assert export(get_input("value")).omissions == []
    assert has_note(export(get_input("value")), f"it.{key} is not known until you deploy")


@pytest.mark.parametrize(
    ("kind", "properties", "place"),
    [
        ("ULB.Healthmonitor", {"delay": 60}, "delay"),
        ("ULB.Healthmonitor", {"timeout": 0}, "timeout"),
        ("DCS.Redis", {"name": "abc"}, "name"),
        ("FGS.Function", {"name": "a" * 61}, "name"),
        ("VPC.FirewallGroup", {"name": "my acl"}, "name"),
        ("VPC.FirewallGroup", {"description": "web -> app"}, "description"),
        (
            "CCE.NodePool",
            {"publicIp": {"eip": {"ipType": "5_bgp", "bandwidth": {"shareType": "WHOLE", "size": 1}}}},
            "publicIp.eip.bandwidth.shareType",
        ),
    ],
)
def test_a_value_beyond_the_providers_limits_is_reported(kind, properties, place):
    assert places(export_with(it=element(kind, **properties))) == [f"it.{place}"]


def test_a_health_check_times_out_before_the_next_probe():
    cases = {
        "neither": ({}, (5, 4)),
        "slow": ({"delay": 20}, (20, 10)),
        "quick": ({"delay": get_input("three")}, (3, 2)),
        "patient": ({"timeout": 8}, (9, 8)),
        "hasty": ({"timeout": get_input("three")}, (5, 3)),
    }
    checks = {name: element("ULB.Healthmonitor", poolId=name, **own) for name, (own, _) in cases.items()}
    planned = plan(export_with({"three": {"default": 3}}, **checks).text)
    for name, (_, wanted) in cases.items():
        assert (planned[f"lb_monitor.{name}"]["delay"], planned[f"lb_monitor.{name}"]["timeout"]) == wanted
    http = {"url_path": "/", "http_method": "GET", "expected_codes": "200"}
    assert http.items() <= planned["lb_monitor.neither"].items()


def test_a_port_range_has_both_ends():
    export = export_with(
        upwards=element("VPC.SecurityGroupRule", minPort=1024),
        ping=element("VPC.SecurityGroupRule", protocol="ICMP", minPort=8),
    )
    planned = plan(export.text)
    assert planned["networking_secgroup_rule.upwards"]["port_range_max"] == 65535
    assert "port_range_max" not in planned["networking_secgroup_rule.ping"]
    assert has_note(export, "upwards.port_range_max")


@pytest.mark.parametrize("from_inputs", [False, True])
def test_values_are_converted_to_the_providers_format(from_inputs):
    inputs = {}

    def value(written):
        if not from_inputs:
            return written
        inputs[name := f"value{len(inputs)}"] = {"default": written}
        return get_input(name)

    elements = {
        "net": element("VPC.VPC", cidr=value("10.0.0.1/16")),
        "lan": element("VPC.Subnet", vpcId=reference("net"), cidr=value("10.0.2.7/24"), gateway="10.0.2.1"),
        "rule": element("VPC.SecurityGroupRule", remoteIpPrefix=value("198.51.100.91/29")),
        "nodes": element("CCE.NodePool", name=value("web_nodes_"), instances=2),
        "cluster": element("CCE.Cluster", namespaces=value(["shop", "default", "kube-system", "jobs"])),
        "old": element("RDS.MySQL", dataStore={"dbtype": "MySQL", "version": value("5.7.21")}),
        "new": element("RDS.MySQL", dataStore={"dbtype": "MySQL", "version": value("8.0")}),
        "warm": element("CDN.PreheatJob", urls=value(["a.cn/a.js", "http://b.cn/b.js", "https://c.cn/c.js"])),
        "purge": element("CDN.RefreshJob", type="directory", urls=value(["a.cn/a", "https://b.cn/b/"])),
    }
    export = export_with(inputs, **elements)
    planned = plan(export.text)
    assert export.omissions == []
    assert planned["vpc.net"]["cidr"] == "10.0.0.0/16"
    assert planned["vpc_subnet.lan"]["cidr"] == "10.0.2.0/24"
    assert planned["networking_secgroup_rule.rule"]["remote_ip_prefix"] == "198.51.100.88/29"
    assert has_note(export, "lan: cidr has host bits set")
    assert planned["cce_node.nodes[1]"]["name"] == "web-nodes-2"
    assert [found["name"] for at, found in planned.items() if at.startswith("cce_namespace")] == ["shop", "jobs"]
    assert [planned[f"rds_instance.{name}"]["db"][0]["version"] for name in ("old", "new")] == ["5.7", "8.0"]
    assert planned["cdn_cache_preheat.warm"]["urls"] == ["http://a.cn/a.js", "http://b.cn/b.js", "https://c.cn/c.js"]
    assert planned["cdn_cache_refresh.purge"]["urls"] == ["http://a.cn/a/", "https://b.cn/b/"]


def test_cache_rules_with_one_priority_are_refused():
    rules = [{"ruleType": "any", "ttl": 1, "ttlType": "day"}]
    rules.append({"ruleType": "file", "content": ".jpg", "ttl": 30, "ttlType": "day"})
    export = export_with(
        site=element("CDN.Domain"), cache=element("CDN.Cache", domainId=reference("site"), rules=rules)
    )
    assert places(export) == ["cache.rules[1].priority"]


def test_url_parameters_are_ignored_without_a_cache_rule():
    cache = element("CDN.Cache", domainId=reference("site"), ignoreUrlParameter=False)
    export = export_with(site=element("CDN.Domain"), cache=cache)
    assert 'type = "ignore_url_params"' in lines_of(export, "huaweicloud_cdn_domain", "site")
    assert has_note(export, "deprecates cache_url_parameter_filter")


def test_a_cluster_names_the_zone_of_each_master():
    export = export_with(
        {"flavor": {"default": "cce.s2.small"}},
        single=element("CCE.Cluster", availabilityZone="az-a"),
        triple=element("CCE.Cluster", availabilityZone="az-a", flavor="cce.s2.small"),
        chosen=element("CCE.Cluster", availabilityZone="az-a", flavor=get_input("flavor")),
        anywhere=element("CCE.Cluster", flavor="cce.s2.small"),
    )
    masters = {address: len(values.get("masters", ())) for address, values in plan(export.text).items()}
    assert masters == {
        "cce_cluster.single": 1,
        "cce_cluster.triple": 3,
        "cce_cluster.chosen": 3,
        "cce_cluster.anywhere": 0,
    }


def test_no_optional_block_is_empty():
    """The provider treats an empty block as a missing map, and crashes."""
    rules = [{"ruleType": "any", "ttl": 1, "ttlType": "day"}]
    export = export_with(
        api=element("APIG.API", name="mock", groupId=ID, reqUri="/mock", backendType="MOCK"),
        site=element("CDN.Domain"),
        cache=element("CDN.Cache", condition="is-big", domainId=reference("site"), rules=rules),
    )
    planned = plan(export.text, big="false")
    assert "mock_backend" not in planned["api_gateway_api.api"]
    assert "cache_settings" not in planned["cdn_domain.site"]
