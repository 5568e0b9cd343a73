service: {name: GaussDB, name_zh: 云数据库GaussDB, category: database}

types:
  huaweicloud_gaussdb_instance:
    name: GaussDB instance
    name_zh: GaussDB实例
    about: A managed openGauss-based SQL database, distributed or with standbys.
    about_zh: 基于openGauss的托管关系型数据库，分布式或主备。
    icon: database
    keywords: opengauss sql relational distributed db 分布式 数据库
    stem: gaussdb
    subtitle: ['{ha.0.mode}', '{flavor}']
    inside: [subnet_id, vpc_id]
    links:
      configuration_id: {huaweicloud_gaussdb_parameter_template: id, huaweicloud_gaussdb_opengauss_parameter_template: id}
      disk_encryption_id: {huaweicloud_kms_key: [id, key_id]}
      kms_tde_switch.kms_tde_key_id: {huaweicloud_kms_key: [id, key_id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: 'Name in the console: 4 to 64 characters, starting with a letter.'
        about_zh: 控制台中显示的名称，4至64个字符，以字母开头。
        start: $name
      flavor:
        about: Size code of the nodes, which must suit ha.mode.
        about_zh: 节点的规格编码，须与ha.mode匹配。
      password:
        about: Password of the administrator, 8 to 32 characters. Pass it in a sensitive variable.
        about_zh: 管理员密码，8至32个字符，请通过敏感变量传入。
      availability_zone:
        about: 'Three zones separated by commas: all the same, or all different.'
        about_zh: 以逗号分隔的三个可用区，可全部相同或各不相同。
      ha:
        about: How the nodes are laid out and kept in step.
        about_zh: 节点的部署形态和同步方式。
      ha.mode:
        about: enterprise is distributed; centralization_standard is a primary with standbys.
        about_zh: enterprise为分布式，centralization_standard为主备。
        values: [enterprise, centralization_standard]
        start: centralization_standard
      ha.replication_mode:
        about: How writes reach the standbys. Only sync is offered.
        about_zh: 写入同步到备机的方式，仅支持sync。
        values: [sync]
        start: sync
      ha.consistency:
        about: Whether a read always sees the latest write, or may lag.
        about_zh: 读取总是看到最新写入，还是允许滞后。
        values: [strong, eventual]
        start: strong
      volume:
        about: The storage for its data.
        about_zh: 存放数据的存储空间。
      volume.type:
        about: Disk class; ULTRAHIGH is SSD.
        about_zh: 磁盘类型，ULTRAHIGH即SSD。
        values: [ULTRAHIGH]
        start: ULTRAHIGH
      volume.size:
        about: Capacity in GB, from 40.
        about_zh: 容量（GB），最小40。
        start: 40
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group. It must let in the 100 ports from the database's port up.
        about_zh: 安全组，须放通从数据库端口起的100个端口。
      port:
        about: Port to listen on; 8000 if left out.
        about_zh: 监听端口，默认为8000。
      sharding_num:
        about: Shards of a distributed instance, from 1 to 9.
        about_zh: 分布式实例的分片数，1至9。
      coordinator_num:
        about: 'Nodes that route queries: 1 to 9, and at most twice the shards.'
        about_zh: 协调节点数，1至9，且不超过分片数的两倍。
      backup_strategy:
        about: When automatic backups run, and how long they are kept.
        about_zh: 自动备份的时间和保留期限。
      backup_strategy.start_time:
        about: One-hour window in UTC, such as 08:00-09:00.
        about_zh: 一小时的备份时间段（UTC），如08:00-09:00。
      backup_strategy.keep_days:
        about: Days to keep each backup, up to 732.
        about_zh: 每个备份的保留天数，最多732天。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
