service: {name: VPC Endpoint, name_zh: VPC终端节点, category: network}

elements:
  VPCEndpoint.Endpoint:
    name: VPC endpoint
    name_zh: 终端节点
    about: A private entry point in a VPC to an endpoint service of the same region.
    icon: power-plug-outline
    keywords: privatelink vpcep
    stem: endpoint
    inside: {VPCEndpoint.EndpointService: endpointServiceId}
    outputs: [subnetId, vpcId, endpointServiceId]
    properties:
      endpointServiceId:
        type: string
        required: true
        link: [VPCEndpoint.EndpointService]
        uncertain: [link]
        about: The service to reach.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The VPC in which the endpoint sits.
      subnetId:
        type: string
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet in which the endpoint sits.
      enableDns:
        type: boolean
        default: true
        about: Whether the endpoint gets a domain name.

  VPCEndpoint.EndpointService:
    name: VPC endpoint service
    name_zh: 终端节点服务
    about: Offers a server, virtual IP or load balancer to endpoints in other VPCs.
    shape: container
    icon: power-socket-eu
    keywords: privatelink vpcep
    stem: endpoint-service
    fact: ['{ports.0.protocol}:{ports.0.clientPort}', '{serverType}']
    inside: {VPC.VPC: vpcId}
    outputs: [serverType]
    properties:
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        link: [VPC.VPC]
        about: The VPC of the backend.
      serverType:
        type: string
        required: true
        constraints: {valid_values: [VM, VIP, LB]}
        about: Kind of backend.
      portId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Identifies the backend.
      ports:
        type: VPCEndpoint.Ports
        list: true
        required: true
        about: Port mappings that the service opens.
      serviceType:
        type: string
        about: Kind of endpoint service, such as interface.
      approvalEnabled:
        type: boolean
        about: Whether new connections need approval.
      dnsNames:
        type: string
        list: true
        about: Domain names of the service.

datatypes:
  VPCEndpoint.Ports:
    properties:
      protocol:
        type: string
        required: true
        default: TCP
        constraints: {valid_values: [TCP, UDP]}
        about: Protocol of the mapping.
      clientPort:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Port that clients call on the endpoint.
      serverPort:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Port on which the backend listens.
