service: {name: GeminiDB, name_zh: 云数据库GeminiDB, category: database}

types:
  huaweicloud_geminidb_instance:
    name: GeminiDB instance
    name_zh: GeminiDB实例
    about: A managed NoSQL database that speaks the API of Cassandra, Redis, InfluxDB or others.
    about_zh: 托管的NoSQL数据库，兼容Cassandra、Redis、InfluxDB等接口。
    icon: database-outline
    keywords: nosql cassandra redis influxdb mongodb 数据库
    stem: geminidb
    subtitle: ['{datastore.0.type} {datastore.0.version}', '{datastore.0.type}', '{mode}']
    inside: [subnet_id, vpc_id]
    links:
      configuration_id: {huaweicloud_geminidb_parameter_template: id}
      bucket_name: {huaweicloud_obs_bucket: [bucket, id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: 'Name in the console: 4 to 64 characters, starting with a letter.'
        about_zh: 控制台中显示的名称，4至64个字符，以字母开头。
        start: $name
      datastore:
        about: The API that it offers, and its release.
        about_zh: 所兼容的接口及其版本。
      datastore.type:
        about: Database whose clients can connect to it.
        about_zh: 所兼容的数据库类型。
        values: [cassandra, redis, influxdb, mongodb, dynamodb, hbase]
        start: redis
      datastore.version:
        about: Release of that API, such as 3.11 for Cassandra. Empty for DynamoDB and HBase.
        about_zh: 接口版本，如Cassandra的3.11；DynamoDB和HBase填空字符串。
        start: '5.0'
      datastore.storage_engine:
        about: How the data is stored on disk.
        about_zh: 数据在磁盘上的存储引擎。
        values: [rocksDB]
        start: rocksDB
      mode:
        about: Layout of the nodes. Each API supports only some of these.
        about_zh: 部署形态，每种接口只支持其中几种。
        values: [Cluster, CloudNativeCluster, EnhancedCluster, RedisCluster, Replication, ReplicaSet, InfluxdbSingle]
        start: Cluster
      flavor:
        about: The nodes and their storage.
        about_zh: 节点及其存储。
      flavor.spec_code:
        about: Size code of each node.
        about_zh: 每个节点的规格编码。
      flavor.num:
        about: Number of nodes; at least 3 for Cassandra.
        about_zh: 节点数，Cassandra至少为3。
        start: 3
      flavor.storage:
        about: Disk class, which is SSD.
        about_zh: 磁盘类型，为SSD。
        values: [ULTRAHIGH]
        start: ULTRAHIGH
      flavor.size:
        about: Storage in GB. Its limits depend on the API and the node size.
        about_zh: 存储容量（GB），范围取决于接口和节点规格。
      availability_zone:
        about: Where in the region its nodes run.
        about_zh: 节点所在的可用区。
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
      ssl_option:
        about: Whether client connections are encrypted.
        about_zh: 是否加密客户端连接。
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
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  huaweicloud_geminidb_backup:
    name: GeminiDB backup
    name_zh: GeminiDB备份
    about: A manual backup of a GeminiDB instance, taken when this is created.
    about_zh: GeminiDB实例的手动备份，在创建本资源时执行。
    icon: database-clock-outline
    keywords: nosql manual snapshot 手动备份
    stem: backup
    subtitle: ['{name}']
    links:
      instance_id: {huaweicloud_geminidb_instance: id}
    arguments:
      name:
        about: Name in the instance's list of backups.
        about_zh: 在实例备份列表中显示的名称。
        start: $name
      instance_id:
        about: Instance whose data is copied.
        about_zh: 要备份数据的实例。
      database_tables:
        about: Limits the backup to some databases and tables.
        about_zh: 只备份指定的库和表。
      database_tables.database_name:
        about: Database to include.
        about_zh: 要备份的数据库。
      database_tables.table_names:
        about: Tables of that database to include.
        about_zh: 该数据库中要备份的表。
      description:
        about: A note on what it is for.
        about_zh: 用途说明。

  data.huaweicloud_gaussdb_nosql_flavors:
    name: GeminiDB flavors
    name_zh: GeminiDB规格
    about: Finds the node sizes that are offered for a GeminiDB API.
    about_zh: 查找某GeminiDB接口可用的节点规格。
    icon: magnify
    keywords: geminidb gaussdb nosql size 规格
    stem: nosql_flavors
    lookup: true
    subtitle: ['{engine} {engine_version}', '{engine}']
    arguments:
      engine:
        about: Database API that the flavor must support.
        about_zh: 规格须支持的数据库接口。
      engine_version:
        about: Release of that API to match.
        about_zh: 要匹配的接口版本。
      vcpus:
        about: Exact number of vCPUs to match.
        about_zh: 要匹配的vCPU数。
      memory:
        about: Exact memory to match, in GB.
        about_zh: 要匹配的内存大小（GB）。
      availability_zone:
        about: Keeps the flavors that this zone offers.
        about_zh: 只保留该可用区提供的规格。
