service: {name: Document Database Service, name_zh: 文档数据库服务, category: database}

elements:
  DDS.CommunityReplicaSetOrSingle:
    name: Document database
    name_zh: 文档数据库实例
    about: A managed MongoDB-style database, as a replica set of three nodes or as one node.
    about_zh: 托管的MongoDB兼容数据库，可为三节点副本集或单节点。
    icon: leaf
    keywords: mongodb nosql replica set 副本集 单节点
    stem: mongo
    subtitle: '{mode}'
    inside: {VPC.VPC: vpcId}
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
      mode:
        type: string
        required: true
        default: ReplicaSet
        constraints: {valid_values: [ReplicaSet, Single]}
        about: Three nodes or one.
        about_zh: 三节点或单节点。
      dataStore:
        type: DDS.DDSCommunity.DataStore
        required: likely
        start: {dbtype: DDS-Community, version: '4.0', storageEngine: wiredTiger}
        uncertain: [property]
        about: Engine and version.
        about_zh: 数据库引擎和版本。
      flavor:
        type: DDS.CommunityReplicaSetOrSingleMode.Flavor
        required: likely
        uncertain: [property]
        about: Size of the nodes.
        about_zh: 节点规格。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
        about_zh: 实例所在的VPC。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: Subnet of the instance.
        about_zh: 实例所在的子网。
        note: A subnet from this blueprint also needs a requirement on it.
        note_zh: 若子网在本模板中创建，还须声明对它的依赖。
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
        about_zh: 实例的安全组。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the instance.
        about_zh: 实例所在的可用区。
      dbRootPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the administrator.
        about_zh: 管理员密码。
        note: Must be declared in inputs and read with get_input. Weak passwords are refused.
        note_zh: 须在inputs中声明并通过get_input获取。不能是弱密码。
      backupStrategy:
        type: DDS.BackupStrategy
        required: true
        default: {endTime: '02:00', startTime: '01:00'}
        about: Automatic backups.
        about_zh: 自动备份。

datatypes:
  DDS.BackupStrategy:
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
        constraints: {in_range: [0, 732]}
        about: Days to keep backups; 0 turns them off.
        about_zh: 备份的保留天数；0表示关闭备份。
        note: 'Best set explicitly: left out, it means 7 days or no backups, depending on the site. Some sites allow at most 35.'
        note_zh: 建议明确填写：不填时，视站点不同为保留7天或不备份。部分站点最多允许35天。

  DDS.DDSCommunity.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [DDS-Community]}
        about: Engine.
        about_zh: 数据库引擎。
      version:
        type: string
        required: true
        about: Engine version.
        about_zh: 引擎版本。
        note: Such as 4.0, 3.4 or 3.2. Quote it, or YAML reads it as a number.
        note_zh: 例如4.0、3.4或3.2。请加引号，否则YAML会将其当作数字。
      storageEngine:
        type: string
        required: true
        constraints: {valid_values: [wiredTiger]}
        about: How data is stored.
        about_zh: 存储引擎。

  DDS.CommunityReplicaSetOrSingleMode.Flavor:
    properties:
      nodeOneset:
        type: DDS.DDSCommunityReplicaOrSingle.Flavor
        required: true
        about: The one set of nodes.
        about_zh: 唯一的一组节点。

  DDS.DDSCommunityReplicaOrSingle.Flavor:
    properties:
      nodeType:
        type: string
        required: true
        constraints: {valid_values: [replica, single]}
        about: Kind of node.
        about_zh: 节点类型。
        note: replica goes with mode ReplicaSet, single with mode Single.
        note_zh: mode为ReplicaSet时取replica，为Single时取single。
      specCode:
        type: HuaweiCloud.DDS.SpecCode
        required: true
        about: CPU and memory size, such as dds.c3.xlarge.2.replica.
        about_zh: CPU和内存规格，例如dds.c3.xlarge.2.replica。
        note: Must suit the engine and its version.
        note_zh: 须与数据库引擎及其版本匹配。
      storage:
        type: string
        required: true
        constraints: {valid_values: [ULTRAHIGH]}
        about: Disk class (SSD).
        about_zh: 磁盘类型（SSD）。
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 2000]}
        about: Disk size in GB.
        about_zh: 磁盘大小，单位为GB。
        note: A multiple of 10.
        note_zh: 须为10的整数倍。
      num:
        type: integer
        required: true
        constraints: {valid_values: [1]}
        about: Number of sets.
        about_zh: 节点组的数量。
