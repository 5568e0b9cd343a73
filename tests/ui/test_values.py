"""Varying by environment, renumbering and names that follow, in the window."""

import pytest
from PySide6.QtWidgets import QApplication

from designer.model.environments import environment_path
from designer.ui.document import Document, Storage
from designer.ui.document.recovery_file import RecoveredWork, recovery_text
from designer.ui.picker import Picker
from tests.terraform_site import write_tree
from tests.topology.topologies import opened
from tests.values.editing import STARTERS, language_of

AOS = """
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties: {name: shop, cidr: 10.0.0.0/16}
  front:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: front, vpcId: {get_reference: vpc}, cidr: 10.0.1.0/24, gateway: 10.0.1.1, dhcpEnable: true}
    requirements: [{vpcId: {node: vpc}}]
"""
AOS_SERVER = """\
  NAME:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: NAME
      flavor: s6.small.1
      imageId: 0a1b2c3d-0000-4000-8000-000000000000
      availabilityZone: cn-north-4a
      sshKeyName: key
      instances: 1
      vpcId: {get_reference: vpc}
      nics: [{subnetId: {get_reference: front}}]
      rootVolume: {volumeType: SSD, size: 40}
    requirements: [{vpcId: {node: vpc}}, {nics.subnetId: {node: front}}]
"""
TERRAFORM = """\
terraform {
  required_providers {
    huaweicloud = { source = "huaweicloud/huaweicloud" }
  }
}

resource "huaweicloud_vpc" "vpc" {
  name = "shop"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  vpc_id     = huaweicloud_vpc.vpc.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}
"""
TERRAFORM_SERVER = """
resource "huaweicloud_compute_instance" "NAME" {
  name             = "NAME"
  flavor_id        = "s6.small.1"
  image_name       = "Ubuntu 22.04 server 64bit"
  key_pair         = "key"
  system_disk_size = 40

  network {
    uuid = huaweicloud_vpc_subnet.front.id
  }
}
"""
SERVERS = ("web-1", "web-2")


class Site:
    """The same design in either language."""

    def __init__(self, app, is_terraform):
        self.app = app
        if is_terraform:
            text = TERRAFORM + "".join(TERRAFORM_SERVER.replace("NAME", name) for name in SERVERS)
            write_tree(app.folder / "site", {"main.tf": text})
            app.open_path(app.folder / "site")
        else:
            app.open(AOS + "".join(AOS_SERVER.replace("NAME", name) for name in SERVERS))
        self.flavor = ("flavor_id",) if is_terraform else ("flavor",)
        self.size = ("system_disk_size",) if is_terraform else ("rootVolume", "size")
        self.network = ("vpc_id",) if is_terraform else ("vpcId",)
        self.subnet_type = "huaweicloud_vpc_subnet" if is_terraform else "VPC.Subnet"
        self.document, self.form = app.document, app.workspace.properties.form

    def key(self, name):
        return next(key for key, each in self.document.model.graph.elements.items() if each.name == name)

    def select(self, *names):
        self.document.select(map(self.key, names))
        self.app.settle()

    def field(self, name, steps, environment=None):
        path = (*self.document.model.property_path(self.key(name), steps[0]), *steps[1:])
        return self.app.field(*(environment_path(path, environment) if environment else path), form=self.form)

    def value(self, name, steps, **inputs):
        value = self.document.model.deployment(inputs, None).resources[self.key(name)].values
        for step in steps:
            value = value[step]
        return value

    def by_environment(self, name, steps):
        return [self.value(name, steps, env=each) for each in ("test", "prod")]

    def enter(self, text):
        self.app.type(text + "\n")

    def errors(self, **inputs):
        return [each.message for each in self.document.model.plan(inputs, None)[1] if each.severity == "error"]


@pytest.fixture(params=[False, True], ids=["aos", "terraform"])
def site(app, request):
    return Site(app, request.param)


def shown_in(field):
    return field.editor.currentText() if hasattr(field.editor, "currentText") else field.editor.text()


def test_each_value_takes_three_gestures(site, app):
    site.select("web-1")
    app.click(site.field("web-1", site.flavor).editor)
    app.keys("Ctrl+Shift+I")
    site.enter("c7.xlarge.2")
    assert site.by_environment("web-1", site.flavor) == ["s6.small.1", "c7.xlarge.2"]

    app.choose(site.field("web-1", site.size).menu_button, "Vary by environment")  # two clicks
    site.enter("200")
    assert site.by_environment("web-1", site.size) == [40, 200]
    assert site.errors(env="test") == site.errors(env="prod") == [] and site.document.history.count() == 4


def test_the_shortcut_asks_for_the_field(site, app):
    app.click(site.key("web-1"))
    app.keys("Ctrl+Shift+I")
    app.type("flavor\n")
    site.enter("c7.xlarge.2")
    assert site.by_environment("web-1", site.flavor) == ["s6.small.1", "c7.xlarge.2"]


def test_the_editors_follow_undo_and_lead_back_to_one_value(site, app):
    site.select("web-1")
    before = dict(site.document.texts)
    app.choose(site.field("web-1", site.size).menu_button, "Vary by environment")
    site.enter("200")
    app.keys("Ctrl+Z")
    assert shown_in(site.field("web-1", site.size, "prod")) == "40"
    app.keys("Ctrl+Shift+Z")
    assert shown_in(site.field("web-1", site.size, "prod")) == "200"
    app.choose(site.field("web-1", site.size).menu_button, "Use the value of test everywhere")
    assert site.document.texts == before and shown_in(site.field("web-1", site.size)) == "40"


def test_an_environment_is_added_in_the_form(site, app):
    site.select("web-1")
    app.choose(site.field("web-1", site.flavor).menu_button, "Vary by environment")
    button = site.field("web-1", site.flavor).editor.add_button
    with app.answering("staging"):
        app.click(button)
    site.enter("s6.large.2")
    assert site.value("web-1", site.flavor, env="staging") == "s6.large.2" and site.errors(env="staging") == []


def test_several_elements_share_one_entry(site, app):
    site.select(*SERVERS)
    app.click(site.field("web-1", site.flavor).editor)
    app.keys("Ctrl+Shift+I")
    site.enter("c7.xlarge.2")
    assert [site.by_environment(name, site.flavor) for name in SERVERS] == [["s6.small.1", "c7.xlarge.2"]] * 2
    assert "".join(site.document.texts.values()).count("c7.xlarge.2") == 1
    app.choose(site.field("web-1", site.flavor).menu_button, "Use the value of prod everywhere")
    assert "env" not in "".join(site.document.texts.values())


@pytest.mark.parametrize("answer", ["Return", "Escape", "Down Return"])
def test_a_new_range_offers_to_renumber(site, app, answer):
    site.select("vpc")
    before = dict(site.document.texts)
    app.fill(site.field("vpc", ("cidr",)), "172.16.0.0/16")
    assert isinstance(QApplication.activePopupWidget(), Picker)
    app.keys(*answer.split())
    assert site.value("vpc", ("cidr",)) == "172.16.0.0/16" and not site.document.drafts
    assert site.value("front", ("cidr",)) == ("172.16.1.0/24" if answer == "Return" else "10.0.1.0/24")
    assert bool(site.errors()) == (answer != "Return")
    app.keys("Ctrl+Z")
    assert site.document.texts == before


def test_the_problem_of_a_subnet_has_the_same_fix(site, app):
    site.select("vpc")
    app.fill(site.field("vpc", ("cidr",)), "172.16.0.0/16")
    app.keys("Escape", "F8", "Ctrl+.")
    assert site.value("front", ("cidr",)) == "172.16.1.0/24" and site.errors() == []


def test_a_name_follows_until_it_is_saved(site, app):
    key = app.drop(site.subnet_type, app.at(site.key("vpc")))
    app.rename(key, "data")
    assert site.value("data", ("name",)) == "data"
    app.keys("Ctrl+S")
    app.rename(site.key("data"), "back")
    assert site.value("back", ("name",)) == "data"


def test_a_link_is_refused(site, app):
    site.select("front")
    before = dict(site.document.texts)
    app.click(site.field("front", site.network).editor)
    app.keys("Ctrl+Shift+I")
    assert site.document.texts == before and "plain value" in app.messages[-1]


def test_a_wrong_value_of_production_is_shown_at_the_field(site, app):
    site.select("web-1")
    app.choose(site.field("web-1", site.size).menu_button, "Vary by environment")
    site.enter("many")
    app.wait_for_checks()
    problem = site.field("web-1", site.size).problem
    assert "number" in problem and "env = prod" in problem


@pytest.mark.parametrize("starter", ["1-one-server.yaml", "terraform/shop"])
def test_nothing_of_a_new_document_is_saved(app, starter):
    model = opened(STARTERS / starter)
    document = Storage(Document(language_of(model), model.texts), "Untitled").document
    transaction = document.model.begin(document.saved_texts())
    assert not any(transaction.is_saved(each.path) for each in document.model.graph.elements.values())


def test_recovered_work_knows_what_was_saved(site, app):
    key = app.drop(site.subnet_type, app.at(site.key("vpc")))
    app.rename(site.key("front"), "edge")
    storage = RecoveredWork(recovery_text(app.storage).encode()).reopen()
    model = storage.document.model
    transaction = model.begin(storage.document.saved_texts())
    storage.close()
    assert [transaction.is_saved(model.graph.elements[each].path) for each in (site.key("edge"), key)] == [True, False]
