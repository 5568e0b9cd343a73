service: {name: Virtual Private Cloud, name_zh: 虚拟私有云, category: network}

elements:
  VPC.VPC:
    name: VPC
    name_zh: 虚拟私有云
    about: An isolated private network that holds subnets.
    shape: container
    icon: cloud-outline
    keywords: virtual private cloud network 网络
    stem: vpc
    fact: '{cidr}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        default: ''
        constraints: {min_length: 0, max_length: 64, regex: '^[-_.a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the network.
      cidr:
        type: string
        required: true
        default: 192.168.0.0/16
        about: Address range from which subnets are cut.

  VPC.Subnet:
    name: Subnet
    name_zh: 子网
    about: An address range inside a VPC, with its gateway and DNS servers.
    icon: lan
    keywords: network cidr 网段
    stem: subnet
    fact: '{cidr}'
    inside: {VPC.VPC: vpcId}
    outputs: [refID, neutron_subnet_id]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: likely
        default: ''
        start: $name
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the subnet.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        about: The VPC that holds the subnet.
      cidr:
        type: string
        required: likely
        start: 192.168.1.0/24
        uncertain: [property]
        about: Address range of the subnet.
      gateway:
        type: ip
        required: likely
        default: 192.168.1.1
        about: Gateway address.
      dhcpEnable:
        type: boolean
        required: likely
        start: true
        uncertain: [property]
        about: Whether DHCP hands out addresses.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        uncertain: [property]
        about: Availability zone of the subnet.
      primaryDns:
        type: ip
        uncertain: [property]
        about: First DNS server.
      secondaryDns:
        type: ip
        about: Second DNS server.
      dnsList:
        type: ip
        list: true
        about: All DNS servers of the subnet.

  VPC.SecurityGroup:
    name: Security group
    name_zh: 安全组
    about: A named set of traffic rules shared by the servers that join it.
    shape: container
    icon: shield-lock-outline
    keywords: firewall sg 防火墙
    stem: sg
    inside: {VPC.VPC: null}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[-_.a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the group.

  VPC.SecurityGroupRule:
    name: Security group rule
    name_zh: 安全组规则
    about: One inbound or outbound permission of a security group.
    icon: shield-key-outline
    keywords: firewall sg port allow 端口
    stem: rule
    fact: ['{protocol}:{minPort}–{maxPort}', '{protocol}', '{direction}']
    inside: {VPC.SecurityGroup: securityGroupId}
    partial: [outputs]
    properties:
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.SecurityGroup]
        about: The group that owns the rule.
      direction:
        type: string
        required: true
        default: ingress
        constraints: {valid_values: [egress, ingress]}
        about: Inbound or outbound.
      protocol:
        type: string
        constraints: {valid_values: [ICMP, TCP, UDP]}
        about: Protocol to match.
      minPort:
        type: integer
        constraints: {in_range: [1, 65535]}
        about: First port of the range.
      maxPort:
        type: integer
        constraints: {in_range: [1, 65535]}
        about: Last port of the range.
      remoteIpPrefix:
        type: string
        about: Source of inbound traffic, or destination of outbound traffic.
      remoteSecurityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        link: [VPC.SecurityGroup]
        about: The security group at the other end.
      ethertype:
        type: string
        default: IPv4
        constraints: {valid_values: [IPv4]}
        about: IP version.

  VPC.EIP:
    name: Elastic IP
    name_zh: 弹性公网IP
    about: A fixed public IP address together with its bandwidth.
    icon: earth
    keywords: public floating address internet bandwidth 带宽
    stem: eip
    fact: ['×{instances>1}', '{bandwidth.size} Mbit/s', '{publicIP.type}']
    outputs: [refID, refName, refIP, idList, ipList, floatingIpId]
    properties:
      publicIP:
        type: VPC.PublicIP
        required: true
        default: {type: 5_sbgp}
        about: Line type and, optionally, the wanted address.
      bandwidth:
        type: VPC.BandWidth
        required: true
        default: {shareType: PER}
        start: {shareType: PER, size: 1}
        about: Bandwidth of the address.
      instances:
        type: integer
        default: 1
        constraints: {greater_or_equal: 1}
        about: How many addresses to create.

  VPC.VIP:
    name: Virtual IP
    name_zh: 虚拟IP
    about: A private address reserved in a subnet and tied to no network card.
    icon: ip-network-outline
    keywords: private address keepalived
    stem: vip
    fact: '{ipAddress}'
    outputs: [refID, refIP]
    properties:
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet in which the address is reserved.
      ipAddress:
        type: ip
        about: The wanted address.

  VPC.FirewallGroup:
    name: Network ACL
    name_zh: 网络ACL组
    about: A network ACL, which applies an inbound and an outbound policy to subnets.
    icon: wall-fire
    keywords: firewall group 防火墙
    stem: acl
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the ACL.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        list: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnets that the ACL guards.
      ingressFirewallPolicyId:
        type: string
        link: [VPC.FirewallPolicy.Ingress]
        about: Policy for inbound traffic.
      egressFirewallPolicyId:
        type: string
        link: [VPC.FirewallPolicy.Egress]
        about: Policy for outbound traffic.
      adminStateUp:
        type: boolean
        about: Administrative state of the ACL.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  VPC.FirewallPolicy.Ingress:
    name: Inbound ACL policy
    name_zh: 入方向网络ACL策略
    about: The chain of rules that a network ACL applies to inbound traffic.
    icon: location-enter
    keywords: firewall ingress 防火墙
    stem: acl-in
    outputs: [refID, refName]
    partial: [relations]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the policy.
      firewallRulesIds:
        type: string
        list: true
        link: [VPC.FirewallRule]
        about: The rules of the chain.
      audited:
        type: boolean
        about: Marks the policy as audited.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  VPC.FirewallPolicy.Egress:
    name: Outbound ACL policy
    name_zh: 出方向网络ACL策略
    about: The chain of rules that a network ACL applies to outbound traffic.
    icon: location-exit
    keywords: firewall egress 防火墙
    stem: acl-out
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the policy.
      firewallRulesIds:
        type: string
        list: true
        link: [VPC.FirewallRule]
        about: The rules of the chain.
      audited:
        type: boolean
        about: Marks the policy as audited.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  VPC.FirewallRule:
    name: Network ACL rule
    name_zh: 网络ACL规则
    about: One match-and-action entry of a network ACL policy.
    icon: filter-outline
    keywords: firewall allow deny 防火墙
    stem: acl-rule
    fact: ['{action} {protocol}:{destPort}', '{action} {protocol}', '{action}']
    outputs: [refID]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the rule.
      action:
        type: string
        default: DENY
        constraints: {valid_values: [ALLOW, DENY, REJECT]}
        about: What happens to matching traffic.
      protocol:
        type: string
        constraints: {valid_values: [TCP, UDP, ICMP]}
        about: Protocol to match.
      sourceIpAddr:
        type: string
        about: Where the traffic comes from.
      sourcePort:
        type: string
        constraints: {regex: '^[0-9]{1,5}(:[0-9]{1,5})?$'}
        about: Source port or ports.
      destIpAddr:
        type: string
        about: Where the traffic goes.
      destPort:
        type: string
        constraints: {regex: '^[0-9]{1,5}(:[0-9]{1,5})?$'}
        about: Destination port or ports.
      ipVersion:
        type: integer
        default: 4
        constraints: {valid_values: [4]}
        about: IP version.
      enable:
        type: boolean
        default: true
        about: Whether the rule is in force.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

datatypes:
  VPC.PublicIP:
    properties:
      type:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: true
        constraints: {valid_values: [5_telcom, 5_union, 5_bgp, 5_sbgp]}
        about: Line type, that is China Telecom, China Unicom, dynamic BGP or static BGP.
      ipAddress:
        type: string
        about: The wanted public address.

  VPC.BandWidth:
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the new bandwidth.
      shareType:
        type: string
        required: true
        constraints: {valid_values: [PER, WHOLE]}
        about: PER for a dedicated bandwidth, WHOLE for a shared one.
      size:
        type: integer
        constraints: {in_range: [1, 300]}
        about: Capacity in Mbit/s.
      chargeMode:
        type: string
        constraints: {valid_values: [bandwidth, traffic]}
        about: Pay by capacity or by volume.
      id:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: An existing bandwidth to reuse.
      productId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Product id of the bandwidth.
