terraform {
  required_providers {
    huaweicloud = {
      source = "huaweicloud/huaweicloud"
    }
  }
}

variable "name" {
  type = string
}

variable "cidr" {
  type = string
}

resource "huaweicloud_vpc" "main" {
  name = var.name
  cidr = var.cidr
}

resource "huaweicloud_vpc_subnet" "front" {
  name       = "${var.name}-front"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = cidrsubnet(var.cidr, 8, 1)
  gateway_ip = cidrhost(cidrsubnet(var.cidr, 8, 1), 1)
}

output "subnet_id" {
  value = huaweicloud_vpc_subnet.front.id
}
