# A blueprint without a single finding. The tests break it in one place at a time.
tosca_definitions_version: huaweicloud_tosca_version_1_0
description: A shop behind a load balancer
inputs:
  env: {type: string, default: test, constraints: {valid_values: [test, prod]}}
  servers: {type: integer, default: 2, constraints: {in_range: [1, 9]}}
  prefix: {default: shop, constraints: {regex: '^[a-z]+$'}}
  admin: {type: password}
mappings:
  sizes:
    test: {flavor: s6.small.1, disk: 40}
    prod: {flavor: s6.large.2, disk: 100}
conditions:
  live: {cond_eq: [{get_input: env}, prod]}
node_templates:
  net:
    type: HuaweiCloud.VPC.VPC
    properties: {name: net, cidr: 10.0.0.0/16}
  front:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: front, cidr: 10.0.1.0/24, gateway: 10.0.1.1, vpcId: {get_reference: net}}
    requirements: [{vpcId: {node: net}}]
  back:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: back, cidr: 10.0.2.0/24, gateway: 10.0.2.1, vpcId: {get_reference: net}}
    requirements: [{vpcId: {node: net}}]
  guard:
    type: HuaweiCloud.VPC.SecurityGroup
  https:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: guard}
      protocol: TCP
      minPort: 443
      maxPort: 443
      remoteIpPrefix: 0.0.0.0/0
    requirements: [{securityGroupId: {node: guard}}]
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: {concat: [{get_input: prefix}, '-', {get_input: env}]}
      flavor: {get_in_map: [sizes, {get_input: env}, flavor]}
      imageId: 0a1b2c3d-0000-4000-8000-00000000abcd
      instances: {get_input: servers}
      availabilityZone: {select: [0, {split: [',', 'cn-north-4a,cn-north-4b']}]}
      adminPwd: {get_input: admin}
      vpcId: {get_reference: net}
      nics:
        - subnetId: {get_reference: front}
      dataVolumes:
        - volumeType: SSD
          size: {get_in_map: [sizes, {get_input: env}, disk]}
    requirements:
      - vpcId: {node: net}
      - nics.subnetId: {node: front}
  balancer:
    type: HuaweiCloud.ULB.LoadBalancer
    properties:
      subnetId: {get_attribute: [front, neutron_subnet_id]}
      vipAddress: 10.0.1.10
    requirements: [{subnetId: {node: front}}]
  listener:
    type: HuaweiCloud.ULB.Listener
    properties: {loadBalancerId: {get_reference: balancer}, protocol: HTTP, port: 80}
    requirements: [{loadBalancerId: {node: balancer}}]
  pool:
    type: HuaweiCloud.ULB.Pool
    properties: {listenerId: {get_reference: listener}, protocol: HTTP}
    requirements: [{listenerId: {node: listener}}]
  backups:
    type: HuaweiCloud.OBS.Bucket
    condition: live
    properties: {name: shop-backups, acl: private}
outputs:
  address:
    value: {concat: ['http://', {get_attribute: [balancer, vip_address]}]}
