# Type rules for the Huawei Cloud provider: the network and security rules that its schema cannot express.
# ../rules.yaml describes the kinds and the options. The formats are in checks/type_rules/formats.py.
#
# Types are written without `huaweicloud_`. Their rules also cover old names that end in a version, such as vpc_v1.
# A key under `resources` lists the types that share its rules, and `type.block` is each nested block of that name.
# A rule is an error only if the cloud is certain to refuse what it finds. The others have `certain: false`.

# The attributes besides `id` that identify a resource, or a data source of the same name.
identifiers:
  vpc_subnet: [ipv4_subnet_id, ipv6_subnet_id, subnet_id]
  vpc_eip: ['address', 'publicip[0].ip_address']

# The types whose ID is never that of another type. To give one where another is needed is an error.
distinct: [vpc, vpc_subnet, networking_secgroup, vpc_eip, compute_instance, evs_volume]

resources:
  # Ranges. The API reference gives /28 as the smallest subnet, and the user guide /29.
  vpc:
    - {format: cidr, as: vpc-range, certain: false}
    - {no_host_bits: cidr}
    - {no_host_bits: secondary_cidr}
    - {no_host_bits: secondary_cidrs}
  vpc_subnet:
    - {format: cidr, as: subnet-range}
    - {no_host_bits: cidr}
    - {inside: [cidr, vpc_id.cidr, vpc_id.secondary_cidr, vpc_id.secondary_cidrs], id: subnet-outside-vpc}
    - {disjoint: [cidr, vpc_id]}
    - {inside: [gateway_ip, cidr]}
    - {unique: [gateway_ip, /], group: addresses}
  vpc_route vpc_route_table.route:
    - {no_host_bits: destination}
  cce_cluster:
    - {no_host_bits: service_network_cidr}

  # Fixed addresses
  compute_instance.network:
    - {inside: [fixed_ip_v4, uuid.cidr]}
    - {unique: [fixed_ip_v4, uuid], group: addresses, when: {uuid: set}, unless: {port: set}}
  compute_interface_attach:
    - {inside: [fixed_ip, network_id.cidr]}
    - {unique: [fixed_ip, network_id], group: addresses, when: {network_id: set}}
  networking_vip vpcep_endpoint:
    - {inside: [ip_address, network_id.cidr]}
    - {unique: [ip_address, network_id], group: addresses, when: {network_id: set}}
  bms_instance.nics networking_port.fixed_ip vpc_sub_network_interface:
    - {inside: [ip_address, subnet_id.cidr]}
    - {unique: [ip_address, subnet_id], group: addresses}
  vpc_network_interface:
    - {inside: [fixed_ip_v4, subnet_id.cidr]}
    - {unique: [fixed_ip_v4, subnet_id], group: addresses}
  cce_node rds_instance:
    - {inside: [fixed_ip, subnet_id.cidr]}
    - {unique: [fixed_ip, subnet_id], group: addresses, when: {subnet_id: set}}
  dcs_instance:
    - {inside: [private_ip, subnet_id.cidr]}
    - {unique: [private_ip, subnet_id], group: addresses}
  nat_gateway:
    - {inside: [ngport_ip_address, subnet_id.cidr]}
    - {unique: [ngport_ip_address, subnet_id], group: addresses}
  lb_loadbalancer:
    - {inside: [vip_address, vip_subnet_id.cidr]}
    - {unique: [vip_address, vip_subnet_id], group: addresses}
  elb_loadbalancer:
    - {inside: [ipv4_address, ipv4_subnet_id.cidr]}
    - {unique: [ipv4_address, ipv4_subnet_id], group: addresses, when: {ipv4_subnet_id: set}}
    - {unique: ipv4_eip_id, group: elastic-ips}
    - {equal: [ipv4_subnet_id.vpc_id, vpc_id], id: network-mismatch, certain: false}
    - {equal: [backend_subnets.vpc_id, vpc_id], id: network-mismatch, certain: false}
  nat_private_transit_ip vpc_subnet_private_ip:
    - {inside: [ip_address, subnet_id.cidr]}
  networking_eip_associate vpc_eip_associate:
    - {inside: [fixed_ip, network_id.cidr]}
  elb_active_standby_pool.members elb_member lb_member:
    - {inside: [address, subnet_id.cidr], certain: false}

  # A subnet of another VPC. It is not certain, because a literal ID may be that of an imported resource.
  apig_instance cbh_instance cce_cluster cdm_cluster css_cluster css_logstash_cluster er_vpc_attachment: &same-vpc
    - {equal: [subnet_id.vpc_id, vpc_id], id: network-mismatch, certain: false}
  dcs_instance ddm_instance dds_instance dms_rocketmq_instance geminidb_instance rds_instance: *same-vpc
  gaussdb_cassandra_instance gaussdb_influx_instance gaussdb_instance gaussdb_mongo_instance: *same-vpc
  gaussdb_mysql_instance gaussdb_opengauss_instance gaussdb_redis_instance taurusdb_instance: *same-vpc
  mapreduce_cluster nat_gateway natv3_gateway sfs_turbo waf_dedicated_instance: *same-vpc
  cloudtable_cluster dms_kafka_instance dms_rabbitmq_instance dws_cluster fgs_function vpcep_endpoint:
    - {equal: [network_id.vpc_id, vpc_id], id: network-mismatch, certain: false}
  as_group:
    - {equal: [networks.id.vpc_id, vpc_id], id: network-mismatch, certain: false}
  bms_instance:
    - {equal: [nics.subnet_id.vpc_id, vpc_id], id: network-mismatch, certain: false}
  cce_node cce_node_pool:
    - {equal: [subnet_id.vpc_id, cluster_id.vpc_id], id: network-mismatch, certain: false}
  elb_member:
    - {equal: [subnet_id.vpc_id, pool_id.loadbalancer_id.vpc_id], id: network-mismatch, certain: false}
    - {equal: [subnet_id.vpc_id, pool_id.listener_id.loadbalancer_id.vpc_id], id: network-mismatch, certain: false}
  lb_member:
    - {equal: [subnet_id.vpc_id, pool_id.loadbalancer_id.vip_subnet_id.vpc_id], id: network-mismatch, certain: false}
    - equal: [subnet_id.vpc_id, pool_id.listener_id.loadbalancer_id.vip_subnet_id.vpc_id]
      id: network-mismatch
      certain: false
  nat_snat_rule:
    - {equal: [subnet_id.vpc_id, nat_gateway_id.vpc_id], id: network-mismatch, certain: false}
  vpc_route_table:
    - {equal: [subnets.vpc_id, vpc_id], id: network-mismatch, certain: false}
    - {holds: subnets}
  vpn_gateway:
    - {equal: [connect_subnet.vpc_id, vpc_id], id: network-mismatch, certain: false}
  compute_instance:
    - {equal: [network.uuid.vpc_id, network.uuid.vpc_id], id: network-mismatch, certain: false}
    - {format: flavor_name, as: flavor, id: invalid-flavor}
  vpc_route:
    - {equal: [route_table_id.vpc_id, vpc_id], id: network-mismatch, certain: false}

  # Two containers for one element
  vpc_network_acl:
    - {holds: associated_subnets.subnet_id, group: acls}
  network_acl:
    - {holds: subnets, group: acls}
  er_association:
    - {holds: attachment_id}
  er_association er_propagation:
    - {equal: [route_table_id.instance_id, instance_id], id: two-containers}
    - {equal: [attachment_id.instance_id, instance_id], id: two-containers}
  compute_volume_attach:
    - {unique: volume_id, unless: {volume_id.multiattach: true}, certain: false}

  # IP versions
  iec_security_group_rule networking_secgroup_rule:
    - {ip_version: [remote_ip_prefix, ethertype]}
  fw_rule network_acl_rule vpc_network_acl.egress_rules vpc_network_acl.ingress_rules:
    - {ip_version: [source_ip_address, ip_version]}
    - {ip_version: [destination_ip_address, ip_version]}
  vpc_traffic_mirror_filter_rule:
    - {ip_version: [source_cidr_block, ethertype]}
    - {ip_version: [destination_cidr_block, ethertype]}
  vpc_address_group:
    - {ip_version: [addresses, ip_version]}
    - {ip_version: [ip_extra_set.ip, ip_version]}
  cfw_acl_rule:
    - {ip_version: [source_addresses, address_type]}
    - {ip_version: [destination_addresses, address_type]}
  cfw_protection_rule:
    - {ip_version: [source.address, address_type]}
    - {ip_version: [destination.address, address_type]}
  cfw_black_white_list:
    - {ip_version: [address, address_type]}

  # Ports. The provider takes a port of 0 as omitted. For ICMP, the two numbers are a type and a code.
  networking_secgroup_rule:
    - {no_host_bits: remote_ip_prefix}
    - {ip_version: [remote_address_group_id.addresses, ethertype]}
    - {format: ports, as: port-list, when: {protocol: [tcp, udp, 6, 17]}, certain: false}
    - {format: ports, as: ascending-ports, when: {protocol: [tcp, udp, 6, 17]}, id: reversed-range}
    - less_or_equal: [port_range_min, port_range_max]
      when: {protocol: [tcp, udp, 6, 17]}
      unless: {port_range_max: 0}
    - open_port: remote_ip_prefix
      protocol: protocol
      port_range: [port_range_min, port_range_max]
      port_list: ports
      other_sources: [remote_group_id, remote_address_group_id]
      when: {direction: ingress}
      unless: {action: deny}
  compute_secgroup.rule:
    - {open_port: cidr, protocol: ip_protocol, port_range: [from_port, to_port], when: {cidr: set}}
  vpc_network_acl.egress_rules vpc_network_acl.ingress_rules:
    - {format: source_port, as: ascending-ports, id: reversed-range}
    - {format: destination_port, as: ascending-ports, id: reversed-range}
  nat_dnat_rule:
    - {format: internal_service_port_range, as: ascending-ports, id: reversed-range}
    - {format: external_service_port_range, as: ascending-ports, id: reversed-range}
  elb_listener.port_ranges:
    - {less_or_equal: [start_port, end_port]}

  # The protocols that a pool may have, for each protocol of its listener.
  elb_pool lb_pool:
    - compatible: [protocol, listener_id.protocol]
      id: protocol-mismatch
      allowed: &pool-protocols
        TCP: [TCP]
        UDP: [UDP, QUIC]
        IP: [IP]
        TLS: [TLS, TCP]
        HTTP: [HTTP]
        HTTPS: [HTTP, HTTPS, GRPC]
        TERMINATED_HTTPS: [HTTP]
        QUIC: [HTTP, HTTPS, GRPC]
    - {equal: [listener_id.loadbalancer_id, loadbalancer_id], id: two-containers}
  elb_listener lb_listener:
    - {compatible: [default_pool_id.protocol, protocol], id: protocol-mismatch, allowed: *pool-protocols}
  elb_monitor:
    - {compatible: [protocol, pool_id.protocol], allowed: &udp-checks {UDP: [UDP_CONNECT], QUIC: [UDP_CONNECT]}}
  lb_monitor:
    - {compatible: [type, pool_id.protocol], allowed: *udp-checks}

  # An EIP is bound once. An association may only repeat a binding to the same port.
  bms_instance cce_node compute_instance:
    - {unique: eip_id, group: elastic-ips}
  compute_eip_associate networking_eip_associate rds_instance_eip_associate vpc_eip_associate:
    - {unique: public_ip, group: elastic-ips, certain: false}
  vpc_eipv3_associate:
    - {unique: publicip_id, group: elastic-ips, certain: false}

  # Buckets
  obs_bucket:
    - {public_bucket: acl}
  obs_bucket obs_bucket_policy:
    - {public_policy: policy}
  obs_bucket_acl:
    - {public_grant: public_permission.access_to_bucket, value: WRITE}
    - {public_grant: public_permission.access_to_acl, value: WRITE_ACP}

  # Flavors. Gateways, firewalls and the like have plain words for theirs.
  bms_instance cce_cluster cce_node cce_node_pool compute_instance dms_kafka_instance:
    - {format: flavor_id, as: flavor, id: invalid-flavor}
  dms_rabbitmq_instance dms_rocketmq_instance:
    - {format: flavor_id, as: flavor, id: invalid-flavor}
  as_configuration.instance_config dcs_instance gaussdb_instance gaussdb_mysql_instance gaussdb_opengauss_instance:
    - {format: flavor, as: flavor, id: invalid-flavor}
  rds_instance rds_read_replica_instance taurusdb_instance:
    - {format: flavor, as: flavor, id: invalid-flavor}
  dds_instance.flavor geminidb_instance.flavor:
    - {format: spec_code, as: flavor, id: invalid-flavor}
