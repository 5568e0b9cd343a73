"""What the builder makes of Terraform's types."""

from ipaddress import ip_network

import pytest

from designer.model.flavors import flavor_size
from designer.topology.records import ALL_PORTS, Remote, Size
from tests.topology.topologies import blueprint, terraform, topology_of

BASE = """
vpc v | cidr = "10.0.0.0/16"
vpc_subnet s | vpc_id = hw_vpc.v.id | cidr = "10.0.1.0/24"
networking_secgroup g | name = "web"
"""
NIC = "network { uuid = hw_vpc_subnet.s.id }"
SERVER = f"compute_instance web | {NIC}"
V, S, G, WEB = "vpc.v", "vpc_subnet.s", "networking_secgroup.g", "compute_instance.web"


def built(lines):
    """The topology of lines such as `TYPE NAME | ARGUMENT | ...`, with the provider's prefix taken out of its names."""
    blocks = ['variable "x" {}\nvariable "y" {}']
    for line in filter(None, map(str.strip, (BASE + lines).replace("\n  |", " |").splitlines())):
        header, *arguments = line.split(" | ")
        type_name, name = header.split()
        kind = "data" if type_name.startswith("data.") else "resource"
        body = "\n".join(arguments).replace("{ ", "{\n").replace(" }", "\n}").replace("; ", "\n")
        blocks.append(f'{kind} "hw_{type_name.removeprefix("data.")}" "{name}" {{\n{body}\n}}')
    return _short(topology_of(terraform("\n".join(blocks))))


def _short(value):
    if isinstance(value, str):
        return value.replace("huaweicloud_", "")
    if isinstance(value, dict):
        return {_short(key): _short(each) for key, each in value.items()}
    if hasattr(value, "_fields"):
        return type(value)(*map(_short, value))
    return type(value)(map(_short, value)) if isinstance(value, tuple | frozenset) else value


def remote(*texts):
    return Remote(tuple(map(ip_network, texts)))


@pytest.mark.parametrize(
    ("flavor", "size"),
    [
        ("s6.small.1", (1, 1)),
        ("c7.xlarge.2", (4, 8)),
        ("m6.2xlarge.8", (8, 64)),
        ("x1.4u.8g", (4, 8)),
        ("c6.2u4g.cluster", (2, 4)),
        ("rds.mysql.n1.large.2.ha", (2, 4)),
        ("rds.mysql.s1.large", (0, 0)),
        ("cce.s1.small", (0, 0)),
    ],
)
def test_flavors(flavor, size):
    assert flavor_size(flavor) == size


def test_a_server_with_all_that_is_attached_to_it():
    topology = built(f"""
data.availability_zones z
data.compute_flavors f | cpu_core_count = 2 | memory_size = 4
kps_keypair k | name = "k"
{SERVER} | system_disk_size = 40 | flavor_id = data.hw_compute_flavors.f.ids[0] | key_pair = hw_kps_keypair.k.name
  | availability_zone = try(data.hw_availability_zones.z.names[1], null)
  | security_groups = [hw_networking_secgroup.g.name]
evs_volume d | size = 100
evs_volume spare | size = 10
evs_snapshot copy | volume_id = hw_evs_volume.d.id
compute_volume_attach a | instance_id = hw_{WEB}.id | volume_id = hw_evs_volume.d.id
vpc_eip e
vpc_eip idle
dns_zone z
dns_recordset r | zone_id = hw_dns_zone.z.id | records = [hw_vpc_eip.idle.address]
vpc_eip_associate a | public_ip = hw_vpc_eip.e.address | port_id = hw_{WEB}.network[0].port
compute_interface_attach a | instance_id = hw_{WEB}.id | network_id = var.x
""")
    web = topology.hosts[WEB]
    assert (web.size, web.zones, web.groups) == (Size("", 2, 4, 140), ("Zone 2",), (G,))
    assert web.public_addresses == ("vpc_eip.e",) and web.subnets == (S, "subnet:<input x>")
    assert len(topology.parts[WEB]) == 7 and topology.parts["dns_zone.z"] == ("dns_recordset.r",)
    assert topology.others == ("evs_volume.spare", "vpc_eip.idle")


def test_what_is_given_by_id_is_existing():
    topology = built("""
data.vpc_subnet old | id = var.y
compute_instance a | network { uuid = "0a1b2c3d-0000-4000-8000-000000000000" }
compute_instance b | network { uuid = var.x }
compute_instance c | network { uuid = data.hw_vpc_subnet.old.id }
rds_instance db | subnet_id = var.x | vpc_id = "11112222-0000-4000-8000-000000000000"
rds_instance near | subnet_id = var.y | vpc_id = data.hw_vpc_subnet.old.vpc_id
compute_instance d
""")
    a, b, c, db, near, d = topology.hosts.values()
    assert [topology.subnets[each.subnets[0]].label for each in (a, b, c)] == ["0a1b2c3d", "x", "old"]
    assert (b.network, b.subnets) == (db.network, db.subnets) and topology.networks[b.network].label == "11112222"
    assert (c.network, c.subnets) == (near.network, near.subnets) and c.network != a.network == d.network
    assert [each.is_existing for each in topology.networks.values()] == [False, True, True, True]
    assert topology.groups[a.groups[0]][1:] == ("default", (), None, True)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", {"protocol": "any", "ports": (ALL_PORTS,), "remote": remote("0.0.0.0/0"), "allows": True, "priority": 1}),
        ('ethertype = "IPv6"', {"remote": remote("::/0")}),
        ('protocol = "tcp" | ports = "22, 80-90"', {"ports": ((22, 22), (80, 90))}),
        ('protocol = "6" | port_range_min = 1 | port_range_max = 9', {"protocol": "tcp", "ports": ((1, 9),)}),
        ('protocol = "icmp" | port_range_min = 8 | port_range_max = 0', {"ports": (ALL_PORTS,)}),
        ('protocol = "tcp" | ports = "90-80"', {"ports": None}),
        ('action = "deny" | priority = 7', {"allows": False, "priority": 7}),
        (
            "action = var.x | priority = var.x | protocol = var.x | ports = var.x",
            dict.fromkeys(["allows", "priority", "protocol", "ports"]),
        ),
        ("remote_ip_prefix = var.x", {"remote": Remote(unknown="<input x>")}),
        (f"remote_group_id = hw_{G}.id", {"remote": Remote(group=G)}),
        (f'remote_ip_prefix = "${{hw_{WEB}.access_ip_v4}}/32"', {"remote": Remote(hosts=(WEB,))}),
        (f'remote_ip_prefix = "${{hw_{WEB}.public_ip}}/32"', {"remote": Remote(unknown=f"<{WEB}.public_ip>")}),
        ("remote_address_group_id = hw_vpc_address_group.a.id", {"remote": remote("1.1.1.1/32", "2.2.2.0/31")}),
        ("remote_address_group_id = var.x", {"remote": Remote(unknown="known after deployment")}),
        ("count = var.x", {"is_certain": False}),
    ],
)
def test_rules(arguments, expected):
    topology = built(f"""{SERVER}
vpc_address_group a | addresses = ["1.1.1.1", "2.2.2.0-2.2.2.1"]
networking_secgroup_rule r | security_group_id = hw_{G}.id | direction = "ingress" | {arguments or "# nothing"}
""")
    (rule,) = topology.groups[G].rules
    assert rule._replace(**expected) == rule and rule.is_inbound and rule.name in topology.parts[G]


def test_both_kinds_of_acl():
    topology = built(f"""
network_acl_rule off | action = "allow" | protocol = "any" | enabled = false
network_acl_rule on | action = "deny" | protocol = "tcp" | destination_port = "80:90" | source_port = "53"
network_acl old | subnets = [hw_{S}.id] | inbound_rules = [hw_network_acl_rule.off.id, hw_network_acl_rule.on.id, var.x]
vpc_network_acl new | associated_subnets {{ subnet_id = hw_{S}.id }}
  | egress_rules {{ action = "allow"; source_ip_address = "10.0.1.0/25"; destination_ip_address = "8.8.8.8" }}
vpc_network_acl off | enabled = false | associated_subnets {{ subnet_id = hw_{S}.id }}
""")
    old, new = topology.acls
    assert [(r.allows, r.ports, r.has_source_ports, r.local) for r in old.rules] == [(False, ((80, 90),), True, None)]
    assert [(r.is_inbound, r.remote, r.local) for r in new.rules] == [(False, remote("8.8.8.8"), remote("10.0.1.0/25"))]
    assert new.is_certain and not old.is_certain and len(topology.parts[S]) == 5


def test_a_dedicated_balancer():
    topology = built(f"""{SERVER}
compute_instance fixed | network {{ uuid = hw_{S}.id; fixed_ip_v4 = "10.0.1.5" }}
compute_instance elsewhere | network {{ uuid = var.x; fixed_ip_v4 = "10.0.1.5" }}
elb_loadbalancer lb | ipv4_subnet_id = hw_{S}.ipv4_subnet_id | iptype = "5_bgp"
elb_ipgroup bad | ip_list {{ ip = "1.2.3.4" }}
elb_listener l | loadbalancer_id = hw_elb_loadbalancer.lb.id | protocol = "TCP" | default_pool_id = hw_elb_pool.a.id
  | port_ranges {{ start_port = 80; end_port = 90 }} | access_policy = "black" | ip_group = hw_elb_ipgroup.bad.id
elb_pool a
elb_pool b | loadbalancer_id = hw_elb_loadbalancer.lb.id
elb_l7policy p | listener_id = hw_elb_listener.l.id | redirect_pool_id = hw_elb_pool.b.id
elb_l7rule r | l7policy_id = hw_elb_l7policy.p.id
elb_member a | pool_id = hw_elb_pool.a.id | address = hw_{WEB}.access_ip_v4 | protocol_port = 1
elb_member b | pool_id = hw_elb_pool.b.id | address = "10.0.1.5" | protocol_port = 2
elb_member c | pool_id = hw_elb_pool.b.id | address = "10.9.9.9" | protocol_port = var.x
""")
    (listener,) = topology.listeners
    members = [(WEB, 1, ""), ("compute_instance.fixed", 2, ""), ("", None, "10.9.9.9")]
    assert [each[1:4] for each in listener.members] == members
    assert (listener.ports, listener.whitelist, listener.blacklist) == (((80, 90),), None, remote("1.2.3.4"))
    assert listener.is_dedicated and listener.backend_subnets == (S,) and not topology.others
    assert topology.hosts[listener.balancer].public_addresses == (listener.balancer,)


def test_a_listener_of_an_existing_balancer():
    topology = built(f"""{SERVER}
lb_listener l | loadbalancer_id = var.x | protocol = "TERMINATED_HTTPS" | protocol_port = 443
lb_pool p | listener_id = hw_lb_listener.l.id
lb_member m | pool_id = hw_lb_pool.p.id | address = hw_{WEB}.access_ip_v4
lb_whitelist off | listener_id = hw_lb_listener.l.id | whitelist = "9.9.9.9"
lb_whitelist w | listener_id = hw_lb_listener.l.id | whitelist = "1.1.1.1,2.2.0.0/16" | enable_whitelist = true
""")
    (listener,) = topology.listeners
    assert (listener.protocol, listener.whitelist) == ("HTTPS", remote("1.1.1.1", "2.2.0.0/16"))
    assert topology.hosts[listener.balancer].is_existing and not listener.is_dedicated
    assert topology.hosts[listener.balancer].network == V


def test_ports_virtual_ips_and_dnat():
    topology = built(f"""
networking_port p | network_id = hw_{S}.id | security_group_ids = [hw_{G}.id]
compute_instance web | network {{ port = hw_networking_port.p.id }}
networking_vip vip | network_id = hw_{S}.id | ip_address = "10.0.1.9"
networking_vip_associate a | vip_id = hw_networking_vip.vip.id | port_ids = [hw_networking_port.p.id]
vpc_eip e | publicip {{ port_id = hw_networking_vip.vip.id }}
vpc_eip nat
nat_gateway n | subnet_id = hw_{S}.id
nat_dnat_rule r | nat_gateway_id = hw_nat_gateway.n.id | private_ip = "10.0.1.9" | protocol = "tcp"
  | external_service_port = 2222 | internal_service_port = 22 | floating_ip_id = hw_vpc_eip.nat.id
""")
    web, gateway = topology.hosts.values()
    assert (web.subnets, web.groups, web.public_addresses) == ((S,), (G,), ("vpc_eip.e",))
    assert topology.destination_nats[0][2:6] == (WEB, "tcp", (2222, 2222), (22, 22))
    assert gateway.public_addresses == ("vpc_eip.nat",) and gateway.groups is None and not topology.others


def test_a_public_address_that_depends_on_an_unknown_value_is_uncertain():
    topology = built(f'vpc_eip e\n{SERVER} | eip_id = var.x == "a" ? hw_vpc_eip.e.id : null')
    assert topology.hosts[WEB].public_addresses and not topology.hosts[WEB].is_public_certain


def test_routers_and_route_tables():
    topology = built(f"""{SERVER}
er_instance r
er_vpc_attachment a | instance_id = hw_er_instance.r.id | vpc_id = hw_{V}.id | auto_create_vpc_routes = true
er_vpc_attachment b | instance_id = hw_er_instance.r.id | vpc_id = var.x
vpc_route_table t | vpc_id = hw_{V}.id | subnets = [hw_{S}.id]
  | route {{ destination = "0.0.0.0/0"; nexthop = hw_{WEB}.id }}
vpc_route r | vpc_id = hw_{V}.id | route_table_id = hw_vpc_route_table.t.id | nexthop = hw_er_instance.r.id
""")
    assert topology.junctions["er_instance.r"].networks == (V, "network:<input x>")
    hops = [("er_instance.r", None)] * 3 + [(WEB, (S,)), ("er_instance.r", (S,))]
    assert [(each.next_hop, each.subnets) for each in topology.routes] == hops
    assert topology.own_route_tables == {S} and topology.parts[V] == ("vpc_route_table.t", "vpc_route.r")


@pytest.mark.parametrize(
    ("router", "kinds", "is_certain"),
    [
        ("", [], False),
        ("", ["association"], False),
        ("", ["association", "static_route"], True),
        (" | enable_default_association = true", ["propagation"], True),
    ],
)
def test_a_router_is_certain_only_with_routes_both_ways(router, kinds, is_certain):
    lines = [f"er_instance r{router}", f"er_vpc_attachment a | instance_id = hw_er_instance.r.id | vpc_id = hw_{V}.id"]
    lines += [f"er_{kind} x | attachment_id = hw_er_vpc_attachment.a.id" for kind in kinds]
    assert built("\n".join(lines)).junctions["er_instance.r"].is_certain == is_certain


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            'rds_instance x | flavor = "rds.pg.n1.large.2.ha" | availability_zone = var.x | db { type = "PostgreSQL" }',
            {"zones": ("<input x>",), "standby_zones": ("",), "services": (("tcp", (5432, 5432)),)},
        ),
        ("rds_instance x | db { type = var.x }", {"standby_zones": (), "services": (("tcp", None),)}),
        (
            "dcs_instance x | availability_zones = slice(data.hw_availability_zones.z.names, 0, 2)",
            {"zones": ("Zone 1",), "standby_zones": ("Zone 2",)},
        ),
        (f'dcs_instance x | engine_version = "5.0" | security_group_id = hw_{G}.id', {"groups": None}),
        (f'dcs_instance x | engine_version = "3.0" | security_group_id = hw_{G}.id', {"groups": (G,)}),
        (f"dcs_instance x | engine_version = var.x | security_group_id = hw_{G}.id", {"groups": (G,)}),
        ("dcs_instance x | engine_version = var.x", {"groups": None}),
        ('dcs_instance x | whitelist_enable = false | whitelists { ip_address = ["1.1.1.1"] }', {"whitelist": None}),
        ('dds_instance x | availability_zone = "a,b,c"', {"zones": ("a", "b", "c"), "standby_zones": ()}),
        (
            "as_group x | min_instance_number = 2 | max_instance_number = 6",
            {"machines": 2, "detail": "scales 2–6 in all"},
        ),
        ("cce_node_pool x | initial_node_count = var.x", {"machines": None}),
        ("compute_instance x | count = var.x", {"machines": None, "is_certain": False}),
    ],
)
def test_hosts(line, expected):
    (host,) = built(f"data.availability_zones z\n{line}").hosts.values()
    assert host._replace(**expected) == host


def test_types_without_a_role():
    topology = built(f"""
rds_instance db | subnet_id = hw_{S}.id
rds_mysql_account a | instance_id = hw_rds_instance.db.id
rds_mysql_database_privilege p | users {{ name = hw_rds_mysql_account.a.name }}
{SERVER}
ces_alarmrule both | alarm_name = "${{hw_{WEB}.id}}${{hw_rds_instance.db.id}}"
workspace_app_server host | vpc_id = hw_{V}.id | subnet_id = hw_{S}.id
""")
    assert topology.parts == {"rds_instance.db": ("rds_mysql_account.a", "rds_mysql_database_privilege.p")}
    assert topology.others == ("ces_alarmrule.both", "workspace_app_server.host")


def test_the_nodes_inside_a_blueprints_cluster_are_a_host_of_their_own():
    model = blueprint("""
node_templates:
  k8s:
    type: HuaweiCloud.CCE.Cluster
    properties: {subnetId: abc, nodes: {flavor: s6.xlarge.2, instances: 3}}
""")
    topology = topology_of(model)
    cluster, nodes = topology.hosts.values()
    assert (nodes.machines, nodes.size.cpus, nodes.subnets) == (3, 4, cluster.subnets)
    assert topology.parts == {nodes.name: ("k8s",)}


@pytest.mark.parametrize(("system", "data", "storage"), [(40, 100, 140), ("var.x", 100, 0), (40, "var.x", 0)])
def test_storage_is_known_only_if_every_disk_is(system, data, storage):
    text = f"""
        variable "x" {{}}
        resource "hw_compute_instance" "a" {{ system_disk_size = {system} }}
        resource "hw_evs_volume" "d" {{ size = {data} }}
        resource "hw_compute_volume_attach" "d" {{
          instance_id = hw_compute_instance.a.id
          volume_id   = hw_evs_volume.d.id
        }}
    """
    [host] = topology_of(terraform(text)).hosts.values()
    assert host.size.storage == storage


def test_no_instances_are_no_server():
    topology = topology_of(
        blueprint("node_templates:\n  web: {type: HuaweiCloud.ECS.CloudServer, properties: {instances: 0}}\n")
    )
    assert not topology.hosts and topology.others == ("web",)


@pytest.mark.parametrize(("table", "is_certain"), [("one", True), ("other", False)])
def test_a_router_with_separate_tables_is_uncertain(table, is_certain):
    text = f"""
        resource "hw_er_instance" "r" {{}}
        resource "hw_er_route_table" "one" {{}}
        resource "hw_er_route_table" "other" {{}}
        resource "hw_er_vpc_attachment" "a" {{ instance_id = hw_er_instance.r.id }}
        resource "hw_er_association" "a" {{
          attachment_id  = hw_er_vpc_attachment.a.id
          route_table_id = hw_er_route_table.one.id
        }}
        resource "hw_er_propagation" "a" {{
          attachment_id  = hw_er_vpc_attachment.a.id
          route_table_id = hw_er_route_table.{table}.id
        }}
    """
    [router] = topology_of(terraform(text)).junctions.values()
    assert router.is_certain == is_certain
