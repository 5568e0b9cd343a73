# Joins: the resources that the provider needs between two others.
#
# A line that is dragged from A to B adds a join if no argument of A takes B. The direction does not matter.
#
#   between  The two arguments that refer to the ends. The type's `links` say which types and attributes they take.
#   with     More links, each filled from the container of one end. `subnet_id: address` gives `subnet_id` the subnet
#            that holds the target of `address`.
#
# The other arguments get their `start`. The first entry that fits a pair of types wins.

# Servers
huaweicloud_compute_volume_attach:
  between: [instance_id, volume_id]
huaweicloud_compute_interface_attach:
  between: [instance_id, network_id]

# Addresses. A server has an association of its own, which needs no port.
huaweicloud_compute_eip_associate:
  between: [instance_id, public_ip]
huaweicloud_vpc_eip_associate:
  between: [port_id, public_ip]
huaweicloud_networking_vip_associate:
  between: [vip_id, port_ids]

# Load balancers
huaweicloud_elb_member:
  between: [pool_id, address]
  with: {subnet_id: address}
huaweicloud_lb_member:
  between: [pool_id, address]
  with: {subnet_id: address}
huaweicloud_elb_logtank:
  between: [loadbalancer_id, log_topic_id]
  with: {log_group_id: log_topic_id}

# Scaling groups
huaweicloud_as_instance_attach:
  between: [scaling_group_id, instance_id]
huaweicloud_as_notification:
  between: [scaling_group_id, topic_urn]

# Networks
huaweicloud_vpc_peering_connection:
  between: [vpc_id, peer_vpc_id]
huaweicloud_nat_snat_rule:
  between: [nat_gateway_id, subnet_id]
huaweicloud_er_vpc_attachment:
  between: [instance_id, subnet_id]
  with: {vpc_id: subnet_id}
huaweicloud_er_association:
  between: [route_table_id, attachment_id]
  with: {instance_id: route_table_id}
huaweicloud_vpn_connection:
  between: [gateway_id, customer_gateway_id]

# DNS
huaweicloud_dns_private_zone_associate:
  between: [zone_id, router_id]
huaweicloud_dns_resolver_rule_associate:
  between: [resolver_rule_id, vpc_id]
