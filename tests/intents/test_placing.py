"""Moving hosts, spreading them across zones, and giving a subnet a way out."""

import pytest

from designer.intents import placing
from designer.text import Refused
from tests.intents.board import INTERNET, Board, starter
from tests.intents.conftest import COUNTED


def test_a_host_moves_to_another_subnet_without_its_fixed_address(board):
    board.draw("server", "web", "front")
    address = "nics.ipAddress" if board.is_aos else "network.fixed_ip_v4"
    board.run(lambda each: each.assign(board.element("web").key, {address: "192.168.1.9"}))
    board.move("web", "back")
    assert (board.host("web").subnets, board.host("web").address) == ((board.subnet("back").name,), None)
    assert "fixed address" in board.notice and board.problems() == []


def test_a_host_follows_its_subnet_to_another_vpc(board):
    board.draw("mysql", "db", "back")
    vpc = board.run(lambda each: each.add(board.type_of("vpc")))
    subnet = board.run(lambda each: each.add(board.type_of("subnet"), vpc))
    board.run(lambda each: placing.attach(each, [board.element("db").key], subnet))
    assert board.host("db").network == vpc and board.problems("error") == []


def test_a_member_follows_its_server(counted):
    counted.draw("subnet", "back")
    counted.draw("balancer", "site", "front")
    counted.allow("site", "web")
    counted.move("web", "back")
    assert "subnet_id     = huaweicloud_vpc_subnet.back.ipv4_subnet_id" in counted.text


def test_a_primary_and_its_standby_change_places(board):
    board.draw("mysql", "db", "back")
    board.spread("db")
    before = board.host("db")
    board.move("db", zone=before.standby_zones[0])
    assert (board.host("db").zones, board.host("db").standby_zones) == (before.standby_zones, before.zones)
    board.move("db", zone=before.standby_zones[0], is_standby=True)
    assert board.host("db") == before and board.problems("error") == []


def test_an_expression_is_never_rewritten(counted):
    before = counted.text
    with pytest.raises(Refused, match="expression"):
        counted.run(
            lambda each: placing.move(
                each, counted.design, [counted.hosts("web")[0].name], placing.Place(zone="cn-north-4b")
            )
        )
    assert counted.text == before


def test_a_blueprints_function_is_never_rewritten():
    board = starter("2-three-tier.yaml")
    (host, *_) = (each for each in board.design.topology.hosts.values() if each.role == "server")
    path = board.model.property_path(host.name, "availabilityZone")
    board.run(lambda each: each.set_code(path, "{concat: [cn-north-4, c]}"))
    other = next(zone for each in board.design.topology.hosts.values() for zone in each.zones if zone != "cn-north-4c")
    with pytest.raises(Refused, match="expression"):
        board.move(host.label, zone=other)


def test_a_copy_has_its_own_address_and_member_and_shares_the_group(board):
    board.draw("server", "web", "front")
    board.draw("balancer", "site", "front")
    board.allow("site", "web")
    board.allow(INTERNET, "web")
    board.spread("web")
    web, copy = board.host("web"), board.host("web-2")
    assert web.zones != copy.zones and web.groups == copy.groups
    assert copy.public_addresses and web.public_addresses != copy.public_addresses
    assert "site > web-2: HTTP 80" in board.traffic() and board.problems("error", "warning", "info") == []
    if not board.is_aos:
        assert len(board.design.deployment.resources[board.host("site").name].values["availability_zone"]) == 2


def test_a_blueprints_instances_are_shared_between_the_zones():
    board = Board("aos")
    board.draw("server", "web")
    board.run(lambda each: each.assign("web", {"instances": 5}))
    board.spread("web")
    assert (board.host("web").machines, board.host("web-2").machines) == (3, 2)


@pytest.mark.parametrize(("zone", "second"), [("var.zones[0]", "cn-north-4b"), ('"cn-east-3b"', "cn-east-3a")])
def test_counted_servers_take_two_zones_in_turn(zone, second):
    board = Board("terraform", {"main.tf": COUNTED.replace("var.zones[count.index]", zone)})
    board.spread("web")
    assert board.hosts("web")[1].zones == (second,) != board.hosts("web")[0].zones
    with pytest.raises(Refused, match="already"):
        board.spread("web")


@pytest.mark.parametrize("kind", ["mysql", "redis"])
def test_a_database_gets_a_standby(board, kind):
    board.draw("server", "web", "front")
    board.draw(kind, "data", "back")
    board.allow("web", "data")
    board.spread("data")
    host = board.host("data")
    assert host.standby_zones not in ((), ("",), host.zones) and board.problems("error", "warning", "info") == []


def test_subnets_share_one_gateway_and_one_address(board):
    board.draw("server", "web", "front")
    board.draw("server", "batch", "back")
    board.way_out("front")
    before = board.names()
    board.allow("batch", INTERNET)
    assert board.names() - before == {"back-outbound"}
    assert board.traffic() == {"web > internet: NAT", "batch > internet: NAT"} and board.problems() == []
    with pytest.raises(Refused, match="already"):
        board.way_out("back")


def test_two_subnets_in_one_gesture_share_the_gateway(board):
    board.draw("server", "web", "front")
    board.draw("server", "batch", "back")
    board.allow("web batch", INTERNET)
    assert [host.role for host in board.design.topology.hosts.values()].count("nat") == 1
    assert len(board.design.topology.source_nats) == 2
