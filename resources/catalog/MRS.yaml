service: {name: MapReduce Service, name_zh: MapReduce服务, category: analytics}

elements:
  MRS.Cluster:
    name: MapReduce cluster
    name_zh: MapReduce集群
    about: A managed Hadoop cluster for batch analysis or stream processing.
    icon: elephant
    keywords: hadoop spark hive hbase kafka big data 大数据
    stem: mrs
    fact: '{clusterVersion}'
    inside: {VPC.VPC: vpcId}
    partial: [properties, outputs, relations]
    properties:
      clusterName:
        type: string
        required: unknown
        uncertain: [property]
        about: Name of the cluster.
      clusterVersion:
        type: string
        required: true
        about: MRS release to install.
      clusterType:
        type: string
        default: AnalysisCluster
        about: What the cluster is for.
      componentList:
        type: MRS.Components
        list: true
        required: unknown
        uncertain: [property]
        about: Software to install.
      availabilityZone:
        type: HuaweiCloud.ECS.AvailabilityZone.Name
        required: unknown
        uncertain: [property]
        about: Zone of the nodes.
      vpcId:
        type: HuaweiCloud.VPC.VPC.Id
        required: true
        link: [VPC.VPC]
        uncertain: [link]
        about: The network that holds the subnet.
      subnetId:
        type: HuaweiCloud.VPC.Subnet.Id
        required: true
        link: [VPC.Subnet]
        uncertain: [link]
        about: The subnet for the nodes.
      securityGroupsId:
        type: string
        link: [VPC.SecurityGroup]
        uncertain: [link]
        about: Security group of the cluster.
      masterNodeSize:
        type: string
        required: unknown
        uncertain: [property]
        about: Flavor of the master nodes.
      masterNodeNum:
        type: integer
        required: unknown
        uncertain: [property]
        about: Number of master nodes.
      masterDataVolumeType:
        type: string
        required: unknown
        uncertain: [property]
        about: Data disk class of the master nodes.
      masterDataVolumeSize:
        type: integer
        required: unknown
        uncertain: [property]
        about: Data disk size of the master nodes in GB.
      masterDataVolumeCount:
        type: integer
        default: 1
        constraints: {valid_values: [1]}
        about: Data disks on each master node.
      coreNodeSize:
        type: string
        required: true
        about: Flavor of the core nodes.
      coreNodeNum:
        type: integer
        required: likely
        uncertain: [property]
        about: Number of core nodes.
      volumeType:
        type: string
        required: unknown
        uncertain: [property]
        about: Disk class that goes with volumeSize.
      volumeSize:
        type: integer
        required: true
        default: 100
        constraints: {in_range: [100, 32000]}
        about: Data disk size of the core nodes, in GB.
      coreDataVolumeType:
        type: string
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Data disk class of the core nodes.
      coreDataVolumeSize:
        type: integer
        required: unknown
        uncertain: [property]
        about: Size of each core data disk in GB.
      coreDataVolumeCount:
        type: integer
        required: unknown
        uncertain: [property]
        about: Data disks on each core node.
      taskNodeGroups:
        type: MRS.TaskNodeGroups
        list: true
        about: Groups of task nodes.
      nodePublicCertName:
        type: HuaweiCloud.ECS.KeyPair.Name
        link: [ECS.KeyPair]
        uncertain: [link]
        about: Key pair for signing in to the nodes.
      clusterMasterSecret:
        type: password
        constraints: {min_length: 8, max_length: 26, regex: '^[^ ]+$'}
        about: Root password of the nodes.
      clusterAdminSecret:
        type: password
        required: unknown
        uncertain: [property]
        about: Password of the MRS Manager administrator.
      bootstrapScripts:
        type: MRS.BootstrapScripts
        list: true
        required: unknown
        uncertain: [property]
        about: Scripts run as the cluster starts.
      logCollection:
        type: string
        default: 'Yes'
        constraints: {valid_values: ['Yes', 'No']}
        about: Keep the logs of a failed installation, in an OBS bucket made for that.
      tags:
        type: MRS.Tags
        list: true
        required: unknown
        uncertain: [property]
        about: Tags on the cluster.

datatypes:
  MRS.BootstrapScripts:
    properties:
      name:
        type: string
        required: true
        constraints: {min_length: 1, max_length: 64, regex: '^[a-zA-Z0-9_-][a-zA-Z0-9 _-]*$'}
        about: Name of the script.
      uri:
        type: string
        required: true
        about: Where the script is.
      parameters:
        type: string
        about: Arguments for the script.
      nodes:
        type: string
        required: true
        about: Which kinds of node run it.
      failAction:
        type: string
        required: true
        constraints: {valid_values: [continue, errorout]}
        about: Carry on or stop when the script fails.
      activeMaster:
        type: boolean
        default: false
        about: Run on the active master alone, not on every master.
      beforeComponentStart:
        type: boolean
        default: false
        about: Run before the components start, not after.

  MRS.Components:
    properties:
      componentName:
        type: string
        required: true
        about: One piece of software to install.

  MRS.TaskNodeGroups:
    properties:
      nodeSize:
        type: string
        required: true
        about: Flavor of the task nodes.
      nodeNum:
        type: integer
        required: true
        constraints: {in_range: [0, 500]}
        about: Nodes in the group.
      dataVolumeType:
        type: string
        required: true
        constraints: {valid_values: [SATA, SAS, SSD]}
        about: Data disk class.
      dataVolumeSize:
        type: integer
        required: true
        constraints: {in_range: [100, 32000]}
        about: Size of each data disk.
      dataVolumeCount:
        type: integer
        required: true
        constraints: {in_range: [0, 10]}
        about: Data disks on each node.

  MRS.Tags:
    properties:
      key:
        type: string
        constraints: {regex: '^[^=*<>\\,|/]*$'}
        about: The tag's key.
      value:
        type: string
        constraints: {regex: '^[^=*<>\\,|/]*$'}
        about: The tag's value.
