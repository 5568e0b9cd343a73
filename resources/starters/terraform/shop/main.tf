# A shop in two zones. Only the public subnet has addresses on the internet.

resource "huaweicloud_vpc" "shop" {
  name = "shop"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "public" {
  name       = "public"
  vpc_id     = huaweicloud_vpc.shop.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}

resource "huaweicloud_vpc_subnet" "web" {
  name       = "web"
  vpc_id     = huaweicloud_vpc.shop.id
  cidr       = "10.0.2.0/24"
  gateway_ip = "10.0.2.1"
}

resource "huaweicloud_vpc_subnet" "data" {
  name       = "data"
  vpc_id     = huaweicloud_vpc.shop.id
  cidr       = "10.0.3.0/24"
  gateway_ip = "10.0.3.1"
}

resource "huaweicloud_vpc_eip" "nat" {
  name = "nat"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "nat"
    share_type  = "PER"
    size        = 10
    charge_mode = "traffic"
  }
}

resource "huaweicloud_nat_gateway" "nat" {
  name      = "nat"
  spec      = "1"
  vpc_id    = huaweicloud_vpc.shop.id
  subnet_id = huaweicloud_vpc_subnet.public.id
}

# The web servers can call out. The data subnet has no way to the internet.
resource "huaweicloud_nat_snat_rule" "web" {
  nat_gateway_id = huaweicloud_nat_gateway.nat.id
  subnet_id      = huaweicloud_vpc_subnet.web.id
  floating_ip_id = huaweicloud_vpc_eip.nat.id
}

data "huaweicloud_images_image" "ubuntu" {
  name        = "Ubuntu 22.04 server 64bit"
  visibility  = "public"
  most_recent = true
}

resource "huaweicloud_compute_instance" "bastion" {
  name               = "bastion"
  flavor_id          = "s6.large.2"
  image_id           = data.huaweicloud_images_image.ubuntu.id
  availability_zone  = var.zones[0]
  key_pair           = var.key_pair
  security_group_ids = [huaweicloud_networking_secgroup.bastion.id]

  network {
    uuid = huaweicloud_vpc_subnet.public.id
  }

  # A newer image must not replace a running server.
  lifecycle {
    ignore_changes = [image_id]
  }
}

resource "huaweicloud_vpc_eip" "bastion" {
  name = "bastion"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "bastion"
    share_type  = "PER"
    size        = 5
    charge_mode = "traffic"
  }
}

resource "huaweicloud_compute_eip_associate" "bastion" {
  instance_id = huaweicloud_compute_instance.bastion.id
  public_ip   = huaweicloud_vpc_eip.bastion.address
}
