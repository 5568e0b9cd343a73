service: {name: Document Database Service, name_zh: 文档数据库服务, category: database}

types:
  huaweicloud_dds_instance:
    name: Document database
    name_zh: 文档数据库实例
    about: A managed MongoDB-compatible database, as a replica set or a sharded cluster.
    about_zh: 托管的兼容MongoDB的数据库，副本集或分片集群。
    icon: leaf
    keywords: dds mongodb nosql replica shard 文档
    stem: dds
    subtitle: ['{mode} {datastore.0.version}', '{mode}']
    inside: [subnet_id, vpc_id]
    links:
      disk_encryption_id: {huaweicloud_kms_key: [id, key_id]}
      configuration.id: {huaweicloud_dds_parameter_template: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: Name in the console, which no other such instance of yours may have.
        about_zh: 控制台中显示的名称，不可与同类实例重名。
        start: $name
      mode:
        about: ReplicaSet keeps copies of all the data; Sharding splits it over several sets.
        about_zh: ReplicaSet保存完整数据的多个副本，Sharding将数据分片存放。
        values: [ReplicaSet, Sharding]
        start: ReplicaSet
      datastore:
        about: The engine and its release.
        about_zh: 数据库引擎及其版本。
      datastore.type:
        about: Edition of the engine. There is only one.
        about_zh: 引擎类型，仅有一种。
        values: [DDS-Community]
        start: DDS-Community
      datastore.version:
        about: MongoDB release that it is compatible with.
        about_zh: 所兼容的MongoDB版本。
        values: ['4.0', '4.2', '4.4', '5.0']
        start: '4.4'
      datastore.storage_engine:
        about: wiredTiger for 4.0, and rocksDB for later releases.
        about_zh: 4.0使用wiredTiger，更高版本使用rocksDB。
        values: [wiredTiger, rocksDB]
        start: rocksDB
      flavor:
        about: One block for each kind of node.
        about_zh: 每种节点一个块。
      flavor.type:
        about: replica in a replica set; mongos, shard and config in a cluster.
        about_zh: 副本集为replica，集群为mongos、shard和config。
        values: [replica, mongos, shard, config]
        start: replica
      flavor.num:
        about: How many of this kind to run.
        about_zh: 该类节点的数量。
        start: 3
      flavor.spec_code:
        about: Size code. All the nodes must be of one series.
        about_zh: 规格编码，各节点须属于同一系列。
        start: dds.mongodb.s6.large.2.repset
      flavor.storage:
        about: Disk class of these nodes.
        about_zh: 该类节点的磁盘类型。
        values: [ULTRAHIGH, EXTREMEHIGH]
        start: ULTRAHIGH
      flavor.size:
        about: Disk size in GB, in steps of 10. mongos nodes have none.
        about_zh: 磁盘容量（GB），须为10的倍数，mongos节点无需填写。
        start: 10
      availability_zone:
        about: One zone, or several separated by commas.
        about_zh: 一个可用区，或以逗号分隔的多个可用区。
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group that decides who can connect.
        about_zh: 控制访问来源的安全组。
      password:
        about: Password of the administrator. Pass it in a sensitive variable.
        about_zh: 管理员密码，请通过敏感变量传入。
        required: true
      port:
        about: Port to listen on; 8635 if left out.
        about_zh: 监听端口，默认为8635。
      backup_strategy:
        about: When automatic backups run, and how long they are kept.
        about_zh: 自动备份的时间和保留期限。
      backup_strategy.start_time:
        about: One-hour window in UTC, such as 08:00-09:00.
        about_zh: 一小时的备份时间段（UTC），如08:00-09:00。
      backup_strategy.keep_days:
        about: Days to keep each backup, up to 732.
        about_zh: 每个备份的保留天数，最多732天。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。
