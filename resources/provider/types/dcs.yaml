service: {name: Distributed Cache Service, name_zh: 分布式缓存服务, category: database}

types:
  huaweicloud_dcs_instance:
    name: Cache
    name_zh: 缓存实例
    about: A managed Redis or Memcached cache.
    about_zh: 托管的Redis或Memcached缓存。
    icon: memory
    keywords: dcs redis memcached key-value in-memory 缓存
    stem: redis
    subtitle: ['{engine} {capacity} GB', '{engine} {engine_version}', '{engine}']
    inside: [subnet_id, vpc_id]
    links:
      template_id: {huaweicloud_dcs_custom_template: id}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      subnet_id: {huaweicloud_vpc_subnet: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: 'Name in the console: 4 to 64 characters, starting with a letter.'
        about_zh: 控制台中显示的名称，4至64个字符，以字母开头。
        start: $name
      engine:
        about: Cache software to run.
        about_zh: 要运行的缓存引擎。
        values: [Redis, Memcached]
        start: Redis
      engine_version:
        about: Release of Redis. Memcached needs none.
        about_zh: Redis的版本，Memcached无需填写。
        values: ['3.0', '4.0', '5.0', '6.0']
        start: '5.0'
      capacity:
        about: Memory in GB, from 0.125. It must match the flavor.
        about_zh: 内存容量（GB），最小0.125，须与规格一致。
        start: 1
      flavor:
        about: Size code, which also picks single node, standby or cluster.
        about_zh: 规格编码，同时决定单机、主备或集群类型。
        start: redis.single.xu1.large.1
      availability_zones:
        about: The primary's zone, and then the standby's if it has one.
        about_zh: 主节点的可用区，如有备节点再填其可用区。
        required: true
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      subnet_id:
        about: Subnet that it takes its addresses from, by the subnet's id.
        about_zh: 从中分配地址的子网，填写子网的id。
      security_group_id:
        about: Security group, for Redis 3.0 and Memcached. Later Redis uses whitelists.
        about_zh: 安全组，适用于Redis 3.0和Memcached；更高版本使用白名单。
      password:
        about: Password that clients give, 8 to 32 characters. Pass it in a sensitive variable.
        about_zh: 客户端的访问密码，8至32个字符，请通过敏感变量传入。
        required: true
      port:
        about: Port that Redis listens on; 6379 if left out.
        about_zh: Redis的监听端口，默认为6379。
      whitelists:
        about: Groups of addresses that may connect.
        about_zh: 允许访问的地址分组。
      whitelists.group_name:
        about: Label for this group of addresses.
        about_zh: 该地址分组的名称。
      whitelists.ip_address:
        about: Up to 20 addresses or CIDR ranges.
        about_zh: 最多20个IP地址或网段。
      backup_policy:
        about: Weekly backups, which a single node cannot have.
        about_zh: 每周的备份计划，单机实例不支持。
      backup_policy.backup_at:
        about: Days to back up on, from 1 for Monday to 7 for Sunday.
        about_zh: 备份日，1为周一，7为周日。
      backup_policy.begin_at:
        about: Hour in which a backup starts, such as 00:00-01:00.
        about_zh: 开始备份的时间段，如00:00-01:00。
      backup_policy.save_days:
        about: Days to keep each backup, from 1 to 7.
        about_zh: 每个备份的保留天数，1至7。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  data.huaweicloud_dcs_flavors:
    name: Cache flavors
    name_zh: 缓存规格
    about: Finds the cache sizes that match an engine, a layout and a capacity.
    about_zh: 按引擎、实例类型和容量查找缓存规格。
    icon: magnify
    keywords: dcs redis size 缓存 规格
    stem: cache_flavors
    lookup: true
    subtitle: ['{cache_mode} {capacity} GB', '{capacity} GB', '{cache_mode}']
    links:
      instance_id: {huaweicloud_dcs_instance: id}
    arguments:
      engine:
        about: Cache software to match; Redis if left out.
        about_zh: 要匹配的缓存引擎，默认为Redis。
        values: [Redis, Memcached]
      engine_version:
        about: Release of Redis to match.
        about_zh: 要匹配的Redis版本。
        values: ['3.0', '4.0', '5.0', '6.0']
      cache_mode:
        about: Layout of the nodes; ha is a primary with a standby.
        about_zh: 实例类型，ha表示主备。
        values: [single, ha, cluster, proxy, ha_rw_split]
      capacity:
        about: Memory to match, in GB.
        about_zh: 要匹配的内存容量（GB）。
      cpu_architecture:
        about: Processor family; aarch64 is Arm.
        about_zh: CPU架构，aarch64即Arm。
        values: [x86_64, aarch64]
      name:
        about: Selects one flavor by its code.
        about_zh: 按编码选定规格。
