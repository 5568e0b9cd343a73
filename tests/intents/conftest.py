import pytest

from tests.intents.board import Board

COUNTED = """
variable "zones" {
  default = ["cn-north-4a", "cn-north-4b"]
}

resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "front"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}

# Two of them, one in each zone.
resource "huaweicloud_compute_instance" "web" {
  count = 2

  name              = "web-${count.index}"
  flavor_id         = "s6.large.2"
  image_name        = "Ubuntu 22.04 server 64bit"
  key_pair          = "ops"
  availability_zone = var.zones[count.index]

  network {
    uuid = huaweicloud_vpc_subnet.front.id
  }
}
"""


@pytest.fixture(params=["aos", "terraform"])
def empty(request):
    return Board(request.param)


@pytest.fixture
def board(empty):
    """A VPC with the subnets `front` and `back`."""
    empty.draw("vpc", "main")
    empty.draw("subnet", "front")
    empty.draw("subnet", "back")
    return empty


@pytest.fixture
def counted():
    """Hand-written Terraform with a counted server `web`, which has no group."""
    return Board("terraform", {"main.tf": COUNTED})
