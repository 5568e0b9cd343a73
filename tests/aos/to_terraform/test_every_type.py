"""Plans a blueprint with every type: as written, and with its values taken from inputs and conditions."""

import json
import re
from pathlib import Path

import pytest

from designer.languages.aos.blueprint import call_of
from designer.languages.aos.catalog import catalog
from designer.languages.aos.to_terraform import to_terraform
from designer.languages.aos.to_terraform.mappings import host_types, type_mappings
from designer.text import to_text, walk
from designer.text.yaml import Source
from tests.aos.to_terraform.exports import EVERY_TYPE, export_of_data, lines_of, places
from tests.aos.to_terraform.tofu import plan

PLANNED = Source(Path(__file__).with_name("every_type_planned.yaml").read_text(encoding="utf-8")).data
EXPORT = to_terraform(EVERY_TYPE)
NODES = EVERY_TYPE.data["node_templates"]
SWITCH = {
    "inputs": EVERY_TYPE.inputs | {"wanted": {"type": "boolean"}},
    "conditions": {"is-wanted": {"cond_eq": [{"get_input": "wanted"}, True]}},
}
SERVICES = "VPC VPCEndpoint NAT ULB ECS EVS OBS SFS RDS DCS DDS SMN FGS APIG IAM CDN"


def without_first_index(planned):
    return {address.removesuffix("[0]"): values for address, values in planned.items()}


def test_every_type_of_the_services_is_mapped():
    wanted = {key for key in catalog().elements if key.partition(".")[0] in SERVICES.split()}
    assert {*type_mappings(), *host_types()} == wanted | {"CCE.Cluster", "CCE.NodePool", "CCE.Addon.AutoScaler"}


def test_the_blueprint_sets_every_property():
    given = {
        (element.type_key, *(step for step in path if isinstance(step, str)))
        for element in EVERY_TYPE.elements.values()
        for path, _ in walk(element.properties)
    }
    keys = [key for key in (*type_mappings(), *host_types()) if key != "APIG.Throttle"]
    wanted = {(key, *(step.key for step in chain)) for key in keys for chain in catalog().elements[key].chains()}
    assert wanted - given == set()


def test_planned_values():
    assert plan(EXPORT.text) == PLANNED


def test_values_from_untyped_inputs_give_the_same_plan():
    inputs = dict(EVERY_TYPE.inputs)

    def to_inputs(value, key=""):
        if call_of(value) or key in ("namespaces", "filterRules", "operations"):  # these must be literals
            return value
        if isinstance(value, dict):
            return {name: to_inputs(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [to_inputs(item, key) for item in value]
        inputs[f"i{len(inputs)}"] = {"default": to_text(value) if isinstance(value, float) else value}
        return {"get_input": f"i{len(inputs) - 1}"}

    nodes = {name: node | {"properties": to_inputs(node.get("properties", {}))} for name, node in NODES.items()}
    planned = plan(export_of_data({"inputs": inputs, "node_templates": nodes}).text)
    assert without_first_index(planned) == without_first_index(PLANNED)


def test_each_property_may_be_chosen_by_a_condition():
    def chosen(key, value):
        is_plain_link = call_of(value) or key == "name"
        return value if is_plain_link else {"cond_if": ["is-wanted", value, {"cond_if": ["is-wanted", value, value]}]}

    nodes = {
        name: node | {"properties": {key: chosen(key, value) for key, value in node.get("properties", {}).items()}}
        for name, node in NODES.items()
    }
    text = export_of_data(SWITCH | {"node_templates": nodes}).text
    for wanted in ("true", "false"):
        assert _without_names(plan(text, wanted=wanted)) == _without_names(PLANNED)


def _without_names(planned):
    """A plan without the names that a cond_if changes: those of generated variables and of resources."""
    return sorted(
        (at.partition(".")[0], re.sub(r"_cond_if_\d", "", json.dumps(found))) for at, found in planned.items()
    )


def test_a_condition_on_every_element():
    nodes = {name: node | {"condition": "is-wanted"} for name, node in NODES.items()}
    text = export_of_data(SWITCH | {"node_templates": nodes}).text
    assert without_first_index(plan(text, wanted="true")) == without_first_index(PLANNED)
    assert plan(text, wanted="false") == {}


def test_every_output_is_an_attribute_of_its_resource():
    outputs = {
        f"{name}-{output}": {"value": {"get_attribute": [name, output]}}
        for name, element in EVERY_TYPE.elements.items()
        if element.type_key in type_mappings() and element.type_key not in host_types()
        for output in type_mappings()[element.type_key].outputs
    }
    export = export_of_data(EVERY_TYPE.data | {"outputs": outputs})
    assert export.text.count('\noutput "') == len(outputs)
    assert plan(export.text).keys() == PLANNED.keys()


@pytest.mark.parametrize(
    ("resource", "name", "line"),
    [
        ("lb_loadbalancer", "balancer", "vip_subnet_id = huaweicloud_vpc_subnet.lan.ipv4_subnet_id"),
        ("lb_member", "by_id", "subnet_id = huaweicloud_vpc_subnet.lan.ipv4_subnet_id"),
        ("lb_member", "by_id", "address = huaweicloud_compute_instance.servers[count.index].access_ip_v4"),
        ("nat_gateway", "nat", "subnet_id = huaweicloud_vpc_subnet.lan.id"),
        ("nat_snat_rule", "snat", "floating_ip_id = huaweicloud_vpc_eip.nat_address.id"),
        ("compute_instance", "servers", "uuid = huaweicloud_vpc_subnet.lan.id"),
        ("compute_instance", "servers", "group = huaweicloud_compute_servergroup.spread.id"),
        ("compute_instance", "servers", "eip_id = huaweicloud_vpc_eip.servers_public_ip[count.index].id"),
        ("compute_instance", "servers", "key_pair = var.key"),
        ("compute_volume_attach", "servers_disk", "instance_id = huaweicloud_compute_instance.servers[count.index].id"),
        ("compute_volume_attach", "server_disk", "volume_id = huaweicloud_evs_volume.disk.id"),
        ("vpc_network_acl", "acl", "subnet_id = huaweicloud_vpc_subnet.lan.id"),
        ("vpcep_endpoint", "endpoint", "service_id = huaweicloud_vpcep_service.service.id"),
        ("fgs_function", "function", "vpc_id = huaweicloud_vpc_subnet.lan.vpc_id"),
        ("fgs_function_trigger", "on_file", "function_urn = huaweicloud_fgs_function.function.urn"),
        ("smn_subscription", "reader", "topic_urn = huaweicloud_smn_topic.topic.topic_urn"),
        ("cce_node", "cluster_nodes", "cluster_id = huaweicloud_cce_cluster.cluster.id"),
    ],
)
def test_references_which_a_plan_cannot_show(resource, name, line):
    assert line in lines_of(EXPORT, f"huaweicloud_{resource}", name)


def test_every_omission_is_listed():
    bandwidth = ("name", "id", "productId")
    assert set(places(EXPORT)) == {
        "limit",
        "addresses.bandwidth.productId",
        *(f"{policy}.{key}" for policy in ("inbound", "outbound") for key in ("name", "audited", "description")),
        "service.dnsNames",
        "listener.connectionLimit",
        *(f"servers.publicIP.eip.{key}" for key in ("ipProductId", "bandwidth.productId")),
        *(f"{name}.dataVolumes[0].multiAttach" for name in ("servers", "cluster.nodes", "workers")),
        "servers.dataVolumes[0].hw:passthrough",
        "server.nics[0].portSecurityEnabled",
        "server.nics[0].allowedAddressPairs",
        "mysql.dataBase.collate",
        "reports.dataBase.collate",
        "function.vpcConfig.vpcSecurityGroupIds",
        "on-news.remark",
        *(f"proxy.{key}" for key in ("matchMode", "backendApi.remark", "strategyId")),
        "runner.funcInfo.remark",
        *(f"{name}.publicIp.eip.bandwidth.{key}" for name in ("cluster.nodes", "edge") for key in bandwidth),
        "edge.labels",
    }


def test_the_export_meets_rfs_requirements():
    assert 'source  = "huawei.com/provider/huaweicloud"\n      version = ">= 1.70.1"' in EXPORT.text
    assert not re.search(
        r"keypair|\b(file\w*|\w*path|basename|dirname|templatefile)\(|provisioner|backend \"", EXPORT.text
    )
