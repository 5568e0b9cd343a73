service: {name: NAT Gateway, name_zh: NAT网关, category: network}

types:
  huaweicloud_nat_gateway:
    name: NAT gateway
    name_zh: NAT网关
    about: Lets servers that have no public address share elastic IPs.
    about_zh: 让没有公网地址的服务器共用弹性公网IP。
    icon: router-network
    keywords: public internet snat dnat 公网
    stem: nat
    subtitle: ['spec {spec}']
    inside: [subnet_id, vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      spec:
        about: Size, from 1 (10,000 SNAT connections) to 4 (a million).
        about_zh: 规格，从1（1万个SNAT连接）到4（100万个）。
        values: ['1', '2', '3', '4']
        start: '1'
      vpc_id:
        about: The VPC that it serves.
        about_zh: 网关所服务的VPC。
      subnet_id:
        about: Subnet that its private address comes from, by its id.
        about_zh: 为网关分配私有地址的子网，填其id。
      ngport_ip_address:
        about: Its private address. Leave it out for any free one.
        about_zh: 网关的私有地址；不填则自动分配。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年包月，postPaid为按需计费。
      period_unit:
        about: Whether a subscription is counted in months or years.
        about_zh: 包年包月的时长按月还是按年计。
      period:
        about: 'Length of a subscription: 1 to 9 months, or 1 to 3 years.'
        about_zh: 包年包月的时长：1至9个月，或1至3年。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_nat_snat_rule:
    name: SNAT rule
    name_zh: SNAT规则
    about: Lets a subnet or an address range reach the internet through a NAT gateway.
    about_zh: 让子网或网段通过NAT网关访问公网。
    icon: swap-horizontal
    keywords: outbound internet egress 出公网
    stem: snat
    subtitle: ['{cidr}']
    inside: [nat_gateway_id]
    links:
      nat_gateway_id: {huaweicloud_nat_gateway: id}
      floating_ip_id: {huaweicloud_vpc_eip: id}
      global_eip_id: {huaweicloud_global_eip: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      network_id: {huaweicloud_vpc_subnet: id}
    arguments:
      nat_gateway_id:
        about: The gateway that gets the rule.
        about_zh: 规则所属的NAT网关。
      floating_ip_id:
        about: Elastic IP that traffic leaves from. Join up to 20 IDs with commas.
        about_zh: 流量出公网所用的弹性公网IP；最多20个ID，以逗号分隔。
        required: true
      global_eip_id:
        about: Global elastic IP to use in place of floating_ip_id.
        about_zh: 所用的全域弹性公网IP，与floating_ip_id二选一。
      subnet_id:
        about: Subnet that gets internet access, by its id, in place of cidr.
        about_zh: 要访问公网的子网，填其id，与cidr二选一。
        required: true
      cidr:
        about: Address range that gets internet access, in place of subnet_id.
        about_zh: 要访问公网的网段，与subnet_id二选一。
      source_type:
        about: 0 for hosts in the VPC; 1 for hosts behind Direct Connect.
        about_zh: 0表示VPC内的主机，1表示经云专线接入的主机。
        values: [0, 1]
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_nat_dnat_rule:
    name: DNAT rule
    name_zh: DNAT规则
    about: Forwards a port of an elastic IP to a private server.
    about_zh: 将弹性公网IP的端口转发到私网服务器。
    icon: login-variant
    keywords: inbound port forwarding 端口映射
    stem: dnat
    subtitle: ['{protocol} {external_service_port} → {internal_service_port}', '{protocol} {external_service_port_range}', '{protocol}']
    inside: [nat_gateway_id]
    links:
      nat_gateway_id: {huaweicloud_nat_gateway: id}
      floating_ip_id: {huaweicloud_vpc_eip: id}
      global_eip_id: {huaweicloud_global_eip: id}
      port_id:
        huaweicloud_compute_instance: network.port
        huaweicloud_networking_vip: id
        huaweicloud_vpc_network_interface: id
        huaweicloud_compute_interface_attach: port_id
        huaweicloud_lb_loadbalancer: vip_port_id
        huaweicloud_elb_loadbalancer: ipv4_port_id
      private_ip: {huaweicloud_compute_instance: [access_ip_v4, network.fixed_ip_v4], huaweicloud_networking_vip: ip_address}
    arguments:
      nat_gateway_id:
        about: The gateway that gets the rule.
        about_zh: 规则所属的NAT网关。
      floating_ip_id:
        about: Elastic IP that clients connect to.
        about_zh: 客户端访问的弹性公网IP。
        required: true
      global_eip_id:
        about: Global elastic IP to use in place of floating_ip_id.
        about_zh: 所用的全域弹性公网IP，与floating_ip_id二选一。
      protocol:
        about: Protocol of the traffic to forward.
        about_zh: 要转发的流量的协议。
        values: [tcp, udp, any]
        start: tcp
      external_service_port:
        about: Public port that clients connect to.
        about_zh: 客户端访问的公网端口。
        start: 443
      internal_service_port:
        about: Port that the server listens on.
        about_zh: 服务器监听的端口。
        start: 443
      external_service_port_range:
        about: Public ports, such as 8000-8010, in place of a single one.
        about_zh: 公网端口范围，如8000-8010，代替单个端口。
      internal_service_port_range:
        about: The server's ports, as many as there are public ones.
        about_zh: 服务器的端口范围，数量须与公网端口相同。
      port_id:
        about: Network interface of the server, when it is in the VPC.
        about_zh: 服务器位于VPC内时，填其网卡。
        required: true
      private_ip:
        about: Address of the server, such as one behind Direct Connect.
        about_zh: 服务器的私有地址，如经云专线接入的服务器。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
