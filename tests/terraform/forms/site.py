"""A configuration with every kind of declaration, and one whose declarations are all broken."""

SITE = {
    "main.tf": """\
terraform {
  required_providers {
    huaweicloud = { source = "huaweicloud/huaweicloud", version = ">= 1.60" }
  }
}

provider "huaweicloud" {
  region = "ap-southeast-3"
}

resource "huaweicloud_vpc" "main" {
  tags = local.tags
  cidr = var.cidr
  name = "${var.stage}-vpc"
}

module "net" {
  vpc_id = huaweicloud_vpc.main.id
  range  = cidrsubnet(var.cidr, 8, 1)
  source = "./net"
}

module "far" {
  source  = "example/dns/huaweicloud"
  version = "1.2.0"
  zone    = "${var.stage}.example.com"
}

data "huaweicloud_availability_zones" "all" {}

resource "huaweicloud_compute_instance" "web" {
  depends_on = [module.far]
  count      = 3
  name       = "web-${count.index}"
  user_data  = <<-EOT
    echo ${var.stage}
  EOT
  network {
    uuid = module.net.subnet_id
  }
  dynamic "data_disks" {
    for_each = [40, 80]
    content {
      type = "SSD"
      size = data_disks.value
    }
  }
  lifecycle {
    ignore_changes = [tags]
  }
}

resource "random_id" "suffix" {
  byte_length = 2 + 2
  provisioner "local-exec" {
    command = "true"
  }
}

ephemeral "random_password" "once" {}

locals {
  tags = { stage = var.stage }
}

output "vpc" {
  value = huaweicloud_vpc.main.name
}

moved {
  from = huaweicloud_vpc.old
  to   = huaweicloud_vpc.main
}

import {
  to = huaweicloud_vpc.main
  id = "1"
}

removed {
  from = huaweicloud_vpc.gone
}

check "named" {
  data "huaweicloud_vpc" "seen" {}
  assert {
    condition     = var.stage != ""
    error_message = "No stage."
  }
}
""",
    "extra.tf.json": '{"resource": {"huaweicloud_obs_bucket": {"logs": {\n  "bucket": "${var.stage}-logs"\n}}}}\n',
    "override.tf": 'resource "huaweicloud_vpc" "main" {\n  description = "overridden"\n}\n',
    "terraform.tfvars": 'stage = "prod"\n',
    "variables.tf": """\
variable "stage" {
  description = "Where it runs."
  default     = "test"
  validation {
    condition     = contains(["test", "prod"], var.stage)
    error_message = "Unknown stage."
  }
}

variable "cidr" {
  type    = string
  default = "10.0.0.0/16"
}

variable "public" {
  type = bool
}
""",
    "net/main.tf": """\
variable "vpc_id" {}
variable "range" {
  description = "The subnet's addresses."
}
variable "label" {
  default = "app"
}

resource "huaweicloud_vpc_subnet" "app" {
  name       = var.label
  vpc_id     = var.vpc_id
  cidr       = var.range
  gateway_ip = cidrhost(var.range, 1)
}

output "subnet_id" {
  value = huaweicloud_vpc_subnet.app.id
}
""",
}

BROKEN = {
    "main.tf": """\
stray = 1
unknown "x" { a = var.nothing }
resource "one_label" { a = 1 }
resource "huaweicloud_nothing" "a" { b = 1 / 0 }
resource "huaweicloud_vpc" "twice" { nme = upper(1, 2) }
resource "huaweicloud_vpc" "twice" { name = each.key }
resource "huaweicloud_vpc" "loop" { name = huaweicloud_vpc.loop.id }
resource "huaweicloud_compute_instance" "b" {
  count    = "many"
  for_each = 3
  network  = var.nothing
  name {}
  dynamic {}
  dynamic "data_disks" {}
  dynamic "bandwidth" {
    for_each = var.odd
    content { size = bandwidth.value }
    content {}
  }
}
module "lost" { source = "./lost" }
module "none" {}
module "self" { source = "./" }
variable "odd" {
  type        = lisst(1)
  default     = var.odd
  description = 3
  validation {}
  validation { condition = contains([null, [], var.odd], var.odd) }
}
locals {
  a = local.a
  inner {}
}
output "empty" {}
provider "huaweicloud" { alias = 1 }
terraform {
  required_providers {
    old  = "~> 1.0"
    bad  = { source = var.x, version = [] }
    none = null
  }
}
""",
    "odd.tf.json": '{"resource": {"huaweicloud_vpc": {"j": {"name": "${", "tags": {"a": "${1 +}"}}}}}',
    "override.tf": 'variable "absent" { default = 1 }\n',
    "terraform.tfvars": "odd = upper(1)\nother = 1\nblock {}\n",
}


def all_fields(fields):
    for field in fields:
        yield field
        yield from all_fields(field.children())
