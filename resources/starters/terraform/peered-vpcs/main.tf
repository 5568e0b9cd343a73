# Two VPCs from one module. The office reaches management over a VPN, and management reaches production over a peering.

module "management" {
  source = "./modules/network"

  name       = "management"
  cidr       = "10.1.0.0/16"
  admin_cidr = var.office_cidr
}

module "production" {
  source = "./modules/network"

  name       = "production"
  cidr       = "10.2.0.0/16"
  admin_cidr = module.management.subnet_cidr
}

resource "huaweicloud_vpc_peering_connection" "peering" {
  name        = "management-production"
  vpc_id      = module.management.vpc_id
  peer_vpc_id = module.production.vpc_id
}

# A peering carries no traffic until each side has a route to the other.
resource "huaweicloud_vpc_route" "to_production" {
  vpc_id      = module.management.vpc_id
  destination = module.production.cidr
  type        = "peering"
  nexthop     = huaweicloud_vpc_peering_connection.peering.id
}

resource "huaweicloud_vpc_route" "to_management" {
  vpc_id      = module.production.vpc_id
  destination = module.management.cidr
  type        = "peering"
  nexthop     = huaweicloud_vpc_peering_connection.peering.id
}
