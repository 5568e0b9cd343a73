service: {name: Dedicated Load Balance, name_zh: 独享型负载均衡, category: network}

types:
  huaweicloud_elb_loadbalancer:
    name: Load balancer
    name_zh: 独享型负载均衡
    about: Spreads traffic over servers, on capacity of its own in the zones that you choose.
    about_zh: 将流量分发到多台服务器，在所选可用区独享底层资源。
    icon: scale-balance
    keywords: dedicated alb nlb 负载均衡器
    stem: elb
    subtitle: ['{ipv4_address}', '{bandwidth_size} Mbit/s']
    inside: [ipv4_subnet_id, ipv6_network_id, vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      ipv4_subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, subnet_id]}
      ipv6_network_id: {huaweicloud_vpc_subnet: id}
      backend_subnets: {huaweicloud_vpc_subnet: id}
      ipv4_eip_id: {huaweicloud_vpc_eip: id}
      bandwidth_id: {huaweicloud_vpc_bandwidth: id}
      ipv6_bandwidth_id: {huaweicloud_vpc_bandwidth: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      availability_zone:
        about: Zones that it runs in. With two or more, it survives the loss of one.
        about_zh: 部署的可用区；选两个及以上可承受单个可用区故障。
      vpc_id:
        about: The VPC that it serves.
        about_zh: 所服务的VPC。
        required: true
      ipv4_subnet_id:
        about: Subnet of its IPv4 address, by its ipv4_subnet_id and not its id.
        about_zh: IPv4地址所在的子网，填其ipv4_subnet_id而非id。
      ipv6_network_id:
        about: Subnet of its IPv6 address, by its id.
        about_zh: IPv6地址所在的子网，填其id。
      backend_subnets:
        about: Subnets from which it connects to the members, by their id.
        about_zh: 连接后端服务器时使用的子网，填其id。
      l4_flavor_id:
        about: Its capacity for TCP and UDP listeners.
        about_zh: 用于TCP和UDP监听器的四层规格。
      l7_flavor_id:
        about: Its capacity for HTTP and HTTPS listeners.
        about_zh: 用于HTTP和HTTPS监听器的七层规格。
      ipv4_eip_id:
        about: An existing elastic IP that makes it public.
        about_zh: 用于对公网提供服务的已有弹性公网IP。
      iptype:
        about: Line type of a new elastic IP, in place of ipv4_eip_id.
        about_zh: 新建弹性公网IP的线路类型，与ipv4_eip_id二选一。
        values: [5_bgp, 5_sbgp]
      sharetype:
        about: PER gives the new address its own bandwidth; WHOLE joins a shared one.
        about_zh: PER表示新地址独享带宽，WHOLE表示加入共享带宽。
        values: [PER, WHOLE]
      bandwidth_charge_mode:
        about: Pay for the data sent, or for the speed reserved.
        about_zh: 按流量计费，或按带宽计费。
        values: [traffic, bandwidth]
      bandwidth_size:
        about: Speed limit of the new address, in Mbit/s.
        about_zh: 新地址的带宽上限，单位Mbit/s。
      cross_vpc_backend:
        about: Allows members outside the VPC, by address. It cannot be turned off again.
        about_zh: 允许按地址添加VPC之外的后端服务器；开启后不能关闭。
      deletion_protection_enable:
        about: Refuses deletion until this is turned off.
        about_zh: 关闭此项之前拒绝删除。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_elb_listener:
    name: Listener
    name_zh: 监听器
    about: A port on which a dedicated load balancer takes requests.
    about_zh: 独享型负载均衡接收请求的端口。
    icon: ear-hearing
    keywords: dedicated elb port https 独享型
    stem: listener
    subtitle: ['{protocol}:{protocol_port}', '{protocol}']
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      default_pool_id: {huaweicloud_elb_pool: id, huaweicloud_elb_active_standby_pool: id}
      server_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      sni_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      ca_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      ip_group: {huaweicloud_elb_ipgroup: id}
      security_policy_id: {huaweicloud_elb_security_policy: id}
      quic_listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      loadbalancer_id:
        about: The dedicated load balancer that listens.
        about_zh: 监听器所属的独享型负载均衡。
      protocol:
        about: What clients speak. IP is only for gateway load balancers.
        about_zh: 客户端使用的协议；IP仅用于网关型负载均衡。
        values: [TCP, UDP, HTTP, HTTPS, QUIC, TLS, IP]
        start: HTTP
      protocol_port:
        about: Port that clients connect to. With 0, port_ranges gives the ports.
        about_zh: 客户端访问的端口；为0时由port_ranges指定。
        start: 80
      default_pool_id:
        about: Pool for the requests that no forwarding policy matches.
        about_zh: 未匹配任何转发策略的请求所发往的后端服务器组。
      server_certificate:
        about: Certificate shown to clients. HTTPS needs one.
        about_zh: 向客户端出示的证书，HTTPS时必填。
      sni_certificate:
        about: More certificates, chosen by the host name that a client asks for.
        about_zh: 按客户端请求的域名选用的其他证书。
      ca_certificate:
        about: CA that signs the clients' certificates, for mutual TLS.
        about_zh: 签发客户端证书的CA，用于双向认证。
      tls_ciphers_policy:
        about: Preset of the TLS versions and ciphers to accept.
        about_zh: 预置的策略，决定接受哪些TLS版本和加密套件。
        values: [tls-1-0-inherit, tls-1-0, tls-1-1, tls-1-2, tls-1-2-strict, tls-1-2-fs, tls-1-0-with-1-3, tls-1-2-fs-with-1-3, hybrid-policy-1-0, tls-1-2-strict-no-cbc]
      security_policy_id:
        about: Your own TLS policy, which overrides the preset.
        about_zh: 自定义的TLS策略，优先于预置策略。
      http2_enable:
        about: Lets HTTPS clients use HTTP/2.
        about_zh: 允许HTTPS客户端使用HTTP/2。
      access_policy:
        about: white admits only the IP group; black admits everyone else.
        about_zh: white仅允许IP地址组访问，black仅拒绝IP地址组访问。
        values: [white, black]
      ip_group:
        about: The addresses that access_policy admits or refuses.
        about_zh: access_policy允许或拒绝的地址。
      advanced_forwarding_enabled:
        about: Unlocks priorities, URL redirects and fixed responses in its policies.
        about_zh: 使转发策略可以使用优先级、URL重定向和固定响应。
      idle_timeout:
        about: Seconds before a silent connection is closed.
        about_zh: 连接空闲多少秒后关闭。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_elb_pool:
    name: Backend pool
    name_zh: 后端服务器组
    about: The servers that share a listener's traffic, on a dedicated load balancer.
    about_zh: 独享型负载均衡中分担监听器流量的一组服务器。
    icon: call-split
    keywords: dedicated elb server group 独享型
    stem: pool
    subtitle: ['{lb_method}', '{protocol}']
    inside: [listener_id, loadbalancer_id, vpc_id]
    links:
      listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      protocol:
        about: What the load balancer speaks to the members. It must suit the listener's.
        about_zh: 访问后端服务器所用的协议，须与监听器的协议匹配。
        values: [TCP, UDP, HTTP, HTTPS, QUIC, GRPC, TLS, IP]
        start: HTTP
      lb_method:
        about: How a member is chosen for each request.
        about_zh: 为每个请求选择后端服务器的算法。
        values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP, QUIC_CID, 2_TUPLE_HASH, 3_TUPLE_HASH, 5_TUPLE_HASH]
        start: ROUND_ROBIN
      listener_id:
        about: Listener that sends it traffic by default.
        about_zh: 默认向其转发流量的监听器。
        required: true
      loadbalancer_id:
        about: Load balancer that it belongs to. Set this, listener_id or type.
        about_zh: 所属的负载均衡；与listener_id、type至少填一个。
      type:
        about: instance takes any member and needs vpc_id; ip takes only addresses.
        about_zh: instance可添加任意后端且须填vpc_id；ip只能按地址添加。
        values: [instance, ip]
      vpc_id:
        about: VPC of the members, when type is instance.
        about_zh: type为instance时，后端服务器所在的VPC。
      persistence:
        about: Keeps a client on the same member. Leave it out for no sticky sessions.
        about_zh: 让同一客户端始终访问同一后端服务器；不填则不保持会话。
      persistence.type:
        about: How a returning client is recognised.
        about_zh: 识别同一客户端的方式。
        values: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE]
      persistence.cookie_name:
        about: The application's session cookie, for APP_COOKIE.
        about_zh: 应用的会话Cookie名称，用于APP_COOKIE。
      persistence.timeout:
        about: Minutes that a client stays with its member.
        about_zh: 会话保持的分钟数。
      slow_start_enabled:
        about: Raises a new member's traffic gradually.
        about_zh: 逐步增加新加入的后端服务器的流量。
      connection_drain_enabled:
        about: Lets open connections finish when a member leaves.
        about_zh: 后端服务器退出时，等待已有连接结束。
      any_port_enable:
        about: Reaches members on the port that the client used.
        about_zh: 使用客户端访问的端口访问后端服务器。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_elb_member:
    name: Backend member
    name_zh: 后端服务器
    about: One server in a dedicated load balancer's pool.
    about_zh: 独享型负载均衡的后端服务器组中的一台服务器。
    icon: server-plus
    keywords: dedicated elb target 独享型
    stem: member
    subtitle: ['{address}:{protocol_port}', ':{protocol_port}', '{address}']
    inside: [pool_id]
    links:
      pool_id: {huaweicloud_elb_pool: id}
      subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, ipv6_subnet_id, subnet_id]}
      address:
        huaweicloud_compute_instance: [access_ip_v4, network.fixed_ip_v4, access_ip_v6, network.fixed_ip_v6]
        huaweicloud_compute_interface_attach: [fixed_ip, fixed_ipv6]
        huaweicloud_cce_node: private_ip
    arguments:
      pool_id:
        about: The pool that it joins.
        about_zh: 要加入的后端服务器组。
      address:
        about: IP address of the server that receives the traffic.
        about_zh: 接收流量的服务器的IP地址。
      protocol_port:
        about: Port that the application listens on at the server.
        about_zh: 应用在服务器上监听的端口。
        start: 80
      subnet_id:
        about: The server's subnet, by ipv4_subnet_id or ipv6_subnet_id. Leave it out for one outside the VPC.
        about_zh: 服务器所在的子网，填ipv4_subnet_id或ipv6_subnet_id；VPC之外的服务器不填。
        required: true
      weight:
        about: Its share of the traffic, relative to the other members.
        about_zh: 相对于其他后端服务器所分得的流量比重。
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name

  huaweicloud_elb_monitor:
    name: Health check
    name_zh: 健康检查
    about: Probes a dedicated load balancer's pool, so that failed members get no traffic.
    about_zh: 探测独享型负载均衡的后端服务器组，不向故障服务器转发流量。
    icon: heart-pulse
    keywords: dedicated elb monitor probe 独享型
    stem: health
    subtitle: ['{protocol} {url_path}', '{protocol}']
    inside: [pool_id]
    links:
      pool_id: {huaweicloud_elb_pool: id}
    arguments:
      pool_id:
        about: The pool whose members are probed.
        about_zh: 被探测的后端服务器组。
      protocol:
        about: Kind of probe. A UDP or QUIC pool needs UDP_CONNECT.
        about_zh: 探测方式；UDP或QUIC后端须使用UDP_CONNECT。
        values: [TCP, UDP_CONNECT, HTTP, HTTPS, GRPC, TLS]
        start: HTTP
      interval:
        about: Seconds between probes, from 1 to 50.
        about_zh: 两次探测间隔的秒数，1至50。
        start: 5
      timeout:
        about: Seconds to wait for a reply, from 1 to 50.
        about_zh: 等待响应的秒数，1至50。
        start: 3
      max_retries:
        about: Passes in a row that make a member healthy, from 1 to 10.
        about_zh: 连续成功多少次后判定为健康，1至10。
        start: 3
      max_retries_down:
        about: Failures in a row that make a member unhealthy, from 1 to 10.
        about_zh: 连续失败多少次后判定为异常，1至10。
      port:
        about: Port to probe, if not the member's own.
        about_zh: 探测的端口；不填则使用后端服务器的业务端口。
      url_path:
        about: Path that an HTTP probe requests, such as /health.
        about_zh: HTTP探测请求的路径，如/health。
      status_code:
        about: HTTP statuses that count as healthy, such as 200 or 200-202.
        about_zh: 视为健康的HTTP状态码，如200或200-202。
      http_method:
        about: Request method of an HTTP probe.
        about_zh: HTTP探测使用的请求方法。
        values: [GET, HEAD, POST]
      domain_name:
        about: Host name that an HTTP probe sends.
        about_zh: HTTP探测携带的域名。
      enabled:
        about: Turn it off to treat every member as healthy.
        about_zh: 关闭后所有后端服务器均视为健康。
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name

  huaweicloud_elb_active_standby_pool:
    name: Standby pool
    name_zh: 主备后端服务器组
    about: Two servers, of which the standby gets traffic only when the active one fails.
    about_zh: 一主一备两台服务器，主服务器故障时才转发给备服务器。
    icon: swap-vertical
    keywords: dedicated elb active failover 主备切换
    stem: pool
    subtitle: ['{protocol}']
    inside: [listener_id, loadbalancer_id, vpc_id]
    links:
      listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      vpc_id: {huaweicloud_vpc: id}
      members.subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, ipv6_subnet_id, subnet_id]}
      members.address:
        huaweicloud_compute_instance: [access_ip_v4, network.fixed_ip_v4, access_ip_v6, network.fixed_ip_v6]
        huaweicloud_compute_interface_attach: [fixed_ip, fixed_ipv6]
        huaweicloud_cce_node: private_ip
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      protocol:
        about: What the load balancer speaks to the members. It must suit the listener's.
        about_zh: 访问后端服务器所用的协议，须与监听器的协议匹配。
        values: [TCP, UDP, QUIC, TLS]
        start: TCP
      lb_algorithm:
        about: How a member is chosen for each request.
        about_zh: 为每个请求选择后端服务器的算法。
        values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP, QUIC_CID]
        start: ROUND_ROBIN
      listener_id:
        about: Listener that sends it traffic by default.
        about_zh: 默认向其转发流量的监听器。
        required: true
      loadbalancer_id:
        about: Load balancer that it belongs to. Set this, listener_id or type.
        about_zh: 所属的负载均衡；与listener_id、type至少填一个。
      type:
        about: instance takes any member and needs vpc_id; ip takes only addresses.
        about_zh: instance可添加任意后端且须填vpc_id；ip只能按地址添加。
        values: [instance, ip]
      vpc_id:
        about: VPC of the members, when type is instance.
        about_zh: type为instance时，后端服务器所在的VPC。
      members:
        about: One block for the active server and one for the standby.
        about_zh: 主、备服务器各一个块。
      members.role:
        about: master is the active server; slave is the standby.
        about_zh: master为主服务器，slave为备服务器。
        values: [master, slave]
      members.address:
        about: IP address of the server that receives the traffic.
        about_zh: 接收流量的服务器的IP地址。
      members.protocol_port:
        about: Port that the application listens on at the server.
        about_zh: 应用在服务器上监听的端口。
      members.subnet_id:
        about: The server's subnet, by ipv4_subnet_id or ipv6_subnet_id.
        about_zh: 服务器所在的子网，填ipv4_subnet_id或ipv6_subnet_id。
      healthmonitor:
        about: The probe that decides when to fail over.
        about_zh: 决定何时主备切换的健康检查。
      healthmonitor.type:
        about: Kind of probe. A UDP or QUIC pool needs UDP_CONNECT.
        about_zh: 探测方式；UDP或QUIC后端须使用UDP_CONNECT。
        values: [TCP, UDP_CONNECT, HTTP, HTTPS]
        start: TCP
      healthmonitor.delay:
        about: Seconds between probes, from 1 to 50.
        about_zh: 两次探测间隔的秒数，1至50。
        start: 5
      healthmonitor.timeout:
        about: Seconds to wait for a reply, from 1 to 50.
        about_zh: 等待响应的秒数，1至50。
        start: 3
      healthmonitor.max_retries:
        about: Passes in a row that make a member healthy, from 1 to 10.
        about_zh: 连续成功多少次后判定为健康，1至10。
        start: 3

  huaweicloud_elb_l7policy:
    name: Forwarding policy
    name_zh: 转发策略
    about: What a listener does with the HTTP requests that match this policy's rules.
    about_zh: 监听器对匹配本策略各规则的HTTP请求所做的处理。
    icon: sign-direction
    keywords: elb l7 redirect routing 重定向 七层
    stem: policy
    subtitle: ['{action}']
    inside: [listener_id]
    links:
      listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      redirect_listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      redirect_pool_id: {huaweicloud_elb_pool: id}
      redirect_pools_config.pool_id: {huaweicloud_elb_pool: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      listener_id:
        about: The listener whose requests are matched.
        about_zh: 请求所经过的监听器。
      action:
        about: Forward to a pool, redirect, or answer at once.
        about_zh: 转发至后端服务器组、重定向，或直接返回响应。
        values: [REDIRECT_TO_POOL, REDIRECT_TO_LISTENER, REDIRECT_TO_URL, FIXED_RESPONSE]
      priority:
        about: The lowest number is tried first. It needs advanced forwarding.
        about_zh: 数值越小越先匹配；须开启高级转发策略。
      redirect_pool_id:
        about: Pool for REDIRECT_TO_POOL. It cannot be the listener's default one.
        about_zh: REDIRECT_TO_POOL的目标后端服务器组，不能是监听器的默认组。
        required: true
      redirect_pools_config:
        about: Splits the requests among pools, in place of redirect_pool_id.
        about_zh: 在多个后端服务器组之间分配请求，与redirect_pool_id二选一。
      redirect_pools_config.pool_id:
        about: One of the pools that share the requests.
        about_zh: 分担请求的其中一个后端服务器组。
      redirect_pools_config.weight:
        about: Its share, relative to the other pools.
        about_zh: 相对于其他组所分得的比重。
      redirect_listener_id:
        about: HTTPS listener of the same load balancer, for REDIRECT_TO_LISTENER.
        about_zh: REDIRECT_TO_LISTENER的目标，须为同一负载均衡的HTTPS监听器。
      redirect_url_config:
        about: Where REDIRECT_TO_URL sends the client. Parts left out stay as requested.
        about_zh: REDIRECT_TO_URL的目标地址；未填的部分沿用原请求。
      redirect_url_config.status_code:
        about: HTTP status of the redirect. 301 and 308 are permanent.
        about_zh: 重定向的HTTP状态码；301和308为永久重定向。
        values: ['301', '302', '303', '307', '308']
      redirect_url_config.host:
        about: Host name in the new URL.
        about_zh: 新URL中的域名。
      redirect_url_config.path:
        about: Path in the new URL, starting with a slash.
        about_zh: 新URL中的路径，以斜杠开头。
      fixed_response_config:
        about: The answer that FIXED_RESPONSE gives.
        about_zh: FIXED_RESPONSE返回的响应。
      fixed_response_config.status_code:
        about: 'HTTP status of the answer: 2xx, 4xx or 5xx.'
        about_zh: 响应的HTTP状态码：2xx、4xx或5xx。
      fixed_response_config.content_type:
        about: Media type of the answer.
        about_zh: 响应的媒体类型。
        values: [text/plain, text/css, text/html, application/javascript, application/json]
      fixed_response_config.message_body:
        about: Text that the client receives.
        about_zh: 客户端收到的正文。
        multiline: true

  huaweicloud_elb_l7rule:
    name: Forwarding rule
    name_zh: 转发规则
    about: A condition that a request must meet for a forwarding policy to apply.
    about_zh: 请求命中转发策略所须满足的一个条件。
    icon: filter-outline
    keywords: elb l7 host path match 域名 路径 七层
    stem: rule
    subtitle: ['{value}', '{type}']
    inside: [l7policy_id]
    links:
      l7policy_id: {huaweicloud_elb_l7policy: id}
    arguments:
      l7policy_id:
        about: The policy that gets the condition.
        about_zh: 条件所属的转发策略。
      type:
        about: Part of the request to examine.
        about_zh: 要检查请求的哪一部分。
        values: [HOST_NAME, PATH, METHOD, HEADER, QUERY_STRING, SOURCE_IP, COOKIE]
        start: PATH
      compare_type:
        about: Match the whole value, its start, or a regular expression.
        about_zh: 精确匹配、前缀匹配或正则匹配。
        values: [EQUAL_TO, STARTS_WITH, REGEX]
        start: STARTS_WITH
      value:
        about: Host name or path to match. It is ignored when there are conditions.
        about_zh: 要匹配的域名或路径；设置conditions后不生效。
        start: /
      conditions:
        about: One block for each value to match. It needs advanced forwarding.
        about_zh: 每个块对应一个匹配值；须开启高级转发策略。
      conditions.key:
        about: Name of the header, query parameter or cookie.
        about_zh: 请求头、查询参数或Cookie的名称。
      conditions.value:
        about: What that part of the request is compared with.
        about_zh: 与请求的该部分相比较的值。

  huaweicloud_elb_certificate:
    name: ELB certificate
    name_zh: 负载均衡证书
    about: A server or CA certificate for HTTPS and TLS listeners.
    about_zh: 供HTTPS和TLS监听器使用的服务器证书或CA证书。
    icon: certificate-outline
    keywords: tls ssl https ca 证书
    stem: cert
    subtitle: ['{domain}', '{type}']
    links:
      scm_certificate_id: {huaweicloud_ccm_certificate_import: id, huaweicloud_ccm_certificate: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      type:
        about: server identifies the site, client is a CA, and server_sm uses SM ciphers.
        about_zh: server为服务器证书，client为CA证书，server_sm为国密证书。
        values: [server, client, server_sm]
      certificate:
        about: The certificate and its chain, as PEM.
        about_zh: PEM格式的证书及证书链。
        multiline: true
      private_key:
        about: Key of a server certificate, as PEM.
        about_zh: PEM格式的服务器证书私钥。
        multiline: true
        required: true
      domain:
        about: Host name that selects it when it is used for SNI.
        about_zh: 用作SNI证书时与之对应的域名。
      enc_certificate:
        about: The encryption certificate that server_sm also needs, as PEM.
        about_zh: server_sm另需的加密证书，PEM格式。
        multiline: true
      enc_private_key:
        about: Key of that encryption certificate, as PEM.
        about_zh: 该加密证书的私钥，PEM格式。
        multiline: true
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。

  huaweicloud_elb_certificate_private_key_echo:
    name: Private key echo
    name_zh: 证书私钥回显
    about: The project's switch for showing certificates' private keys in API replies.
    about_zh: 项目级开关，控制API响应中是否显示证书私钥。
    icon: eye-outline
    keywords: elb certificate setting 证书
    stem: key_echo
    arguments:
      region:
        about: Region whose project is affected, if not the provider's.
        about_zh: 生效的区域；不填则使用provider的区域。

  huaweicloud_elb_ipgroup:
    name: IP group
    name_zh: IP地址组
    about: Addresses that a listener admits or refuses.
    about_zh: 监听器允许或拒绝的一组地址。
    icon: format-list-bulleted
    keywords: elb whitelist blacklist access 白名单 黑名单
    stem: ip_group
    subtitle: ['{ip_list.0.ip}']
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      ip_list:
        about: One block for each address or range.
        about_zh: 每个块对应一个地址或网段。
      ip_list.ip:
        about: A single address, or a range in CIDR notation.
        about_zh: 单个地址，或CIDR格式的网段。
        start: 192.168.0.0/16
      ip_list.description:
        about: A note on whose address it is.
        about_zh: 说明该地址归属的备注。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。

  huaweicloud_elb_security_policy:
    name: TLS policy
    name_zh: TLS安全策略
    about: Your own choice of TLS versions and ciphers for listeners.
    about_zh: 为监听器自定义的TLS版本和加密套件。
    icon: lock-check-outline
    keywords: elb security cipher https 加密套件
    stem: tls_policy
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      protocols:
        about: TLS versions that clients may use.
        about_zh: 允许客户端使用的TLS版本。
        values: [TLSv1, TLSv1.1, TLSv1.2, TLSv1.3]
        start: [TLSv1.2]
      ciphers:
        about: Cipher suites that clients may use. At least one must suit the versions.
        about_zh: 允许客户端使用的加密套件，至少一个须与所选版本匹配。
        values: [ECDHE-RSA-AES256-GCM-SHA384, ECDHE-RSA-AES128-GCM-SHA256, ECDHE-ECDSA-AES256-GCM-SHA384, ECDHE-ECDSA-AES128-GCM-SHA256, AES128-GCM-SHA256, AES256-GCM-SHA384, ECDHE-ECDSA-AES128-SHA256, ECDHE-RSA-AES128-SHA256, AES128-SHA256, AES256-SHA256, ECDHE-ECDSA-AES256-SHA384, ECDHE-RSA-AES256-SHA384, ECDHE-ECDSA-AES128-SHA, ECDHE-RSA-AES128-SHA, ECDHE-RSA-AES256-SHA, ECDHE-ECDSA-AES256-SHA, AES128-SHA, AES256-SHA, CAMELLIA128-SHA, DES-CBC3-SHA, CAMELLIA256-SHA, ECDHE-RSA-CHACHA20-POLY1305, ECDHE-ECDSA-CHACHA20-POLY1305, TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256, TLS_AES_128_CCM_SHA256, TLS_AES_128_CCM_8_SHA256]
        start: [ECDHE-RSA-AES256-GCM-SHA384, ECDHE-RSA-AES128-GCM-SHA256]
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。

  huaweicloud_elb_logtank:
    name: Access log
    name_zh: 访问日志
    about: Writes a load balancer's HTTP requests to a log stream.
    about_zh: 将负载均衡的HTTP请求记录到日志流。
    icon: text-box-outline
    keywords: elb logtank lts logging 日志
    stem: access_log
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id, huaweicloud_lb_loadbalancer: id}
      log_group_id: {huaweicloud_lts_group: id}
      log_topic_id: {huaweicloud_lts_stream: id}
    arguments:
      loadbalancer_id:
        about: The load balancer whose requests are logged.
        about_zh: 要记录请求的负载均衡。
      log_group_id:
        about: Log group that holds the stream.
        about_zh: 日志流所在的日志组。
      log_topic_id:
        about: Log stream that receives the entries.
        about_zh: 接收日志的日志流。

  huaweicloud_elb_log:
    name: Access log
    name_zh: 访问日志
    about: An undocumented type for the same job as huaweicloud_elb_logtank.
    about_zh: 未写入文档的类型，作用同huaweicloud_elb_logtank。
    icon: text-box-outline
    keywords: elb logtank lts logging 日志
    stem: access_log
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id, huaweicloud_lb_loadbalancer: id}
      log_group_id: {huaweicloud_lts_group: id}
      log_topic_id: {huaweicloud_lts_stream: id}
    arguments:
      loadbalancer_id:
        about: The load balancer whose requests are logged.
        about_zh: 要记录请求的负载均衡。
      log_group_id:
        about: Log group that holds the stream.
        about_zh: 日志流所在的日志组。
      log_topic_id:
        about: Log stream that receives the entries.
        about_zh: 接收日志的日志流。

  huaweicloud_elb_domain_resolution:
    name: ELB domain name
    name_zh: 负载均衡域名解析
    about: Gives a load balancer public or private names in your DNS zones.
    about_zh: 在您的DNS域名下为负载均衡生成公网或内网域名。
    icon: dns-outline
    keywords: elb dns resolution 域名
    stem: domain
    subtitle: ['{public_dns_zone_name}', '{private_dns_zone_name}']
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      public_dns_zone_name: {huaweicloud_dns_zone: name}
      private_dns_zone_name: {huaweicloud_dns_zone: name}
    arguments:
      loadbalancer_id:
        about: The load balancer that gets the names.
        about_zh: 要生成域名的负载均衡。
      public_domain_name_enable:
        about: Creates a name for its public addresses.
        about_zh: 为其公网地址生成域名。
      public_dns_zone_name:
        about: Existing public zone that the public name goes in.
        about_zh: 公网域名所属的已有公网域。
      public_dns_record_set_ttl:
        about: Seconds that resolvers may cache the public name.
        about_zh: 公网域名可被缓存的秒数。
      private_domain_name_enable:
        about: Creates a name for its private addresses.
        about_zh: 为其私有地址生成域名。
      private_dns_zone_name:
        about: Existing zone that the private name goes in.
        about_zh: 内网域名所属的已有域。
      private_dns_zone_type:
        about: Whether that zone is a private or a public one.
        about_zh: 该域是内网域还是公网域。
        values: [private, public]
      private_dns_record_set_ttl:
        about: Seconds that resolvers may cache the private name.
        about_zh: 内网域名可被缓存的秒数。

  huaweicloud_elb_domain_address:
    name: Domain address
    name_zh: 域名解析地址
    about: Adds one of a load balancer's addresses to its domain name.
    about_zh: 将负载均衡的一个地址加入其域名解析。
    icon: ip-outline
    keywords: elb dns resolution 域名
    stem: domain_ip
    subtitle: ['{ip_address}']
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      ip_address: {huaweicloud_elb_loadbalancer: [ipv4_address, ipv6_address, ipv4_eip, ipv6_eip], huaweicloud_vpc_eip: address}
    arguments:
      loadbalancer_id:
        about: The load balancer that has the name.
        about_zh: 拥有该域名的负载均衡。
      ip_address:
        about: A private or public address that the load balancer already has.
        about_zh: 负载均衡已有的私有地址或公网地址。

  huaweicloud_elb_loadbalancer_copy:
    name: Balancer copy
    name_zh: 负载均衡副本
    about: A new dedicated load balancer that starts with another's settings.
    about_zh: 复制已有配置而新建的独享型负载均衡。
    icon: content-copy
    keywords: dedicated elb clone 复制
    stem: elb_copy
    subtitle: ['{ipv4_address}']
    inside: [ipv4_subnet_id, ipv6_network_id]
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      ipv4_subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, subnet_id]}
      ipv6_network_id: {huaweicloud_vpc_subnet: id}
      backend_subnets: {huaweicloud_vpc_subnet: id}
      ipv6_bandwidth_id: {huaweicloud_vpc_bandwidth: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      loadbalancer_id:
        about: The load balancer to copy.
        about_zh: 被复制的负载均衡。
      availability_zone:
        about: Zones that the copy runs in.
        about_zh: 副本部署的可用区。
      ipv4_subnet_id:
        about: Another subnet of the same VPC, by its ipv4_subnet_id.
        about_zh: 改用同一VPC内的其他子网时，填其ipv4_subnet_id。
      ipv4_address:
        about: Its private address. Leave it out for any free one.
        about_zh: 私有地址；不填则自动分配。
      backend_subnets:
        about: Subnets from which it connects to the members, by their id.
        about_zh: 连接后端服务器时使用的子网，填其id。
      l4_flavor_id:
        about: Capacity for TCP and UDP, if not the original's.
        about_zh: 四层规格；不填则与原负载均衡相同。
      l7_flavor_id:
        about: Capacity for HTTP and HTTPS, if not the original's.
        about_zh: 七层规格；不填则与原负载均衡相同。
      reuse_pool:
        about: Shares the original's pools and makes no copies of them.
        about_zh: 共用原有的后端服务器组，不另行复制。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_elb_listener_copy:
    name: Listener copy
    name_zh: 监听器副本
    about: A new listener that starts with another's settings.
    about_zh: 复制已有配置而新建的监听器。
    icon: content-copy
    keywords: dedicated elb clone 复制
    stem: listener_copy
    subtitle: [':{protocol_port}']
    inside: [loadbalancer_id]
    links:
      listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      quic_listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
      default_pool_id: {huaweicloud_elb_pool: id, huaweicloud_elb_active_standby_pool: id}
      server_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      sni_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      ca_certificate: {huaweicloud_elb_certificate: id, huaweicloud_lb_certificate: id}
      ip_group: {huaweicloud_elb_ipgroup: id}
      security_policy_id: {huaweicloud_elb_security_policy: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      listener_id:
        about: The listener to copy.
        about_zh: 被复制的监听器。
      loadbalancer_id:
        about: The load balancer that gets the copy.
        about_zh: 副本所属的负载均衡。
      protocol_port:
        about: Port that clients connect to. With 0, port_ranges gives the ports.
        about_zh: 客户端访问的端口；为0时由port_ranges指定。
      reuse_pool:
        about: Shares the original's pools and makes no copies of them.
        about_zh: 共用原有的后端服务器组，不另行复制。
      default_pool_id:
        about: Pool for the requests that no forwarding policy matches.
        about_zh: 未匹配任何转发策略的请求所发往的后端服务器组。
      server_certificate:
        about: Certificate shown to HTTPS clients.
        about_zh: 向HTTPS客户端出示的证书。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_elb_member_check_task:
    name: Member diagnosis
    name_zh: 后端服务器诊断
    about: Checks once whether any setting keeps a listener from reaching a member.
    about_zh: 一次性检查是否有配置妨碍监听器访问后端服务器。
    icon: stethoscope
    keywords: elb check task troubleshoot 检查
    stem: diagnosis
    subtitle: ['{subject}']
    inside: [listener_id]
    links:
      listener_id: {huaweicloud_elb_listener: id, huaweicloud_elb_listener_copy: id}
      member_id: {huaweicloud_elb_member: id}
    arguments:
      member_id:
        about: The member to examine.
        about_zh: 要检查的后端服务器。
      listener_id:
        about: The listener that should reach it.
        about_zh: 应能访问它的监听器。
      subject:
        about: Examine security groups, network ACLs, the health check's port, or all three.
        about_zh: 检查安全组、网络ACL、健康检查端口，或全部。
        values: [all, securityGroup, networkAcl, config]
        start: all

  huaweicloud_elb_recycle_bin:
    name: ELB recycle bin
    name_zh: 负载均衡回收站
    about: Keeps deleted load balancers for a while, so that they can be restored.
    about_zh: 将已删除的负载均衡保留一段时间，以便恢复。
    icon: delete-clock-outline
    keywords: elb retention 保留
    stem: recycle_bin
    subtitle: ['{retention_hour} h']
    arguments:
      retention_hour:
        about: Hours that a deleted load balancer can still be restored.
        about_zh: 负载均衡删除后仍可恢复的小时数。
      recycle_threshold_hour:
        about: Age in hours below which a load balancer is deleted outright.
        about_zh: 创建未满此小时数的负载均衡将被直接删除。

  huaweicloud_elb_recycle_bin_loadbalancer_delete:
    name: Balancer purge
    name_zh: 销毁负载均衡
    about: Removes a load balancer from the recycle bin for good.
    about_zh: 从回收站中彻底删除负载均衡。
    icon: delete-forever-outline
    keywords: elb recycle bin delete 回收站
    stem: purge
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
    arguments:
      loadbalancer_id:
        about: The deleted load balancer. It cannot be restored afterwards.
        about_zh: 已删除的负载均衡；销毁后无法恢复。

  huaweicloud_elb_recycle_bin_loadbalancer_recover:
    name: Balancer restore
    name_zh: 还原负载均衡
    about: Brings a load balancer back from the recycle bin.
    about_zh: 从回收站中还原负载均衡。
    icon: delete-restore
    keywords: elb recycle bin recover 回收站
    stem: restore
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
    arguments:
      loadbalancer_id:
        about: The deleted load balancer to bring back.
        about_zh: 要还原的已删除负载均衡。

  huaweicloud_elb_recycle_bin_loadbalancer_revocer:
    name: Balancer restore
    name_zh: 还原负载均衡
    about: Another name for huaweicloud_elb_recycle_bin_loadbalancer_recover.
    about_zh: huaweicloud_elb_recycle_bin_loadbalancer_recover的别名。
    icon: delete-restore
    keywords: elb recycle bin recover 回收站
    stem: restore
    links:
      loadbalancer_id: {huaweicloud_elb_loadbalancer: id, huaweicloud_elb_loadbalancer_copy: id}
    arguments:
      loadbalancer_id:
        about: The deleted load balancer to bring back.
        about_zh: 要还原的已删除负载均衡。

  data.huaweicloud_elb_flavors:
    name: ELB flavors
    name_zh: 负载均衡规格
    about: Finds the sizes that a dedicated load balancer can have.
    about_zh: 查找独享型负载均衡可用的规格。
    icon: format-list-checks
    keywords: dedicated elb size capacity 规格
    stem: flavors
    lookup: true
    subtitle: ['{type}']
    arguments:
      type:
        about: L4 is for TCP and UDP, and L7 for HTTP. The elastic ones scale with load.
        about_zh: L4用于TCP和UDP，L7用于HTTP；弹性规格随负载伸缩。
        values: [L4, L7, L4_elastic_max, L7_elastic_max]
      name:
        about: Find the one with this name.
        about_zh: 按名称查找。
      max_connections:
        about: Match flavors rated for this many open connections.
        about_zh: 按最大并发连接数筛选。
      cps:
        about: Match flavors rated for this many new connections a second.
        about_zh: 按每秒新建连接数筛选。
      qps:
        about: Match L7 flavors rated for this many requests a second.
        about_zh: 按每秒请求数筛选七层规格。
      bandwidth:
        about: Match flavors rated for this many Mbit/s.
        about_zh: 按带宽筛选，单位Mbit/s。
