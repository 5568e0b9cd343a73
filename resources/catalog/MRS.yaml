service: {name: MapReduce Service, name_zh: MapReduce服务, category: analytics}

elements:
  MRS.Cluster:
    name: MapReduce cluster
    name_zh: MapReduce集群
    about: A managed Hadoop cluster for batch analysis or stream processing.
    about_zh: 用于批量分析或流式处理的托管Hadoop集群。
    icon: elephant
    keywords: hadoop spark hive hbase kafka big data 大数据
    stem: mrs
    subtitle: '{clusterVersion}'
    inside: {VPC.VPC: vpcId}
    partial: [properties, outputs, relations]
    properties:
      clusterName:
        type: string
        required: unknown
        uncertain: [property]
        about: Name of the cluster.
        about_zh: 集群名称。
      clusterVersion:
        type: string
        required: true
        about: MRS release to install.
        about_zh: 要安装的MRS版本。
        note: The versions on offer differ by region.
        note_zh: 各区域提供的版本不同。
      clusterType:
        type: string
        default: AnalysisCluster
        about: What the cluster is for.
        about_zh: 集群的用途。
        note: AnalysisCluster for analysis. The value for a streaming cluster is not documented.
        note_zh: 分析集群为AnalysisCluster。流式集群的取值没有文档说明。
      componentList:
        type: MRS.Components
        list: true
        required: unknown
        uncertain: [property]
        about: Software to install.
        about_zh: 要安装的组件。
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        uncertain: [property]
        about: Zone of the nodes.
        about_zh: 节点所在的可用区。
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The network that holds the subnet.
        about_zh: 子网所在的VPC。
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet for the nodes.
        about_zh: 节点所在的子网。
      securityGroupsId:
        type: string
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group of the cluster.
        about_zh: 集群的安全组。
        note: Must belong to this tenant; when it is empty, MRS makes a group whose name begins with mrs_ and the cluster name.
        note_zh: 须属于当前租户；为空时，MRS会自动创建安全组，其名称以mrs_加集群名称开头。
      masterNodeSize:
        type: string
        required: unknown
        uncertain: [property]
        about: Flavor of the master nodes.
        about_zh: Master节点的规格。
      masterNodeNum:
        type: integer
        required: unknown
        uncertain: [property]
        about: Number of master nodes.
        about_zh: Master节点的数量。
      masterDataVolumeType:
        type: string
        required: unknown
        uncertain: [property]
        about: Data disk class of the master nodes.
        about_zh: Master节点的数据盘类型。
      masterDataVolumeSize:
        type: integer
        required: unknown
        uncertain: [property]
        about: Data disk size of the master nodes in GB.
        about_zh: Master节点的数据盘大小，单位为GB。
      masterDataVolumeCount:
        type: integer
        default: 1
        constraints: {valid_values: [1]}
        about: Data disks on each master node.
        about_zh: 每个Master节点的数据盘数量。
      coreNodeSize:
        type: string
        required: true
        about: Flavor of the core nodes.
        about_zh: Core节点的规格。
        note: Must be one of the server flavors that MRS supports.
        note_zh: 须为MRS支持的云服务器规格。
      coreNodeNum:
        type: integer
        required: likely
        uncertain: [property]
        about: Number of core nodes.
        about_zh: Core节点的数量。
        note: Core and task nodes together may not exceed 500.
        note_zh: Core节点和Task节点总数不能超过500。
      volumeType:
        type: string
        required: unknown
        uncertain: [property]
        about: Disk class that goes with volumeSize.
        about_zh: 与volumeSize对应的磁盘类型。
      volumeSize:
        type: integer
        required: true
        default: 100
        constraints: {in_range: [100, 32000]}
        about: Data disk size of the core nodes, in GB.
        about_zh: Core节点的数据盘大小，单位为GB。
      coreDataVolumeType:
        type: string
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Data disk class of the core nodes.
        about_zh: Core节点的数据盘类型。
      coreDataVolumeSize:
        type: integer
        required: unknown
        uncertain: [property]
        about: Size of each core data disk in GB.
        about_zh: Core节点每块数据盘的大小，单位为GB。
      coreDataVolumeCount:
        type: integer
        required: unknown
        uncertain: [property]
        about: Data disks on each core node.
        about_zh: 每个Core节点的数据盘数量。
      taskNodeGroups:
        type: MRS.TaskNodeGroups
        list: true
        about: Groups of task nodes.
        about_zh: Task节点组。
      nodePublicCertName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [link]
        about: Key pair for signing in to the nodes.
        about_zh: 登录节点所用的密钥对。
      clusterMasterSecret:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[^ ]+$'}
        about: Root password of the nodes.
        about_zh: 节点的root密码。
        note: Needs three of the four classes upper case, lower case, digits and the symbols !@$%^-_=+[{}]:\,./? and may not equal the user name, forwards or backwards.
        note_zh: 须包含大写字母、小写字母、数字和特殊字符!@$%^-_=+[{}]:\,./?中的三种，且不能与用户名或其逆序相同。
      clusterAdminSecret:
        type: password
        required: unknown
        uncertain: [property]
        about: Password of the MRS Manager administrator.
        about_zh: MRS Manager管理员的密码。
      bootstrapScripts:
        type: MRS.BootstrapScripts
        list: true
        required: unknown
        uncertain: [property]
        about: Scripts run as the cluster starts.
        about_zh: 集群启动时执行的引导脚本。
      logCollection:
        type: string
        default: 'Yes'
        constraints: {valid_values: ['Yes', 'No']}
        about: Keep the logs of a failed installation, in an OBS bucket made for that.
        about_zh: 安装失败时保留日志，存入专门创建的OBS桶。
      tags:
        type: MRS.Tags
        list: true
        required: unknown
        uncertain: [property]
        about: Tags on the cluster.
        about_zh: 集群的标签。

datatypes:
  MRS.BootstrapScripts:
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9_-][a-zA-Z0-9 _-]*$'}
        about: Name of the script.
        about_zh: 脚本名称。
        note: Unique among the scripts of one cluster.
        note_zh: 在同一集群的脚本中唯一。
      uri:
        type: string
        required: true
        about: Where the script is.
        about_zh: 脚本的路径。
        note: An OBS path that begins with s3a://, or a path on the node that begins with / and ends in .sh.
        note_zh: 以s3a://开头的OBS路径，或节点上以/开头、以.sh结尾的路径。
      parameters:
        type: string
        about: Arguments for the script.
        about_zh: 脚本的参数。
      nodes:
        type: string
        required: true
        about: Which kinds of node run it.
        about_zh: 执行脚本的节点类型。
        note: The kinds are Master, Core and Task.
        note_zh: 节点类型有Master、Core和Task。
      failAction:
        type: string
        required: true
        constraints: {valid_values: [continue, errorout]}
        about: Carry on or stop when the script fails.
        about_zh: 脚本失败后继续还是终止。
      activeMaster:
        type: boolean
        default: false
        about: Run on the active master alone, not on every master.
        about_zh: 只在主Master节点上执行，而非所有Master节点。
      beforeComponentStart:
        type: boolean
        default: false
        about: Run before the components start, not after.
        about_zh: 在组件启动前执行，而非启动后。

  MRS.Components:
    properties:
      componentName:
        type: string
        required: true
        about: One piece of software to install.
        about_zh: 要安装的一个组件。
        note: Depends on clusterVersion. Hadoop, Spark, HBase, Hive, Hue, Loader, Flume, Kafka and Storm are in every listed release; 1.8.3 also has Presto and KafkaManager, and 2.0.0 also has Tez.
        note_zh: 取决于clusterVersion。所列各版本都有Hadoop、Spark、HBase、Hive、Hue、Loader、Flume、Kafka和Storm；1.8.3另有Presto和KafkaManager，2.0.0另有Tez。

  MRS.TaskNodeGroups:
    properties:
      nodeSize:
        type: string
        required: true
        about: Flavor of the task nodes.
        about_zh: Task节点的规格。
        note: Must be one of the server flavors that MRS supports.
        note_zh: 须为MRS支持的云服务器规格。
      nodeNum:
        type: integer
        required: true
        constraints: {in_range: [0, 500]}
        about: Nodes in the group.
        about_zh: 组内的节点数量。
        note: Core and task nodes together may not exceed 500.
        note_zh: Core节点和Task节点总数不能超过500。
      dataVolumeType:
        type: string
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Data disk class.
        about_zh: 数据盘类型。
      dataVolumeSize:
        type: integer
        required: true
        constraints: {in_range: [100, 32000]}
        about: Size of each data disk.
        about_zh: 每块数据盘的大小。
      dataVolumeCount:
        type: integer
        required: true
        constraints: {in_range: [0, 10]}
        about: Data disks on each node.
        about_zh: 每个节点的数据盘数量。

  MRS.Tags:
    properties:
      key:
        type: string
        constraints: {regex: '^[^=*<>\\,|/]*$'}
        about: The tag's key.
        about_zh: 标签的键。
      value:
        type: string
        constraints: {regex: '^[^=*<>\\,|/]*$'}
        about: The tag's value.
        about_zh: 标签的值。
