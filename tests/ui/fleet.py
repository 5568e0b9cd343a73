"""A valid design with some servers, in each language, and the shared form's part of the driver."""

from designer.model.findings import Severity
from tests.samples import VERSION_LINE

_IMAGE = "11111111-2222-3333-4444-555555555555"
_AOS = """\
inputs:
  size: {default: s6.medium.2}
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties: {name: vpc, cidr: 10.0.0.0/16}
  front:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: front, cidr: 10.0.1.0/24, gateway: 10.0.1.1, vpcId: {get_reference: vpc}}
  back:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: back, cidr: 10.0.2.0/24, gateway: 10.0.2.1, vpcId: {get_reference: vpc}}
  web:
    type: HuaweiCloud.VPC.SecurityGroup
    properties: {name: web}
  admins:
    type: HuaweiCloud.VPC.SecurityGroup
    properties: {name: admins}
"""
_AOS_SERVER = """\
  s{number}:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: s{number}
      flavor: {flavor}  # chosen for s{number}
      imageId: {image}
      availabilityZone: cn-north-4a
      sshKeyName: admin
      vpcId: {{get_reference: vpc}}
      nics: [{{subnetId: {{get_reference: front}}}}]
      securityGroups: [{{id: {{get_reference: web}}}}]
{more}"""
_TERRAFORM = """\
terraform {
  required_providers {
    huaweicloud = { source = "huaweicloud/huaweicloud" }
  }
}

variable "size" {
  default = "s6.medium.2"
}

resource "huaweicloud_vpc" "vpc" {
  name = "vpc"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  vpc_id     = huaweicloud_vpc.vpc.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}

resource "huaweicloud_vpc_subnet" "back" {
  name       = "back"
  vpc_id     = huaweicloud_vpc.vpc.id
  cidr       = "10.0.2.0/24"
  gateway_ip = "10.0.2.1"
}

resource "huaweicloud_networking_secgroup" "web" {
  name = "web"
}

resource "huaweicloud_networking_secgroup" "admins" {
  name = "admins"
}
"""
_TERRAFORM_SERVER = """
resource "huaweicloud_compute_instance" "s{number}" {{
  name               = "s{number}"
  flavor_id          = {flavor} # chosen for s{number}
  image_id           = "{image}"
  availability_zone  = "cn-north-4a"
  key_pair           = "admin"
  security_group_ids = [huaweicloud_networking_secgroup.web.id]
{more}
  network {{
    uuid = huaweicloud_vpc_subnet.front.id
  }}
}}
"""


class Fleet:
    """Names elements without their types, and fields by their last name."""

    def __init__(self, app, language):
        self.app, self.is_aos = app, language == "aos"
        self.flavor = self.either("flavor", "flavor_id")

    document = property(lambda self: self.app.document)
    text = property(lambda self: self.document.text)
    steps = property(lambda self: self.document.history.index())
    properties = property(lambda self: self.app.workspace.properties)
    selected = property(lambda self: [key.rpartition(".")[2] for key in self.document.selection])
    names = property(lambda self: [field.name for field in self.properties.form.fields()])

    def either(self, aos, terraform):
        return aos if self.is_aos else terraform

    def open(self, *flavors, more=None, rest=""):
        """A flavor is written as it is, in quotes for a literal. `more` has further lines, by the server's number."""
        head, server = self.either((VERSION_LINE + _AOS, _AOS_SERVER), (_TERRAFORM, _TERRAFORM_SERVER))
        servers = (
            server.format(number=number, flavor=flavor, image=_IMAGE, more=(more or {}).get(number, ""))
            for number, flavor in enumerate(flavors)
        )
        return self.app.open_text(head + "".join(servers) + rest, self.either("site.yaml", "main.tf"))

    def key(self, name):
        return next(key for key in self.document.model.graph.elements if key.rpartition(".")[2] == name)

    def select(self, *names):
        self.document.select(map(self.key, names))
        self.app.settle()

    def field(self, name):
        form = self.properties.form
        return self.app.field(*next(field.path for field in form.fields() if field.name == name), form=form)

    def placeholder(self, name):
        editor = self.field(name).editor
        return (editor.lineEdit() if hasattr(editor, "lineEdit") else editor).placeholderText()

    def errors(self):
        self.document.checks.finish()
        return [each.message for each in self.document.snapshot.findings if each.severity == Severity.ERROR]
