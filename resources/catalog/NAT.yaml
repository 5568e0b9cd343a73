service: {name: NAT Gateway, name_zh: NAT网关, category: network}

elements:
  NAT.Instance:
    name: NAT gateway
    name_zh: NAT网关
    about: A NAT gateway through which a VPC's servers reach the internet.
    about_zh: 供VPC内的云服务器访问互联网的NAT网关。
    shape: container
    icon: router-network
    keywords: internet outbound egress 公网
    stem: nat
    subtitle: '{flavor}'
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        start: $name
        about: Name of the gateway.
        about_zh: 网关名称。
      flavor:
        type: string
        required: true
        default: small
        constraints: {valid_values: [small, middle, large, xlarge]}
        about: Size of the gateway.
        about_zh: 网关规格。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: The VPC that the gateway serves.
        about_zh: 网关所属的VPC。
        note: A UUID.
        note_zh: 须为UUID。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnet in which the gateway sits.
        about_zh: 网关所在的子网。
        note: The subnet's network id (refID, a UUID), not its neutron_subnet_id.
        note_zh: 填写子网的网络ID（refID，为UUID），而非neutron_subnet_id。
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.
        about_zh: 描述。
        note: Letters and digits are safest.
        note_zh: 只用字母和数字最为稳妥。

  NAT.SNatRule:
    name: SNAT rule
    name_zh: SNAT规则
    about: Sends one subnet's outbound traffic through a NAT gateway under a public address.
    about_zh: 使一个子网的出方向流量经NAT网关以公网地址发出。
    icon: swap-horizontal
    keywords: internet outbound egress 公网
    stem: snat
    inside: {NAT.Instance: natGatewayId}
    outputs: [refID]
    properties:
      natGatewayId:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [NAT.Instance]
        about: The gateway that owns the rule.
        about_zh: 规则所属的网关。
        note: A UUID.
        note_zh: 须为UUID。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnet whose traffic is translated.
        about_zh: 流量需要转换的子网。
        note: The subnet's network id (refID, a UUID), not its neutron_subnet_id.
        note_zh: 填写子网的网络ID（refID，为UUID），而非neutron_subnet_id。
      floatingIpId:
        type: HuaweiCloud.VPC.EIP.Id
        required: true
        link: [VPC.EIP]
        by: refID
        uncertain: [link]
        about: The public address to translate to.
        about_zh: 转换后的公网地址。
        note: Read the elastic IP's refID output with get_attribute.
        note_zh: 请用get_attribute读取弹性公网IP的refID输出。
