service: {name: Virtual Private Network, name_zh: 虚拟专用网络, category: network}

types:
  huaweicloud_vpn_gateway:
    name: VPN gateway
    name_zh: VPN网关
    about: The cloud's end of site-to-site IPsec tunnels, for a VPC or an enterprise router.
    about_zh: 站点间IPsec隧道的云上一端，关联VPC或企业路由器。
    icon: vpn
    keywords: ipsec site tunnel hybrid 站点入云
    stem: vpn
    subtitle: ['{flavor}', '{ha_mode}']
    inside: [connect_subnet, vpc_id, access_subnet_id, access_vpc_id]
    links:
      vpc_id: {huaweicloud_vpc: id}
      access_vpc_id: {huaweicloud_vpc: id}
      connect_subnet: {huaweicloud_vpc_subnet: id}
      access_subnet_id: {huaweicloud_vpc_subnet: id}
      local_subnets: {huaweicloud_vpc_subnet: cidr, huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs]}
      er_id: {huaweicloud_er_instance: id}
      eip1.id: {huaweicloud_vpc_eip: id}
      eip2.id: {huaweicloud_vpc_eip: id}
      master_eip.id: {huaweicloud_vpc_eip: id}
      slave_eip.id: {huaweicloud_vpc_eip: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      availability_zones:
        about: Zones that it runs in. They must offer its flavor.
        about_zh: 部署的可用区，须支持所选规格。
      flavor:
        about: Size, which caps its bandwidth. GM uses the Chinese SM ciphers.
        about_zh: 规格，决定带宽上限；GM为国密型。
        values: [Basic, Professional1, Professional2, GM]
      attachment_type:
        about: Whether it serves one VPC or an enterprise router.
        about_zh: 关联单个VPC还是企业路由器。
      vpc_id:
        about: The VPC that it serves, when attachment_type is vpc.
        about_zh: attachment_type为vpc时所关联的VPC。
        required: true
      connect_subnet:
        about: Subnet that it takes its private addresses from, by its id.
        about_zh: 为网关分配私有地址的互联子网，填其id。
        required: true
      local_subnets:
        about: Address ranges in the cloud that the other site may reach.
        about_zh: 允许对端站点访问的云上网段。
        required: true
      er_id:
        about: The router that it serves, when attachment_type is er.
        about_zh: attachment_type为er时所关联的企业路由器。
      network_type:
        about: Whether tunnels cross the internet or a private line.
        about_zh: 隧道经由公网还是私网。
        values: [public, private]
      ha_mode:
        about: Whether both addresses carry traffic, or the second stands by.
        about_zh: 两个地址同时承载流量，还是一主一备。
      eip1:
        about: 'Its first public address: an existing one by id, or a new one.'
        about_zh: 第一个公网地址：用id指定已有的，或新建一个。
        required: true
      eip1.id:
        about: An existing elastic IP to use.
        about_zh: 要使用的已有弹性公网IP。
      eip1.type:
        about: Line type of a new elastic IP.
        about_zh: 新建弹性公网IP的线路类型。
        values: [5_bgp, 5_sbgp]
      eip1.bandwidth_name:
        about: What the console calls the new address's bandwidth.
        about_zh: 新地址的带宽在控制台中的名称。
      eip1.bandwidth_size:
        about: Speed limit of the new address, in Mbit/s.
        about_zh: 新地址的带宽上限，单位Mbit/s。
      eip1.charge_mode:
        about: Pay for the data sent, or for the speed reserved.
        about_zh: 按流量计费，或按带宽计费。
      eip2:
        about: Its second public address. A public gateway needs both.
        about_zh: 第二个公网地址；公网网关两个都须配置。
        required: true
      eip2.id:
        about: An existing elastic IP to use.
        about_zh: 要使用的已有弹性公网IP。
      eip2.type:
        about: Line type of a new elastic IP.
        about_zh: 新建弹性公网IP的线路类型。
        values: [5_bgp, 5_sbgp]
      eip2.bandwidth_name:
        about: What the console calls the new address's bandwidth.
        about_zh: 新地址的带宽在控制台中的名称。
      eip2.bandwidth_size:
        about: Speed limit of the new address, in Mbit/s.
        about_zh: 新地址的带宽上限，单位Mbit/s。
      eip2.charge_mode:
        about: Pay for the data sent, or for the speed reserved.
        about_zh: 按流量计费，或按带宽计费。
      asn:
        about: BGP AS number of the cloud's side.
        about_zh: 云上一端的BGP自治系统号。

  huaweicloud_vpn_customer_gateway:
    name: Customer gateway
    name_zh: 对端网关
    about: Describes the VPN device at the other site.
    about_zh: 描述对端站点的VPN设备。
    icon: office-building-outline
    keywords: vpn on-premises peer device 用户网关 数据中心
    stem: customer_gateway
    subtitle: ['{id_value}', '{ip}']
    links:
      id_value:
        huaweicloud_vpc_eip: address
        huaweicloud_vpn_gateway: [eip1.ip_address, eip2.ip_address, master_eip.ip_address, slave_eip.ip_address, access_private_ip_1, access_private_ip_2]
      ip:
        huaweicloud_vpc_eip: address
        huaweicloud_vpn_gateway: [eip1.ip_address, eip2.ip_address, master_eip.ip_address, slave_eip.ip_address, access_private_ip_1, access_private_ip_2]
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      id_type:
        about: Whether the device is known by its address or by a domain name.
        about_zh: 以IP地址还是域名标识该设备。
        values: [ip, fqdn]
      id_value:
        about: The device's IPv4 address or domain name.
        about_zh: 设备的IPv4地址或域名。
        required: true
      asn:
        about: BGP AS number of the other site. Use 0 with fqdn.
        about_zh: 对端站点的BGP自治系统号；使用fqdn时填0。
      certificate_content:
        about: CA certificate that vouches for the device, as PEM.
        about_zh: 用于验证该设备的CA证书，PEM格式。
        multiline: true
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_vpn_connection:
    name: VPN connection
    name_zh: VPN连接
    about: An IPsec tunnel between a VPN gateway and a customer gateway.
    about_zh: VPN网关与对端网关之间的IPsec隧道。
    icon: tunnel-outline
    keywords: ipsec ike psk site 隧道
    stem: tunnel
    subtitle: ['{peer_subnets.0}', '{vpn_type}']
    inside: [gateway_id]
    links:
      gateway_id: {huaweicloud_vpn_gateway: id}
      gateway_ip:
        huaweicloud_vpn_gateway: [eip1.id, eip2.id, master_eip.id, slave_eip.id, access_private_ip_1, access_private_ip_2]
        huaweicloud_vpc_eip: id
      customer_gateway_id: {huaweicloud_vpn_customer_gateway: id}
      peer_subnets: {huaweicloud_vpc_subnet: cidr, huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      gateway_id:
        about: The VPN gateway at the cloud's end.
        about_zh: 云上一端的VPN网关。
      gateway_ip:
        about: Which of the gateway's elastic IPs to use, by its ID and not its address.
        about_zh: 使用网关的哪个弹性公网IP，填ID而非地址。
      customer_gateway_id:
        about: The device at the other end.
        about_zh: 隧道另一端的设备。
      vpn_type:
        about: Traffic enters the tunnel by static routes, BGP routes or policy rules.
        about_zh: 按静态路由、BGP路由还是策略规则将流量引入隧道。
        values: [static, bgp, policy]
        start: static
      peer_subnets:
        about: Address ranges at the other site.
        about_zh: 对端站点的网段。
        required: true
      psk:
        about: Secret that both ends must be given, to trust each other.
        about_zh: 两端须一致的预共享密钥，用于相互认证。
        secret: true
      ha_role:
        about: Whether it is the active or the standby tunnel of its gateway.
        about_zh: 是网关的主隧道还是备隧道。
        values: [master, slave]
      policy_rules:
        about: Pairs of ranges that may talk, when vpn_type is policy.
        about_zh: vpn_type为policy时，允许互通的网段对。
      policy_rules.source:
        about: A range in the cloud.
        about_zh: 云上的一个网段。
      policy_rules.destination:
        about: Ranges at the other site that it may reach.
        about_zh: 它可以访问的对端网段。
      ikepolicy:
        about: Phase 1 settings, which the other end must match.
        about_zh: 第一阶段协商的参数，须与对端一致。
      ikepolicy.ike_version:
        about: Version of the key exchange. Prefer v2.
        about_zh: 密钥交换协议的版本，建议使用v2。
        values: [v2, v1]
      ikepolicy.authentication_algorithm:
        about: Hash that guards the key exchange. sha1 and md5 are weak.
        about_zh: 保护密钥交换的摘要算法；sha1和md5强度不足。
        values: [sha2-256, sha2-384, sha2-512, sha1, md5]
      ikepolicy.encryption_algorithm:
        about: Cipher that hides the key exchange. 3des is weak.
        about_zh: 加密密钥交换的算法；3des强度不足。
        values: [aes-128, aes-192, aes-256, aes-128-gcm-16, aes-256-gcm-16, aes-128-gcm-128, aes-256-gcm-128, 3des]
      ikepolicy.dh_group:
        about: Diffie-Hellman group. Prefer group15 or above.
        about_zh: Diffie-Hellman组，建议使用group15及以上。
        values: [group1, group2, group5, group14, group15, group16, group19, group20, group21]
      ipsecpolicy:
        about: Phase 2 settings, which the other end must match.
        about_zh: 第二阶段协商的参数，须与对端一致。
      ipsecpolicy.authentication_algorithm:
        about: Hash that guards the traffic. sha1 and md5 are weak.
        about_zh: 保护流量的摘要算法；sha1和md5强度不足。
        values: [sha2-256, sha2-384, sha2-512, sha1, md5]
      ipsecpolicy.encryption_algorithm:
        about: Cipher that hides the traffic. 3des is weak.
        about_zh: 加密流量的算法；3des强度不足。
        values: [aes-128, aes-192, aes-256, aes-128-gcm-16, aes-256-gcm-16, aes-128-gcm-128, aes-256-gcm-128, 3des]
      ipsecpolicy.pfs:
        about: Diffie-Hellman group for forward secrecy.
        about_zh: 用于前向保密的Diffie-Hellman组。
        values: [group1, group2, group5, group14, group16, group19, group20, group21]

  huaweicloud_vpn_connection_health_check:
    name: Tunnel check
    name_zh: VPN连接健康检查
    about: Keeps probing a VPN connection to tell whether it carries traffic.
    about_zh: 持续探测VPN连接是否通畅。
    icon: heart-pulse
    keywords: vpn health monitor probe 探测
    stem: health
    inside: [connection_id]
    links:
      connection_id: {huaweicloud_vpn_connection: id}
    arguments:
      connection_id:
        about: The tunnel to probe.
        about_zh: 被探测的隧道。

  huaweicloud_vpn_connection_reset:
    name: Tunnel reset
    name_zh: 重置VPN连接
    about: Drops a VPN connection once, so that its ends negotiate again.
    about_zh: 一次性断开VPN连接，使两端重新协商。
    icon: restart
    keywords: vpn connection restart 重连
    stem: reset
    inside: [connection_id]
    links:
      connection_id: {huaweicloud_vpn_connection: id}
    arguments:
      connection_id:
        about: The tunnel to restart. Its traffic is interrupted.
        about_zh: 要重置的隧道，其流量会中断。

  huaweicloud_vpn_gateway_upgrade:
    name: Gateway upgrade
    name_zh: VPN网关升级
    about: Runs one step of a VPN gateway's upgrade.
    about_zh: 执行VPN网关升级的一个步骤。
    icon: update
    keywords: vpn version rollback 回退
    stem: upgrade
    subtitle: ['{action}']
    inside: [vgw_id]
    links:
      vgw_id: {huaweicloud_vpn_gateway: id}
    arguments:
      vgw_id:
        about: The gateway to upgrade.
        about_zh: 要升级的网关。
      action:
        about: Begin the upgrade, confirm it, or undo it.
        about_zh: 开始、确认或回退升级。
        values: [start, finish, rollback]

  huaweicloud_vpn_gateway_job_delete:
    name: Gateway job removal
    name_zh: 删除VPN网关任务
    about: Removes the record of a VPN gateway's job, such as an upgrade.
    about_zh: 删除VPN网关的任务记录，如升级任务。
    icon: playlist-remove
    keywords: vpn task delete 任务
    stem: job_removal
    arguments:
      job_id:
        about: The job, as the huaweicloud_vpn_gateway_jobs data source lists it.
        about_zh: 要删除的任务，可由数据源huaweicloud_vpn_gateway_jobs查得。

  huaweicloud_vpn_server:
    name: VPN server
    name_zh: VPN服务端
    about: The SSL service of a point-to-cloud gateway, which people's devices connect to.
    about_zh: 终端入云网关上供用户设备接入的SSL服务。
    icon: server-security
    keywords: p2c ssl client remote access 终端入云
    stem: vpn_server
    subtitle: ['{client_cidr}']
    links:
      server_certificate.id: {huaweicloud_ccm_certificate_import: id, huaweicloud_ccm_certificate: id}
      local_subnets: {huaweicloud_vpc_subnet: cidr, huaweicloud_vpc: [cidr, secondary_cidr, secondary_cidrs]}
    arguments:
      p2c_vgw_id:
        about: The existing point-to-cloud gateway that runs it.
        about_zh: 运行该服务端的已有终端入云网关。
      local_subnets:
        about: Address ranges in the cloud that clients may reach.
        about_zh: 允许客户端访问的云上网段。
      client_cidr:
        about: Range that clients get addresses from. It must not clash with the VPC's routes.
        about_zh: 为客户端分配地址的网段，不能与VPC的路由冲突。
        start: 172.16.0.0/24
      client_auth_type:
        about: Whether clients sign in with a password or a certificate.
        about_zh: 客户端以口令还是证书登录。
        values: [LOCAL_PASSWORD, CERT]
      server_certificate:
        about: The certificate that it shows to clients.
        about_zh: 向客户端出示的证书。
        required: true
      server_certificate.id:
        about: A certificate kept in Cloud Certificate Manager.
        about_zh: 云证书管理服务中的证书。
      client_ca_certificates:
        about: Up to ten CAs that sign the clients' certificates. CERT needs one.
        about_zh: 签发客户端证书的CA，最多十个；CERT时必填。
      client_ca_certificates.content:
        about: The CA's certificate, as PEM.
        about_zh: PEM格式的CA证书。
        multiline: true
      ssl_options:
        about: How the tunnel is carried and encrypted.
        about_zh: 隧道的传输和加密方式。
        required: true
      ssl_options.port:
        about: TCP port that clients connect to.
        about_zh: 客户端连接的TCP端口。
        values: [443, 1194]
        start: 443
      ssl_options.encryption_algorithm:
        about: Cipher that hides the traffic.
        about_zh: 加密流量的算法。
        values: [AES-128-GCM, AES-256-GCM]
      os_type:
        about: System that the exported client configuration is for.
        about_zh: 导出的客户端配置适用的操作系统。
        values: [Windows, Linux, MacOS, Android, iOS]

  huaweicloud_vpn_user:
    name: VPN user
    name_zh: VPN用户
    about: An account that signs in to a VPN server with a password.
    about_zh: 以口令登录VPN服务端的账号。
    icon: account-outline
    keywords: p2c client account 终端入云 账号
    stem: user
    inside: [vpn_server_id]
    links:
      vpn_server_id: {huaweicloud_vpn_server: id}
      user_group_id: {huaweicloud_vpn_user_group: id}
    arguments:
      name:
        about: What the person types to sign in.
        about_zh: 登录时输入的用户名。
        start: $name
      vpn_server_id:
        about: The server that the account is for.
        about_zh: 账号所属的服务端。
      password:
        about: The secret to sign in with. Pass it in a sensitive variable.
        about_zh: 登录口令，请通过敏感变量传入。
      user_group_id:
        about: Group whose access policies apply to the user.
        about_zh: 用户所属的组，其访问策略对该用户生效。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpn_user_group:
    name: VPN user group
    name_zh: VPN用户组
    about: VPN users who get the same access.
    about_zh: 拥有相同访问权限的一组VPN用户。
    icon: account-group-outline
    keywords: p2c client 终端入云
    stem: group
    inside: [vpn_server_id]
    links:
      vpn_server_id: {huaweicloud_vpn_server: id}
      users.id: {huaweicloud_vpn_user: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpn_server_id:
        about: The server that the group is for.
        about_zh: 用户组所属的服务端。
      users:
        about: One block for each member.
        about_zh: 每个块对应一名成员。
      users.id:
        about: A user of the same server.
        about_zh: 同一服务端的一个用户。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpn_access_policy:
    name: VPN access policy
    name_zh: VPN访问策略
    about: Says which address ranges a group of VPN users may reach.
    about_zh: 规定一组VPN用户可以访问哪些网段。
    icon: shield-account-outline
    keywords: p2c client permission 终端入云 权限
    stem: policy
    subtitle: ['{dest_ip_cidrs.0}']
    inside: [vpn_server_id]
    links:
      vpn_server_id: {huaweicloud_vpn_server: id}
      user_group_id: {huaweicloud_vpn_user_group: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpn_server_id:
        about: The server that enforces it.
        about_zh: 执行该策略的服务端。
      user_group_id:
        about: The users who get the access.
        about_zh: 获得访问权限的用户组。
      dest_ip_cidrs:
        about: Ranges that they may reach, in CIDR notation.
        about_zh: 允许访问的网段，采用CIDR格式。
      description:
        about: A free-text note on what it is for.
        about_zh: 说明其用途的备注。

  huaweicloud_vpn_client_ca_certificate:
    name: VPN client CA
    name_zh: 客户端CA证书
    about: A CA whose certificates let clients sign in to a VPN server.
    about_zh: 客户端凭此CA签发的证书即可登录VPN服务端。
    icon: certificate-outline
    keywords: p2c certificate ssl 终端入云
    stem: client_ca
    inside: [vpn_server_id]
    links:
      vpn_server_id: {huaweicloud_vpn_server: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      vpn_server_id:
        about: The server that trusts it.
        about_zh: 信任该CA的服务端。
      content:
        about: The CA's certificate, as PEM.
        about_zh: PEM格式的CA证书。
        multiline: true

  huaweicloud_vpn_p2c_gateway_upgrade:
    name: P2C gateway upgrade
    name_zh: 终端入云网关升级
    about: Runs one step of a point-to-cloud gateway's upgrade.
    about_zh: 执行终端入云网关升级的一个步骤。
    icon: update
    keywords: vpn version rollback 回退
    stem: upgrade
    subtitle: ['{action}']
    arguments:
      p2c_vgw_id:
        about: The gateway to upgrade.
        about_zh: 要升级的网关。
      action:
        about: Begin the upgrade, confirm it, or undo it.
        about_zh: 开始、确认或回退升级。
        values: [start, finish, rollback]

  huaweicloud_vpn_p2c_gateway_connection_disconnect:
    name: Client disconnect
    name_zh: 断开客户端连接
    about: Ends one client's connection to a point-to-cloud gateway.
    about_zh: 断开某个客户端与终端入云网关的连接。
    icon: lan-disconnect
    keywords: vpn p2c session 终端入云
    stem: disconnect
    arguments:
      p2c_vgw_id:
        about: The gateway that the client is connected to.
        about_zh: 客户端所连接的网关。
      connection_id:
        about: The client's connection, not a site-to-site one.
        about_zh: 客户端的连接，而非站点间的连接。

  huaweicloud_vpn_p2c_gateway_job_delete:
    name: P2C job removal
    name_zh: 删除终端入云任务
    about: Removes the record of a point-to-cloud gateway's job, such as an upgrade.
    about_zh: 删除终端入云网关的任务记录，如升级任务。
    icon: playlist-remove
    keywords: vpn p2c task delete 任务
    stem: job_removal
    arguments:
      job_id:
        about: The job, as the huaweicloud_vpn_p2c_gateway_jobs data source lists it.
        about_zh: 要删除的任务，可由数据源huaweicloud_vpn_p2c_gateway_jobs查得。
