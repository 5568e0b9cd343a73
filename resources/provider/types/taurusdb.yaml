service: {name: TaurusDB, name_zh: 云数据库TaurusDB, category: database}

types:
  huaweicloud_taurusdb_instance:
    name: TaurusDB instance
    name_zh: TaurusDB实例
    about: A managed MySQL-compatible database whose read replicas share its storage.
    about_zh: 托管的兼容MySQL的数据库，只读节点与主节点共享存储。
    icon: database
    keywords: gaussdb mysql sql relational db 云原生 数据库
    stem: taurusdb
    subtitle: ['{flavor}']
    inside: [subnet_id, vpc_id]
    links:
      configuration_id: {huaweicloud_taurusdb_parameter_template: id, huaweicloud_gaussdb_mysql_parameter_template: id}
      kms_key_id: {huaweicloud_kms_key: [id, key_id]}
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
        about: Size code of the nodes, as huaweicloud_taurusdb_flavors lists them.
        about_zh: 节点的规格编码，可由huaweicloud_taurusdb_flavors查得。
      password:
        about: Password of the administrator, 8 to 32 characters. Pass it in a sensitive variable.
        about_zh: 管理员密码，8至32个字符，请通过敏感变量传入。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group that decides who can connect.
        about_zh: 控制访问来源的安全组。
      mode:
        about: Cluster has read replicas; StandSingle is one node.
        about_zh: Cluster带只读节点，StandSingle为单节点。
        values: [Cluster, StandSingle]
      read_replicas:
        about: Nodes that serve only reads; 1 if left out, and 0 for StandSingle.
        about_zh: 只读节点数，默认为1，StandSingle须为0。
      availability_zone_mode:
        about: Whether the nodes share one zone or spread over several.
        about_zh: 节点位于同一可用区还是分布在多个可用区。
        values: [single, multi]
      master_availability_zone:
        about: Zone of the primary node, which multi needs.
        about_zh: 主节点的可用区，multi模式下必填。
      port:
        about: Port on which clients connect.
        about_zh: 客户端连接的端口。
      configuration_id:
        about: Parameter template with its engine settings.
        about_zh: 提供引擎参数的参数模板。
      backup_strategy:
        about: When automatic backups run, and how long they are kept.
        about_zh: 自动备份的时间和保留期限。
      backup_strategy.start_time:
        about: One-hour window in UTC, such as 08:00-09:00.
        about_zh: 一小时的备份时间段（UTC），如08:00-09:00。
      backup_strategy.keep_days:
        about: Days to keep each backup, up to 35.
        about_zh: 每个备份的保留天数，最多35天。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      enterprise_project_id:
        about: Enterprise project that owns it and is billed for it.
        about_zh: 所属的企业项目，费用计入该项目。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  data.huaweicloud_taurusdb_flavors:
    name: TaurusDB flavors
    name_zh: TaurusDB规格
    about: Finds the node sizes that are offered for TaurusDB.
    about_zh: 查找TaurusDB可用的节点规格。
    icon: magnify
    keywords: gaussdb mysql size 规格
    stem: taurusdb_flavors
    lookup: true
    subtitle: ['{availability_zone_mode}']
    arguments:
      engine:
        about: Engine to match. There is only one.
        about_zh: 要匹配的引擎，仅有一种。
        values: [gaussdb-mysql]
      version:
        about: MySQL release that it is compatible with.
        about_zh: 所兼容的MySQL版本。
        values: ['8.0']
      availability_zone_mode:
        about: Whether the instance will be in one zone or several; single if left out.
        about_zh: 实例部署在单可用区还是多可用区，默认为single。
        values: [single, multi]
