"""RFS's plans as reviews of a design."""

from itertools import product

import pytest

from designer.diagram.marks import Mark
from designer.model.changes import Action, Certainty
from designer.model.protocols import Earlier
from designer.review.changes import wording
from designer.review.changes.report import report_of
from tests.cloud.reviews import (
    actions_of,
    all_text,
    architecture_view,
    changes_of,
    item,
    resources_view,
    starter,
    terraform,
    three_tier,
    without_template,
)

NETWORK = """
resource "hw_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}
resource "hw_vpc_subnet" "app" {
  name       = "app"
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
  vpc_id     = hw_vpc.main.id
}
"""
DISK = """
resource "hw_evs_volume" "data" {
  name              = "data"
  size              = 10
  volume_type       = "SSD"
  availability_zone = "zone-a"
}
"""
PENDING = "(will be generated after apply)"
MODULE = 'variable "name" {}\nresource "hw_evs_volume" "disk" {\n  name = var.name\n}\n'


def modules(**names):
    calls = (f'module "{call}" {{\n  source = "./disk"\n  name = "{name}"\n}}\n' for call, name in names.items())
    return terraform({"main.tf": "".join(calls), "disk/main.tf": MODULE})


def admit_web(transaction):
    transaction.connect("data-from-app", "remoteSecurityGroupId", "web-group")


def messages(review):
    return [loss.message.replace("huaweicloud_", "") for loss in review.losses]


# Against the stand-in


@pytest.mark.parametrize("name", ["aos one-server", "aos three-tier", "terraform"])
def test_the_first_plan_adds_every_shape(rfs, name):
    design = terraform(NETWORK + DISK) if name == "terraform" else starter(name)
    _, review = design.planned(rfs)
    created = {each.key for each in review.new.deployment.resources.values() if not each.is_existing}
    assert set(actions_of(review).values()) == {"create"}
    assert resources_view(review).marks == dict.fromkeys(created, Mark.ADDED)
    assert set(architecture_view(review)[0].values()) == {Mark.ADDED}


def test_a_plan_of_what_is_deployed_has_no_changes(rfs):
    _, review = three_tier().planned(rfs, three_tier())
    assert (review.comparison.changes, review.comparison.notes, review.opened, review.closed) == ([], [], (), ())
    assert architecture_view(review) == ({}, {})


def test_terraform_has_actions_properties_losses_and_ghosts(rfs):
    new = terraform(NETWORK.replace('"10.0.0.0/16"', '"10.0.0.0/8"'))
    _, review = new.planned(rfs, terraform(NETWORK + DISK))
    assert actions_of(review) == {"vpc.main": "replace", "vpc_subnet.app": "replace", "evs_volume.data": "delete"}
    assert messages(review) == ["evs_volume.data would lose its data: it is deleted."]
    (link,) = changes_of(review)["vpc_subnet.app"].properties
    assert (link.name, link.cause, link.forces_replacement) == ("vpc_id", "huaweicloud_vpc.main", True)
    assert review.new.model.position_of(link.path).line == 10
    assert list(resources_view(review).ghosts) == ["huaweicloud_evs_volume.data"]


def test_a_blueprint_has_its_own_names_and_one_change_for_each_element(rfs):
    def edit(transaction):
        transaction.delete(["app-b", "app-members-b"])
        transaction.connect("database", "subnetId", "app-subnet")

    old, new = three_tier(inputs={"app-count": "3"}), three_tier(edit, {"app-count": "2"})
    _, review = new.planned(rfs, old)
    changes = changes_of(review)
    assert actions_of(review) == {
        "database": "replace",
        "app": "update",
        "app-members": "update",
        "compute_instance.app_b": "delete",
        "lb_member.app_members_b": "delete",
    }
    assert [(part.address, part.action) for part in changes["app"].parts] == [
        ("huaweicloud_compute_instance.app[2]", Action.DELETE)
    ]
    assert changes["app"].destroys and len(changes["compute_instance.app_b"].parts) == 3
    (subnet,) = changes["database"].properties
    assert (subnet.name, subnet.forces_replacement) == ("subnetId", True)
    assert subnet.path == review.new.model.property_path("database", "subnetId")
    assert messages(review)[0] == "database would lose its data: changing subnetId replaces it."
    assert "app[2] would lose its data disks: it is deleted." in messages(review)
    assert review.comparison.notes == ["In Terraform's instances: 1 to replace, 8 to delete."]

    view = resources_view(review)
    assert {key: node.parent for key, node in view.ghosts.items()} == {
        "huaweicloud_compute_instance.app_b": "app-subnet",
        "huaweicloud_lb_member.app_members_b": "app-pool",
    }
    assert (view.marks["database"], view.marks["app"], view.added_links) == (Mark.REPLACED, Mark.CHANGED, set())
    assert ("huaweicloud_compute_instance.app_b", "app-group") in [link[:2] for link in view.removed_links]
    shapes, _ = architecture_view(review)
    assert shapes["old host huaweicloud_compute_instance.app_b[0]"] is Mark.REMOVED
    assert (shapes["host database"], shapes["host app"]) == (Mark.REPLACED, Mark.CHANGED)
    assert not {"host web", "host nat", "subnet web-subnet"} & shapes.keys()


def test_drift_is_a_note_and_no_second_change(rfs):
    design = terraform(NETWORK)
    rfs.add_stack("site", design.submission.body)
    rfs.drift("site", "huaweicloud_vpc.main")
    (change,) = design.planned(rfs)[1].comparison.changes
    assert (change.action, change.notes) == (Action.UPDATE, ["huaweicloud_vpc.main was changed outside RFS: name."])


def test_a_template_that_cannot_be_downloaded_fails_no_plan(rfs):
    rfs.inject("download", "403", 10)
    _, review = terraform(NETWORK).planned(rfs, terraform(NETWORK + DISK))
    (change,) = review.comparison.changes
    assert (change.name, change.key, change.destroys) == ("huaweicloud_evs_volume.data", "", True)
    assert messages(review) == ["evs_volume.data would lose its data: it is deleted."]
    assert "by type alone" in review.comparison.notes[0]
    assert (resources_view(review).marks, architecture_view(review)) == ({}, ({}, {}))


def test_an_input_that_is_no_longer_given_is_noted(rfs):
    text = 'variable "label" {\n  default = "a"\n}\n' + NETWORK.replace('name = "main"', "name = var.label")
    _, review = terraform(text).planned(rfs, terraform(text, {"label": "b"}))
    assert review.comparison.notes == [
        "The stack was deployed with values for these inputs, which are not given now: label."
    ]


def test_traffic_that_opens_has_the_blueprints_names(rfs):
    _, review = three_tier(admit_web).planned(rfs, three_tier())
    assert {(row.source, row.target, row.via) for row in review.opened} == {
        ("web", "database", ("data-from-app",)),
        ("web-b", "database", ("data-from-app",)),
    }


# Odd plans


def test_a_report_says_that_it_is_a_plan():
    report = report_of(terraform(NETWORK).with_items([item("vpc.main", "ADD")]), "Plan")
    assert report.notes == ["This is RFS's execution plan for the stack. Making a plan changes no resource."]


def test_lookups_and_what_stays_are_no_changes():
    items = [item("vpc.main", "NO_OPERATION"), item("vpc.main", "DELETE", is_data=True)]
    assert actions_of(terraform(NETWORK).with_items(items)) == {}


@pytest.mark.parametrize(
    ("action", "word", "destroys"),
    [
        ("NO_OPERATION", "import", False),
        ("ADD", "import", False),
        ("UPDATE", "update", False),
        ("DELETE_THEN_ADD", "replace", True),
    ],
)
def test_an_import_is_state_only_unless_more_happens(action, word, destroys):
    (change,) = terraform(NETWORK).with_items([item("vpc.main", action, is_import=True)]).comparison.changes
    assert (wording.action_word(change), change.destroys) == (word, destroys)


@pytest.mark.parametrize(
    "address",
    ["evs_volume.disk", "compute_instance.web.0", "vpc_eip_associate.web_balancer_public_ip", "odd.a b\x1b[2J.\n"],
)
def test_whatever_destroys_is_a_change_that_does(address):
    actions = ["DELETE", "ADD_THEN_DELETE", "DELETE_THEN_ADD", "SHRED", ""]
    for design in modules(a="a", b="b"), starter("aos one-server"):
        for deployed, action in product([design.deployed(), without_template(), None], actions):
            review = design.with_items([item(address, action, {"": ("x", "y")}, is_import=not deployed)], deployed)
            assert [change.destroys for change in review.comparison.changes] == [True]
            assert "\x1b" not in all_text(review)
            assert resources_view(review).marks.keys() <= review.new.model.graph.elements.keys()


@pytest.mark.parametrize("address", ["compute_instance.web.0", "vpc_eip_associate.web_balancer_public_ip"])
def test_an_unknown_action_has_an_unknown_effect(address):
    design = three_tier()
    (change,) = design.with_items([item(address, "SHRED")], design.deployed()).comparison.changes
    assert wording.action_word(change) == "effect unknown" and '"SHRED"' in change.notes[0]


def test_drift_without_a_change_is_a_note_on_the_whole():
    design = terraform(NETWORK)
    review = design.with_items([item("vpc.main", "DELETE", is_drift=True)], design.deployed())
    assert review.comparison[:2] == ([], ["huaweicloud_vpc.main was deleted outside RFS."])


def test_deletions_that_rfs_counts_and_does_not_list_are_noted():
    review = terraform(NETWORK).with_items([item("vpc.main", "UPDATE")], deletions=2)
    assert review.comparison.notes[0].startswith("RFS counts 2 resources to delete, but lists only 0.")


def test_a_failed_stack_gets_no_traffic():
    old, new = three_tier(), three_tier(admit_web)
    items = [item("networking_secgroup_rule.data_from_app", "DELETE_THEN_ADD")]
    assert new.with_items(items, old.deployed()).opened
    review = new.with_items(items, old.deployed("DEPLOYMENT_FAILED"))
    assert not review.opened and "Deployment failed" in review.comparison.notes[0]


def test_a_new_resource_shows_only_what_its_template_sets():
    attributes = {"name": ("", "app"), "vpc_id": ("", PENDING), "id": ("", PENDING), "description": ("", "")}
    attributes |= {"ipv4_subnet_id": ("", PENDING)}
    review = terraform(NETWORK).with_items([item("vpc_subnet.app", "ADD", attributes)])
    shown = {each.name: str(each.new) for each in review.comparison.changes[0].properties}
    assert shown == {"name": "app", "vpc_id": "<known after deployment>"}


def test_what_the_cloud_chooses_anew_does_not_force_a_replacement():
    attributes = {"cidr": ("10.0.2.0/24", "10.0.1.0/24"), "availability_zone": ("a", PENDING), "id": ("1", PENDING)}
    design = terraform(NETWORK)
    review = design.with_items([item("vpc_subnet.app", "DELETE_THEN_ADD", attributes)], design.deployed())
    forcing = {each.name: each.forces_replacement for each in review.comparison.changes[0].properties}
    assert forcing == {"cidr": True, "availability_zone": False}


def test_blocks_are_compared_by_their_parts():
    attributes = {
        "network": ('[{"uuid": "a", "port": "p"}]', '[{"uuid": "b", "port": "p"}]'),
        "name": ('"web"', '"www"'),
        "availability_zone": ("zone-a", PENDING),
        "description": ("", ""),
    }
    design = terraform('resource "hw_compute_instance" "web" {\n  name = "www"\n  network {\n    uuid = "b"\n  }\n}\n')
    review = design.with_items([item("compute_instance.web", "DELETE_THEN_ADD", attributes)], design.deployed())
    assert list(map(wording.property_line, review.comparison.changes[0].properties))[:3] == [
        'network[0].uuid: "a" → "b" (forces replacement)',
        'name: "web" → "www"',
        'availability_zone: "zone-a" → <known after deployment>',
    ]


def test_what_moves_and_is_replaced_loses_what_it_had():
    old = terraform('resource "hw_compute_instance" "a" {\n  data_disks {\n    size = 10\n  }\n}\n')
    moved = "moved {\n  from = hw_compute_instance.a\n  to = hw_compute_instance.b\n}\n"
    new = terraform('resource "hw_compute_instance" "b" {}\n' + moved)
    review = new.with_items([item("compute_instance.b", "DELETE_THEN_ADD")], old.deployed())
    assert [loss.what for loss in review.losses] == ["its data disks"]
    assert architecture_view(new.with_items([], old.deployed())) == ({}, {})


def test_a_renamed_element_that_is_moved_leaves_no_ghost():
    old = three_tier()
    new = three_tier(lambda each: each.rename(("node_templates", "web"), "www"), earlier=Earlier(old.version.model))
    assert architecture_view(new.with_items([], old.deployed())) == ({}, {})


def test_instances_that_only_rfs_can_count_are_one_change():
    lookup = 'data "hw_availability_zones" "all" {}\n'
    design = terraform(lookup + DISK.replace("{", "{\n  count = length(data.hw_availability_zones.all.names)"))
    added = [item(f"evs_volume.data.{index}", "ADD") for index in range(3)]
    assert resources_view(design.with_items(added)).marks == {"huaweicloud_evs_volume.data": Mark.ADDED}
    assert actions_of(design.with_items(added[2:], design.deployed())) == {"evs_volume.data[*]": "update"}
    review = design.with_items([item("evs_volume.data.2", "DELETE")], design.deployed())
    assert resources_view(review).marks == {"huaweicloud_evs_volume.data": Mark.CHANGED}
    assert messages(review) == ["evs_volume.data[2] would lose its data: it is deleted."]


# Modules, which RFS does not name


def test_the_same_action_in_each_module_marks_them_all():
    review = modules(a="a", b="b").with_items([item("evs_volume.disk", "ADD")] * 2)
    assert set(resources_view(review).marks.values()) == {Mark.ADDED} and len(resources_view(review).marks) == 4
    assert [change.notes for change in review.comparison.changes] == [[], []]


def test_values_tell_the_module():
    old, new = modules(a="a", b="b"), modules(a="a", b="c")
    review = new.with_items([item("evs_volume.disk", "UPDATE", {"name": ("b", "c")})], old.deployed())
    assert actions_of(review) == {"module.b.evs_volume.disk": "update"}


def test_the_stacks_template_tells_the_module_that_comes_or_goes():
    one, two = modules(a="x"), modules(a="x", b="x")
    added = two.with_items([item("evs_volume.disk", "ADD")], one.deployed())
    deleted = one.with_items([item("evs_volume.disk", "DELETE")], two.deployed())
    assert actions_of(added) == {"module.b.evs_volume.disk": "create"}
    assert actions_of(deleted) == {"module.b.evs_volume.disk": "delete"}


def test_what_may_be_in_either_module_is_on_neither():
    design = modules(a="x", b="x")
    review = design.with_items([item("evs_volume.disk", "DELETE_THEN_ADD", {"name": ("y", "x")})], design.deployed())
    (change,) = review.comparison.changes
    assert (change.name, change.key, change.certainty) == ("huaweicloud_evs_volume.disk", "", Certainty.CERTAIN)
    assert "one of module.a.huaweicloud_evs_volume.disk, module.b" in change.notes[0]
    assert len(review.losses) == 1 and resources_view(review).marks == {}


def test_values_that_may_be_another_modules_say_so():
    design = modules(a="x", b="x")
    items = [item("evs_volume.disk", "UPDATE", {"size": ("1", size)}) for size in "23"]
    changes = design.with_items(items, design.deployed()).comparison.changes
    assert all(change.key and "may be those of another" in change.notes[0] for change in changes)
