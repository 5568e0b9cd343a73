"""Which shapes and links a difference marks."""

import pytest

from designer.diagram.marks import Mark, mark_of, mark_of_group
from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from designer.model.changes import Action, Certainty, Change
from tests.diagram.differences import (
    BACK,
    FRONT,
    JOBS,
    LOGS,
    OPEN,
    SHUT,
    VPC,
    WEB,
    block,
    difference_of,
    moved,
    review_of,
    server,
    site,
)
from tests.samples import VERSION_LINE

NEW = "huaweicloud_compute_instance.new"
SWITCHED = """\
inputs:
  stage: {type: string, default: STAGE}
conditions:
  live: {cond_eq: [{get_input: stage}, live]}
node_templates:
  network: {type: HuaweiCloud.VPC.VPC, condition: live, properties: {name: site, cidr: 10.0.0.0/16}}
"""


@pytest.mark.parametrize(
    ("edits", "marks", "ghosts"),
    [
        ({}, {}, []),
        ({NEW: server(NEW, count=2)}, {NEW: Mark.ADDED}, []),
        ({JOBS: server(JOBS, BACK, name="other")}, {JOBS: Mark.CHANGED}, []),
        ({JOBS: server(JOBS, BACK, zone="b")}, {JOBS: Mark.REPLACED}, []),
        ({JOBS: ""}, {JOBS: Mark.REMOVED}, [JOBS]),
        ({WEB: server(WEB, count=3)}, {WEB: Mark.CHANGED}, []),
        ({WEB: server(WEB, count=1)}, {WEB: Mark.CHANGED}, []),
        ({WEB: server(WEB, count=3, zone="b")}, {WEB: Mark.REPLACED}, []),
        ({WEB: server(WEB, count=0)}, {WEB: Mark.REMOVED}, []),
        ({WEB: server(NEW, count=2) + moved(WEB, NEW)}, {NEW: Mark.CHANGED}, []),
        ({WEB: server(NEW, count=1) + moved(WEB, NEW)}, {NEW: Mark.CHANGED}, []),
        ({WEB: server(NEW, count=2)}, {NEW: Mark.ADDED, WEB: Mark.REMOVED}, [WEB]),
    ],
)
def test_an_element_has_one_mark_for_its_instances(edits, marks, ghosts):
    difference = difference_of(site(), site(edits))
    assert difference.marks == marks and list(difference.ghosts) == ghosts


def test_an_element_that_is_switched_on_is_added():
    assert difference_of(site({WEB: server(WEB, count=0)}), site()).marks == {WEB: Mark.ADDED}


def test_an_element_of_a_blueprint_is_removed_by_its_condition():
    def blueprint(stage):
        return DEFAULT_LANGUAGE.read({"site.yaml": VERSION_LINE + SWITCHED.replace("STAGE", stage)})

    difference = difference_of(blueprint("live"), blueprint("test"))
    assert difference.marks == {"network": Mark.REMOVED} and not difference.ghosts


def test_instances_have_their_own_marks():
    comparison = review_of(site(), site({WEB: server(WEB, name="other", count=1)})).comparison
    marks = {change.name: mark_of(change) for change in comparison.changes}
    assert marks == {f"{WEB}[0]": Mark.CHANGED, f"{WEB}[1]": Mark.REMOVED}


@pytest.mark.parametrize("certainty", [Certainty.UNKNOWN, Certainty.POSSIBLE])
def test_a_doubt_is_neither_an_update_nor_a_replacement(certainty):
    assert mark_of(Change("a", "a", "t", Action.REPLACE, certainty=certainty)) is Mark.MAYBE_REPLACED


def test_a_shape_whose_instances_all_give_way_is_replaced():
    changes = [Change('a["x"]', "a", "t", Action.DELETE), Change('a["y"]', "a", "t", Action.CREATE)]
    assert (mark_of_group(changes, 1), mark_of_group(changes, 2)) == (Mark.REPLACED, Mark.CHANGED)


def pairs(links):
    return {(link.source, link.target) for link in links}


def test_links_come_and_go():
    difference = difference_of(site(), site({JOBS: server(JOBS, FRONT, SHUT)}))
    assert pairs(difference.added_links) == {(JOBS, SHUT), (JOBS, FRONT)}
    assert pairs(difference.removed_links) == {(JOBS, OPEN), (JOBS, BACK)}


def test_a_rename_changes_no_link():
    difference = difference_of(site(), site({JOBS: server(NEW, BACK) + moved(JOBS, NEW)}))
    assert difference.renamed == {JOBS: NEW} and not difference.added_links and not difference.removed_links


def test_a_ghost_keeps_its_container():
    ghosts = difference_of(site(), site({JOBS: "", BACK: ""})).ghosts
    assert {key: node.parent for key, node in ghosts.items()} == {JOBS: BACK, BACK: VPC}


def with_module(name="store", count=1, extra="", inner=""):
    call = f'module "{name}" {{\n  source = "./store"\n  count = {count}\n}}\n' if name else ""
    return TERRAFORM.read({"main.tf": call + extra, "store/main.tf": block(LOGS, 'bucket = "logs"') + inner})


@pytest.mark.parametrize(
    ("old", "new", "marks", "ghosts"),
    [
        ({"name": ""}, {}, {"module.store": Mark.ADDED}, []),
        ({}, {"name": ""}, {"module.store": Mark.REMOVED}, ["module.store"]),
        ({}, {"count": 0}, {"module.store": Mark.REMOVED}, []),
        ({}, {"inner": block(OPEN, 'name = "a"')}, {"module.store": Mark.INSIDE}, []),
        ({"inner": block(OPEN, 'name = "a"')}, {}, {"module.store": Mark.INSIDE}, []),
        ({}, {"name": "new", "extra": moved("module.store", "module.new")}, {"module.new": Mark.CHANGED}, []),
    ],
)
def test_a_module_follows_its_contents(old, new, marks, ghosts):
    difference = difference_of(with_module(**old), with_module(**new))
    assert {key: mark for key, mark in difference.marks.items() if key.count(".") == 1} == marks
    assert [key for key in difference.ghosts if key.count(".") == 1] == ghosts
