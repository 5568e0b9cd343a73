"""A template that has a little of all that one item can depend on."""

FILES = {
    "main.tf": """\
terraform {
  required_providers {
    huaweicloud = { source = "huaweicloud/huaweicloud" }
  }
}
provider "huaweicloud" {
  region = local.region
}
locals {
  region = "cn-north-4"
  prefix = "${var.env}-shop"
  login  = { user = "root", word = var.phrase }
  nets   = { a = huaweicloud_vpc_subnet.app.id, b = module.net.subnet }
  notes  = file("notes.txt")
}
data "huaweicloud_availability_zones" "all" {}
resource "huaweicloud_vpc" "main" {
  name = local.prefix
  cidr = var.cidr
}
resource "huaweicloud_vpc_subnet" "app" {
  name       = "plain-Words-77"
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = cidrsubnet(huaweicloud_vpc.main.cidr, 8, 1)
  gateway_ip = "10.0.1.1"
}
resource "huaweicloud_vpc_subnet" "spare" {
  count      = var.env == "prod" ? 1 : 0
  name       = local.notes
  vpc_id     = huaweicloud_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}
resource "huaweicloud_compute_instance" "web" {
  count      = var.size
  name       = "web-${count.index}"
  image_id   = "image"
  flavor_id  = local.login.user
  admin_pass = local.login.word
  dynamic "network" {
    for_each = local.nets
    content {
      uuid = network.value
    }
  }
}
resource "huaweicloud_networking_secgroup" "web" {
  name       = "web"
  depends_on = [module.net]
}
resource "huaweicloud_networking_secgroup_rule" "ssh" {
  security_group_id = huaweicloud_networking_secgroup.web.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "0.0.0.0/0"
}
resource "terraform_data" "note" {
  input = { password = "plain-Words-77", zone = data.huaweicloud_availability_zones.all.names[0] }
}
module "net" {
  source = "./net"
  vpc    = huaweicloud_vpc.main.id
  cidr   = "10.0.2.0/24"
}
module "more" {
  source   = "./net"
  for_each = toset(["3", "4"])
  vpc      = huaweicloud_vpc.main.id
  cidr     = "10.0.${each.key}.0/24"
}
moved {
  from = huaweicloud_vpc.main2
  to   = huaweicloud_vpc.main
}
output "subnets" {
  value = [module.more["3"].subnet, module.net]
}
""",
    "variables.tf": """\
variable "env" {
  default = "test"
  validation {
    condition     = var.env != local.region
    error_message = "Not a region."
  }
}
variable "size" {
  type    = number
  default = 2
}
variable "cidr" {
  default = "10.0.0.0/16"
}
variable "phrase" {
  default = "cn-north-4"
}
""",
    "override.tf": """\
resource "huaweicloud_vpc" "main" {
  description = var.env
}
""",
    "terraform.tfvars": 'env = "stage"\nsize = 1\nphrase = "Quiet-Horse-42"\n',
    "net/main.tf": """\
variable "vpc" {}
variable "cidr" {
  description = "The range"
  type        = string
  validation {
    condition     = can(cidrhost(var.cidr, 1))
    error_message = "Not a range."
  }
}
resource "huaweicloud_vpc_subnet" "this" {
  name       = module.label.text
  vpc_id     = var.vpc
  cidr       = var.cidr
  gateway_ip = cidrhost(var.cidr, 1)
}
resource "huaweicloud_vpc" "own" {
  name = "own"
  cidr = "172.16.0.0/16"
}
module "label" {
  source = "../label"
  stem   = var.cidr
}
output "subnet" {
  value = huaweicloud_vpc_subnet.this.id
}
""",
    "label/main.tf": """\
variable "stem" {
  default = "net"
}
output "text" {
  value = replace(var.stem, "/", "-")
}
""",
}
