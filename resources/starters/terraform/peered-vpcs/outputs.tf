output "vpn_addresses" {
  description = "Addresses that the office's VPN device connects to"
  value       = [huaweicloud_vpc_eip.vpn_1.address, huaweicloud_vpc_eip.vpn_2.address]
}

output "subnet_ids" {
  description = "Subnet for the servers of each VPC"
  value = {
    management = module.management.subnet_id
    production = module.production.subnet_id
  }
}

output "security_group_ids" {
  description = "Security group for the servers of each VPC"
  value = {
    management = module.management.security_group_id
    production = module.production.security_group_id
  }
}
