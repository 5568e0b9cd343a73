"""The account's lists, read by the real SDK from the stand-in."""

from itertools import count

import pytest

from designer.cloud.calls import inventory
from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.client.credentials import from_environment
from designer.cloud.errors import CloudError
from tests.cloud.stand_in import pick_lists
from tests.cloud.stand_in.pick_lists import id_of
from tests.cloud.stand_in.protocol import ROUTES


@pytest.fixture
def connection(rfs):
    return Connection(Account(from_environment()), rfs.region)


@pytest.fixture
def reply_with(monkeypatch):
    """Replaces what the stand-in answers to one operation."""

    def replace(operation, reply):
        def answer(rfs, request):
            return reply()

        answer.__name__ = operation
        monkeypatch.setattr(next(each for each in ROUTES if each.answer.__name__ == operation), "answer", answer)

    return replace


def ids(records):
    return [each.id for each in records]


def letters(flavor):
    return "".join(zone[-1] for zone in flavor.zones)


def test_an_unavailable_zone_is_left_out(connection):
    assert ids(inventory.zones(connection)) == [f"ap-southeast-3{letter}" for letter in "xyz"]


def test_flavors_are_those_on_sale_with_their_zones(connection):
    assert [(each.id, each.cpus, each.memory, letters(each)) for each in inventory.flavors(connection)] == [
        ("t9.small.1", 1, 1, "xyz"),
        ("t9.large.2", 2, 4, "xyz"),
        ("u9.large.4", 2, 8, "x"),
        ("t9.xlarge.2", 4, 8, "xz"),
        ("u9.xlarge.4", 4, 16, "xyz"),
    ]


def test_a_flavor_needs_an_available_zone_that_sells_it(connection, monkeypatch):
    flavors = [
        ("sold.out.1", 1, 1, "normal", dict.fromkeys("xyz", "sellout")),
        ("closed.zone.1", 1, 1, "abandon", {"w": "normal"}),
        ("no.status.1", 1, 1, None, {}),
    ]
    monkeypatch.setattr(pick_lists, "FLAVORS", flavors)
    assert ids(inventory.flavors(connection)) == ["no.status.1"]


def test_rds_flavors_are_by_engine_and_in_gigabytes(connection):
    assert [(each.id, each.memory, each.kind) for each in inventory.rds_flavors(connection, "postgresql")] == [
        ("rds.pg.t9.large.2", 4, "single"),
        ("rds.pg.t9.large.2.ha", 4, "ha"),
        ("rds.pg.t9.large.2.rr", 4, "replica"),
        ("rds.pg.t9.xlarge.4", 16, "single"),
    ]


def test_the_accounts_images_precede_the_public_ones(connection, rfs):
    images = inventory.images(connection)
    assert [each.is_public for each in images] == [False, True, True, True, True]
    assert images[0][:2] == (id_of(rfs.region, "our-web-image"), "our-web-image")
    assert len(rfs.calls("list_images")) == 3  # IMS says which page is the last


def test_an_inactive_image_is_left_out(connection, reply_with):
    images = [{"id": "1", "status": "saving"}, {"id": "2", "status": "active", "virtual_env_type": "DataImage"}]
    reply_with("list_images", lambda: {"images": images})
    assert {(each.id, each.kind) for each in inventory.images(connection)} == {("2", "data")}


def test_key_pairs_and_networks_are_whole(connection, rfs):
    assert ids(inventory.key_pairs(connection)) == pick_lists.KEY_PAIRS
    assert [each.name for each in inventory.vpcs(connection)] == sorted(pick_lists.VPCS)
    subnets = inventory.subnets(connection)
    first = subnets[0]
    assert len(subnets) == 8 and (first.name, first.cidr) == ("vpc-lab-back", "10.73.2.0/24")
    names = "vpc-lab-back", "vpc-lab-back/ipv4", "vpc-lab"
    assert [first.id, first.ipv4_subnet_id, first.vpc_id] == [id_of(rfs.region, name) for name in names]


def test_a_service_that_ignores_the_marker_is_asked_twice(connection, rfs, reply_with):
    reply_with("list_vpcs", lambda: {"vpcs": [{"id": "a"}, {"id": "b"}]})
    assert ids(inventory.vpcs(connection)) == ["a", "b"] and len(rfs.calls("list_vpcs")) == 2


def test_a_list_that_never_ends_is_given_up(connection, reply_with, monkeypatch):
    numbers = count()
    monkeypatch.setattr(inventory, "_MAX_PAGES", 5)
    reply_with("list_vpcs", lambda: {"vpcs": [{"id": str(next(numbers))}]})
    with pytest.raises(CloudError, match="more than 5 pages"):
        inventory.vpcs(connection)


@pytest.mark.parametrize("reply", [{}, {"vpcs": "none"}, {"vpcs": [{"name": "no id"}]}])
def test_another_reply_is_not_an_empty_account(connection, reply_with, reply):
    reply_with("list_vpcs", lambda: reply)
    with pytest.raises(CloudError, match="not the service's"):
        inventory.vpcs(connection)


def test_names_are_one_line_without_control_characters(connection, reply_with):
    reply_with("list_vpcs", lambda: {"vpcs": [{"id": "a", "name": "one\n\x1b[2J\u202etwo"}, {"id": "b\nc"}]})
    assert [each[:2] for each in inventory.vpcs(connection)] == [("a", "one  [2J two")]
