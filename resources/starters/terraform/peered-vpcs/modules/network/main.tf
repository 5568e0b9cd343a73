# A VPC with one subnet, and a security group for its servers.

locals {
  subnet_cidr = cidrsubnet(var.cidr, 8, 1)
}

resource "huaweicloud_vpc" "network" {
  name = var.name
  cidr = var.cidr
}

resource "huaweicloud_vpc_subnet" "servers" {
  name       = var.name
  vpc_id     = huaweicloud_vpc.network.id
  cidr       = local.subnet_cidr
  gateway_ip = cidrhost(local.subnet_cidr, 1)
}

resource "huaweicloud_networking_secgroup" "servers" {
  name = var.name
}

resource "huaweicloud_networking_secgroup_rule" "ssh" {
  security_group_id = huaweicloud_networking_secgroup.servers.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = var.admin_cidr
}
