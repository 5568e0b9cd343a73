"""A drawn line means the property, the direction and the element in between that fit its ends."""

import pytest

from designer.intents import linking, nesting
from designer.model.graph import ANY_LINK
from designer.text import Refused
from tests.intents.board import Board

NAMES = {
    "rule": ("VPC.SecurityGroupRule", "huaweicloud_networking_secgroup_rule"),
    "group": ("VPC.SecurityGroup", "huaweicloud_networking_secgroup"),
    "address": ("VPC.EIP", "huaweicloud_vpc_eip"),
    "listener": ("ULB.Listener", "huaweicloud_elb_listener"),
    "pool": ("ULB.Pool", "huaweicloud_elb_pool"),
    "key": ("ECS.KeyPair", "huaweicloud_kps_keypair"),
    "nat": ("NAT.Instance", "huaweicloud_nat_gateway"),
    "range": ("remoteIpPrefix", "remote_ip_prefix"),
    "remote": ("remoteSecurityGroupId", "remote_group_id"),
    "key name": ("sshKeyName", "key_pair"),
    "port": ("port", "protocol_port"),
    "subnet id": ("subnetId", "subnet_id"),
}


class Site(Board):
    """A VPC with a subnet and two servers."""

    def __init__(self, language):
        super().__init__(language)
        self.vpc = self.add("vpc")
        self.lan = self.add("subnet", self.vpc)
        self.one, self.two = (self.add("server", self.vpc if self.is_aos else self.lan) for _ in range(2))
        for server in (self.one, self.two) if self.is_aos else ():
            self.link(server, self.lan)

    def word(self, name):
        return NAMES[name][not self.is_aos] if name in NAMES else name

    def add(self, kind, container=None):
        return self.run(lambda each: each.add(self.type_of(self.word(kind)), container))

    def link(self, source, target, *answers, port=ANY_LINK):
        self.run(lambda each: linking.link(each, source, self.word(port), target), *answers)

    def set(self, key, name, value):
        self.run(lambda each: each.set(self.model.property_path(key, self.word(name)), value))

    def set_code(self, key, name, *codes):
        path = self.model.property_path(key, self.word(name))
        self.run(lambda each: each.set_code(path, codes[not self.is_aos]))

    def targets(self, key):
        return {link.target for link in self.model.graph.elements[key].outgoing_links}

    def value(self, key, name):
        return self.model.written(key).get(self.word(name))

    def pool(self):
        self.balancer = self.add("balancer")
        self.link(self.balancer, self.lan, *([] if self.is_aos else ["ipv4_subnet_id"]))
        return self.add("pool", self.add("listener", self.balancer))


@pytest.fixture(params=["aos", "terraform"])
def site(request):
    return Site(request.param)


@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_server_and_a_group_are_linked_from_either_end(site, is_reversed):
    group = site.add("group")
    site.link(*([group, site.one] if is_reversed else [site.one, group]))
    assert group in site.targets(site.one) and not site.targets(group)
    assert (site.questions, site.notice) == ([], "")
    with pytest.raises(Refused, match="already linked"):
        site.link(group, site.one)


def test_an_address_is_bound_to_a_server(site):
    address = site.add("address")
    site.link(address, site.one)
    assert site.design.topology.hosts[site.one].public_addresses and not site.questions


def test_a_plain_dependency_is_the_last_resort_and_says_so(site):
    bucket = site.add("bucket")
    assert linking.outcome(site.model, site.one, ANY_LINK, bucket) == "Add a plain dependency"
    site.link(site.one, bucket)
    assert [link.kind for link in site.model.graph.links if link.target == bucket] == ["dependency"]
    assert site.notice.startswith("No property links")
    with pytest.raises(Refused, match="cycle"):
        site.link(bucket, site.one)


@pytest.mark.parametrize("start", ["pool", "balancer", "server"])
def test_a_pool_and_a_server_get_a_member(site, start):
    pool = site.pool()
    ends = {"pool": (pool, site.one), "balancer": (site.balancer, site.one), "server": (site.one, pool)}[start]
    site.link(*ends)
    (member,) = site.model.graph.children[pool]
    assert site.targets(member) == {pool, site.one, site.lan} and not site.questions
    with pytest.raises(Refused, match="already linked"):
        site.link(*ends)


@pytest.mark.parametrize("port", [ANY_LINK, "address"])
def test_a_second_server_gets_a_second_member_with_the_same_port(site, port):
    pool = site.pool()
    site.link(pool, site.one)
    (first,) = site.model.graph.children[pool]
    site.set(first, "port", 8443)
    site.link(first, site.two, port=port)
    (second,) = set(site.model.graph.children[pool]) - {first}
    assert site.targets(first) == {pool, site.one, site.lan} and site.targets(second) == {pool, site.two, site.lan}
    assert site.value(second, "port") == 8443


def test_it_asks_only_where_several_fit(site):
    nat = site.add("nat", site.vpc)
    site.link(nat, site.lan, site.word("subnet id"))
    assert len(site.questions[0].options) == 2 and site.lan in site.targets(nat)
    site.link(site.lan, nat)
    (rule,) = site.model.graph.children[nat]
    assert site.targets(rule) == {nat, site.lan} and not site.questions


def test_a_link_in_use_is_replaced_with_a_notice(site):
    old, new = site.add("key"), site.add("key")
    site.link(site.one, old)
    assert site.notice == ""
    site.link(site.one, new)
    old_name, new_name, server = (site.model.graph.elements[key].name for key in (old, new, site.one))
    assert site.notice == f"{new_name} replaces {old_name} in {server}.{site.word('key name')}."


def test_a_replaced_value_is_named_and_not_shown(site):
    site.set(site.one, "key name", "private-key")
    site.link(site.one, site.add("key"))
    assert "replaces the value of" in site.notice and "private-key" not in site.notice


@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_rule_that_is_linked_to_another_group_loses_its_range_and_stays_in_its_own(site, is_reversed):
    own, other = site.add("group"), site.add("group")
    rule = site.add("rule", own)
    site.link(*([other, rule] if is_reversed else [rule, other]))
    assert site.model.graph.parent(rule) == own and site.targets(rule) == {own, other} and not site.questions
    assert site.word("range") not in site.text


def test_removing_a_range_that_was_filled_in_is_reported(site):
    rule = site.add("rule", site.add("group"))
    site.set(rule, "range", "10.0.0.5/32")
    site.link(rule, site.add("group"), port="remote")
    assert site.value(rule, "range") is None and f"{site.word('range')} was removed" in site.notice


@pytest.mark.parametrize("name", ["range", "remote"])
def test_an_expression_is_neither_replaced_nor_removed(site, name):
    rule = site.add("rule", site.add("group"))
    site.set_code(rule, name, "{concat: [a, b]}", 'lower("a")')
    with pytest.raises(Refused, match=site.word(name)):
        site.link(rule, site.add("group"))


def test_filling_in_either_alternative_removes_the_unset_one():
    site = Site("aos")
    rule, other = site.add("rule", site.add("group")), site.add("group")
    site.set(rule, "remote", {"get_reference": other})
    assert "remoteIpPrefix" not in site.text
    site.run(lambda each: each.delete([other]))
    assert "remoteSecurityGroupId: unset" in site.text
    site.set(rule, "range", "10.0.0.0/8")
    assert "remoteSecurityGroupId" not in site.text


def test_an_alternative_inside_a_map_goes_too():
    site = Site("aos")
    site.set(site.one, "publicIP", {"eip": {"ipType": "5_bgp"}})
    site.link(site.one, site.add("address"))
    assert "ipType" not in site.text and "publicIP.eip was removed" in site.notice


def test_a_rule_that_is_linked_to_a_subnet_loses_its_remote_group():
    site = Site("terraform")
    own = site.add("group")
    rule = site.add("rule", own)
    site.link(rule, site.add("group"))
    site.link(rule, site.lan)
    assert site.targets(rule) == {own, site.lan} and "remote_group_id was removed" in site.notice


def test_a_link_never_removes_a_rules_ports():
    site = Site("terraform")
    rule = site.add("rule", site.add("group"))
    site.set(rule, "port_range_min", 22)
    site.set(rule, "port_range_max", 22)
    site.run(lambda each: each.remove(site.model.property_path(rule, "ports")))
    with pytest.raises(Refused, match=r"cannot be set together with .*port_range_min"):
        site.link(rule, site.add("huaweicloud_vpc_address_group"))


def test_a_member_follows_its_server_into_another_subnet():
    site = Site("terraform")
    pool, other = site.pool(), site.add("subnet", site.vpc)
    site.link(pool, site.one)
    site.run(lambda each: nesting.move_into(each, {site.one: other, site.two: other}))
    (member,) = site.model.graph.children[pool]
    assert site.targets(member) == {pool, site.one, other} and site.targets(site.two) == {other}
