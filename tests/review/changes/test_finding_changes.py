"""The findings that appear or go, and the reviewer's reuse of a version."""

from designer.languages.registry import TERRAFORM
from designer.model.protocols import Version
from designer.review.changes.reviewer import Reviewer
from tests.review.changes.versions import blueprint, resource, review_of
from tests.samples import ROOT

GROUP = resource("networking_secgroup", "g", description='"g"')


def rule(name, port, **more):
    group, fixed = "huaweicloud_networking_secgroup.g.id", {"direction": '"ingress"', "ethertype": '"IPv4"'}
    values = {"protocol": '"tcp"', "ports": f'"{port}"', "remote_ip_prefix": '"0.0.0.0/0"'}
    return resource("networking_secgroup_rule", name, security_group_id=group, **fixed, **values, **more)


def changed(old, new):
    review = review_of(old, new)
    assert review.old.findings
    return [[each.rule for each in findings] for findings in (review.new_findings, review.fixed_findings)]


def test_a_finding_that_only_moves_or_is_renamed_stays():
    assert changed(GROUP + rule("ssh", 22), "\n\n" + rule("admin", 22) + GROUP) == [[], []]


def test_another_message_at_the_same_place_is_another_finding():
    assert changed(GROUP + rule("a", 22), GROUP + rule("a", 3389)) == [["open-port"], ["open-port"]]


def test_a_second_finding_like_the_first_appears():
    old = GROUP + rule("a", 22)
    review = review_of(old, GROUP + rule("b", 22, description='"b"') + rule("a", 22))
    places = [review.new.model.label_of(each.path) for each in review.new_findings if each.rule == "open-port"]
    assert places == ["b.remote_ip_prefix"]


def test_more_instances_with_one_finding_are_no_new_finding():
    old, new = (resource("vpc", count=count, cidr='"wrong"') for count in (2, 5))
    assert changed(old, new) == [[], []]


def test_a_message_that_names_a_renamed_element():
    def subnets(first):
        text = "VPC.Subnet name: {}, cidr: 10.0.1.0/24, gateway: 10.0.1.1, vpcId: {{get_reference: vpc}}"
        return blueprint(vpc="VPC.VPC name: v, cidr: 10.0.0.0/16", **{first: text.format("x")}, second=text.format("y"))

    assert any("front" in each.message for each in review_of(subnets("front"), subnets("front")).old.findings)
    assert changed(subnets("front"), subnets("public")) == [[], []]


def test_renaming_every_element_of_a_starter_changes_no_traffic_and_no_finding():
    text = (ROOT / "resources/starters/2-three-tier.yaml").read_text(encoding="utf-8")
    old = text.replace("100.125.0.0/16", "0.0.0.0/0").replace("Port: 8080", "Port: 22")
    model = review_of(old, old).old.model
    for key in list(model.graph.elements):
        transaction = model.begin()
        transaction.rename(model.declaration_named(key), f"x-{key}")
        model = transaction.commit().model
    review = review_of(old, model.texts["a.yaml"])
    assert review.old.findings and review.old.flows and review.losses
    assert (review.opened, review.closed, review.new_findings, review.fixed_findings) == ([], [], [], [])


def test_the_old_version_is_read_once():
    old, first, second = (Version(TERRAFORM.read({"main.tf": GROUP + rule("a", port)})) for port in (1, 2, 3))
    reviewer = Reviewer(TERRAFORM)
    one, again, other = (reviewer.review(old, new) for new in (first, first, second))
    assert one.old.deployment is other.old.deployment and one.comparison is again.comparison
    assert other.comparison.changes[0].properties[0].new == "3"
