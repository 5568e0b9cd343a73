service: {name: Auto Scaling, name_zh: 弹性伸缩, category: compute}

types:
  huaweicloud_as_group:
    name: Scaling group
    name_zh: 伸缩组
    about: A set of like servers that grows, shrinks and replaces its failed members.
    about_zh: 一组同类云服务器，可自动增减并替换故障实例。
    icon: arrow-expand-all
    keywords: as autoscaling asg fleet 弹性伸缩
    stem: scaling_group
    subtitle: ['{min_instance_number}–{max_instance_number} servers', '{desire_instance_number} servers']
    inside: [networks.id, vpc_id]
    links:
      scaling_configuration_id: {huaweicloud_as_configuration: id, huaweicloud_as_configuration_v1: id}
      networks.id: {huaweicloud_vpc_subnet: id}
      networks.ipv6_bandwidth_id: {huaweicloud_vpc_bandwidth: id}
      security_groups.id: {huaweicloud_networking_secgroup: id}
      lbaas_listeners.pool_id: {huaweicloud_elb_pool: id, huaweicloud_lb_pool: id}
      agency_name: {huaweicloud_identity_agency: name}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      scaling_group_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      scaling_configuration_id:
        about: Configuration from which new servers are made.
        about_zh: 创建新云服务器所用的伸缩配置。
        required: true
      min_instance_number:
        about: Fewest servers that it shrinks to; 0 if left out.
        about_zh: 缩容后至少保留的实例数，默认为0。
      max_instance_number:
        about: Most servers that it grows to, up to 300. Left out it is 0, so none start.
        about_zh: 扩容的实例数上限，最大300；默认为0，即不创建实例。
        start: 2
      desire_instance_number:
        about: Servers to run, between the minimum and the maximum.
        about_zh: 期望运行的实例数，介于最小和最大实例数之间。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      networks:
        about: One block for each network interface of a server, up to five.
        about_zh: 每个块对应云服务器的一张网卡，最多5个。
      networks.id:
        about: Subnet of the interface, by the subnet's id.
        about_zh: 网卡所在的子网，填写子网的id。
      availability_zones:
        about: Zones to spread the servers over. Left out, one is chosen.
        about_zh: 实例分布的可用区，不填则自动选择一个。
      security_groups:
        about: Security groups of new servers, unless the configuration names its own.
        about_zh: 新实例的安全组，伸缩配置中已指定时以配置为准。
      security_groups.id:
        about: Security group that the servers join.
        about_zh: 实例加入的安全组。
      lbaas_listeners:
        about: Load balancer pools that the servers join, up to six.
        about_zh: 实例自动加入的负载均衡后端服务器组，最多6个。
      lbaas_listeners.pool_id:
        about: Backend pool that gets each new server as a member.
        about_zh: 新实例作为成员加入的后端服务器组。
      lbaas_listeners.protocol_port:
        about: Port on which the servers take the balancer's traffic.
        about_zh: 实例接收负载均衡流量的端口。
      health_periodic_audit_method:
        about: NOVA_AUDIT checks that a server runs; ELB_AUDIT uses the balancer's health check.
        about_zh: NOVA_AUDIT检查云服务器运行状态，ELB_AUDIT采用负载均衡的健康检查。
        values: [NOVA_AUDIT, ELB_AUDIT]
      instance_terminate_policy:
        about: Which servers go first when it shrinks, by their age and their configuration's.
        about_zh: 缩容时按实例及其配置的新旧决定先移除哪些。
        values: [OLD_CONFIG_OLD_INSTANCE, OLD_CONFIG_NEW_INSTANCE, OLD_INSTANCE, NEW_INSTANCE]
      delete_instances:
        about: Whether destroying the group deletes the servers that it made.
        about_zh: 销毁伸缩组时是否删除由其创建的实例。
        values: ['yes', 'no']
      delete_publicip:
        about: Releases a server's elastic IP when the server is removed.
        about_zh: 移除实例时释放其弹性公网IP。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_as_group_v1:
    name: Scaling group
    name_zh: 伸缩组
    about: A set of like servers that grows, shrinks and replaces its failed members. An older name of huaweicloud_as_group.
    about_zh: 一组同类云服务器，可自动增减并替换故障实例。此为huaweicloud_as_group的旧名称。
    icon: arrow-expand-all
    keywords: as autoscaling asg fleet 弹性伸缩
    stem: scaling_group
    subtitle: ['{min_instance_number}–{max_instance_number} servers', '{desire_instance_number} servers']
    inside: [networks.id, vpc_id]
    links:
      scaling_configuration_id: {huaweicloud_as_configuration: id, huaweicloud_as_configuration_v1: id}
      networks.id: {huaweicloud_vpc_subnet: id}
      networks.ipv6_bandwidth_id: {huaweicloud_vpc_bandwidth: id}
      security_groups.id: {huaweicloud_networking_secgroup: id}
      lbaas_listeners.pool_id: {huaweicloud_elb_pool: id, huaweicloud_lb_pool: id}
      agency_name: {huaweicloud_identity_agency: name}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
    arguments:
      scaling_group_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      scaling_configuration_id:
        about: Configuration from which new servers are made.
        about_zh: 创建新云服务器所用的伸缩配置。
        required: true
      min_instance_number:
        about: Fewest servers that it shrinks to; 0 if left out.
        about_zh: 缩容后至少保留的实例数，默认为0。
      max_instance_number:
        about: Most servers that it grows to, up to 300. Left out it is 0, so none start.
        about_zh: 扩容的实例数上限，最大300；默认为0，即不创建实例。
        start: 2
      desire_instance_number:
        about: Servers to run, between the minimum and the maximum.
        about_zh: 期望运行的实例数，介于最小和最大实例数之间。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      networks:
        about: One block for each network interface of a server, up to five.
        about_zh: 每个块对应云服务器的一张网卡，最多5个。
      networks.id:
        about: Subnet of the interface, by the subnet's id.
        about_zh: 网卡所在的子网，填写子网的id。
      availability_zones:
        about: Zones to spread the servers over. Left out, one is chosen.
        about_zh: 实例分布的可用区，不填则自动选择一个。
      security_groups:
        about: Security groups of new servers, unless the configuration names its own.
        about_zh: 新实例的安全组，伸缩配置中已指定时以配置为准。
      security_groups.id:
        about: Security group that the servers join.
        about_zh: 实例加入的安全组。
      lbaas_listeners:
        about: Load balancer pools that the servers join, up to six.
        about_zh: 实例自动加入的负载均衡后端服务器组，最多6个。
      lbaas_listeners.pool_id:
        about: Backend pool that gets each new server as a member.
        about_zh: 新实例作为成员加入的后端服务器组。
      lbaas_listeners.protocol_port:
        about: Port on which the servers take the balancer's traffic.
        about_zh: 实例接收负载均衡流量的端口。
      health_periodic_audit_method:
        about: NOVA_AUDIT checks that a server runs; ELB_AUDIT uses the balancer's health check.
        about_zh: NOVA_AUDIT检查云服务器运行状态，ELB_AUDIT采用负载均衡的健康检查。
        values: [NOVA_AUDIT, ELB_AUDIT]
      instance_terminate_policy:
        about: Which servers go first when it shrinks, by their age and their configuration's.
        about_zh: 缩容时按实例及其配置的新旧决定先移除哪些。
        values: [OLD_CONFIG_OLD_INSTANCE, OLD_CONFIG_NEW_INSTANCE, OLD_INSTANCE, NEW_INSTANCE]
      delete_instances:
        about: Whether destroying the group deletes the servers that it made.
        about_zh: 销毁伸缩组时是否删除由其创建的实例。
        values: ['yes', 'no']
      delete_publicip:
        about: Releases a server's elastic IP when the server is removed.
        about_zh: 移除实例时释放其弹性公网IP。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_as_configuration:
    name: Scaling template
    name_zh: 伸缩配置
    about: The flavor, image, disks and login of the servers that a scaling group starts.
    about_zh: 伸缩组所创建云服务器的规格、镜像、磁盘和登录方式。
    icon: file-cog-outline
    keywords: as autoscaling launch configuration 弹性伸缩 模板
    stem: scaling_config
    subtitle: ['{instance_config.0.flavor}', '{scaling_configuration_name}']
    links:
      instance_config.instance_id: {huaweicloud_compute_instance: id}
      instance_config.image: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      instance_config.key_name: {huaweicloud_kps_keypair: [name, id], huaweicloud_compute_keypair: [name, id]}
      instance_config.security_group_ids: {huaweicloud_networking_secgroup: id}
      instance_config.ecs_group_id: {huaweicloud_compute_servergroup: id}
      instance_config.dedicated_host_id: {huaweicloud_deh_instance: id}
      instance_config.disk.kms_id: {huaweicloud_kms_key: [id, key_id]}
      instance_config.disk.data_disk_image_id: {huaweicloud_ims_evs_data_image: id, huaweicloud_ims_obs_data_image: id}
      instance_config.public_ip.eip.bandwidth.id: {huaweicloud_vpc_bandwidth: id}
    arguments:
      scaling_configuration_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      instance_config:
        about: What each new server is like.
        about_zh: 每台新云服务器的配置。
      instance_config.flavor:
        about: Server size, or up to ten to choose from, separated by commas.
        about_zh: 云服务器规格，可用逗号分隔最多10个备选规格。
        start: s6.medium.2
      instance_config.image:
        about: Id of the image that the servers boot from.
        about_zh: 云服务器启动所用镜像的ID。
        required: true
      instance_config.instance_id:
        about: An existing server to copy, in place of flavor, image and disk.
        about_zh: 以已有云服务器为模板，代替flavor、image和disk。
      instance_config.disk:
        about: One block for the system disk, and one for each data disk.
        about_zh: 系统盘一个块，每块数据盘各一个块。
      instance_config.disk.disk_type:
        about: SYS for the boot disk, or DATA for an extra one.
        about_zh: SYS为系统盘，DATA为数据盘。
        values: [SYS, DATA]
        start: SYS
      instance_config.disk.volume_type:
        about: Performance class of the disk.
        about_zh: 磁盘的性能类型。
        values: [SAS, GPSSD, SSD, ESSD, GPSSD2, ESSD2, SATA]
        start: GPSSD
      instance_config.disk.size:
        about: Capacity in GB. A system disk must be large enough for the image.
        about_zh: 容量（GB），系统盘不得小于镜像的要求。
        start: 40
      instance_config.security_group_ids:
        about: Security groups of the servers. They override the scaling group's.
        about_zh: 云服务器的安全组，优先于伸缩组中的设置。
        required: true
      instance_config.key_name:
        about: Name of the key pair for SSH login.
        about_zh: SSH登录所用密钥对的名称。
      instance_config.admin_pass:
        about: First password of the administrator, 8 to 26 characters.
        about_zh: 管理员的初始密码，8至26个字符。
      instance_config.user_data:
        about: Script or cloud-init file that each server runs at first boot, up to 32 KB.
        about_zh: 每台云服务器首次启动时执行的脚本或cloud-init配置，最大32 KB。
        multiline: true

  huaweicloud_as_configuration_v1:
    name: Scaling template
    name_zh: 伸缩配置
    about: The flavor, image, disks and login of the servers that a scaling group starts. An older name of huaweicloud_as_configuration.
    about_zh: 伸缩组所创建云服务器的规格、镜像、磁盘和登录方式。此为huaweicloud_as_configuration的旧名称。
    icon: file-cog-outline
    keywords: as autoscaling launch configuration 弹性伸缩 模板
    stem: scaling_config
    subtitle: ['{instance_config.0.flavor}', '{scaling_configuration_name}']
    links:
      instance_config.instance_id: {huaweicloud_compute_instance: id}
      instance_config.image: {huaweicloud_ims_ecs_system_image: id, huaweicloud_ims_ecs_whole_image: id, huaweicloud_ims_obs_system_image: id, huaweicloud_ims_evs_system_image: id, huaweicloud_ims_cbr_whole_image: id, huaweicloud_images_image: id, huaweicloud_images_image_copy: id, huaweicloud_images_image_share_accepter: image_id}
      instance_config.key_name: {huaweicloud_kps_keypair: [name, id], huaweicloud_compute_keypair: [name, id]}
      instance_config.security_group_ids: {huaweicloud_networking_secgroup: id}
      instance_config.ecs_group_id: {huaweicloud_compute_servergroup: id}
      instance_config.dedicated_host_id: {huaweicloud_deh_instance: id}
      instance_config.disk.kms_id: {huaweicloud_kms_key: [id, key_id]}
      instance_config.disk.data_disk_image_id: {huaweicloud_ims_evs_data_image: id, huaweicloud_ims_obs_data_image: id}
      instance_config.public_ip.eip.bandwidth.id: {huaweicloud_vpc_bandwidth: id}
    arguments:
      scaling_configuration_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      instance_config:
        about: What each new server is like.
        about_zh: 每台新云服务器的配置。
      instance_config.flavor:
        about: Server size, or up to ten to choose from, separated by commas.
        about_zh: 云服务器规格，可用逗号分隔最多10个备选规格。
        start: s6.medium.2
      instance_config.image:
        about: Id of the image that the servers boot from.
        about_zh: 云服务器启动所用镜像的ID。
        required: true
      instance_config.instance_id:
        about: An existing server to copy, in place of flavor, image and disk.
        about_zh: 以已有云服务器为模板，代替flavor、image和disk。
      instance_config.disk:
        about: One block for the system disk, and one for each data disk.
        about_zh: 系统盘一个块，每块数据盘各一个块。
      instance_config.disk.disk_type:
        about: SYS for the boot disk, or DATA for an extra one.
        about_zh: SYS为系统盘，DATA为数据盘。
        values: [SYS, DATA]
        start: SYS
      instance_config.disk.volume_type:
        about: Performance class of the disk.
        about_zh: 磁盘的性能类型。
        values: [SAS, GPSSD, SSD, ESSD, GPSSD2, ESSD2, SATA]
        start: GPSSD
      instance_config.disk.size:
        about: Capacity in GB. A system disk must be large enough for the image.
        about_zh: 容量（GB），系统盘不得小于镜像的要求。
        start: 40
      instance_config.security_group_ids:
        about: Security groups of the servers. They override the scaling group's.
        about_zh: 云服务器的安全组，优先于伸缩组中的设置。
        required: true
      instance_config.key_name:
        about: Name of the key pair for SSH login.
        about_zh: SSH登录所用密钥对的名称。
      instance_config.admin_pass:
        about: First password of the administrator, 8 to 26 characters.
        about_zh: 管理员的初始密码，8至26个字符。
      instance_config.user_data:
        about: Script or cloud-init file that each server runs at first boot, up to 32 KB.
        about_zh: 每台云服务器首次启动时执行的脚本或cloud-init配置，最大32 KB。
        multiline: true

  huaweicloud_as_policy:
    name: Scaling policy
    name_zh: 伸缩策略
    about: Adds servers to a scaling group or removes them, on an alarm or a schedule.
    about_zh: 按告警或时间计划为伸缩组增减实例。
    icon: arrow-expand-vertical
    keywords: as autoscaling alarm schedule 弹性伸缩 告警
    stem: scaling_policy
    subtitle: ['{scaling_policy_action.0.operation} {scaling_policy_action.0.instance_number}', '{scaling_policy_type}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      alarm_id: {huaweicloud_ces_alarmrule: id}
    arguments:
      scaling_policy_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      scaling_group_id:
        about: Group whose size it changes.
        about_zh: 要调整实例数的伸缩组。
      scaling_policy_type:
        about: 'What sets it off: an alarm, one moment, or a repeating time.'
        about_zh: 触发方式：告警、定时或周期。
        values: [ALARM, SCHEDULED, RECURRENCE]
        start: ALARM
      alarm_id:
        about: Alarm rule that sets off an ALARM policy.
        about_zh: 触发ALARM策略的告警规则。
        required: true
      scaling_policy_action:
        about: The change to make; one more server if left out.
        about_zh: 要执行的调整，默认增加1台实例。
      scaling_policy_action.operation:
        about: Whether to add servers, remove them, or set their number.
        about_zh: 增加、减少实例，或设为指定数量。
        values: [ADD, REMOVE, SET]
        start: ADD
      scaling_policy_action.instance_number:
        about: Size of the change, in servers.
        about_zh: 调整的实例台数。
        start: 1
      scaling_policy_action.instance_percentage:
        about: Size of the change as a percentage, in place of instance_number.
        about_zh: 按百分比调整，可代替instance_number。
      scheduled_policy:
        about: When a SCHEDULED or RECURRENCE policy runs.
        about_zh: SCHEDULED或RECURRENCE策略的执行时间。
      scheduled_policy.launch_time:
        about: 'Time in UTC: YYYY-MM-DDThh:mmZ to run once, or hh:mm to repeat.'
        about_zh: UTC时间：单次执行为YYYY-MM-DDThh:mmZ，周期执行为hh:mm。
      scheduled_policy.recurrence_type:
        about: How often a RECURRENCE policy repeats.
        about_zh: RECURRENCE策略的重复周期。
        values: [Daily, Weekly, Monthly]
      scheduled_policy.recurrence_value:
        about: Days of the week (1 is Sunday) or of the month, such as 1,3,5.
        about_zh: 每周（1为周日）或每月的哪几天，如1,3,5。
      scheduled_policy.end_time:
        about: When a RECURRENCE policy stops repeating, as YYYY-MM-DDThh:mmZ.
        about_zh: RECURRENCE策略停止重复的时间，格式为YYYY-MM-DDThh:mmZ。
      cool_down_time:
        about: Seconds to wait after scaling before an alarm can scale again; 300 if left out.
        about_zh: 伸缩后须等待多少秒告警才能再次触发伸缩，默认为300。
      action:
        about: pause suspends the policy, and resume puts it back to work.
        about_zh: pause暂停该策略，resume恢复执行。
        values: [resume, pause]

  huaweicloud_as_policy_v1:
    name: Scaling policy
    name_zh: 伸缩策略
    about: Adds servers to a scaling group or removes them, on an alarm or a schedule. An older name of huaweicloud_as_policy.
    about_zh: 按告警或时间计划为伸缩组增减实例。此为huaweicloud_as_policy的旧名称。
    icon: arrow-expand-vertical
    keywords: as autoscaling alarm schedule 弹性伸缩 告警
    stem: scaling_policy
    subtitle: ['{scaling_policy_action.0.operation} {scaling_policy_action.0.instance_number}', '{scaling_policy_type}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      alarm_id: {huaweicloud_ces_alarmrule: id}
    arguments:
      scaling_policy_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      scaling_group_id:
        about: Group whose size it changes.
        about_zh: 要调整实例数的伸缩组。
      scaling_policy_type:
        about: 'What sets it off: an alarm, one moment, or a repeating time.'
        about_zh: 触发方式：告警、定时或周期。
        values: [ALARM, SCHEDULED, RECURRENCE]
        start: ALARM
      alarm_id:
        about: Alarm rule that sets off an ALARM policy.
        about_zh: 触发ALARM策略的告警规则。
        required: true
      scaling_policy_action:
        about: The change to make; one more server if left out.
        about_zh: 要执行的调整，默认增加1台实例。
      scaling_policy_action.operation:
        about: Whether to add servers, remove them, or set their number.
        about_zh: 增加、减少实例，或设为指定数量。
        values: [ADD, REMOVE, SET]
        start: ADD
      scaling_policy_action.instance_number:
        about: Size of the change, in servers.
        about_zh: 调整的实例台数。
        start: 1
      scaling_policy_action.instance_percentage:
        about: Size of the change as a percentage, in place of instance_number.
        about_zh: 按百分比调整，可代替instance_number。
      scheduled_policy:
        about: When a SCHEDULED or RECURRENCE policy runs.
        about_zh: SCHEDULED或RECURRENCE策略的执行时间。
      scheduled_policy.launch_time:
        about: 'Time in UTC: YYYY-MM-DDThh:mmZ to run once, or hh:mm to repeat.'
        about_zh: UTC时间：单次执行为YYYY-MM-DDThh:mmZ，周期执行为hh:mm。
      scheduled_policy.recurrence_type:
        about: How often a RECURRENCE policy repeats.
        about_zh: RECURRENCE策略的重复周期。
        values: [Daily, Weekly, Monthly]
      scheduled_policy.recurrence_value:
        about: Days of the week (1 is Sunday) or of the month, such as 1,3,5.
        about_zh: 每周（1为周日）或每月的哪几天，如1,3,5。
      scheduled_policy.end_time:
        about: When a RECURRENCE policy stops repeating, as YYYY-MM-DDThh:mmZ.
        about_zh: RECURRENCE策略停止重复的时间，格式为YYYY-MM-DDThh:mmZ。
      cool_down_time:
        about: Seconds to wait after scaling before an alarm can scale again; 300 if left out.
        about_zh: 伸缩后须等待多少秒告警才能再次触发伸缩，默认为300。
      action:
        about: pause suspends the policy, and resume puts it back to work.
        about_zh: pause暂停该策略，resume恢复执行。
        values: [resume, pause]

  huaweicloud_as_bandwidth_policy:
    name: Bandwidth policy
    name_zh: 伸缩带宽策略
    about: Raises or lowers a public bandwidth, on an alarm or a schedule.
    about_zh: 按告警或时间计划调高或调低公网带宽。
    icon: speedometer
    keywords: as autoscaling eip bandwidth 弹性伸缩 带宽
    stem: bandwidth_policy
    subtitle: ['{scaling_policy_type}']
    links:
      bandwidth_id: {huaweicloud_vpc_bandwidth: id, huaweicloud_vpc_eip: bandwidth.id}
      alarm_id: {huaweicloud_ces_alarmrule: id}
    arguments:
      scaling_policy_name:
        about: 'Name in the console: up to 64 letters, digits, hyphens and underscores.'
        about_zh: 控制台中显示的名称，最多64个字母、数字、中划线或下划线。
        start: $name
      bandwidth_id:
        about: Bandwidth to resize, not the elastic IP that uses it.
        about_zh: 要调整的带宽，而非使用该带宽的弹性公网IP。
      scaling_policy_type:
        about: 'What sets it off: an alarm, one moment, a repeating time, or ranges of an alarm''s metric.'
        about_zh: 触发方式：告警、定时、周期或区间告警。
        values: [ALARM, SCHEDULED, RECURRENCE, INTERVAL_ALARM]
        start: ALARM
      alarm_id:
        about: Alarm rule that sets off an ALARM or INTERVAL_ALARM policy.
        about_zh: 触发ALARM或INTERVAL_ALARM策略的告警规则。
        required: true
      scaling_policy_action:
        about: The change to make to the bandwidth.
        about_zh: 要对带宽执行的调整。
      scaling_policy_action.operation:
        about: Whether to raise the bandwidth, lower it, or set it.
        about_zh: 增加、减少带宽，或设为指定值。
        values: [ADD, REDUCE, SET]
      scaling_policy_action.size:
        about: Size of the change in Mbit/s, from 1 to 2000.
        about_zh: 调整量（Mbit/s），1至2000。
      scaling_policy_action.limits:
        about: Ceiling for ADD, or floor for REDUCE, in Mbit/s.
        about_zh: ADD的带宽上限或REDUCE的下限（Mbit/s）。
      interval_alarm_actions:
        about: For INTERVAL_ALARM, one change for each range of the metric.
        about_zh: INTERVAL_ALARM策略中每个指标区间对应的调整。
      scheduled_policy:
        about: When a SCHEDULED or RECURRENCE policy runs.
        about_zh: SCHEDULED或RECURRENCE策略的执行时间。
      scheduled_policy.launch_time:
        about: 'Time in UTC: YYYY-MM-DDThh:mmZ to run once, or hh:mm to repeat.'
        about_zh: UTC时间：单次执行为YYYY-MM-DDThh:mmZ，周期执行为hh:mm。
      scheduled_policy.recurrence_type:
        about: How often a RECURRENCE policy repeats.
        about_zh: RECURRENCE策略的重复周期。
        values: [Daily, Weekly, Monthly]
      scheduled_policy.recurrence_value:
        about: Days of the week (1 is Sunday) or of the month, such as 1,3,5.
        about_zh: 每周（1为周日）或每月的哪几天，如1,3,5。
      scheduled_policy.end_time:
        about: When a RECURRENCE policy stops repeating, as YYYY-MM-DDThh:mmZ.
        about_zh: RECURRENCE策略停止重复的时间，格式为YYYY-MM-DDThh:mmZ。
      cool_down_time:
        about: Seconds to wait after scaling before an alarm can scale again; 300 if left out.
        about_zh: 伸缩后须等待多少秒告警才能再次触发伸缩，默认为300。
      action:
        about: pause suspends the policy, and resume puts it back to work.
        about_zh: pause暂停该策略，resume恢复执行。
        values: [resume, pause]

  huaweicloud_as_planned_task:
    name: Planned scaling
    name_zh: 伸缩计划任务
    about: Sets a scaling group's limits and size at a given time, once or repeatedly.
    about_zh: 在指定时间单次或周期性地设置伸缩组的上下限和实例数。
    icon: calendar-clock
    keywords: as autoscaling schedule task 弹性伸缩 定时
    stem: planned_task
    subtitle: ['{scheduled_policy.0.launch_time}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
    arguments:
      name:
        about: Name in the group's list of planned tasks.
        about_zh: 在伸缩组计划任务列表中显示的名称。
        start: $name
      scaling_group_id:
        about: Group whose numbers it sets.
        about_zh: 要设置实例数的伸缩组。
      scheduled_policy:
        about: When the task runs.
        about_zh: 任务的执行时间。
      scheduled_policy.launch_time:
        about: yyyy-MM-ddTHH:mmZ to run once, or HH:mm to repeat.
        about_zh: 单次执行为yyyy-MM-ddTHH:mmZ，周期执行为HH:mm。
      scheduled_policy.recurrence_type:
        about: How often it repeats. Left out, it runs once.
        about_zh: 重复周期，不填则只执行一次。
        values: [DAILY, WEEKLY, MONTHLY]
      scheduled_policy.recurrence_value:
        about: Days of the week (1 to 7) or of the month (1 to 31).
        about_zh: 每周（1至7）或每月（1至31）的哪几天。
      scheduled_policy.end_time:
        about: When it stops repeating, as yyyy-MM-ddTHH:mmZ. A repeating task needs it.
        about_zh: 停止重复的时间，格式为yyyy-MM-ddTHH:mmZ，周期任务必填。
      instance_number:
        about: The new numbers. Give at least one; the others stay as they are.
        about_zh: 新的实例数，至少填写一项，其余保持不变。
      instance_number.min:
        about: Fewest servers from then on.
        about_zh: 此后的最小实例数。
      instance_number.max:
        about: Most servers from then on.
        about_zh: 此后的最大实例数。
      instance_number.desire:
        about: Servers to run from then on.
        about_zh: 此后的期望实例数。

  huaweicloud_as_lifecycle_hook:
    name: Lifecycle hook
    name_zh: 生命周期挂钩
    about: Holds a server as it joins or leaves a scaling group, so that you can prepare or drain it.
    about_zh: 在实例加入或移出伸缩组时将其挂起，以便初始化或清理。
    icon: hook
    keywords: as autoscaling pause wait 弹性伸缩
    stem: hook
    subtitle: ['{type}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      notification_topic_urn: {huaweicloud_smn_topic: [topic_urn, id]}
    arguments:
      name:
        about: Name that callbacks use, up to 32 characters.
        about_zh: 回调时引用的名称，最多32个字符。
        start: $name
      scaling_group_id:
        about: Group whose servers it holds.
        about_zh: 要挂起实例的伸缩组。
      type:
        about: ADD holds servers that join, and REMOVE those that leave.
        about_zh: ADD挂起正在加入的实例，REMOVE挂起正在移出的实例。
        values: [ADD, REMOVE]
        start: ADD
      notification_topic_urn:
        about: Topic that is told when a server is waiting.
        about_zh: 有实例被挂起时接收通知的主题。
      notification_message:
        about: Your own text to send with the notice, up to 256 characters.
        about_zh: 随通知发送的自定义内容，最多256个字符。
      timeout:
        about: Seconds to wait for a callback, from 300 to 86400; 3600 if left out.
        about_zh: 等待回调的秒数，300至86400，默认为3600。
      default_result:
        about: What happens when no callback comes in time; ABANDON if left out.
        about_zh: 超时未收到回调时的处理方式，默认为ABANDON。
        values: [ABANDON, CONTINUE]

  huaweicloud_as_lifecycle_hook_callback:
    name: Hook callback
    name_zh: 挂钩回调
    about: A one-time answer to a lifecycle hook that is holding a server.
    about_zh: 对正在挂起实例的生命周期挂钩执行一次回调。
    icon: reply-outline
    keywords: as autoscaling lifecycle action 弹性伸缩 生命周期
    stem: callback
    subtitle: ['{lifecycle_action_result}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      instance_id: {huaweicloud_compute_instance: id}
      lifecycle_hook_name: {huaweicloud_as_lifecycle_hook: [name, id]}
    arguments:
      scaling_group_id:
        about: Group in which the server is waiting.
        about_zh: 被挂起实例所在的伸缩组。
      lifecycle_action_result:
        about: Whether to go on, give up, or wait longer.
        about_zh: 继续、终止或延长等待。
        values: [CONTINUE, ABANDON, EXTEND]
      instance_id:
        about: Server that is waiting. It goes with lifecycle_hook_name.
        about_zh: 被挂起的实例，须与lifecycle_hook_name同时填写。
      lifecycle_hook_name:
        about: Hook that is holding the server.
        about_zh: 挂起该实例的挂钩。
      lifecycle_action_key:
        about: Token of the waiting action, in place of the server and the hook.
        about_zh: 挂起操作的令牌，可代替实例和挂钩名称。

  huaweicloud_as_notification:
    name: Scaling notice
    name_zh: 伸缩通知
    about: Publishes a scaling group's events to a topic.
    about_zh: 将伸缩组的事件发布到消息主题。
    icon: bell-outline
    keywords: as autoscaling smn event notification 弹性伸缩
    stem: notification
    subtitle: ['{events.0}']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      topic_urn: {huaweicloud_smn_topic: [topic_urn, id]}
    arguments:
      scaling_group_id:
        about: Group to report on.
        about_zh: 要发送通知的伸缩组。
      topic_urn:
        about: Topic whose subscribers get the events.
        about_zh: 接收事件的主题，其订阅者会收到通知。
      events:
        about: Which outcomes of growing and shrinking to report.
        about_zh: 需要通知的扩缩容结果。
        values: [SCALING_UP, SCALING_UP_FAIL, SCALING_DOWN, SCALING_DOWN_FAIL, SCALING_GROUP_ABNORMAL]
        start: [SCALING_UP_FAIL, SCALING_DOWN_FAIL, SCALING_GROUP_ABNORMAL]

  huaweicloud_as_instance_attach:
    name: Scaling member
    name_zh: 伸缩实例
    about: Puts an existing server in a scaling group.
    about_zh: 将已有云服务器移入伸缩组。
    icon: server-plus
    keywords: as autoscaling attach instance 弹性伸缩 移入
    stem: member
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
      instance_id: {huaweicloud_compute_instance: id}
    arguments:
      scaling_group_id:
        about: Group that the server joins.
        about_zh: 云服务器要加入的伸缩组。
      instance_id:
        about: Server to add. It must be in the group's VPC and zones, and in no other group.
        about_zh: 要移入的云服务器，须位于伸缩组的VPC和可用区内，且不属于其他伸缩组。
      protected:
        about: Keeps the server when the group shrinks.
        about_zh: 缩容时不移除该实例。
      standby:
        about: Takes the server out of traffic while it stays in the group.
        about_zh: 实例留在伸缩组内，但不再接收流量。
      append_instance:
        about: Starts a replacement when the server goes on standby.
        about_zh: 实例转入备用状态时补充一台新实例。

  huaweicloud_as_warm_pool:
    name: Warm pool
    name_zh: 暖池
    about: Servers that are prepared in advance, so that a scaling group grows faster.
    about_zh: 预先准备好的实例，使伸缩组更快扩容。
    icon: fire
    keywords: as autoscaling standby prewarm 弹性伸缩 预热
    stem: warm_pool
    subtitle: ['{min_capacity}–{max_capacity} servers']
    inside: [scaling_group_id]
    links:
      scaling_group_id: {huaweicloud_as_group: id, huaweicloud_as_group_v1: id}
    arguments:
      scaling_group_id:
        about: Group that draws on the pool.
        about_zh: 使用该暖池的伸缩组。
      min_capacity:
        about: Fewest servers to keep ready.
        about_zh: 至少预备的实例数。
      max_capacity:
        about: Most servers to keep ready.
        about_zh: 最多预备的实例数。
      instance_init_wait_time:
        about: Seconds that a new server is given to set itself up.
        about_zh: 留给新实例完成初始化的秒数。

  huaweicloud_as_execute_policy:
    name: Policy run
    name_zh: 执行伸缩策略
    about: Runs a scaling policy once, without waiting for its alarm or schedule.
    about_zh: 立即执行一次伸缩策略，不等待告警或计划时间。
    icon: play-circle-outline
    keywords: as autoscaling execute trigger 弹性伸缩
    stem: run
    inside: [scaling_policy_id]
    links:
      scaling_policy_id: {huaweicloud_as_policy: id, huaweicloud_as_bandwidth_policy: id, huaweicloud_as_policy_v1: id}
    arguments:
      scaling_policy_id:
        about: Policy to run, of a scaling group or of a bandwidth.
        about_zh: 要执行的伸缩组策略或带宽策略。
