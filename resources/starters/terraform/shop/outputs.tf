output "url" {
  description = "Address of the shop"
  value       = "https://${var.domain}"
}

output "bastion_address" {
  description = "Public address for SSH from the office"
  value       = huaweicloud_vpc_eip.bastion.address
}

output "database_address" {
  description = "Private address of MySQL"
  value       = huaweicloud_rds_instance.orders.fixed_ip
}

output "cache_host" {
  description = "Private host name of Redis"
  value       = huaweicloud_dcs_instance.cache.domain_name
}
