output "vpc_id" {
  description = "ID of the VPC"
  value       = huaweicloud_vpc.network.id
}

output "cidr" {
  description = "Address range of the VPC"
  value       = huaweicloud_vpc.network.cidr
}

output "subnet_id" {
  description = "ID of the subnet"
  value       = huaweicloud_vpc_subnet.servers.id
}

output "subnet_cidr" {
  description = "Address range of the subnet"
  value       = huaweicloud_vpc_subnet.servers.cidr
}

output "security_group_id" {
  description = "ID of the security group"
  value       = huaweicloud_networking_secgroup.servers.id
}
