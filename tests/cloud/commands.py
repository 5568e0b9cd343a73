"""Runs the cloud's commands in this process, as from a script or on a terminal."""

import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from designer.cli import main
from tests.cloud.stand_in.__main__ import NETWORK

SECRET = "Made-up-9431-pass"
PASSWORD = """
variable "password" {
  type        = string
  description = "The server's password."
  sensitive   = true
}

resource "huaweicloud_compute_instance" "admin" {
  name             = "admin"
  flavor_id        = "s6.large.2"
  image_name       = "Ubuntu 22.04 server 64bit"
  admin_pass       = var.password
  system_disk_size = 40

  network {
    uuid = huaweicloud_vpc_subnet.front.id
  }
}
"""
BLUEPRINT = """\
tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  title:
    default: main
node_templates:
  main-vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: {get_input: title}
      cidr: 10.8.0.0/16
  front-net:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: front
      cidr: 10.8.1.0/24
      gateway: 10.8.1.1
      vpcId: {get_reference: main-vpc}
    requirements:
      - vpcId: {node: main-vpc}
outputs:
  vpc_id:
    value: {get_reference: main-vpc}
"""


class Sample(NamedTuple):
    """A VPC with a subnet."""

    file: str
    text: str
    subnet: str  # the design's name
    address: str  # RFS's
    place: str

    def write(self, old="", new=""):
        assert old in self.text
        return write(self.file, self.text.replace(old, new))


SUBNET = "huaweicloud_vpc_subnet.front"
TERRAFORM = Sample("infra/main.tf", NETWORK, SUBNET, SUBNET, f"{Path('infra/main.tf')}:15:1")
AOS = Sample("site.yaml", BLUEPRINT, "front-net", "huaweicloud_vpc_subnet.front_net", "site.yaml:11:3")
both_languages = pytest.mark.parametrize("sample", [TERRAFORM, AOS], ids=["terraform", "aos"])


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Keyboard(io.StringIO):
    """Each answer is a line, an exception, or a function that gives the line."""

    def __init__(self, answers):
        super().__init__()
        self.answers = list(answers)

    def isatty(self):
        return True

    def readline(self):
        answer = self.answers.pop(0)
        if isinstance(answer, BaseException):
            raise answer
        return answer() if callable(answer) else answer


@pytest.fixture(name="run")
def runner(rfs, capsys, tmp_path, monkeypatch):
    """With `typed`, there is a terminal, and just those answers must be asked for. No output may have a secret."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HW_REGION_NAME", rfs.region)
    rfs.token, rfs.page_size = "made-up-token", 10
    monkeypatch.setenv("HW_SECURITY_TOKEN", rfs.token)

    def run(*arguments, typed=None):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO("yes\n") if typed is None else Keyboard(typed))
            patch.setattr(sys.stderr, "isatty", lambda: typed is not None)
            ran = Ran(main(arguments), *capsys.readouterr())
            assert typed is None or sys.stdin.answers == [], ran
        for secret in rfs.access_key, rfs.secret_key, rfs.token, SECRET, "Signature=", "\x1b":
            assert secret not in ran.out + ran.err
        return ran

    return run
