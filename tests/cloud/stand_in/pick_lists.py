"""The lists of IAM, ECS, IMS, VPC and RDS, each in its service's shape. All values are made up."""

import re
from uuid import NAMESPACE_URL, uuid5

from .protocol import PROJECT, Refusal, page_size, route

ZONE_LETTERS = "xyz"
FLAVORS = [  # name, vCPUs, GB, status in the region, status in zones that differ
    ("t9.small.1", 1, 1, "normal", {}),
    ("t9.large.2", 2, 4, "normal", {}),
    ("t1.large.2", 2, 4, "abandon", {}),
    ("t9.xlarge.2", 4, 8, "normal", {"y": "sellout"}),
    ("t9.2xlarge.2", 8, 16, "sellout", {}),
    ("u9.large.4", 2, 8, "abandon", {"x": "normal", "y": "sellout"}),
    ("u9.xlarge.4", 4, 16, "promotion", {}),
]
KEY_PAIRS = ["key-backup", "key-build", "key-laptop", "key-office"]
IMAGES = [  # name, __imagetype
    ("Stand-in Linux 1 64bit", "gold"),
    ("Stand-in Linux 2 64bit", "gold"),
    ("Stand-in Linux 3 64bit", "gold"),
    ("Stand-in Server 2030 64bit", "gold"),
    ("our-web-image", "private"),
]
VPCS = ["vpc-office", "vpc-staging", "vpc-live", "vpc-lab"]  # each has the subnets NAME-front and NAME-back
RDS_ENGINES = {"mysql": ("mysql", "8.0"), "postgresql": ("pg", "16"), "sqlserver": ("mssql", "2022_SE")}
RDS_SIZES = [  # end of the code, vCPUs, GB, mode, status in every zone
    ("large.2", 2, 4, "single", "normal"),
    ("large.2.ha", 2, 4, "ha", "normal"),
    ("large.2.rr", 2, 4, "replica", "normal"),
    ("xlarge.4", 4, 16, "single", "normal"),
    ("2xlarge.4", 8, 32, "single", "sellout"),
]


def id_of(region, name):
    """The id of an image, a VPC or a subnet."""
    return str(uuid5(NAMESPACE_URL, f"{region}/{name}"))


def after_marker(rfs, request, items, key="id"):
    """The page after the item that the marker names. Only an empty page shows that the list has ended."""
    keys = [None, *(item[key] for item in items)]
    if request.get("marker") not in keys:
        raise Refusal(400, "Common.0400", "The marker is not valid.")
    return items[keys.index(request.get("marker")) :][: page_size(rfs, request)]


def matching(request, items, *keys):
    return [item for item in items if all(request.get(key, item[key]) == item[key] for key in keys)]


@route("GET", "/v3/projects", service="iam")
def list_projects(rfs, request):
    projects = [
        {"id": rfs.project_of(region), "name": region, "enabled": True, "domain_id": "d" * 32, "is_domain": False}
        for region in rfs.regions
    ]
    return {"projects": matching(request, projects, "name"), "links": {"self": f"{rfs.endpoint}/v3/projects"}}


@route("GET", PROJECT + "/availability-zones", service="ecs")
def list_zones(rfs, request):
    zones = [{"availability_zone_id": request.region + letter, "type": "Center"} for letter in ZONE_LETTERS]
    return {"availability_zones": zones}


@route("GET", "/v2.1/{project_id}/os-availability-zone", service="ecs")
def list_zone_states(rfs, request):
    states = {request.region + letter: letter in ZONE_LETTERS for letter in "w" + ZONE_LETTERS}
    zones = [{"zoneName": name, "zoneState": {"available": state}, "hosts": None} for name, state in states.items()]
    return {"availabilityZoneInfo": zones}


@route("GET", PROJECT + "/cloudservers/flavors", service="ecs")
def list_flavors(rfs, request):
    flavors = []
    for name, cpus, memory, status, zones in FLAVORS:
        by_zone = ",".join(f"{request.region}{letter}({value})" for letter, value in zones.items())
        specs = {"cond:operation:status": status, "cond:operation:az": by_zone or None}
        flavors.append({"id": name, "name": name, "vcpus": str(cpus), "ram": memory * 1024, "os_extra_specs": specs})
    return {"flavors": after_marker(rfs, request, flavors)}


@route("GET", "/v2.1/{project_id}/os-keypairs", service="ecs")
def list_key_pairs(rfs, request):
    pairs = [{"name": name, "type": "ssh", "fingerprint": "00:11", "public_key": "ssh-rsa AAAA"} for name in KEY_PAIRS]
    version = re.fullmatch(r"compute 2\.(\d+)", request.headers.get("OpenStack-API-Version", ""))
    if version and int(version[1]) >= 35:  # earlier versions know no limit or marker
        pairs = after_marker(rfs, request, pairs, "name")
    return {"keypairs": [{"keypair": pair} for pair in pairs]}


@route("GET", "/v2/cloudimages", service="ims")
def list_images(rfs, request):
    common = {"status": "active", "__os_type": "Linux", "__os_bit": "64", "min_disk": 40}
    images = []
    for name, kind in IMAGES:
        visibility = "public" if kind == "gold" else "private"
        images.append(
            common | {"id": id_of(request.region, name), "name": name, "__imagetype": kind, "visibility": visibility}
        )
    images = matching(request, images, "__imagetype", "visibility", "status", "name")
    shown = after_marker(rfs, request, images)
    more = shown and shown[-1] is not images[-1]
    return {"images": shown, "page_info": {"next_marker": shown[-1]["id"] if more else None}}


@route("GET", PROJECT + "/vpcs", service="vpc")
def list_vpcs(rfs, request):
    vpcs = [
        {"id": id_of(request.region, name), "name": name, "cidr": f"10.{number}.0.0/16", "status": "OK"}
        for number, name in enumerate(VPCS, 70)
    ]
    return {"vpcs": after_marker(rfs, request, vpcs)}


@route("GET", PROJECT + "/subnets", service="vpc")
def list_subnets(rfs, request):
    subnets = [
        {
            "id": id_of(request.region, f"{vpc}-{side}"),
            "name": f"{vpc}-{side}",
            "cidr": f"10.{number}.{third}.0/24",
            "gateway_ip": f"10.{number}.{third}.1",
            "vpc_id": id_of(request.region, vpc),
            "neutron_subnet_id": id_of(request.region, f"{vpc}-{side}/ipv4"),
            "status": "ACTIVE",
        }
        for number, vpc in enumerate(VPCS, 70)
        for third, side in enumerate(("front", "back"), 1)
    ]
    return {"subnets": after_marker(rfs, request, matching(request, subnets, "vpc_id"))}


@route("GET", "/v3/{project_id}/flavors/{database_name}", service="rds")
def list_rds_flavors(rfs, request):
    if request.names["database_name"].lower() not in RDS_ENGINES:
        raise Refusal(400, "DBS.280238", "The database engine is not supported.")
    engine, version = RDS_ENGINES[request.names["database_name"].lower()]
    flavors = [
        {
            "id": id_of(request.region, engine + size),
            "spec_code": f"rds.{engine}.t9.{size}",
            "vcpus": str(cpus),
            "ram": memory,
            "instance_mode": mode,
            "version_name": [version],
            "az_status": {request.region + letter: status for letter in ZONE_LETTERS},
        }
        for size, cpus, memory, mode, status in RDS_SIZES
    ]
    return {"flavors": flavors}
