service: {name: Distributed Message Service, name_zh: 分布式消息服务, category: application}

types:
  huaweicloud_dms_kafka_instance:
    name: Kafka instance
    name_zh: Kafka实例
    about: A managed cluster of Kafka brokers.
    about_zh: 托管的Kafka代理集群。
    icon: apache-kafka
    keywords: dms kafka queue broker streaming 消息队列
    stem: kafka
    subtitle: ['Kafka {engine_version}', '{flavor_id}']
    inside: [network_id, vpc_id]
    links:
      network_id: {huaweicloud_vpc_subnet: id}
      public_ip_ids: {huaweicloud_vpc_eip: id}
      disk_encrypted_key: {huaweicloud_kms_key: [id, key_id]}
      enterprise_project_id: {huaweicloud_enterprise_project: id}
      vpc_id: {huaweicloud_vpc: id}
      security_group_id: {huaweicloud_networking_secgroup: id}
    arguments:
      name:
        about: 'Name in the console: 4 to 64 characters, starting with a letter.'
        about_zh: 控制台中显示的名称，4至64个字符，以字母开头。
        start: $name
      engine_version:
        about: Release of Kafka, such as 2.7.
        about_zh: Kafka的版本，如2.7。
        start: '2.7'
      flavor_id:
        about: Size of each broker, such as c6.2u4g.cluster.
        about_zh: 每个代理的规格，如c6.2u4g.cluster。
        start: c6.2u4g.cluster
      broker_num:
        about: Number of brokers, which flavor_id needs.
        about_zh: 代理的个数，使用flavor_id时必填。
        start: 3
      storage_spec_code:
        about: Disk class; ultra is the faster. Use a .v2 one with flavor_id.
        about_zh: 磁盘类型，ultra更快；使用flavor_id时选.v2的取值。
        values: [dms.physical.storage.high.v2, dms.physical.storage.ultra.v2, dms.physical.storage.high, dms.physical.storage.ultra]
        start: dms.physical.storage.high.v2
      storage_space:
        about: Room for messages over all the brokers, in GB.
        about_zh: 全部代理的消息存储总容量（GB）。
        start: 300
      availability_zones:
        about: One zone, or at least three. Two are not allowed.
        about_zh: 一个或至少三个可用区，不能是两个。
        required: true
      vpc_id:
        about: VPC that it runs in.
        about_zh: 所在的VPC。
      network_id:
        about: Subnet of the brokers, by the subnet's id.
        about_zh: 代理所在的子网，填写子网的id。
      security_group_id:
        about: Security group that decides who can connect.
        about_zh: 控制访问来源的安全组。
      ssl_enable:
        about: Makes clients log in with SASL over TLS.
        about_zh: 要求客户端通过SASL_SSL认证并加密连接。
      access_user:
        about: User name that clients log in with.
        about_zh: 客户端认证所用的用户名。
      password:
        about: That user's password, 8 to 32 characters. Pass it in a sensitive variable.
        about_zh: 该用户的密码，8至32个字符，请通过敏感变量传入。
      retention_policy:
        about: When the disks fill, whether to drop the oldest messages or refuse new ones.
        about_zh: 磁盘将满时删除最早的消息，还是拒绝新消息。
      enable_auto_topic:
        about: Creates a topic when a client first uses its name.
        about_zh: 客户端首次使用某Topic时自动创建。
      public_ip_ids:
        about: Elastic IPs for access from the internet, one for each broker.
        about_zh: 用于公网访问的弹性公网IP，每个代理一个。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
      tags:
        about: Key-value labels for searching and for splitting costs.
        about_zh: 键值对标签，用于检索和分摊成本。

  data.huaweicloud_dms_kafka_flavors:
    name: Kafka flavors
    name_zh: Kafka规格
    about: Finds the broker sizes and Kafka releases that are offered.
    about_zh: 查找可用的代理规格和Kafka版本。
    icon: magnify
    keywords: dms kafka broker size 规格
    stem: kafka_flavors
    lookup: true
    subtitle: ['{flavor_id}', '{type}']
    arguments:
      type:
        about: Whether the flavor is for one broker or for a cluster.
        about_zh: 规格适用于单机还是集群。
        values: [single, cluster, cluster.small]
      flavor_id:
        about: Selects one flavor, such as c6.2u4g.cluster.
        about_zh: 选定某个规格，如c6.2u4g.cluster。
      storage_spec_code:
        about: Disk class that the flavor must support.
        about_zh: 规格须支持的磁盘类型。
        values: [dms.physical.storage.high.v2, dms.physical.storage.ultra.v2]
      availability_zones:
        about: Keeps the flavors that these zones have in stock.
        about_zh: 只保留这些可用区有资源的规格。
      arch_type:
        about: Processor family to match, such as X86.
        about_zh: 要匹配的CPU架构，如X86。
      charging_mode:
        about: prePaid is a subscription; postPaid is pay-per-use.
        about_zh: prePaid为包年/包月，postPaid为按需计费。
