service: {name: NAT Gateway, name_zh: NAT网关, category: network}

elements:
  NAT.Instance:
    name: NAT gateway
    name_zh: NAT网关
    about: A NAT gateway through which a VPC's servers reach the internet.
    shape: container
    icon: router-network
    keywords: internet outbound egress 公网
    stem: nat
    fact: '{flavor}'
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the gateway.
      flavor:
        type: string
        required: true
        default: small
        constraints: {valid_values: [small, middle, large, xlarge]}
        about: Size of the gateway.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: The VPC that the gateway serves.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnet in which the gateway sits.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  NAT.SNatRule:
    name: SNAT rule
    name_zh: SNAT规则
    about: Sends one subnet's outbound traffic through a NAT gateway under a public address.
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
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        constraints: {max_length: 64, regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        about: The subnet whose traffic is translated.
      floatingIpId:
        type: HuaweiCloud.VPC.EIP.Id
        required: true
        link: [VPC.EIP]
        by: refID
        uncertain: [link]
        about: The public address to translate to.
