output "cluster_id" {
  description = "ID of the cluster"
  value       = huaweicloud_cce_cluster.cluster.id
}

output "outbound_address" {
  description = "Public address that the nodes call out from"
  value       = huaweicloud_vpc_eip.nat.address
}

output "kubeconfig" {
  description = "Configuration for kubectl, which works from inside the VPC"
  value       = huaweicloud_cce_cluster.cluster.kube_config_raw
  sensitive   = true
}
