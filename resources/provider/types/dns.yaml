service: {name: Domain Name Service, name_zh: 云解析服务, category: network}

types:
  huaweicloud_dns_zone:
    name: DNS zone
    name_zh: 域名
    about: A domain and its records, served to the internet or only to chosen VPCs.
    about_zh: 一个域名及其记录，面向公网或仅面向指定的VPC。
    icon: dns-outline
    keywords: dns domain private public 云解析 内网域名 公网域名
    stem: zone
    subtitle: ['{name}']
    links:
      router.router_id: {huaweicloud_vpc: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: The domain, with a final dot, such as example.com.
        about_zh: 域名，以点结尾，如example.com.
      zone_type:
        about: public answers everyone, and is the default; private answers only its VPCs.
        about_zh: public面向公网，为默认值；private仅面向关联的VPC。
      router:
        about: One block for each VPC that can resolve it. A private zone needs one.
        about_zh: 每个块对应一个可解析该域名的VPC，内网域名至少需要一个。
      router.router_id:
        about: Id of the VPC, despite the argument's name.
        about_zh: 此处填写VPC的ID。
      router.router_region:
        about: Region in which that VPC lies.
        about_zh: 该VPC所在的区域。
      email:
        about: Administrator's address, for the zone's SOA record.
        about_zh: 管理员邮箱，用于域名的SOA记录。
      ttl:
        about: Cache time of the zone's SOA record in seconds; 300 if left out.
        about_zh: 域名SOA记录的缓存秒数，默认为300。
      proxy_pattern:
        about: RECURSIVE looks up on the internet the names that a private zone lacks.
        about_zh: RECURSIVE表示内网域名中没有的子域名转到公网解析。
        values: [AUTHORITY, RECURSIVE]
      dnssec:
        about: Whether a public zone signs its answers.
        about_zh: 公网域名是否对解析结果签名。
      status:
        about: DISABLE stops it from answering, and keeps its records.
        about_zh: DISABLE暂停解析，但保留记录。
        values: [ENABLE, DISABLE]
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_zone_v2:
    name: DNS zone
    name_zh: 域名
    about: A domain and its records, served to the internet or only to chosen VPCs. An older name of huaweicloud_dns_zone.
    about_zh: 一个域名及其记录，面向公网或仅面向指定的VPC。此为huaweicloud_dns_zone的旧名称。
    icon: dns-outline
    keywords: dns domain private public 云解析 内网域名 公网域名
    stem: zone
    subtitle: ['{name}']
    links:
      router.router_id: {huaweicloud_vpc: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: The domain, with a final dot, such as example.com.
        about_zh: 域名，以点结尾，如example.com.
      zone_type:
        about: public answers everyone, and is the default; private answers only its VPCs.
        about_zh: public面向公网，为默认值；private仅面向关联的VPC。
      router:
        about: One block for each VPC that can resolve it. A private zone needs one.
        about_zh: 每个块对应一个可解析该域名的VPC，内网域名至少需要一个。
      router.router_id:
        about: Id of the VPC, despite the argument's name.
        about_zh: 此处填写VPC的ID。
      router.router_region:
        about: Region in which that VPC lies.
        about_zh: 该VPC所在的区域。
      email:
        about: Administrator's address, for the zone's SOA record.
        about_zh: 管理员邮箱，用于域名的SOA记录。
      ttl:
        about: Cache time of the zone's SOA record in seconds; 300 if left out.
        about_zh: 域名SOA记录的缓存秒数，默认为300。
      proxy_pattern:
        about: RECURSIVE looks up on the internet the names that a private zone lacks.
        about_zh: RECURSIVE表示内网域名中没有的子域名转到公网解析。
        values: [AUTHORITY, RECURSIVE]
      dnssec:
        about: Whether a public zone signs its answers.
        about_zh: 公网域名是否对解析结果签名。
      status:
        about: DISABLE stops it from answering, and keeps its records.
        about_zh: DISABLE暂停解析，但保留记录。
        values: [ENABLE, DISABLE]
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_recordset:
    name: Record set
    name_zh: 记录集
    about: The answers that a zone gives for one name and record type.
    about_zh: 域名中某个名称和记录类型对应的解析结果。
    icon: format-list-bulleted-type
    keywords: dns a cname mx txt record 云解析 解析记录
    stem: record
    subtitle: ['{type} {name}', '{type}', '{name}']
    inside: [zone_id]
    links:
      zone_id: {huaweicloud_dns_zone: id, huaweicloud_dns_zone_v2: id}
      line_id: {huaweicloud_dns_custom_line: id, huaweicloud_dns_line_group: id}
      records: {huaweicloud_vpc_eip: [address, publicip.ip_address, ipv6_address], huaweicloud_cdn_domain: cname, huaweicloud_dns_zone_authorization: record.value, huaweicloud_dns_zone_retrieval: record.value}
    arguments:
      zone_id:
        about: Zone that holds the records.
        about_zh: 记录所属的域名。
      name:
        about: Full host name, ending in the zone's name and a dot.
        about_zh: 完整的主机名，以域名和点结尾。
      type:
        about: Kind of record, such as A for IPv4 addresses or CNAME for an alias.
        about_zh: 记录类型，如A表示IPv4地址，CNAME表示别名。
        start: A
      records:
        about: 'The answers: addresses, host names or text, as the type needs.'
        about_zh: 记录值，依类型为地址、主机名或文本。
      ttl:
        about: Seconds for which resolvers may cache the answer; 300 if left out.
        about_zh: 解析结果可被缓存的秒数，默认为300。
      line_id:
        about: Answers only visitors on this carrier, region or custom line. Public zones only.
        about_zh: 仅对该运营商、地域或自定义线路的访问者生效，限公网域名。
      weight:
        about: Its share of the answers among like record sets. Public zones only.
        about_zh: 在同类记录集中被返回的权重，限公网域名。
      status:
        about: DISABLE stops it from answering without deleting it.
        about_zh: DISABLE暂停解析而不删除记录。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_recordset_v2:
    name: Record set (old)
    name_zh: 记录集（旧版）
    about: The answers that a zone gives for one name and record type. Prefer huaweicloud_dns_recordset, which replaces it.
    about_zh: 域名中某个名称和记录类型对应的解析结果，建议改用huaweicloud_dns_recordset。
    icon: format-list-bulleted-type
    keywords: dns a cname mx txt record 云解析 解析记录
    stem: record
    subtitle: ['{type} {name}', '{type}', '{name}']
    inside: [zone_id]
    links:
      zone_id: {huaweicloud_dns_zone: id, huaweicloud_dns_zone_v2: id}
      records: {huaweicloud_vpc_eip: [address, publicip.ip_address, ipv6_address], huaweicloud_cdn_domain: cname, huaweicloud_dns_zone_authorization: record.value, huaweicloud_dns_zone_retrieval: record.value}
    arguments:
      zone_id:
        about: Zone that holds the records.
        about_zh: 记录所属的域名。
      name:
        about: Full host name, ending in the zone's name and a dot.
        about_zh: 完整的主机名，以域名和点结尾。
      type:
        about: Kind of record, such as A for IPv4 addresses or CNAME for an alias.
        about_zh: 记录类型，如A表示IPv4地址，CNAME表示别名。
        start: A
      records:
        about: 'The answers: addresses, host names or text, as the type needs.'
        about_zh: 记录值，依类型为地址、主机名或文本。
      ttl:
        about: Seconds for which resolvers may cache the answer; 300 if left out.
        about_zh: 解析结果可被缓存的秒数，默认为300。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_private_zone_associate:
    name: Zone VPC binding
    name_zh: 内网域名关联
    about: Lets one more VPC resolve a private zone.
    about_zh: 使另一个VPC也能解析某内网域名。
    icon: link-variant
    keywords: dns private associate vpc 云解析 关联
    stem: zone_binding
    subtitle: ['{router_region}']
    inside: [zone_id]
    links:
      zone_id: {huaweicloud_dns_zone: id, huaweicloud_dns_zone_v2: id}
      router_id: {huaweicloud_vpc: id}
    arguments:
      zone_id:
        about: Private zone to make visible.
        about_zh: 要关联的内网域名。
      router_id:
        about: Id of the VPC, despite the argument's name.
        about_zh: 此处填写VPC的ID。
      router_region:
        about: Region of the VPC, if not this resource's.
        about_zh: VPC所在的区域，默认与本资源相同。

  huaweicloud_dns_ptrrecord:
    name: PTR record
    name_zh: 反向解析
    about: The host name that a reverse lookup of an elastic IP returns.
    about_zh: 反向查询弹性公网IP时返回的主机名。
    icon: swap-horizontal
    keywords: dns reverse lookup eip 云解析
    stem: ptr
    subtitle: ['{name}']
    links:
      floatingip_id: {huaweicloud_vpc_eip: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Host name to return, such as mail.example.com.
        about_zh: 要返回的主机名，如mail.example.com。
      floatingip_id:
        about: The elastic IP's id, not its address.
        about_zh: 弹性公网IP的id而非地址。
      ttl:
        about: Seconds for which resolvers may cache the answer; 300 if left out.
        about_zh: 解析结果可被缓存的秒数，默认为300。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_ptrrecord_v2:
    name: PTR record
    name_zh: 反向解析
    about: The host name that a reverse lookup of an elastic IP returns. An older name of huaweicloud_dns_ptrrecord.
    about_zh: 反向查询弹性公网IP时返回的主机名。此为huaweicloud_dns_ptrrecord的旧名称。
    icon: swap-horizontal
    keywords: dns reverse lookup eip 云解析
    stem: ptr
    subtitle: ['{name}']
    links:
      floatingip_id: {huaweicloud_vpc_eip: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: Host name to return, such as mail.example.com.
        about_zh: 要返回的主机名，如mail.example.com。
      floatingip_id:
        about: The elastic IP's id, not its address.
        about_zh: 弹性公网IP的id而非地址。
      ttl:
        about: Seconds for which resolvers may cache the answer; 300 if left out.
        about_zh: 解析结果可被缓存的秒数，默认为300。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dnsv21_ptrrecord:
    name: PTR records
    name_zh: 反向解析（多域名）
    about: One or more host names that a reverse lookup of an elastic IP returns.
    about_zh: 反向查询弹性公网IP时返回的一个或多个主机名。
    icon: swap-horizontal
    keywords: dns reverse lookup eip 云解析
    stem: ptr
    subtitle: ['{names.0}']
    links:
      publicip_id: {huaweicloud_vpc_eip: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      names:
        about: Host names to return for the address.
        about_zh: 该地址要返回的主机名。
      publicip_id:
        about: The elastic IP's id, not its address.
        about_zh: 弹性公网IP的id而非地址。
      ttl:
        about: Seconds for which resolvers may cache the answer.
        about_zh: 解析结果可被缓存的秒数。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_dns_custom_line:
    name: Custom line
    name_zh: 自定义线路
    about: Ranges of visitors' addresses that can be given their own DNS answers.
    about_zh: 一组访问者地址范围，可为其返回专门的解析结果。
    icon: sign-direction
    keywords: dns resolution view source 云解析 线路
    stem: line
    subtitle: ['{ip_segments.0}', '{name}']
    arguments:
      name:
        about: 'Name of the line: unique in the account, and up to 80 characters.'
        about_zh: 线路名称，账号内不可重复，最多80个字符。
        start: $name
      ip_segments:
        about: IPv4 ranges written as first-last. They must not overlap.
        about_zh: IPv4地址范围，格式为“起始地址-结束地址”，不可重叠。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。

  huaweicloud_dns_line_group:
    name: Line group
    name_zh: 线路分组
    about: Several resolution lines that a record set can use as one.
    about_zh: 多条解析线路的组合，记录集可将其当作一条线路使用。
    icon: sign-direction-plus
    keywords: dns resolution carrier region 云解析 线路
    stem: line_group
    subtitle: ['{name}']
    arguments:
      name:
        about: 'Name of the group: unique in the account, and up to 64 characters.'
        about_zh: 分组名称，账号内不可重复，最多64个字符。
        start: $name
      lines:
        about: Ids of two or more lines, such as Dianxin_Beijing.
        about_zh: 至少两条线路的ID，如Dianxin_Beijing。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。

  huaweicloud_dns_endpoint_assignment:
    name: Resolver endpoint
    name_zh: 解析器终端节点
    about: Fixed addresses in a VPC through which DNS queries pass to or from another network.
    about_zh: VPC内的一组固定地址，DNS查询经其进出其他网络。
    icon: transit-connection-variant
    keywords: dns resolver hybrid inbound outbound 云解析 入站 出站
    stem: endpoint
    subtitle: ['{direction}']
    inside: [assignments.subnet_id]
    links:
      assignments.subnet_id: {huaweicloud_vpc_subnet: id}
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      direction:
        about: inbound takes queries from your own network; outbound forwards queries to it.
        about_zh: inbound接收来自本地网络的查询，outbound将查询转发到本地网络。
        values: [inbound, outbound]
        start: inbound
      assignments:
        about: One block for each of its two to six addresses.
        about_zh: 每个块对应一个地址，共2至6个。
      assignments.subnet_id:
        about: Subnet that the address comes from.
        about_zh: 地址所属的子网。
      assignments.ip_address:
        about: A free private address in that subnet.
        about_zh: 该子网内一个未使用的私有IP。

  huaweicloud_dns_endpoint:
    name: DNS endpoint
    name_zh: DNS终端节点
    about: Passes DNS queries between a VPC and another network. Prefer huaweicloud_dns_endpoint_assignment.
    about_zh: 在VPC与其他网络之间传递DNS查询，建议改用huaweicloud_dns_endpoint_assignment。
    icon: transit-connection-variant
    keywords: dns resolver hybrid inbound outbound 云解析 入站 出站
    stem: endpoint
    subtitle: ['{direction}']
    inside: [ip_addresses.subnet_id]
    links:
      ip_addresses.subnet_id: {huaweicloud_vpc_subnet: id}
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      direction:
        about: inbound takes queries from your own network; outbound forwards queries to it.
        about_zh: inbound接收来自本地网络的查询，outbound将查询转发到本地网络。
        values: [inbound, outbound]
        start: inbound
      ip_addresses:
        about: One block for each of its two to six addresses.
        about_zh: 每个块对应一个地址，共2至6个。
      ip_addresses.subnet_id:
        about: Subnet that the address comes from.
        about_zh: 地址所属的子网。

  huaweicloud_dns_resolver_rule:
    name: Forwarding rule
    name_zh: 解析器转发规则
    about: Sends the queries for one domain to your own DNS servers.
    about_zh: 将某个域名的查询转发到自有的DNS服务器。
    icon: call-split
    keywords: dns resolver forward hybrid 云解析 转发
    stem: rule
    subtitle: ['{domain_name}']
    inside: [endpoint_id]
    links:
      endpoint_id: {huaweicloud_dns_endpoint_assignment: id, huaweicloud_dns_endpoint: id}
    arguments:
      name:
        about: Name in the console, up to 64 characters.
        about_zh: 控制台中显示的名称，最多64个字符。
        start: $name
      domain_name:
        about: Domain whose queries are forwarded.
        about_zh: 需要转发查询的域名。
      endpoint_id:
        about: Outbound endpoint through which the queries leave.
        about_zh: 查询经由的出站终端节点。
      ip_addresses:
        about: One block for each DNS server that gets the queries.
        about_zh: 每个块对应一台接收查询的DNS服务器。
      ip_addresses.ip:
        about: Address of the DNS server, which the endpoint must be able to reach.
        about_zh: DNS服务器的地址，须能从终端节点访问。

  huaweicloud_dns_resolver_rule_associate:
    name: Rule VPC binding
    name_zh: 转发规则关联
    about: Applies a forwarding rule to the queries made in a VPC.
    about_zh: 使转发规则对某个VPC内的查询生效。
    icon: link-variant
    keywords: dns resolver associate vpc 云解析 关联
    stem: rule_binding
    inside: [resolver_rule_id]
    links:
      resolver_rule_id: {huaweicloud_dns_resolver_rule: id}
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      resolver_rule_id:
        about: Forwarding rule to apply.
        about_zh: 要应用的转发规则。
      vpc_id:
        about: VPC whose queries follow the rule.
        about_zh: 按该规则转发查询的VPC。

  huaweicloud_dns_resolver_access_log:
    name: DNS query log
    name_zh: 解析器访问日志
    about: Records the DNS queries of some VPCs in a log stream.
    about_zh: 将指定VPC的DNS查询记录到日志流。
    icon: text-box-search-outline
    keywords: dns resolver lts access log 云解析 日志
    stem: query_log
    links:
      lts_group_id: {huaweicloud_lts_group: id}
      lts_topic_id: {huaweicloud_lts_stream: id}
      vpc_ids: {huaweicloud_vpc: id}
    arguments:
      vpc_ids:
        about: VPCs whose queries are recorded.
        about_zh: 要记录查询的VPC。
      lts_group_id:
        about: Log group that holds the stream.
        about_zh: 日志流所属的日志组。
      lts_topic_id:
        about: Log stream to write to. It is not a notification topic.
        about_zh: 写入的日志流，并非消息通知主题。

  huaweicloud_dns_zone_authorization:
    name: Subdomain request
    name_zh: 子域名授权
    about: Asks to host a subdomain of a domain that another account holds.
    about_zh: 申请托管其他账号所持主域名下的子域名。
    icon: shield-account-outline
    keywords: dns subdomain authorize 云解析 授权
    stem: authorization
    subtitle: ['{zone_name}']
    arguments:
      zone_name:
        about: Subdomain to host. Its parent must use Huawei Cloud's name servers.
        about_zh: 要托管的子域名，其主域名须使用华为云的DNS服务器。

  huaweicloud_dns_zone_authorization_verify:
    name: Subdomain check
    name_zh: 子域名授权验证
    about: Checks that the parent domain's owner has added the record that approves a subdomain.
    about_zh: 验证主域名持有者已添加用于授权子域名的记录。
    icon: check-decagram-outline
    keywords: dns subdomain authorize verify 云解析 验证
    stem: verification
    inside: [authorization_id]
    links:
      authorization_id: {huaweicloud_dns_zone_authorization: id}
    arguments:
      authorization_id:
        about: Subdomain request to check.
        about_zh: 要验证的子域名授权申请。

  huaweicloud_dns_zone_retrieval:
    name: Zone reclaim
    name_zh: 域名找回
    about: Asks to take back a public domain of yours that another account has added.
    about_zh: 申请找回已被其他账号添加的自有公网域名。
    icon: backup-restore
    keywords: dns retrieve ownership 云解析 找回
    stem: retrieval
    subtitle: ['{zone_name}']
    arguments:
      zone_name:
        about: Domain to take back, with or without a final dot.
        about_zh: 要找回的域名，末尾可带点。

  huaweicloud_dns_zone_retrieval_verify:
    name: Reclaim check
    name_zh: 域名找回验证
    about: Checks the record that proves you own a domain that you are taking back.
    about_zh: 验证用于证明待找回域名归属的记录。
    icon: check-decagram-outline
    keywords: dns retrieve ownership verify 云解析 验证
    stem: verification
    inside: [retrieval_id]
    links:
      retrieval_id: {huaweicloud_dns_zone_retrieval: retrieval_id}
    arguments:
      retrieval_id:
        about: The request's retrieval_id, not its id.
        about_zh: 找回申请的retrieval_id而非id。
