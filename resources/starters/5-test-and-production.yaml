tosca_definitions_version: huaweicloud_tosca_version_1_0
description: '测试与生产：用映射和条件，让一份模板适用于两种环境##Test and production: one blueprint for both, by mappings and conditions'

inputs:
  stage:
    type: string
    label: 环境##Stage
    description: 要创建的环境##Which environment to create
    default: test
    constraints: {valid_values: [test, production]}
  zone:
    type: HuaweiCloud.ECS.AvailabilityZone.Name
    label: 服务器##Server
    description: 可用区，例如 cn-north-4a##Availability zone, such as cn-north-4a
  image:
    type: HuaweiCloud.ECS.Image.Id
    label: 服务器##Server
    description: Linux 镜像的 ID##ID of a Linux image
  key-pair:
    type: HuaweiCloud.ECS.KeyPair.Name
    label: 服务器##Server
    description: 用于登录的已有密钥对##An existing key pair to log in with
  dns:
    type: ip
    label: 网络##Network
    description: 所在区域的内网 DNS 服务器##The private DNS server of the region
    default: 100.125.1.250
  standby-zone:
    type: HuaweiCloud.ECS.AvailabilityZone.Name
    label: 数据库##Database
    description: 备库所在的另一个可用区，仅用于生产环境##A second zone, for the standby that only production has
  db-password:
    type: password
    label: 数据库##Database
    description: root 用户的密码，8 到 32 个字符##Password of root, 8 to 32 characters

# What differs in size is in this one table, with a row for each stage.
mappings:
  sizes:
    test:
      servers: 1
      server-flavor: s6.medium.2
      db-flavor: rds.mysql.n1.large.2
      backup-days: 1
    production:
      servers: 3
      server-flavor: c6.xlarge.2
      db-flavor: rds.mysql.n1.xlarge.2.ha
      backup-days: 30

# What differs in kind follows this condition.
conditions:
  is-production:
    cond_eq: [{get_input: stage}, production]

node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: {concat: [shop-, {get_input: stage}]}
      cidr: 192.168.0.0/16

  subnet:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: subnet
      vpcId: {get_reference: vpc}
      cidr: 192.168.1.0/24
      gateway: 192.168.1.1
      dhcpEnable: true
      primaryDns: {get_input: dns}
    requirements:
      - vpcId: {node: vpc}

  app-group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties:
      name: app-group

  app-from-vpc:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: app-group}
      direction: ingress
      protocol: TCP
      minPort: 8080
      maxPort: 8080
      remoteIpPrefix: 192.168.0.0/16
    requirements:
      - securityGroupId: {node: app-group}

  data-group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties:
      name: data-group

  data-from-app:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: data-group}
      direction: ingress
      protocol: TCP
      minPort: 3306
      maxPort: 3306
      remoteSecurityGroupId: {get_reference: app-group}
    requirements:
      - securityGroupId: {node: data-group}
      - remoteSecurityGroupId: {node: app-group}

  app:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: app
      instances: {get_in_map: [sizes, {get_input: stage}, servers]}
      flavor: {get_in_map: [sizes, {get_input: stage}, server-flavor]}
      imageId: {get_input: image}
      availabilityZone: {get_input: zone}
      sshKeyName: {get_input: key-pair}
      vpcId: {get_reference: vpc}
      nics:
        - subnetId: {get_reference: subnet}
      securityGroups:
        - id: {get_reference: app-group}
      rootVolume: {volumeType: SSD, size: 40}
      serverTags:
        - key: stage
          value: {get_input: stage}
    requirements:
      - vpcId: {node: vpc}
      - nics.subnetId: {node: subnet}
      - securityGroups.id: {node: app-group}
      - dependency: {node: database}

  # Production has a standby, which goes with the .ha flavor in the table.
  database:
    type: HuaweiCloud.RDS.MySQL
    properties:
      name: database
      dataStore: {dbtype: MySQL, version: '8.0'}
      flavor: {get_in_map: [sizes, {get_input: stage}, db-flavor]}
      volume: {volumetype: CLOUDSSD, size: 100}
      vpcId: {get_reference: vpc}
      subnetId: {get_reference: subnet}
      securityGroupId: {get_reference: data-group}
      availabilityZone: {get_input: zone}
      HA:
        enable: {cond_if: [is-production, 'true', 'false']}
        replicationMode: semisync
      slaveAvailabilityZone: {get_input: standby-zone}
      dbRootPassword: {get_input: db-password}
      backupStrategy:
        startTime: '18:00' # UTC, which is 02:00 in Beijing
        endTime: '19:00'
        keepDays: {get_in_map: [sizes, {get_input: stage}, backup-days]}
    requirements:
      - vpcId: {node: vpc}
      - subnetId: {node: subnet}
      - securityGroupId: {node: data-group}

  # These two exist in production only. Nothing else refers to them, so a test stack is whole without them.
  alerts:
    type: HuaweiCloud.SMN.Topic
    condition: is-production
    properties:
      name: shop-alerts

  archive:
    type: HuaweiCloud.OBS.Bucket
    condition: is-production
    properties:
      name: {concat: [shop-archive-, {get_input: HuaweiCloud.ProjectId}]} # a name that nobody else has
      acl: private

outputs:
  app-addresses:
    description: 应用服务器的内网地址##Private addresses of the application servers
    value: {get_attribute: [app, privateIps]}
  db-address:
    description: 数据库的内网地址##Private address of the database
    value: {get_attribute: [database, refIP]}
