"""Deploys from the window, with real events, to the stand-in."""

import threading
from dataclasses import dataclass

import pytest

from designer.paths import runs_folder
from tests.samples import VERSION_LINE
from tests.ui.cloud_driver import click, dialogs, fill, wait

TERRAFORM = """\
terraform {
  required_providers {
    huaweicloud = {
      source  = "huawei.com/provider/huaweicloud"
      version = ">= 1.70.1"
    }
  }
}

variable "label" {
  type    = string
  default = "first"
}

resource "huaweicloud_vpc" "net" {
  name = var.label
  cidr = "10.8.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  vpc_id     = huaweicloud_vpc.net.id
  cidr       = "10.8.1.0/24"
  gateway_ip = "10.8.1.1"
}

output "net_id" {
  value = huaweicloud_vpc.net.id
}
"""
TERRAFORM_DISK = """
resource "huaweicloud_evs_volume" "data" {
  name              = "data"
  size              = 40
  volume_type       = "SSD"
  availability_zone = "ap-southeast-3a"
}
"""
BLUEPRINT = f"""\
{VERSION_LINE}inputs:
  label:
    type: string
    default: first
outputs:
  net_id:
    value: {{get_reference: net}}
node_templates:
  net:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: {{get_input: label}}
      cidr: 10.8.0.0/16
  front:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: front
      vpcId: {{get_reference: net}}
      cidr: 10.8.1.0/24
      gateway: 10.8.1.1
"""
BLUEPRINT_DISK = """\
  data:
    type: HuaweiCloud.EVS.NonSharedVolume
    properties:
      name: data
      size: 40
      volumeType: SSD
      availabilityZone: ap-southeast-3a
"""


@dataclass
class Design:
    """A VPC with a subnet, and a disk, with their keys."""

    file: str
    network: str
    disk_text: str
    net: str
    front: str
    disk: str

    @property
    def text(self):
        return self.network + self.disk_text


IN_TERRAFORM = Design(
    "main.tf",
    TERRAFORM,
    TERRAFORM_DISK,
    *("huaweicloud_vpc.net", "huaweicloud_vpc_subnet.front", "huaweicloud_evs_volume.data"),
)
IN_AOS = Design("site.yaml", BLUEPRINT, BLUEPRINT_DISK, "net", "front", "data")
both_languages = pytest.mark.parametrize("design", [IN_TERRAFORM, IN_AOS], ids=["terraform", "aos"])


class User:
    def __init__(self, app, rfs):
        self.app, self.rfs = app, rfs

    panel = property(lambda self: self.app.workspace.changes.rollout_panel)
    rows = property(lambda self: [row.text() for row in self.panel.list.rows])
    message = property(lambda self: self.panel.message.toPlainText())
    buttons = property(lambda self: [name for name, button in self.panel.buttons.items() if button.isVisible()])
    stored = property(lambda self: list(runs_folder().glob("*.json")))

    def leave(self):
        """Lets the plans be discarded while the stand-in is still there."""
        for storage in self.app.window.storages:
            if rollout := self.app.window.workspace_of(storage).changes.rollout:
                rollout.close()
        wait(lambda: not any("discard_plan" in thread.name for thread in threading.enumerate()))

    def open(self, design=IN_TERRAFORM, text=None):
        (self.app.folder / "site").mkdir(exist_ok=True)
        self.path = self.app.open_text(text or design.text, f"site/{design.file}")

    def edit(self, text):
        document = self.app.document
        document.type(next(iter(document.texts)), text)
        document.parse_pending()

    def run(self, command, *scripts):
        with dialogs(*scripts):
            self.app.window.command_actions[command].trigger()
        self.app.activate()

    def press(self, button, *scripts):
        with dialogs(*scripts):
            click(self.panel.buttons[button])
        self.app.activate()

    def sees(self, headline):
        try:
            wait(lambda: self.panel.status.headline.startswith(headline))
        except AssertionError:
            raise AssertionError(self.panel.status[:4]) from None
        self.app.settle()

    def plan(self, script=None, headline="Plan:"):
        self.run("Deploy…", script or make_plan)
        self.sees(headline)

    def apply(self, headline="Deployed"):
        self.press("apply", confirm)
        self.sees(headline)

    def deploy(self, design=IN_TERRAFORM, script=None):
        self.open(design)
        self.plan(script)
        self.apply()

    def click_row(self, text):
        table = self.panel.list
        index = table.model().index(next(number for number, row in enumerate(self.rows) if text in row), 0)
        table.scrollTo(index)
        click(table.viewport(), table.visualRect(index).center())

    def states(self, *keys):
        marks = self.app.workspace.view.run_marks
        return [None if (state := marks.of_elements([key])) is None else state.name for key in keys]


def settled(dialog):
    wait(lambda: dialog.target.is_settled)


def make_plan(dialog):
    wait(dialog.button.isEnabled)
    click(dialog.button)


def with_inputs(**texts):
    def script(dialog):
        for name, text in texts.items():
            fill(dialog.inputs.form.lines[name], text)
        make_plan(dialog)

    return script


def confirm(dialog):
    if dialog.name.isVisible():
        fill(dialog.name, "site")
    wait(dialog.button.isEnabled)
    click(dialog.button)
