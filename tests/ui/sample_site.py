"""A small commented blueprint that the window's tests share."""

SITE = """
inputs:
  flavor: {default: s6.small.1}  # the cheapest
node_templates:
  # The networks.
  front:
    type: HuaweiCloud.VPC.VPC
    properties: {name: front, cidr: 10.1.0.0/16}
  back:
    type: HuaweiCloud.VPC.VPC
    properties: {name: back, cidr: 10.2.0.0/16}
  lan:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: lan
      cidr: 10.1.1.0/24  # room for 250
      gateway: 10.1.1.1
      vpcId: {get_reference: front}
    requirements:
      - vpcId: {node: front}
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: web
      flavor: {get_input: flavor}
      imageId: 11111111-2222-3333-4444-555555555555
      availabilityZone: cn-north-4a
      instances: 1
      vpcId: {get_reference: front}
      nics:
        - subnetId: {get_reference: lan}
    requirements:
      - vpcId: {node: front}
      - nics.subnetId: {node: lan}
  files:
    type: HuaweiCloud.OBS.Bucket
    properties: {name: files, acl: private}
"""
