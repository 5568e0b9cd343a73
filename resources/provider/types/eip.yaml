service: {name: Elastic IP, name_zh: 弹性公网IP, category: network}

types:
  huaweicloud_vpc_eip:
    name: Elastic IP
    name_zh: 弹性公网IP
    about: A public address, with its bandwidth, that can move between resources.
    about_zh: 带有带宽的公网地址，可在资源之间换绑。
    icon: earth
    keywords: public address internet 公网
    stem: eip
    subtitle: ['{bandwidth.0.size} Mbit/s', '{publicip.0.type}']
    links:
      bandwidth.id: {huaweicloud_vpc_bandwidth: id}
      publicip.port_id:
        huaweicloud_compute_instance: network.port
        huaweicloud_networking_vip: id
        huaweicloud_lb_loadbalancer: vip_port_id
        huaweicloud_elb_loadbalancer: ipv4_port_id
        huaweicloud_vpc_network_interface: id
        huaweicloud_compute_interface_attach: port_id
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      publicip:
        about: Settings of the address itself.
        about_zh: 公网地址本身的设置。
      publicip.type:
        about: 'Line type: 5_bgp is dynamic BGP, and 5_sbgp is static BGP.'
        about_zh: 线路类型：5_bgp为全动态BGP，5_sbgp为静态BGP。
        values: [5_bgp, 5_sbgp]
        start: 5_bgp
      publicip.ip_version:
        about: Whether the address is IPv4 or IPv6.
        about_zh: 地址为IPv4还是IPv6。
      bandwidth:
        about: Its own bandwidth, or the shared one that it joins.
        about_zh: 独享的带宽，或要加入的共享带宽。
      bandwidth.share_type:
        about: PER gives it its own bandwidth; WHOLE joins a shared one.
        about_zh: PER为独享带宽，WHOLE为加入共享带宽。
        start: PER
      bandwidth.name:
        about: What the console calls the bandwidth. PER needs it.
        about_zh: 带宽在控制台中的名称，PER时必填。
        start: $name
      bandwidth.size:
        about: Speed limit in Mbit/s. PER needs it.
        about_zh: 带宽上限，单位Mbit/s，PER时必填。
        start: 5
      bandwidth.charge_mode:
        about: Pay for the data sent, or for the speed reserved.
        about_zh: 按流量计费，或按带宽计费。
        values: [traffic, bandwidth]
        start: traffic
      bandwidth.id:
        about: The shared bandwidth to join. WHOLE needs it.
        about_zh: 要加入的共享带宽，WHOLE时必填。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年包月，postPaid为按需计费。
      period_unit:
        about: Whether a subscription is counted in months or years.
        about_zh: 包年包月的时长按月还是按年计。
      period:
        about: 'Length of a subscription: 1 to 9 months, or 1 to 3 years.'
        about_zh: 包年包月的时长：1至9个月，或1至3年。
      auto_renew:
        about: Whether a subscription renews itself when it ends.
        about_zh: 包年包月到期后是否自动续费。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 用于检索和分摊成本的键值标签。

  huaweicloud_vpc_eip_associate:
    name: EIP binding
    name_zh: 弹性公网IP绑定
    about: Binds an elastic IP to a network interface or a private address.
    about_zh: 将弹性公网IP绑定到网卡或私有地址。
    icon: link-variant
    keywords: associate public port 公网 绑定
    stem: eip_binding
    subtitle: ['{fixed_ip}']
    inside: [public_ip]
    links:
      public_ip: {huaweicloud_vpc_eip: [address, publicip.ip_address]}
      port_id:
        huaweicloud_compute_instance: network.port
        huaweicloud_networking_vip: id
        huaweicloud_lb_loadbalancer: vip_port_id
        huaweicloud_elb_loadbalancer: ipv4_port_id
        huaweicloud_vpc_network_interface: id
        huaweicloud_compute_interface_attach: port_id
        huaweicloud_vpc_subnet_private_ip: id
      fixed_ip:
        huaweicloud_compute_instance: [access_ip_v4, network.fixed_ip_v4]
        huaweicloud_networking_vip: ip_address
        huaweicloud_rds_instance: [fixed_ip, private_ips]
        huaweicloud_lb_loadbalancer: vip_address
        huaweicloud_elb_loadbalancer: ipv4_address
      network_id: {huaweicloud_vpc_subnet: id, huaweicloud_compute_instance: network.uuid}
    arguments:
      public_ip:
        about: The elastic IP, by its address and not its ID.
        about_zh: 要绑定的弹性公网IP，填地址而非ID。
      port_id:
        about: Network interface to bind it to, in place of fixed_ip.
        about_zh: 要绑定的网卡，与fixed_ip二选一。
        required: true
      fixed_ip:
        about: Private address to bind it to, in place of port_id.
        about_zh: 要绑定的私有地址，与port_id二选一。
      network_id:
        about: Subnet of that private address, by its id.
        about_zh: 该私有地址所在的子网，填其id。

  huaweicloud_vpc_bandwidth:
    name: Shared bandwidth
    name_zh: 共享带宽
    about: Internet bandwidth that several elastic IPs draw on together.
    about_zh: 供多个弹性公网IP共用的公网带宽。
    icon: speedometer
    keywords: eip internet 公网
    stem: bandwidth
    subtitle: ['{size} Mbit/s']
    links:
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: What the console calls it.
        about_zh: 在控制台中显示的名称。
        start: $name
      size:
        about: Speed limit in Mbit/s for all its addresses together, from 5.
        about_zh: 所有地址合计的带宽上限，单位Mbit/s，最小为5。
        start: 5
      charge_mode:
        about: Pay for the speed reserved, or for the 95th percentile of use.
        about_zh: 按带宽计费，或按增强型95峰值计费。
        values: [bandwidth, 95peak_plus]
      bandwidth_type:
        about: share is for a region's main site; edgeshare is for an edge site.
        about_zh: share用于中心站点，edgeshare用于边缘站点。
        values: [share, edgeshare]
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年包月，postPaid为按需计费。
      period_unit:
        about: Whether a subscription is counted in months or years.
        about_zh: 包年包月的时长按月还是按年计。
      period:
        about: 'Length of a subscription: 1 to 9 months, or 1 to 3 years.'
        about_zh: 包年包月的时长：1至9个月，或1至3年。
      auto_renew:
        about: Whether a subscription renews itself when it ends.
        about_zh: 包年包月到期后是否自动续费。
      enterprise_project_id:
        about: Enterprise project that owns it, for permissions and billing.
        about_zh: 所属的企业项目，用于权限和费用管理。
