service: {name: Elastic Load Balance, name_zh: 弹性负载均衡, category: network}

elements:
  ULB.LoadBalancer:
    name: Load balancer
    name_zh: 共享型负载均衡
    about: A shared load balancer, giving one address to a group of backends.
    shape: container
    icon: scale-balance
    keywords: elb slb 负载均衡器
    stem: lb
    fact: '{vipAddress}'
    outputs: [refID, refName, vip_port_id, vip_address]
    properties:
      name:
        type: string
        constraints: {max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the load balancer.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        required: true
        link: [VPC.Subnet]
        by: neutron_subnet_id
        about: The subnet that supplies the private address.
      vipAddress:
        type: ip
        about: Private address of the load balancer.
      publicIpId:
        type: string
        link: [VPC.EIP]
        uncertain: [link]
        about: Public address to bind.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  ULB.Listener:
    name: Listener
    name_zh: 监听器
    about: A protocol and port on which a shared load balancer accepts traffic.
    shape: container
    icon: ear-hearing
    keywords: elb load balancer port 负载均衡 端口
    stem: listener
    fact: '{protocol}:{port}'
    inside: {ULB.LoadBalancer: loadBalancerId}
    outputs: [refID, refName]
    properties:
      name:
        type: string
        constraints: {max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the listener.
      loadBalancerId:
        type: string
        required: true
        link: [ULB.LoadBalancer]
        about: The load balancer that owns the listener.
      protocol:
        type: string
        required: true
        start: HTTP
        constraints: {valid_values: [TCP, HTTP]}
        about: Protocol to listen for.
      port:
        type: integer
        required: true
        start: 80
        constraints: {in_range: [1, 65535]}
        about: Port to listen on.
      connectionLimit:
        type: integer
        constraints: {in_range: [-1, 2147483647]}
        about: Most connections allowed; -1 lifts the limit.
      description:
        type: string
        constraints: {max_length: 255}
        about: Free text.

  ULB.Pool:
    name: Backend pool
    name_zh: 后端云服务器组
    about: The group of backend servers among which a listener spreads requests.
    shape: container
    icon: call-split
    keywords: elb load balancer target group 负载均衡
    stem: pool
    fact: '{lbAlgorithm}'
    inside: {ULB.Listener: listenerId}
    outputs: [refID]
    properties:
      name:
        type: string
        constraints: {max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the pool.
      listenerId:
        type: string
        required: true
        link: [ULB.Listener]
        about: The listener that owns the pool.
      protocol:
        type: string
        required: true
        start: HTTP
        constraints: {valid_values: [HTTP, TCP]}
        about: Protocol towards the backends.
      lbAlgorithm:
        type: string
        required: true
        default: ROUND_ROBIN
        constraints: {valid_values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP]}
        about: How a backend is chosen.
      sessionPersistence:
        type: ULB.StickySession
        default: {type: SOURCE_IP}
        about: Keeps a client on one backend.

  ULB.Member:
    name: Backend member
    name_zh: 后端云服务器
    about: Enrols servers as backends of a pool.
    icon: server-plus
    keywords: elb load balancer target 负载均衡
    stem: member
    fact: ':{port}'
    inside: {ULB.Pool: poolId}
    outputs: [refID, poolId]
    properties:
      poolId:
        type: string
        required: true
        link: [ULB.Pool]
        about: The pool to join.
      serverId:
        type: string
        list: true
        link: [ECS.CloudServer]
        by: refID
        whole: true
        about: Ids of the servers.
      address:
        type: ip
        list: true
        link: [ECS.CloudServer]
        by: privateIps
        whole: true
        about: Private addresses of the servers.
      port:
        type: integer
        required: likely
        start: 80
        constraints: {in_range: [1, 65535]}
        about: Port on which the servers listen.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.All.Id
        required: true
        link: [VPC.Subnet]
        by: neutron_subnet_id
        about: The subnet of the servers.
      weight:
        type: integer
        constraints: {in_range: [0, 256]}
        about: Share of the requests, relative to the other members.

  ULB.Healthmonitor:
    name: Health check
    name_zh: 健康检查
    about: The periodic probe that decides which of a pool's members get traffic.
    icon: heart-pulse
    keywords: elb load balancer monitor probe 负载均衡
    stem: health
    fact: ['{type} {urlPath}', '{type}:{monitorPort}', '{type}']
    inside: {ULB.Pool: poolId}
    partial: [outputs, relations]
    properties:
      name:
        type: string
        constraints: {max_length: 64, regex: '^[-_a-zA-Z0-9]*$'}
        about: Name of the health check.
      poolId:
        type: string
        required: likely
        link: [ULB.Pool]
        about: The pool to watch.
      type:
        type: string
        required: likely
        start: HTTP
        constraints: {valid_values: [TCP, HTTP, HTTPS, PING, TLS-HELLO]}
        about: Protocol of the probe.
      monitorPort:
        type: integer
        constraints: {in_range: [1, 65535]}
        about: Port to probe.
      delay:
        type: integer
        required: true
        default: 5
        constraints: {in_range: [0, 2147483647]}
        about: Seconds between probes.
      timeout:
        type: integer
        required: likely
        default: 10
        constraints: {in_range: [0, 2147483647]}
        about: Seconds to wait for an answer.
      maxRetries:
        type: integer
        required: likely
        default: 3
        constraints: {in_range: [1, 10]}
        about: Results in a row that flip a member's state.
      urlPath:
        type: string
        constraints: {min_length: 1, max_length: 80, regex: '^/[-0-9a-zA-Z_/.%?#&=]*$'}
        about: Path to request.
      httpMethod:
        type: string
        constraints: {valid_values: [GET, HEAD, POST, PUT, DELETE, TRACE, OPTIONS, CONNECT, PATCH]}
        about: HTTP method of the probe.
      expectedCode:
        type: string
        about: HTTP status that counts as healthy, such as 200.

datatypes:
  ULB.StickySession:
    properties:
      type:
        type: string
        required: true
        constraints: {valid_values: [SOURCE_IP]}
        about: What identifies a client.
