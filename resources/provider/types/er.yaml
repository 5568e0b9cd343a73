service: {name: Enterprise Router, name_zh: 企业路由器, category: network}

types:
  huaweicloud_er_instance:
    name: Enterprise router
    name_zh: 企业路由器
    about: A regional hub that routes between VPCs, VPNs and Direct Connect.
    about_zh: 区域级的路由中心，连通VPC、VPN和云专线。
    icon: router
    keywords: er transit hub bgp 中转
    stem: router
    subtitle: ['ASN {asn}']
    links:
      default_association_route_table_id: {huaweicloud_er_route_table: id}
      default_propagation_route_table_id: {huaweicloud_er_route_table: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      availability_zones:
        about: One zone, or two to survive the loss of one.
        about_zh: 一个可用区；选两个可承受单个可用区故障。
      asn:
        about: Its BGP AS number, from a private range such as 64512 to 65534.
        about_zh: BGP自治系统号，取自私有范围，如64512至65534。
        start: 64512
      enable_default_association:
        about: Routes the traffic of each new attachment by the default table.
        about_zh: 新连接的流量自动按默认路由表转发。
      enable_default_propagation:
        about: Adds the routes of each new attachment to the default table.
        about_zh: 新连接的路由自动加入默认路由表。
      auto_accept_shared_attachments:
        about: Lets accounts that it is shared with attach without approval.
        about_zh: 共享给其他账号后，对方创建连接无需审批。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_er_vpc_attachment:
    name: VPC attachment
    name_zh: VPC连接
    about: Connects a VPC to an enterprise router.
    about_zh: 将VPC接入企业路由器。
    icon: lan-connect
    keywords: er router 企业路由器
    stem: attachment
    inside: [instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      instance_id:
        about: The router to connect to.
        about_zh: 要接入的企业路由器。
      vpc_id:
        about: The VPC that joins the router.
        about_zh: 接入路由器的VPC。
      subnet_id:
        about: Subnet where the router enters the VPC, by its id.
        about_zh: 路由器接入VPC所用的子网，填其id。
      auto_create_vpc_routes:
        about: Points the VPC's routes for all three private ranges at the router.
        about_zh: 在VPC中自动添加三大私有网段指向路由器的路由。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_er_route_table:
    name: Router table
    name_zh: 企业路由器路由表
    about: Routes that an enterprise router applies to the associated attachments.
    about_zh: 企业路由器对所关联的连接使用的一组路由。
    icon: table-network
    keywords: er route table routing 路由表
    stem: rtb
    inside: [instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      instance_id:
        about: The router that gets the table.
        about_zh: 路由表所属的企业路由器。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_er_association:
    name: Association
    name_zh: 关联
    about: Makes traffic from an attachment follow a route table.
    about_zh: 让来自某连接的流量按指定路由表转发。
    icon: link-variant
    keywords: er route table attachment 路由表
    stem: association
    inside: [route_table_id, instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
      route_table_id:
        huaweicloud_er_route_table: id
        huaweicloud_er_instance: [default_association_route_table_id, default_propagation_route_table_id]
      attachment_id: {huaweicloud_er_vpc_attachment: id, huaweicloud_vpn_gateway: er_attachment_id}
    arguments:
      instance_id:
        about: Router of both the table and the attachment.
        about_zh: 路由表和连接所在的企业路由器。
      route_table_id:
        about: The table that routes the traffic.
        about_zh: 用于转发流量的路由表。
      attachment_id:
        about: The attachment that the traffic comes from.
        about_zh: 流量来源的连接。
      route_policy:
        about: Filters the routes sent to the attachment. Only some kinds, such as VPN, allow it.
        about_zh: 过滤发布给该连接的路由；仅VPN等部分连接支持。
      route_policy.export_policy_id:
        about: Route policy applied to outgoing routes.
        about_zh: 应用于发出路由的路由策略。

  huaweicloud_er_propagation:
    name: Propagation
    name_zh: 传播
    about: Makes a route table learn an attachment's routes.
    about_zh: 让路由表自动学习某连接的路由。
    icon: broadcast
    keywords: er route table attachment learn 路由学习
    stem: propagation
    inside: [route_table_id, instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
      route_table_id:
        huaweicloud_er_route_table: id
        huaweicloud_er_instance: [default_propagation_route_table_id, default_association_route_table_id]
      attachment_id: {huaweicloud_er_vpc_attachment: id, huaweicloud_vpn_gateway: er_attachment_id}
    arguments:
      instance_id:
        about: Router of both the table and the attachment.
        about_zh: 路由表和连接所在的企业路由器。
      route_table_id:
        about: The table that learns the routes.
        about_zh: 学习路由的路由表。
      attachment_id:
        about: The attachment that the routes lead to.
        about_zh: 路由所指向的连接。
      route_policy:
        about: Filters the routes learned. Only some kinds of attachment, such as VPN, allow it.
        about_zh: 过滤学习到的路由；仅VPN等部分连接支持。
      route_policy.import_policy_id:
        about: Route policy applied to incoming routes.
        about_zh: 应用于接收路由的路由策略。

  huaweicloud_er_static_route:
    name: Static route
    name_zh: 静态路由
    about: Sends an address range to an attachment, or drops its traffic.
    about_zh: 将发往某网段的流量送至连接，或将其丢弃。
    icon: directions-fork
    keywords: er blackhole next hop 黑洞路由
    stem: route
    subtitle: ['{destination}']
    inside: [route_table_id]
    links:
      route_table_id:
        huaweicloud_er_route_table: id
        huaweicloud_er_instance: [default_association_route_table_id, default_propagation_route_table_id]
      attachment_id: {huaweicloud_er_vpc_attachment: id, huaweicloud_vpn_gateway: er_attachment_id}
      destination: {huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs], huaweicloud_vpc_subnet: [cidr, ipv6_cidr]}
    arguments:
      route_table_id:
        about: The router's table that gets the route.
        about_zh: 添加路由的企业路由器路由表。
      destination:
        about: Address range that the route matches, in CIDR notation.
        about_zh: 路由匹配的目的网段，采用CIDR格式。
      attachment_id:
        about: The next hop. Leave it out only for a blackhole route.
        about_zh: 下一跳连接；仅黑洞路由不填。
      is_blackhole:
        about: Drops the matching traffic.
        about_zh: 丢弃匹配的流量。

  huaweicloud_er_attachment_accepter:
    name: Attachment approval
    name_zh: 连接审批
    about: The owner's answer when another account attaches to a shared router.
    about_zh: 其他账号接入共享路由器时，所有者给出的答复。
    icon: handshake-outline
    keywords: er accept shared cross account 跨账号
    stem: accepter
    subtitle: ['{action}']
    inside: [instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
      attachment_id: {huaweicloud_er_vpc_attachment: id}
    arguments:
      instance_id:
        about: The router that you share.
        about_zh: 您共享出去的企业路由器。
      attachment_id:
        about: The attachment that waits for an answer.
        about_zh: 等待答复的连接。
      action:
        about: The answer. Removing this resource does not take it back.
        about_zh: 答复内容；删除本资源不会撤回答复。
        values: [accept, reject]

  huaweicloud_er_flow_log:
    name: Router flow log
    name_zh: 企业路由器流日志
    about: Records the traffic of one attachment in a log stream.
    about_zh: 将某个连接的流量记录到日志流。
    icon: text-box-outline
    keywords: er lts traffic logging 流量 日志
    stem: flow_log
    inside: [instance_id]
    links:
      instance_id: {huaweicloud_er_instance: id}
      resource_id: {huaweicloud_er_vpc_attachment: id, huaweicloud_vpn_gateway: er_attachment_id}
      log_group_id: {huaweicloud_lts_group: id}
      log_stream_id: {huaweicloud_lts_stream: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      instance_id:
        about: The router that carries the traffic.
        about_zh: 流量经过的企业路由器。
      resource_type:
        about: Kind of thing to watch. Only attachments can be.
        about_zh: 采集对象的种类，只能是连接。
        values: [attachment]
        start: attachment
      resource_id:
        about: The attachment to watch.
        about_zh: 要采集流量的连接。
      log_store_type:
        about: Service that keeps the records. LTS is the only one.
        about_zh: 保存记录的服务，只能是LTS。
        values: [LTS]
        start: LTS
      log_group_id:
        about: Log group that holds the stream.
        about_zh: 日志流所在的日志组。
      log_stream_id:
        about: Log stream that receives the records.
        about_zh: 接收记录的日志流。
      enabled:
        about: Turn it off to pause recording.
        about_zh: 关闭后暂停记录。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_dc_global_gateway_peer_link:
    name: DC peer link
    name_zh: 专线关联连接
    about: Connects a Direct Connect global gateway to an enterprise router.
    about_zh: 将云专线的全域接入网关接入企业路由器。
    icon: swap-horizontal-bold
    keywords: direct connect global gateway er peering 云专线 全域接入网关
    stem: peer_link
    subtitle: ['{peer_site.0.region_id}']
    inside: [global_dc_gateway_id]
    links:
      global_dc_gateway_id: {huaweicloud_dc_global_gateway: id}
      peer_site.gateway_id: {huaweicloud_er_instance: id}
      peer_site.project_id: {huaweicloud_identity_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      global_dc_gateway_id:
        about: The global gateway. It must already have a virtual interface.
        about_zh: 全域接入网关，须已创建虚拟接口。
      peer_site:
        about: Says which router is at the other end.
        about_zh: 指明连接另一端的路由器。
      peer_site.gateway_id:
        about: The enterprise router to connect to.
        about_zh: 要接入的企业路由器。
      peer_site.project_id:
        about: Project that owns that router.
        about_zh: 拥有该路由器的项目。
      peer_site.region_id:
        about: Region where that router runs.
        about_zh: 该路由器所在的区域。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。
