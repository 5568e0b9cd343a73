service: {name: Document Database Service, name_zh: 文档数据库服务, category: database}

elements:
  DDS.CommunityReplicaSetOrSingle:
    name: Document database
    name_zh: 文档数据库实例
    about: A managed MongoDB-style database, as a replica set of three nodes or as one node.
    icon: leaf
    keywords: mongodb nosql replica set 副本集 单节点
    stem: mongo
    fact: '{mode}'
    inside: {VPC.VPC: vpcId}
    partial: [properties, outputs, relations]
    properties:
      name:
        type: string
        default: ''
        constraints: {min_length: 4, max_length: 64, regex: '^[a-zA-Z][-_a-zA-Z0-9]*$'}
        about: Name of the instance.
      mode:
        type: string
        required: true
        default: ReplicaSet
        constraints: {valid_values: [ReplicaSet, Single]}
        about: Three nodes or one.
      dataStore:
        type: DDS.DDSCommunity.DataStore
        required: likely
        start: {dbtype: DDS-Community, version: '4.0', storageEngine: wiredTiger}
        uncertain: [property]
        about: Engine and version.
      flavor:
        type: DDS.CommunityReplicaSetOrSingleMode.Flavor
        required: likely
        uncertain: [property]
        about: Size of the nodes.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: likely
        link: [VPC.VPC]
        uncertain: [property, link]
        about: VPC that holds the instance.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: Subnet of the instance.
      securityGroupId:
        type: HuaweiCloud.VPC.SecurityGroup.Id
        required: true
        link: [VPC.SecurityGroup]
        about: Security group of the instance.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: true
        about: Zone of the instance.
      dbRootPassword:
        type: password
        required: true
        constraints: {min_length: 8, max_length: 32, regex: '^[A-Za-z0-9~!@#%^*_=+?-]+$'}
        about: Password of the administrator.
      backupStrategy:
        type: DDS.BackupStrategy
        required: true
        default: {endTime: '02:00', startTime: '01:00'}
        about: Automatic backups.

datatypes:
  DDS.BackupStrategy:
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
        constraints: {in_range: [0, 732]}
        about: Days to keep backups; 0 turns them off.

  DDS.DDSCommunity.DataStore:
    properties:
      dbtype:
        type: string
        required: true
        constraints: {valid_values: [DDS-Community]}
        about: Engine.
      version:
        type: string
        required: true
        about: Engine version.
      storageEngine:
        type: string
        required: true
        constraints: {valid_values: [wiredTiger]}
        about: How data is stored.

  DDS.CommunityReplicaSetOrSingleMode.Flavor:
    properties:
      nodeOneset:
        type: DDS.DDSCommunityReplicaOrSingle.Flavor
        required: true
        about: The one set of nodes.

  DDS.DDSCommunityReplicaOrSingle.Flavor:
    properties:
      nodeType:
        type: string
        required: true
        constraints: {valid_values: [replica, single]}
        about: Kind of node.
      specCode:
        type: HuaweiCloud.DDS.SpecCode
        required: true
        about: CPU and memory size, such as dds.c3.xlarge.2.replica.
      storage:
        type: string
        required: true
        constraints: {valid_values: [ULTRAHIGH]}
        about: Disk class (SSD).
      size:
        type: integer
        required: true
        constraints: {in_range: [10, 2000]}
        about: Disk size in GB.
      num:
        type: integer
        required: true
        constraints: {valid_values: [1]}
        about: Number of sets.
