"""A valid blueprint of any size, of about 20 lines an element: VPCs of 4 subnets and 20 servers."""

HEAD = """\
tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  image: {type: HuaweiCloud.ECS.Image.Id}
  zone: {type: HuaweiCloud.ECS.AvailabilityZone.Name}
node_templates:
"""
VPC = """\
  vpc-{v}:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: vpc-{v}
      cidr: 10.{v}.0.0/16
"""
SUBNET = """\
  subnet-{v}-{s}:
    type: HuaweiCloud.VPC.Subnet
    properties:
      name: subnet-{v}-{s}
      cidr: 10.{v}.{s}.0/24
      gateway: 10.{v}.{s}.1
      vpcId:
        get_reference: vpc-{v}
    requirements:
      - vpcId:
          node: vpc-{v}
"""
SERVER = """\
  # Server {n} of VPC {v}.
  server-{v}-{n}:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: server-{v}-{n}
      instances: 1
      flavor: s6.large.2
      imageId:
        get_input: image
      availabilityZone:
        get_input: zone
      vpcId:
        get_reference: vpc-{v}
      nics:
        - subnetId:
            get_reference: subnet-{v}-{s}
      rootVolume: {{volumeType: SSD, size: 40}}
    requirements:
      - vpcId:
          node: vpc-{v}
      - nics.subnetId:
          node: subnet-{v}-{s}
"""


def estate(elements):
    parts = [HEAD]
    for v in range(elements // 25):
        parts += [VPC.format(v=v), *(SUBNET.format(v=v, s=s) for s in range(4))]
        parts += [SERVER.format(v=v, n=n, s=n % 4) for n in range(20)]
    return "".join(parts)
