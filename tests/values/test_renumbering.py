"""Changing the range of a VPC or a subnet."""

import random
from ipaddress import IPv4Network
from itertools import combinations

import pytest

from designer.intents.renumbering import change_value
from designer.model.errors import Offer
from designer.model.forms import ParsedText
from designer.rules.renumbering import place_subnets
from tests.terraform.samples import model_of
from tests.topology.topologies import STARTERS, opened
from tests.values.editing import committed, errors_of, language_of, text_of, values_of


def with_range(model, key, cidr, answer="renumber"):
    """The commit, and the offer that was made."""
    path = model.property_path(key, "cidr")

    def change(transaction):
        change_value(transaction, path, lambda each: each.set(path, cidr))

    try:
        return committed(model, change), None
    except Offer as offer:
        return committed(model, change, answers={str(offer): answer}), offer


def in_the_text(model, key, cidr):
    return committed(model, lambda transaction: transaction.set(model.property_path(key, "cidr"), cidr)).model


def fixed(model):
    finding = next(each for each in errors_of(model) if each.rule == "subnet-outside-vpc")
    return committed(model, lambda transaction: transaction.apply(finding.fix)).model


def vpc_of(model):
    return next(key for key, each in model.graph.elements.items() if each.type.key in ("VPC.VPC", "huaweicloud_vpc"))


@pytest.mark.parametrize("path", [each for each in STARTERS if each.name[0] in "1235s"], ids=lambda path: path.name)
@pytest.mark.parametrize("way", ["form", "text"])
def test_a_starter_moves_as_a_whole(path, way):
    model = opened(path)
    vpc = vpc_of(model)
    old = model.written(vpc)["cidr"].removesuffix("0.0/16")
    if way == "form":
        after = with_range(model, vpc, "10.77.0.0/16")[0].model
    else:
        after = fixed(in_the_text(model, vpc, "10.77.0.0/16"))
    assert text_of(after) == text_of(model).replace(old, "10.77.") and errors_of(after) == []


def test_declining_keeps_the_new_range(design):
    commit, offer = with_range(design.model(), design.name("vpc"), "172.16.0.0/16", "keep")
    assert "10.0.1.0/24 → 172.16.1.0/24" in offer.options["renumber"]
    assert text_of(commit.model) == text_of(design.model()).replace("10.0.0.0/16", "172.16.0.0/16")


@pytest.mark.parametrize("cidr", ["10.0.0.0/8", "10.0.0.0/22", "banana", "10.1.0.0", "::/0"])
def test_there_is_no_offer_while_the_subnets_fit_or_the_range_is_none(design, cidr):
    assert with_range(design.model(), design.name("vpc"), cidr)[1] is None


def test_subnets_shrink_to_fit(design):
    model = with_range(design.model(), design.name("vpc"), "172.16.0.0/24")[0].model
    ranges = {values_of(model, design.name(name))["cidr"] for name in ("front", "back")}
    assert ranges == {"172.16.0.0/25", "172.16.0.128/25"}


def test_rules_follow_and_expressions_are_named(design):
    design.group("group")
    for remote in ("10.0.1.0/24", "10.0.0.0/16", "10.0.2.7/32", "10.0.0.0/22", "10.0.0.0/8", "0.0.0.0/0"):
        design.rule("group", 80, remote)
    design.subnet("odd", design.joined("10.0.9.0", "/24"))
    design.rule("group", 80, "10.0.9.0/24")
    commit, _ = with_range(design.model(), design.name("vpc"), "172.16.0.0/16")
    resources = commit.model.deployment({}, None).resources.values()
    remotes = [value for each in resources for name, value in each.values.items() if name.startswith("remote")]
    assert remotes[:3] == ["172.16.1.0/24", "172.16.0.0/16", "172.16.2.7/32"]
    assert remotes[3:] == ["10.0.0.0/22", "10.0.0.0/8", "0.0.0.0/0", "10.0.9.0/24"]
    assert "odd.cidr" in commit.notice and commit.notice.count(".remote") == 1


def test_another_vpc_with_the_same_range_keeps_what_is_its_own(design):
    design.network("twin", "10.0.0.0/16")
    design.subnet("twin_front", "10.0.1.0/24", "twin")
    for name, subnet in ("ours", "front"), ("theirs", "twin_front"):
        design.group(name)
        design.rule(name, 80, "10.0.1.0/24")
        design.server(f"{name}_server", name, subnet)
    commit, _ = with_range(design.model(), design.name("vpc"), "172.16.0.0/16")
    assert [text_of(commit.model).count(each) for each in ("172.16.1.0/24", "10.0.1.0/24")] == [2, 2]
    assert "by hand" not in commit.notice


SITE = """\
resource "huaweicloud_vpc" "main" {
  name           = "main"
  cidr           = "10.0.0.0/16"
  secondary_cidr = "10.9.0.0/16"
}

resource "huaweicloud_vpc_subnet" "web" {
  name       = "web"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.254"
}

resource "huaweicloud_vpc_subnet" "computed" {
  name       = "computed"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = cidrsubnet(huaweicloud_vpc.main.cidr, 8, 5)
  gateway_ip = "10.0.5.1"
}

resource "huaweicloud_vpc_subnet" "second" {
  name       = "second"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.9.1.0/24"
  gateway_ip = "10.9.1.1"
}

resource "huaweicloud_networking_vip" "vip" {
  network_id = huaweicloud_vpc_subnet.web.id
  ip_address = "10.0.1.20"
}

resource "huaweicloud_vpc_address_group" "all" {
  name = "all"
  addresses = [
    "10.0.5.0/24", # computed
    "10.0.1.10-10.0.1.12",
    "192.0.2.0/24",
  ]
}
"""


def test_lists_fixed_addresses_and_computed_subnets():
    commit, _ = with_range(model_of(SITE), "huaweicloud_vpc.main", "10.1.0.0/16")
    assert text_of(commit.model) == SITE.replace('"10.0.', '"10.1.').replace("-10.0.", "-10.1.")
    assert "by hand" not in commit.notice


@pytest.mark.parametrize(("cidr", "gateway"), [("10.0.7.0/24", "10.0.7.254"), ("10.0.7.0/26", "10.0.7.1")])
def test_a_subnet_takes_its_gateway_along(cidr, gateway):
    commit, offer = with_range(model_of(SITE), "huaweicloud_vpc_subnet.web", cidr, "keep")
    assert text_of(commit.model) == SITE.replace("10.0.1.0/24", cidr).replace("10.0.1.254", gateway)
    assert "vip.ip_address" in offer.options["renumber"]
    assert '"10.0.7.20"' in text_of(with_range(model_of(SITE), "huaweicloud_vpc_subnet.web", cidr)[0].model)


def test_one_stray_subnet_moves_alone(design):
    design.group("group")
    design.rule("group", 80, "192.168.0.0/16")
    model = fixed(in_the_text(design.model(), design.name("back"), "192.168.1.0/24"))
    assert values_of(model, design.name("back"))["cidr"] == "10.0.2.0/24" and "192.168.0.0/16" in text_of(model)


def test_placed_subnets_fit_and_do_not_overlap():
    rng = random.Random(1)
    old = IPv4Network("10.0.0.0/16")
    for _ in range(300):
        slots = rng.sample(list(old.subnets(new_prefix=20)), rng.randint(1, 8))
        subnets = [next(each.subnets(new_prefix=rng.randint(20, 26))) for each in slots]
        new = IPv4Network(("172.16.0.0", rng.randint(12, 24)))
        placed = place_subnets(subnets, old, new, [])
        assert placed.keys() == set(subnets) and all(each.subnet_of(new) for each in placed.values())
        assert not any(a.overlaps(b) for a, b in combinations(placed.values(), 2))


def test_a_subnet_that_is_outside_in_another_environment_only_has_no_fix(design):
    path = design.model().property_path(design.name("vpc"), "cidr")
    model = committed(design.model(), lambda transaction: transaction.vary([path])).model
    model = committed(
        model, lambda each: each.set_for_environment([path], "prod", ParsedText("value", "10.1.0.0/16"))
    ).model
    findings = [each for each in language_of(model).checker().check(model) if each.rule == "subnet-outside-vpc"]
    assert [each.fix for each in findings] == [None, None]
