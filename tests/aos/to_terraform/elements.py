"""Builders for the elements of test blueprints."""

from tests.aos.to_terraform.exports import export_of_data, lines_of

ID = "11111111-1111-1111-1111-111111111111"
PASSWORD = {"get_input": "password"}
IN_NETWORK = {"vpcId": ID, "subnetId": ID, "securityGroupId": ID}
_REQUIRED_PROPERTIES = {
    "CCE.Addon.AutoScaler": {"nodes": [{"flavor": "s6.large.2", "az": "az-a", "os": "EulerOS 2.9"}], "sshKeyName": "k"},
    "CCE.Cluster": {"name": "main", "flavor": "cce.s1.small", "vpcId": ID, "subnetId": ID},
    "CCE.NodePool": {
        "name": "workers",
        "clusterId": ID,
        "instances": 1,
        "flavor": "s6.large.2",
        "availabilityZone": "az-a",
        "sshKeyName": "key",
        "rootVolume": {"volumeType": "SSD", "size": 40},
        "dataVolumes": [{"volumeType": "SSD", "size": 100}],
    },
    "CDN.Domain": {
        "domainName": "www.example.com",
        "businessType": "web",
        "sources": [{"ipOrDomain": "203.0.113.2", "originType": "ipaddr", "activeStandby": "master"}],
    },
    "DCS.Redis": IN_NETWORK | {"name": "cache", "availablityZone1": "az-a"},
    "DDS.CommunityReplicaSetOrSingle": IN_NETWORK
    | {"availabilityZone": "az-a", "dbRootPassword": PASSWORD, "dataStore": {"version": "4.0"}},
    "ECS.CloudServer": {
        "name": "web",
        "flavor": "s6.large.2",
        "imageId": ID,
        "availabilityZone": "az-a",
        "vpcId": ID,
        "nics": [{"subnetId": ID}],
        "rootVolume": {"volumeType": "SSD", "size": 40},
    },
    "FGS.Function": {"name": "work", "runtime": "Python3.6", "codeType": "inline", "code": "pass"},
    "FGS.TimerEventMap": {"funcId": "urn", "name": "nightly", "schedule": "1m"},
    "RDS.MySQL": IN_NETWORK
    | {
        "availabilityZone": "az-a",
        "flavor": "rds.mysql.n1.large.2",
        "dbRootPassword": PASSWORD,
        "dataStore": {"dbtype": "MySQL", "version": "8.0"},
        "volume": {"volumetype": "CLOUDSSD", "size": 40},
    },
    "ULB.Healthmonitor": {"poolId": ID, "type": "HTTP"},
    "ULB.Member": {"poolId": ID, "subnetId": ID, "address": ["192.168.1.5"], "port": 80},
    "VPC.SecurityGroupRule": {"securityGroupId": ID, "protocol": "TCP", "remoteIpPrefix": "10.0.0.0/8"},
}


def element(kind, *, condition=None, after=(), **properties):
    """An element with `properties`, plus the other properties that its type requires."""
    entry = {"type": f"HuaweiCloud.{kind}", "properties": _REQUIRED_PROPERTIES.get(kind, {}) | properties}
    if condition:
        entry["condition"] = condition
    if after:
        entry["requirements"] = [{"dependency": {"node": name}} for name in after]
    return entry


def reference(name):
    return {"get_reference": name}


def get_input(name):
    return {"get_input": name}


def export_with(inputs=None, **elements):
    """Export `elements`. The blueprint also has the inputs `password` and `big`, and the condition `is-big`."""
    always = {"password": {"type": "password"}, "big": {"type": "boolean", "default": True}}
    conditions = {"is-big": {"cond_eq": [get_input("big"), True]}}
    return export_of_data({"inputs": always | (inputs or {}), "conditions": conditions, "node_templates": elements})


def depends_on(export, resource, name):
    """The addresses in a resource's depends_on, without the provider's prefix."""
    listed = " ".join(lines_of(export, f"huaweicloud_{resource}", name)).partition("depends_on = ")[2]
    return [word.removeprefix("huaweicloud_") for word in listed.strip("[ ]").replace(",", " ").split()]
