terraform {
  required_providers {
    huaweicloud = {
      source  = "huaweicloud/huaweicloud"
      version = ">= 1.70.1"
    }
  }
}

module "network" {
  source = "./modules/network"
  name   = "shop-${var.env}"
  cidr   = "10.0.0.0/16"
}

resource "huaweicloud_compute_instance" "web" {
  count = var.servers

  name               = "shop-${var.env}-web-${count.index + 1}"
  flavor_id          = "s6.large.2"
  image_name         = "Ubuntu 22.04 server 64bit"
  admin_pass         = var.admin_password
  security_group_ids = [huaweicloud_networking_secgroup.web.id]

  network {
    uuid = module.network.subnet_id
  }
}

resource "huaweicloud_networking_secgroup" "web" {
  name = "shop-${var.env}-web"
}

resource "huaweicloud_networking_secgroup_rule" "https" {
  security_group_id = huaweicloud_networking_secgroup.web.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "443"
  remote_ip_prefix  = "0.0.0.0/0"
}

resource "huaweicloud_obs_bucket" "backups" {
  count = var.env == "prod" ? 1 : 0

  bucket = "shop-backups"
  acl    = "private"
}
