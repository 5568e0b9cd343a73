service: {name: Relational Database Service, name_zh: 云数据库RDS, category: database}

elements:
  RDS.MySQL:
    name: MySQL instance
    name_zh: MySQL数据库实例
    about: A managed MySQL instance, alone or with a standby.
    about_zh: 托管的MySQL实例，可为单机或主备。
    icon: database
    keywords: sql relational db 关系型
    stem: mysql
    subtitle: ['MySQL {dataStore.version}', '{volume.size} GB']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName, refIP, refPort, chargeMode]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 4, max_length: 64, regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
        about_zh: 实例名称。
        note: Unique, ignoring case, among the tenant's instances of this kind.
        note_zh: 在租户的同类实例中唯一，不区分大小写。
      dataStore:
        type: MySQL.DataStore
        required: likely
        start: {dbtype: MySQL, version: '5.7'}
        uncertain: [property]
        about: Engine and version.
        about_zh: 数据库引擎和版本。
      flavor:
        type: HuaweiCloud.RDS.Flavor.Id
        required: likely
        uncertain: [property]
        about: CPU and memory size.
        about_zh: CPU和内存规格。
      volume:
        type: RDS.Volume
        required: likely
        start: {volumetype: CLOUDSSD, size: 100}
        uncertain: [property]
        about: Data disk.
        about_zh: 数据盘。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
        about_zh: 实例所在的VPC。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: likely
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
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the primary.
        about_zh: 主实例所在的可用区。
      HA:
        type: RDS.HA.Mysql
        required: likely
        start: {enable: 'false', replicationMode: semisync}
        uncertain: [property]
        about: Standby settings.
        about_zh: 主备配置。
      slaveAvailabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the standby.
        about_zh: 备实例所在的可用区。
      dbRootPassword:
        type: password
        required: likely
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        uncertain: [property]
        about: Password of root.
        about_zh: root用户的密码。
        note: Weak passwords are refused. Best given through an input.
        note_zh: 不能是弱密码。建议通过输入参数提供。
      dbPort:
        type: integer
        default: 3306
        constraints: {in_range: [2100, 9500]}
        about: Port to connect to.
        about_zh: 连接端口。
        note: Accepted, but at present without effect.
        note_zh: 可以填写，但目前不生效。
      backupStrategy:
        type: RDS.BackupStrategy
        required: likely
        start: {startTime: '01:00', endTime: '02:00', keepDays: 7}
        uncertain: [property]
        about: Automatic backups.
        about_zh: 自动备份。
      dataBase:
        type: MySQL.DataBase
        required: unknown
        default: {characterSet: utf8, name: unset, collate: utf8_general_ci}
        about: A first database, made with the instance.
        about_zh: 随实例创建的首个数据库。
        note: Usually left out.
        note_zh: 通常不填。
      dbUser:
        type: MySQL.DBUser
        required: unknown
        default: {userPassword: unset, name: unset}
        about: A first user, made with the instance.
        about_zh: 随实例创建的首个用户。
        note: Usually left out.
        note_zh: 通常不填。
      paramsGroupId:
        type: HuaweiCloud.RDS.ParamsGroup.Id
        required: unknown
        about: Parameter group to apply.
        about_zh: 要应用的参数组。
        note: Usually left out.
        note_zh: 通常不填。
      timeZone:
        type: string
        uncertain: [property]
        about: Time zone of the instance.
        about_zh: 实例的时区。

  RDS.PostgreSQL:
    name: PostgreSQL instance
    name_zh: PostgreSQL数据库实例
    about: A managed PostgreSQL instance, alone or with a standby.
    about_zh: 托管的PostgreSQL实例，可为单机或主备。
    icon: database-outline
    keywords: sql relational db pg 关系型
    stem: postgres
    subtitle: ['PostgreSQL {dataStore.version}', '{volume.size} GB']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refIP, chargeMode, refPort]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 4, max_length: 64, regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
        about_zh: 实例名称。
        note: Unique, ignoring case, among the tenant's instances of this kind.
        note_zh: 在租户的同类实例中唯一，不区分大小写。
      dataStore:
        type: PostgreSQL.DataStore
        required: likely
        start: {dbtype: PostgreSQL, version: '11'}
        uncertain: [property]
        about: Engine and version.
        about_zh: 数据库引擎和版本。
      flavor:
        type: HuaweiCloud.RDS.Flavor.Id
        required: likely
        uncertain: [property]
        about: CPU and memory size.
        about_zh: CPU和内存规格。
      volume:
        type: RDS.Volume
        required: true
        default: {volumetype: COMMON, size: 100}
        start: {volumetype: CLOUDSSD, size: 100}
        about: Data disk.
        about_zh: 数据盘。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
        about_zh: 实例所在的VPC。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: likely
        link: [VPC.Subnet]
        uncertain: [property, link]
        about: Subnet of the instance.
        about_zh: 实例所在的子网。
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
        about_zh: 实例的安全组。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: likely
        uncertain: [property]
        about: Zone of the primary.
        about_zh: 主实例所在的可用区。
      HA:
        type: RDS.HA.PostgreSQL
        required: likely
        start: {enable: 'false', replicationMode: async}
        uncertain: [property]
        about: Standby settings.
        about_zh: 主备配置。
      slaveAvailabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the standby.
        about_zh: 备实例所在的可用区。
      dbRootPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of root.
        about_zh: root用户的密码。
        note: Must be declared in inputs and read with get_input. Weak passwords are refused.
        note_zh: 须在inputs中声明并通过get_input获取。不能是弱密码。
      dbPort:
        type: integer
        default: 5432
        constraints: {in_range: [2100, 9500]}
        about: Port to connect to.
        about_zh: 连接端口。
        note: Accepted, but at present without effect.
        note_zh: 可以填写，但目前不生效。
      backupStrategy:
        type: RDS.BackupStrategy
        required: true
        default: {keepDays: 0, endTime: '02:00', startTime: '01:00'}
        about: Automatic backups.
        about_zh: 自动备份。
      paramsGroupId:
        type: HuaweiCloud.RDS.ParamsGroup.Id
        about: Parameter group to apply.
        about_zh: 要应用的参数组。

  RDS.MySQL.DataBase:
    name: RDS database
    name_zh: RDS数据库
    about: One database inside an RDS instance.
    about_zh: RDS实例中的一个数据库。
    icon: table-large
    keywords: mysql schema
    stem: db
    subtitle: '{dataBase.name}'
    outputs: [refName]
    properties:
      instanceId:
        type: string
        required: true
        link: [RDS.MySQL, RDS.PostgreSQL]
        about: Database instance that it belongs to.
        about_zh: 所属的数据库实例。
      dataBase:
        type: MySQL.DataBase
        required: true
        default: {characterSet: utf8, name: unset, collate: utf8_general_ci}
        about: Name and encoding.
        about_zh: 名称和编码。

  RDS.MySQL.User:
    name: RDS database user
    name_zh: RDS数据库用户
    about: One login account on an RDS instance, besides root.
    about_zh: RDS实例上除root以外的一个登录账号。
    icon: account-key-outline
    keywords: mysql account login 账号
    stem: db-user
    subtitle: '{dbUser.name}'
    outputs: [refName]
    properties:
      instanceId:
        type: string
        required: true
        link: [RDS.MySQL, RDS.PostgreSQL]
        about: Database instance that it belongs to.
        about_zh: 所属的数据库实例。
      dbUser:
        type: MySQL.DBLinkedUser
        required: true
        default: {userPassword: unset, name: unset}
        about: Login name, password and databases.
        about_zh: 登录名、密码和数据库。

datatypes:
  RDS.Volume:
    properties:
      volumetype:
        type: HuaweiCloud.RDS.Volume.Type.Name
        required: true
        constraints: {valid_values: [COMMON, HIGH, ULTRAHIGH, CLOUDSSD, ESSD]}
        about: Disk class; the key is all lower case, unlike the volumeType of ECS.
        about_zh: 磁盘类型；此键全为小写，与ECS的volumeType不同。
        note: CLOUDSSD needs a general-purpose or dedicated flavor, ESSD a dedicated one. These two may be offered on the Chinese site only.
        note_zh: CLOUDSSD须搭配通用型或独享型规格，ESSD须搭配独享型规格。这两种类型可能仅中国站提供。
      size:
        type: integer
        required: true
        constraints: {in_range: [40, 4000]}
        about: Size in GB.
        about_zh: 大小，单位为GB。
        note: A multiple of 10.
        note_zh: 须为10的整数倍。

  RDS.BackupStrategy:
    properties:
      startTime:
        type: string
        required: true
        constraints: {regex: '^([01][0-9]|2[0-3]):(00|15|30|45)$'}
        about: Start of the backup window, in UTC.
        about_zh: 备份时间段的开始时间（UTC）。
        note: endTime must be exactly one hour later.
        note_zh: endTime须恰好晚一小时。
      endTime:
        type: string
        required: true
        constraints: {regex: '^([01][0-9]|2[0-3]):(00|15|30|45)$'}
        about: End of the backup window, in UTC.
        about_zh: 备份时间段的结束时间（UTC）。
        note: Exactly one hour after startTime.
        note_zh: 须恰好比startTime晚一小时。
      keepDays:
        type: integer
        required: true
        constraints: {in_range: [0, 35]}
        about: Days to keep backups; 0 turns them off.
        about_zh: 备份的保留天数；0表示关闭备份。

  RDS.HA.Mysql:
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.
        about_zh: 是否有备实例。
        note: A quoted string, not a YAML boolean. It must be 'true' exactly when the flavor is an HA one.
        note_zh: 须为带引号的字符串，而非YAML布尔值。当且仅当规格为主备规格时取'true'。
      replicationMode:
        type: string
        required: true
        constraints: {valid_values: [async, semisync]}
        about: How the standby is synchronized.
        about_zh: 主备的同步方式。

  RDS.HA.PostgreSQL:
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.
        about_zh: 是否有备实例。
        note: A quoted string, not a YAML boolean. It must be 'true' exactly when the flavor is an HA one.
        note_zh: 须为带引号的字符串，而非YAML布尔值。当且仅当规格为主备规格时取'true'。
      replicationMode:
        type: string
        required: true
        constraints: {valid_values: [async, sync]}
        about: How the standby is synchronized.
        about_zh: 主备的同步方式。

  RDS.HA:
    partial: [properties]
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.
        about_zh: 是否有备实例。

  MySQL.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [MySQL]}
        about: Engine.
        about_zh: 数据库引擎。
      version:
        type: string
        required: true
        about: Engine version.
        about_zh: 引擎版本。
        note: Such as 5.6, 5.7, 8.0 or 5.7.21. Quote it, or YAML may read it as a number.
        note_zh: 例如5.6、5.7、8.0或5.7.21。请加引号，否则YAML可能将其当作数字。

  PostgreSQL.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [PostgreSQL]}
        about: Engine.
        about_zh: 数据库引擎。
      version:
        type: string
        required: true
        about: Engine version.
        about_zh: 引擎版本。
        note: Such as 11, 10, 9.6 or 9.5. Quote it, or YAML reads it as a number.
        note_zh: 例如11、10、9.6或9.5。请加引号，否则YAML会将其当作数字。

  MySQL.DataBase:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [mysql, information_schema, performance_schema]}
        about: Name of the database.
        about_zh: 数据库名称。
        note: A valid MySQL database name other than mysql, information_schema and performance_schema. Empty means that no database is made.
        note_zh: 有效的MySQL数据库名，不能是mysql、information_schema或performance_schema。为空表示不创建数据库。
      characterSet:
        type: string
        required: true
        start: utf8
        about: Any character set that RDS offers, such as utf8 or gbk.
        about_zh: RDS支持的任一字符集，例如utf8或gbk。
      collate:
        type: string
        required: true
        start: utf8_general_ci
        about: Any collation that RDS offers, such as utf8_general_ci, utf8_bin, utf8_unicode_ci or gbk_bin.
        about_zh: RDS支持的任一排序规则，例如utf8_general_ci、utf8_bin、utf8_unicode_ci或gbk_bin。

  MySQL.DBUser:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [root, rdsadmin, rdsbackup, rdsrepl]}
        about: Login name.
        about_zh: 登录名。
        note: A valid MySQL user name other than root, rdsadmin, rdsbackup and rdsrepl. Empty means that no user is made.
        note_zh: 有效的MySQL用户名，不能是root、rdsadmin、rdsbackup或rdsrepl。为空表示不创建用户。
      userPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the user.
        about_zh: 用户的密码。
        note: Must be declared in inputs and read with get_input. Weak passwords are refused.
        note_zh: 须在inputs中声明并通过get_input获取。不能是弱密码。

  MySQL.DBLinkedUser:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [root, rdsadmin, rdsbackup, rdsrepl]}
        about: Login name.
        about_zh: 登录名。
        note: A valid MySQL user name other than root, rdsadmin, rdsbackup and rdsrepl. Empty means that no user is made.
        note_zh: 有效的MySQL用户名，不能是root、rdsadmin、rdsbackup或rdsrepl。为空表示不创建用户。
      userPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the user.
        about_zh: 用户的密码。
        note: Must be declared in inputs and read with get_input. Weak passwords are refused.
        note_zh: 须在inputs中声明并通过get_input获取。不能是弱密码。
      userDatabase:
        type: MySQL.UserDatabase
        list: true
        about: Databases that the user may open.
        about_zh: 用户可访问的数据库。

  MySQL.UserDatabase:
    properties:
      name:
        type: string
        required: true
        link: [RDS.MySQL.DataBase]
        uncertain: [link]
        about: Name of one database.
        about_zh: 一个数据库的名称。
