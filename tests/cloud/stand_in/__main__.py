"""Runs the stand-in for use by hand: python -m tests.cloud.stand_in"""

import argparse
import threading
from contextlib import suppress

from . import StandIn

NETWORK = """\
terraform {
  required_providers {
    huaweicloud = {
      source  = "huawei.com/provider/huaweicloud"
      version = ">= 1.70.1"
    }
  }
}

resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.8.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.8.1.0/24"
  gateway_ip = "10.8.1.1"
}

output "vpc_id" {
  value = huaweicloud_vpc.main.id
}
"""
SERVERS = """
variable "servers" {
  type    = number
  default = 1
}

resource "huaweicloud_compute_instance" "web" {
  count            = var.servers
  name             = "web-${count.index}"
  flavor_id        = "t9.large.2"
  image_name       = "Stand-in Linux 1 64bit"
  key_pair         = "key-office"
  system_disk_size = 40

  network {
    uuid = huaweicloud_vpc_subnet.front.id
  }
}

output "addresses" {
  value = huaweicloud_compute_instance.web[*].access_ip_v4
}
"""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.cloud.stand_in", description="A stand-in for RFS.")
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1 (default: a free one)")
    parser.add_argument("--fail-at", metavar="ADDRESS", help="fail the next change of this resource")
    parser.add_argument("--rollback", action="store_true", help="turn rollback on in every stack")
    options = parser.parse_args()
    with StandIn(port=options.port) as rfs, suppress(KeyboardInterrupt):
        rfs.always_roll_back = options.rollback
        rfs.add_stack("network", NETWORK, rollback=options.rollback)
        rfs.add_stack("website", NETWORK + SERVERS, "servers = 2\n", rollback=options.rollback)
        rfs.add_template("website", NETWORK, NETWORK + SERVERS)
        if options.fail_at:
            rfs.fail_at(options.fail_at)
        for name, value in (rfs.environment | {"HW_REGION_NAME": rfs.region}).items():
            print(f"export {name}={value}", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
