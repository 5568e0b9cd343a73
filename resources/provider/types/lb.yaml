service: {name: Shared Load Balance, name_zh: 共享型负载均衡, category: network}

types:
  huaweicloud_lb_loadbalancer:
    name: Shared balancer
    name_zh: 共享型负载均衡
    about: Spreads traffic over servers, on capacity shared with other tenants.
    about_zh: 将流量分发到多台服务器，底层资源与其他租户共享。
    icon: scale-balance
    keywords: elb load balancer 负载均衡器
    stem: lb
    subtitle: ['{vip_address}']
    inside: [vip_subnet_id]
    links:
      vip_subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, subnet_id]}
      security_group_ids: {huaweicloud_networking_secgroup: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vip_subnet_id:
        about: Subnet that it lives in, by its ipv4_subnet_id and not its id.
        about_zh: 所在的子网，填其ipv4_subnet_id而非id。
      vip_address:
        about: Its private address. Leave it out for any free one.
        about_zh: 私有地址；不填则自动分配。
      protection_status:
        about: consoleProtection blocks changes made in the console.
        about_zh: 设为consoleProtection可禁止在控制台修改。
        values: [nonProtection, consoleProtection]
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年包月，postPaid为按需计费。
        values: [postPaid, prePaid]
      period_unit:
        about: Whether a subscription is counted in months or years.
        about_zh: 包年包月的时长按月还是按年计。
        values: [month, year]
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

  huaweicloud_lb_listener:
    name: Listener
    name_zh: 监听器
    about: A port on which a shared load balancer takes requests.
    about_zh: 共享型负载均衡接收请求的端口。
    icon: ear-hearing
    keywords: shared elb port https 共享型
    stem: listener
    subtitle: ['{protocol}:{protocol_port}', '{protocol}']
    inside: [loadbalancer_id]
    links:
      loadbalancer_id: {huaweicloud_lb_loadbalancer: id}
      default_pool_id: {huaweicloud_lb_pool: id}
      default_tls_container_ref: {huaweicloud_lb_certificate: id, huaweicloud_elb_certificate: id}
      client_ca_tls_container_ref: {huaweicloud_lb_certificate: id, huaweicloud_elb_certificate: id}
      sni_container_refs: {huaweicloud_lb_certificate: id, huaweicloud_elb_certificate: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      loadbalancer_id:
        about: The shared load balancer that listens.
        about_zh: 监听器所属的共享型负载均衡。
      protocol:
        about: What clients speak. TERMINATED_HTTPS decrypts at the load balancer.
        about_zh: 客户端使用的协议；TERMINATED_HTTPS表示在负载均衡上解密。
        values: [TCP, UDP, HTTP, TERMINATED_HTTPS]
        start: HTTP
      protocol_port:
        about: Port that clients connect to.
        about_zh: 客户端访问的端口。
        start: 80
      default_pool_id:
        about: Pool for the requests that no forwarding policy matches.
        about_zh: 未匹配任何转发策略的请求所发往的后端服务器组。
      default_tls_container_ref:
        about: Certificate shown to clients. TERMINATED_HTTPS needs one.
        about_zh: 向客户端出示的证书，TERMINATED_HTTPS时必填。
      sni_container_refs:
        about: More certificates, chosen by the host name that a client asks for.
        about_zh: 按客户端请求的域名选用的其他证书。
      client_ca_tls_container_ref:
        about: CA that signs the clients' certificates, for mutual TLS.
        about_zh: 签发客户端证书的CA，用于双向认证。
      tls_ciphers_policy:
        about: Preset of the TLS versions and ciphers to accept.
        about_zh: 预置的策略，决定接受哪些TLS版本和加密套件。
        values: [tls-1-0-inherit, tls-1-0, tls-1-1, tls-1-2, tls-1-2-strict]
      http2_enable:
        about: Lets HTTPS clients use HTTP/2.
        about_zh: 允许HTTPS客户端使用HTTP/2。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_lb_pool:
    name: Backend pool
    name_zh: 后端服务器组
    about: The servers that share a listener's traffic, on a shared load balancer.
    about_zh: 共享型负载均衡中分担监听器流量的一组服务器。
    icon: call-split
    keywords: shared elb server group 共享型
    stem: pool
    subtitle: ['{lb_method}', '{protocol}']
    inside: [listener_id, loadbalancer_id]
    links:
      listener_id: {huaweicloud_lb_listener: id}
      loadbalancer_id: {huaweicloud_lb_loadbalancer: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      protocol:
        about: What the load balancer speaks to the members. It must suit the listener's.
        about_zh: 访问后端服务器所用的协议，须与监听器的协议匹配。
        values: [TCP, UDP, HTTP]
        start: HTTP
      lb_method:
        about: How a member is chosen for each request.
        about_zh: 为每个请求选择后端服务器的算法。
        values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP]
        start: ROUND_ROBIN
      listener_id:
        about: Listener that sends it traffic by default. Set this or loadbalancer_id.
        about_zh: 默认向其转发流量的监听器；与loadbalancer_id至少填一个。
        required: true
      loadbalancer_id:
        about: Load balancer that it belongs to. Set this or listener_id.
        about_zh: 所属的负载均衡；与listener_id至少填一个。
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
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_lb_member:
    name: Backend member
    name_zh: 后端服务器
    about: One server in a shared load balancer's pool.
    about_zh: 共享型负载均衡的后端服务器组中的一台服务器。
    icon: server-plus
    keywords: shared elb target 共享型
    stem: member
    subtitle: ['{address}:{protocol_port}', ':{protocol_port}']
    inside: [pool_id]
    links:
      pool_id: {huaweicloud_lb_pool: id}
      subnet_id: {huaweicloud_vpc_subnet: [ipv4_subnet_id, subnet_id]}
      address:
        huaweicloud_compute_instance: [access_ip_v4, network.fixed_ip_v4]
        huaweicloud_compute_interface_attach: fixed_ip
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
        about: The server's subnet, by its ipv4_subnet_id and not its id.
        about_zh: 服务器所在的子网，填其ipv4_subnet_id而非id。
      weight:
        about: Its share of the traffic, relative to the other members.
        about_zh: 相对于其他后端服务器所分得的流量比重。
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name

  huaweicloud_lb_monitor:
    name: Health check
    name_zh: 健康检查
    about: Probes a shared load balancer's pool, so that failed members get no traffic.
    about_zh: 探测共享型负载均衡的后端服务器组，不向故障服务器转发流量。
    icon: heart-pulse
    keywords: shared elb monitor probe 共享型
    stem: health
    subtitle: ['{type} {url_path}', '{type}']
    inside: [pool_id]
    links:
      pool_id: {huaweicloud_lb_pool: id}
    arguments:
      pool_id:
        about: The pool whose members are probed.
        about_zh: 被探测的后端服务器组。
      type:
        about: Kind of probe. A UDP listener needs UDP_CONNECT.
        about_zh: 探测方式；UDP监听器须使用UDP_CONNECT。
        values: [TCP, UDP_CONNECT, HTTP]
        start: HTTP
      delay:
        about: Seconds between probes, from 1 to 50.
        about_zh: 两次探测间隔的秒数，1至50。
        start: 5
      timeout:
        about: Seconds to wait for a reply. Keep it below delay.
        about_zh: 等待响应的秒数，须小于delay。
        start: 3
      max_retries:
        about: Passes in a row that make a member healthy, from 1 to 10.
        about_zh: 连续成功多少次后判定为健康，1至10。
        start: 3
      port:
        about: Port to probe, if not the member's own.
        about_zh: 探测的端口；不填则使用后端服务器的业务端口。
      url_path:
        about: Path that an HTTP probe requests, such as /health.
        about_zh: HTTP探测请求的路径，如/health。
      expected_codes:
        about: HTTP statuses that count as healthy, such as 200 or 200-202.
        about_zh: 视为健康的HTTP状态码，如200或200-202。
      domain_name:
        about: Host name that an HTTP probe sends.
        about_zh: HTTP探测携带的域名。
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
