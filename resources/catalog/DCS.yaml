service: {name: Distributed Cache Service, name_zh: 分布式缓存服务, category: database}

elements:
  DCS.Redis:
    name: Redis cache
    name_zh: Redis缓存实例
    about: A managed Redis cache, as one node, a pair or a cluster.
    icon: memory
    keywords: key-value in-memory
    stem: redis
    fact: '{capacity} GB'
    inside: {VPC.VPC: vpcId}
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        required: unknown
        constraints: {regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
      instanceMode:
        type: string
        required: likely
        default: single
        constraints: {valid_values: [single, HA, cluster]}
        about: One node, a pair or a cluster.
      capacity:
        type: float
        required: true
        default: 2
        constraints:
          valid_values: [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024]
        about: Memory in GB.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        constraints: {regex: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$'}
        link: [VPC.VPC]
        about: VPC that holds the instance.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [property, link]
        about: Subnet of the instance.
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: likely
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
      availablityZone1:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: likely
        about: First zone.
      availablityZone2:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        about: Second zone.
      password:
        type: password
        required: likely
        uncertain: [property]
        about: Password for clients.
      instanceBackupPolicy:
        type: DCS.InstanceBackupPolicy
        uncertain: [property]
        about: Backup plan.
      maintainBegin:
        type: string
        uncertain: [property]
        about: Start of the maintenance window.
      maintainEnd:
        type: string
        uncertain: [property]
        about: End of the maintenance window.
      description:
        type: string
        constraints: {max_length: 1024}
        about: Free text.

datatypes:
  DCS.InstanceBackupPolicy:
    properties:
      backupType:
        type: string
        required: true
        constraints: {valid_values: [auto, manual]}
        about: Scheduled or by hand.
      saveDays:
        type: integer
        required: true
        constraints: {in_range: [1, 7]}
        about: Days to keep backups.
      extendParam:
        type: DCS.PeriodicalBackupPlan
        required: true
        about: When backups run.

  DCS.PeriodicalBackupPlan:
    properties:
      periodType:
        type: string
        required: true
        constraints: {valid_values: [weekly]}
        about: How often the plan repeats.
      backupAt:
        type: string
        list: true
        required: true
        constraints: {valid_values: ['1', '2', '3', '4', '5', '6', '7']}
        about: Days of the week, from Monday as 1.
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
