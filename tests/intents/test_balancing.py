"""Arrows from a load balancer."""

import pytest

from designer.text import Refused
from tests.intents.board import INTERNET, starter


@pytest.fixture
def site(board):
    board.draw("server", "one", "front")
    board.draw("server", "two", "front")
    board.draw("balancer", "site", "front")
    return board


def test_two_servers_share_one_listener_pool_and_check(site):
    site.allow("site", "one")
    site.allow("site", "two")
    assert site.questions == []
    assert {"site > one: HTTP 80", "site > two: HTTP 80"} <= site.traffic() and site.problems() == []
    assert {each for each in site.names() if each.startswith("site-")} == {
        "site-http",
        "site-http-pool",
        "site-http-health",
    }


@pytest.mark.parametrize(
    ("typed", "protocol", "port", "member_port"),
    [
        ("443", "TCP", 443, 443),
        ("80 to 8080", "HTTP", 80, 8080),
        ("tcp 80", "TCP", 80, 80),
        ("http 81->82", "HTTP", 81, 82),
    ],
)
def test_typed_ports(site, typed, protocol, port, member_port):
    site.allow("site", "one two", typed)
    (listener,) = site.design.topology.listeners
    assert (listener.protocol, listener.ports) == (protocol, ((port, port),))
    assert [each.port for each in listener.members] == [member_port] * 2 and site.problems() == []


def test_a_second_arrow_to_a_member_adds_another_port(site):
    site.allow("site", "one")
    site.allow("site", "one")
    assert not site.questions[0].title_of("80")
    assert [each.ports[0][0] for each in site.design.topology.listeners] == [80, 443] and site.problems() == []


def test_the_internet_gives_a_balancer_an_address_once(site):
    site.allow("site", "one")
    site.allow(INTERNET, "site")
    assert "internet > site: HTTP 80" in site.traffic()
    with pytest.raises(Refused, match="already"):
        site.allow(INTERNET, "site")


def test_a_blueprints_balancer_goes_to_its_members(site):
    site.draw("server", "far", "back")
    site.allow("site", "far")
    assert site.host("site").subnets == (site.subnet("back" if site.is_aos else "front").name,)
    assert site.problems() == []
    if site.is_aos:
        with pytest.raises(Refused, match="subnet of its load balancer"):
            site.allow("site", "one")


@pytest.mark.parametrize("kind", ["balancer", "huaweicloud_lb_loadbalancer"])
def test_a_counted_server_gets_a_counted_member(counted, kind):
    counted.draw(kind, "site", "front")
    counted.allow("site", "web")
    counted.allow(INTERNET, "site")
    assert "huaweicloud_compute_instance.web[count.index].access_ip_v4" in counted.text
    assert {"internet > site: HTTP 80", "site > web: HTTP 80"} <= counted.traffic() and counted.problems() == []
    assert ("100.125.0.0/16" in counted.text) == (kind != "balancer")


def test_a_scaling_group_joins_the_pool_itself():
    board = starter("terraform/shop")
    board.allow("site", "web", "81")
    assert board.text.count("lbaas_listeners {") == 2
    assert "site > web: TCP 81" in board.traffic() and board.problems() == []
