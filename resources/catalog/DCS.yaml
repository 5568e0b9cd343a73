service: {name: Distributed Cache Service, name_zh: 分布式缓存服务, category: database}

elements:
  DCS.Redis:
    name: Redis cache
    name_zh: Redis缓存实例
    about: A managed Redis cache, as one node, a pair or a cluster.
    about_zh: 托管的Redis缓存，可为单机、主备或集群。
    icon: memory
    keywords: key-value in-memory
    stem: redis
    subtitle: '{capacity} GB'
    inside: {VPC.VPC: vpcId}
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: unknown
        constraints: {regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
        about_zh: 实例名称。
      instanceMode:
        type: string
        required: likely
        default: single
        constraints: {valid_values: [single, HA, cluster]}
        about: One node, a pair or a cluster.
        about_zh: 单机、主备或集群。
        note: Some regions may offer further modes, such as read/write splitting.
        note_zh: 部分区域可能还提供其他模式，例如读写分离。
      capacity:
        type: float
        required: true
        default: 2
        constraints:
          valid_values: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024]
        about: Memory in GB.
        about_zh: 内存，单位为GB。
        note: For Redis 4.0 and 5.0, one node or a pair takes the powers of two from 0.125 to 64, read/write splitting those from 1 to 64, and a cluster any listed value from 4 up. Outside the Chinese mainland, only the powers of two from 2 to 1024 are documented.
        note_zh: 对于Redis 4.0和5.0，单机或主备可取0.125到64之间的2的幂，读写分离可取1到64之间的2的幂，集群可取4及以上的任一所列值。中国大陆以外的文档只列出2到1024之间的2的幂。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: VPC that holds the instance.
        about_zh: 实例所在的VPC。
        note: A VPC from this blueprint also needs a requirement on it.
        note_zh: 若VPC在本模板中创建，还须声明对它的依赖。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [property, link]
        about: Subnet of the instance.
        about_zh: 实例所在的子网。
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: likely
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
        about_zh: 实例的安全组。
      availablityZone1:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: likely
        about: First zone.
        about_zh: 第一个可用区。
      availablityZone2:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        about: Second zone.
        about_zh: 第二个可用区。
        note: Needed when instanceMode is HA, and must differ from availablityZone1.
        note_zh: instanceMode为HA时必填，且不能与availablityZone1相同。
      password:
        type: password
        required: likely
        uncertain: [property]
        about: Password for clients.
        about_zh: 客户端的访问密码。
      instanceBackupPolicy:
        type: DCS.InstanceBackupPolicy
        uncertain: [property]
        about: Backup plan.
        about_zh: 备份策略。
      maintainBegin:
        type: string
        uncertain: [property]
        about: Start of the maintenance window.
        about_zh: 维护时间窗的开始时间。
      maintainEnd:
        type: string
        uncertain: [property]
        about: End of the maintenance window.
        about_zh: 维护时间窗的结束时间。
      description:
        type: string
        constraints: {max_length: 1024}
        about: Free text.
        about_zh: 描述。

datatypes:
  DCS.InstanceBackupPolicy:
    properties:
      backupType:
        type: string
        required: true
        constraints: {valid_values: [auto, manual]}
        about: Scheduled or by hand.
        about_zh: 自动备份或手动备份。
      saveDays:
        type: integer
        required: true
        constraints: {in_range: [1, 7]}
        about: Days to keep backups.
        about_zh: 备份的保留天数。
      extendParam:
        type: DCS.PeriodicalBackupPlan
        required: true
        about: When backups run.
        about_zh: 备份的执行时间。

  DCS.PeriodicalBackupPlan:
    properties:
      periodType:
        type: string
        required: true
        constraints: {valid_values: [weekly]}
        about: How often the plan repeats.
        about_zh: 备份计划的重复周期。
      backupAt:
        type: string
        list: true
        required: true
        constraints: {valid_values: ['1', '2', '3', '4', '5', '6', '7']}
        about: Days of the week, from Monday as 1.
        about_zh: 每周的哪几天，1为周一。
      beginAt:
        type: string
        required: true
        constraints:
          valid_values:
            - '00'
            - '01'
            - '02'
            - '03'
            - '04'
            - '05'
            - '06'
            - '07'
            - '08'
            - '09'
            - '10'
            - '11'
            - '12'
            - '13'
            - '14'
            - '15'
            - '16'
            - '17'
            - '18'
            - '19'
            - '20'
            - '21'
            - '22'
            - '23'
        about: Hour of the day.
        about_zh: 一天中的第几点。
