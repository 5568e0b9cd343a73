VPC.VPC:
  resource: vpc
  arguments:
    name!: {from: name, default: '{name}'}
    cidr!: cidr
  outputs: {refID: id, refName: name}

VPC.Subnet:
  resource: vpc_subnet
  arguments:
    name!: {from: name, default: '{name}'}
    vpc_id!: vpcId
    cidr!: cidr
    gateway_ip!: gateway
    dhcp_enable: dhcpEnable
    availability_zone: availabilityZone
    primary_dns: [primaryDns, secondaryDns] # the provider takes no second server without a first
    secondary_dns: {from: secondaryDns, when: primaryDns}
    dns_list: {from: dnsList, via: list}
  outputs: {refID: id, refName: name, neutron_subnet_id: ipv4_subnet_id}

VPC.SecurityGroup:
  resource: networking_secgroup
  arguments:
    name!: {from: name, default: '{name}'}
  outputs: {refID: id, refName: name}

VPC.SecurityGroupRule:
  resource: networking_secgroup_rule
  arguments:
    security_group_id!: securityGroupId
    direction!: direction
    ethertype!: ethertype
    protocol:
      - {from: protocol, via: lower}
      - {when: minPort, ask: '端口所属的协议：tcp、udp 或 icmp。##The protocol of the ports: tcp, udp or icmp.'}
      - {when: maxPort, ask: '端口所属的协议：tcp、udp 或 icmp。##The protocol of the ports: tcp, udp or icmp.'}
    port_range_min:
      - minPort
      - {when: maxPort, type: number, ask: 端口范围的起点。##First port of the range.}
    port_range_max: maxPort
    remote_ip_prefix: {from: remoteIpPrefix, via: certain cidr}
    remote_group_id: {from: remoteSecurityGroupId, via: certain}
  outputs: {refID: id}

VPC.EIP:
  resource: vpc_eip
  count: instances
  arguments:
    publicip!:
      block:
        type: publicIP.type
        ip_address: publicIP.ipAddress
    bandwidth!:
      block:
        share_type!: bandwidth.shareType
        id: bandwidth.id
        name!: {from: bandwidth.name, unless: bandwidth.id, default: '{name}'}
        size!: {from: bandwidth.size, unless: bandwidth.id}
        charge_mode: bandwidth.chargeMode
  outputs:
    refID: id
    refName: bandwidth[0].name
    refIP: address
    floatingIpId: id
    idList: [id]
    ipList: [address]

VPC.VIP:
  resource: networking_vip
  arguments:
    network_id!: subnetId
    ip_address: ipAddress
  outputs: {refID: id, refIP: ip_address}

VPC.FirewallGroup:
  resource: network_acl
  parts: {ingress: VPC.FirewallPolicy.Ingress, egress: VPC.FirewallPolicy.Egress}
  arguments:
    name!: {from: name, default: '{name}'}
    description: description
    subnets: {from: subnetId, via: list}
    inbound_rules: {from: ingress.firewallRulesIds, via: list}
    outbound_rules: {from: egress.firewallRulesIds, via: list}
  only: {adminStateUp: [true], ingress.audited: [false], egress.audited: [false]}
  outputs: {refID: id, refName: name}

VPC.FirewallRule:
  resource: network_acl_rule
  arguments:
    name: name
    description: description
    action!: {from: action, values: {ALLOW: allow, DENY: deny}}
    protocol!: [{from: protocol, via: lower}, {value: any}]
    ip_version: ipVersion
    source_ip_address: {from: sourceIpAddr, via: certain}
    source_port: sourcePort
    destination_ip_address: {from: destIpAddr, via: certain}
    destination_port: destPort
    enabled: enable
  outputs: {refID: id}

VPCEndpoint.Endpoint:
  resource: vpcep_endpoint
  arguments:
    service_id!: endpointServiceId
    vpc_id!: vpcId
    network_id: subnetId
    enable_dns: enableDns
  outputs: {refID: id, subnetId: network_id, vpcId: vpc_id, endpointServiceId: service_id}

VPCEndpoint.EndpointService:
  resource: vpcep_service
  arguments:
    vpc_id!: vpcId
    server_type!: serverType
    port_id!: portId
    service_type: serviceType
    approval: [approvalEnabled, {value: true}] # the cloud's default
    port_mapping!:
      each: ports
      block:
        protocol: protocol
        terminal_port: clientPort
        service_port: serverPort
  outputs: {refID: id, serverType: server_type}

NAT.Instance:
  resource: nat_gateway
  arguments:
    name!: name
    description: description
    spec!: {from: flavor, values: {small: '1', middle: '2', large: '3', xlarge: '4'}}
    vpc_id!: vpcId
    subnet_id!: subnetId
  outputs: {refID: id, refName: name}

NAT.SNatRule:
  resource: nat_snat_rule
  arguments:
    nat_gateway_id!: natGatewayId
    subnet_id!: subnetId
    floating_ip_id!: floatingIpId
  outputs: {refID: id}

ULB.LoadBalancer:
  resource: lb_loadbalancer
  arguments:
    name: name
    description: description
    vip_subnet_id!: subnetId
    vip_address: vipAddress
  also:
    - resource: vpc_eip_associate
      suffix: public_ip
      when: publicIpId
      arguments:
        public_ip!:
          - {from: publicIpId, attribute: vpc_eip.address}
          - {instead_of: publicIpId, as: address, ask: 该弹性公网 IP 的地址。##The address of the elastic IP.}
        port_id: {own: vip_port_id}
  outputs: {refID: id, refName: name, vip_port_id: vip_port_id, vip_address: vip_address}

ULB.Listener:
  resource: lb_listener
  arguments:
    name: name
    description: description
    loadbalancer_id!: loadBalancerId
    protocol!: protocol
    protocol_port!: port
  only: {connectionLimit: [-1]}
  outputs: {refID: id, refName: name}

ULB.Pool:
  resource: lb_pool
  arguments:
    name: name
    listener_id!: listenerId
    protocol!: protocol
    lb_method!: lbAlgorithm
    persistence:
      when: sessionPersistence
      block:
        type!: sessionPersistence.type
  outputs: {refID: id, refName: name}

ULB.Member:
  resource: lb_member
  spread:
    - address
    - {from: serverId, attribute: compute_instance.access_ip_v4}
    - {instead_of: serverId, as: addresses, type: list, ask: 这些服务器的私有地址。##The private addresses of the servers.}
    - {as: address, type: list, ask: 后端服务器的私有地址。##The private addresses of the members.}
  arguments:
    pool_id!: poolId
    subnet_id!: subnetId
    address!: '*'
    protocol_port!: port
    weight: weight
  outputs: {refID: id, poolId: pool_id}

ULB.Healthmonitor:
  resource: lb_monitor
  arguments:
    name: name
    pool_id!: poolId
    type!: {from: type, values: {TCP: TCP, HTTP: HTTP}}
    port: monitorPort
    delay!: delay
    timeout!: timeout
    max_retries!: maxRetries
    url_path: urlPath
    http_method: httpMethod
    expected_codes: expectedCode
  outputs: {refID: id, refName: name}
