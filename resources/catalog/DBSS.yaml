service: {name: Database Security Service, name_zh: 数据库安全服务, category: security}

elements:
  DBSS.Instance:
    name: Database security
    name_zh: 数据库安全服务
    about: A subscription to the database security service (firewall, audit, masking), run on servers in a VPC.
    icon: database-lock
    keywords: audit firewall masking 审计 脱敏
    stem: dbss
    fact: '{resourceSpecCode}'
    inside: {VPC.VPC: vpcId}
    outputs: [refID]
    partial: [relations]
    properties:
      name:
        type: string
        required: true
        about: Name given to the server.
      resourceSpecCode:
        type: string
        required: true
        constraints:
          valid_values:
            - dbss.firewall.low
            - dbss.firewall.medium
            - dbss.firewall.high
            - dbss.audit.low
            - dbss.audit.medium
            - dbss.audit.high
            - dbss.desensitization.low
            - dbss.desensitization.medium
            - dbss.desensitization.high
            - dbss.all.low
            - dbss.all.medium
            - dbss.all.high
        about: Feature set and size.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The network to protect.
      nics:
        type: ECS.NICS
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 12}
        about: Network interfaces of the server.
      securityGroups:
        type: ECS.SecurityGroup
        list: true
        required: true
        about: Security groups of the server.
      availabilityZone1:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the primary server.
      availabilityZone2:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the standby server.
      hxPassword:
        type: secret
        required: true
        about: Password for signing in to the Hx front end.
      publicIp:
        type: ECS.PublicIP
        default: {}
        about: Public address of the server.
      periodType:
        type: HuaweiCloud.Common.PeriodType
        default: month
        constraints: {valid_values: [month, year]}
        about: Unit of the subscription term.
      periodNum:
        type: HuaweiCloud.Common.PeriodNum
        default: 1
        about: Length of the term, in those units.
      subscriptionNum:
        type: integer
        default: 1
        constraints: {valid_values: [1]}
        about: Quantity ordered.
      comment:
        type: string
        about: Free-text note.
