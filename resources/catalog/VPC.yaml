service: {name: Virtual Private Cloud, name_zh: 虚拟私有云, category: network}

elements:
  VPC.VPC:
    name: VPC
    name_zh: 虚拟私有云
    about: An isolated private network that holds subnets.
    about_zh: 隔离的私有网络，可容纳子网。
    shape: container
    icon: cloud-outline
    keywords: virtual private cloud network 网络
    stem: vpc
    subtitle: '{cidr}'
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        default: ''
        constraints: {min_length: 0, max_length: 64, regex: '^[-_.a-zA-Z0-9\u4e00-\u9fa5]*$'}
        about: Name of the network.
        about_zh: 网络名称。
        note: Left empty, AOS picks a name. A given name must be unique in the account. Chinese characters may work on the Chinese site only.
        note_zh: 为空时由AOS自动命名。填写的名称须在账号内唯一。中文字符可能仅中国站支持。
      cidr:
        type: string
        required: true
        default: 192.168.0.0/16
        about: Address range from which subnets are cut.
        about_zh: 用于划分子网的网段。
        note: An IPv4 CIDR block inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16, with a prefix length of at most 24.
        note_zh: 位于10.0.0.0/8、172.16.0.0/12或192.168.0.0/16之内的IPv4网段，掩码长度不超过24。

  VPC.Subnet:
    name: Subnet
    name_zh: 子网
    about: An address range inside a VPC, with its gateway and DNS servers.
    about_zh: VPC内的一个网段，含其网关和DNS服务器。
    icon: lan
    keywords: network cidr 网段
    stem: subnet
    subtitle: '{cidr}'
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
        about_zh: 子网名称。
        note: Unique within its VPC. Left empty, AOS picks a name.
        note_zh: 在所属VPC内唯一。为空时由AOS自动命名。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        about: The VPC that holds the subnet.
        about_zh: 子网所属的VPC。
      cidr:
        type: string
        required: likely
        start: 192.168.1.0/24
        uncertain: [property]
        about: Address range of the subnet.
        about_zh: 子网网段。
        note: An IPv4 CIDR block inside the VPC's cidr, with a prefix length of at most 28.
        note_zh: 位于VPC的cidr之内的IPv4网段，掩码长度不超过28。
      gateway:
        type: ip
        required: likely
        default: 192.168.1.1
        about: Gateway address.
        about_zh: 网关地址。
        note: Must lie inside cidr, even when the default is used.
        note_zh: 须位于cidr之内，使用默认值时也是如此。
      dhcpEnable:
        type: boolean
        required: likely
        start: true
        uncertain: [property]
        about: Whether DHCP hands out addresses.
        about_zh: 是否由DHCP分配地址。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        uncertain: [property]
        about: Availability zone of the subnet.
        about_zh: 子网所在的可用区。
      primaryDns:
        type: ip
        uncertain: [property]
        about: First DNS server.
        about_zh: 首选DNS服务器。
        note: A subnet that needs DNS sets this or dnsList.
        note_zh: 需要DNS的子网须设置本属性或dnsList。
      secondaryDns:
        type: ip
        about: Second DNS server.
        about_zh: 备用DNS服务器。
      dnsList:
        type: ip
        list: true
        about: All DNS servers of the subnet.
        about_zh: 子网的全部DNS服务器。
        note: Has to include primaryDns and secondaryDns where those are set. It is the only way to give more than two servers. With none of the three DNS properties the subnet gets no DNS server.
        note_zh: 若设置了primaryDns和secondaryDns，须将其包含在内。配置两个以上的服务器只能用本属性。三个DNS属性都不设置时，子网没有DNS服务器。

  VPC.SecurityGroup:
    name: Security group
    name_zh: 安全组
    about: A named set of traffic rules shared by the servers that join it.
    about_zh: 一组具名的访问规则，由加入其中的云服务器共用。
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
        about_zh: 组的名称。
        note: Chinese characters may work on the Chinese site only.
        note_zh: 中文字符可能仅中国站支持。

  VPC.SecurityGroupRule:
    name: Security group rule
    name_zh: 安全组规则
    about: One inbound or outbound permission of a security group.
    about_zh: 安全组的一条入方向或出方向放通规则。
    icon: shield-key-outline
    keywords: firewall sg port allow 端口
    stem: rule
    subtitle: ['{protocol}:{minPort}–{maxPort}', '{protocol}', '{direction}']
    inside: {VPC.SecurityGroup: securityGroupId}
    partial: [outputs]
    properties:
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.SecurityGroup]
        about: The group that owns the rule.
        about_zh: 规则所属的安全组。
        note: The UUID of one of the account's security groups.
        note_zh: 本账号下某个安全组的UUID。
      direction:
        type: string
        required: true
        default: ingress
        constraints: {valid_values: [egress, ingress]}
        about: Inbound or outbound.
        about_zh: 入方向或出方向。
      protocol:
        type: string
        start: TCP
        constraints: {valid_values: [ICMP, TCP, UDP]}
        about: Protocol to match.
        about_zh: 要匹配的协议。
        note: Left out, the rule covers every protocol.
        note_zh: 不填则匹配所有协议。
      minPort:
        type: integer
        start: unset
        constraints: {in_range: [1, 65535]}
        about: First port of the range.
        about_zh: 端口范围的起始端口。
        note: Not above maxPort, except for ICMP, where it is the ICMP type. Left out, every port matches.
        note_zh: 不能大于maxPort；协议为ICMP时例外，此时表示ICMP类型。不填则匹配所有端口。
      maxPort:
        type: integer
        start: unset
        constraints: {in_range: [1, 65535]}
        about: Last port of the range.
        about_zh: 端口范围的结束端口。
        note: Not below minPort, except for ICMP, where it is the ICMP code. Left out, every port matches.
        note_zh: 不能小于minPort；协议为ICMP时例外，此时表示ICMP代码。不填则匹配所有端口。
      remoteIpPrefix:
        type: string
        start: unset
        about: Source of inbound traffic, or destination of outbound traffic.
        about_zh: 入方向流量的源地址，或出方向流量的目的地址。
        note: An IP address or a CIDR block. Cannot be set together with remoteSecurityGroupId.
        note_zh: IP地址或CIDR网段。不能与remoteSecurityGroupId同时设置。
      remoteSecurityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        link: [VPC.SecurityGroup]
        about: The security group at the other end.
        about_zh: 对端安全组。
        note: Cannot be set together with remoteIpPrefix.
        note_zh: 不能与remoteIpPrefix同时设置。
      ethertype:
        type: string
        default: IPv4
        constraints: {valid_values: [IPv4]}
        about: IP version.
        about_zh: IP版本。

  VPC.EIP:
    name: Elastic IP
    name_zh: 弹性公网IP
    about: A fixed public IP address together with its bandwidth.
    about_zh: 固定的公网IP地址及其带宽。
    icon: earth
    keywords: public floating address internet bandwidth 带宽
    stem: eip
    subtitle: ['×{instances>1}', '{bandwidth.size} Mbit/s', '{publicIP.type}']
    outputs: [refID, refName, refIP, idList, ipList, floatingIpId]
    properties:
      publicIP:
        type: VPC.PublicIP
        required: true
        default: {type: 5_sbgp}
        about: Line type and, optionally, the wanted address.
        about_zh: 线路类型，以及可选的指定地址。
        note: Always name the line type, since some sites have no usable default.
        note_zh: 部分站点没有可用的默认值，请务必指定线路类型。
      bandwidth:
        type: VPC.BandWidth
        required: true
        default: {shareType: PER}
        start: {shareType: PER, size: 1}
        about: Bandwidth of the address.
        about_zh: 该地址的带宽。
      instances:
        type: integer
        default: 1
        constraints: {greater_or_equal: 1}
        about: How many addresses to create.
        about_zh: 要创建的地址数量。
        note: May be unavailable on the international site.
        note_zh: 国际站可能不支持。

  VPC.VIP:
    name: Virtual IP
    name_zh: 虚拟IP
    about: A private address reserved in a subnet and tied to no network card.
    about_zh: 在子网中预留的、不属于任何网卡的私有IP地址。
    icon: ip-network-outline
    keywords: private address keepalived
    stem: vip
    subtitle: '{ipAddress}'
    outputs: [refID, refIP]
    properties:
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet in which the address is reserved.
        about_zh: 预留该地址的子网。
        note: A UUID, probably the subnet's network id (refID) and not its neutron_subnet_id.
        note_zh: 须为UUID，应是子网的网络ID（refID）而非neutron_subnet_id，但未经证实。
      ipAddress:
        type: ip
        about: The wanted address.
        about_zh: 指定的地址。
        note: A free address inside the subnet's cidr. Left out, one is picked.
        note_zh: 子网cidr内的空闲地址。不填则自动分配。

  VPC.FirewallGroup:
    name: Network ACL
    name_zh: 网络ACL组
    about: A network ACL, which applies an inbound and an outbound policy to subnets.
    about_zh: 网络ACL，对子网应用入方向和出方向策略。
    icon: wall-fire
    keywords: firewall group 防火墙
    stem: acl
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the ACL.
        about_zh: 网络ACL的名称。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        list: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnets that the ACL guards.
        about_zh: 网络ACL防护的子网。
        note: A list, despite the singular name. Each item is a subnet's network id (refID, a UUID), not its neutron_subnet_id.
        note_zh: 名称虽为单数，但须填写列表。每一项是子网的网络ID（refID，为UUID），而非neutron_subnet_id。
      ingressFirewallPolicyId:
        type: string
        link: [VPC.FirewallPolicy.Ingress]
        about: Policy for inbound traffic.
        about_zh: 入方向流量的策略。
      egressFirewallPolicyId:
        type: string
        link: [VPC.FirewallPolicy.Egress]
        about: Policy for outbound traffic.
        about_zh: 出方向流量的策略。
      adminStateUp:
        type: boolean
        about: Administrative state of the ACL.
        about_zh: 网络ACL的管理状态。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

  VPC.FirewallPolicy.Ingress:
    name: Inbound ACL policy
    name_zh: 入方向网络ACL策略
    about: The chain of rules that a network ACL applies to inbound traffic.
    about_zh: 网络ACL对入方向流量应用的规则链。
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
        about_zh: 策略名称。
      firewallRulesIds:
        type: string
        list: true
        link: [VPC.FirewallRule]
        about: The rules of the chain.
        about_zh: 规则链中的规则。
      audited:
        type: boolean
        about: Marks the policy as audited.
        about_zh: 将策略标记为已审计。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

  VPC.FirewallPolicy.Egress:
    name: Outbound ACL policy
    name_zh: 出方向网络ACL策略
    about: The chain of rules that a network ACL applies to outbound traffic.
    about_zh: 网络ACL对出方向流量应用的规则链。
    icon: location-exit
    keywords: firewall egress 防火墙
    stem: acl-out
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the policy.
        about_zh: 策略名称。
      firewallRulesIds:
        type: string
        list: true
        link: [VPC.FirewallRule]
        about: The rules of the chain.
        about_zh: 规则链中的规则。
      audited:
        type: boolean
        about: Marks the policy as audited.
        about_zh: 将策略标记为已审计。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

  VPC.FirewallRule:
    name: Network ACL rule
    name_zh: 网络ACL规则
    about: One match-and-action entry of a network ACL policy.
    about_zh: 网络ACL策略中的一条规则，含匹配条件和动作。
    icon: filter-outline
    keywords: firewall allow deny 防火墙
    stem: acl-rule
    subtitle: ['{action} {protocol}:{destPort}', '{action} {protocol}', '{action}']
    outputs: [refID]
    properties:
      name:
        type: string
        constraints: {max_length: 255}
        about: Name of the rule.
        about_zh: 规则名称。
      action:
        type: string
        default: DENY
        constraints: {valid_values: [ALLOW, DENY, REJECT]}
        about: What happens to matching traffic.
        about_zh: 对匹配流量执行的动作。
      protocol:
        type: string
        constraints: {valid_values: [TCP, UDP, ICMP]}
        about: Protocol to match.
        about_zh: 要匹配的协议。
        note: Left out, the rule covers every protocol.
        note_zh: 不填则匹配所有协议。
      sourceIpAddr:
        type: string
        about: Where the traffic comes from.
        about_zh: 流量的源地址。
        note: An IP address or a CIDR block.
        note_zh: IP地址或CIDR网段。
      sourcePort:
        type: string
        constraints: {regex: '^[0-9]{1,5}(:[0-9]{1,5})?$'}
        about: Source port or ports.
        about_zh: 源端口或端口范围。
        note: One port from 1 to 65535, or a range written first:last. Quote a range, as YAML 1.1 reads 20:22 as a number.
        note_zh: 1到65535之间的单个端口，或写成“起始:结束”的范围。范围请加引号，因为YAML 1.1会将20:22当作数字。
      destIpAddr:
        type: string
        about: Where the traffic goes.
        about_zh: 流量的目的地址。
        note: An IP address or a CIDR block.
        note_zh: IP地址或CIDR网段。
      destPort:
        type: string
        constraints: {regex: '^[0-9]{1,5}(:[0-9]{1,5})?$'}
        about: Destination port or ports.
        about_zh: 目的端口或端口范围。
        note: One port from 1 to 65535, or a range written first:last. Quote a range, as YAML 1.1 reads 20:22 as a number.
        note_zh: 1到65535之间的单个端口，或写成“起始:结束”的范围。范围请加引号，因为YAML 1.1会将20:22当作数字。
      ipVersion:
        type: integer
        default: 4
        constraints: {valid_values: [4]}
        about: IP version.
        about_zh: IP版本。
      enable:
        type: boolean
        default: true
        about: Whether the rule is in force.
        about_zh: 规则是否生效。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。

datatypes:
  VPC.PublicIP:
    properties:
      type:
        type: HuaweiCloud.VPC.EIP.Spec.Name
        required: true
        constraints: {valid_values: [5_telcom, 5_union, 5_bgp, 5_sbgp]}
        about: Line type, that is China Telecom, China Unicom, dynamic BGP or static BGP.
        about_zh: 线路类型，即电信、联通、全动态BGP或静态BGP。
        note: Depends on the region. Dalian has 5_telcom and 5_union; Beijing1 has 5_bgp and 5_sbgp; Shanghai2 has 5_sbgp; Guangzhou, Hong Kong and Beijing4 have 5_bgp.
        note_zh: 因区域而异。大连支持5_telcom和5_union；北京一支持5_bgp和5_sbgp；上海二支持5_sbgp；广州、香港和北京四支持5_bgp。
      ipAddress:
        type: string
        about: The wanted public address.
        about_zh: 指定的公网地址。
        note: An IP address that is free in the provider's pool. Left out, one is picked.
        note_zh: 云平台地址池中的空闲IP地址。不填则自动分配。

  VPC.BandWidth:
    properties:
      name:
        type: string
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z][0-9a-zA-Z-_]*$'}
        about: Name of the new bandwidth.
        about_zh: 新建带宽的名称。
        note: Unique in the account.
        note_zh: 在账号内唯一。
      shareType:
        type: string
        required: true
        constraints: {valid_values: [PER, WHOLE]}
        about: PER for a dedicated bandwidth, WHOLE for a shared one.
        about_zh: PER为独享带宽，WHOLE为共享带宽。
      size:
        type: integer
        constraints: {in_range: [1, 300]}
        about: Capacity in Mbit/s.
        about_zh: 带宽大小，单位为Mbit/s。
        note: Required when shareType is PER. Has no effect when shareType is WHOLE and id is set.
        note_zh: shareType为PER时必填。shareType为WHOLE且设置了id时不生效。
      chargeMode:
        type: string
        constraints: {valid_values: [bandwidth, traffic]}
        about: Pay by capacity or by volume.
        about_zh: 按带宽计费或按流量计费。
      id:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: An existing bandwidth to reuse.
        about_zh: 要复用的已有带宽。
        note: A UUID.
        note_zh: 须为UUID。
      productId:
        type: string
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Product id of the bandwidth.
        about_zh: 带宽的产品ID。
        note: A UUID.
        note_zh: 须为UUID。
