"""Deleting an arrow: what goes, what is listed first, and what is refused."""

from functools import partial

import pytest

from designer.diagram.architecture.builder import ArchitectureBuilder
from designer.diagram.architecture.presentation import Presentation
from designer.intents.arrows import Line
from designer.intents.design import End
from designer.intents.revoking import revocation_of, revoke
from designer.languages.registry import LANGUAGES
from designer.text import Refused
from designer.topology.traffic import TrafficAnalyzer
from designer.ui.architecture.index import SheetIndex
from tests.design.designs import ANYWHERE, BALANCERS, Blueprint, Code, Terraform
from tests.intents.board import Board


@pytest.fixture(params=[Terraform, Blueprint])
def design(request):
    return request.param()


@pytest.fixture
def tf():
    return Terraform()


def board_of(design):
    board = Board("terraform" if isinstance(design, Terraform) else "aos")
    board.model = design.model()
    return board


def planned(board, source, target):
    """What deleting the picture's arrow between two labels would do. A source of None is a short arrow."""
    architecture = ArchitectureBuilder().build(board.design.deployment, Presentation(), "")
    index = SheetIndex(architecture)
    labels = {key: shape.description[0].partition(" ×")[0] for key, shape in index.shapes.items() if shape.description}
    arrow = next(
        each for each in index.sheet.arrows if (labels.get(each.source), labels[each.target]) == (source, target)
    )
    line = Line(index.ends.get(arrow.source), index.ends.get(arrow.target), set(arrow.via))
    return revocation_of(board.model, index.design, architecture.flows, line)


def deleted(board, source, target):
    """Deletes an arrow. Returns the names of the elements that are gone, and the traffic that was listed."""
    before, revocation = board.names(), planned(board, source, target)
    board.run(partial(revoke, revocation=revocation))
    return before - board.names(), revocation.losses


def test_several_rules_go_and_nothing_is_listed(design):
    design.group("a"), design.group("b"), design.server("web", "a"), design.server("app", "b")
    design.rule("b", 80, "a"), design.rule("b", 443, "a"), design.rule("b", 22, "10.0.2.0/24")
    board = board_of(design)
    assert deleted(board, "web", "app") == ({"rule7", "rule8"}, [])
    assert board.traffic() == set() and {"a", "b", "web", "app", "rule9"} <= board.names()


def test_other_sources_and_targets_of_the_rule_are_listed(design):
    design.data(), design.server("jobs", "app_group"), design.database("reports", "db_group")
    design.rule("db_group", 3306, "app_group")
    assert planned(board_of(design), "app", "db").losses == [
        "MySQL 3306 from jobs to db, reports",
        "MySQL 3306 from app, jobs to reports",
    ]


def test_a_range_admits_more_than_the_hosts_that_are_drawn(design):
    design.data(), design.rule("db_group", 3306, "10.0.0.0/16")
    assert planned(board_of(design), "app", "db").losses == ["MySQL 3306 from the whole VPC vpc to db"]


def test_the_other_instances_of_a_rule_are_listed(tf):
    tf.data()
    tf.rule("db_group", Code("each.value"), "app_group", name="data", for_each=Code('toset(["3306", "6379"])'))
    assert deleted(board_of(tf), "app", "db") == ({"data"}, ["Redis 6379 in the security group db_group"])


def test_what_the_internet_implies_is_not_listed(design):
    design.group("g"), design.server("web", "g", is_public=True), design.server("app", None)
    design.rule("g", 443, ANYWHERE)
    assert deleted(board_of(design), "Internet", "web") == ({"rule6"}, [])


def test_a_deny_rule_and_an_outbound_rule_stay(tf):
    (
        tf.group("a", delete_default_rules=True),
        tf.group("b"),
        tf.server("web", "a"),
        tf.server("app", "b", is_public=True),
    )
    tf.rule("a", 80, "b", name="out", direction="egress"), tf.rule("b", 80, "a", name="in")
    tf.rule("b", 22, ANYWHERE, name="ssh", priority=9), tf.rule("b", 22, "8.8.8.0/24", name="deny", action="deny")
    board = board_of(tf)
    assert deleted(board, "web", "app")[0] >= {"in"} and {"out", "deny"} <= board.names()
    board = board_of(tf)
    assert deleted(board, "Internet", "app")[0] == {"ssh"}


@pytest.mark.parametrize("protocol", ["HTTP", "TCP"])
def test_the_rule_for_a_balancer_goes_with_its_last_member(design, protocol):
    design.site(protocol), design.server("web2", "web_group", zone="b"), design.member("member2", "web2", 80)
    design.rule("web_group", 80, BALANCERS)
    board = board_of(design)
    assert deleted(board, "lb", "web") == ({"member"}, [])
    assert deleted(board, "lb", "web2") == ({"member2", "rule11"}, [])


def test_a_wider_rule_stays_when_a_member_goes(design):
    design.site(), design.rule("web_group", 80, ANYWHERE)
    assert deleted(board_of(design), "lb", "web") == ({"member"}, [])


def test_a_listener_takes_its_pool_along(design):
    design.site(), design.balancer("lb", is_public=True), design.monitor("check")
    design.rule("web_group", 80, BALANCERS)
    board = board_of(design)
    assert len(planned(board, "Internet", "lb").companions) == 4
    gone, losses = deleted(board, "Internet", "lb")
    assert {name.rstrip("0123456789") for name in gone} == {"listener", "pool", "member", "check", "rule"}
    assert losses == ["HTTP 80 from lb to web"]


def test_a_pool_that_another_listener_uses_stays(tf):
    tf.site(), tf.balancer("lb", is_public=True)
    tf.add("lb_pool", "pool", loadbalancer_id=tf.ref("lb"))
    tf.listener("listener", "HTTP", 80, default_pool_id=tf.ref("pool"))
    tf.listener("other", "HTTP", 81, default_pool_id=tf.ref("pool"))
    board = board_of(tf)
    line = Line(End("internet"), End("hosts", (tf.name("lb"),)), {tf.name("listener")})
    revocation = revocation_of(board.model, board.design, TrafficAnalyzer().flows(board.design.topology), line)
    assert (revocation.keys, revocation.companions) == ([tf.name("listener")], [])


def test_a_way_out_loses_its_rule_and_keeps_the_gateway(board):
    board.draw("subnet", "edge"), board.way_out("edge")
    board.draw("server", "app", "back"), board.way_out("back"), board.way_out("front")
    assert len(planned(board, "nat", "Internet").losses) == 3
    assert deleted(board, "back", "nat") == ({"back-outbound"}, []) and not board.problems("error")


def test_a_forwarded_port_loses_its_dnat_rule(tf):
    tf.group("g"), tf.server("web", "g"), tf.rule("g", 22, ANYWHERE), tf.dnat("web", 22)
    for ends in ("Internet", "nat"), ("nat", "web"):
        assert deleted(board_of(tf), *ends) == ({"dnat"}, [])


def redis(tf, whitelists):
    tf.server("web", None), tf.server("app", None, "back")
    tf.subnet("data", "10.0.3.0/24")
    tf.add("dcs_instance", "cache", whitelists, engine="Redis", engine_version="5.0", subnet_id=tf.ref("data"))
    return board_of(tf)


def block(name, addresses):
    return f'whitelists {{\ngroup_name = "{name}"\nip_address = {addresses}\n}}\n'


@pytest.mark.parametrize(
    ("whitelists", "left"),
    [
        (block("a", '["10.0.2.0/24", "10.0.1.0/24"]'), block("a", '["10.0.2.0/24"]')),
        (block("z", '["10.0.1.0/24"]') + block("a", '["10.0.2.0/24"]'), block("a", '["10.0.2.0/24"]')),
        (block("a", '["10.0.2.0/24", huaweicloud_compute_instance.web.access_ip_v4]'), block("a", '["10.0.2.0/24"]')),
    ],
    ids=["item", "block", "address"],
)
def test_a_whitelist_loses_one_entry(tf, whitelists, left):
    board = redis(tf, whitelists)
    assert deleted(board, "web", "cache")[0] == set()
    assert board.text.split() == redis(Terraform(), left).text.split()


DYNAMIC = 'dynamic "whitelists" {\nfor_each = %s\ncontent {\ngroup_name = "a"\nip_address = [whitelists.value]\n}\n}\n'


@pytest.mark.parametrize(
    ("whitelists", "reason"),
    [
        (block("a", '["10.0.1.0/24"]'), "would be empty"),
        (block("a", '[for n in [1, 2] : "10.0.${n}.0/24"]'), "An expression"),
        (DYNAMIC % '["10.0.1.0/24", "10.0.2.0/24"]', "An expression"),
        (block("b", '["10.0.2.0/24"]') + DYNAMIC % '["10.0.1.0/24"]', "An expression"),
    ],
    ids=["last", "for", "dynamic", "dynamic later"],
)
def test_a_whitelist_is_never_emptied_or_rewritten(tf, whitelists, reason):
    with pytest.raises(Refused, match=reason):
        deleted(redis(tf, whitelists), "web", "cache")


def test_an_arrow_without_a_rule_says_why(design):
    design.group("g"), design.server("app", "g"), design.database("db", "g")
    with pytest.raises(Refused, match="The members of g reach each other by default"):
        planned(board_of(design), "app", "db")


def test_a_host_that_nothing_guards_says_so(tf):
    with pytest.raises(Refused, match=r"no security group or whitelist .* guards cache"):
        planned(redis(tf, ""), "web", "cache")


def test_a_rule_goes_and_the_default_rule_is_mentioned(tf):
    tf.group("g"), tf.group("h"), tf.server("app", "g"), tf.database("db", "g")
    tf.rule("g", 3306, "g", name="own")
    board = board_of(tf)
    assert deleted(board, "app", "db")[0] == {"own"} and "by default" in board.notice


def test_a_scaling_group_leaves_its_pool():
    (shop,) = (each for each in LANGUAGES["terraform"].starters() if each.name == "shop")
    board = Board("terraform", shop.texts)
    assert deleted(board, "site", "web") == ({"http-from-balancer"}, ["TCP 8080 from the whole subnet public to web"])
    assert "lbaas_listeners" in "".join(shop.texts.values()) and "lbaas_listeners" not in board.text


@pytest.mark.parametrize("ends", [("web", "db"), ("site", "web"), ("Internet", "site"), ("Internet", "web")])
def test_a_drawn_arrow_can_be_deleted_and_drawn_again(board, ends):
    board.draw("server", "web", "front"), board.draw("mysql", "db", "back"), board.draw("balancer", "site", "front")
    if ends == ("Internet", "site"):
        board.allow("site", "web")
    source, target = End("internet") if ends[0] == "Internet" else ends[0], ends[1]
    board.allow(source, target)
    traffic = board.traffic()
    gone, _ = deleted(board, *ends)
    assert gone and board.traffic() < traffic and not board.problems("error")
    board.allow(*(("site", "web") if target == "site" else (source, target)))
    assert board.traffic() == traffic


def test_the_other_calls_of_a_module_are_listed(tf):
    tf.group("a"), tf.group("b"), tf.server("web", "a"), tf.server("app", "b"), tf.rule("b", 80, "a")
    calls = 'module "one" { source = "./tier" }\nmodule "two" { source = "./tier" }\n'
    board = Board("terraform", {"main.tf": calls, "tier/main.tf": tf.text()})
    (loss,) = planned(board, "web", "app").losses
    assert "module.two" in loss and "module.one" not in loss


@pytest.mark.parametrize(
    ("language", "starter"),
    [(name, each) for name in LANGUAGES for each in LANGUAGES[name].starters()],
    ids=lambda each: getattr(each, "name", each),
)
def test_each_arrow_of_a_starter_goes_or_says_why_not(language, starter):
    start = Board(language, starter.texts)
    architecture = ArchitectureBuilder().build(start.design.deployment, Presentation(), "")
    index, gone = SheetIndex(architecture), 0
    for arrow in index.sheet.arrows:
        board = Board(language, starter.texts)
        line = Line(index.ends.get(arrow.source), index.ends.get(arrow.target), set(arrow.via))
        try:
            board.run(partial(revoke, revocation=revocation_of(board.model, index.design, architecture.flows, line)))
        except Refused:
            continue
        gone += 1
        topology = board.design.topology
        assert (topology.hosts.keys(), topology.groups.keys()) == (
            index.topology.hosts.keys(),
            index.topology.groups.keys(),
        )
        after = ArchitectureBuilder().build(board.design.deployment, Presentation(), "").sheet.arrows
        assert (arrow.source, arrow.target, arrow.via) not in {(each.source, each.target, each.via) for each in after}
        assert board.problems("error") == []
    assert gone
