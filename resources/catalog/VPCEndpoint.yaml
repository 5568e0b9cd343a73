service: {name: VPC Endpoint, name_zh: VPC终端节点, category: network}

elements:
  VPCEndpoint.Endpoint:
    name: VPC endpoint
    name_zh: 终端节点
    about: A private entry point in a VPC to an endpoint service of the same region.
    about_zh: VPC内的私有入口，用于连接同一区域的终端节点服务。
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
        about_zh: 要连接的终端节点服务。
        note: An endpoint service documents no id output, so check that a link to one deploys.
        note_zh: 终端节点服务的文档未列出ID输出，连线引用时请验证能否部署。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The VPC in which the endpoint sits.
        about_zh: 终端节点所在的VPC。
      subnetId:
        type: string
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet in which the endpoint sits.
        about_zh: 终端节点所在的子网。
        note: The network id (a UUID) of a subnet in the VPC that vpcId names, not its neutron_subnet_id.
        note_zh: 填写vpcId所指VPC中某个子网的网络ID（UUID），而非neutron_subnet_id。
      enableDns:
        type: boolean
        default: true
        about: Whether the endpoint gets a domain name.
        about_zh: 是否为终端节点创建域名。
        note: Applies to interface services only. Only op_service accounts can create the domain name.
        note_zh: 仅适用于接口型服务。只有op_service账号才能创建域名。

  VPCEndpoint.EndpointService:
    name: VPC endpoint service
    name_zh: 终端节点服务
    about: Offers a server, virtual IP or load balancer to endpoints in other VPCs.
    about_zh: 将云服务器、虚拟IP或负载均衡器提供给其他VPC中的终端节点。
    shape: container
    icon: power-socket-eu
    keywords: privatelink vpcep
    stem: endpoint-service
    subtitle: ['{ports.0.protocol}:{ports.0.clientPort}', '{serverType}']
    inside: {VPC.VPC: vpcId}
    outputs: [serverType]
    properties:
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        link: [VPC.VPC]
        about: The VPC of the backend.
        about_zh: 后端资源所在的VPC。
      serverType:
        type: string
        required: true
        constraints: {valid_values: [VM, VIP, LB]}
        about: Kind of backend.
        about_zh: 后端资源类型。
      portId:
        type: string
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        about: Identifies the backend.
        about_zh: 后端资源的标识。
        note: The UUID of a port, such as a server's network card or the port of a load balancer's private address.
        note_zh: 端口的UUID，例如云服务器的网卡，或负载均衡器私有IP地址对应的端口。
      ports:
        type: VPCEndpoint.Ports
        list: true
        required: true
        about: Port mappings that the service opens.
        about_zh: 服务开放的端口映射。
      serviceType:
        type: string
        about: Kind of endpoint service, such as interface.
        about_zh: 终端节点服务的类型，例如interface。
      approvalEnabled:
        type: boolean
        about: Whether new connections need approval.
        about_zh: 新连接是否需要审批。
      dnsNames:
        type: string
        list: true
        about: Domain names of the service.
        about_zh: 服务的域名。
        note: Applies to interface services only, and is reserved for op_service accounts.
        note_zh: 仅适用于接口型服务，且只有op_service账号可以使用。

datatypes:
  VPCEndpoint.Ports:
    properties:
      protocol:
        type: string
        required: true
        default: TCP
        constraints: {valid_values: [TCP, UDP]}
        about: Protocol of the mapping.
        about_zh: 端口映射的协议。
      clientPort:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Port that clients call on the endpoint.
        about_zh: 客户端访问终端节点的端口。
      serverPort:
        type: integer
        required: true
        constraints: {in_range: [1, 65535]}
        about: Port on which the backend listens.
        about_zh: 后端资源监听的端口。
