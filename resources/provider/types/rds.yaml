service: {name: Relational Database Service, name_zh: 云数据库RDS, category: database}

types:
  huaweicloud_rds_instance:
    name: RDS instance
    name_zh: RDS数据库实例
    about: A managed MySQL, PostgreSQL, SQL Server or MariaDB server, alone or with a standby.
    about_zh: 托管的MySQL、PostgreSQL、SQL Server或MariaDB数据库，单机或主备。
    icon: database
    keywords: rds sql relational db mysql postgresql sqlserver mariadb 关系型 数据库
    stem: rds
    subtitle: ['{db.0.type} {db.0.version}', '{db.0.type}', '{flavor}']
    inside: [subnet_id, vpc_id]
    links:
      param_group_id: {huaweicloud_rds_parametergroup: id}
      volume.disk_encryption_id: {huaweicloud_kms_key: [id, key_id]}
      restore.instance_id: {huaweicloud_rds_instance: id, huaweicloud_rds_backup: instance_id}
      restore.backup_id: {huaweicloud_rds_backup: id}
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
        about: Size code. One that ends in .ha has a standby.
        about_zh: 规格编码，以.ha结尾的为主备规格。
        start: rds.mysql.n1.large.2
      availability_zone:
        about: One zone, or the primary's and then the standby's.
        about_zh: 单机填一个可用区，主备依次填主、备可用区。
      db:
        about: The engine and how to log in to it.
        about_zh: 数据库引擎及其登录方式。
      db.type:
        about: Engine to run. It cannot change later.
        about_zh: 数据库引擎，创建后不可更改。
        values: [MySQL, PostgreSQL, SQLServer, MariaDB]
        start: MySQL
      db.version:
        about: Release of the engine, such as 8.0 for MySQL.
        about_zh: 引擎版本，如MySQL的8.0。
        start: '8.0'
      db.password:
        about: Password of the administrator, 8 to 32 characters. Pass it in a sensitive variable.
        about_zh: 管理员密码，8至32个字符，请通过敏感变量传入。
        required: true
      db.port:
        about: Port to listen on, if not the engine's usual one.
        about_zh: 监听端口，不填则使用引擎的默认端口。
      volume:
        about: The storage for its data.
        about_zh: 存放数据的存储空间。
      volume.type:
        about: Storage class, which the flavor must support.
        about_zh: 存储类型，须为所选规格支持的类型。
        values: [CLOUDSSD, ESSD, ULTRAHIGH, LOCALSSD]
        start: CLOUDSSD
      volume.size:
        about: Capacity in GB, from 40 to 4000 in steps of 10.
        about_zh: 容量（GB），40至4000，须为10的倍数。
        start: 40
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group that decides who can connect.
        about_zh: 控制访问来源的安全组。
      ha_replication_mode:
        about: 'How the standby keeps up: semisync or async for MySQL, sync or async for PostgreSQL.'
        about_zh: 备机同步方式：MySQL为semisync或async，PostgreSQL为sync或async。
        values: [async, semisync, sync]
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

  data.huaweicloud_rds_flavors:
    name: RDS flavors
    name_zh: RDS规格
    about: Finds the sizes that are offered for a database engine.
    about_zh: 查找某数据库引擎可用的规格。
    icon: magnify
    keywords: rds size cpu memory 数据库 规格
    stem: rds_flavors
    lookup: true
    subtitle: ['{db_type} {db_version}', '{db_type}']
    arguments:
      db_type:
        about: Engine that the flavor must run.
        about_zh: 规格须支持的数据库引擎。
        values: [MySQL, PostgreSQL, SQLServer, MariaDB]
      db_version:
        about: Release of the engine, such as 8.0 for MySQL.
        about_zh: 引擎版本，如MySQL的8.0。
      instance_mode:
        about: One server, a pair with a standby, or a read replica.
        about_zh: 单机、主备或只读实例。
        values: [single, ha, replica]
      group_type:
        about: Performance family to match, such as general or dedicated.
        about_zh: 要匹配的性能类型，如general或dedicated。
      vcpus:
        about: Exact number of vCPUs to match.
        about_zh: 要匹配的vCPU数。
      memory:
        about: Exact memory to match, in GB.
        about_zh: 要匹配的内存大小（GB）。
      availability_zone:
        about: Keeps the flavors that this zone offers.
        about_zh: 只保留该可用区提供的规格。
