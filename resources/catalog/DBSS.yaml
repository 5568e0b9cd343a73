service: {name: Database Security Service, name_zh: 数据库安全服务, category: security}

elements:
  DBSS.Instance:
    name: Database security
    name_zh: 数据库安全服务
    about: A subscription to the database security service (firewall, audit, masking), run on servers in a VPC.
    about_zh: 订购数据库安全服务（防火墙、审计、脱敏），运行在VPC内的云服务器上。
    icon: database-lock
    keywords: audit firewall masking 审计 脱敏
    stem: dbss
    subtitle: '{resourceSpecCode}'
    inside: {VPC.VPC: vpcId}
    outputs: [refID]
    partial: [relations]
    properties:
      name:
        type: string
        required: true
        about: Name given to the server.
        about_zh: 云服务器的名称。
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
        about_zh: 功能组合和规格。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The network to protect.
        about_zh: 要防护的网络。
      nics:
        type: ECS.NICS
        list: true
        required: true
        constraints: {list_min_length: 1, list_max_length: 12}
        about: Network interfaces of the server.
        about_zh: 云服务器的网卡。
      securityGroups:
        type: ECS.SecurityGroup
        list: true
        required: true
        about: Security groups of the server.
        about_zh: 云服务器的安全组。
      availabilityZone1:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the primary server.
        about_zh: 主服务器所在的可用区。
      availabilityZone2:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the standby server.
        about_zh: 备服务器所在的可用区。
      hxPassword:
        type: secret
        required: true
        about: Password for signing in to the Hx front end.
        about_zh: 登录Hx界面的密码。
      publicIp:
        type: ECS.PublicIP
        default: {}
        about: Public address of the server.
        about_zh: 云服务器的公网地址。
        note: Leave it out for no public address; otherwise describe a new elastic IP or point to an existing one.
        note_zh: 不需要公网地址则不填；否则请配置新的弹性公网IP或指定已有的。
      periodType:
        type: HuaweiCloud.Common.PeriodType
        default: month
        constraints: {valid_values: [month, year]}
        about: Unit of the subscription term.
        about_zh: 订购周期的单位。
      periodNum:
        type: HuaweiCloud.Common.PeriodNum
        default: 1
        about: Length of the term, in those units.
        about_zh: 订购的周期数。
      subscriptionNum:
        type: integer
        default: 1
        constraints: {valid_values: [1]}
        about: Quantity ordered.
        about_zh: 订购数量。
      comment:
        type: string
        about: Free-text note.
        about_zh: 备注。
