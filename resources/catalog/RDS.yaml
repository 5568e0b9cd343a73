service: {name: Relational Database Service, name_zh: 云数据库RDS, category: database}

elements:
  RDS.MySQL:
    name: MySQL instance
    name_zh: MySQL数据库实例
    about: A managed MySQL instance, alone or with a standby.
    icon: database
    keywords: sql relational db 关系型
    stem: mysql
    fact: ['MySQL {dataStore.version}', '{volume.size} GB']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refName, refIP, refPort, chargeMode]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 4, max_length: 64, regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
      dataStore:
        type: MySQL.DataStore
        required: likely
        start: {dbtype: MySQL, version: '5.7'}
        uncertain: [property]
        about: Engine and version.
      flavor:
        type: HuaweiCloud.RDS.Flavor.Id
        required: likely
        uncertain: [property]
        about: CPU and memory size.
      volume:
        type: RDS.Volume
        required: likely
        start: {volumetype: COMMON, size: 100}
        uncertain: [property]
        about: Data disk.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: likely
        link: [VPC.Subnet]
        uncertain: [property, link]
        about: Subnet of the instance.
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: likely
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the primary.
      HA:
        type: RDS.HA.Mysql
        required: likely
        start: {enable: 'false', replicationMode: semisync}
        uncertain: [property]
        about: Standby settings.
      slaveAvailabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the standby.
      dbRootPassword:
        type: password
        required: likely
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        uncertain: [property]
        about: Password of root.
      dbPort:
        type: integer
        default: 3306
        constraints: {in_range: [2100, 9500]}
        about: Port to connect to.
      backupStrategy:
        type: RDS.BackupStrategy
        required: likely
        start: {startTime: '01:00', endTime: '02:00', keepDays: 7}
        uncertain: [property]
        about: Automatic backups.
      dataBase:
        type: MySQL.DataBase
        required: unknown
        default: {characterSet: utf8, name: unset, collate: utf8_general_ci}
        about: A first database, made with the instance.
      dbUser:
        type: MySQL.DBUser
        required: unknown
        default: {userPassword: unset, name: unset}
        about: A first user, made with the instance.
      paramsGroupId:
        type: HuaweiCloud.RDS.ParamsGroup.Id
        required: unknown
        about: Parameter group to apply.
      timeZone:
        type: string
        uncertain: [property]
        about: Time zone of the instance.

  RDS.PostgreSQL:
    name: PostgreSQL instance
    name_zh: PostgreSQL数据库实例
    about: A managed PostgreSQL instance, alone or with a standby.
    icon: database-outline
    keywords: sql relational db pg 关系型
    stem: postgres
    fact: ['PostgreSQL {dataStore.version}', '{volume.size} GB']
    inside: {VPC.VPC: vpcId}
    outputs: [refID, refIP, chargeMode, refPort]
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 4, max_length: 64, regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
      dataStore:
        type: PostgreSQL.DataStore
        required: likely
        start: {dbtype: PostgreSQL, version: '11'}
        uncertain: [property]
        about: Engine and version.
      flavor:
        type: HuaweiCloud.RDS.Flavor.Id
        required: likely
        uncertain: [property]
        about: CPU and memory size.
      volume:
        type: RDS.Volume
        required: true
        default: {volumetype: COMMON, size: 100}
        about: Data disk.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: likely
        link: [VPC.Subnet]
        uncertain: [property, link]
        about: Subnet of the instance.
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: likely
        uncertain: [property]
        about: Zone of the primary.
      HA:
        type: RDS.HA.PostgreSQL
        required: likely
        start: {enable: 'false', replicationMode: async}
        uncertain: [property]
        about: Standby settings.
      slaveAvailabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        about: Zone of the standby.
      dbRootPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of root.
      dbPort:
        type: integer
        default: 5432
        constraints: {in_range: [2100, 9500]}
        about: Port to connect to.
      backupStrategy:
        type: RDS.BackupStrategy
        required: true
        default: {keepDays: 0, endTime: '02:00', startTime: '01:00'}
        about: Automatic backups.
      paramsGroupId:
        type: HuaweiCloud.RDS.ParamsGroup.Id
        about: Parameter group to apply.

  RDS.MySQL.DataBase:
    name: RDS database
    name_zh: RDS数据库
    about: One database inside an RDS instance.
    icon: table-large
    keywords: mysql schema
    stem: db
    fact: '{dataBase.name}'
    outputs: [refName]
    properties:
      instanceId:
        type: string
        required: true
        link: [RDS.MySQL, RDS.PostgreSQL]
        about: Database instance that it belongs to.
      dataBase:
        type: MySQL.DataBase
        required: true
        default: {characterSet: utf8, name: unset, collate: utf8_general_ci}
        about: Name and encoding.

  RDS.MySQL.User:
    name: RDS database user
    name_zh: RDS数据库用户
    about: One login account on an RDS instance, besides root.
    icon: account-key-outline
    keywords: mysql account login 账号
    stem: db-user
    fact: '{dbUser.name}'
    outputs: [refName]
    properties:
      instanceId:
        type: string
        required: true
        link: [RDS.MySQL, RDS.PostgreSQL]
        about: Database instance that it belongs to.
      dbUser:
        type: MySQL.DBLinkedUser
        required: true
        default: {userPassword: unset, name: unset}
        about: Login name, password and databases.

datatypes:
  RDS.Volume:
    properties:
      volumetype:
        type: HuaweiCloud.RDS.Volume.Type.Name
        required: true
        constraints: {valid_values: [COMMON, HIGH, ULTRAHIGH, CLOUDSSD, ESSD]}
        about: Disk class; the key is all lower case, unlike the volumeType of ECS.
      size:
        type: integer
        required: true
        constraints: {in_range: [40, 4000]}
        about: Size in GB.

  RDS.BackupStrategy:
    properties:
      startTime:
        type: string
        required: true
        constraints: {regex: '^([01][0-9]|2[0-3]):(00|15|30|45)$'}
        about: Start of the backup window, in UTC.
      endTime:
        type: string
        required: true
        constraints: {regex: '^([01][0-9]|2[0-3]):(00|15|30|45)$'}
        about: End of the backup window, in UTC.
      keepDays:
        type: integer
        required: true
        constraints: {in_range: [0, 35]}
        about: Days to keep backups; 0 turns them off.

  RDS.HA.Mysql:
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.
      replicationMode:
        type: string
        required: true
        constraints: {valid_values: [async, semisync]}
        about: How the standby is kept in step.

  RDS.HA.PostgreSQL:
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.
      replicationMode:
        type: string
        required: true
        constraints: {valid_values: [async, sync]}
        about: How the standby is kept in step.

  RDS.HA:
    partial: [properties]
    properties:
      enable:
        type: string
        required: true
        constraints: {valid_values: ['true', 'false']}
        about: Whether there is a standby.

  MySQL.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [MySQL]}
        about: Engine.
      version:
        type: string
        required: true
        about: Engine version.

  PostgreSQL.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [PostgreSQL]}
        about: Engine.
      version:
        type: string
        required: true
        about: Engine version.

  MySQL.DataBase:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [mysql, information_schema, performance_schema]}
        about: Name of the database.
      characterSet:
        type: string
        required: true
        start: utf8
        about: Any character set that RDS offers, such as utf8 or gbk.
      collate:
        type: string
        required: true
        start: utf8_general_ci
        about: Any collation that RDS offers, such as utf8_general_ci, utf8_bin, utf8_unicode_ci or gbk_bin.

  MySQL.DBUser:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [root, rdsadmin, rdsbackup, rdsrepl]}
        about: Login name.
      userPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the user.

  MySQL.DBLinkedUser:
    properties:
      name:
        type: string
        required: true
        constraints: {invalid_values: [root, rdsadmin, rdsbackup, rdsrepl]}
        about: Login name.
      userPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the user.
      userDatabase:
        type: MySQL.UserDatabase
        list: true
        about: Databases that the user may open.

  MySQL.UserDatabase:
    properties:
      name:
        type: string
        required: true
        link: [RDS.MySQL.DataBase]
        uncertain: [link]
        about: Name of one database.
