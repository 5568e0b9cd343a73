service: {name: Virtual Private Cloud, name_zh: 虚拟私有云, category: network}

types:
  huaweicloud_vpc:
    name: VPC
    name_zh: 虚拟私有云
    about: A private network in one region, which holds subnets.
    about_zh: 区域内的私有网络，其中包含子网。
    icon: cloud-outline
    keywords: network private cloud cidr 网络
    stem: vpc
    shape: container
    subtitle: ['{cidr}']
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      cidr:
        about: Private range that its subnets are cut from, such as 192.168.0.0/16.
        about_zh: 用于划分子网的私有网段，如192.168.0.0/16。
        start: 192.168.0.0/16
      secondary_cidrs:
        about: Up to five more ranges, for when the first runs out.
        about_zh: 主网段不够用时添加的扩展网段，最多五个。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_vpc_subnet:
    name: Subnet
    name_zh: 子网
    about: An address range inside a VPC, with its gateway and DNS servers.
    about_zh: VPC内的一个网段，含其网关和DNS服务器。
    icon: lan
    keywords: network cidr 网段
    stem: subnet
    shape: container
    subtitle: ['{cidr}']
    inside: [vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpc_id:
        about: The VPC that it is part of.
        about_zh: 子网所在的VPC。
      cidr:
        about: Address range of the subnet. It must lie inside the VPC's, and be a /29 or larger. Some regions need a /28.
        about_zh: 子网网段，须位于VPC网段之内，掩码不超过29位，部分区域不超过28位。
        start: 192.168.1.0/24
      gateway_ip:
        about: Address of the default gateway, usually the first in the range.
        about_zh: 默认网关的地址，通常为网段内的第一个地址。
        start: 192.168.1.1
      availability_zone:
        about: Zone that it is created in. Servers in other zones can still use it.
        about_zh: 创建子网的可用区；其他可用区的服务器也可使用。
      primary_dns:
        about: DNS server that hosts ask first.
        about_zh: 主机首选的DNS服务器。
      secondary_dns:
        about: DNS server that hosts fall back on.
        about_zh: 主机备用的DNS服务器。
      dns_list:
        about: All the DNS servers, when there are more than two.
        about_zh: 多于两个DNS服务器时，在此列出全部地址。
      ipv6_enable:
        about: Adds an IPv6 range, which the cloud chooses.
        about_zh: 增加一个由云平台分配的IPv6网段。
      dhcp_enable:
        about: Whether hosts get their network settings by DHCP.
        about_zh: 主机是否通过DHCP获取网络配置。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_networking_secgroup:
    name: Security group
    name_zh: 安全组
    about: A stateful firewall for the servers and services that join it.
    about_zh: 有状态的防火墙，保护加入其中的服务器和服务。
    icon: shield-lock-outline
    keywords: firewall secgroup 防火墙
    stem: sg
    shape: container
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      delete_default_rules:
        about: Starts with no rules at all, so even outbound traffic needs one.
        about_zh: 创建时不保留任何默认规则，出方向流量也须另行放通。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_networking_secgroup_rule:
    name: Security group rule
    name_zh: 安全组规则
    about: Allows or denies one kind of traffic for a security group.
    about_zh: 为安全组允许或拒绝一类流量。
    icon: shield-key-outline
    keywords: firewall port ingress egress 端口 入方向 出方向
    stem: rule
    subtitle: ['{direction} {protocol} {ports}', '{direction} {protocol} {port_range_min}–{port_range_max}', '{direction} {protocol}', '{direction}']
    inside: [security_group_id]
    links:
      security_group_id: {huaweicloud_networking_secgroup: id}
      remote_group_id: {huaweicloud_networking_secgroup: id}
      remote_address_group_id: {huaweicloud_vpc_address_group: id}
      remote_ip_prefix: {huaweicloud_vpc_subnet: [cidr, ipv6_cidr], huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs]}
    arguments:
      security_group_id:
        about: The group that gets the rule.
        about_zh: 规则所属的安全组。
      direction:
        about: ingress is traffic coming in; egress is traffic going out.
        about_zh: ingress为入方向流量，egress为出方向流量。
        start: ingress
      ethertype:
        about: IP version that the rule matches.
        about_zh: 规则匹配的IP版本。
        start: IPv4
      protocol:
        about: Protocol to match. Leave it out for all; ports need one.
        about_zh: 匹配的协议；不填表示全部，指定端口时必填。
        values: [tcp, udp, icmp, icmpv6]
        start: tcp
      ports:
        about: Ports and ranges, such as 22,80,8000-8080.
        about_zh: 端口及端口范围，如22,80,8000-8080。
        start: '443'
      port_range_min:
        about: First port of a range, in place of ports.
        about_zh: 端口范围的起始值，与ports二选一。
      port_range_max:
        about: Last port of a range, in place of ports.
        about_zh: 端口范围的结束值，与ports二选一。
      remote_ip_prefix:
        about: Address range at the other end. With no remote set, every address matches.
        about_zh: 对端的网段；未设置任何对端时匹配所有地址。
        start: 192.168.0.0/16
      remote_group_id:
        replaces: [remote_ip_prefix]
        about: Matches the members of this security group at the other end.
        about_zh: 以该安全组的成员作为对端。
      remote_address_group_id:
        replaces: [remote_ip_prefix]
        about: Matches the addresses of this address group at the other end.
        about_zh: 以该IP地址组中的地址作为对端。
      action:
        about: Whether matching traffic passes or is dropped.
        about_zh: 放通还是丢弃匹配的流量。
      priority:
        about: From 1 to 100. The lowest number wins.
        about_zh: 1至100，数值越小越优先。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpc_route:
    name: Route
    name_zh: 路由
    about: Sends a VPC's traffic for one address range to a next hop.
    about_zh: 将VPC中发往某网段的流量送至下一跳。
    icon: directions-fork
    keywords: routing next hop 下一跳
    stem: route
    subtitle: ['{destination}', '{type}']
    inside: [route_table_id, vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      route_table_id: {huaweicloud_vpc_route_table: id}
      nexthop:
        huaweicloud_vpc_peering_connection: id
        huaweicloud_nat_gateway: id
        huaweicloud_er_instance: id
        huaweicloud_vpn_gateway: id
        huaweicloud_compute_instance: id
        huaweicloud_networking_vip: ip_address
        huaweicloud_compute_interface_attach: port_id
        huaweicloud_vpc_network_interface: id
        huaweicloud_nat_private_gateway: id
        huaweicloud_dc_virtual_gateway: id
        huaweicloud_cc_connection: id
        huaweicloud_vpcep_endpoint: id
      destination: {huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs], huaweicloud_vpc_subnet: [cidr, ipv6_cidr]}
    arguments:
      vpc_id:
        about: The VPC whose traffic is routed.
        about_zh: 流量所在的VPC。
      destination:
        about: Address range that the route matches, in CIDR notation.
        about_zh: 路由匹配的目的网段，采用CIDR格式。
      type:
        about: Kind of next hop, such as a server, a NAT gateway or a peering connection.
        about_zh: 下一跳的种类，如云服务器、NAT网关或对等连接。
        values: [ecs, eni, vip, nat, peering, vpn, dc, cc, egw, er]
      nexthop:
        about: 'Where matching traffic goes: a resource''s ID, or the address of a virtual IP.'
        about_zh: 匹配的流量发往何处：资源的ID，或虚拟IP的地址。
      route_table_id:
        about: Table that gets the route, if not the VPC's default one.
        about_zh: 添加路由的路由表；不填则为VPC的默认路由表。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpc_route_table:
    name: Route table
    name_zh: 路由表
    about: Routes that some subnets use in place of the VPC's default table.
    about_zh: 供部分子网使用的一组路由，代替VPC的默认路由表。
    icon: table-network
    keywords: routing custom 自定义路由
    stem: rtb
    inside: [vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      subnets: {huaweicloud_vpc_subnet: id}
      route.nexthop:
        huaweicloud_vpc_peering_connection: id
        huaweicloud_nat_gateway: id
        huaweicloud_er_instance: id
        huaweicloud_vpn_gateway: id
        huaweicloud_compute_instance: id
        huaweicloud_networking_vip: ip_address
        huaweicloud_compute_interface_attach: port_id
        huaweicloud_vpc_network_interface: id
        huaweicloud_nat_private_gateway: id
        huaweicloud_dc_virtual_gateway: id
        huaweicloud_cc_connection: id
        huaweicloud_vpcep_endpoint: id
      route.destination: {huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs], huaweicloud_vpc_subnet: [cidr, ipv6_cidr]}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpc_id:
        about: The VPC that it is part of.
        about_zh: 路由表所在的VPC。
      subnets:
        about: Subnets whose outbound traffic follows this table.
        about_zh: 出方向流量按此表转发的子网。
      route:
        about: One block for each route in the table.
        about_zh: 每个块对应表中的一条路由。
      route.destination:
        about: Address range that the route matches, in CIDR notation.
        about_zh: 路由匹配的目的网段，采用CIDR格式。
      route.type:
        about: Kind of next hop, such as a server, a NAT gateway or a peering connection.
        about_zh: 下一跳的种类，如云服务器、NAT网关或对等连接。
        values: [ecs, eni, vip, nat, peering, vpn, dc, cc, egw, er]
      route.nexthop:
        about: 'Where matching traffic goes: a resource''s ID, or the address of a virtual IP.'
        about_zh: 匹配的流量发往何处：资源的ID，或虚拟IP的地址。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_networking_vip:
    name: Virtual IP
    name_zh: 虚拟IP
    about: A private address that can move between servers on failover.
    about_zh: 故障切换时可在服务器之间漂移的私有地址。
    icon: ip-network-outline
    keywords: floating keepalived failover 高可用
    stem: vip
    subtitle: ['{ip_address}']
    inside: [network_id, subnet_id]
    links:
      network_id: {huaweicloud_vpc_subnet: id}
      subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, ipv6_subnet_id, subnet_id]}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      network_id:
        about: Subnet that the address comes from, by its id.
        about_zh: 分配地址的子网，填其id。
      ip_address:
        about: The address to take. Leave it out for any free one.
        about_zh: 要使用的地址；不填则自动分配。
      ip_version:
        about: Whether the address is IPv4 or IPv6.
        about_zh: 地址为IPv4还是IPv6。

  huaweicloud_networking_vip_associate:
    name: Virtual IP binding
    name_zh: 虚拟IP绑定
    about: Lets a set of network interfaces answer on a virtual IP.
    about_zh: 允许一组网卡使用某个虚拟IP。
    icon: link-variant
    keywords: associate port nic 网卡
    stem: vip_binding
    inside: [vip_id]
    links:
      vip_id: {huaweicloud_networking_vip: id}
      port_ids:
        huaweicloud_compute_instance: network.port
        huaweicloud_compute_interface_attach: port_id
        huaweicloud_vpc_network_interface: id
    arguments:
      vip_id:
        about: The address to share. Give each virtual IP only one binding.
        about_zh: 要共用的虚拟IP；每个虚拟IP只能有一个绑定资源。
      port_ids:
        about: Network interfaces of all the servers that may hold it.
        about_zh: 可能持有该地址的所有服务器的网卡。

  huaweicloud_vpc_network_acl:
    name: Network ACL
    name_zh: 网络ACL
    about: Ordered rules that filter traffic at the edge of subnets.
    about_zh: 在子网边界按顺序过滤流量的一组规则。
    icon: wall-fire
    keywords: firewall subnet access control 防火墙 访问控制
    stem: acl
    links:
      associated_subnets.subnet_id: {huaweicloud_vpc_subnet: id}
      ingress_rules.source_ip_address_group_id: {huaweicloud_vpc_address_group: id}
      ingress_rules.destination_ip_address_group_id: {huaweicloud_vpc_address_group: id}
      egress_rules.source_ip_address_group_id: {huaweicloud_vpc_address_group: id}
      egress_rules.destination_ip_address_group_id: {huaweicloud_vpc_address_group: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      associated_subnets:
        about: One block for each subnet that it guards.
        about_zh: 每个块对应一个受保护的子网。
      associated_subnets.subnet_id:
        about: The subnet to guard, by its id.
        about_zh: 受保护的子网，填其id。
      ingress_rules:
        about: Rules for traffic that enters the subnets. The first match decides.
        about_zh: 进入子网的流量的规则，以最先匹配的为准。
      ingress_rules.action:
        about: Whether matching traffic passes or is dropped.
        about_zh: 放通还是丢弃匹配的流量。
        values: [allow, deny]
      ingress_rules.protocol:
        about: Protocol to match, by name or number.
        about_zh: 匹配的协议，填名称或协议号。
        values: [tcp, udp, icmp, icmpv6, any]
      ingress_rules.ip_version:
        about: Whether the rule matches IPv4 or IPv6.
        about_zh: 规则匹配IPv4还是IPv6。
        values: [4, 6]
      ingress_rules.source_ip_address:
        about: Address or range that the traffic comes from.
        about_zh: 流量来源的地址或网段。
      ingress_rules.destination_ip_address:
        about: Address or range that the traffic goes to.
        about_zh: 流量去往的地址或网段。
      ingress_rules.destination_port:
        about: Ports that the traffic goes to, such as 22,8000-8080.
        about_zh: 流量去往的端口，如22,8000-8080。
      egress_rules:
        about: Rules for traffic that leaves the subnets. The first match decides.
        about_zh: 离开子网的流量的规则，以最先匹配的为准。
      egress_rules.action:
        about: Whether matching traffic passes or is dropped.
        about_zh: 放通还是丢弃匹配的流量。
        values: [allow, deny]
      egress_rules.protocol:
        about: Protocol to match, by name or number.
        about_zh: 匹配的协议，填名称或协议号。
        values: [tcp, udp, icmp, icmpv6, any]
      egress_rules.ip_version:
        about: Whether the rule matches IPv4 or IPv6.
        about_zh: 规则匹配IPv4还是IPv6。
        values: [4, 6]
      egress_rules.source_ip_address:
        about: Address or range that the traffic comes from.
        about_zh: 流量来源的地址或网段。
      egress_rules.destination_ip_address:
        about: Address or range that the traffic goes to.
        about_zh: 流量去往的地址或网段。
      egress_rules.destination_port:
        about: Ports that the traffic goes to, such as 22,8000-8080.
        about_zh: 流量去往的端口，如22,8000-8080。
      enabled:
        about: Turn it off to stop filtering and keep the rules.
        about_zh: 关闭后停止过滤，但保留规则。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpc_peering_connection:
    name: VPC peering
    name_zh: 对等连接
    about: A private link between two VPCs of one region. Each side also needs a route.
    about_zh: 同一区域内两个VPC之间的私有连接，两端还需各自添加路由。
    icon: swap-horizontal-bold
    keywords: peer connect vpc 互通
    stem: peering
    links:
      vpc_id: {huaweicloud_vpc: id}
      peer_vpc_id: {huaweicloud_vpc: id}
      peer_tenant_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpc_id:
        about: The VPC that asks for the connection.
        about_zh: 发起连接的VPC。
      peer_vpc_id:
        about: The VPC at the other end.
        about_zh: 连接另一端的VPC。
      peer_tenant_id:
        about: Project ID of the other VPC, when another account owns it.
        about_zh: 对端VPC属于其他账号时，填其项目ID。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpc_peering_connection_accepter:
    name: Peering accepter
    name_zh: 对等连接接受方
    about: The other account's answer to a request for VPC peering.
    about_zh: 对端账号对VPC对等连接请求的答复。
    icon: handshake-outline
    keywords: peer accept cross account 跨账号
    stem: accepter
    links:
      vpc_peering_connection_id: {huaweicloud_vpc_peering_connection: id, huaweicloud_vpc_peering_connection_v2: id}
    arguments:
      vpc_peering_connection_id:
        about: The connection that waits for an answer.
        about_zh: 等待答复的对等连接。
      accept:
        about: Set it to true to let the connection come up.
        about_zh: 设为true以建立连接。

  huaweicloud_vpc_peering_connection_v2:
    name: VPC peering
    name_zh: 对等连接
    about: Another name for huaweicloud_vpc_peering_connection.
    about_zh: huaweicloud_vpc_peering_connection的别名。
    icon: swap-horizontal-bold
    keywords: peer connect vpc 互通
    stem: peering
    links:
      vpc_id: {huaweicloud_vpc: id}
      peer_vpc_id: {huaweicloud_vpc: id}
      peer_tenant_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpc_id:
        about: The VPC that asks for the connection.
        about_zh: 发起连接的VPC。
      peer_vpc_id:
        about: The VPC at the other end.
        about_zh: 连接另一端的VPC。
      peer_tenant_id:
        about: Project ID of the other VPC, when another account owns it.
        about_zh: 对端VPC属于其他账号时，填其项目ID。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpc_peering_connection_accepter_v2:
    name: Peering accepter
    name_zh: 对等连接接受方
    about: Another name for huaweicloud_vpc_peering_connection_accepter.
    about_zh: huaweicloud_vpc_peering_connection_accepter的别名。
    icon: handshake-outline
    keywords: peer accept cross account 跨账号
    stem: accepter
    links:
      vpc_peering_connection_id: {huaweicloud_vpc_peering_connection: id, huaweicloud_vpc_peering_connection_v2: id}
    arguments:
      vpc_peering_connection_id:
        about: The connection that waits for an answer.
        about_zh: 等待答复的对等连接。
      accept:
        about: Set it to true to let the connection come up.
        about_zh: 设为true以建立连接。

  data.huaweicloud_vpc:
    name: Existing VPC
    name_zh: 已有虚拟私有云
    about: Finds a VPC that is managed elsewhere.
    about_zh: 查找在别处管理的VPC。
    icon: cloud-outline
    keywords: network lookup 查询
    stem: vpc
    shape: container
    subtitle: ['{cidr}', '{name}']
    links:
      id: {huaweicloud_vpc: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Find the one with this name.
        about_zh: 按名称查找。
      id:
        about: Find the VPC with this ID.
        about_zh: 按ID查找VPC。
      cidr:
        about: Find the VPC with this address range.
        about_zh: 按网段查找VPC。
      status:
        about: Match only a VPC in this state.
        about_zh: 仅匹配处于该状态的VPC。
        values: [OK, CREATING, ERROR]
      enterprise_project_id:
        about: Search only this enterprise project.
        about_zh: 仅在该企业项目中查找。

  data.huaweicloud_vpc_subnet:
    name: Existing subnet
    name_zh: 已有子网
    about: Finds a subnet that is managed elsewhere.
    about_zh: 查找在别处管理的子网。
    icon: lan
    keywords: network lookup 查询
    stem: subnet
    shape: container
    subtitle: ['{cidr}', '{name}']
    inside: [vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      id: {huaweicloud_vpc_subnet: id}
    arguments:
      name:
        about: Find the one with this name.
        about_zh: 按名称查找。
      id:
        about: Find the subnet with this network ID.
        about_zh: 按网络ID查找子网。
      vpc_id:
        about: Search only this VPC.
        about_zh: 仅在该VPC中查找。
      cidr:
        about: Find the subnet with this address range.
        about_zh: 按网段查找子网。
      gateway_ip:
        about: Find the subnet with this gateway address.
        about_zh: 按网关地址查找子网。
      availability_zone:
        about: Search only this zone.
        about_zh: 仅在该可用区中查找。
      status:
        about: Match only a subnet in this state.
        about_zh: 仅匹配处于该状态的子网。
        values: [ACTIVE, DOWN, UNKNOWN, ERROR]

  data.huaweicloud_networking_secgroup:
    name: Existing security group
    name_zh: 已有安全组
    about: Finds a security group that is managed elsewhere.
    about_zh: 查找在别处管理的安全组。
    icon: shield-lock-outline
    keywords: firewall secgroup lookup 查询
    stem: sg
    shape: container
    subtitle: ['{name}']
    links:
      secgroup_id: {huaweicloud_networking_secgroup: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Find the one with this name.
        about_zh: 按名称查找。
      secgroup_id:
        about: Find the group with this ID.
        about_zh: 按ID查找安全组。
      enterprise_project_id:
        about: Search only this enterprise project.
        about_zh: 仅在该企业项目中查找。

  huaweicloud_cs_peering_connect:
    name: Stream peering
    name_zh: 实时流计算对等连接
    about: Peers a Cloud Stream cluster with a VPC. Deprecated in favour of DLI.
    about_zh: 连通实时流计算集群与VPC；已废弃，请改用DLI。
    icon: swap-horizontal-bold
    keywords: cloud stream cs peer deprecated 已废弃
    stem: peering
    links:
      cluster_id: {huaweicloud_cs_cluster: id, huaweicloud_cs_cluster_v1: id}
      target_vpc_info.vpc_id: {huaweicloud_vpc: id}
      target_vpc_info.project_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      cluster_id:
        about: The Cloud Stream cluster at one end.
        about_zh: 连接一端的实时流计算集群。
      target_vpc_info:
        about: Says which VPC is at the other end.
        about_zh: 指明连接另一端的VPC。
      target_vpc_info.vpc_id:
        about: The VPC that the cluster needs to reach.
        about_zh: 集群需要访问的VPC。
      target_vpc_info.project_id:
        about: Project that owns that VPC.
        about_zh: 拥有该VPC的项目。

  huaweicloud_cs_peering_connect_v1:
    name: Stream peering
    name_zh: 实时流计算对等连接
    about: Another name for huaweicloud_cs_peering_connect.
    about_zh: huaweicloud_cs_peering_connect的别名。
    icon: swap-horizontal-bold
    keywords: cloud stream cs peer deprecated 已废弃
    stem: peering
    links:
      cluster_id: {huaweicloud_cs_cluster: id, huaweicloud_cs_cluster_v1: id}
      target_vpc_info.vpc_id: {huaweicloud_vpc: id}
      target_vpc_info.project_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      cluster_id:
        about: The Cloud Stream cluster at one end.
        about_zh: 连接一端的实时流计算集群。
      target_vpc_info:
        about: Says which VPC is at the other end.
        about_zh: 指明连接另一端的VPC。
      target_vpc_info.vpc_id:
        about: The VPC that the cluster needs to reach.
        about_zh: 集群需要访问的VPC。
      target_vpc_info.project_id:
        about: Project that owns that VPC.
        about_zh: 拥有该VPC的项目。
