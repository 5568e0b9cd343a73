service: {name: Elastic Cloud Server, name_zh: 弹性云服务器, category: compute}

types:
  huaweicloud_compute_instance:
    name: Cloud server
    name_zh: 弹性云服务器
    about: A virtual machine, with its system disk and network interfaces.
    about_zh: 一台虚拟机，含其系统盘和网卡。
    icon: server
    keywords: ecs vm virtual machine instance host 虚拟机 云主机
    stem: ecs
    subtitle: ['{flavor_id}', '{image_name}', '{name}']
    inside: [network.uuid]
    links:
      network.uuid: {huaweicloud_vpc_subnet: id}
      network.port: {huaweicloud_networking_port: id, huaweicloud_vpc_network_interface: id}
      security_group_ids: {huaweicloud_networking_secgroup: id}
      security_groups: {huaweicloud_networking_secgroup: name}
      key_pair: {huaweicloud_kps_keypair: [name, id], huaweicloud_compute_keypair: [name, id]}
      image_id: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      eip_id: {huaweicloud_vpc_eip: id}
      bandwidth.id: {huaweicloud_vpc_bandwidth: id}
      agency_name: {huaweicloud_identity_agency: name}
      system_disk_kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      data_disks.kms_key_id: {huaweicloud_kms_key: [id, key_id]}
      data_disks.snapshot_id: {huaweicloud_evs_snapshot: id}
      data_disks.data_image_id: {huaweicloud_ims_evs_data_image: id, huaweicloud_ims_obs_data_image: id}
      scheduler_hints.group: {huaweicloud_compute_servergroup: id}
      scheduler_hints.deh_id: {huaweicloud_deh_instance: id}
      user_id: {huaweicloud_identity_user: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
    arguments:
      name:
        about: 'Name in the console: up to 64 letters, digits, dots, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、点、中划线或下划线。
        start: $name
      flavor_id:
        about: Size in vCPUs and memory, such as s6.large.2.
        about_zh: vCPU和内存规格，如s6.large.2。
        start: s6.medium.2
      image_id:
        replaces: [image_name]
        about: Image to boot from. Give this or image_name.
        about_zh: 启动所用的镜像，与image_name二选一。
      image_name:
        about: Image to boot from, by its exact name, in place of image_id.
        about_zh: 按完整名称指定启动镜像，可代替image_id。
        start: Ubuntu 22.04 server 64bit
      availability_zone:
        about: Zone to run in. Its disks must be in the same one.
        about_zh: 所在可用区，挂载的云硬盘须在同一可用区。
      network:
        about: One block for each network interface. The first is the primary one.
        about_zh: 每个块对应一张网卡，第一个为主网卡。
      network.uuid:
        about: Subnet of the interface, by the subnet's id, not its ipv4_subnet_id.
        about_zh: 网卡所在的子网，填写子网的id而非ipv4_subnet_id。
        required: true
      network.fixed_ip_v4:
        about: Private address to take from the subnet. Left out, a free one is chosen.
        about_zh: 指定子网内的私有IP，不填则自动分配。
      security_group_ids:
        about: Security groups that filter its traffic, highest priority first.
        about_zh: 过滤其流量的安全组，靠前的优先级更高。
      key_pair:
        about: Name of the key pair for SSH login.
        about_zh: SSH登录所用密钥对的名称。
      admin_pass:
        about: Password of root or Administrator. Pass it in a sensitive variable.
        about_zh: root或Administrator的密码，请通过敏感变量传入。
      system_disk_type:
        about: Performance class of the boot disk; GPSSD if left out.
        about_zh: 系统盘的性能类型，默认为GPSSD。
        values: [SAS, GPSSD, SSD, ESSD, GPSSD2, ESSD2]
      system_disk_size:
        about: Size of the boot disk in GB, up to 1024. It can grow but not shrink.
        about_zh: 系统盘容量（GB），最大1024，只能扩容不能缩容。
      data_disks:
        about: Extra disks that are created with the server.
        about_zh: 随云服务器一起创建的数据盘。
      data_disks.type:
        about: Performance class of the disk.
        about_zh: 数据盘的性能类型。
        values: [SAS, GPSSD, SSD, ESSD, GPSSD2, ESSD2]
      data_disks.size:
        about: Capacity in GB, from 10 to 32768.
        about_zh: 容量（GB），10至32768。
      eip_id:
        about: An existing elastic IP that makes it reachable from the internet.
        about_zh: 绑定已有的弹性公网IP，使其可从公网访问。
      user_data:
        about: Script or cloud-init file to run at first boot, plain or in Base64.
        about_zh: 首次启动时执行的脚本或cloud-init配置，可为明文或Base64。
        multiline: true
      charging_mode:
        about: prePaid is a subscription, postPaid is pay-per-use, and spot is cheap but can be reclaimed.
        about_zh: prePaid为包年/包月，postPaid为按需计费，spot为可能被回收的竞价实例。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_compute_volume_attach:
    name: Disk attachment
    name_zh: 云硬盘挂载
    about: Connects a disk to a server in the same availability zone.
    about_zh: 将云硬盘挂载到同一可用区的云服务器。
    icon: harddisk-plus
    keywords: ecs evs volume mount 挂载 磁盘
    stem: attachment
    subtitle: ['{device}']
    inside: [volume_id]
    links:
      instance_id: {huaweicloud_compute_instance: id}
      volume_id: {huaweicloud_evs_volume: id, huaweicloud_evsv3_volume: id}
    arguments:
      instance_id:
        about: Server that gets the disk.
        about_zh: 要挂载云硬盘的云服务器。
      volume_id:
        about: Disk to connect. Only a shared disk can go to several servers.
        about_zh: 要挂载的云硬盘，只有共享盘可挂载到多台云服务器。
      device:
        about: Device name to ask for, such as /dev/vdb. The hypervisor may choose another.
        about_zh: 期望的设备名，如/dev/vdb，实际名称可能不同。
      delete_on_termination:
        about: Whether deleting the server deletes this disk too.
        about_zh: 删除云服务器时是否一并删除该云硬盘。

  huaweicloud_compute_eip_associate:
    name: Server EIP binding
    name_zh: 云服务器EIP绑定
    about: Gives a server a public address by binding an elastic IP to it.
    about_zh: 为云服务器绑定弹性公网IP，使其获得公网地址。
    icon: link-variant
    keywords: ecs eip public address associate 弹性公网IP 绑定
    stem: binding
    subtitle: ['{public_ip}', '{fixed_ip}']
    inside: [public_ip]
    links:
      instance_id: {huaweicloud_compute_instance: id}
      public_ip: {huaweicloud_vpc_eip: [address, publicip.ip_address]}
      bandwidth_id: {huaweicloud_vpc_bandwidth: id}
    arguments:
      instance_id:
        about: Server that gets the public address.
        about_zh: 获得公网地址的云服务器。
      public_ip:
        about: The elastic IP's address, not its id. Give this or bandwidth_id.
        about_zh: 弹性公网IP的地址而非id，与bandwidth_id二选一。
        required: true
      fixed_ip:
        about: Private address that receives the traffic, if the server has several.
        about_zh: 云服务器有多个私有地址时，接收流量的那一个。
      bandwidth_id:
        about: Shared bandwidth to put the IPv6 address in fixed_ip on.
        about_zh: fixed_ip中的IPv6地址要加入的共享带宽。

  huaweicloud_compute_keypair:
    name: Key pair (old)
    name_zh: 密钥对（旧版）
    about: An SSH key for logging in to servers. Prefer huaweicloud_kps_keypair, which replaces it.
    about_zh: 用于登录云服务器的SSH密钥，建议改用huaweicloud_kps_keypair。
    icon: key-variant
    keywords: ssh login keypair 登录
    stem: key
    subtitle: ['{name}']
    arguments:
      name:
        about: Name that servers give in key_pair. It must be unique.
        about_zh: 云服务器在key_pair中引用的名称，不可重复。
        start: $name
      public_key:
        about: Your own public key in OpenSSH format. Left out, a new pair is generated.
        about_zh: 自有的OpenSSH格式公钥，不填则生成新的密钥对。
        multiline: true
      key_file:
        about: Local .pem file in which to save a generated private key.
        about_zh: 保存所生成私钥的本地.pem文件。

  huaweicloud_compute_servergroup:
    name: Placement group
    name_zh: 云服务器组
    about: Keeps its servers on different physical hosts, so that they do not fail together.
    about_zh: 使组内云服务器分布在不同物理主机上，避免同时故障。
    icon: group
    keywords: ecs anti-affinity server group 反亲和
    stem: server_group
    subtitle: ['{policies.0}']
    links:
      members: {huaweicloud_compute_instance: id}
    arguments:
      name:
        about: Name in the console, up to 255 characters.
        about_zh: 控制台中显示的名称，最多255个字符。
        start: $name
      policies:
        about: How members are placed. anti-affinity spreads them over hosts.
        about_zh: 成员的放置策略，anti-affinity表示分散到不同主机。
        values: [anti-affinity]
        start: [anti-affinity]
      members:
        about: Servers to add. A server can also join through its scheduler_hints.
        about_zh: 要加入的云服务器，也可在其scheduler_hints中指定。

  huaweicloud_compute_interface_attach:
    name: Extra interface
    name_zh: 扩展网卡
    about: Adds a network interface to an existing server.
    about_zh: 为已有云服务器添加一张网卡。
    icon: ethernet
    keywords: ecs nic port network interface 网卡
    stem: nic
    subtitle: ['{fixed_ip}']
    inside: [network_id]
    links:
      instance_id: {huaweicloud_compute_instance: id}
      network_id: {huaweicloud_vpc_subnet: id}
      port_id: {huaweicloud_vpc_network_interface: id, huaweicloud_networking_port: id}
      security_group_ids: {huaweicloud_networking_secgroup: id}
      ipv6_bandwidth_id: {huaweicloud_vpc_bandwidth: id}
    arguments:
      instance_id:
        about: Server that gets the interface.
        about_zh: 要添加网卡的云服务器。
      network_id:
        about: Subnet in which to create the interface. Give this or port_id.
        about_zh: 在其中新建网卡的子网，与port_id二选一。
        required: true
      port_id:
        about: An existing interface to connect, in place of a new one.
        about_zh: 挂载已有网卡，而不新建。
      fixed_ip:
        about: Private address to take from the subnet in network_id.
        about_zh: 在network_id所指子网内指定的私有IP。
      security_group_ids:
        about: Security groups of this interface; the default group if left out.
        about_zh: 该网卡的安全组，不填则使用默认安全组。
      source_dest_check:
        about: Drops traffic meant for other addresses. Turn it off for NAT or a virtual IP.
        about_zh: 丢弃发往其他地址的流量，用作NAT或绑定虚拟IP时须关闭。

  data.huaweicloud_compute_flavors:
    name: Server flavors
    name_zh: 云服务器规格
    about: Finds the server sizes that match a number of vCPUs and an amount of memory.
    about_zh: 按vCPU数和内存查找云服务器规格。
    icon: magnify
    keywords: ecs size cpu memory 规格
    stem: flavors
    lookup: true
    subtitle: ['{cpu_core_count} vCPU, {memory_size} GB', '{performance_type}']
    arguments:
      availability_zone:
        about: Keeps the flavors that this zone offers.
        about_zh: 只保留该可用区提供的规格。
      performance_type:
        about: Workload that the flavor is built for; normal is general purpose.
        about_zh: 规格面向的负载类型，normal为通用型。
        values: [normal, computingv3, highmem, saphana, diskintensive]
      cpu_core_count:
        about: Exact number of vCPUs to match.
        about_zh: 要匹配的vCPU数。
      memory_size:
        about: Exact memory to match, in GB.
        about_zh: 要匹配的内存大小（GB）。
      generation:
        about: Flavor family to match, such as s6.
        about_zh: 要匹配的规格系列，如s6。

  data.huaweicloud_availability_zones:
    name: Availability zones
    name_zh: 可用区
    about: Lists the names of a region's availability zones.
    about_zh: 列出区域内各可用区的名称。
    icon: map-marker-multiple-outline
    keywords: az zone region 可用区
    stem: zones
    lookup: true
    subtitle: ['{region}']
    arguments:
      state:
        about: Keeps the zones in this state; available if left out.
        about_zh: 只保留处于该状态的可用区，默认为available。
      region:
        about: Region to work in, if not the provider's.
        about_zh: 所在区域，默认与Provider的区域相同。
