"""A small Terraform project with a local module, for the tests of the commands and of the window."""

import zipfile

MAIN = """\
resource "huaweicloud_vpc" "main" {
  name = var.name
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
  vpc_id     = huaweicloud_vpc.main.id
}

resource "huaweicloud_obs_bucket" "logs" {
  count  = var.buckets
  bucket = "logs-${count.index}"
}

module "alerts" {
  source = "./modules/alerts"
}
"""
VARIABLES = """\
variable "name" {
  default = "shop"
}

variable "buckets" {
  type    = number
  default = 3
}
"""


def topic(name):
    return f'resource "huaweicloud_smn_topic" "{name}" {{\n  name = "{name}"\n}}\n'


ALERTS = "modules/alerts/main.tf"
SITE = {"main.tf": MAIN, "variables.tf": VARIABLES, ALERTS: topic("ops")}
VPC, SUBNET, BUCKET = "huaweicloud_vpc.main", "huaweicloud_vpc_subnet.front", "huaweicloud_obs_bucket.logs"


def write_tree(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def read_tree(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in paths}


def write_zip(path, texts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return path
