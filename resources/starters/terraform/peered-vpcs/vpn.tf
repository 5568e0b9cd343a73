resource "huaweicloud_vpc_eip" "vpn_1" {
  name = "vpn-1"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "vpn-1"
    share_type  = "PER"
    size        = 10
    charge_mode = "traffic"
  }
}

resource "huaweicloud_vpc_eip" "vpn_2" {
  name = "vpn-2"

  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name        = "vpn-2"
    share_type  = "PER"
    size        = 10
    charge_mode = "traffic"
  }
}

# Not every zone offers every flavor of gateway.
data "huaweicloud_vpn_gateway_availability_zones" "offered" {
  flavor          = "professional1"
  attachment_type = "vpc"
}

resource "huaweicloud_vpn_gateway" "vpn" {
  name               = "management"
  flavor             = "Professional1"
  availability_zones = slice(data.huaweicloud_vpn_gateway_availability_zones.offered.names, 0, 2)
  vpc_id             = module.management.vpc_id
  connect_subnet     = module.management.subnet_id
  local_subnets      = [module.management.subnet_cidr]

  eip1 {
    id = huaweicloud_vpc_eip.vpn_1.id
  }

  eip2 {
    id = huaweicloud_vpc_eip.vpn_2.id
  }
}

resource "huaweicloud_vpn_customer_gateway" "office" {
  name     = "office"
  id_value = var.office_address
}

# One tunnel from each of the gateway's addresses, so that either can fail.
resource "huaweicloud_vpn_connection" "office_1" {
  name                = "office-1"
  gateway_id          = huaweicloud_vpn_gateway.vpn.id
  gateway_ip          = huaweicloud_vpc_eip.vpn_1.id
  ha_role             = "master"
  customer_gateway_id = huaweicloud_vpn_customer_gateway.office.id
  vpn_type            = "static"
  peer_subnets        = [var.office_cidr]
  psk                 = var.shared_key
}

resource "huaweicloud_vpn_connection" "office_2" {
  name                = "office-2"
  gateway_id          = huaweicloud_vpn_gateway.vpn.id
  gateway_ip          = huaweicloud_vpc_eip.vpn_2.id
  ha_role             = "slave"
  customer_gateway_id = huaweicloud_vpn_customer_gateway.office.id
  vpn_type            = "static"
  peer_subnets        = [var.office_cidr]
  psk                 = var.shared_key
}
